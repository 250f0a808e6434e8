/* Floats from the ends of the range, and from beyond it. */
#pragma once

#include <float.h>
#include <math.h>

static const float hard_values[] = {0,        FLT_TRUE_MIN, 1e-20f,    1e-6f,    1e5f,
                                    1e7f,     1e12f,        1e20f,     2.95e38f, FLT_MAX,
                                    -FLT_MAX, INFINITY,     -INFINITY, NAN};

enum { HARD_VALUE_COUNT = sizeof hard_values / sizeof *hard_values };
