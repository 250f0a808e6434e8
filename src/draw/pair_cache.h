/*
 * Most paths are drawn under the same state as an earlier one, except for their colour and their
 * transform. For those, the earlier classification is used again.
 */
#pragma once

#include "draw/draw_list.h"

/* All that the classification of a step and a solid cover depends on,  besides the target. */
typedef struct {
    FragmentState fragment;
    StencilStep step;
    PassTests step_tests;
    GLenum cover_depth_func;
    int foreign_bits, dirty_bits, known_value; /* in the whole area that can be drawn to */
    int is_mirrored, is_flipped, is_repeated, is_coplanar;
} PairKey;

_Static_assert(sizeof(PairKey) == offsetof(PairKey, is_coplanar) + sizeof(int),
               "it compares as bytes");

/* A composited pair that leaves the stencil values unchanged. */
typedef struct {
    bool is_valid;
    PairKey key;
    TileDraw draw;
    PassTests tests;
} CachedPair;

/* Zeroed, it is empty. */
typedef struct {
    CachedPair entries[8];
} PairCache;

/* Returns the one entry that can hold a pair with this step and these enables. */
static inline CachedPair *pair_cache_get_entry(PairCache *cache, const StencilStep *step,
                                               Enables enables)
{
    return &cache->entries[step->operation | (enables & ENABLED(BLEND) ? 4 : 0)];
}
