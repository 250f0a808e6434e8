/* A polygon packed for the tiler: what is kept per path, and what stays resident on a GPU. */
#pragma once

#include "geometry/polygon.h"

#include <stdint.h>

typedef struct {
    float x, y;
} Vertex;

/* As a vertex's x: no edge starts or ends here. */
#define POLYLINE_BREAK 3.0e38f

/* No coordinate of a polygon that is to be packed may be larger. */
#define POLYLINE_MAX_COORD 1e38

/* Immutable and counted, so that a pending draw outlives edits to its path. */
typedef struct Polyline {
    unsigned references;
    int level;             /* the scale that it was flattened for; see path/flattened.h */
    struct Polyline *next; /* another level of the same path */

    uint64_t cache_generation; /* which vertex cache holds a copy, if any, and where */
    uint32_t cache_offset;

    Box bounds;
    double taxicab_length; /* the sum of |dx| + |dy|, which bounds the tiles that it touches */
    double longest_edge;
    uint32_t count, ring_count;
    /* If any edge is shared, `count` more vertices follow: x is 1 where such an edge ends. */
    bool has_marks;
    bool is_guess; /* not drawn yet; see path/lookahead.h */

    /* Each ring ends with its first vertex again, and then a break. Aligned to lie past the
     * padding, which assigning the struct overwrites. */
    _Alignas(8) Vertex vertices[];
} Polyline;

/* NULL if the polygon has failed or memory has run out. */
Polyline *polyline_from(const Polygon *polygon);

/* The vertices and their marks. */
static inline size_t polyline_slots(const Polyline *polyline)
{
    return (size_t)polyline->count << polyline->has_marks;
}

static inline size_t polyline_size(const Polyline *polyline)
{
    return sizeof *polyline + polyline_slots(polyline) * sizeof(Vertex);
}

static inline Polyline *polyline_retain(Polyline *polyline)
{
    polyline->references++;
    return polyline;
}

void polyline_release(Polyline *polyline);

/* Releases every polyline of a list linked by `next`, and empties the list. */
void polyline_release_list(Polyline **list);
