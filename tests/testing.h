/* cmocka, with the headers that it wants first, and a seeded source of numbers. */
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>

#include <cmocka.h>

/* POSIX fixes the sequence of erand48, so a seed means the same on every machine. */
typedef struct {
    unsigned short state[3];
} Random;

static inline Random random_from(unsigned seed)
{
    return (Random){{0x330E, (unsigned short)(seed * 40503u), (unsigned short)seed}};
}

static inline double random_between(Random *random, double low, double high)
{
    return low + (high - low) * erand48(random->state);
}

static inline int random_below(Random *random, int limit)
{
    return (int)random_between(random, 0, limit);
}
