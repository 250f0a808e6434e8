/* Specifying, editing, deriving and measuring paths, and the errors of doing it wrongly. */
#include "tests/support/path_objects.h"

#include <stdio.h>

enum { NO_PATH = 900, STROKE_BOUND = 0x9086 };

static void edits_splice_commands_and_keep_parameters(void **state)
{
    (void)state;
    GLuint path = path_of_svg("M1 2H3L4 5V6");
    glPathParameterfNV(path, GL_PATH_STROKE_WIDTH_NV, 7);
    glPathSubCommandsNV(path, 1, 2, 1, (const GLubyte *)"q", 4, GL_BYTE,
                        (GLbyte[]){-1, -2, -3, -4});
    glPathSubCommandsNV(path, 99, 99, 1, (const GLubyte *)"h", 1, GL_UNSIGNED_SHORT,
                        (GLushort[]){60000});
    glPathSubCoordsNV(path, 1, 1, GL_FLOAT, (float[]){0.5f});
    assert_coords(path, COORDS(1, 0.5f, -1, -2, -3, -4, 6, 60000));
    GLubyte commands[4];
    glGetPathCommandsNV(path, commands);
    assert_int_equal(commands[1], GL_RELATIVE_QUADRATIC_CURVE_TO_NV);

    glPathStringNV(path, GL_PATH_FORMAT_PS_NV, 10, "8 9 moveto");
    assert_coords(path, COORDS(8, 9));
    assert_int_equal(path_integer(path, GL_PATH_STROKE_WIDTH_NV), 7);
}

static void arc_flags_read_back_as_zero_or_one(void **state)
{
    (void)state;
    GLuint path = path_of(STEPS(COMMANDS('A'), COORDS(3, 4, 5, -2, 0, 6, 7)));
    assert_coords(path, COORDS(3, 4, 5, 1, 0, 6, 7));
}

static void the_stroke_bound_is_a_plain_number_as_an_integer(void **state)
{
    (void)state;
    GLuint path = path_of_svg("");
    assert_int_equal(path_integer(path, STROKE_BOUND), 0);
    glPathParameteriNV(path, STROKE_BOUND, 1);
    assert_near(path_float(path, STROKE_BOUND), 1, 0);
    assert_int_equal(path_integer(path, STROKE_BOUND), 1);
}

static void a_weighted_path_may_replace_any_source(void **state)
{
    (void)state;
    GLuint paths[] = {path_of_svg("M1 2"), path_of_svg("M10 20"), path_of_svg("M100 200")};
    glWeightPathsNV(paths[2], 3, paths, (float[]){1, 2, 3});
    assert_coords(paths[2], COORDS(321, 642));
    glInterpolatePathsNV(paths[1], paths[0], paths[1], 0.5f);
    assert_coords(paths[1], COORDS(5.5f, 11));
}

static void a_transform_moves_what_starts_at_the_origin(void **state)
{
    (void)state;
    GLuint path =
        path_of(STEPS(COMMANDS('m', 'l', GL_RESTART_PATH_NV, 'l'), COORDS(1, 2, 3, 4, 5, 6)));
    glTransformPathNV(path, path, GL_TRANSLATE_2D_NV, (float[]){10, 20});
    assert_coords(path, COORDS(11, 22, 3, 4, 10, 20, 5, 6));

    glTransformPathNV(NO_PATH, path, GL_BLEND, (float[]){0});
    assert_gl_error(GL_INVALID_ENUM);
    assert_false(glIsPathNV(NO_PATH));
}

static void boxes_are_tight_and_never_inside_out(void **state)
{
    (void)state;
    GLuint curve = path_of_svg("M-9 -9M0 0Q5 20 10 0"), empty = path_of_svg("M3 4");
    assert_box(curve, GL_PATH_OBJECT_BOUNDING_BOX_NV, COORDS(0, 0, 10, 10));
    assert_box(curve, GL_PATH_FILL_BOUNDING_BOX_NV, COORDS(0, 0, 10, 10));
    assert_box(empty, GL_PATH_OBJECT_BOUNDING_BOX_NV, COORDS(0, 0, 0, 0));
    assert_box(empty, GL_PATH_STROKE_BOUNDING_BOX_NV, COORDS(0, 0, 0, 0));
}

static void degenerate_arcs_are_lines_or_nothing(void **state)
{
    (void)state;
    GLuint path = path_of_svg("M0 0A0 9 0 0 0 3 4A5 5 0 1 1 3 4");
    assert_near(glGetPathLengthNV(path, 1, 1), 5, 0);
    assert_near(glGetPathLengthNV(path, 2, 1), 0, 0);
    assert_near(path_float(path, GL_PATH_COMPUTED_LENGTH_NV), 5, 0);
}

static void assert_along(GLuint path, GLsizei count, float distance, bool is_within,
                         const float *expected, size_t value_count)
{
    float v[4] = {NAN, NAN, NAN, NAN};
    assert_int_equal(glPointAlongPathNV(path, 0, count, distance, &v[0], &v[1], &v[2], &v[3]),
                     is_within);
    assert_floats(v, expected, value_count);
}

static void points_along_a_path_have_unit_tangents_and_stop_at_the_ends(void **state)
{
    (void)state;
    GLuint path = path_of_svg("M1 2h0l30 40h10h0");
    assert_along(path, 5, -1, false, COORDS(1, 2, 0.6f, 0.8f));
    assert_along(path, 5, 25, true, COORDS(16, 22, 0.6f, 0.8f));
    assert_along(path, 5, 50, true, COORDS(31, 42, 0.6f, 0.8f));
    assert_along(path, 5, 60, true, COORDS(41, 42, 1, 0));
    assert_along(path, 5, 61, false, COORDS(41, 42, 1, 0));
    assert_along(path, 1, 3, false, COORDS(1, 2, 1, 0));

    float y = 0, tangent_x = 0;
    assert_true(glPointAlongPathNV(path, 0, 5, 25, NULL, &y, &tangent_x, NULL));
    assert_floats((float[]){y, tangent_x}, COORDS(22, 0.6f));
    assert_false(glPointAlongPathNV(path, 1, 5, 25, NULL, NULL, NULL, NULL));
    assert_gl_error(GL_INVALID_VALUE);
}

static void a_fill_contains_what_is_drawn(void **state)
{
    (void)state;
    GLuint rect =
        path_of(STEPS(COMMANDS('M', 'L', GL_RELATIVE_RECT_NV), COORDS(0, 0, 50, 0, 0, 10, 10, 10)));
    assert_true(glIsPointInFillPathNV(rect, 1, 55, 15));
    assert_false(glIsPointInFillPathNV(rect, 1, 5, 15));
    GLuint moved = path_of_svg("M0 0L50 0m0 10h10v10h-10");
    assert_true(glIsPointInFillPathNV(moved, 1, 55, 15));

    GLuint conic = path_of(STEPS(COMMANDS('W', 'L'), COORDS(5, -20, 10, 0, -0.5f, 5, 10)));
    assert_true(glIsPointInFillPathNV(conic, 1, 5, 0.1f));
    assert_false(glIsPointInFillPathNV(conic, 1, 5, -0.1f));

    /* Clockwise counts up, so the counterclockwise one is -1. */
    assert_false(glIsPointInFillPathNV(path_of_svg("M0 0V9H9z"), 2, 2, 6));
    assert_true(glIsPointInFillPathNV(path_of_svg("M0 0H9V9z"), 2, 6, 2));
}

static void containment_is_exact_at_any_scale(void **state)
{
    (void)state;
    for (int power = -20; power <= 20; power += 5) {
        float radius = powf(10, (float)power);
        GLuint circle =
            path_of(STEPS(COMMANDS(GL_CIRCULAR_CCW_ARC_TO_NV), COORDS(0, 0, radius, 0, 360)));
        glPathParameterfNV(circle, GL_PATH_STROKE_WIDTH_NV, radius / 50);
        assert_true(glIsPointInFillPathNV(circle, 1, 0.6f * radius, 0.7999f * radius));
        assert_false(glIsPointInFillPathNV(circle, 1, 0.6f * radius, 0.8001f * radius));
        assert_true(
            glIsPointInStrokePathNV(circle, 0.6f * 1.0099f * radius, 0.8f * 1.0099f * radius));
        assert_false(
            glIsPointInStrokePathNV(circle, 0.6f * 1.0101f * radius, 0.8f * 1.0101f * radius));
    }
}

static GLuint with_round_caps(GLuint path)
{
    glPathParameterfNV(path, GL_PATH_STROKE_WIDTH_NV, 10);
    glPathParameteriNV(path, GL_PATH_END_CAPS_NV, GL_ROUND_NV);
    return path;
}

static void a_stroke_contains_every_cap(void **state)
{
    (void)state;
    GLuint restarted = path_of(STEPS(COMMANDS('M', 'L', GL_RESTART_PATH_NV), COORDS(20, 0, 50, 0)));
    assert_true(glIsPointInStrokePathNV(with_round_caps(restarted), 54, 0));
    assert_true(glIsPointInStrokePathNV(with_round_caps(path_of_svg("M0 0H50V50zV-50")), 0, -54));
    GLuint dot = with_round_caps(path_of_svg("M10 10h0"));
    assert_true(glIsPointInStrokePathNV(dot, 13, 13));
    assert_false(glIsPointInStrokePathNV(dot, 14, 14));
}

static void a_stroke_contains_only_its_dashes(void **state)
{
    (void)state;
    GLuint line = path_of_svg("M0 0H80000000");
    glPathDashArrayNV(line, 2, (float[]){3, 1});
    assert_true(glIsPointInStrokePathNV(line, 4002.5f, 0));
    assert_false(glIsPointInStrokePathNV(line, 4003.5f, 0));
    /* The pattern is multiplied by the client length over the computed one. */
    glPathParameterfNV(line, GL_PATH_CLIENT_LENGTH_NV, 1.6e8f);
    assert_true(glIsPointInStrokePathNV(line, 3.5f, 0));
    assert_false(glIsPointInStrokePathNV(line, 7, 0));
}

static void queries_end_on_coordinates_that_are_not_finite(void **state)
{
    (void)state;
    const float values[] = {NAN, INFINITY, 3e38f};
    for (int i = 0; i < 3; i++) {
        float v = values[i], x = 0;
        GLuint path = path_of(
            STEPS(COMMANDS('C', 'A', 'W', GL_ROUNDED_RECT_NV),
                  COORDS(v, 1, 2, v, 4, 5, v, v, v, 1, 1, 9, 9, 1, 2, 3, 4, v, 0, 0, v, v, v)));
        assert_true(path_float(path, GL_PATH_COMPUTED_LENGTH_NV) >= 0);
        assert_false(glPointAlongPathNV(path, 0, 4, NAN, &x, NULL, NULL, NULL));
        assert_false(glIsPointInFillPathNV(path, 1, NAN, 1));
        assert_false(glIsPointInStrokePathNV(path, 1, NAN));
    }
}

static void drawing_a_name_that_is_no_path_does_nothing(void **state)
{
    (void)state;
    Target target = open_target(8, 8, 0);
    GLuint path = path_of_svg("M0 0H8V8H0z");
    glStencilFillPathNV(path, GL_INVERT, 1);
    glDeletePathsNV(path, 1);
    glStencilFillPathNV(path, GL_INVERT, 1);
    glStencilThenCoverStrokePathNV(path, 2, 0xFF, GL_BOUNDING_BOX_NV);
    glCoverFillPathNV(path, GL_BOUNDING_BOX_NV);
    assert_gl_error(GL_NO_ERROR);
    assert_int_equal(stencil_at(&target, 4, 4), 1);
    assert_int_equal(packed(color_at(&target, 4, 4)), 0);
}

static void GLAD_API_PTR keep_message(GLenum source, GLenum type, GLuint id, GLenum severity,
                                      GLsizei length, const GLchar *message, const void *kept)
{
    (void)source, (void)type, (void)id, (void)severity, (void)length;
    snprintf((char *)kept, 256, "%s", message);
}

static void a_failed_call_says_why_and_changes_nothing(void **state)
{
    (void)state;
    if (!GLAD_GL_KHR_debug)
        skip();
    static char message[256];
    glEnable(GL_DEBUG_OUTPUT);
    glEnable(GL_DEBUG_OUTPUT_SYNCHRONOUS);
    glDebugMessageCallback(keep_message, message);
    GLuint path = path_of_svg("M1 2");

    glPathCommandsNV(path, 2, (const GLubyte *)"ML", 3, GL_FLOAT, (float[]){5, 6, 7});
    assert_gl_error(GL_INVALID_OPERATION);
    assert_string_equal(message, "glPathCommandsNV: numCoords is 3, but the commands take 4");
    glPathCoordsNV(path, 2, GL_FLOAT, NULL);
    assert_gl_error(GL_INVALID_VALUE);
    assert_string_equal(message, "glPathCoordsNV: coords must not be null");
    glPathStringNV(path, GL_PATH_FORMAT_SVG_NV, 6, "M3 4 ?");
    assert_gl_error(GL_NO_ERROR);
    assert_non_null(strstr(message, "offset 5"));
    assert_int_equal(state_integer(GL_PATH_ERROR_POSITION_NV), 5);
    assert_coords(path, COORDS(1, 2));
}

static void the_first_error_is_kept_whoever_raises_it(void **state)
{
    (void)state;
    glEnable(0x1234);
    glGenPathsNV(-1);
    assert_gl_error(GL_INVALID_ENUM);
    assert_gl_error(GL_NO_ERROR);
    glGenPathsNV(-1);
    glEnable(0x1234);
    assert_gl_error(GL_INVALID_VALUE);
    glGetError();
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        context_test(edits_splice_commands_and_keep_parameters),
        context_test(arc_flags_read_back_as_zero_or_one),
        context_test(the_stroke_bound_is_a_plain_number_as_an_integer),
        context_test(a_weighted_path_may_replace_any_source),
        context_test(a_transform_moves_what_starts_at_the_origin),
        context_test(boxes_are_tight_and_never_inside_out),
        context_test(degenerate_arcs_are_lines_or_nothing),
        context_test(points_along_a_path_have_unit_tangents_and_stop_at_the_ends),
        context_test(a_fill_contains_what_is_drawn),
        context_test(containment_is_exact_at_any_scale),
        context_test(a_stroke_contains_every_cap),
        context_test(a_stroke_contains_only_its_dashes),
        context_test(queries_end_on_coordinates_that_are_not_finite),
        context_test(drawing_a_name_that_is_no_path_does_nothing),
        context_test(a_failed_call_says_why_and_changes_nothing),
        context_test(the_first_error_is_kept_whoever_raises_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
