/*
 * A small direct-mapped cache of facts about GL objects, by name.
 *
 * A bind command fails if its name is invalid, and only a query shows that. So a binding is taken
 * from a command's arguments only if a query has seen the same name bound before.
 */
#pragma once

#include <glad/gl.h>
#include <string.h>

enum { NAME_CACHE_SIZE = 256 };

/* Zeroed, it is empty. */
typedef struct {
    struct {
        GLuint name, value;
    } entries[NAME_CACHE_SIZE];
} NameCache;

/* Returns 0 if the cache has no value for `name`. */
static inline GLuint name_cache_get(const NameCache *cache, GLuint name)
{
    GLuint index = name % NAME_CACHE_SIZE;
    return cache->entries[index].name == name ? cache->entries[index].value : 0;
}

/* A value of 0 removes the name. */
static inline void name_cache_set(NameCache *cache, GLuint name, GLuint value)
{
    cache->entries[name % NAME_CACHE_SIZE].name = name;
    cache->entries[name % NAME_CACHE_SIZE].value = value;
}

static inline void name_cache_clear(NameCache *cache)
{
    memset(cache, 0, sizeof *cache);
}
