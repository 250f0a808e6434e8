/* A line, conic or cubic with float coordinates of up to `size`. */
#pragma once

#include "geometry/segment.h"
#include "tests/testing.h"

static inline Segment random_segment(Random *random, double size)
{
    Segment segment = {.kind = (uint8_t)(1 + random_below(random, 3)),
                       .weight = exp(random_between(random, -3, 3))};
    for (int i = 0; i <= segment.kind; i++)
        segment.points[i] = (Point){(float)random_between(random, -size, size),
                                    (float)random_between(random, -size, size)};
    return segment;
}
