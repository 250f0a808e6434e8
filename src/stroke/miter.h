/* How far a join reaches. Lengths are in radii, that is, in half widths. */
#pragma once

#include "stroke/nib.h"

/* Keeps the miter of a full reversal finite, whatever the limit. */
#define MITER_LIMIT_MAX 1e6

/* How far past a turn between two unit tangents the outer edges meet: tan(angle / 2). */
static inline double miter_full_extension(Point from, Point to)
{
    double sine = fabs(point_cross(from, to)), cosine = point_dot(from, to);
    return cosine > 0 ? sine / (1 + cosine) : (1 - cosine) / sine;
}

/* How much of that the join keeps. */
static inline double miter_extension(Join join, double limit, double full)
{
    limit = lesser(greater(limit, 0), MITER_LIMIT_MAX);
    if (join == JOIN_MITER_TRUNCATE)
        return lesser(full, 2 * limit);
    return join == JOIN_MITER_REVERT && 1 + full * full <= limit * limit ? full : 0;
}

/* A distance from the corner that holds the join. */
static inline double miter_reach(double extension)
{
    return extension > 1 ? sqrt(1 + extension * extension) : NIB_REACH;
}

/* The same for any turn. A miter that is cut off reaches further than one that reverts. */
static inline double miter_most_reach(Join join, double limit)
{
    bool is_miter = join == JOIN_MITER_REVERT || join == JOIN_MITER_TRUNCATE;
    return miter_reach(is_miter ? miter_extension(JOIN_MITER_TRUNCATE, limit, INFINITY) : 0);
}
