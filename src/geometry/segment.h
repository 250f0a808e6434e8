/* The three kinds of curve that every path command comes down to. */
#pragma once

#include "geometry/point.h"

#include <stdint.h>

/* The value is the degree, and so the index of the end point. */
typedef enum { SEGMENT_LINE = 1, SEGMENT_CONIC = 2, SEGMENT_CUBIC = 3 } SegmentKind;

typedef struct {
    Point points[4];
    double weight;    /* of a conic's middle point: positive, and 1 for a quadratic */
    uint32_t command; /* the index of the path command that made it */
    uint8_t kind;     /* SegmentKind */
    bool shared;      /* the command was marked with SHARED_EDGE_NV */
    bool continues;   /* a later piece of one smooth curve, so no join comes before it */
} Segment;

static inline Point segment_end(const Segment *segment)
{
    return segment->points[segment->kind];
}

static inline Point segment_chord(const Segment *segment)
{
    return point_sub(segment_end(segment), segment->points[0]);
}

/* From one control point to the next. */
static inline Point segment_leg(const Segment *segment, int leg)
{
    return point_sub(segment->points[leg + 1], segment->points[leg]);
}

/* The box of the control points, which holds the curve. */
static inline Box segment_hull(const Segment *segment)
{
    Box box = {segment->points[0], segment->points[0]};
    for (int i = 1; i <= segment->kind; i++)
        box = box_with_point(box, segment->points[i]);
    return box;
}

/*
 * The point at t = after / (before + after). Exchanging `before` and `after` on the reversed
 * segment gives the same bits, which is what keeps neighbouring paths watertight.
 */
ALWAYS_INLINE Point segment_point(const Segment *segment, double before, double after)
{
    const Point *p = segment->points;
    double first = before, last = after, inner = 0;
    Point middle = {0, 0};
    if (segment->kind == SEGMENT_CONIC) {
        first = before * before;
        last = after * after;
        inner = 2 * segment->weight * (before * after);
        middle = point_scale(p[1], inner);
    } else if (segment->kind == SEGMENT_CUBIC) {
        first = before * before * before;
        last = after * after * after;
        inner = 3 * (before * after) * (before + after);
        middle = point_scale(point_add(point_scale(p[1], before), point_scale(p[2], after)),
                             3 * (before * after));
    }
    Point ends = point_add(point_scale(p[0], first), point_scale(segment_end(segment), last));
    return point_scale(point_add(ends, middle), 1 / ((first + last) + inner));
}

/* The derivative by t. */
static inline Point segment_velocity(const Segment *segment, double t)
{
    Point first = segment_leg(segment, 0);
    if (segment->kind == SEGMENT_LINE)
        return first;

    Point second = segment_leg(segment, 1);
    double s = 1 - t;
    if (segment->kind == SEGMENT_CUBIC) {
        Point ends = point_moved(point_scale(first, s * s), segment_leg(segment, 2), t * t);
        return point_scale(point_moved(ends, second, 2 * s * t), 3);
    }
    double w = segment->weight, denominator = s * s + 2 * w * s * t + t * t;
    Point sum = point_moved(point_scale(first, s * (w * s + t)), second, t * (w * t + s));
    return point_scale(sum, 2 / (denominator * denominator));
}

/* Halving any further would exhaust a double. */
enum { SEGMENT_MAX_HALVINGS = 48 };

/* Cuts at t = 1/2, with the same symmetry as segment_point. */
void segment_halve(const Segment *segment, Segment halves[2]);

/* The part between two parameters. */
Segment segment_part(const Segment *segment, double from, double to);

/* The smallest box that holds the curve. */
Box segment_bounds(const Segment *segment);
