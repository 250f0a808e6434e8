/* The values of the default-block uniforms of one of the application's programs. */
#pragma once

#include "gl/driver.h"
#include "util/array.h"

#include <stdint.h>

/* GLSL ES allows identifiers of 1024 characters. */
enum { UNIFORM_NAME_SIZE = 2048 };

/* The value of a uniform, or of one element of an array, and its location in some program. */
typedef struct {
    GLenum type;
    GLint location;
    union {
        GLfloat floats[16];
        GLdouble doubles[16];
        GLint integers[4];
        GLuint unsigned_integers[4];
    };
} UniformValue;

typedef struct {
    UniformValue value;
    bool is_known;
    bool is_array;
    int remaining_elements; /* of its array, including itself */
    uint32_t revision;      /* counts changes of the value */
} CachedUniform;

/*
 * glUniform* stores its arguments here, so that a cover needs no query. Any value that a command
 * may have changed in another way is queried when it is next needed. Zeroed, it is empty.
 */
typedef struct {
    GLuint program; /* 0 until uniform_cache_build has succeeded */
    uint32_t epoch; /* in which the values are known */
    ARRAY(CachedUniform) uniforms;
    ARRAY(int) by_location; /* indices into `uniforms`, or -1 */
} UniformCache;

/* The arguments of glUniform*. */
typedef struct {
    GLint location;
    GLsizei count;
    GLenum type; /* of one element, or GL_NONE if the values are not given in its layout */
    size_t element_size;
    const void *values;
} UniformCommand;

typedef bool UniformVisitor(void *data, const char *name, UniformValue element, int index,
                            int count);

/*
 * Calls `visit` for each element of each active uniform, including built-in ones, members of
 * blocks and values that cannot be copied, whose location is -1. Stops and returns false if `visit`
 * does.
 */
bool visit_uniforms(const Driver *driver, GLuint program, UniformVisitor *visit, void *data);

/* Does nothing if it is built. Returns false on allocation failure. */
bool uniform_cache_build(UniformCache *cache, const Driver *driver, GLuint program);

/* Returns the index of the uniform at `location`, or -1. */
static inline int uniform_cache_find(const UniformCache *cache, GLint location)
{
    return (size_t)location < cache->by_location.count ? cache->by_location.items[location] : -1;
}

/* Marks all values unknown, unless they are of this epoch. */
void uniform_cache_set_epoch(UniformCache *cache, uint32_t epoch);

void uniform_cache_query(UniformCache *cache, const Driver *driver, int index);

static inline const CachedUniform *uniform_cache_get(UniformCache *cache, const Driver *driver,
                                                     int index)
{
    if (!cache->uniforms.items[index].is_known)
        uniform_cache_query(cache, driver, index);
    return &cache->uniforms.items[index];
}

/* Follows a command that may fail. */
void uniform_cache_track(UniformCache *cache, const Driver *driver, const UniformCommand *command);

void uniform_cache_free(UniformCache *cache);

/* Sets the uniform in the current program. */
void set_uniform(const GladGLContext *gl, const UniformValue *value);

bool is_sampler_type(GLenum type);

static inline bool is_image_type(GLenum type)
{
    return type >= GL_IMAGE_1D && type <= GL_UNSIGNED_INT_IMAGE_2D_MULTISAMPLE_ARRAY;
}
