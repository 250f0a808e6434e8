/* Tracks the matrix commands of OpenGL 1.0, which act on the stack that glMatrixMode selects. */
#include "api/path/matrices.h"
#include "api/path/matrix_factors.h"
#include "hooks.h"

static bool track_selected_stack(Context *context, MatrixAction action, const float *matrix)
{
    GlStateCache *state = &context->renderer.state;
    if (!context->driver.has_fixed_function || !context->uses_paths)
        return false;
    state_cache_require(state, STATE_MATRICES);
    track_matrix_command(context, state->attributes.matrix_mode, action, matrix);
    return true;
}

static bool track_multiplication(Context *context, MatrixFactor factor)
{
    return track_selected_stack(context, MATRIX_MULTIPLY,
                                factor.is_predictable ? factor.elements : NULL);
}

static bool track_double_matrix(Context *context, MatrixAction action, const GLdouble *matrix)
{
    float floats[16];
    for (int i = 0; matrix && i < 16; i++)
        floats[i] = (float)matrix[i];
    return matrix && track_selected_stack(context, action, floats);
}

bool track_glMatrixMode(Context *context, GLenum mode)
{
    if (mode != GL_MODELVIEW && mode != GL_PROJECTION && mode != GL_TEXTURE)
        return false;
    context->renderer.state.attributes.matrix_mode = mode;
    state_cache_mark_changed(&context->renderer.state, STATE_MATRICES);
    return true;
}

bool track_glPushMatrix(Context *context)
{
    return track_selected_stack(context, MATRIX_PUSH, NULL);
}

bool track_glPopMatrix(Context *context)
{
    return track_selected_stack(context, MATRIX_POP, NULL);
}

bool track_glLoadIdentity(Context *context)
{
    return track_selected_stack(context, MATRIX_LOAD,
                                (const float[16]){[0] = 1, [5] = 1, [10] = 1, [15] = 1});
}

bool track_glLoadMatrixf(Context *context, const GLfloat *m)
{
    return track_selected_stack(context, MATRIX_LOAD, m);
}

bool track_glLoadMatrixd(Context *context, const GLdouble *m)
{
    return track_double_matrix(context, MATRIX_LOAD, m);
}

bool track_glMultMatrixf(Context *context, const GLfloat *m)
{
    return track_selected_stack(context, MATRIX_MULTIPLY, m);
}

bool track_glMultMatrixd(Context *context, const GLdouble *m)
{
    return track_double_matrix(context, MATRIX_MULTIPLY, m);
}

bool track_glTranslatef(Context *context, GLfloat x, GLfloat y, GLfloat z)
{
    return track_multiplication(context, make_translation(x, y, z));
}

bool track_glTranslated(Context *context, GLdouble x, GLdouble y, GLdouble z)
{
    return track_glTranslatef(context, (float)x, (float)y, (float)z);
}

bool track_glScalef(Context *context, GLfloat x, GLfloat y, GLfloat z)
{
    return track_multiplication(context, make_scaling(x, y, z));
}

bool track_glScaled(Context *context, GLdouble x, GLdouble y, GLdouble z)
{
    return track_glScalef(context, (float)x, (float)y, (float)z);
}

bool track_glRotatef(Context *context, GLfloat angle, GLfloat x, GLfloat y, GLfloat z)
{
    return track_multiplication(context, make_rotation(angle, x, y, z));
}

bool track_glRotated(Context *context, GLdouble angle, GLdouble x, GLdouble y, GLdouble z)
{
    return track_glRotatef(context, (float)angle, (float)x, (float)y, (float)z);
}

bool track_glOrtho(Context *context, GLdouble left, GLdouble right, GLdouble bottom, GLdouble top,
                   GLdouble zNear, GLdouble zFar)
{
    return track_multiplication(context, make_orthographic(left, right, bottom, top, zNear, zFar));
}
