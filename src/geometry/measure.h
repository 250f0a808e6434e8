/* Lengths of curves, and where and which way they run. */
#pragma once

#include "geometry/outline.h"

/* A point of a curve, and the unit tangent there. A segment of no length has the tangent (0, 0). */
typedef struct {
    Point point, tangent;
} Place;

/* Good to about one part in ten million. */
double segment_length(const Segment *segment);
double outline_length(const Outline *outline);

/* The place at this distance from the start, given the whole length. Beyond an end, that end. */
Place segment_place_along(const Segment *segment, double length, double distance);

/* The ends. Their tangents pass over control points that lie on them. */
Place segment_first_place(const Segment *segment);
Place segment_last_place(const Segment *segment);

/*
 * How steadily the parameter moves along the segment: 1 for a line, and 0 or less where the curve
 * might stop or turn back. Halving brings it towards 1, except at a cusp.
 */
double segment_evenness(const Segment *segment);

/* A segment this even can be measured without halving it. */
#define MEASURABLE_EVENNESS 0.8

/* The parameter at a distance along a segment of measurable evenness, given its whole length. */
double segment_parameter_along(const Segment *segment, double length, double distance);

/* The place at a parameter at which the curve does not stop. */
static inline Place segment_place(const Segment *segment, double t)
{
    return (Place){segment_point(segment, 1 - t, t), point_unit(segment_velocity(segment, t))};
}
