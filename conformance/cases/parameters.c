/* The state of a path, and that of a context. */
#include "conformance/support/calls.h"

#include <math.h>

#define CAPS {GL_FLAT, GL_SQUARE_NV, GL_ROUND_NV, GL_TRIANGULAR_NV}, 4
#define COVER_MODES {GL_CONVEX_HULL_NV, GL_BOUNDING_BOX_NV}, 2

/* The first value of each is the initial one. */
static const struct {
    GLenum name;
    GLint values[5];
    int count;
} choices[] = {
    {GL_PATH_INITIAL_END_CAP_NV, CAPS},
    {GL_PATH_TERMINAL_END_CAP_NV, CAPS},
    {GL_PATH_INITIAL_DASH_CAP_NV, CAPS},
    {GL_PATH_TERMINAL_DASH_CAP_NV, CAPS},
    {GL_PATH_JOIN_STYLE_NV,
     {GL_MITER_REVERT_NV, GL_MITER_TRUNCATE_NV, GL_BEVEL_NV, GL_ROUND_NV, GL_NONE},
     5},
    {GL_PATH_DASH_OFFSET_RESET_NV, {GL_MOVE_TO_CONTINUES_NV, GL_MOVE_TO_RESETS_NV}, 2},
    {GL_PATH_FILL_MODE_NV, {GL_COUNT_UP_NV, GL_COUNT_DOWN_NV, GL_INVERT}, 3},
    {GL_PATH_FILL_COVER_MODE_NV, COVER_MODES},
    {GL_PATH_STROKE_COVER_MODE_NV, COVER_MODES},
};

CASE(PARAMETERS, enumerations)
{
    specify_svg(PATH, "M0 0 L1 1");
    for (size_t i = 0; i < COUNT_OF(choices); i++) {
        GLenum name = choices[i].name;
        GLint initial = choices[i].values[0];
        about("parameter 0x%X", name);
        expect_equal(integer_parameter(PATH, name), initial);
        for (int j = 1; j < choices[i].count; j++) {
            GLint value = choices[i].values[j];
            glPathParameteriNV(PATH, name, value);
            expect_near(float_parameter(PATH, name), value, 0);
            glPathParameterivNV(PATH, name, &initial);
            expect_equal(integer_parameter(PATH, name), initial);
            glPathParameterfNV(PATH, name, (GLfloat)value);
            expect_error(GL_INVALID_ENUM, glPathParameteriNV(PATH, name, BAD_ENUM));
            expect_equal(integer_parameter(PATH, name), value);
        }
    }
}

CASE(PARAMETERS, numbers)
{
    static const struct {
        GLenum name;
        GLfloat initial;
    } numbers[] = {{GL_PATH_STROKE_WIDTH_NV, 1},
                   {GL_PATH_MITER_LIMIT_NV, 4},
                   {GL_PATH_CLIENT_LENGTH_NV, 0},
                   {GL_PATH_DASH_OFFSET_NV, 0}};
    specify_svg(PATH, "M0 0 L1 1");
    for (size_t i = 0; i < COUNT_OF(numbers); i++) {
        GLenum name = numbers[i].name;
        bool is_signed = name == GL_PATH_DASH_OFFSET_NV;
        about("parameter 0x%X", name);
        expect_near(float_parameter(PATH, name), numbers[i].initial, 0);
        glPathParameterfvNV(PATH, name, FLOATS(2.75f));
        expect_equal(integer_parameter(PATH, name), 3);
        expect_error(is_signed ? GL_NO_ERROR : GL_INVALID_VALUE,
                     glPathParameterfNV(PATH, name, -1));
        expect_near(float_parameter(PATH, name), is_signed ? -1 : 2.75, 0);
    }
}

CASE(PARAMETERS, masks)
{
    specify_svg(PATH, "M0 0 L1 1");
    expect_equal(integer_parameter(PATH, GL_PATH_FILL_MASK_NV) & 0xFF, 0xFF);
    expect_equal(integer_parameter(PATH, GL_PATH_STROKE_MASK_NV) & 0xFF, 0xFF);
    glPathParameteriNV(PATH, GL_PATH_FILL_MASK_NV, 0x0F);
    glPathParameteriNV(PATH, GL_PATH_STROKE_MASK_NV, 0x30);
    expect_equal(integer_parameter(PATH, GL_PATH_FILL_MASK_NV), 0x0F);
    expect_equal(integer_parameter(PATH, GL_PATH_STROKE_MASK_NV), 0x30);
}

CASE(PARAMETERS, stroke_bound)
{
    specify_svg(PATH, "M0 0 L1 1");
    expect_near(float_parameter(PATH, GL_PATH_STROKE_BOUND_NV), 0.2, 1e-6);
    glPathParameterfNV(PATH, GL_PATH_STROKE_BOUND_NV, 0.5f);
    expect_near(float_parameter(PATH, GL_PATH_STROKE_BOUND_NV), 0.5, 0);
}

CASE(PARAMETERS, both_caps_at_once)
{
    specify_svg(PATH, "M0 0 L1 1");
    glPathParameteriNV(PATH, GL_PATH_END_CAPS_NV, GL_ROUND_NV);
    glPathParameteriNV(PATH, GL_PATH_DASH_CAPS_NV, GL_SQUARE_NV);
    expect_equal(integer_parameter(PATH, GL_PATH_INITIAL_END_CAP_NV), GL_ROUND_NV);
    expect_equal(integer_parameter(PATH, GL_PATH_TERMINAL_END_CAP_NV), GL_ROUND_NV);
    expect_equal(integer_parameter(PATH, GL_PATH_INITIAL_DASH_CAP_NV), GL_SQUARE_NV);
    expect_equal(integer_parameter(PATH, GL_PATH_TERMINAL_DASH_CAP_NV), GL_SQUARE_NV);
}

CASE(PARAMETERS, dash_array)
{
    GLfloat dashes[4] = {0, 0, 0, -7};
    specify_svg(PATH, "M0 0 L1 1");
    expect_equal(integer_parameter(PATH, GL_PATH_DASH_ARRAY_COUNT_NV), 0);
    glPathDashArrayNV(PATH, 3, FLOATS(1, 2.5f, 3));
    expect_error(GL_INVALID_VALUE, glPathDashArrayNV(PATH, 2, FLOATS(1, -1)));
    expect_error(GL_INVALID_VALUE, glPathDashArrayNV(PATH, -1, dashes));
    expect_error(GL_INVALID_OPERATION, glPathDashArrayNV(ABSENT, 2, FLOATS(1, 1)));
    expect_equal(integer_parameter(PATH, GL_PATH_DASH_ARRAY_COUNT_NV), 3);
    glGetPathDashArrayNV(PATH, dashes);
    expect_floats(dashes, 0, 1, 2.5f, 3, -7);
    glPathDashArrayNV(PATH, 0, NULL);
    expect_equal(integer_parameter(PATH, GL_PATH_DASH_ARRAY_COUNT_NV), 0);
}

CASE(PARAMETERS, parameter_errors)
{
    specify_svg(PATH, "M0 0 L1 1");
    expect_error(GL_INVALID_OPERATION, glPathParameteriNV(ABSENT, GL_PATH_STROKE_WIDTH_NV, 1));
    expect_error(GL_INVALID_ENUM, glPathParameteriNV(PATH, BAD_ENUM, 1));
    expect_error(GL_INVALID_ENUM, glPathParameterfNV(PATH, GL_PATH_COMMAND_COUNT_NV, 1));
}

CASE(QUERIES, bounding_boxes)
{
    specify_svg(PATH, "M2 4 Q12 24 22 4 Z");
    expect_floats(float_parameters(PATH, GL_PATH_OBJECT_BOUNDING_BOX_NV), 0.01, 2, 4, 22, 14);

    /* The other two may be loose, by the control points and by the longest miter. */
    const GLfloat *box = float_parameters(PATH, GL_PATH_FILL_BOUNDING_BOX_NV);
    expect_floats(box, 0.01, 2, 4, 22);
    expect_between(box[3], 13.99, 24.01);
    glPathParameterfNV(PATH, GL_PATH_STROKE_WIDTH_NV, 2);
    box = float_parameters(PATH, GL_PATH_STROKE_BOUNDING_BOX_NV);
    expect_between(box[0], -10, 0.4);
    expect_between(box[1], -10, 3.01);
    expect_between(box[2], 23.6, 34);
    expect_between(box[3], 14.99, 36);
}

CASE(QUERIES, box_of_an_empty_path_is_ordered)
{
    specify_svg(PATH, "M0 0");
    const GLfloat *box = float_parameters(PATH, GL_PATH_OBJECT_BOUNDING_BOX_NV);
    expect_between(box[2] - box[0], 0, INFINITY);
}

CASE(QUERIES, arc_flags_read_back_as_booleans)
{
    specify(PATH, COMMANDS(GL_ARC_TO_NV), COORDS(5, 5, 0, 7, -2, 3, 4));
    expect_path(PATH, COMMANDS(GL_ARC_TO_NV), COORDS(5, 5, 0, 1, 1, 3, 4));
}

CASE(QUERIES, query_errors)
{
    GLubyte commands[4];
    GLfloat values[4];
    specify_svg(PATH, "M0 0 L1 1");
    expect_error(GL_INVALID_OPERATION, integer_parameter(ABSENT, GL_PATH_COORD_COUNT_NV));
    expect_error(GL_INVALID_OPERATION, float_parameter(ABSENT, GL_PATH_STROKE_WIDTH_NV));
    expect_error(GL_INVALID_ENUM, integer_parameter(PATH, BAD_ENUM));
    expect_error(GL_INVALID_OPERATION, glGetPathCommandsNV(ABSENT, commands));
    expect_error(GL_INVALID_OPERATION, glGetPathCoordsNV(ABSENT, values));
    expect_error(GL_INVALID_OPERATION, glGetPathDashArrayNV(ABSENT, values));
}

static void check_state(GLenum stencil_function, int reference, int mask, double factor,
                        double units, GLenum depth_function)
{
    expect_equal(integer_state(GL_PATH_STENCIL_FUNC_NV), stencil_function);
    expect_equal(integer_state(GL_PATH_STENCIL_REF_NV), reference);
    expect_equal(integer_state(GL_PATH_STENCIL_VALUE_MASK_NV) & 0xFF, mask);
    expect_near(*float_state(GL_PATH_STENCIL_DEPTH_OFFSET_FACTOR_NV), factor, 0);
    expect_near(*float_state(GL_PATH_STENCIL_DEPTH_OFFSET_UNITS_NV), units, 0);
    expect_equal(integer_state(GL_PATH_COVER_DEPTH_FUNC_NV), depth_function);
}

static void change_state(void)
{
    glPathStencilFuncNV(GL_GREATER, 5, 0x3C);
    glPathStencilDepthOffsetNV(-0.5f, 2);
    glPathCoverDepthFuncNV(GL_GEQUAL);
}

CASE(STATE, initial_values)
{
    check_state(GL_ALWAYS, 0, 0xFF, 0, 0, GL_LESS);
    expect_equal(integer_state(GL_PATH_ERROR_POSITION_NV), -1);
}

CASE(STATE, set_and_read_back, .drawing = DRAWS_SINGLE_SAMPLE)
{
    change_state();
    expect_error(GL_INVALID_ENUM, glPathStencilFuncNV(BAD_ENUM, 0, 0));
    expect_error(GL_INVALID_ENUM, glPathCoverDepthFuncNV(BAD_ENUM));
    check_state(GL_GREATER, 5, 0x3C, -0.5, 2, GL_GEQUAL);
    expect_equal(integer_state(GL_STENCIL_FUNC), GL_ALWAYS);
    expect_equal(integer_state(GL_DEPTH_FUNC), GL_LESS);

    GLboolean boolean = GL_FALSE;
    GLint64 wide = 0;
    glGetBooleanv(GL_PATH_STENCIL_REF_NV, &boolean);
    glGetInteger64v(GL_PATH_STENCIL_REF_NV, &wide);
    expect_equal(boolean, GL_TRUE);
    expect_equal(wide, 5);
}

CASE(STATE, attribute_stack, .is_compatibility_only = true)
{
    glPushAttrib(GL_STENCIL_BUFFER_BIT | GL_POLYGON_BIT | GL_DEPTH_BUFFER_BIT);
    change_state();
    glPopAttrib();
    check_state(GL_ALWAYS, 0, 0xFF, 0, 0, GL_LESS);
}
