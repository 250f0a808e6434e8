/* Limits on the time and memory of one call. docs/limits.md states these for users. */
#pragma once

#include <stddef.h>

enum {
    MAX_PATH_COMMANDS = 1 << 24,
    MAX_STRING_LENGTH = 1 << 30,
    MAX_DASHES = 1 << 16,
    MAX_INSTANCES = 1 << 22, /* in one draw */

    /* The size in bytes of the geometry that a share group caches for paths not in use. */
    GEOMETRY_BUDGET = 512 << 20,
};

/* Lower limits let a fuzzer try far more inputs, and reach the limits more often. */
#ifdef FUZZING_BUILD_MODE_UNSAFE_FOR_PRODUCTION
enum { LIMIT_DIVISOR = 256 };
#else
enum { LIMIT_DIVISOR = 1 };
#endif

/*
 * Returns `base` plus `per_command` for each command, up to `maximum`, so that the cost of a short
 * path is bounded.
 */
static inline size_t compute_limit(size_t command_count, size_t base, size_t per_command,
                                   size_t maximum)
{
    base /= LIMIT_DIVISOR;
    return command_count < (maximum - base) / per_command ? base + command_count * per_command
                                                          : maximum;
}

/* Only an arc of more than a few turns exceeds the number of segments per command. */
static inline size_t get_max_segments(size_t command_count)
{
    return compute_limit(command_count, 1 << 16, 16, 1 << 25);
}

/* Returns the point limit of a flattened fill or stroke, which is at most 1 GiB of points. */
static inline size_t get_max_points(size_t command_count)
{
    return compute_limit(command_count, 1 << 22, 1024, 1 << 26);
}
