/* The application's textures, samplers and uniform buffers, by binding point. */
#pragma once

#include "gl/driver.h"
#include "gl/name_cache.h"

#include <stdint.h>

typedef struct {
    GLint64 name, start, size; /* a size of 0 stands for the whole buffer */
} BufferRange;

/* `target` is GL_UNIFORM_BUFFER, GL_SHADER_STORAGE_BUFFER or GL_ATOMIC_COUNTER_BUFFER. */
BufferRange read_buffer_range(const Driver *driver, GLenum target, GLuint index);
void bind_buffer_range(const GladGLContext *gl, GLenum target, GLuint index, BufferRange range);

typedef enum {
    BINDING_TEXTURE_1D,
    BINDING_TEXTURE_2D,
    BINDING_TEXTURE_RECTANGLE,
    BINDING_TEXTURE_3D,
    BINDING_TEXTURE_CUBE_MAP, /* up to here, in the order of fixed function's precedence */
    BINDING_TEXTURE_2D_ARRAY,
    BINDING_SAMPLER,
    BINDING_UNIFORM_BUFFER,
    BINDING_KIND_COUNT,
    BINDING_NONE = BINDING_KIND_COUNT
} BindingKind;

/* Higher texture units and uniform buffer indices are not cached. */
enum { CACHED_BINDING_COUNT = 32 };

typedef struct {
    BindingKind kind;
    GLuint index;       /* a texture unit, or the index of a uniform buffer */
    BufferRange object; /* of a texture or sampler, only the name */
} Binding;

/* Each binding is queried when it is first needed. Zeroed, the cache knows none. */
typedef struct {
    uint32_t known[BINDING_KIND_COUNT]; /* a bit for each index */
    BufferRange objects[BINDING_KIND_COUNT][CACHED_BINDING_COUNT];
    NameCache textures; /* the value is 1 + its BindingKind */
    NameCache samplers, buffers;
} BindingCache;

/* Returns BINDING_NONE for the rarer targets, and for those that the context lacks. */
BindingKind find_texture_binding_kind(const Driver *driver, GLenum target);
GLenum get_binding_target(BindingKind kind);

/* `active_unit` is the index of the active texture unit, which stays active. */
void binding_cache_read(BindingCache *cache, const Driver *driver, BindingKind kind, GLuint index,
                        GLuint active_unit);

static inline BufferRange binding_cache_get(BindingCache *cache, const Driver *driver,
                                            BindingKind kind, GLuint index, GLuint active_unit)
{
    if (!(cache->known[kind] >> index & 1))
        binding_cache_read(cache, driver, kind, index, active_unit);
    return cache->objects[kind][index];
}

/* Follows a bind command of the application, which may fail. */
void binding_cache_track(BindingCache *cache, Binding binding);

/* Binds the object. For a texture this changes the active unit. */
void set_binding(const GladGLContext *gl, Binding binding);
