/* The context state for the stencil and depth tests of path steps. Each draw copies it. */
#include "api/arguments.h"
#include "api/intercept/get.h"
#include "hooks.h"

static bool require_comparison(Context *context, GLenum func)
{
    return require_enum(context, func >= GL_NEVER && func <= GL_ALWAYS, func,
                        "a comparison such as GL_LESS or GL_ALWAYS");
}

void exec_glPathStencilFuncNV(Context *context, GLenum func, GLint ref, GLuint mask)
{
    if (!require_comparison(context, func))
        return;
    context->renderer.step_state.stencil_func = func;
    context->renderer.step_state.stencil_ref = ref;
    context->renderer.step_state.stencil_mask = mask;
}

void exec_glPathStencilDepthOffsetNV(Context *context, GLfloat factor, GLfloat units)
{
    context->renderer.step_state.depth_offset_factor = factor;
    context->renderer.step_state.depth_offset_units = units;
}

void exec_glPathCoverDepthFuncNV(Context *context, GLenum func)
{
    if (require_comparison(context, func))
        context->renderer.step_state.cover_depth_func = func;
}

bool query_step_state(Context *context, GLenum name, QueryResult *result)
{
    const StepState *step = &context->renderer.step_state;
    switch (name) {
    case GL_PATH_STENCIL_FUNC_NV: return query_result_set_number(result, step->stencil_func);
    case GL_PATH_STENCIL_REF_NV: return query_result_set_number(result, step->stencil_ref);
    case GL_PATH_STENCIL_VALUE_MASK_NV: return query_result_set_mask(result, step->stencil_mask);
    case GL_PATH_COVER_DEPTH_FUNC_NV:
        return query_result_set_number(result, step->cover_depth_func);
    case GL_PATH_STENCIL_DEPTH_OFFSET_FACTOR_NV:
        return query_result_set_number(result, step->depth_offset_factor);
    case GL_PATH_STENCIL_DEPTH_OFFSET_UNITS_NV:
        return query_result_set_number(result, step->depth_offset_units);
    default: return false;
    }
}
