/* Paths for tests, written as commands with their coordinates. Include a glad header first. */
#pragma once

#include "tests/testing.h"

#include <math.h>

typedef struct {
    const GLubyte *commands;
    GLsizei count;
    const float *coords;
    GLsizei coord_count;
} Steps;

#define LIST(Type, ...) (const Type[]){__VA_ARGS__}, sizeof((Type[]){__VA_ARGS__}) / sizeof(Type)
#define COMMANDS(...) LIST(GLubyte, __VA_ARGS__)
#define COORDS(...) LIST(float, __VA_ARGS__)
#define STEPS(commands, coords) ((Steps){commands, coords})

/* Unlike assert_float_equal, this works in doubles and fails on NaN. */
#define assert_near(value, expected, tolerance)                                                    \
    check_near(value, expected, tolerance, #value, __LINE__)

static inline void check_near(double value, double expected, double tolerance, const char *text,
                              int line)
{
    if (!(fabs(value - expected) <= tolerance))
        fail_msg("line %d: %s is %.9g, not %.9g", line, text, value, expected);
}
