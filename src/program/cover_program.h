/* A program that draws covers: an application's fragment stage behind an internal vertex shader. */
#pragma once

#include "gl/objects.h"
#include "glsl/fragment_stage.h"
#include "program/uniform_mirror.h"
#include "util/status.h"

/* The source of each shader of a stage, ended by a null. */
typedef ARRAY(char) StageText;

/* The shaders of a program, as they were when it was linked. */
typedef struct {
    StageText text;        /* of the fragment stage */
    StageText vertex_text; /* empty unless the vertex stage feeds the fragment stage directly */
    bool is_binary;        /* a fragment shader has no source */
    bool is_inferred;      /* the link went unseen, so these are the shaders attached later */
} ShaderSources;

static inline void shader_sources_free(ShaderSources *sources)
{
    array_free(&sources->text);
    array_free(&sources->vertex_text);
}

typedef struct {
    GLuint name; /* 0 until it is built */

    /* Uniform locations. */
    GLint coefficients;
    GLint corners, path_points;                       /* for polygons */
    GLint quads, texels, to_clip, factors, clip_mask; /* for masks */

    uint64_t log_id; /* of the state log whose execution has set the last five */
    UniformMirror mirror;
} CoverProgram;

typedef enum {
    COVER_VARIANT_POLYGON,   /* with shaders/draw/cover.vert */
    COVER_VARIANT_MASKED,    /* with shaders/draw/masked_quad.vert and .frag */
    COVER_VARIANT_MODULATED, /* the same, but coverage scales the colour of a single sample */
    COVER_VARIANT_CLIPPED,   /* modulated, and clipped by mixed/clip_mask.h */
    COVER_VARIANT_COUNT
} CoverProgramVariant;

static inline bool is_modulating_variant(CoverProgramVariant variant)
{
    return variant >= COVER_VARIANT_MODULATED;
}

/*
 * `uniforms` is the cache of the original program, or NULL if there is no original. Returns
 * STATUS_UNSUPPORTED if the driver does not link the cover program.
 */
Status cover_program_build(CoverProgram *cover_program, const Device *device,
                           const UniformCache *uniforms, const ShaderSources *source,
                           const FragmentStage *stage, CoverProgramVariant variant);
