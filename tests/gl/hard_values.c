/* Any value in any place is drawn or refused, and the next draw is right. */
#include "tests/support/hard_values.h"
#include "tests/support/next_draw.h"

enum { SIZE = 48 };

static Target target;

static void start(void **state)
{
    *state = open_context(PROFILE_COMPATIBILITY, ((const Setting *)*state)->debug);
    target = open_target(SIZE, SIZE, 0);
    use_usual_cover();
    glClear(GL_STENCIL_BUFFER_BIT);
}

static void stroke(GLuint path)
{
    glStencilThenCoverStrokePathNV(path, 1, 0xFF, GL_CONVEX_HULL_NV);
}

/* Fails on any GL error other than `allowed_error`, which may be GL_NO_ERROR. */
static void draw_and_delete(GLuint path, const char *kind, float value, GLenum allowed_error)
{
    GLenum error = glGetError();
    if (error)
        fail_msg("specifying %s with v = %g raises error 0x%X", kind, value, error);
    fill(path);
    stroke(path);
    glCoverStrokePathNV(path, GL_BOUNDING_BOX_NV);
    glIsPointInFillPathNV(path, 0xFF, 20, 20);
    glIsPointInStrokePathNV(path, 20, 20);
    glPointAlongPathNV(path, 0, 2, value, NULL, NULL, NULL, NULL);
    glDeletePathsNV(path, 1);
    while ((error = glGetError()))
        if (error != allowed_error)
            fail_msg("drawing %s with v = %g raises error 0x%X", kind, value, error);
    if (!next_draw_is_right(&target))
        fail_msg("drawing %s with v = %g corrupts the next draw", kind, value);
}

static GLuint curves(float v)
{
    GLuint path = path_of(STEPS(COMMANDS('M', 'C', 'L', 'Q', 'Z'),
                                COORDS(5, 5, 40, 9, v, v, 30, 40, -v, 20, 9, v, 9, 30)));
    glPathParameterfNV(path, GL_PATH_STROKE_WIDTH_NV, 6);
    glPathParameteriNV(path, GL_PATH_JOIN_STYLE_NV, GL_ROUND_NV);
    return path;
}

static GLuint dashed(GLuint path, float on, float off)
{
    glPathDashArrayNV(path, 2, (float[]){on, off});
    assert_gl_error(on >= 0 && off >= 0 ? GL_NO_ERROR : GL_INVALID_VALUE);
    glPathParameteriNV(path, GL_PATH_DASH_CAPS_NV, GL_ROUND_NV);
    return path;
}

static GLuint with(GLuint path, GLenum parameter, float value)
{
    glPathParameterfNV(path, parameter, value);
    bool is_valid = value >= 0 || parameter == GL_PATH_DASH_OFFSET_NV;
    assert_gl_error(is_valid ? GL_NO_ERROR : GL_INVALID_VALUE);
    return path;
}

static GLuint diagonal(float v)
{
    return path_of(STEPS(COMMANDS('M', 'L', 'L'), COORDS(-v, -v, v, v, v, -v)));
}

static GLuint conic(float weight)
{
    return path_of(STEPS(COMMANDS('M', 'W'), COORDS(-900, 5, 20, 900, 900, 9, weight)));
}

static GLuint circle(float radius, float degrees)
{
    return path_of(STEPS(COMMANDS(GL_CIRCULAR_CCW_ARC_TO_NV, 'Z'),
                         COORDS(20 - radius, 20, radius, 0, degrees)));
}

static GLuint other_arcs(float v)
{
    return path_of(STEPS(COMMANDS('M', 'A', GL_CIRCULAR_TANGENT_ARC_TO_NV, GL_ROUNDED_RECT_NV),
                         COORDS(5, 5, v, 9, v, 1, 1, 30, 9, 40, 40, 9, 30, v, 2, 2, 30, 30, v)));
}

#define TRY_ALLOWING_ERROR(error, path) draw_and_delete(path, #path, v, error)
#define TRY(path) draw_and_delete(path, #path, v, GL_NO_ERROR)

static void any_coordinate(void **state)
{
    start(state);
    for (int i = 0; i < HARD_VALUE_COUNT; i++) {
        float v = hard_values[i];
        TRY(curves(v));
        TRY(diagonal(v));
        TRY(conic(v));
        TRY(circle(v, 360));
        TRY(other_arcs(v));
        TRY(dashed(curves(v), 3, 1));
        TRY(dashed(diagonal(v), 3, 1));
        TRY(dashed(circle(v, 360), 3, 1));
    }
    close_context(*state);
}

static void any_stroke_parameter(void **state)
{
    start(state);
    for (int i = 0; i < HARD_VALUE_COUNT; i++) {
        float v = hard_values[i];
        TRY(with(curves(20), GL_PATH_STROKE_WIDTH_NV, v));
        TRY(with(curves(v), GL_PATH_STROKE_WIDTH_NV, v));
        TRY(with(diagonal(20), GL_PATH_MITER_LIMIT_NV, v));
        TRY(dashed(curves(20), v, v));
        TRY(dashed(curves(20), 0, v));
        TRY(with(dashed(curves(20), 3, 1), GL_PATH_DASH_OFFSET_NV, v));
        TRY(with(dashed(curves(20), 3, 1), GL_PATH_CLIENT_LENGTH_NV, v));
        TRY(with(dashed(curves(20), 3, 1), GL_PATH_STROKE_WIDTH_NV, v));
    }
    close_context(*state);
}

/* Each of these takes as much work as the limits allow. */
static void countless_edges(void **state)
{
    start(state);
    static const float values[] = {1e12f, FLT_MAX, INFINITY};
    for (size_t i = 0; i < sizeof values / sizeof *values; i++) {
        float v = values[i];
        TRY(circle(15, v));
        TRY(with(circle(15, v), GL_PATH_STROKE_WIDTH_NV, v));
        /* Only this stroke may exceed the edge limit, and a path that is not finite is empty. */
        TRY_ALLOWING_ERROR(isfinite(v) ? GL_OUT_OF_MEMORY : GL_NO_ERROR,
                           with(dashed(curves(v), 3, 1), GL_PATH_STROKE_WIDTH_NV, v));
    }
    close_context(*state);
}

static GLuint under(GLuint path, float scale, float shift, float tilt, float w)
{
    glMatrixLoad3x3fNV(GL_PATH_MODELVIEW_NV, (float[]){scale, 0, tilt, 0, scale, 0, shift, 0, w});
    return path;
}

static void any_matrix(void **state)
{
    start(state);
    for (int i = 0; i < HARD_VALUE_COUNT; i++) {
        float v = hard_values[i];
        TRY(under(dashed(curves(20), 3, 1), v, 0, 0, 1));
        TRY(under(dashed(curves(20), 3, 1), 1, v, 0, 1));
        TRY(under(dashed(curves(20), 3, 1), 1, 0, v, 1));
        TRY(under(dashed(curves(20), 3, 1), 1, 0, 0.1f, v));
        TRY(under(diagonal(v), 20 / v, 0, 0, 1));
        TRY(under(diagonal(v), 1, -v, 0, 1));
        TRY(under(with(curves(0), GL_PATH_STROKE_WIDTH_NV, v), 1, 0, -0.03f, 1));
    }
    close_context(*state);
}

static void vast_viewports(void **state)
{
    start(state);
    static const GLint corners[] = {0, -10000, INT32_MIN, INT32_MAX};
    for (size_t i = 0; i < sizeof corners / sizeof *corners; i++) {
        glViewport(corners[i], corners[i], INT32_MAX, INT32_MAX);
        draw_and_delete(curves(20), "a viewport", (float)corners[i], GL_NO_ERROR);
    }
    close_context(*state);
}

/* More than one pass of the pipeline takes. The count is odd, so it leaves the square inverted. */
static void a_million_instances(void **state)
{
    enum { COUNT = 1000001 };
    start(state);
    GLubyte *names = calloc(COUNT, 1);
    assert_non_null(names);
    glStencilThenCoverFillPathInstancedNV(COUNT, GL_UNSIGNED_BYTE, names, box_path(15, 15, 2, 2),
                                          GL_INVERT, 1, GL_BOUNDING_BOX_OF_BOUNDING_BOXES_NV,
                                          GL_NONE, NULL);
    free(names);
    assert_gl_error(GL_NO_ERROR);
    assert_int_equal(packed(color_at(&target, 16, 16)), 0xFFFFFFFF);
    assert_int_equal(stencil_at(&target, 16, 16), 0);
    close_context(*state);
}

static void the_largest_floats_are_drawn_where_they_belong(void **state)
{
    start(state);
    glScalef(1e-37f, 1e-37f, 1);
    fill(box_path(1e38f, 1e38f, 2e38f, 2e38f));
    assert_int_equal(packed(color_at(&target, 29, 29)), 0xFFFFFFFF);
    assert_int_equal(packed(color_at(&target, 31, 20)), 0);
    close_context(*state);
}

#define on_both(function) test_in(function, "cpu", 0), test_in(function, "gpu", 0)

int main(void)
{
    const struct CMUnitTest tests[] = {
        on_both(any_coordinate),
        on_both(any_stroke_parameter),
        on_both(any_matrix),
        test_in(countless_edges, "cpu", 0),
        test_in(vast_viewports, "cpu", 0),
        test_in(a_million_instances, "cpu", 0),
        on_both(the_largest_floats_are_drawn_where_they_belong),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
