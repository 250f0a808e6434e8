/* Up to each limit of docs/limits.md a call works. Past it, the call changes nothing. */
#include "tests/support/next_draw.h"
#include "tests/support/thorough.h"

#include <sys/mman.h>

enum { COMMANDS_LIMIT = 1 << 24, LENGTH_LIMIT = 1 << 30, DASH_LIMIT = 1 << 16, SIZE = 32 };

static void *filled(size_t size, int byte)
{
    void *bytes = malloc(size);
    assert_non_null(bytes);
    return memset(bytes, byte, size);
}

/* None of the arrays is read. */
static void counts_past_a_limit_are_refused(void **state)
{
    (void)state;
    void *unreadable = mmap(NULL, 1, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    GLuint path = box_path(1, 2, 3, 4);
    glPathCommandsNV(path, COMMANDS_LIMIT + 1, unreadable, 0, GL_FLOAT, NULL);
    assert_gl_error(GL_INVALID_VALUE);
    glPathStringNV(path, GL_PATH_FORMAT_SVG_NV, LENGTH_LIMIT + 1, unreadable);
    assert_gl_error(GL_INVALID_VALUE);
    glPathDashArrayNV(path, DASH_LIMIT + 1, unreadable);
    assert_gl_error(GL_INVALID_VALUE);
    glStencilFillPathInstancedNV((1 << 22) + 1, GL_BYTE, unreadable, path, GL_INVERT, 1, GL_NONE,
                                 NULL);
    assert_gl_error(GL_INVALID_VALUE);
    assert_coords(path, COORDS(1, 2, 3, 4));
    assert_int_equal(path_integer(path, GL_PATH_DASH_ARRAY_COUNT_NV), 0);
    munmap(unreadable, 1);
}

static void a_path_cannot_grow_past_the_limit(void **state)
{
    (void)state;
    GLuint path = box_path(1, 2, 3, 4);
    char *text = filled(COMMANDS_LIMIT + 4, 'z');
    glPathSubCommandsNV(path, 1, 0, COMMANDS_LIMIT, (GLubyte *)text, 0, GL_FLOAT, NULL);
    assert_gl_error(GL_OUT_OF_MEMORY);
    memcpy(text, (char[]){'M', '0', ' ', '0'}, 4);
    glPathStringNV(path, GL_PATH_FORMAT_SVG_NV, COMMANDS_LIMIT + 4, text);
    assert_gl_error(GL_OUT_OF_MEMORY);
    assert_coords(path, COORDS(1, 2, 3, 4));
    glPathStringNV(path, GL_PATH_FORMAT_SVG_NV, COMMANDS_LIMIT + 3, text);
    assert_int_equal(path_integer(path, GL_PATH_COMMAND_COUNT_NV), COMMANDS_LIMIT);
    free(text);
}

enum { ARCS = 100 };

static GLuint path_of_endless_arcs(void)
{
    GLuint path = path_of_svg("");
    for (int i = 0; i < ARCS; i++)
        glPathSubCommandsNV(path, i, 0, 1, (GLubyte[]){GL_CIRCULAR_CCW_ARC_TO_NV}, 5, GL_FLOAT,
                            (float[]){9, 9, 9, 0, 1e9f});
    assert_gl_error(GL_NO_ERROR);
    return path;
}

static void a_few_commands_cannot_make_countless_curves(void **state)
{
    (void)state;
    Target target = open_target(SIZE, SIZE, 0);
    use_usual_cover();
    fill(path_of_endless_arcs());
    assert_gl_error(GL_OUT_OF_MEMORY);
    assert_true(next_draw_is_right(&target));
}

static void the_limit_on_curves_is_that_of_the_whole_path(void **state)
{
    (void)state;
    enum { MOVES = 20000 };
    GLuint path = path_of_endless_arcs();
    GLubyte *commands = filled(MOVES, GL_MOVE_TO_NV), *coords = filled((size_t)2 * MOVES, 7);
    glPathSubCommandsNV(path, ARCS, 0, MOVES, commands, 2 * MOVES, GL_UNSIGNED_BYTE, coords);
    free(commands);
    free(coords);
    float x = 0;
    glPointAlongPathNV(path, ARCS, 1, 0, &x, NULL, NULL, NULL);
    assert_gl_error(GL_NO_ERROR);
    assert_near(x, 7, 0);
}

/* A square whose bottom side is all but three of the commands. */
static void a_path_of_millions_of_commands_is_drawn(void **state)
{
    (void)state;
    size_t count = is_thorough() ? 10000000 : 1000000;
    GLubyte *commands = filled(count, GL_HORIZONTAL_LINE_TO_NV);
    float *coords = filled(count * sizeof *coords, 0);
    for (size_t i = 0; i < count; i++)
        coords[i] = 20 * (float)i / (float)count;
    commands[count - 3] = GL_VERTICAL_LINE_TO_NV;
    coords[count - 2] = coords[count - 1] = 0;
    GLuint path = path_of((Steps){commands, (GLsizei)count, coords, (GLsizei)count});
    free(commands);
    free(coords);

    Target target = open_target(SIZE, SIZE, 0);
    use_usual_cover();
    fill(path);
    assert_int_equal(packed(color_at(&target, 19, 19)), 0xFFFFFFFF);
    assert_int_equal(packed(color_at(&target, 20, 19)), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        context_test(counts_past_a_limit_are_refused),
        context_test(a_path_cannot_grow_past_the_limit),
        context_test(a_few_commands_cannot_make_countless_curves),
        context_test(the_limit_on_curves_is_that_of_the_whole_path),
        context_test(a_path_of_millions_of_commands_is_drawn),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
