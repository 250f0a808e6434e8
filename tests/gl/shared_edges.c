/* Paths that share a marked edge leave no gap and no double hit along it. */
#include "tests/support/mixed.h"

enum { CELLS = 7, SEEDS = 4 };

static GLubyte marked(GLubyte command, bool is_shared)
{
    return is_shared ? command ^ GL_SHARED_EDGE_NV : command;
}

/* The half of the target on one side of an upright edge. */
static GLuint half_path(float edge, float far, bool is_shared)
{
    return path_of(STEPS(COMMANDS(GL_MOVE_TO_NV, marked(GL_LINE_TO_NV, is_shared), GL_LINE_TO_NV,
                                  GL_LINE_TO_NV, GL_CLOSE_PATH_NV),
                         COORDS(edge, -9, edge, 99, far, 99, far, -9)));
}

static Rgba green_then_blue_on_red(const Target *target, bool is_shared)
{
    glClearColor(1, 0, 0, 1);
    clear_all();
    glColor3f(0, 1, 0);
    fill(half_path(20.25f, -9, is_shared));
    glColor3f(0, 0, 1);
    fill(half_path(20.25f, 99, is_shared));
    return color_at(target, 20, 10);
}

/* Issue 1 of the specification: one path covers a quarter of the pixel, and the other the rest. */
static void the_worked_example_leaks_only_without_the_token(void **state)
{
    for (int is_exact = 0; is_exact < 2; is_exact++) {
        EGLContext context = open_context(PROFILE_COMPATIBILITY, is_exact ? "nobatch" : NULL);
        Target target = open_mixed_target(*(Layout *)*state);
        Rgba leaking = green_then_blue_on_red(&target, false);
        assert_float_equal(leaking.r, 0.1875 * 255, 1);
        assert_float_equal(leaking.g, 0.0625 * 255, 1);
        assert_float_equal(leaking.b, 0.75 * 255, 1);
        assert_int_equal(packed(green_then_blue_on_red(&target, true)), 0x0000FFFF);
        close_context(context);
    }
}

/* A grid of regions round the origin. Each corner has the control points of two borders. */
typedef struct {
    float x, y;
} Dot;

typedef struct {
    Dot place, controls[2][2]; /* of the border to the right, and of the one upwards */
} Corner;

static Dot near(Random *random, double column, double row)
{
    const double pitch = 24, play = 0.13;
    return (Dot){(float)(pitch * (column - CELLS / 2.0 + random_between(random, -play, play))),
                 (float)(pitch * (row - CELLS / 2.0 + random_between(random, -play, play)))};
}

static void append_border(GLuint path, const Corner *owner, int axis, bool is_reversed, Dot end)
{
    Dot first = owner->controls[axis][is_reversed], second = owner->controls[axis][!is_reversed];
    GLubyte command = marked(GL_CUBIC_CURVE_TO_NV, true);
    glPathSubCommandsNV(path, 99, 0, 1, &command, 6, GL_FLOAT,
                        (float[]){first.x, first.y, second.x, second.y, end.x, end.y});
}

/* Neighbours run along their border in opposite directions. */
static void cut_into_regions(Random *random, GLuint paths[CELLS * CELLS])
{
    Corner grid[CELLS + 1][CELLS + 1];
    for (int y = 0; y <= CELLS; y++) {
        for (int x = 0; x <= CELLS; x++) {
            grid[y][x].place = near(random, x, y);
            for (int i = 0; i < 2; i++) {
                grid[y][x].controls[0][i] = near(random, x + (i + 1) / 3.0, y);
                grid[y][x].controls[1][i] = near(random, x, y + (i + 1) / 3.0);
            }
        }
    }
    for (int i = 0; i < CELLS * CELLS; i++) {
        const Corner *low = &grid[i / CELLS][i % CELLS], *high = &grid[i / CELLS + 1][i % CELLS];
        paths[i] = path_of(STEPS(COMMANDS(GL_MOVE_TO_NV), COORDS(low->place.x, low->place.y)));
        append_border(paths[i], &low[0], 0, false, low[1].place);
        append_border(paths[i], &low[1], 1, false, high[1].place);
        append_border(paths[i], &high[0], 0, true, high[0].place);
        append_border(paths[i], &low[0], 1, true, low[0].place);
    }
}

static void use_turned_view(Random *random, bool has_perspective)
{
    float lean = has_perspective ? random_float(random, 0.004, 0.008) : 0;
    glMatrixLoadIdentityEXT(GL_PATH_MODELVIEW_NV);
    glMatrixTranslatefEXT(GL_PATH_MODELVIEW_NV, MIXED_SIZE / 2.f, MIXED_SIZE / 2.f, 0);
    glMatrixMultfEXT(GL_PATH_MODELVIEW_NV,
                     (float[]){0.7f, 0, 0, lean, 0, 0.7f, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1});
    glMatrixRotatefEXT(GL_PATH_MODELVIEW_NV, random_float(random, 0, 360), 0, 0, 1);
}

/* A gap would dim the opaque coat; and without gaps, a double hit would brighten the thin one. */
static void assert_each_sample_is_covered_once(const Target *target, const GLuint *paths)
{
    for (uint8_t level = 255; level >= 127; level /= 2) {
        clear_all();
        glColor4ub(level, level, level, level);
        for (int i = 0; i < CELLS * CELLS; i++)
            fill(paths[i]);
        assert_all_pixels(target, (Rgba){level, level, level, level}, 0);
    }
}

static void random_regions_cover_each_sample_once(void **state)
{
    static const char *const ways[] = {"cpu", "gpu", "nobatch"};
    for (size_t way = 0; way < sizeof ways / sizeof *ways; way++) {
        EGLContext context = open_context(PROFILE_COMPATIBILITY, ways[way]);
        Target target = open_mixed_target(*(Layout *)*state);
        for (unsigned seed = 0; seed < SEEDS; seed++) {
            Random random = random_from(seed);
            GLuint paths[CELLS * CELLS];
            cut_into_regions(&random, paths);
            use_turned_view(&random, seed % 2);
            assert_each_sample_is_covered_once(&target, paths);
        }
        close_context(context);
    }
}

static GLuint slanted_wedge(bool is_shared)
{
    return path_of(STEPS(
        COMMANDS(GL_MOVE_TO_NV, marked(GL_LINE_TO_NV, is_shared), GL_LINE_TO_NV, GL_CLOSE_PATH_NV),
        COORDS(4, 4, 4, 44, 43.3f, 21.7f)));
}

static void unmarked_edges_of_a_marked_path_stay_smooth(void **state)
{
    EGLContext context = open_context(PROFILE_COMPATIBILITY, NULL);
    Target target = open_mixed_target(*(Layout *)*state);
    Pixels pictures[2];
    for (int is_shared = 0; is_shared < 2; is_shared++) {
        clear_all();
        fill(slanted_wedge(is_shared));
        pictures[is_shared] = pixels_of(&target);
    }
    int partial = 0;
    for (int y = 0; y < MIXED_SIZE; y++) {
        for (int x = 6; x < MIXED_SIZE; x++) {
            assert_int_equal(packed(pictures[0].at[y][x]), packed(pictures[1].at[y][x]));
            partial += pictures[1].at[y][x].a % 255 != 0;
        }
    }
    assert_true(partial > 20);
    close_context(context);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        test_with(the_worked_example_leaks_only_without_the_token, 0, 4),
        test_with(the_worked_example_leaks_only_without_the_token, 0, 8),
        test_with(the_worked_example_leaks_only_without_the_token, 0, 16),
        test_with_each_layout(random_regions_cover_each_sample_once),
        test_with_each_layout(unmarked_edges_of_a_marked_path_stay_smooth),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
