/* Random sequences of steps, covers and clipped draws through the tiler, against the model. */
#include "tests/unit/stencil_scene.h"

enum { SCENE_COUNT = 500, MAX_DRAW_COUNT = 48 };

typedef enum {
    KIND_STEP,
    KIND_COVER,
    KIND_STEP_AND_COVER,
    KIND_CLIPPED,
    KIND_PLAIN,
    KIND_COUNT
} SceneDrawKind;

static Scene scene;

/*
 * As with NVPR_EMU_SAMPLES: every draw that writes stencil values has DRAW_ALIASED, so the samples
 * of a pixel have one value. Tiles support that flag in no other scene that uses stencil values.
 */
static bool has_single_sample_stencil;

static PixelBox make_random_scissor(Random *random)
{
    int grid = random_below(random, 3) ? 1 : TILE_SIZE;
    int columns = scene.size.width / grid, rows = scene.size.height / grid;
    int left = random_below(random, columns), bottom = random_below(random, rows);
    int right = left + 1 + random_below(random, columns - left);
    int top = bottom + 1 + random_below(random, rows - bottom);
    return (PixelBox){
        .left = left * grid, .bottom = bottom * grid, .right = right * grid, .top = top * grid};
}

static Paint make_random_paint(Random *random)
{
    float alpha = random_below(random, 3) ? 1 : 0.4f, color[3];
    for (int i = 0; i < 3; i++)
        color[i] = (float)random_between(random, 0, alpha);
    return (Paint){
        .red = color[0], .green = color[1], .blue = color[2], .alpha = alpha, .opacity = alpha};
}

static void add_with_random_geometry(Random *random, SceneDraw draw)
{
    static Geometry geometry;
    static int windings[MAX_IMAGE_SAMPLES];
    if (!draw.step && random_below(random, 2))
        geometry_set_random_polygon(&geometry, random, scene.size);
    else
        for (int count = 1 + random_below(random, 3); count > 0; count--)
            geometry_add_random_ring(&geometry, random, scene.size);

    SamplePattern samples = scene.samples;
    for (int i = 0; draw.is_aliased && i < samples.count; i++)
        samples.positions[i][0] = samples.positions[i][1] = PIXEL_UNITS / 2;
    geometry_compute_windings(&geometry, &samples, scene.size, windings);
    draw.geometry = &geometry;
    draw.windings = windings;
    scene_add_to_batch(&scene, &draw);
    scene_apply_to_model(&scene, &draw);
    geometry_clear(&geometry);
}

static void add_random_draw(Random *random, SceneDrawKind kind)
{
    PathStep step = make_random_step(random, RANDOM_ITEM(random, step_modes));
    StencilFace face = make_random_face(random);
    PixelBox scissor = make_random_scissor(random);
    Paint paint = make_random_paint(random);
    SceneDraw draw = {.step = kind == KIND_STEP || kind == KIND_STEP_AND_COVER ? &step : NULL,
                      .cover = kind == KIND_COVER || kind == KIND_STEP_AND_COVER ? &face : NULL,
                      .clip = kind == KIND_CLIPPED ? &face : NULL};
    draw.scissor = random_below(random, 3) ? NULL : &scissor;
    draw.paint = kind == KIND_STEP || (draw.cover && !random_below(random, 4)) ? NULL : &paint;
    draw.is_aliased =
        has_single_sample_stencil && (draw.step || draw.cover || random_below(random, 2));
    add_with_random_geometry(random, draw);
}

/* Few scenes have the largest sample counts, whose model is slow. */
static void make_random_scene(unsigned seed)
{
    Random random = random_from(seed);
    SamplePattern samples = make_random_samples(&random, 1 << (seed < 30 ? seed % 6 : seed % 3));
    ImageSize size = {.width = MAX_IMAGE_COLUMNS * TILE_SIZE,
                      .height = MAX_IMAGE_ROWS * TILE_SIZE,
                      .sample_count = samples.count};
    has_single_sample_stencil = seed % 5 == 0;
    scene_begin(&scene, &samples, size, random_below(&random, 2) ? 0 : random_below(&random, 256));
    for (int count = 1 + random_below(&random, MAX_DRAW_COUNT); count > 0; count--)
        add_random_draw(&random, (SceneDrawKind)random_below(&random, KIND_COUNT));
}

static void sequences_match_the_model_with_and_without_culling(void **state)
{
    (void)state;
    int culled_tile_count = 0;
    for (unsigned seed = 0; seed < SCENE_COUNT; seed++) {
        make_random_scene(seed);
        if (!scene_matches_model(&scene, false) || !scene_matches_model(&scene, true))
            fail_msg("seed %u", seed);
        culled_tile_count += scene.tiler.statistics.culled_tiles;
    }
    assert_true(culled_tile_count > SCENE_COUNT);
}

static void retained_draws_recreate_the_stencil_values(void **state)
{
    (void)state;
    for (unsigned seed = SCENE_COUNT; seed < SCENE_COUNT + 100; seed++) {
        make_random_scene(seed);
        scene_keep_stencil_draws(&scene);
        Random random = random_from(seed);
        add_random_draw(&random, KIND_CLIPPED);
        if (!scene_matches_model(&scene, true))
            fail_msg("seed %u", seed);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sequences_match_the_model_with_and_without_culling),
        cmocka_unit_test(retained_draws_recreate_the_stencil_values),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
