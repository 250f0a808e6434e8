/*
 * What a cover must know of a program's fragment stage, read from its source. The driver cannot be
 * asked: it shows neither the inputs of a stage that follows another, nor their qualifiers.
 */
#pragma once

#include "util/array.h"

#include <glad/gl.h>

/* As a resource of GL_FRAGMENT_INPUT_NV. */
typedef struct {
    char *name; /* an array's ends in "[0]" */
    GLenum type;
    int array_size; /* 0 if it is no array */
    int location;   /* -1 for a built-in input */
    int locations_per_element;
    int components; /* 0 unless it can be generated */
} FragmentInput;

typedef struct {
    ARRAY(FragmentInput) inputs; /* those that the source uses */
    ARRAY(char *) outputs;
    const char *sole_output; /* as GLSL names it, or NULL if there are several */
    bool reads_generated_built_ins;
    bool supports_all_blends;
    bool may_discard;       /* or may otherwise change what the stencil operation does */
    bool has_side_effects;  /* image stores, atomic operations or buffer blocks */
    bool reads_framebuffer; /* framebuffer fetch */

    /*
     * For a vertex shader that matches the stage: its #version and #extension lines; its outputs,
     * which may declare built-in ones anew and so must come next; and the body of nvpr_feed_inputs
     * (see shaders/draw/cover.vert).
     */
    char *vertex_head, *vertex_outputs, *vertex_feed;
    int generated_count; /* of the inputs with components, which take planes in their order */
} FragmentStage;

/*
 * `sources` holds `size` bytes: the source of each shader, ended by a null. `predefined` is as for
 * preprocess. False, with the stage left empty, if memory has run out or the inputs are too many.
 */
bool fragment_stage_read(FragmentStage *stage, const char *sources, size_t size,
                         const char *predefined);

void fragment_stage_free(FragmentStage *stage);
