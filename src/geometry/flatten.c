#include "geometry/flatten.h"

enum { SEGMENTS_AT_A_TIME = 16 };

static double bend_squared(Point a, Point b, Point c)
{
    Point second_difference = point_sub(point_add(a, c), point_scale(b, 2));
    return point_dot(second_difference, second_difference);
}

/* How many equal steps in t keep the edges both close to the curve (Wang's formula) and short. */
ALWAYS_INLINE double steps_needed(const Segment *segment, double scale)
{
    const Point *p = segment->points;
    double leg_squared = 0;
#pragma GCC unroll 3
    for (int i = 0; i < segment->kind; i++) {
        Point leg = point_sub(p[i + 1], p[i]);
        leg_squared = greater(point_dot(leg, leg), leg_squared);
    }
    double speed_squared = segment->kind * segment->kind * leg_squared, sag = 0;

    if (segment->kind == SEGMENT_CUBIC) {
        sag = 0.75 * sqrt(greater(bend_squared(p[0], p[1], p[2]), bend_squared(p[1], p[2], p[3])));
    } else if (segment->kind == SEGMENT_CONIC) {
        /* A weight other than 1 makes the pace uneven; halving brings it towards 1. */
        double unevenness = greater(segment->weight, 1 / segment->weight);
        sag = 0.25 * sqrt(bend_squared(p[0], p[1], p[2])) * unevenness * unevenness;
        speed_squared *= unevenness * unevenness;
    }
    double edges_a_unit = scale * (1 / FLATTEN_MAX_EDGE);
    return sqrt(greater(sag * scale * (1 / FLATTEN_TOLERANCE),
                        speed_squared * edges_a_unit * edges_a_unit));
}

/* A copy whose kind the compiler knows, and which no store to a polygon can change. */
ALWAYS_INLINE Segment of_kind(const Segment *segment, SegmentKind kind)
{
    Segment copy = *segment;
    copy.kind = (uint8_t)kind;
    return copy;
}

ALWAYS_INLINE double steps_in_view(Segment piece, const View *view)
{
    return steps_needed(&piece, view_is_uniform(view) ? view->scale
                                                      : view_scale_in(view, segment_hull(&piece)));
}

ALWAYS_INLINE double steps_for(const Segment *piece, const View *view)
{
    return piece->kind == SEGMENT_CUBIC   ? steps_in_view(of_kind(piece, SEGMENT_CUBIC), view)
           : piece->kind == SEGMENT_CONIC ? steps_in_view(of_kind(piece, SEGMENT_CONIC), view)
                                          : steps_in_view(of_kind(piece, SEGMENT_LINE), view);
}

ALWAYS_INLINE void add_even_steps(Segment piece, int steps, Polygon *polygon)
{
    Point *points = polygon_extend(polygon, (size_t)steps);
    if (!points)
        return;
    for (int i = 1; i < steps; i++)
        points[i - 1] = segment_point(&piece, steps - i, i);
    points[steps - 1] = segment_end(&piece);
}

static void flatten_piece(const Segment *piece, double needed, const View *view, Polygon *polygon,
                          int halvings)
{
    if (needed > FLATTEN_MAX_STEPS && isfinite(needed) && halvings < SEGMENT_MAX_HALVINGS &&
        !polygon->failed) {
        Segment halves[2];
        segment_halve(piece, halves);
        for (int i = 0; i < 2; i++)
            flatten_piece(&halves[i], steps_for(&halves[i], view), view, polygon, halvings + 1);
        return;
    }
    int steps = needed <= FLATTEN_MAX_STEPS ? (int)needed + 1 : 1;
    if (piece->kind == SEGMENT_CUBIC)
        add_even_steps(of_kind(piece, SEGMENT_CUBIC), steps, polygon);
    else if (piece->kind == SEGMENT_CONIC)
        add_even_steps(of_kind(piece, SEGMENT_CONIC), steps, polygon);
    else
        add_even_steps(of_kind(piece, SEGMENT_LINE), steps, polygon);
}

void flatten_segment(const Segment *segment, const View *view, Polygon *polygon)
{
    flatten_piece(segment, steps_for(segment, view), view, polygon, 0);
}

/* In a loop of their own, the square roots overlap, and no mispredicted branch waits for them. */
static void flatten_run(const Segment *segments, size_t count, const View *view, Polygon *polygon)
{
    double needed[SEGMENTS_AT_A_TIME];
    for (size_t i = 0; i < count; i++)
        needed[i] = steps_for(&segments[i], view);
    for (size_t i = 0; i < count; i++) {
        size_t first = polygon->points.count;
        flatten_piece(&segments[i], needed[i], view, polygon, 0);
        if (segments[i].shared)
            polygon_mark_from(polygon, first);
    }
}

void flatten_line(Point from, Point to, const View *view, Polygon *polygon)
{
    flatten_segment(&(Segment){.kind = SEGMENT_LINE, .points = {from, to}}, view, polygon);
}

void flatten_outline(const Outline *outline, const View *view, Polygon *polygon)
{
    if (!outline_is_finite(outline))
        return;
    for (size_t i = 0; i < outline->contours.count && !polygon->failed; i++) {
        Contour contour = outline->contours.items[i];
        const Segment *segments = &outline->segments.items[contour.first];
        Point start = segments[0].points[0], end = segment_end(&segments[contour.count - 1]);

        polygon_add(polygon, start);
        for (size_t done = 0; done < contour.count; done += SEGMENTS_AT_A_TIME) {
            size_t left = contour.count - done;
            flatten_run(&segments[done], left < SEGMENTS_AT_A_TIME ? left : SEGMENTS_AT_A_TIME,
                        view, polygon);
        }
        if (!point_equal(start, end))
            flatten_line(end, start, view, polygon);
        polygon_close(polygon);
    }
}
