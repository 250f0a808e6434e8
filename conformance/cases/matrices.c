#include "conformance/support/calls.h"

#include <math.h>

#define MODELVIEW GL_PATH_MODELVIEW_NV
#define PROJECTION GL_PATH_PROJECTION_NV
#define ONE_TO_SIXTEEN 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16
#define IDENTITY 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1

static const GLfloat floats[] = {ONE_TO_SIXTEEN};
static const GLdouble doubles[] = {ONE_TO_SIXTEEN};

static const GLfloat *modelview(void)
{
    return float_state(GL_PATH_MODELVIEW_MATRIX_NV);
}

/* Gives a load something to replace, and a product something that does not commute. */
static void start(void)
{
    glMatrixLoadIdentityEXT(MODELVIEW);
    glMatrixScalefEXT(MODELVIEW, 2, 1, 1);
}

#define expect_load(call, columns) (start(), call, check_matrix(SITE(#call), columns, 1))
#define expect_product(call, columns) (start(), call, check_matrix(SITE(#call), columns, 2))

static void check_matrix(Site site, const GLfloat *columns, GLfloat scale_of_first_row)
{
    GLfloat expected[16];
    for (int i = 0; i < 16; i++)
        expected[i] = columns[i] * (i % 4 ? 1 : scale_of_first_row);
    check_floats(site, modelview(), expected, 16, 1e-5);
}

CASE(MATRICES, start_as_identity)
{
    expect_floats(modelview(), 0, IDENTITY);
    expect_floats(float_state(GL_PATH_PROJECTION_MATRIX_NV), 0, IDENTITY);
}

CASE(MATRICES, three_columns)
{
    const GLfloat affine[] = {1, 2, 0, 0, 3, 4, 0, 0, 0, 0, 1, 0, 5, 6, 0, 1};
    const GLfloat projective[] = {1, 2, 0, 3, 4, 5, 0, 6, 0, 0, 1, 0, 7, 8, 0, 9};
    const GLfloat transposed[] = {1, 4, 0, 7, 2, 5, 0, 8, 0, 0, 1, 0, 3, 6, 0, 9};
    expect_load(glMatrixLoad3x2fNV(MODELVIEW, floats), affine);
    expect_load(glMatrixLoad3x3fNV(MODELVIEW, floats), projective);
    expect_load(glMatrixLoadTranspose3x3fNV(MODELVIEW, floats), transposed);
    expect_product(glMatrixMult3x2fNV(MODELVIEW, floats), affine);
    expect_product(glMatrixMult3x3fNV(MODELVIEW, floats), projective);
    expect_product(glMatrixMultTranspose3x3fNV(MODELVIEW, floats), transposed);
}

CASE(MATRICES, four_columns)
{
    const GLfloat transposed[] = {1, 5, 9, 13, 2, 6, 10, 14, 3, 7, 11, 15, 4, 8, 12, 16};
    expect_load(glMatrixLoadfEXT(MODELVIEW, floats), floats);
    expect_load(glMatrixLoaddEXT(MODELVIEW, doubles), floats);
    expect_load(glMatrixLoadTransposefEXT(MODELVIEW, floats), transposed);
    expect_load(glMatrixLoadTransposedEXT(MODELVIEW, doubles), transposed);
    expect_array(float_state(GL_PATH_TRANSPOSE_MODELVIEW_MATRIX_NV), floats, 16, 0);
    expect_product(glMatrixMultfEXT(MODELVIEW, floats), floats);
    expect_product(glMatrixMultdEXT(MODELVIEW, doubles), floats);
    expect_product(glMatrixMultTransposefEXT(MODELVIEW, floats), transposed);
    expect_product(glMatrixMultTransposedEXT(MODELVIEW, doubles), transposed);
    glMatrixLoadfEXT(PROJECTION, floats);
    expect_array(float_state(GL_PATH_TRANSPOSE_PROJECTION_MATRIX_NV), transposed, 16, 0);
}

CASE(MATRICES, named_transforms)
{
    const GLfloat c = sqrtf(0.75f), s = 0.5f;
    const GLfloat turned[] = {c, s, 0, 0, -s, c, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1};
    const GLfloat scaled[] = {3, 0, 0, 0, 0, 4, 0, 0, 0, 0, 5, 0, 0, 0, 0, 1};
    const GLfloat moved[] = {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 3, 4, 5, 1};
    const GLfloat ortho[] = {0.5f, 0, 0, 0, 0, 0.25f, 0, 0, 0, 0, -1, 0, -1, -1, -2, 1};
    const GLfloat frustum[] = {0.5f, 0, 0, 0, 0, 0.25f, 0, 0, 1, 1, -2, -1, 0, 0, -3, 0};
    expect_product(glMatrixRotatefEXT(MODELVIEW, 30, 0, 0, 2), turned);
    expect_product(glMatrixRotatedEXT(MODELVIEW, 30, 0, 0, 2), turned);
    expect_product(glMatrixScalefEXT(MODELVIEW, 3, 4, 5), scaled);
    expect_product(glMatrixScaledEXT(MODELVIEW, 3, 4, 5), scaled);
    expect_product(glMatrixTranslatefEXT(MODELVIEW, 3, 4, 5), moved);
    expect_product(glMatrixTranslatedEXT(MODELVIEW, 3, 4, 5), moved);
    expect_product(glMatrixOrthoEXT(MODELVIEW, 0, 4, 0, 8, 1, 3), ortho);
    expect_product(glMatrixFrustumEXT(MODELVIEW, 0, 4, 0, 8, 1, 3), frustum);
}

static void check_stack(GLenum mode, GLenum matrix, GLenum depth, GLenum max_depth, int least)
{
    about("matrix mode 0x%X", mode);
    int most = integer_state(max_depth);
    expect_between(most, least, 1 << 16);
    expect_equal(integer_state(depth), 1);
    expect_error(GL_STACK_UNDERFLOW, glMatrixPopEXT(mode));
    glMatrixLoadfEXT(mode, floats);
    for (int i = 1; i < most; i++)
        glMatrixPushEXT(mode);
    expect_equal(integer_state(depth), most);
    expect_error(GL_STACK_OVERFLOW, glMatrixPushEXT(mode));
    glMatrixLoadIdentityEXT(mode);
    expect_floats(float_state(matrix), 0, IDENTITY);
    glMatrixPopEXT(mode);
    expect_array(float_state(matrix), floats, 16, 0);
}

CASE(MATRICES, stacks)
{
    check_stack(MODELVIEW, GL_PATH_MODELVIEW_MATRIX_NV, GL_PATH_MODELVIEW_STACK_DEPTH_NV,
                GL_PATH_MAX_MODELVIEW_STACK_DEPTH_NV, 32);
    check_stack(PROJECTION, GL_PATH_PROJECTION_MATRIX_NV, GL_PATH_PROJECTION_STACK_DEPTH_NV,
                GL_PATH_MAX_PROJECTION_STACK_DEPTH_NV, 2);
}

CASE(MATRICES, matrix_errors)
{
    expect_error(GL_INVALID_ENUM, glMatrixLoad3x2fNV(BAD_ENUM, floats));
    expect_error(GL_INVALID_ENUM, glMatrixMult3x3fNV(BAD_ENUM, floats));
    expect_error(GL_INVALID_VALUE, glMatrixOrthoEXT(MODELVIEW, 1, 1, 0, 1, 0, 1));
    expect_error(GL_INVALID_VALUE, glMatrixFrustumEXT(MODELVIEW, 0, 1, 0, 1, -1, 1));
    expect_floats(modelview(), 0, IDENTITY);
}

CASE(MATRICES, shared_with_fixed_function, .is_compatibility_only = true)
{
    glTranslatef(3, 4, 0);
    glMatrixMult3x2fNV(GL_MODELVIEW, FLOATS(2, 0, 0, 2, 1, 1));
    expect_floats(modelview(), 0, 2, 0, 0, 0, 0, 2, 0, 0, 0, 0, 1, 0, 4, 5, 0, 1);
}
