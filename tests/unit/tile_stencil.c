/*
 * Single steps and covers on all 256 stored values, against the model of the specifications.
 *
 * The functions of stencil.glsl get the full product of the parameters. The compositors get every
 * function and operation with sampled masks, in a scene of two tiles: the geometry contains the
 * left tile, and crosses the right one.
 */
#include "tests/unit/stencil_scene.h"
#include "tile/cpu/lanes.h"

#include "shaders/shared/stencil.glsl"

/* The shared functions */

static LaneInt make_consecutive_lanes(int first)
{
    LaneInt lanes;
    for (int lane = 0; lane < LANES; lane++)
        lanes[lane] = first + lane;
    return lanes;
}

static void check_cover_function(const StencilFace *face)
{
    StencilCover cover = convert_cover(face);
    for (int first = 0; first < 256; first += LANES) {
        LaneInt values = make_consecutive_lanes(first);
        StencilResult inside = apply_cover(cover, values, ~(LaneBool){0});
        StencilResult outside = apply_cover(cover, values, (LaneBool){0});
        for (int lane = 0; lane < LANES; lane++) {
            int value = first + lane;
            if (inside.stencil[lane] != model_apply_cover(face, value) ||
                (inside.is_covered[lane] != 0) != model_passes_face(face, value) ||
                outside.stencil[lane] != value || outside.is_covered[lane]) {
                print_stencil_state(NULL, face);
                fail_msg("the result differs from the model for stored value %#x", value);
            }
        }
    }
}

static void every_test_matches_the_model(void **state)
{
    (void)state;
    EACH_ITEM (func, stencil_funcs)
        for (GLint ref = -1; ref <= 256; ref++)
            for (GLuint mask = 0; mask < 256; mask++)
                check_cover_function(&(StencilFace){.func = *func,
                                                    .ref = ref,
                                                    .value_mask = mask,
                                                    .write_mask = 0xFF,
                                                    .fail = GL_KEEP,
                                                    .pass = GL_REPLACE});
}

static void check_all_cover_operations(StencilFace face)
{
    EACH_ITEM (fail_operation, stencil_operations)
        EACH_ITEM (pass_operation, stencil_operations) {
            face.fail = *fail_operation;
            face.pass = *pass_operation;
            check_cover_function(&face);
        }
}

static void every_cover_operation_matches_the_model(void **state)
{
    (void)state;
    EACH_ITEM (func, stencil_funcs)
        EACH_ITEM (ref, stencil_references)
            EACH_ITEM (value_mask, stencil_masks)
                EACH_ITEM (write_mask, stencil_masks)
                    check_all_cover_operations((StencilFace){.func = *func,
                                                             .ref = *ref,
                                                             .value_mask = *value_mask,
                                                             .write_mask = *write_mask});
}

static void check_step_function(const PathStep *step, int max_winding)
{
    StencilStep converted = convert_step(step);
    for (int winding = -max_winding; winding <= max_winding; winding++)
        for (int first = 0; first < 256; first += LANES) {
            LaneInt result =
                apply_step(converted, make_consecutive_lanes(first), lane_of_int(winding));
            for (int lane = 0; lane < LANES; lane++)
                if (result[lane] != model_apply_step(step, first + lane, winding)) {
                    print_stencil_state(step, NULL);
                    fail_msg("stored value %#x became %#x with winding number %d", first + lane,
                             result[lane], winding);
                }
        }
}

static void check_all_step_tests(PathStep step)
{
    EACH_ITEM (func, stencil_funcs)
        EACH_ITEM (ref, stencil_references)
            EACH_ITEM (value_mask, stencil_masks) {
                step.func = *func;
                step.ref = step.stroke_reference = *ref;
                step.value_mask = *value_mask;
                check_step_function(&step, 2);
            }
}

static void every_step_operation_matches_the_model(void **state)
{
    (void)state;
    EACH_ITEM (mode, step_modes)
        for (GLuint mask = 1; mask < 256; mask++) {
            bool is_counting_mask = !(mask & (mask + 1));
            PathStep step = {
                .func = GL_ALWAYS, .mode = *mode, .mask = mask, .stroke_reference = 0x1A5};
            if (is_counting_mask || !is_counting_mode(*mode))
                check_step_function(&step, is_counting_mask ? 513 : 4);
            if (is_counting_mask)
                check_all_step_tests(step);
        }
}

/* The compositors */

/* As a stored value: each pixel of a tile has a different one. */
enum { ALL_VALUES = -1 };

static const ImageSize scene_size = {
    .width = 2 * TILE_SIZE, .height = TILE_SIZE, .sample_count = 1};
static const Paint paint = {.red = 1, .green = 0.2f, .alpha = 1, .opacity = 1};
static const Spot counterclockwise[] = {{-20, -4}, {40, -4}, {-2, 50}};
static const Spot clockwise[] = {{-20, -4}, {-2, 50}, {40, -4}};

static Scene scene;
static SamplePattern samples;
static Geometry bit_stripes[8], geometry;
static int windings[2 * TILE_PIXELS];

/* Bits 0 to 3 of a pixel's value are its x within the tile, and bits 4 to 7 are its y. */
static int set_up_stripes(void **state)
{
    (void)state;
    samples = get_standard_samples(1);
    for (int bit = 0; bit < 8; bit++) {
        int width = 1 << bit % 4;
        for (int start = width; start < (bit < 4 ? scene_size.width : TILE_SIZE);
             start += 2 * width) {
            Spot corners[] = {{start, 0}, {start + width, 0}, {start + width, 32}, {start, 32}};
            for (int i = 0; bit >= 4 && i < 4; i++)
                corners[i] = (Spot){corners[i].y, corners[i].x};
            geometry_add_ring(&bit_stripes[bit], corners, 4, false);
        }
    }
    return 0;
}

static void store_all_values(void)
{
    for (int bit = 0; bit < 8; bit++) {
        PathStep step = {.func = GL_ALWAYS, .mode = GL_INVERT, .mask = 1u << bit};
        scene_add_to_batch(&scene, &(SceneDraw){.geometry = &bit_stripes[bit], .step = &step});
    }
    EACH_SAMPLE (scene_size)
        scene.expected_stencil[get_sample_index(scene_size, sample, x, y)] =
            y * TILE_SIZE + x % TILE_SIZE;
}

static void check_draw(SceneDraw draw, int stored_value)
{
    scene_begin(&scene, &samples, scene_size, stored_value == ALL_VALUES ? 0 : stored_value);
    if (stored_value == ALL_VALUES)
        store_all_values();
    draw.geometry = &geometry;
    draw.windings = windings;
    scene_add_to_batch(&scene, &draw);
    scene_apply_to_model(&scene, &draw);
    if (!scene_matches_model(&scene, true)) {
        print_stencil_state(draw.step, draw.clip ? draw.clip : draw.cover);
        fail_msg("stored value %d, winding number %d", stored_value, windings[0]);
    }
}

static void compositors_run_every_cover(void **state)
{
    (void)state;
    Random random = random_from(1);
    geometry_set_polygon(&geometry, counterclockwise, 3);
    geometry_compute_windings(&geometry, &samples, scene_size, windings);
    EACH_ITEM (func, stencil_funcs)
        EACH_ITEM (pass_operation, stencil_operations) {
            for (int value = 0; value < 256; value++) {
                StencilFace face = make_random_face(&random);
                face.func = *func;
                face.pass = *pass_operation;
                check_draw((SceneDraw){.cover = &face, .paint = &paint}, value);
                if (value % 4 == 0) {
                    face.fail =
                        stencil_operations[(size_t)value / 4 % COUNT_OF(stencil_operations)];
                    check_draw((SceneDraw){.cover = &face, .paint = &paint}, ALL_VALUES);
                }
            }
        }
}

static void set_winding(int winding)
{
    geometry_clear(&geometry);
    for (int i = 0; i < abs(winding); i++)
        geometry_add_ring(&geometry, winding > 0 ? clockwise : counterclockwise, 3, i % 2);
    geometry_compute_windings(&geometry, &samples, scene_size, windings);
    assert_int_equal(windings[0], winding);
}

static void compositors_run_every_clip_test(void **state)
{
    (void)state;
    Random random = random_from(2);
    set_winding(-2);
    EACH_ITEM (func, stencil_funcs)
        for (int value = 0; value < 256; value++) {
            StencilFace face = make_random_face(&random);
            face.func = *func;
            check_draw((SceneDraw){.clip = &face, .paint = &paint}, value);
            check_draw((SceneDraw){.clip = &face, .paint = &paint}, ALL_VALUES);
        }
}

static void compositors_run_every_step(void **state)
{
    (void)state;
    static const int winding_numbers[] = {-257, -256, -128, -3, -2, -1, 1, 2, 3, 127, 255, 256};
    Random random = random_from(3);
    EACH_ITEM (winding, winding_numbers) {
        set_winding(*winding);
        EACH_ITEM (mode, step_modes)
            for (int value = 0; value < 256; value++) {
                PathStep step = make_random_step(&random, *mode);
                check_draw((SceneDraw){.step = &step}, value);
                if (value % 8 == 0) {
                    StencilFace face = make_random_face(&random);
                    step.func = stencil_funcs[(size_t)value / 8 % COUNT_OF(stencil_funcs)];
                    check_draw((SceneDraw){.step = &step}, ALL_VALUES);
                    check_draw((SceneDraw){.step = &step, .cover = &face, .paint = &paint},
                               ALL_VALUES);
                }
            }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_test_matches_the_model),
        cmocka_unit_test(every_cover_operation_matches_the_model),
        cmocka_unit_test(every_step_operation_matches_the_model),
        cmocka_unit_test(compositors_run_every_cover),
        cmocka_unit_test(compositors_run_every_clip_test),
        cmocka_unit_test(compositors_run_every_step),
    };
    return cmocka_run_group_tests(tests, set_up_stripes, NULL);
}
