/* Shapes as the specification's equations give them, in doubles. No code is the library's. */
#pragma once

#include "conformance/runner/check.h"

typedef struct {
    double x, y;
} Point;

#define POINTS(...) LIST(Point, __VA_ARGS__)

/* Polygons, each closed by a line back to its start. A zeroed figure is empty. */
typedef struct {
    size_t count;
    Point points[4096];
    bool starts_polygon[4096];
} Figure;

void figure_move(Figure *figure, Point to);
void figure_line(Figure *figure, Point to);
void figure_polygon(Figure *figure, const Point *points, size_t count);

/* Counterclockwise if the sizes have the same sign. */
void figure_box(Figure *figure, double x, double y, double width, double height);

/* These go on from the last point. A quadratic curve is a conic of weight 1. */
void figure_conic(Figure *figure, Point control, Point to, double weight);
void figure_cubic(Figure *figure, Point first, Point second, Point to);

/* Angles are in degrees. A line leads to the arc's start, unless the figure is empty. */
void figure_arc(Figure *figure, Point center, Point radii, double tilt, double from, double to);

/* By a 3 by 3 matrix, given row by row. */
void figure_transform(Figure *figure, const double matrix[9]);

/* The length of the lines that were given, without those that close the polygons. */
double figure_length(const Figure *figure);

typedef struct {
    double width;
    GLenum initial_cap, terminal_cap, join; /* 0 is flat, and no join */
    double miter_limit;
    bool is_closed;
} Pen;

/* Adds convex pieces that all wind the same way, so the stroke is where the winding is not 0. */
void figure_stroke(Figure *figure, const Pen *pen, const Point *points, size_t count);
