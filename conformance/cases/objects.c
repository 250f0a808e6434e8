/* Specifying, editing and naming path objects. */
#include "conformance/support/calls.h"

#define M GL_MOVE_TO_NV
#define L GL_LINE_TO_NV

static const GLubyte line[] = {M, L};
static const GLfloat four[] = {1, 2, 3, 4};

CASE(EXPLICIT, coordinate_types)
{
    glPathCommandsNV(PATH, 2, line, 4, GL_BYTE, (GLbyte[]){-128, -1, 0, 127});
    expect_path(PATH, line, 2, COORDS(-128, -1, 0, 127));
    glPathCommandsNV(PATH, 2, line, 4, GL_UNSIGNED_BYTE, (GLubyte[]){0, 1, 128, 255});
    expect_path(PATH, line, 2, COORDS(0, 1, 128, 255));
    glPathCommandsNV(PATH, 2, line, 4, GL_SHORT, (GLshort[]){-32768, -1, 256, 32767});
    expect_path(PATH, line, 2, COORDS(-32768, -1, 256, 32767));
    glPathCommandsNV(PATH, 2, line, 4, GL_UNSIGNED_SHORT, (GLushort[]){0, 1, 32768, 65535});
    expect_path(PATH, line, 2, COORDS(0, 1, 32768, 65535));
    glPathCommandsNV(PATH, 2, line, 4, GL_FLOAT, FLOATS(-0.5f, 1e6f, 0.125f, 3));
    expect_path(PATH, line, 2, COORDS(-0.5f, 1e6f, 0.125f, 3));
}

CASE(EXPLICIT, aliases_read_back_as_tokens)
{
    static const struct {
        GLubyte alias, token;
        size_t count;
    } aliases[] = {{'M', M, 2},
                   {'L', L, 2},
                   {'H', GL_HORIZONTAL_LINE_TO_NV, 1},
                   {'V', GL_VERTICAL_LINE_TO_NV, 1},
                   {'Q', GL_QUADRATIC_CURVE_TO_NV, 4},
                   {'C', GL_CUBIC_CURVE_TO_NV, 6},
                   {'T', GL_SMOOTH_QUADRATIC_CURVE_TO_NV, 2},
                   {'S', GL_SMOOTH_CUBIC_CURVE_TO_NV, 4},
                   {'W', GL_CONIC_CURVE_TO_NV, 5},
                   {'A', GL_ARC_TO_NV, 7}};
    const GLfloat coords[] = {5, 6, 7, 1, 1, 8, 9};
    for (size_t i = 0; i < COUNT_OF(aliases); i++)
        for (int is_relative = 0; is_relative < 2; is_relative++) {
            GLubyte alias = (GLubyte)(aliases[i].alias + is_relative * ('a' - 'A'));
            GLubyte token = (GLubyte)(aliases[i].token + is_relative);
            about("alias %c", alias);
            specify(PATH, COMMANDS(alias, is_relative ? 'z' : 'Z'), coords, aliases[i].count);
            expect_path(PATH, COMMANDS(token, GL_CLOSE_PATH_NV), coords, aliases[i].count);
        }
}

CASE(EXPLICIT, empty_path_exists)
{
    glPathCommandsNV(PATH, 0, line, 0, GL_FLOAT, four);
    expect_equal(glIsPathNV(PATH), GL_TRUE);
    expect_path(PATH, line, 0, four, 0);
}

CASE(EXPLICIT, errors_change_nothing)
{
    specify(PATH, COMMANDS(M), COORDS(7, 8));
    expect_error(GL_INVALID_ENUM, glPathCommandsNV(PATH, 2, line, 4, BAD_ENUM, four));
    expect_error(GL_INVALID_ENUM, specify(PATH, COMMANDS(M, 0x01), four, 2));
    expect_error(GL_INVALID_OPERATION, glPathCommandsNV(PATH, 2, line, 3, GL_FLOAT, four));
    expect_error(GL_INVALID_OPERATION, glPathCommandsNV(OTHER, 1, line, 4, GL_FLOAT, four));
    expect_error(GL_INVALID_VALUE, glPathCommandsNV(PATH, -1, line, 0, GL_FLOAT, four));
    expect_error(GL_INVALID_VALUE, glPathCommandsNV(PATH, 0, line, -1, GL_FLOAT, four));
    expect_path(PATH, COMMANDS(M), COORDS(7, 8));
    expect_equal(glIsPathNV(OTHER), GL_FALSE);
}

CASE(EXPLICIT, specifying_again_keeps_parameters,
     .follows_driver = "specifying a path again resets its parameters")
{
    specify(PATH, line, 2, four, 4);
    glPathParameterfNV(PATH, GL_PATH_STROKE_WIDTH_NV, 7);
    specify_svg(PATH, "M1 1");
    expect_near(float_parameter(PATH, GL_PATH_STROKE_WIDTH_NV), 7, 0);
    glDeletePathsNV(PATH, 1);
    specify_svg(PATH, "M1 1");
    expect_near(float_parameter(PATH, GL_PATH_STROKE_WIDTH_NV), 1, 0);
}

CASE(EDITING, coordinates)
{
    specify(PATH, line, 2, four, 4);
    glPathCoordsNV(PATH, 4, GL_SHORT, (GLshort[]){5, 6, 7, -8});
    expect_path(PATH, line, 2, COORDS(5, 6, 7, -8));
    glPathSubCoordsNV(PATH, 1, 2, GL_FLOAT, FLOATS(0.5f, 1.5f));
    expect_path(PATH, line, 2, COORDS(5, 0.5f, 1.5f, -8));
}

CASE(EDITING, splicing_commands)
{
    const GLubyte h = GL_HORIZONTAL_LINE_TO_NV;
    specify(PATH, line, 2, four, 4);
    glPathSubCommandsNV(PATH, 1, 0, 1, &h, 1, GL_FLOAT, FLOATS(9));
    expect_path(PATH, COMMANDS(M, h, L), COORDS(1, 2, 9, 3, 4));
    glPathSubCommandsNV(PATH, 1, 1, 2, line, 4, GL_BYTE, (GLbyte[]){5, 6, 7, 8});
    expect_path(PATH, COMMANDS(M, M, L, L), COORDS(1, 2, 5, 6, 7, 8, 3, 4));
    glPathSubCommandsNV(PATH, 1, 100, 0, line, 0, GL_FLOAT, four);
    expect_path(PATH, COMMANDS(M), COORDS(1, 2));
    glPathSubCommandsNV(PATH, 100, 0, 1, &h, 1, GL_FLOAT, FLOATS(9));
    expect_path(PATH, COMMANDS(M, h), COORDS(1, 2, 9));
}

CASE(EDITING, edits_affect_only_later_draws, .drawing = DRAWS)
{
    start_picture(0);
    use_color(ORANGE);
    specify(PATH, COMMANDS(GL_RECT_NV), COORDS(4, 4, 16, 16));
    fill(PATH);
    glPathSubCoordsNV(PATH, 0, 2, GL_FLOAT, FLOATS(24, 24));
    fill(PATH);
    glPathCoordsNV(PATH, 4, GL_FLOAT, FLOATS(44, 44, 10, 16));
    fill(PATH);
    glDeletePathsNV(PATH, 1);
    reference_paint_box(4, 4, 16, 16, ORANGE);
    reference_paint_box(24, 24, 16, 16, ORANGE);
    reference_paint_box(44, 44, 10, 16, ORANGE);
    expect_colors();
}

CASE(EDITING, editing_errors)
{
    const GLfloat *other = FLOATS(9, 9, 9, 9, 9);
    specify(PATH, line, 2, four, 4);
    expect_error(GL_INVALID_OPERATION, glPathCoordsNV(ABSENT, 4, GL_FLOAT, other));
    expect_error(GL_INVALID_OPERATION, glPathCoordsNV(PATH, 3, GL_FLOAT, other));
    expect_error(GL_INVALID_VALUE, glPathCoordsNV(PATH, -1, GL_FLOAT, other));
    expect_error(GL_INVALID_ENUM, glPathCoordsNV(PATH, 4, BAD_ENUM, other));
    expect_error(GL_INVALID_OPERATION, glPathSubCoordsNV(ABSENT, 0, 1, GL_FLOAT, other));
    expect_error(GL_INVALID_OPERATION, glPathSubCoordsNV(PATH, 3, 2, GL_FLOAT, other));
    expect_error(GL_INVALID_VALUE, glPathSubCoordsNV(PATH, -1, 1, GL_FLOAT, other));
    expect_error(GL_INVALID_VALUE, glPathSubCoordsNV(PATH, 0, -1, GL_FLOAT, other));
    expect_error(GL_INVALID_ENUM, glPathSubCoordsNV(PATH, 0, 1, BAD_ENUM, other));
    expect_error(GL_INVALID_OPERATION,
                 glPathSubCommandsNV(ABSENT, 0, 0, 1, line, 2, GL_FLOAT, other));
    expect_error(GL_INVALID_OPERATION,
                 glPathSubCommandsNV(PATH, 0, 1, 1, line, 3, GL_FLOAT, other));
    expect_error(GL_INVALID_VALUE, glPathSubCommandsNV(PATH, -1, 1, 1, line, 2, GL_FLOAT, other));
    expect_error(GL_INVALID_VALUE, glPathSubCommandsNV(PATH, 0, -1, 1, line, 2, GL_FLOAT, other));
    expect_error(GL_INVALID_ENUM, glPathSubCommandsNV(PATH, 0, 1, 1, line, 2, BAD_ENUM, other));
    expect_error(GL_INVALID_ENUM,
                 glPathSubCommandsNV(PATH, 0, 1, 1, (GLubyte[]){1}, 0, GL_FLOAT, other));
    expect_path(PATH, line, 2, four, 4);
}

CASE(NAMES, generated_ranges_are_unused)
{
    specify(2, line, 2, four, 4);
    GLuint first = glGenPathsNV(10), second = glGenPathsNV(10);
    check(SITE("glGenPathsNV"),
          first > 2 && second > 2 && (first + 10 <= second || second + 10 <= first),
          "expected two separate ranges of 10 without 0 or 2, observed %u and %u", first, second);
    expect_equal(glIsPathNV(first), GL_FALSE);
    specify(first, line, 2, four, 4);
    expect_equal(glIsPathNV(first), GL_TRUE);
}

CASE(NAMES, deleting_a_range)
{
    for (GLuint name = 10; name < 15; name++)
        specify(name, line, 2, four, 4);
    glDeletePathsNV(11, 3);
    glDeletePathsNV(ABSENT, 5);
    glDeletePathsNV(10, 0);
    for (GLuint name = 10; name < 15; name++) {
        about("name %u", name);
        expect_equal(glIsPathNV(name), name == 10 || name == 14);
    }
}

CASE(NAMES, negative_ranges)
{
    expect_error(GL_INVALID_VALUE, glGenPathsNV(-1));
    expect_error(GL_INVALID_VALUE, glDeletePathsNV(PATH, -1));
}

CASE(NAMES, shared_between_contexts)
{
    EGLContext first = eglGetCurrentContext();
    EGLContext second = headless_context(current_run->profile, first);
    specify(PATH, line, 2, four, 4);
    glPathCoverDepthFuncNV(GL_GEQUAL);
    glFinish();
    if (!second || !headless_make_current(second))
        skip("the driver cannot share between contexts");
    expect_path(PATH, line, 2, four, 4);
    expect_equal(integer_state(GL_PATH_COVER_DEPTH_FUNC_NV), GL_LESS);
    glDeletePathsNV(PATH, 1);
    glFinish();
    headless_make_current(first);
    eglDestroyContext(headless_display(), second);
    expect_equal(glIsPathNV(PATH), GL_FALSE);
}
