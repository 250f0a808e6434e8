/* Closed rings of straight edges: what flattening and stroking produce. */
#pragma once

#include "geometry/point.h"
#include "util/array.h"

typedef struct {
    ARRAY(Point) points;
    ARRAY(size_t) ring_ends; /* one past the last point of each ring, which connects to its first */
    ARRAY(bool) marks; /* of the edge that ends at each point; those past the count are false */
    size_t limit;      /* on the points, or 0 for none; outlasts polygon_clear */
    bool failed;       /* out of memory or past the limit; stays set until polygon_clear */
} Polygon;

static inline bool polygon_allows(const Polygon *polygon, size_t points)
{
    return points <= polygon->limit || !polygon->limit;
}

/* Gives the new points, for the caller to write; or NULL, and then the polygon has failed. */
static inline Point *polygon_extend(Polygon *polygon, size_t count)
{
    size_t total = polygon->points.count + count;
    if (!polygon_allows(polygon, total) || !array_reserve(&polygon->points, total)) {
        polygon->failed = true;
        return NULL;
    }
    polygon->points.count = total;
    return &polygon->points.items[total - count];
}

static inline void polygon_add(Polygon *polygon, Point p)
{
    Point *added = polygon_extend(polygon, 1);
    if (added)
        *added = p;
}

/* Marks as shared the edges that end at the points from `first` on. */
void polygon_mark_from(Polygon *polygon, size_t first);

static inline bool polygon_is_marked(const Polygon *polygon, size_t point)
{
    return point < polygon->marks.count && polygon->marks.items[point];
}

/* Where the ring of this index starts. The ring being built has the index ring_ends.count. */
static inline size_t polygon_ring_start(const Polygon *polygon, size_t ring)
{
    return ring ? polygon->ring_ends.items[ring - 1] : 0;
}

/* Ends the ring being built, or drops it if it is too short to enclose anything. */
void polygon_close(Polygon *polygon);

/* Replaces `kept` with the part on the plane's side, whose winding numbers stay as they were. */
void polygon_clip(const Polygon *polygon, Plane plane, Polygon *kept);

Box polygon_bounds(const Polygon *polygon);

/* Counts clockwise turns (with y up) as positive, as the stencil step does. */
int polygon_winding(const Polygon *polygon, Point p);

/* Empties `next`, which is to be made from `polygon` and so takes its limit and its failure. */
void polygon_hand_on(const Polygon *polygon, Polygon *next);

/* Empties the polygon and keeps its memory. */
void polygon_clear(Polygon *polygon);
void polygon_free(Polygon *polygon);

/* For a scratch polygon, which should not keep the memory of one vast shape. */
static inline void polygon_free_if_roomy(Polygon *polygon)
{
    enum { ROOMY_POINTS = 1 << 22 };
    if (polygon->points.capacity > ROOMY_POINTS)
        polygon_free(polygon);
}
