/* A seeded mix of path calls, state changes and ordinary draws, all of which a list can hold. */
#pragma once

#include "tests/support/path_objects.h"

enum {
    CALLS_SIZE = 48,   /* of the picture */
    CALLS_ROUNDING = 4 /* in levels: how far batching may move a colour */
};

/* C leaves the order of a call's arguments open, so each choice is a statement of its own. */
#define ONE_OF(random, ...) one_of(random, LIST(GLenum, __VA_ARGS__))

static inline GLenum one_of(Random *random, const GLenum *choices, int count)
{
    return choices[random_below(random, count)];
}

/* Expects the state that start_picture leaves. Defines the paths that it uses. */
void make_random_calls(unsigned seed);

/* The same in parts, for a test that has calls of its own to mix in. */
void start_random_calls(Random *random);
void make_random_call(Random *random);
void fill_random_path(Random *random);
