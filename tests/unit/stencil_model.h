/*
 * One sample of an 8-bit stencil buffer, as the GL and NV_path_rendering specifications define it.
 * The model takes GL's own parameters, and uses none of the library's logic.
 */
#pragma once

#include "gl/fragment_state.h"

/* The parameters of glPathStencilFuncNV, and of glStencilFillPathNV or glStencilStrokePathNV. */
typedef struct {
    GLenum func;
    GLint ref;
    GLuint value_mask;
    GLenum mode; /* a fill mode, or GL_REPLACE for a stroke */
    GLuint mask;
    GLint stroke_reference;
} PathStep;

static inline unsigned model_clamp_reference(GLint ref)
{
    if (ref < 0)
        return 0;
    return ref > 255 ? 255 : (unsigned)ref;
}

static inline bool model_passes_test(GLenum func, GLint ref, GLuint mask, int value)
{
    unsigned left = model_clamp_reference(ref) & mask, right = (unsigned)value & mask;
    switch (func) {
    case GL_NEVER: return false;
    case GL_LESS: return left < right;
    case GL_LEQUAL: return left <= right;
    case GL_GREATER: return left > right;
    case GL_GEQUAL: return left >= right;
    case GL_EQUAL: return left == right;
    case GL_NOTEQUAL: return left != right;
    default: return true;
    }
}

static inline bool model_passes_face(const StencilFace *face, int value)
{
    return model_passes_test(face->func, face->ref, face->value_mask, value);
}

static inline int model_write_masked(int value, int new_value, GLuint mask)
{
    return value ^ ((value ^ new_value) & (int)(mask & 255));
}

static inline int model_apply_operation(const StencilFace *face, GLenum operation, int value)
{
    int new_value = value;
    switch (operation) {
    case GL_ZERO: new_value = 0; break;
    case GL_REPLACE: new_value = (int)model_clamp_reference(face->ref); break;
    case GL_INVERT: new_value = 255 - value; break;
    case GL_INCR: new_value = value + (value < 255); break;
    case GL_DECR: new_value = value - (value > 0); break;
    case GL_INCR_WRAP: new_value = (value + 1) % 256; break;
    case GL_DECR_WRAP: new_value = (value + 255) % 256; break;
    default: break;
    }
    return model_write_masked(value, new_value, face->write_mask);
}

/* Returns the new value of a sample that passes the depth test. */
static inline int model_apply_cover(const StencilFace *face, int value)
{
    return model_apply_operation(face, model_passes_face(face, value) ? face->pass : face->fail,
                                 value);
}

static inline bool is_counting_mode(GLenum mode)
{
    return mode == GL_COUNT_UP_NV || mode == GL_COUNT_DOWN_NV;
}

/* Whether the step can change a sample with this winding number. */
static inline bool model_is_inside(const PathStep *step, int winding)
{
    if (is_counting_mode(step->mode))
        return winding % ((int)step->mask + 1) != 0;
    return step->mode == GL_INVERT ? winding % 2 != 0 : winding != 0;
}

static inline int model_apply_step(const PathStep *step, int value, int winding)
{
    if (!model_is_inside(step, winding) ||
        !model_passes_test(step->func, step->ref, step->value_mask & ~step->mask, value))
        return value;
    if (!is_counting_mode(step->mode))
        return model_write_masked(
            value, step->mode == GL_INVERT ? 255 - value : step->stroke_reference, step->mask);
    int modulus = (int)step->mask + 1;
    int sum = step->mode == GL_COUNT_UP_NV ? value + winding : value - winding;
    return model_write_masked(value, (sum % modulus + modulus) % modulus, step->mask);
}
