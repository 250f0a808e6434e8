/* Measuring a path, and testing points against it, with the geometry that drawing uses. */
#pragma once

#include "geometry/measure.h"
#include "path/path.h"

/* Commands of a path, all of which must exist. */
typedef struct {
    size_t first, count;
} CommandRange;

/* All of these are false if memory has run out. */

bool path_length(Path *path, CommandRange range, double *length);

/* At a corner, the incoming side. A range of no length gives where it leaves the pen. */
bool path_place_along(Path *path, CommandRange range, double distance, Place *place);

/* Signed as by the stencil step for a fill. For a stroke, it is zero only outside. */
bool path_winding(Path *path, PathShape shape, Point point, int *winding);
