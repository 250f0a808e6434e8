/* Points, boxes and half-planes in two dimensions. */
#pragma once

#include "util/inline.h"

#include <math.h>
#include <stdbool.h>

typedef struct {
    double x, y;
} Point;

/* Empty when min exceeds max. */
typedef struct {
    Point min, max;
} Box;

/* The function x * p.x + y * p.y + constant. As a boundary, it keeps where it is not negative. */
typedef struct {
    double x, y, constant;
} Plane;

#define EMPTY_BOX ((Box){{INFINITY, INFINITY}, {-INFINITY, -INFINITY}})

/* Unlike fmin and fmax, these compile to one instruction. A NaN in `a` gives `b`. */
static inline double lesser(double a, double b)
{
    return a < b ? a : b;
}

static inline double greater(double a, double b)
{
    return a > b ? a : b;
}

static inline Point point_add(Point a, Point b)
{
    return (Point){a.x + b.x, a.y + b.y};
}

static inline Point point_sub(Point a, Point b)
{
    return (Point){a.x - b.x, a.y - b.y};
}

static inline Point point_scale(Point a, double factor)
{
    return (Point){a.x * factor, a.y * factor};
}

static inline Point point_lerp(Point a, Point b, double t)
{
    return point_add(point_scale(a, 1 - t), point_scale(b, t));
}

static inline double point_dot(Point a, Point b)
{
    return a.x * b.x + a.y * b.y;
}

static inline double point_cross(Point a, Point b)
{
    return a.x * b.y - a.y * b.x;
}

static inline double point_length(Point a)
{
    return sqrt(point_dot(a, a));
}

static inline Point point_unit(Point a)
{
    return point_scale(a, 1 / point_length(a));
}

/* A quarter turn counterclockwise. */
static inline Point point_left(Point a)
{
    return (Point){-a.y, a.x};
}

static inline Point point_moved(Point a, Point direction, double distance)
{
    return point_add(a, point_scale(direction, distance));
}

static inline bool point_equal(Point a, Point b)
{
    return a.x == b.x && a.y == b.y;
}

static inline bool box_is_empty(Box box)
{
    return !(box.min.x <= box.max.x && box.min.y <= box.max.y);
}

static inline Box box_union(Box a, Box b)
{
    return (Box){{lesser(a.min.x, b.min.x), lesser(a.min.y, b.min.y)},
                 {greater(a.max.x, b.max.x), greater(a.max.y, b.max.y)}};
}

static inline Box box_with_point(Box box, Point p)
{
    return box_union((Box){p, p}, box);
}

static inline Box box_grown(Box box, double margin)
{
    return (Box){{box.min.x - margin, box.min.y - margin},
                 {box.max.x + margin, box.max.y + margin}};
}

/* The largest coordinate, by absolute value. */
static inline double box_magnitude(Box box)
{
    return greater(greater(-box.min.x, -box.min.y), greater(box.max.x, box.max.y));
}

/* Corners 0 to 3 run counterclockwise from min. */
static inline Point box_corner(Box box, int corner)
{
    return (Point){corner == 1 || corner == 2 ? box.max.x : box.min.x,
                   corner >= 2 ? box.max.y : box.min.y};
}

static inline double plane_at(Plane plane, Point p)
{
    return plane.x * p.x + plane.y * p.y + plane.constant;
}

static inline double plane_min(Plane plane, Box box)
{
    return plane_at(
        plane, (Point){plane.x < 0 ? box.max.x : box.min.x, plane.y < 0 ? box.max.y : box.min.y});
}

static inline double plane_max(Plane plane, Box box)
{
    return plane_min(plane, (Box){box.max, box.min});
}

/* The box of the image of a box under p -> (x(p), y(p)). */
static inline Box affine_box(Plane x, Plane y, Box box)
{
    return (Box){{plane_min(x, box), plane_min(y, box)}, {plane_max(x, box), plane_max(y, box)}};
}

static inline Plane plane_sum(double a, Plane p, double b, Plane q)
{
    return (Plane){a * p.x + b * q.x, a * p.y + b * q.y, a * p.constant + b * q.constant};
}
