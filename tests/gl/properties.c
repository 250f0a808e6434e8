/* What holds for any path, whatever its exact coverage. */
#include "tests/support/pictures.h"

enum { SIZE = 64, SEEDS = 12 };

static void assert_stencil_is(Picture picture, uint8_t value)
{
    for (size_t i = 0; i < picture.count; i++)
        assert_int_equal(picture.stencil[i], value);
    picture_free(&picture);
}

static void random_eighths(Random *random, float *coords, int count)
{
    for (int i = 0; i < count; i++)
        coords[i] = (float)random_below(random, 8 * 40) / 8;
}

static void a_shift_by_whole_pixels_shifts_the_picture(void **state)
{
    for (unsigned seed = 0; seed < SEEDS; seed++) {
        Random random = random_from(seed);
        float coords[12];
        random_eighths(&random, coords, 12);
        int dx = random_below(&random, 24), dy = random_below(&random, 24);
        Picture pictures[2];
        for (int i = 0; i < 2; i++) {
            start_picture(*(Setting *)*state, SIZE, SIZE);
            glTranslated(i * dx, i * dy, 0);
            glStencilFillPathNV(
                path_of((Steps){COMMANDS('M', 'L', 'L', 'L', 'L', 'L'), coords, 12}),
                GL_COUNT_UP_NV, 0xFF);
            pictures[i] = finish_picture();
        }
        assert_false(is_picture_blank(&pictures[0]));
        size_t shift = (size_t)dy * SIZE + (size_t)dx;
        assert_memory_equal(pictures[0].stencil, pictures[1].stencil + shift,
                            pictures[0].count - shift);
        picture_free(&pictures[0]);
        picture_free(&pictures[1]);
    }
}

static void start_view(Setting setting, const float view[9])
{
    start_picture(setting, SIZE, SIZE);
    glMatrixLoad3x3fNV(GL_PATH_MODELVIEW_NV, view);
}

/* A test that two stencil steps cancel is vacuous unless one step alone is visible. */
static bool is_stencil_step_visible(Setting setting, const float view[9], GLuint path, GLuint mask)
{
    start_view(setting, view);
    glStencilFillPathNV(path, GL_COUNT_UP_NV, mask);
    Picture picture = finish_picture();
    bool is_blank = is_picture_blank(&picture);
    picture_free(&picture);
    return !is_blank;
}

static void reversing_a_path_negates_its_winding(void **state)
{
    int visible_count = 0;
    for (unsigned seed = 0; seed < SEEDS; seed++) {
        Random random = random_from(seed);
        float forward[14], backward[14], view[9];
        for (int i = 0; i < 14; i++)
            forward[i] = backward[(13 - i) ^ 1] = random_float(&random, -SIZE, 2 * SIZE);
        random_view(&random, SIZE, view);
        start_view(*(Setting *)*state, view);
        GLuint path = path_of((Steps){COMMANDS('M', 'L', 'Q', 'C'), forward, 14});
        glStencilFillPathNV(path, GL_COUNT_UP_NV, 0xFF);
        if (seed % 2)
            glFlush();
        glStencilFillPathNV(path_of((Steps){COMMANDS('M', 'C', 'Q', 'L'), backward, 14}),
                            GL_COUNT_UP_NV, 0xFF);
        assert_stencil_is(finish_picture(), 0);
        visible_count += is_stencil_step_visible(*(Setting *)*state, view, path, 0xFF);
    }
    assert_in_range(visible_count, SEEDS / 2, SEEDS);
}

static void counting_up_then_down_restores_the_stencil(void **state)
{
    int visible_count = 0;
    for (unsigned seed = 0; seed < SEEDS; seed++) {
        Random random = random_from(seed);
        float view[9];
        random_view(&random, SIZE, view);
        start_view(*(Setting *)*state, view);
        uint8_t value = (uint8_t)random_below(&random, 256);
        GLuint path = random_curved_path(&random, SIZE), mask = 0xFFu >> seed % 8;
        glClearStencil(value);
        glClear(GL_STENCIL_BUFFER_BIT);
        glStencilFillPathNV(path, GL_COUNT_UP_NV, mask);
        glStencilFillPathNV(path, GL_COUNT_DOWN_NV, mask);
        assert_stencil_is(finish_picture(), value);
        visible_count += is_stencil_step_visible(*(Setting *)*state, view, path, mask);
    }
    assert_in_range(visible_count, SEEDS / 2, SEEDS);
}

/*
 * Two paths either side of a line or a curve through the origin, which the view puts in the middle.
 * Each marks its own bit. The one on the right reaches as far as `reach`.
 */
static void check_neighbours(Setting setting, Random *random, float zoom, float tilt, float reach)
{
    float a = random_float(random, -30, 30), b = random_float(random, -60, 60);
    float tilt_x = random_float(random, -tilt, tilt), tilt_y = random_float(random, -tilt, tilt);
    bool is_curved = random_below(random, 3);
    const float view[9] = {zoom + 32 * tilt_x,
                           32 * tilt_x,
                           tilt_x,
                           32 * tilt_y,
                           zoom + 32 * tilt_y,
                           tilt_y,
                           32.3f,
                           31.9f,
                           1};
    start_picture(setting, SIZE, SIZE);
    glMatrixLoad3x3fNV(GL_PATH_MODELVIEW_NV, view);
    for (GLuint bit = 1; bit <= 2; bit++) {
        float s = bit == 1 ? 1 : -1, far = bit == 1 ? -150 : reach, bend = is_curved ? b : a / 4;
        const float coords[] = {far,      -s * 100, -s * a, -s * 100, -s * bend, -s * 25,
                                s * bend, s * 25,   s * a,  s * 100,  far,       s * 100};
        Steps steps = is_curved ? (Steps){COMMANDS('M', 'L', 'C', 'L'), coords, 12}
                                : (Steps){COMMANDS('M', 'L', 'L', 'L', 'L', 'L'), coords, 12};
        glStencilFillPathNV(path_of(steps), GL_INVERT, bit);
    }

    Picture picture = finish_picture();
    size_t on_the_left = 0;
    for (size_t i = 0; i < picture.count; i++) {
        assert_in_range(picture.stencil[i], 1, 2);
        on_the_left += picture.stencil[i] == 1;
    }
    assert_in_range(on_the_left, picture.count / 4, picture.count * 3 / 4);
    picture_free(&picture);
}

static void neighbours_cover_each_sample_once(void **state)
{
    static const float zooms[] = {1, 7.3f, 150, 1e5f};
    for (unsigned seed = 0; seed < 64; seed++) {
        Random random = random_from(seed);
        check_neighbours(*(Setting *)*state, &random, zooms[seed % 4], seed & 4 ? 0.004f : 0,
                         seed & 8 ? 1e7f : 150);
    }
}

static bool is_in(GLuint path, bool is_stroke, float x, float y)
{
    return is_stroke ? glIsPointInStrokePathNV(path, x, y)
                     : glIsPointInFillPathNV(path, 0xFF, x, y);
}

static bool is_near_edge(GLuint path, bool is_stroke, float x, float y)
{
    for (int i = 0; i < 15 * 15; i++) {
        int column = i % 15 - 7, row = i / 15 - 7;
        if (is_in(path, is_stroke, x + (float)column / 50, y + (float)row / 50) !=
            is_in(path, is_stroke, x, y))
            return true;
    }
    return false;
}

static void point_queries_agree_with_the_picture(void **state)
{
    for (unsigned seed = 0; seed < SEEDS; seed++) {
        Random random = random_from(seed);
        bool is_stroke = seed % 2;
        start_picture(*(Setting *)*state, SIZE, SIZE);
        GLuint path = random_curved_path(&random, SIZE);
        glPathParameterfNV(path, GL_PATH_STROKE_WIDTH_NV, 7);
        if (is_stroke)
            glStencilStrokePathNV(path, 1, 0xFF);
        else
            glStencilFillPathNV(path, GL_COUNT_UP_NV, 0xFF);
        Picture picture = finish_picture();
        for (int i = 0; i < SIZE * SIZE; i += 7) {
            int row = i / SIZE;
            float x = (float)(i % SIZE) + 0.5f, y = (float)row + 0.5f;
            assert_true(is_in(path, is_stroke, x, y) == (picture.stencil[i] != 0) ||
                        is_near_edge(path, is_stroke, x, y));
        }
        picture_free(&picture);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        test_with_each_executor(a_shift_by_whole_pixels_shifts_the_picture),
        test_with_each_executor(reversing_a_path_negates_its_winding),
        test_with_each_executor(counting_up_then_down_restores_the_stencil),
        test_with_each_executor(neighbours_cover_each_sample_once),
        test_in(point_queries_agree_with_the_picture, "cpu", 0),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
