/* The lane types of shaders/shared, as wide as the instruction set being compiled for. */
#pragma once

#include "tile/dialect.h"

#if defined(__AVX512F__)
#define LANES 16
#elif defined(__AVX2__)
#define LANES 8
#else
#define LANES 4
#endif

typedef int LaneInt __attribute__((vector_size(4 * LANES)));
typedef uint LaneUint __attribute__((vector_size(4 * LANES)));
typedef float LaneFloat __attribute__((vector_size(4 * LANES)));
typedef LaneInt LaneBool; /* all ones, or zero */

#define lane_of(value) ((value) - (LaneFloat){0})
#define lane_of_int(value) ((value) - (LaneInt){0})
#define lane_and(a, b) ((a) & (b))
#define lane_to_int(lanes) __builtin_convertvector(lanes, LaneInt)
#define lane_to_uint(lanes) __builtin_convertvector(lanes, LaneUint)

FUNCTION LaneFloat where(LaneBool condition, float value)
{
    return (LaneFloat)(condition & (LaneInt)lane_of(value));
}

FUNCTION LaneInt choose(LaneBool condition, LaneInt if_true, LaneInt if_false)
{
    return (condition & if_true) | (~condition & if_false);
}

/* Returns the bitwise OR of all lanes. */
FUNCTION int reduce_or(LaneInt lanes)
{
    int bits = 0;
    for (int lane = 0; lane < LANES; lane++)
        bits |= lanes[lane];
    return bits;
}
