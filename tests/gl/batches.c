/* The choice of executor, culling and batching change no sample's coverage. */
#include "tests/support/pictures.h"
#include "tests/support/random_calls.h"

enum { SIZE = 100, SEEDS = 8 };

static void draw_random_path(Random *random, GLuint mask)
{
    float view[9];
    random_view(random, SIZE, view);
    glMatrixLoad3x3fNV(GL_PATH_MODELVIEW_NV, view);
    GLuint path = random_curved_path(random, SIZE);
    glPathParameterfNV(path, GL_PATH_STROKE_WIDTH_NV, random_float(random, 0.3, 30));
    if (random_below(random, 3))
        glStencilThenCoverFillPathNV(path, GL_COUNT_UP_NV, random_below(random, 2) ? mask : 1,
                                     GL_BOUNDING_BOX_NV);
    else
        glStencilThenCoverStrokePathNV(path, 1, mask, GL_CONVEX_HULL_NV);
}

static void draw_random_layers(unsigned seed, int count)
{
    Random random = random_from(seed);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    for (int i = 0; i < count; i++) {
        use_random_color(&random, random_below(&random, 2));
        draw_random_path(&random, 0xFF);
    }
}

static void executors_agree_bit_for_bit(void **state)
{
    for (unsigned seed = 0; seed < 3 * SEEDS; seed++) {
        Picture pictures[2];
        for (int on_gpu = 0; on_gpu < 2; on_gpu++) {
            start_picture((Setting){on_gpu ? "gpu" : "cpu", ((Setting *)*state)->samples}, SIZE,
                          SIZE);
            if (!GLAD_GL_VERSION_4_3)
                skip();
            draw_random_layers(seed, 1 + 2 * (int)seed);
            glStencilOp(GL_KEEP, GL_KEEP, GL_KEEP); /* so that these stay in the stencil buffer */
            draw_random_layers(seed + 100, 3);
            assert_true(counted(on_gpu ? NVPR_EMU_GPU_TILES : NVPR_EMU_CPU_TILES) > 0);
            assert_int_equal(counted(on_gpu ? NVPR_EMU_CPU_TILES : NVPR_EMU_GPU_TILES), 0);
            pictures[on_gpu] = finish_picture();
        }
        assert_same_pictures(pictures[0], pictures[1], 0);
    }
}

static uint64_t drawn_tiles(void)
{
    return counted(NVPR_EMU_CPU_TILES) + counted(NVPR_EMU_GPU_TILES);
}

static void culling_removes_tiles_and_changes_no_pixel(void **state)
{
    Setting setting = *(Setting *)*state, unculled = setting;
    unculled.debug = strcmp(setting.debug, "cpu") ? "gpu,nocull" : "cpu,nocull";
    for (unsigned seed = 0; seed < SEEDS; seed++) {
        start_picture(setting, SIZE, SIZE);
        draw_random_layers(seed, 60);
        uint64_t drawn = drawn_tiles(), culled = counted(NVPR_EMU_CULLED_TILES);
        assert_true(culled > 0);
        Picture picture = finish_picture();

        start_picture(unculled, SIZE, SIZE);
        draw_random_layers(seed, 60);
        assert_int_equal(counted(NVPR_EMU_CULLED_TILES), 0);
        assert_int_equal(drawn_tiles(), drawn + culled);
        assert_same_pictures(picture, finish_picture(), 0);
    }
}

static void a_hole_inside_one_tile_hides_nothing(void **state)
{
    start_picture(*(Setting *)*state, 48, 48);
    glColor3f(1, 0, 0);
    fill(box_path(-1, -1, 50, 50));
    glColor3f(0, 0, 1);
    fill(path_of_svg("M-1 -1H49V49H-1ZM20 20V22H22V20Z"));
    assert_in_range(counted(NVPR_EMU_CULLED_TILES), 1, 8);
    Picture picture = finish_picture();
    for (size_t i = 0; i < picture.count; i++)
        assert_int_equal(packed(picture.colors[i]),
                         i % 48 - 20 < 2 && i / 48 % 48 - 20 < 2 ? 0xFF0000FF : 0x0000FFFF);
    picture_free(&picture);
}

static void seventy_thousand_paths_keep_their_order(void **state)
{
    enum { PATHS = 70000, SIDE = 32, PIXELS = SIDE * SIDE };
    start_picture(*(Setting *)*state, SIDE, SIDE);
    GLuint pixel = box_path(0, 0, 1, 1);
    for (int i = PATHS - 1; i >= 0; i--) {
        int row = i / SIDE % SIDE;
        glLoadIdentity();
        glTranslated(i % SIDE, row, 0);
        glColor3ub((GLubyte)(i >> 16), (GLubyte)(i >> 8), (GLubyte)i);
        fill(pixel);
    }
    assert_int_equal(counted(NVPR_EMU_BATCHED_COVERS), PATHS);
    Picture picture = finish_picture();
    for (size_t i = 0; i < picture.count; i++)
        assert_int_equal(packed(picture.colors[i]), i % PIXELS << 8 | 0xFF);
    picture_free(&picture);
}

/* Enough paths for several threads. With `reuses`, each frame finds those of the last edited. */
static void draw_animation(bool reuses)
{
    enum { PATHS = 200, FRAMES = 4 };
    GLuint first = 0;
    for (unsigned frame = 0; frame < FRAMES; frame++) {
        Random random = random_from(frame);
        first = first && reuses ? first : glGenPathsNV(PATHS);
        for (GLuint i = 0; i < PATHS; i++)
            glCopyPathNV(first + i, random_curved_path(&random, SIZE / 4.0));
        for (GLuint i = 0; i < PATHS; i++) {
            double scale = 1 + 0.3 * frame * (i % 7 != 3);
            glLoadIdentity();
            glTranslated(random_between(&random, -SIZE, SIZE), random_between(&random, 0, SIZE), 0);
            glScaled(scale, scale, 1);
            use_random_color(&random, true);
            if (random_below(&random, 4))
                fill(first + i);
            else
                glStencilThenCoverStrokePathNV(first + i, 1, 0xFF, GL_CONVEX_HULL_NV);
        }
    }
}

static void edited_paths_look_like_new_ones(void **state)
{
    Picture pictures[2];
    for (int reuses = 0; reuses < 2; reuses++) {
        start_picture(*(Setting *)*state, SIZE, SIZE);
        draw_animation(reuses);
        pictures[reuses] = finish_picture();
    }
    assert_same_pictures(pictures[0], pictures[1], 0);
}

/* Each path has its own batch, and together they go through the atlas's stream many times. */
static void later_batches_leave_the_patches_of_earlier_ones_alone(void **state)
{
    enum { PATHS = 150, SIDE = 256 };
    Picture pictures[2];
    for (int waits = 0; waits < 2; waits++) {
        start_picture(*(Setting *)*state, SIDE, SIDE);
        Random random = random_from(1);
        glEnable(GL_BLEND);
        glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
        for (int i = 0; i < PATHS; i++) {
            use_random_color(&random, false);
            fill(random_curved_path(&random, SIDE));
            waits ? glFinish() : glFlush();
        }
        assert_in_range(counted(NVPR_EMU_BATCHES), PATHS * 9 / 10, PATHS);
        pictures[waits] = finish_picture();
    }
    assert_same_pictures(pictures[0], pictures[1], 0);
}

enum { LAYERS = 6 };

static void draw_blended(unsigned seed, const GLenum factors[4], bool is_clipped)
{
    Random random = random_from(seed);
    glClearColor(0.9f, 0.5f, 0.2f, 0.6f);
    glClear(GL_COLOR_BUFFER_BIT);
    if (is_clipped) {
        glStencilFillPathNV(random_curved_path(&random, SIZE), GL_INVERT, 0x80);
        glPathStencilFuncNV(GL_EQUAL, 0x80, 0x80);
        glStencilFunc(GL_NOTEQUAL, 0, 0x7F);
        glStencilMask(0x7F);
    }
    glEnable(GL_BLEND);
    glBlendFuncSeparate(factors[0], factors[1], factors[2], factors[3]);
    for (int i = 0; i < LAYERS; i++) {
        use_random_color(&random, i == 2);
        draw_random_path(&random, 0x7F);
    }
}

static void batched_and_exact_covers_agree(void **state)
{
    static const GLenum blends[][4] = {
        {GL_ONE, GL_ZERO, GL_ONE, GL_ZERO},
        {GL_ONE, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA},
        {GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA},
        {GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE_MINUS_SRC_ALPHA},
        {GL_ZERO, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE_MINUS_SRC_ALPHA},
    };
    Setting setting = *(Setting *)*state;
    for (unsigned seed = 0; seed < 4 * 5; seed++) {
        start_picture(setting, SIZE, SIZE);
        draw_blended(seed, blends[seed % 5], seed % 2);
        assert_int_equal(counted(NVPR_EMU_BATCHED_COVERS), LAYERS);
        assert_int_equal(counted(NVPR_EMU_BATCHES), 1);
        Picture batched = finish_picture();

        start_picture((Setting){"nobatch", setting.samples}, SIZE, SIZE);
        draw_blended(seed, blends[seed % 5], seed % 2);
        assert_int_equal(counted(NVPR_EMU_EXACT_COVERS), LAYERS);
        assert_same_pictures(batched, finish_picture(), LAYERS / 2);
    }
}

static void deferral_is_invisible_among_random_calls(void **state)
{
    Setting setting = *(Setting *)*state;
    uint64_t batched = 0, exact = 0;
    for (unsigned seed = 0; seed < 60; seed++) {
        start_picture(setting, CALLS_SIZE, CALLS_SIZE);
        make_random_calls(seed);
        batched += counted(NVPR_EMU_BATCHED_COVERS);
        exact += counted(NVPR_EMU_EXACT_COVERS);
        Picture deferred = finish_picture();

        start_picture((Setting){"nobatch", setting.samples}, CALLS_SIZE, CALLS_SIZE);
        make_random_calls(seed);
        assert_same_pictures(deferred, finish_picture(), CALLS_ROUNDING);
    }
    assert_true(batched > 100 && exact > 100);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        test_in(executors_agree_bit_for_bit, "both", 0),
        test_in(executors_agree_bit_for_bit, "both", 4),
        test_with_each_executor(culling_removes_tiles_and_changes_no_pixel),
        test_with_each_executor(a_hole_inside_one_tile_hides_nothing),
        test_with_each_executor(seventy_thousand_paths_keep_their_order),
        test_in(edited_paths_look_like_new_ones, "cpu", 4),
        test_in(edited_paths_look_like_new_ones, "gpu", 4),
        test_with_each_executor(later_batches_leave_the_patches_of_earlier_ones_alone),
        test_with_each_executor(batched_and_exact_covers_agree),
        test_in(deferral_is_invisible_among_random_calls, "cpu", 0),
        test_in(deferral_is_invisible_among_random_calls, "gpu", 4),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
