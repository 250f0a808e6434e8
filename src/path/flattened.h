/* The polylines that a path keeps: a few for each shape, flattened for different scales. */
#pragma once

#include "path/path.h"

/* Scales are rounded up to a power of the square root of two; the level is the exponent. */
int level_for_scale(double scale);
double scale_of_level(int level);

/* Replaces `polygon` with the shape as it looks in the view. */
void path_flatten(Path *path, PathShape shape, const View *view, Polygon *polygon);

/* A box that holds the shape, and costs little. The path must have its outline. */
static inline Box path_rough_bounds(Path *path, PathShape shape)
{
    return shape == PATH_FILL ? path->outline.hull : path_bounds(path, shape);
}

/* In pixels. A kept polyline is flattened whole, so it must not dwarf what can show. */
#define MAX_KEPT_EXTENT 16384.0

static inline bool can_flatten_whole(Box box, double scale)
{
    double extent = greater(box.max.x - box.min.x, box.max.y - box.min.y);
    return extent * scale <= MAX_KEPT_EXTENT && box_magnitude(box) <= POLYLINE_MAX_COORD;
}

/* NULL if the path does not have this level. */
Polyline *path_kept_polyline(Path *path, PathShape shape, int level);

/* Flattens the whole shape and keeps the result. NULL if memory has run out. */
Polyline *path_keep_polyline(Path *path, PathShape shape, int level, Polygon *scratch);
