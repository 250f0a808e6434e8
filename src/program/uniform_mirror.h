/* Keeps the uniforms of a cover program equal to those of the application's original. */
#pragma once

#include "gl/bindings.h"
#include "program/uniform_cache.h"

typedef ARRAY(UniformValue) UniformValues;

typedef struct {
    int source;        /* its index in the original's UniformCache */
    GLint location;    /* in the cover program */
    uint32_t revision; /* of the source, when it was last recorded */
} MirroredUniform;

/* Zeroed, it mirrors nothing. */
typedef struct {
    GLuint original, cover_program;
    ARRAY(MirroredUniform) uniforms;
    ARRAY(int) samplers; /* their indices in the UniformCache */
    bool has_built_ins, has_images;
    uint64_t log_id; /* of the state log that has every recorded value */

    bool has_block_bindings;
    uint32_t block_epoch;     /* in which they were copied */
    uint32_t uniform_buffers; /* a bit for each index that a block is bound to */
    bool has_uncached_blocks; /* one is bound to an index beyond those bits */
} UniformMirror;

/* Pairs the uniforms of the two programs by name. Returns false on allocation failure. */
bool uniform_mirror_build(UniformMirror *mirror, const Driver *driver, const UniformCache *cache,
                          GLuint cover_program);

/* Copies the bindings of uniform and storage blocks, unless it has done so in this epoch. */
void uniform_mirror_update_blocks(UniformMirror *mirror, const Driver *driver, uint32_t epoch);

/*
 * Appends to `values` those that have changed since the last call, or all if that call had another
 * `log_id`. Returns false on allocation failure.
 */
bool uniform_mirror_record(UniformMirror *mirror, const Driver *driver, UniformCache *cache,
                           uint64_t log_id, UniformValues *values);

/* Whether samplers of two types share a unit, or one has a unit from `first_reserved_unit` on. */
bool uniform_mirror_has_unit_conflict(const UniformMirror *mirror, const Driver *driver,
                                      UniformCache *cache, GLuint first_reserved_unit);

/* Returns BINDING_NONE for the rarer types of sampler. */
BindingKind get_sampler_binding_kind(GLenum type);

void uniform_mirror_free(UniformMirror *mirror);
