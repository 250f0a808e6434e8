/* The C definitions of the macros that shaders/shared uses; shaders/dialect.glsl has GLSL's. */
#pragma once

#include "util/inline.h"

#include <stdbool.h>

typedef unsigned uint;

#define STRUCT(Name)                                                                               \
    typedef struct Name Name;                                                                      \
    struct Name
#define FUNCTION ALWAYS_INLINE
#define precise /* the whole library is built with -ffp-contract=off */

/* A shader's buffers are global. In C they are passed at the end of the TileConfig. */
#define CONFIG_MEMORY                                                                              \
    struct {                                                                                       \
        const TileDraw *draws;                                                                     \
        const DrawOperations *operations;                                                          \
        PathTile *path_tiles;                                                                      \
        int *tiles;                                                                                \
        ListedEdge *edge_lists;                                                                    \
        BatchCounters *counters;                                                                   \
        TileStatistics *statistics;                                                                \
    } memory;
#define MEMORY(array) config.memory.array
#define POLYGON(index) config.memory.operations[index].polygon

#define to_int(x) ((int)(x))
#define to_uint(x) ((uint)(x))
#define to_float(x) ((float)(x))
#define lowest_bit __builtin_ctz
#define highest_bit(bits) (31 - __builtin_clz(bits))
#define floatBitsToInt(x) ((FloatBits){.value = (x)}.bits)
#define intBitsToFloat(x) ((FloatBits){.bits = (x)}.value)

typedef union {
    float value;
    int bits;
} FloatBits;

FUNCTION int min(int a, int b)
{
    return a < b ? a : b;
}

FUNCTION int max(int a, int b)
{
    return a > b ? a : b;
}

/* Unlike floorf, this vectorises on every processor. */
FUNCTION int floor_to_int(float x)
{
    int truncated = (int)x;
    return truncated - ((float)truncated > x);
}

/* One thread runs all of a stage, so nothing needs to be atomic. */
FUNCTION int add_to(int *target, int amount)
{
    int before = *target;
    *target += amount;
    return before;
}

#define fetch_add(target, amount) add_to(&(target), amount)
#define fetch_max(target, value) ((target) = max(target, value))
#define fetch_or(target, bits) ((target) |= (bits))

#include "shaders/shared/records.glsl"
