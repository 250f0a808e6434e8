/*
 * The glMatrix* commands. Those that compute a matrix are forwarded unchanged if the driver has
 * them, so that an application that already uses them gets bit-identical results.
 */
#include "api/arguments.h"
#include "api/path/matrices.h"
#include "api/path/matrix_factors.h"
#include "hooks.h"

#include <cglm/mat4.h>

/* The index in a column-major matrix of each value that a command takes. */
typedef struct {
    int count;
    uint8_t indices[16];
} Layout;

static const Layout columns_4x4 = {16, {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15}};
static const Layout rows_4x4 = {16, {0, 4, 8, 12, 1, 5, 9, 13, 2, 6, 10, 14, 3, 7, 11, 15}};
static const Layout columns_3x3 = {9, {0, 1, 3, 4, 5, 7, 12, 13, 15}};
static const Layout rows_3x3 = {9, {0, 4, 12, 1, 5, 13, 3, 7, 15}};
static const Layout columns_3x2 = {6, {0, 1, 4, 5, 12, 13}};

static void apply_floats(Context *context, GLenum mode, MatrixAction action, const Layout *layout,
                         const GLfloat *m)
{
    if (!require_array(context, m, 1))
        return;
    float matrix[16] = {[0] = 1, [5] = 1, [10] = 1, [15] = 1};
    for (int i = 0; i < layout->count; i++)
        matrix[layout->indices[i]] = m[i];
    apply_matrix(context, mode, action, matrix);
}

static void apply_doubles(Context *context, GLenum mode, MatrixAction action, const Layout *layout,
                          const GLdouble *m)
{
    if (!require_array(context, m, 1))
        return;
    float floats[16];
    for (int i = 0; i < layout->count; i++)
        floats[i] = (float)m[i];
    apply_floats(context, mode, action, layout, floats);
}

void exec_glMatrixLoadfEXT(Context *context, GLenum mode, const GLfloat *m)
{
    if (require_array(context, m, 1))
        apply_matrix(context, mode, MATRIX_LOAD, m);
}

void exec_glMatrixLoaddEXT(Context *context, GLenum mode, const GLdouble *m)
{
    apply_doubles(context, mode, MATRIX_LOAD, &columns_4x4, m);
}

void exec_glMatrixLoadTransposefEXT(Context *context, GLenum mode, const GLfloat *m)
{
    apply_floats(context, mode, MATRIX_LOAD, &rows_4x4, m);
}

void exec_glMatrixLoadTransposedEXT(Context *context, GLenum mode, const GLdouble *m)
{
    apply_doubles(context, mode, MATRIX_LOAD, &rows_4x4, m);
}

void exec_glMatrixLoad3x2fNV(Context *context, GLenum matrixMode, const GLfloat *m)
{
    apply_floats(context, matrixMode, MATRIX_LOAD, &columns_3x2, m);
}

void exec_glMatrixLoad3x3fNV(Context *context, GLenum matrixMode, const GLfloat *m)
{
    apply_floats(context, matrixMode, MATRIX_LOAD, &columns_3x3, m);
}

void exec_glMatrixLoadTranspose3x3fNV(Context *context, GLenum matrixMode, const GLfloat *m)
{
    apply_floats(context, matrixMode, MATRIX_LOAD, &rows_3x3, m);
}

void exec_glMatrixMultfEXT(Context *context, GLenum mode, const GLfloat *m)
{
    if (require_array(context, m, 1))
        apply_matrix(context, mode, MATRIX_MULTIPLY, m);
}

void exec_glMatrixMultdEXT(Context *context, GLenum mode, const GLdouble *m)
{
    apply_doubles(context, mode, MATRIX_MULTIPLY, &columns_4x4, m);
}

void exec_glMatrixMultTransposefEXT(Context *context, GLenum mode, const GLfloat *m)
{
    apply_floats(context, mode, MATRIX_MULTIPLY, &rows_4x4, m);
}

void exec_glMatrixMultTransposedEXT(Context *context, GLenum mode, const GLdouble *m)
{
    apply_doubles(context, mode, MATRIX_MULTIPLY, &rows_4x4, m);
}

void exec_glMatrixMult3x2fNV(Context *context, GLenum matrixMode, const GLfloat *m)
{
    apply_floats(context, matrixMode, MATRIX_MULTIPLY, &columns_3x2, m);
}

void exec_glMatrixMult3x3fNV(Context *context, GLenum matrixMode, const GLfloat *m)
{
    apply_floats(context, matrixMode, MATRIX_MULTIPLY, &columns_3x3, m);
}

void exec_glMatrixMultTranspose3x3fNV(Context *context, GLenum matrixMode, const GLfloat *m)
{
    apply_floats(context, matrixMode, MATRIX_MULTIPLY, &rows_3x3, m);
}

void exec_glMatrixPushEXT(Context *context, GLenum mode)
{
    apply_matrix(context, mode, MATRIX_PUSH, NULL);
}

void exec_glMatrixPopEXT(Context *context, GLenum mode)
{
    apply_matrix(context, mode, MATRIX_POP, NULL);
}

void exec_glMatrixLoadIdentityEXT(Context *context, GLenum mode)
{
    apply_matrix(context, mode, MATRIX_LOAD, (const float *)GLM_MAT4_IDENTITY);
}

/* Returns true if the caller must forward its command to the driver, which computes `factor`. */
static bool multiply_unless_direct(Context *context, GLenum mode, MatrixFactor factor)
{
    if (has_direct_matrices(context))
        track_matrix_command(context, mode, MATRIX_MULTIPLY,
                             factor.is_predictable ? factor.elements : NULL);
    else
        apply_matrix(context, mode, MATRIX_MULTIPLY, factor.elements);
    return has_direct_matrices(context);
}

void exec_glMatrixTranslatefEXT(Context *context, GLenum mode, GLfloat x, GLfloat y, GLfloat z)
{
    if (multiply_unless_direct(context, mode, make_translation(x, y, z)))
        context->driver.gl.MatrixTranslatefEXT(mode, x, y, z);
}

void exec_glMatrixScalefEXT(Context *context, GLenum mode, GLfloat x, GLfloat y, GLfloat z)
{
    if (multiply_unless_direct(context, mode, make_scaling(x, y, z)))
        context->driver.gl.MatrixScalefEXT(mode, x, y, z);
}

void exec_glMatrixRotatefEXT(Context *context, GLenum mode, GLfloat angle, GLfloat x, GLfloat y,
                             GLfloat z)
{
    if (multiply_unless_direct(context, mode, make_rotation(angle, x, y, z)))
        context->driver.gl.MatrixRotatefEXT(mode, angle, x, y, z);
}

void exec_glMatrixTranslatedEXT(Context *context, GLenum mode, GLdouble x, GLdouble y, GLdouble z)
{
    exec_glMatrixTranslatefEXT(context, mode, (float)x, (float)y, (float)z);
}

void exec_glMatrixScaledEXT(Context *context, GLenum mode, GLdouble x, GLdouble y, GLdouble z)
{
    exec_glMatrixScalefEXT(context, mode, (float)x, (float)y, (float)z);
}

void exec_glMatrixRotatedEXT(Context *context, GLenum mode, GLdouble angle, GLdouble x, GLdouble y,
                             GLdouble z)
{
    exec_glMatrixRotatefEXT(context, mode, (float)angle, (float)x, (float)y, (float)z);
}

static bool require_volume(Context *context, double width, double height, double depth)
{
    return require(context, width != 0 && height != 0 && depth != 0, GL_INVALID_VALUE,
                   "left and right, bottom and top, and zNear and zFar must each differ");
}

void exec_glMatrixOrthoEXT(Context *context, GLenum mode, GLdouble left, GLdouble right,
                           GLdouble bottom, GLdouble top, GLdouble zNear, GLdouble zFar)
{
    if ((has_direct_matrices(context) ||
         require_volume(context, right - left, top - bottom, zFar - zNear)) &&
        multiply_unless_direct(context, mode,
                               make_orthographic(left, right, bottom, top, zNear, zFar)))
        context->driver.gl.MatrixOrthoEXT(mode, left, right, bottom, top, zNear, zFar);
}

void exec_glMatrixFrustumEXT(Context *context, GLenum mode, GLdouble left, GLdouble right,
                             GLdouble bottom, GLdouble top, GLdouble zNear, GLdouble zFar)
{
    if ((has_direct_matrices(context) ||
         (require_volume(context, right - left, top - bottom, zFar - zNear) &&
          require(context, zNear > 0 && zFar > 0, GL_INVALID_VALUE,
                  "zNear is %g and zFar is %g, but both must be positive", zNear, zFar))) &&
        multiply_unless_direct(context, mode, make_frustum(left, right, bottom, top, zNear, zFar)))
        context->driver.gl.MatrixFrustumEXT(mode, left, right, bottom, top, zNear, zFar);
}
