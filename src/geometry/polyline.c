#include "geometry/polyline.h"

static void write_marks(const Polygon *polygon, Vertex *out)
{
    for (size_t ring = 0; ring < polygon->ring_ends.count; ring++) {
        size_t start = polygon_ring_start(polygon, ring);
        for (size_t i = start; i < polygon->ring_ends.items[ring]; i++)
            *out++ = (Vertex){polygon_is_marked(polygon, i), 0};
        *out++ = (Vertex){polygon_is_marked(polygon, start), 0};
        *out++ = (Vertex){0, 0};
    }
}

Polyline *polyline_from(const Polygon *polygon)
{
    size_t count = polygon->points.count + 2 * polygon->ring_ends.count;
    bool has_marks = polygon->marks.count > 0;
    Polyline *polyline =
        polygon->failed ? NULL : malloc(sizeof *polyline + (count << has_marks) * sizeof(Vertex));
    if (!polyline)
        return NULL;

    Box bounds = EMPTY_BOX;
    double length = 0, longest_squared = 0;
    Vertex *out = polyline->vertices;
    for (size_t ring = 0; ring < polygon->ring_ends.count; ring++) {
        size_t end = polygon->ring_ends.items[ring];
        const Vertex *first = out;
        Point from = polygon->points.items[end - 1];
        for (size_t i = polygon_ring_start(polygon, ring); i < end; i++) {
            Point to = polygon->points.items[i];
            *out++ = (Vertex){(float)to.x, (float)to.y};
            bounds = box_with_point(bounds, to);
            Point step = point_sub(to, from);
            length += fabs(step.x) + fabs(step.y);
            longest_squared = greater(point_dot(step, step), longest_squared);
            from = to;
        }
        *out++ = *first;
        *out++ = (Vertex){POLYLINE_BREAK, 0};
    }
    if (has_marks)
        write_marks(polygon, out);

    /* A point that is not a number has no place, so the shape has no inside. */
    bool is_finite = isfinite(length);
    *polyline = (Polyline){.references = 1,
                           .ring_count = (uint32_t)polygon->ring_ends.count,
                           .has_marks = has_marks,
                           .bounds = is_finite ? bounds : EMPTY_BOX,
                           .taxicab_length = is_finite ? length : 0,
                           .longest_edge = sqrt(longest_squared),
                           .count = is_finite ? (uint32_t)count : 0};
    return polyline;
}

void polyline_release(Polyline *polyline)
{
    if (polyline && --polyline->references == 0)
        free(polyline);
}

void polyline_release_list(Polyline **list)
{
    while (*list) {
        Polyline *first = *list;
        *list = first->next;
        polyline_release(first);
    }
}
