/* Display lists draw into mixed framebuffers as the same calls do when they are made at once. */
#include "tests/support/mixed.h"

static void draw_wedge(float x)
{
    glBegin(GL_TRIANGLES);
    glVertex2f(x, 3.3f);
    glVertex2f(x + 27.1f, 11.6f);
    glVertex2f(x + 8.4f, 44.9f);
    glEnd();
}

static void draw_scene(GLuint path)
{
    glClearColor(0, 0, 0.5f, 1);
    clear_all();
    glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
    glStencilFunc(GL_ALWAYS, 1, 0xFF);
    glStencilOp(GL_KEEP, GL_KEEP, GL_REPLACE);
    draw_wedge(2.2f);
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    use_usual_cover();
    glColor3f(1, 0, 0);
    glRecti(0, 0, MIXED_SIZE, 30);

    glCoverageModulationNV(GL_ALPHA);
    glEnable(GL_COVERAGE_MODULATION_TABLE_NV);
    glClearBufferiv(GL_STENCIL, 0, &(GLint){0});
    glColor3f(0, 1, 0);
    fill(path);
}

static Target open_fresh_target(void)
{
    glDisable(GL_COVERAGE_MODULATION_TABLE_NV);
    return open_mixed_target((Layout){0, 8});
}

static void lists_draw_what_their_calls_would(void **state)
{
    (void)state;
    Target target = open_fresh_target();
    GLuint path = box_path(30.3f, 20.6f, 11, 12), list = glGenLists(1);
    draw_scene(path);
    Pixels expected = pixels_of(&target);
    assert_int_equal(packed(expected.at[15][14]), 0xFF0000FF);

    for (GLenum mode = GL_COMPILE; mode <= GL_COMPILE_AND_EXECUTE; mode++) {
        target = open_fresh_target();
        Pixels blank = pixels_of(&target);
        glNewList(list, mode);
        draw_scene(path);
        assert_complete();
        assert_int_equal(state_integer(GL_SAMPLES), 8);
        glEndList();
        Pixels found = pixels_of(&target);
        assert_same_pixels(&found, mode == GL_COMPILE ? &blank : &expected, 0);
        assert_int_equal(glIsEnabled(GL_COVERAGE_MODULATION_TABLE_NV), mode != GL_COMPILE);

        target = open_fresh_target();
        glCallList(list);
        found = pixels_of(&target);
        assert_same_pixels(&found, &expected, 0);
    }
}

static void an_earlier_list_of_vertices_is_antialiased(void **state)
{
    (void)state;
    GLuint list = glGenLists(1);
    glNewList(list, GL_COMPILE);
    glColor3f(1, 1, 0);
    draw_wedge(5.5f);
    glEndList();

    Target target = open_fresh_target();
    glDisable(GL_STENCIL_TEST);
    glCallList(list);
    Pixels found = pixels_of(&target);
    clear_all();
    draw_wedge(5.5f);
    Pixels expected = pixels_of(&target);
    assert_pixels_not_blank(&expected);
    assert_same_pixels(&found, &expected, 0);
}

static void an_earlier_list_that_sets_state_runs_once_and_says_so(void **state)
{
    (void)state;
    if (!GLAD_GL_KHR_debug)
        skip();
    GLuint list = glGenLists(1);
    glNewList(list, GL_COMPILE);
    glTranslatef(10, 0, 0);
    glRecti(0, 0, 5, 5);
    glEndList();

    Target target = open_fresh_target();
    glEnable(GL_DEBUG_OUTPUT);
    glCallList(list);
    assert_int_equal(color_at(&target, 12, 2).a, 255);
    assert_int_equal(color_at(&target, 22, 2).a, 0);
    char message[256] = "";
    while (glGetDebugMessageLog(1, sizeof message, NULL, NULL, NULL, NULL, NULL, message) &&
           !strstr(message, "glCallList")) {
    }
    assert_non_null(strstr(message, "compiled before"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        context_test(lists_draw_what_their_calls_would),
        context_test(an_earlier_list_of_vertices_is_antialiased),
        context_test(an_earlier_list_that_sets_state_runs_once_and_says_so),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
