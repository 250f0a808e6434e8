#include "tests/unit/stencil_scene.h"

#include <string.h>

static void begin_output(Scene *scene)
{
    scene->color_list = batch_add_color_list(&scene->batch);
    scene->batch.stores_stencil = true;
    scene->batch.store_list = batch_add_list(&scene->batch);
    memset(scene->expected_colors, 0, count_samples(scene->size) * sizeof *scene->expected_colors);
}

void scene_begin(Scene *scene, const SamplePattern *samples, ImageSize size, int initial_stencil)
{
    scene->samples = *samples;
    scene->size = size;
    batch_clear(&scene->batch);
    scene->batch.initial_stencil = initial_stencil;
    for (size_t i = 0; i < count_samples(size); i++)
        scene->expected_stencil[i] = initial_stencil;
    begin_output(scene);
}

void scene_keep_stencil_draws(Scene *scene)
{
    batch_keep_stencil_draws(&scene->batch, 0);
    begin_output(scene);
}

static int compute_flags(const SceneDraw *draw)
{
    return (draw->geometry->polygon.corner_count ? DRAW_POLYGON : 0) |
           (draw->step ? DRAW_STEP : 0) | (draw->cover ? DRAW_COVER : 0) |
           (draw->clip ? DRAW_CLIPPED : 0) | (draw->scissor ? DRAW_SCISSORED : 0) |
           (draw->is_aliased ? DRAW_ALIASED : 0) |
           (draw->paint && draw->paint->opacity == 1 ? DRAW_OPAQUE : 0) |
           (draw->step || draw->cover ? 0 : DRAW_CULLABLE);
}

void scene_add_to_batch(Scene *scene, const SceneDraw *draw)
{
    DrawOperations operations = {.polygon = draw->geometry->polygon};
    TileDraw tile_draw = {.box = get_image_tiles(scene->size),
                          .rule = RULE_NONZERO,
                          .flags = compute_flags(draw),
                          .output_kind = draw->paint ? OUTPUT_COLOR : OUTPUT_NONE,
                          .color_list = scene->color_list,
                          .barrier_list = NO_LIST,
                          .paint = draw->paint ? *draw->paint : (Paint){0}};
    if (draw->step) {
        operations.step = convert_step(draw->step);
        tile_draw.rule = get_step_rule(&operations.step);
    }
    if (draw->cover)
        operations.cover = convert_cover(draw->cover);
    if (draw->clip)
        tile_draw.clip = convert_cover(draw->clip).test;
    if (draw->scissor) {
        tile_draw.scissor = *draw->scissor;
        tile_draw.box = pixel_box_to_tiles(*draw->scissor);
    }
    bool has_operations = has_flags(tile_draw, DRAW_POLYGON | DRAW_WRITES_STENCIL);
    assert_int_equal(batch_add_draw(&scene->batch, &tile_draw, geometry_get_shapes(draw->geometry),
                                    has_operations ? &operations : NULL),
                     STATUS_OK);
}

/* Updates `stencil`, and returns whether the draw covers the sample. */
static bool apply_to_sample(const SceneDraw *draw, int winding, int *stencil)
{
    if (draw->step ? !model_is_inside(draw->step, winding) : !winding)
        return false;
    if (draw->step)
        *stencil = model_apply_step(draw->step, *stencil, winding);
    if (!draw->cover)
        return !draw->clip || model_passes_face(draw->clip, *stencil);
    bool passes = model_passes_face(draw->cover, *stencil);
    *stencil = model_apply_cover(draw->cover, *stencil);
    return passes;
}

void scene_apply_to_model(Scene *scene, const SceneDraw *draw)
{
    const PixelBox *box = draw->scissor;
    const Paint *paint = draw->paint;
    EACH_SAMPLE (scene->size) {
        int index = get_sample_index(scene->size, sample, x, y);
        if (box && (x < box->left || x >= box->right || y < box->bottom || y >= box->top))
            continue;
        if (!apply_to_sample(draw, draw->windings[index], &scene->expected_stencil[index]) ||
            !paint)
            continue;
        float *color = scene->expected_colors[index];
        const float added[] = {paint->red, paint->green, paint->blue, paint->alpha};
        for (int channel = 0; channel < 4; channel++)
            color[channel] = color[channel] * (1 - paint->opacity) + added[channel];
    }
}

static bool is_color_near(int texel, const float expected[4])
{
    bool is_near = true;
    for (int channel = 0; channel < 4; channel++)
        is_near &= fabsf((float)(texel >> 8 * channel & 0xFF) - 255 * expected[channel]) < 0.51f;
    return is_near;
}

static bool output_matches_model(const Scene *scene)
{
    static TileImage colors, stored;
    tile_image_clear(&colors, scene->size);
    tile_image_clear(&stored, scene->size);
    tile_image_decode(&colors, &scene->tiler, scene->color_list, LIST_COLOR);
    tile_image_decode(&stored, &scene->tiler, scene->batch.store_list, LIST_STORED_STENCIL);

    unsigned dirty_tiles = 0; /* a bit for each */
    EACH_SAMPLE (scene->size) {
        int index = get_sample_index(scene->size, sample, x, y);
        int stencil = stored.values[index] ^ scene->batch.initial_stencil;
        const float *color = scene->expected_colors[index];
        if (stencil != scene->expected_stencil[index] ||
            !is_color_near(colors.values[index], color)) {
            print_error("sample %d of (%d, %d): stencil %#x and ABGR %#010x, expected %#x and "
                        "RGBA (%g, %g, %g, %g)\n",
                        sample, x, y, stencil, colors.values[index], scene->expected_stencil[index],
                        color[0], color[1], color[2], color[3]);
            return false;
        }
        if (stored.values[index])
            dirty_tiles |= 1u << (y / TILE_SIZE * MAX_IMAGE_COLUMNS + x / TILE_SIZE);
    }
    int count = scene->tiler.counters.dirty_tiles, expected_count = __builtin_popcount(dirty_tiles);
    if (count != expected_count)
        print_error("%d dirty tiles, expected %d\n", count, expected_count);
    return count == expected_count;
}

bool scene_matches_model(Scene *scene, bool culls)
{
    BandCompositor *compositors[MAX_COMPOSITORS];
    tiler_list_compositors(compositors);
    Tiler *tiler = &scene->tiler;
    Modulation modulation = get_linear_modulation(1);
    assert_true(tiler_bin(tiler, &scene->batch, 0, MAX_IMAGE_COLUMNS, culls));
    Band band = {.tile_count = count_tiles(tiler->config.box),
                 .samples = &scene->samples,
                 .modulation = &modulation};
    for (int i = 0; compositors[i]; i++) {
        tiler->compositor = compositors[i];
        tiler->counters.dirty_tiles = 0;
        assert_true(tiler_composite(tiler, &band));
        if (!output_matches_model(scene)) {
            print_error("compositor %d, culling %s\n", i, culls ? "on" : "off");
            return false;
        }
    }
    return true;
}
