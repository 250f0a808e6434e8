/*
 * Internal GL objects, which share the application's namespace.
 *
 * In a compatibility or ES context, the application may bind a name that it never generated. If an
 * internal object has that name, the object is deleted and the variable that stores its name is set
 * to 0, so that its owner recreates it on the next use. The share group's lock protects all of
 * this.
 */
#pragma once

#include "gl/driver.h"
#include "util/array.h"

#include <stdatomic.h>
#include <stdint.h>

typedef struct {
    GLenum kind; /* GL_TEXTURE, GL_BUFFER, GL_RENDERBUFFER, GL_FRAMEBUFFER or GL_PROGRAM */
    GLuint name;
    GLuint *name_pointer; /* the owner's variable; NULL once the object is abandoned */
    const Driver *driver; /* of the owning context; NULL if the share group owns the object */
} OwnedObject;

/* One for each share group. */
typedef struct {
    ARRAY(OwnedObject) owned;
    _Atomic uint64_t low_name_bits; /* bit (name % 64) is set for every name ever used */
} Objects;

typedef struct ProgramCache ProgramCache;

/* The per-context handles that a pass needs for GL calls. */
typedef struct {
    const Driver *driver;
    const GladGLContext *gl;
    Objects *objects;
    ProgramCache *programs;
} Device;

/*
 * Creates an object and stores its name in `*name_pointer`, whose address must not change. Returns
 * false on allocation failure.
 */
bool object_create(const Device *device, GLenum kind, GLuint *name_pointer);

/* Like object_create, for a `name_pointer` that outlives the context. */
bool object_create_for_group(const Device *device, GLenum kind, GLuint *name_pointer);

/* `kind` must not be GL_FRAMEBUFFER, because framebuffer names are per context. */
bool object_is_internal(const Objects *objects, GLenum kind, GLuint name);

/* Deletes object `name` if it is internal. */
void object_delete(const Device *device, GLenum kind, GLuint name);

/* Like glBufferData, but returns false on allocation failure. */
bool buffer_allocate(const Device *device, GLenum target, size_t size, const void *data,
                     GLenum usage);

/* Returns whether the storage of the texture bound to `target` was allocated successfully. */
bool texture_has_storage(const GladGLContext *gl, GLenum target);

/* Returns false if `name` is certainly not internal. Needs no lock. */
static inline bool objects_may_include(const Objects *objects, GLuint name)
{
    return atomic_load_explicit(&objects->low_name_bits, memory_order_relaxed) >> (name % 64) & 1;
}

/* Sets `*name_pointer` to 0 without calling GL. objects_delete_abandoned deletes the object. */
void object_abandon(Objects *objects, GLuint *name_pointer);

/* Abandons the objects of a destroyed context, for another context of the group to delete. */
void objects_abandon(const Device *device);
void objects_delete_abandoned(const Device *device);
