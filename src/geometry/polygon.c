#include "geometry/polygon.h"

void polygon_mark_from(Polygon *polygon, size_t first)
{
    if (!array_reserve(&polygon->marks, polygon->points.count)) {
        polygon->failed = true;
        return;
    }
    for (size_t i = polygon->marks.count; i < polygon->points.count; i++)
        polygon->marks.items[i] = i >= first;
    polygon->marks.count = polygon->points.count;
}

void polygon_close(Polygon *polygon)
{
    size_t start = polygon_ring_start(polygon, polygon->ring_ends.count);
    if (polygon->points.count > start &&
        point_equal(polygon->points.items[start], array_last(&polygon->points))) {
        if (polygon_is_marked(polygon, --polygon->points.count))
            polygon->marks.items[start] = true;
    }

    if (polygon->points.count < start + 3)
        polygon->points.count = start;
    else if (!array_push(&polygon->ring_ends, polygon->points.count))
        polygon->failed = true;
    if (polygon->marks.count > polygon->points.count)
        polygon->marks.count = polygon->points.count;
}

/* The same bits for an edge in either direction. */
static Point crossing(Point a, double a_height, Point b, double b_height)
{
    Point sum = point_add(point_scale(a, fabs(b_height)), point_scale(b, fabs(a_height)));
    return point_scale(sum, 1 / fabs(a_height - b_height));
}

void polygon_clip(const Polygon *polygon, Plane plane, Polygon *kept)
{
    polygon_hand_on(polygon, kept);
    for (size_t ring = 0; ring < polygon->ring_ends.count && !kept->failed; ring++) {
        size_t end = polygon->ring_ends.items[ring];
        Point from = polygon->points.items[end - 1];
        double from_height = plane_at(plane, from);
        for (size_t i = polygon_ring_start(polygon, ring); i < end; i++) {
            Point to = polygon->points.items[i];
            double to_height = plane_at(plane, to);
            size_t first =
                kept->points.count + (from_height < 0); /* not the edge along the plane */
            if ((from_height >= 0) != (to_height >= 0))
                polygon_add(kept, crossing(from, from_height, to, to_height));
            if (to_height >= 0)
                polygon_add(kept, to);
            if (polygon_is_marked(polygon, i))
                polygon_mark_from(kept, first);
            from = to;
            from_height = to_height;
        }
        polygon_close(kept);
    }
}

Box polygon_bounds(const Polygon *polygon)
{
    Box box = EMPTY_BOX;
    for (size_t i = 0; i < polygon->points.count; i++)
        box = box_with_point(box, polygon->points.items[i]);
    return box;
}

int polygon_winding(const Polygon *polygon, Point p)
{
    int winding = 0;
    for (size_t ring = 0; ring < polygon->ring_ends.count; ring++) {
        size_t end = polygon->ring_ends.items[ring];
        Point from = polygon->points.items[end - 1];
        for (size_t i = polygon_ring_start(polygon, ring); i < end; i++) {
            Point to = polygon->points.items[i];
            int rise = (from.y <= p.y) - (to.y <= p.y);
            if (rise && rise * point_cross(point_sub(from, p), point_sub(to, p)) <= 0)
                winding += rise;
            from = to;
        }
    }
    return winding;
}

void polygon_hand_on(const Polygon *polygon, Polygon *next)
{
    polygon_clear(next);
    next->limit = polygon->limit;
    next->failed = polygon->failed;
}

void polygon_clear(Polygon *polygon)
{
    polygon->points.count = polygon->ring_ends.count = polygon->marks.count = 0;
    polygon->failed = false;
}

void polygon_free(Polygon *polygon)
{
    array_free(&polygon->points);
    array_free(&polygon->ring_ends);
    array_free(&polygon->marks);
}
