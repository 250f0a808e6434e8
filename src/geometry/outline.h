/* A path as plain geometry: contours of segments in absolute coordinates. */
#pragma once

#include "geometry/segment.h"
#include "util/array.h"

/* A run of at least one segment, each of which starts where the last one ends. */
typedef struct {
    uint32_t first, count;
    bool closed; /* by a command, so that the last segment ends at the first one's start */
} Contour;

typedef struct {
    ARRAY(Segment) segments;
    ARRAY(Contour) contours;
    Box hull; /* of all control points */
    bool has_shared_edges;
} Outline;

/* The smallest box that holds the curves. */
Box outline_bounds(const Outline *outline);

/* An outline that is not has neither a fill nor a stroke. */
bool outline_is_finite(const Outline *outline);

void outline_free(Outline *outline);
