/* Path commands in display lists. */
#include "tests/support/pictures.h"
#include "tests/support/random_calls.h"

enum { FIRST = 1, SECOND = 2, THIRD = 3, PATH = 9, COPY = 10, SIZE = 32 };

static const Setting usual = {"cpu", 0};

#define COMPILE(list, ...) (glNewList(list, GL_COMPILE), __VA_ARGS__, glEndList())

static void set_reference(GLint reference)
{
    glPathStencilFuncNV(GL_ALWAYS, reference, ~0u);
}

static GLint reference(void)
{
    return state_integer(GL_PATH_STENCIL_REF_NV);
}

static double shift(void)
{
    double matrix[16];
    glGetDoublev(GL_MODELVIEW_MATRIX, matrix);
    return matrix[12];
}

static void a_list_draws_what_its_calls_would(void **state)
{
    (void)state;
    for (unsigned seed = 0; seed < 60; seed++) {
        GLenum mode = seed % 3 ? GL_COMPILE : GL_COMPILE_AND_EXECUTE;
        start_picture((Setting){"nobatch", 0}, CALLS_SIZE, CALLS_SIZE);
        for (int i = mode == GL_COMPILE; i < 3; i++)
            make_random_calls(seed);
        Picture expected = finish_picture();

        start_picture(seed % 5 ? usual : (Setting){"nobatch", 0}, CALLS_SIZE, CALLS_SIZE);
        glNewList(FIRST, mode);
        make_random_calls(seed);
        glEndList();
        glCallList(FIRST);
        glNewList(SECOND, GL_COMPILE_AND_EXECUTE);
        glCallList(FIRST);
        glEndList();
        assert_same_pictures(expected, finish_picture(), CALLS_ROUNDING);
    }
}

static void a_long_list_is_one_batch(void **state)
{
    (void)state;
    enum { PATHS = 2000 };
    start_picture(usual, SIZE, SIZE);
    GLuint path = box_path(0, 0, 1, 1);
    COMPILE(SECOND, glCoverFillPathNV(path, GL_BOUNDING_BOX_NV));
    glNewList(FIRST, GL_COMPILE);
    glClear(GL_COLOR_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
    for (int i = 0; i < PATHS; i++) {
        glPushMatrix();
        glTranslated(i % SIZE, 0, 0);
        (i % 3 ? glEnable : glDisable)(GL_BLEND);
        glStencilFillPathNV(path, GL_COUNT_UP_NV, 0xFF);
        use_usual_cover();
        glColor3ub((GLubyte)(i % SIZE), 0, 0);
        glCallList(SECOND);
        glPopMatrix();
    }
    glEndList();
    glStencilFillPathNV(path, GL_COUNT_UP_NV, 0xFF); /* for the list's clear to undo */
    glCallList(FIRST);
    assert_int_equal(counted(NVPR_EMU_BATCHED_COVERS), PATHS);
    assert_int_equal(counted(NVPR_EMU_BATCHES), 1);
    Picture picture = finish_picture();
    for (int x = 0; x < SIZE; x++)
        assert_int_equal(picture.colors[x].r, x);
    picture_free(&picture);
}

static void names_and_queries_are_not_compiled(void **state)
{
    (void)state;
    GLuint doomed = box_path(0, 0, 1, 1), kept = box_path(0, 0, 2, 3);
    glNewList(FIRST, GL_COMPILE);
    glPathParameterfNV(kept, GL_PATH_STROKE_WIDTH_NV, 5);
    glDeletePathsNV(doomed, 1);
    assert_false(glIsPathNV(doomed));
    assert_true(glGenPathsNV(1));
    assert_near(glGetPathLengthNV(kept, 0, 1), 10, 1e-5);
    assert_near(path_float(kept, GL_PATH_STROKE_WIDTH_NV), 1, 0);
    glEndList();
    glCallList(FIRST);
    assert_near(path_float(kept, GL_PATH_STROKE_WIDTH_NV), 5, 0);
}

static void arrays_are_copied_and_names_looked_up_later(void **state)
{
    (void)state;
    struct {
        GLubyte commands[2];
        GLshort coords[4];
        GLuint paths[2];
        float weights[2], offset[2], dashes[3], width, color[3];
        char string[8], font[5], codes[4];
    } a = {"ML", {1, 2, 3, 4},     {PATH, COPY}, {1, 2}, {10, 20},   {5, 6, 7},
           8,    {0.5f, 1, 0.25f}, "M0 0L9 1",   "Sans", "\xC3\xA9i"};
    glNewList(FIRST, GL_COMPILE);
    glPathCommandsNV(PATH, 2, a.commands, 4, GL_SHORT, a.coords);
    glPathStringNV(COPY, GL_PATH_FORMAT_SVG_NV, sizeof a.string, a.string);
    glWeightPathsNV(PATH, 2, a.paths, a.weights);
    glTransformPathNV(PATH, PATH, GL_TRANSLATE_2D_NV, a.offset);
    glPathDashArrayNV(PATH, 3, a.dashes);
    glPathParameterfvNV(PATH, GL_PATH_STROKE_WIDTH_NV, &a.width);
    glPathColorGenNV(GL_PRIMARY_COLOR, GL_CONSTANT, GL_RGB, a.color);
    glPathGlyphsNV(100, GL_STANDARD_FONT_NAME_NV, a.font, 0, 2, GL_UTF8_NV, a.codes,
                   GL_USE_MISSING_GLYPH_NV, PATH, 10);
    glEndList();
    memset(&a, 0xFF, sizeof a);
    assert_false(glIsPathNV(PATH));

    glCallList(FIRST);
    float values[16];
    assert_coords(PATH, COORDS(11, 22, 31, 26));
    glGetPathDashArrayNV(PATH, values);
    assert_floats(values, COORDS(5, 6, 7));
    glGetPathColorGenfvNV(GL_PRIMARY_COLOR, GL_PATH_GEN_COEFF_NV, values);
    assert_floats(values, COORDS(0.5f, 1, 0.25f));
    assert_near(path_float(101, GL_PATH_STROKE_WIDTH_NV), 8, 0);
}

static void errors_come_when_the_list_runs(void **state)
{
    (void)state;
    const float one[1] = {0};
    COMPILE(1, glPathCommandsNV(PATH, -1, NULL, 1 << 30, GL_DOUBLE, one));
    COMPILE(2, glPathTexGenNV(GL_TEXTURE0, GL_EYE_LINEAR, 1 << 30, one));
    COMPILE(3, glPathStringNV(PATH, GL_PATH_FORMAT_SVG_NV, 5, NULL));
    COMPILE(4, glBegin(GL_POINTS), set_reference(1), glEnd());
    assert_gl_error(GL_NO_ERROR);
    const GLenum errors[] = {GL_INVALID_ENUM, GL_INVALID_VALUE, GL_INVALID_VALUE,
                             GL_INVALID_OPERATION};
    open_target(SIZE, SIZE, 0);
    for (GLuint i = 0; i < 4; i++) {
        glCallList(1 + i);
        assert_gl_error(errors[i]);
    }
    assert_int_equal(reference(), 0);
}

static void list_commands_fail_as_the_drivers_do(void **state)
{
    (void)state;
    set_reference(0);
    glEndList();
    assert_gl_error(GL_INVALID_OPERATION);
    glNewList(0, GL_COMPILE);
    assert_gl_error(GL_INVALID_VALUE);
    glCallLists(1, GL_UTF8_NV, "a");
    assert_gl_error(GL_INVALID_ENUM);
    glDeleteLists(1, -1);
    assert_gl_error(GL_INVALID_VALUE);
    COMPILE(FIRST, glNewList(SECOND, GL_COMPILE), set_reference(4));
    assert_gl_error(GL_INVALID_OPERATION);
    glCallList(FIRST);
    assert_int_equal(reference(), 4);
}

static void a_callee_is_looked_up_when_it_is_called(void **state)
{
    (void)state;
    COMPILE(FIRST, glTranslated(1, 0, 0), glCallList(SECOND), glTranslated(2, 0, 0));
    for (GLint i = 1; i < 3; i++) {
        COMPILE(SECOND, set_reference(i), glScaled(10, 1, 1));
        glLoadIdentity();
        glCallList(FIRST);
        assert_int_equal(reference(), i);
        assert_near(shift(), 21, 0);
    }
    set_reference(0);
    glDeleteLists(SECOND, 1000);
    glCallList(FIRST);
    assert_int_equal(reference(), 0);
}

static void a_list_is_replaced_only_when_it_ends(void **state)
{
    (void)state;
    COMPILE(FIRST, glTranslated(1, 0, 0), set_reference(1));
    glNewList(FIRST, GL_COMPILE_AND_EXECUTE);
    glTranslated(10, 0, 0);
    set_reference(2);
    glCallList(FIRST);
    glEndList();
    assert_int_equal(reference(), 1);
    assert_near(shift(), 11, 0);

    glLoadIdentity();
    glCallList(FIRST); /* which now calls itself */
    assert_near(shift(), 10 * state_integer(GL_MAX_LIST_NESTING), 0);
}

static void call_lists_adds_the_base_of_the_moment(void **state)
{
    (void)state;
    GLubyte names[] = {0, 1, 1, 0};
    COMPILE(101, set_reference(1), glTranslated(1, 0, 0));
    COMPILE(356, set_reference(2), glTranslated(10, 0, 0));
    COMPILE(FIRST, glListBase(100), glCallLists(2, GL_2_BYTES, names));
    COMPILE(SECOND, glCallLists(1, GL_UNSIGNED_BYTE, names + 1));
    memset(names, 0, sizeof names);
    glCallList(FIRST);
    assert_int_equal(reference(), 2);
    glCallList(SECOND);
    assert_int_equal(reference(), 1);
    assert_near(shift(), 12, 0);
}

static void every_list_name_is_the_programs(void **state)
{
    (void)state;
    static const GLuint names[] = {1, 2, 3, ~0u, ~1u, ~2u, ~3u, 0x80000000};
    for (GLint i = 0; i < 8; i++) {
        glNewList(names[i], GL_COMPILE);
        glTranslated(i, 0, 0);
        set_reference(i);
        glTranslated(100 * i, 0, 0);
        GLint64 index = 0;
        glGetInteger64v(GL_LIST_INDEX, &index);
        assert_int_equal(index, names[i]);
        assert_int_equal(state_integer(GL_LIST_MODE), GL_COMPILE);
        assert_false(glIsList(names[i]));
        glEndList();
        assert_true(glIsList(names[i]));
    }
    assert_in_range(glGenLists(2), 4, 100);
    glDeleteLists(~99u, 96);
    for (GLint i = 0; i < 8; i++) {
        glLoadIdentity();
        glCallList(names[i]);
        glCallList(~4u);
        assert_int_equal(reference(), i);
        assert_near(shift(), 101 * i, 0);
        glDeleteLists(names[i], 1);
        assert_false(glIsList(names[i]));
    }
}

static void lists_belong_to_the_share_group(void **state)
{
    COMPILE(FIRST, glTranslated(1, 0, 0), set_reference(5), glTranslated(2, 0, 0));
    EGLContext other = open_shared_context(PROFILE_COMPATIBILITY, NULL, *state);
    close_context(*state);
    *state = other;
    glCallList(FIRST);
    assert_int_equal(reference(), 5);
    assert_near(shift(), 3, 0);
}

static void the_attribute_stack_works_across_lists(void **state)
{
    (void)state;
    COMPILE(FIRST, glPushAttrib(GL_STENCIL_BUFFER_BIT));
    COMPILE(SECOND, glPopAttrib());
    COMPILE(THIRD, glPushAttrib(GL_ALL_ATTRIB_BITS), set_reference(9), glPopAttrib());
    set_reference(1);
    glCallList(FIRST);
    set_reference(2);
    glPushAttrib(GL_STENCIL_BUFFER_BIT);
    set_reference(3);
    glCallList(THIRD);
    assert_int_equal(reference(), 3);
    glCallList(SECOND);
    assert_int_equal(reference(), 2);
    glPopAttrib();
    assert_int_equal(reference(), 1);
}

/* Each way draws one quarter of the target. */
static void primitives_may_span_lists(void **state)
{
    (void)state;
    enum { BEGIN = 1, LOWER, UPPER, BOTH, END, WHOLE };
    Target target = open_target(SIZE, SIZE, 0);
    set_reference(0);
    COMPILE(BEGIN, glBegin(GL_QUADS));
    set_reference(1);
    COMPILE(LOWER, glVertex2i(0, 0), glVertex2i(8, 0));
    COMPILE(UPPER, glVertex2i(8, SIZE), glVertex2i(0, SIZE));
    COMPILE(BOTH, glCallList(LOWER), glCallList(UPPER));
    COMPILE(END, glEnd());
    for (int way = 0; way < 4; way++) {
        if (way == 1 || way == 2)
            glNewList(WHOLE, way == 1 ? GL_COMPILE : GL_COMPILE_AND_EXECUTE);
        way == 3 ? glBegin(GL_QUADS) : glCallList(BEGIN);
        glCallList(BOTH);
        glCallList(END);
        if (way == 1 || way == 2)
            glEndList();
        if (way == 1)
            glCallList(WHOLE);
        set_reference(way);
        assert_gl_error(GL_NO_ERROR);
        assert_int_equal(color_at(&target, 8 * way + 4, 9).r, 255);
        glTranslated(8, 0, 0);
    }
}

static void a_conditional_clear_in_a_list_is_not_trusted(void **state)
{
    (void)state;
    skip_on_nvidia(); /* which ignores a condition in a list */
    glClearStencil(1);
    Target target = open_target(SIZE, SIZE, 0);
    glClearStencil(0);
    use_usual_cover();
    GLuint query, path = path_of_svg("M0 0H32V32Z");
    glGenQueries(1, &query);
    glBeginQuery(GL_SAMPLES_PASSED, query);
    glEndQuery(GL_SAMPLES_PASSED);
    COMPILE(FIRST, glBeginConditionalRender(query, GL_QUERY_WAIT), glClear(GL_STENCIL_BUFFER_BIT),
            glEndConditionalRender(), fill(path));
    glCallList(FIRST);
    assert_int_equal(color_at(&target, 2, 28).r, 255);
}

static void covers_see_the_uniforms_that_a_list_sets(void **state)
{
    (void)state;
    Target target = open_target(SIZE, SIZE, 0);
    use_usual_cover();
    GLint paint = use_color_program(PROFILE_COMPATIBILITY);
    GLuint left = box_path(0, 0, 8, 8), right = box_path(8, 0, 8, 8);
    COMPILE(FIRST, glUniform4f(paint, 1, 0, 0, 1), fill(left), glUniform4f(paint, 0, 1, 0, 1),
            fill(right));
    glCallList(FIRST);
    assert_int_equal(packed(color_at(&target, 4, 4)), 0xFF0000FF);
    assert_int_equal(packed(color_at(&target, 12, 4)), 0x00FF00FF);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_list_draws_what_its_calls_would),
        cmocka_unit_test(a_long_list_is_one_batch),
        context_test(names_and_queries_are_not_compiled),
        context_test(arrays_are_copied_and_names_looked_up_later),
        context_test(errors_come_when_the_list_runs),
        context_test(list_commands_fail_as_the_drivers_do),
        context_test(a_callee_is_looked_up_when_it_is_called),
        context_test(a_list_is_replaced_only_when_it_ends),
        context_test(call_lists_adds_the_base_of_the_moment),
        context_test(every_list_name_is_the_programs),
        context_test(lists_belong_to_the_share_group),
        context_test(the_attribute_stack_works_across_lists),
        context_test(covers_see_the_uniforms_that_a_list_sets),
        context_test(primitives_may_span_lists),
        context_test(a_conditional_clear_in_a_list_is_not_trusted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
