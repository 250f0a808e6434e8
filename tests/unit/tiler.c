/* The CPU tiler against a brute-force count, with each compositor that this processor can run. */
#include "tests/unit/tile_geometry.h"
#include "tile/cpu/parallel_tiler.h"

enum { WIDTH = MAX_IMAGE_COLUMNS * TILE_SIZE, HEIGHT = MAX_IMAGE_ROWS * TILE_SIZE };
enum { SCENE_DRAW_COUNT = 40 };

static struct {
    SamplePattern samples;
    ImageSize size;
    Batch batch;
    int list; /* which all draws write to */
    ListFormat format;
    int windings[SCENE_DRAW_COUNT][MAX_IMAGE_SAMPLES];
} scene;

static TileImage image, other_image;

static void begin_scene(Random *random, int sample_count, ListFormat format)
{
    batch_free(&scene.batch);
    scene.samples = make_random_samples(random, sample_count);
    scene.size = (ImageSize){.width = WIDTH, .height = HEIGHT, .sample_count = sample_count};
    scene.format = format;
    scene.list =
        format == LIST_COLOR ? batch_add_color_list(&scene.batch) : batch_add_list(&scene.batch);
}

static void add_random_draw(Random *random, int shape_count, Paint paint)
{
    static const int rules[] = {RULE_NONZERO, 0x01, 0x03, 0xFF};
    static Geometry geometry;
    for (int i = 0; i < shape_count; i++)
        geometry_add_random_ring(&geometry, random, scene.size);
    geometry_compute_windings(&geometry, &scene.samples, scene.size,
                              scene.windings[scene.batch.draws.count]);

    bool has_color = scene.format == LIST_COLOR;
    TileDraw draw = {.box = get_image_tiles(scene.size),
                     .rule = rules[random_below(random, COUNT_OF(rules))],
                     .flags =
                         (has_color ? DRAW_CULLABLE : 0) | (paint.opacity == 1 ? DRAW_OPAQUE : 0),
                     .output_kind = has_color ? OUTPUT_COLOR : OUTPUT_STENCIL_DELTA,
                     .color_list = has_color ? scene.list : NO_LIST,
                     .barrier_list = NO_LIST,
                     .output_list = has_color ? NO_LIST : scene.list,
                     .paint = paint};
    assert_int_equal(batch_add_draw(&scene.batch, &draw, geometry_get_shapes(&geometry), NULL),
                     STATUS_OK);
    geometry_clear(&geometry);
}

static void make_painted_scene(unsigned seed)
{
    Random random = random_from(seed);
    begin_scene(&random, 1 << seed % 4, LIST_COLOR);
    for (int draw = 0; draw < SCENE_DRAW_COUNT; draw++) {
        float alpha = seed % 3 && random_below(&random, 2) ? 0.4f : 1, color[3];
        for (int i = 0; i < 3; i++)
            color[i] = (float)random_between(&random, 0, alpha);
        add_random_draw(&random, 1,
                        (Paint){.red = color[0],
                                .green = color[1],
                                .blue = color[2],
                                .alpha = alpha,
                                .opacity = alpha});
    }
}

/* The first band ends in the middle of a row. */
static TileStatistics render_scene(TileImage *result, BandCompositor *compositor, bool culls)
{
    Tiler tiler = {.compositor = compositor};
    Modulation modulation = get_linear_modulation(1);
    Band band = {.tile_count = 6, .samples = &scene.samples, .modulation = &modulation};
    assert_true(tiler_bin(&tiler, &scene.batch, 0, MAX_IMAGE_COLUMNS, culls));
    tile_image_clear(result, scene.size);
    for (; band.first_tile < count_tiles(tiler.config.box); band.first_tile += band.tile_count) {
        assert_true(tiler_composite(&tiler, &band));
        tile_image_decode(result, &tiler, scene.list, scene.format);
    }
    TileStatistics statistics = tiler.statistics;
    tiler_free(&tiler);
    return statistics;
}

/* Leaves their common result in `image`. */
static void render_with_all_compositors(BandCompositor **compositors)
{
    TileStatistics expected = render_scene(&image, compositors[0], true);
    for (int i = 1; compositors[i]; i++) {
        TileStatistics statistics = render_scene(&other_image, compositors[i], true);
        assert_true(tile_image_equals(&image, &other_image));
        assert_memory_equal(&statistics, &expected, sizeof expected);
    }
}

static void stencil_deltas_add_the_winding_of_every_sample(void **state)
{
    for (unsigned seed = 0; seed < 120; seed++) {
        Random random = random_from(seed);
        begin_scene(&random, 1 << seed % 6, LIST_STENCIL_DELTA);
        add_random_draw(&random, 1 + random_below(&random, 12), (Paint){0});
        int rule = scene.batch.draws.items[0].rule;
        render_with_all_compositors(*state);
        EACH_SAMPLE (scene.size) {
            int index = get_sample_index(scene.size, sample, x, y);
            int winding = scene.windings[0][index], delta = image.values[index];
            if (rule == RULE_NONZERO ? delta != (winding != 0) : (delta - winding) & rule)
                fail_msg("seed %u, sample %d of (%d, %d): delta %d for winding number %d", seed,
                         sample, x, y, delta, winding);
        }
    }
}

static void check_blended_sample(size_t index)
{
    double color[4] = {0};
    for (size_t i = 0; i < scene.batch.draws.count; i++) {
        const TileDraw *draw = &scene.batch.draws.items[i];
        Paint paint = draw->paint;
        float added[] = {paint.red, paint.green, paint.blue, paint.opacity};
        if (scene.windings[i][index] & draw->rule)
            for (int channel = 0; channel < 4; channel++)
                color[channel] = color[channel] * (1 - paint.opacity) + added[channel];
    }
    for (int channel = 0; channel < 4; channel++) {
        int level = image.values[index] >> 8 * channel & 0xFF;
        assert_true(fabs(level - 255 * color[channel]) < 0.51);
    }
}

static void draws_are_composited_in_order(void **state)
{
    for (unsigned seed = 0; seed < 12; seed++) {
        make_painted_scene(seed);
        render_with_all_compositors(*state);
        for (size_t index = 0; index < count_samples(scene.size); index++)
            check_blended_sample(index);
    }
}

static void culling_removes_tiles_and_changes_no_texel(void **state)
{
    for (unsigned seed = 0; seed < 12; seed++) {
        make_painted_scene(seed);
        for (BandCompositor **compositor = *state; *compositor; compositor++) {
            TileStatistics culled = render_scene(&image, *compositor, true);
            TileStatistics complete = render_scene(&other_image, *compositor, false);
            assert_true(tile_image_equals(&image, &other_image));
            assert_true(culled.culled_tiles > 0);
            assert_int_equal(complete.culled_tiles, 0);
            assert_int_equal(culled.drawn_tiles + culled.culled_tiles, complete.drawn_tiles);
        }
    }
}

static void strips_on_threads_produce_the_same_texels(void **state)
{
    BandCompositor **compositors = *state;
    ParallelTiler tiler = {0};
    Modulation modulation = get_linear_modulation(1);
    for (unsigned seed = 0; seed < 40; seed++) {
        make_painted_scene(seed);
        render_scene(&image, compositors[0], true);

        tile_image_clear(&other_image, scene.size);
        assert_true(parallel_tiler_bin(&tiler, &scene.batch, true, 1 + (int)seed % MAX_STRIPS));
        Band band = {.tile_count = 3, .samples = &scene.samples, .modulation = &modulation};
        for (; band.first_tile < parallel_tiler_get_max_tile_count(&tiler);
             band.first_tile += band.tile_count) {
            assert_true(parallel_tiler_composite(&tiler, &band));
            for (int i = 0; i < tiler.strip_count; i++)
                tile_image_decode(&other_image, &tiler.strips[i].tiler, scene.list, LIST_COLOR);
        }
        assert_true(tile_image_equals(&image, &other_image));
    }
    parallel_tiler_free(&tiler);
}

int main(void)
{
    BandCompositor *compositors[MAX_COMPOSITORS];
    tiler_list_compositors(compositors);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_prestate(stencil_deltas_add_the_winding_of_every_sample, compositors),
        cmocka_unit_test_prestate(draws_are_composited_in_order, compositors),
        cmocka_unit_test_prestate(culling_removes_tiles_and_changes_no_texel, compositors),
        cmocka_unit_test_prestate(strips_on_threads_produce_the_same_texels, compositors),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
