#include "geometry/outline.h"

Box outline_bounds(const Outline *outline)
{
    Box box = EMPTY_BOX;
    for (size_t i = 0; i < outline->segments.count; i++)
        box = box_union(segment_bounds(&outline->segments.items[i]), box);
    return box;
}

bool outline_is_finite(const Outline *outline)
{
    double sum = 0;
    for (size_t i = 0; i < outline->segments.count; i++) {
        const Segment *segment = &outline->segments.items[i];
        for (int j = 0; j <= segment->kind; j++)
            sum += segment->points[j].x + segment->points[j].y;
        if (segment->kind == SEGMENT_CONIC)
            sum += segment->weight;
    }
    return isfinite(sum);
}

void outline_free(Outline *outline)
{
    array_free(&outline->segments);
    array_free(&outline->contours);
}
