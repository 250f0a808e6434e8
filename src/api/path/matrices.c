#include "api/path/matrices.h"

#include "api/arguments.h"
#include "api/intercept/command.h"
#include "api/intercept/get.h"

#include <cglm/mat4.h>
#include <string.h>

void read_matrix(Context *context, GLenum mode, float matrix[16])
{
    if (context->driver.has_fixed_function && !context_tracks_state(context))
        context->driver.gl.GetFloatv(
            mode == GL_MODELVIEW ? GL_MODELVIEW_MATRIX : GL_PROJECTION_MATRIX, matrix);
    else
        memcpy(matrix, state_cache_get_matrix(&context->renderer.state, mode), sizeof(mat4));
}

void track_matrix_command(Context *context, GLenum mode, MatrixAction action, const float *matrix)
{
    GlStateCache *state = &context->renderer.state;
    if (!context_tracks_state(context)) {
        begin_command(context,
                      (CommandClass){STATE_MATRICES, EFFECT_COMPILED | EFFECT_UNREPEATABLE});
        return;
    }
    if (mode != GL_MODELVIEW && mode != GL_PROJECTION) {
        state->knows_texcoord_transform = false;
        return;
    }
    state_cache_require(state, STATE_MATRICES);
    if (action == MATRIX_PUSH) /* so that no query is needed after each pop */
        state_cache_get_matrix(state, mode);
    matrix_stack_apply(state_cache_get_stack(state, mode), action, matrix);
    state_cache_mark_changed(state, STATE_MATRICES);
}

static void apply_directly(const GladGLContext *gl, GLenum mode, MatrixAction action,
                           const float *matrix)
{
    switch (action) {
    case MATRIX_LOAD: gl->MatrixLoadfEXT(mode, matrix); break;
    case MATRIX_MULTIPLY: gl->MatrixMultfEXT(mode, matrix); break;
    case MATRIX_PUSH: gl->MatrixPushEXT(mode); break;
    case MATRIX_POP: gl->MatrixPopEXT(mode); break;
    }
}

/* The attribute stack restores the selectors, since a display list could not replay a glGet. */
static void apply_through_selectors(Context *context, GLenum mode, MatrixAction action,
                                    const float *matrix)
{
    const GladGLContext *gl = &context->driver.gl;
    bool is_texture_unit =
        mode - GL_TEXTURE0 < (GLuint)driver_get_integer(&context->driver, GL_MAX_TEXTURE_COORDS);
    if (!require_enum(context, is_texture_unit || (mode >= GL_MODELVIEW && mode <= GL_TEXTURE),
                      mode, "GL_MODELVIEW, GL_PROJECTION, GL_TEXTURE or GL_TEXTUREi"))
        return;

    gl->PushAttrib(GL_TRANSFORM_BIT | (is_texture_unit ? GL_TEXTURE_BIT : 0));
    if (is_texture_unit)
        gl->ActiveTexture(mode);
    gl->MatrixMode(is_texture_unit ? GL_TEXTURE : mode);
    switch (action) {
    case MATRIX_LOAD: gl->LoadMatrixf(matrix); break;
    case MATRIX_MULTIPLY: gl->MultMatrixf(matrix); break;
    case MATRIX_PUSH: gl->PushMatrix(); break;
    case MATRIX_POP: gl->PopMatrix(); break;
    }
    gl->PopAttrib();
}

static void apply_to_emulated_stack(Context *context, GLenum mode, MatrixAction action,
                                    const float *matrix)
{
    GlStateCache *state = &context->renderer.state;
    if (!require_enum(context, mode == GL_PATH_MODELVIEW_NV || mode == GL_PATH_PROJECTION_NV, mode,
                      "GL_PATH_MODELVIEW_NV or GL_PATH_PROJECTION_NV"))
        return;
    if (matrix_stack_apply(state_cache_get_stack(state, mode), action, matrix))
        state_cache_mark_changed(state, STATE_MATRICES);
    else if (action == MATRIX_PUSH)
        raise_error(context, GL_STACK_OVERFLOW, "the matrix stack is at its maximum depth, %d",
                    MATRIX_STACK_DEPTH);
    else
        raise_error(context, GL_STACK_UNDERFLOW, "the matrix stack contains only one matrix");
}

void apply_matrix(Context *context, GLenum mode, MatrixAction action, const float *matrix)
{
    if (!context->driver.has_fixed_function) {
        apply_to_emulated_stack(context, mode, action, matrix);
        return;
    }
    track_matrix_command(context, mode, action, matrix);
    if (has_direct_matrices(context))
        apply_directly(&context->driver.gl, mode, action, matrix);
    else
        apply_through_selectors(context, mode, action, matrix);
}

/* Also handles the driver's matrices, because Mesa scales them like colours in integer queries. */
static bool query_matrix(Context *context, GLenum mode, bool transposed, QueryResult *result)
{
    mat4 matrix;
    if (context->driver.has_fixed_function)
        context->driver.gl.GetFloatv(
            mode == GL_MODELVIEW ? GL_MODELVIEW_MATRIX : GL_PROJECTION_MATRIX, (float *)matrix);
    else
        read_matrix(context, mode, (float *)matrix);
    if (transposed)
        glm_mat4_transpose(matrix);
    return query_result_set_floats(result, (const float *)matrix, 16);
}

static bool query_stacks(const GlStateCache *state, GLenum name, QueryResult *result)
{
    switch (name) {
    case GL_PATH_MODELVIEW_STACK_DEPTH_NV:
        return query_result_set_number(result, state->modelview.top + 1);
    case GL_PATH_PROJECTION_STACK_DEPTH_NV:
        return query_result_set_number(result, state->projection.top + 1);
    case GL_PATH_MAX_MODELVIEW_STACK_DEPTH_NV:
    case GL_PATH_MAX_PROJECTION_STACK_DEPTH_NV:
        return query_result_set_number(result, MATRIX_STACK_DEPTH);
    default: return false;
    }
}

bool query_matrices(Context *context, GLenum name, QueryResult *result)
{
    switch (name) {
    case GL_PATH_MODELVIEW_MATRIX_NV: return query_matrix(context, GL_MODELVIEW, false, result);
    case GL_PATH_PROJECTION_MATRIX_NV: return query_matrix(context, GL_PROJECTION, false, result);
    case GL_PATH_TRANSPOSE_MODELVIEW_MATRIX_NV:
        return query_matrix(context, GL_MODELVIEW, true, result);
    case GL_PATH_TRANSPOSE_PROJECTION_MATRIX_NV:
        return query_matrix(context, GL_PROJECTION, true, result);
    default:
        return !context->driver.has_fixed_function &&
               query_stacks(&context->renderer.state, name, result);
    }
}
