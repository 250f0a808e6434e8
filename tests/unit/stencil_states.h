/* Enumerated and random stencil state, and its conversion to the records that tiles take. */
#pragma once

#include "draw/stencil_analysis.h"
#include "tests/testing.h"
#include "tests/unit/stencil_model.h"
#include "util/array.h"

static const GLenum stencil_funcs[] = {GL_NEVER,   GL_LESS,     GL_EQUAL,  GL_LEQUAL,
                                       GL_GREATER, GL_NOTEQUAL, GL_GEQUAL, GL_ALWAYS};
static const GLenum stencil_operations[] = {GL_KEEP, GL_ZERO, GL_REPLACE,   GL_INVERT,
                                            GL_INCR, GL_DECR, GL_INCR_WRAP, GL_DECR_WRAP};
static const GLenum step_modes[] = {GL_COUNT_UP_NV, GL_COUNT_DOWN_NV, GL_INVERT, GL_REPLACE};
static const GLuint stencil_masks[] = {0, 0x01, 0x0F, 0x5A, 0x7F, 0x80, 0xFF, ~0u};
static const GLint stencil_references[] = {-1, 0, 1, 0x5A, 0x80, 0xFF, 0x100};

/* Declares `name`, a pointer to each item of `array`. */
/* NOLINTBEGIN(bugprone-macro-parentheses): it declares its argument */
#define EACH_ITEM(name, array)                                                                     \
    for (__typeof__(&*(array)) name = (array); (name) < (array) + COUNT_OF(array); (name)++)
/* NOLINTEND(bugprone-macro-parentheses) */
#define RANDOM_ITEM(random, array) ((array)[random_below(random, COUNT_OF(array))])

static inline GLuint make_random_mask(Random *random)
{
    return random_below(random, 4) ? RANDOM_ITEM(random, stencil_masks)
                                   : (GLuint)random_below(random, 256);
}

static inline GLint make_random_reference(Random *random)
{
    return random_below(random, 4) ? RANDOM_ITEM(random, stencil_references)
                                   : random_below(random, 256);
}

static inline StencilFace make_random_face(Random *random)
{
    StencilFace face = {.depth_fail = GL_KEEP};
    face.func = RANDOM_ITEM(random, stencil_funcs);
    face.ref = make_random_reference(random);
    face.value_mask = make_random_mask(random);
    face.write_mask = make_random_mask(random);
    face.fail = random_below(random, 2) ? GL_KEEP : RANDOM_ITEM(random, stencil_operations);
    face.pass = RANDOM_ITEM(random, stencil_operations);
    return face;
}

/* The mask is not 0, and is 2^n - 1 for a counting mode. */
static inline PathStep make_random_step(Random *random, GLenum mode)
{
    PathStep step = {.mode = mode};
    step.func = random_below(random, 2) ? GL_ALWAYS : RANDOM_ITEM(random, stencil_funcs);
    step.ref = make_random_reference(random);
    step.value_mask = make_random_mask(random);
    step.stroke_reference = make_random_reference(random);
    step.mask = is_counting_mode(mode) || random_below(random, 2)
                    ? (2u << random_below(random, 8)) - 1
                    : 1 + (GLuint)random_below(random, 255);
    return step;
}

static inline StencilStep convert_step(const PathStep *step)
{
    int operation = step->mode == GL_INVERT ? STEP_INVERT : STEP_REPLACE;
    if (is_counting_mode(step->mode))
        operation = step->mode == GL_COUNT_UP_NV ? STEP_COUNT_UP : STEP_COUNT_DOWN;
    return (StencilStep){
        .test = make_stencil_test(step->func, step->ref, step->value_mask & ~step->mask, 0xFF),
        .operation = operation,
        .mask = (int)step->mask,
        .reference = step->stroke_reference & (int)step->mask};
}

static inline StencilCover convert_cover(const StencilFace *face)
{
    return make_stencil_cover(face, face->pass, 0xFF);
}

/* Either argument may be NULL. */
static inline void print_stencil_state(const PathStep *step, const StencilFace *face)
{
    if (step)
        print_error("step: func %#x, ref %d, value mask %#x, mode %#x, mask %#x, reference %d\n",
                    step->func, step->ref, step->value_mask, step->mode, step->mask,
                    step->stroke_reference);
    if (face)
        print_error(
            "cover: func %#x, ref %d, value mask %#x, write mask %#x, operations %#x %#x %#x\n",
            face->func, face->ref, face->value_mask, face->write_mask, face->fail, face->depth_fail,
            face->pass);
}
