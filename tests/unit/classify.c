/* The technique, reason and flags that classify_draw chooses for idioms of applications. */
#include "draw/classify.h"
#include "tests/unit/stencil_states.h"

#include <string.h>

/* Stencil state */

#define FACE(test_func, test_ref, test_mask, written, pass_operation)                              \
    {                                                                                              \
        .func = (test_func), .ref = (test_ref), .value_mask = (test_mask),                         \
        .write_mask = (written), .fail = GL_KEEP, .depth_fail = GL_KEEP, .pass = (pass_operation)  \
    }

/* The step is absent if its mask is 0, and the cover if its func is 0. */
typedef struct {
    PathStep step;
    StencilFace cover;
} Idiom;

static const Idiom fill = {.step = {.func = GL_ALWAYS, .mode = GL_COUNT_UP_NV, .mask = 0xFF},
                           .cover = FACE(GL_NOTEQUAL, 0, 0xFF, 0xFF, GL_ZERO)};
static const Idiom even_odd_fill = {.step = {.func = GL_ALWAYS, .mode = GL_INVERT, .mask = 1},
                                    .cover = FACE(GL_NOTEQUAL, 0, 1, 1, GL_ZERO)};
static const Idiom equal_one_stroke = {
    .step = {.func = GL_ALWAYS, .mode = GL_REPLACE, .mask = 0xFF, .stroke_reference = 1},
    .cover = FACE(GL_EQUAL, 1, 0xFF, 0xFF, GL_ZERO)};
static const Idiom fill_without_reset = {
    .step = {.func = GL_ALWAYS, .mode = GL_COUNT_UP_NV, .mask = 0xFF},
    .cover = FACE(GL_NOTEQUAL, 0, 0xFF, 0xFF, GL_KEEP)};
static const Idiom clip_by_step = {.step = {.func = GL_EQUAL,
                                            .ref = 0x80,
                                            .value_mask = 0x80,
                                            .mode = GL_COUNT_UP_NV,
                                            .mask = 0x7F},
                                   .cover = FACE(GL_NOTEQUAL, 0, 0x7F, 0x7F, GL_ZERO)};
static const Idiom clip_by_cover = {
    .step = {.func = GL_ALWAYS, .mode = GL_COUNT_UP_NV, .mask = 0x7F},
    .cover = {.func = GL_LESS,
              .ref = 0x80,
              .value_mask = 0xFF,
              .write_mask = 0x7F,
              .fail = GL_ZERO,
              .pass = GL_ZERO}};
static const Idiom set_clip_bit = {
    .step = {.func = GL_ALWAYS, .mode = GL_COUNT_UP_NV, .mask = 0x7F},
    .cover = FACE(GL_NOTEQUAL, 0x80, 0x7F, 0xFF, GL_REPLACE)};
static const Idiom step_only = {.step = {.func = GL_ALWAYS, .mode = GL_COUNT_UP_NV, .mask = 0xFF}};
static const Idiom resetting_rectangle = {.cover = FACE(GL_NOTEQUAL, 0, 0xFF, 0xFF, GL_ZERO)};
static const Idiom clipped_rectangle = {.cover = FACE(GL_EQUAL, 0x80, 0x80, 0xFF, GL_KEEP)};
static const Idiom plain_rectangle = {.cover = FACE(GL_ALWAYS, 0, 0, 0, GL_KEEP)};

/* Paint and blend state */

static const Shading opaque_color = {
    .is_solid = true, .color = {1, 0.5f, 0, 1}, .has_one_output = true};
static const Shading translucent_color = {
    .is_solid = true, .color = {1, 0.5f, 0, 0.5f}, .has_one_output = true};
static const Shading shader = {.has_one_output = true};
static const Shading discarding_shader = {.may_discard = true, .has_one_output = true};
static const Shading storing_shader = {.has_side_effects = true, .has_one_output = true};
static const Shading fetching_shader = {.reads_framebuffer = true, .has_one_output = true};
static const Shading advanced_shader = {.supports_advanced_blends = true, .has_one_output = true};
static const Shading unmaskable_shader = {.mask_obstacle = "the mask obstacle"};
static const Shading immediate_shader = {.defer_obstacle = "the defer obstacle"};

#define BLEND(source, destination, equation)                                                       \
    {                                                                                              \
        .src_rgb = (source), .dst_rgb = (destination), .src_alpha = (source),                      \
        .dst_alpha = (destination), .equation_rgb = (equation), .equation_alpha = (equation)       \
    }

static const Blend source_over = BLEND(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_FUNC_ADD);
static const Blend additive = BLEND(GL_ONE, GL_ONE, GL_FUNC_ADD);
static const Blend replacing = BLEND(GL_ONE, GL_ZERO, GL_FUNC_ADD);
static const Blend dual_source = BLEND(GL_ONE, GL_ONE_MINUS_SRC1_COLOR, GL_FUNC_ADD);
static const Blend multiply = BLEND(GL_ONE, GL_ZERO, 0x9294 /* GL_MULTIPLY_KHR */);

/* Differences from a single-sample RGBA8 target with depth and 8 stencil bits. */
enum {
    MULTISAMPLED = 1 << 0,
    MIXED_SAMPLES = 1 << 1,
    NO_DEPTH_BUFFER = 1 << 2,
    SRGB = 1 << 3,
    OCCLUSION_QUERY = 1 << 4,
    FOUR_STENCIL_BITS = 1 << 5,
    NO_SAMPLE_SHADING = 1 << 6,
    TWO_DRAW_BUFFERS = 1 << 7,
    CLIP_MASK = 1 << 8,
};

/* The flags of a Classification. UNCERTAIN is the negation of follows_analysis. */
enum {
    OPAQUE = 1 << 0,
    CULLABLE = 1 << 1,
    STORES_FIRST = 1 << 2,
    CLIPS_IN_GL = 1 << 3,
    UNCERTAIN = 1 << 4,
    TESTS_DEPTH = 1 << 5,
    WRITES_DEPTH = 1 << 6,
};

typedef struct {
    const char *name;
    const Idiom *idiom;
    Technique technique;
    int flags;
    const char *reason; /* a substring of the expected reason, or NULL for no reason */

    const Shading *shading; /* by default opaque_color */
    const Blend *blend;     /* by default blending is disabled */
    Enables enables;        /* the depth test is GL_LESS, and the alpha test GL_GREATER 0.75 */
    int target, foreign_bits, dirty_bits;
    GLenum cover_depth_func; /* by default GL_LESS */
    bool masks_color, writes_depth, has_step_offset, writes_on_depth_fail, has_several_planes;
    const char *tile_obstacle;
} TestCase;

#define EXPECT(case_name, case_idiom, expected_technique, expected_flags)                          \
    .name = (case_name), .idiom = &(case_idiom), .technique = TECHNIQUE_##expected_technique,      \
    .flags = (expected_flags)

static const TestCase cases[] = {
    /* Stencil idioms */
    {EXPECT("plain fill", fill, COMPOSITE, OPAQUE | CULLABLE)},
    {EXPECT("even-odd fill", even_odd_fill, COMPOSITE, OPAQUE | CULLABLE)},
    {EXPECT("GL_EQUAL 1 stroke", equal_one_stroke, COMPOSITE, OPAQUE | CULLABLE)},
    {EXPECT("fill that keeps its count", fill_without_reset, COMPOSITE, OPAQUE)},
    {EXPECT("step without a cover", step_only, STENCIL, 0)},
    {EXPECT("clip path", set_clip_bit, STENCIL, 0), .masks_color = true},
    {EXPECT("fill without colour", fill, NONE, 0), .masks_color = true},
    {EXPECT("clip by the step's test", clip_by_step, COMPOSITE, OPAQUE | CULLABLE),
     .dirty_bits = 0x80},
    {EXPECT("clip by the cover's test", clip_by_cover, COMPOSITE, OPAQUE | CULLABLE),
     .dirty_bits = 0x80},
    {EXPECT("clip bit known to be clear", clip_by_step, NONE, 0)},
    {EXPECT("rectangle that resets a count", resetting_rectangle, COMPOSITE, OPAQUE),
     .dirty_bits = 0xFF},
    {EXPECT("rectangle without a count", resetting_rectangle, NONE, 0)},
    {EXPECT("clipped rectangle", clipped_rectangle, COMPOSITE, OPAQUE | CULLABLE),
     .dirty_bits = 0x80},
    {EXPECT("obstacle from the caller", fill, STENCIL_THEN_COVER, 0),
     .tile_obstacle = "the tile obstacle", .reason = "the tile obstacle"},

    /* Unknown stencil contents */
    {EXPECT("fill on unknown contents", fill, STENCIL_THEN_COVER, 0), .foreign_bits = 0xFF,
     .reason = "not cleared"},
    {EXPECT("step on unknown contents", step_only, STENCIL_THEN_COVER, 0), .foreign_bits = 0x01,
     .reason = "not cleared"},
    {EXPECT("unknown and dirty contents", fill, STENCIL_THEN_COVER, STORES_FIRST),
     .foreign_bits = 0x01, .dirty_bits = 0x80, .reason = "not cleared"},
    {EXPECT("unknown bits that are not accessed", even_odd_fill, COMPOSITE, OPAQUE | CULLABLE),
     .foreign_bits = 0xFE},
    {EXPECT("dirty bits that are not accessed", even_odd_fill, STENCIL_THEN_COVER, 0),
     .foreign_bits = 0x01, .dirty_bits = 0x80, .reason = "not cleared"},
    {EXPECT("rectangle without a stencil test", plain_rectangle, COMPOSITE, OPAQUE | CULLABLE),
     .foreign_bits = 0xFF},
    {EXPECT("clip bit drawn by GL", clip_by_step, COMPOSITE, OPAQUE | CULLABLE | CLIPS_IN_GL),
     .foreign_bits = 0x80},
    {EXPECT("clip bit drawn by GL and by tiles", clip_by_cover, COMPOSITE,
            OPAQUE | CULLABLE | CLIPS_IN_GL | STORES_FIRST),
     .foreign_bits = 0x80, .dirty_bits = 0x80},
    {EXPECT("shader with a clip bit drawn by GL", clip_by_step, MASKED, CULLABLE | CLIPS_IN_GL),
     .foreign_bits = 0x80, .shading = &shader},

    /* Depth tests */
    {EXPECT("depth test", fill, COMPOSITE, OPAQUE | CULLABLE | TESTS_DEPTH),
     .enables = ENABLED(DEPTH_TEST)},
    {EXPECT("depth test without a buffer", fill, COMPOSITE, OPAQUE | CULLABLE),
     .enables = ENABLED(DEPTH_TEST), .writes_depth = true, .target = NO_DEPTH_BUFFER},
    {EXPECT("depth writes", fill, MASKED, TESTS_DEPTH | WRITES_DEPTH),
     .enables = ENABLED(DEPTH_TEST), .writes_depth = true, .reason = "writes depth"},
    {EXPECT("depth writes without colour", fill, MASKED, TESTS_DEPTH | WRITES_DEPTH),
     .enables = ENABLED(DEPTH_TEST), .writes_depth = true, .masks_color = true,
     .reason = "writes depth"},
    {EXPECT("GL_LEQUAL cover", fill, COMPOSITE, OPAQUE | CULLABLE | TESTS_DEPTH),
     .enables = ENABLED(DEPTH_TEST), .cover_depth_func = GL_LEQUAL},
    {EXPECT("GL_GREATER cover", fill, STENCIL_THEN_COVER, UNCERTAIN | TESTS_DEPTH),
     .enables = ENABLED(DEPTH_TEST), .cover_depth_func = GL_GREATER,
     .reason = "different depth tests"},
    {EXPECT("step offset", fill, STENCIL_THEN_COVER, UNCERTAIN | TESTS_DEPTH),
     .enables = ENABLED(DEPTH_TEST), .has_step_offset = true, .reason = "different depth tests"},
    {EXPECT("step offset and GL_ALWAYS cover", fill, COMPOSITE, OPAQUE | CULLABLE | TESTS_DEPTH),
     .enables = ENABLED(DEPTH_TEST), .has_step_offset = true, .cover_depth_func = GL_ALWAYS},
    {EXPECT("polygon offset", fill, STENCIL_THEN_COVER, UNCERTAIN | TESTS_DEPTH),
     .enables = ENABLED(DEPTH_TEST) | ENABLED(POLYGON_OFFSET), .reason = "different depth tests"},
    {EXPECT("depth-tested step", step_only, STENCIL_THEN_COVER, UNCERTAIN | TESTS_DEPTH),
     .enables = ENABLED(DEPTH_TEST), .writes_depth = true,
     .reason = "decides which stencil values"},
    {EXPECT("depth-fail operation", plain_rectangle, STENCIL_THEN_COVER,
            UNCERTAIN | TESTS_DEPTH | STORES_FIRST),
     .enables = ENABLED(DEPTH_TEST), .writes_on_depth_fail = true, .dirty_bits = 0x80,
     .reason = "decides which stencil values"},
    {EXPECT("depth test in several planes", fill, STENCIL_THEN_COVER, TESTS_DEPTH),
     .enables = ENABLED(DEPTH_TEST), .cover_depth_func = GL_ALWAYS, .has_several_planes = true,
     .reason = "different planes"},
    {EXPECT("depth bounds test", fill, STENCIL_THEN_COVER, UNCERTAIN),
     .enables = ENABLED(DEPTH_BOUNDS), .reason = "GL_DEPTH_BOUNDS_TEST_EXT"},

    /* Discarded fragments */
    {EXPECT("discard", fill, STENCIL_THEN_COVER, UNCERTAIN), .shading = &discarding_shader,
     .reason = "can discard"},
    {EXPECT("discard without stencil writes", clipped_rectangle, MASKED, CULLABLE),
     .shading = &discarding_shader, .dirty_bits = 0x80},
    {EXPECT("stipple", fill, STENCIL_THEN_COVER, UNCERTAIN), .enables = ENABLED(POLYGON_STIPPLE),
     .reason = "GL_POLYGON_STIPPLE"},
    {EXPECT("stippled step", step_only, STENCIL_THEN_COVER, UNCERTAIN),
     .enables = ENABLED(POLYGON_STIPPLE), .reason = "GL_POLYGON_STIPPLE"},
    {EXPECT("stippled rectangle", plain_rectangle, MASKED, CULLABLE),
     .enables = ENABLED(POLYGON_STIPPLE), .reason = "GL_POLYGON_STIPPLE"},
    {EXPECT("alpha test that passes", fill, COMPOSITE, OPAQUE | CULLABLE),
     .enables = ENABLED(ALPHA_TEST)},
    {EXPECT("alpha test that fails", fill, STENCIL_THEN_COVER, UNCERTAIN),
     .enables = ENABLED(ALPHA_TEST), .shading = &translucent_color, .reason = "GL_ALPHA_TEST"},
    {EXPECT("alpha test of a shader", fill, STENCIL_THEN_COVER, UNCERTAIN),
     .enables = ENABLED(ALPHA_TEST), .shading = &shader, .reason = "GL_ALPHA_TEST"},
    {EXPECT("sample mask with one sample", fill, COMPOSITE, OPAQUE | CULLABLE),
     .enables = ENABLED(SAMPLE_MASK)},
    {EXPECT("alpha to coverage", fill, STENCIL_THEN_COVER, UNCERTAIN),
     .enables = ENABLED(ALPHA_TO_COVERAGE), .target = MULTISAMPLED,
     .reason = "GL_SAMPLE_ALPHA_TO_COVERAGE"},

    /* Blends */
    {EXPECT("opaque source-over", fill, COMPOSITE, OPAQUE | CULLABLE), .blend = &source_over},
    {EXPECT("translucent source-over", fill, COMPOSITE, CULLABLE), .blend = &source_over,
     .shading = &translucent_color},
    {EXPECT("translucent without blending", fill, COMPOSITE, OPAQUE | CULLABLE),
     .shading = &translucent_color},
    {EXPECT("additive blend", fill, MASKED, CULLABLE), .blend = &additive, .reason = "glBlendFunc"},
    {EXPECT("logic operation", fill, MASKED, CULLABLE), .enables = ENABLED(LOGIC_OP),
     .reason = "GL_COLOR_LOGIC_OP"},
    {EXPECT("supported advanced blend", fill, MASKED, CULLABLE), .blend = &multiply,
     .shading = &advanced_shader},
    {EXPECT("unsupported advanced blend", fill, IMMEDIATE, 0), .blend = &multiply,
     .shading = &shader, .reason = "advanced blend"},
    {EXPECT("dual-source blend to two buffers", fill, IMMEDIATE, 0), .blend = &dual_source,
     .shading = &shader, .target = TWO_DRAW_BUFFERS, .reason = "dual-source"},

    /* Shaders */
    {EXPECT("shader", fill, MASKED, OPAQUE | CULLABLE), .shading = &shader},
    {EXPECT("blended shader", fill, MASKED, CULLABLE), .shading = &shader, .blend = &source_over},
    {EXPECT("shader with a replacing blend", fill, MASKED, OPAQUE | CULLABLE), .shading = &shader,
     .blend = &replacing},
    {EXPECT("framebuffer fetch", fill, MASKED, CULLABLE), .shading = &fetching_shader},
    {EXPECT("side effects", fill, MASKED, 0), .shading = &storing_shader, .masks_color = true},
    {EXPECT("side effects without coverage", clip_by_step, STENCIL_THEN_COVER, 0),
     .shading = &storing_shader, .reason = "covers nothing"},
    {EXPECT("shader that cannot be masked", fill, STENCIL_THEN_COVER, 0),
     .shading = &unmaskable_shader, .reason = "the mask obstacle"},
    {EXPECT("shader that cannot be deferred", fill, IMMEDIATE, 0), .shading = &immediate_shader,
     .reason = "the defer obstacle"},
    {EXPECT("shader in several planes", fill, STENCIL_THEN_COVER, 0), .shading = &shader,
     .has_several_planes = true, .reason = "different planes"},

    /* Targets and queries */
    {EXPECT("sRGB target", fill, MASKED, OPAQUE | CULLABLE), .target = SRGB,
     .reason = "linear buffer"},
    {EXPECT("second draw buffer", fill, MASKED, CULLABLE), .target = TWO_DRAW_BUFFERS,
     .masks_color = true, .shading = &shader},
    {EXPECT("four stencil bits", even_odd_fill, STENCIL_THEN_COVER, 0), .target = FOUR_STENCIL_BITS,
     .reason = "8 bits"},
    {EXPECT("multisampled shader", fill, MASKED, OPAQUE | CULLABLE), .target = MULTISAMPLED,
     .shading = &shader},
    {EXPECT("no sample shading", fill, STENCIL_THEN_COVER, 0),
     .target = MULTISAMPLED | NO_SAMPLE_SHADING, .shading = &shader, .reason = "no sample shading"},
    {EXPECT("occlusion query", fill, MASKED, OPAQUE), .target = OCCLUSION_QUERY,
     .reason = "occlusion query"},
    {EXPECT("occlusion query without colour", fill, MASKED, 0), .target = OCCLUSION_QUERY,
     .masks_color = true, .reason = "occlusion query"},
    {EXPECT("occlusion query of a clip path", set_clip_bit, STENCIL_THEN_COVER, 0),
     .target = OCCLUSION_QUERY, .reason = "occlusion query"},

    /* Mixed samples */
    {EXPECT("mixed fill", fill, COMPOSITE, OPAQUE | CULLABLE), .target = MIXED_SAMPLES,
     .blend = &source_over},
    {EXPECT("mixed clip", clip_by_step, COMPOSITE, OPAQUE | CULLABLE), .target = MIXED_SAMPLES,
     .dirty_bits = 0x80},
    {EXPECT("mixed shader", fill, MASKED, CULLABLE), .target = MIXED_SAMPLES, .shading = &shader},
    {EXPECT("mixed shader with two colour samples", fill, IMMEDIATE, 0),
     .target = MIXED_SAMPLES | MULTISAMPLED, .shading = &shader, .reason = "cannot be modulated"},
    {EXPECT("mixed occlusion query", fill, IMMEDIATE, 0), .target = MIXED_SAMPLES | OCCLUSION_QUERY,
     .reason = "cannot be modulated"},
    {EXPECT("mixed depth test", fill, IMMEDIATE, TESTS_DEPTH), .target = MIXED_SAMPLES,
     .enables = ENABLED(DEPTH_TEST), .reason = "with mixed samples"},
    {EXPECT("mixed discard", plain_rectangle, IMMEDIATE, 0), .target = MIXED_SAMPLES,
     .shading = &discarding_shader, .reason = "can discard"},
    {EXPECT("mixed step on unknown contents", step_only, STENCIL_THEN_COVER, 0),
     .target = MIXED_SAMPLES, .foreign_bits = 0xFF, .reason = "not cleared"},
    {EXPECT("mixed clip bit drawn by GL", clip_by_step, IMMEDIATE, 0), .target = MIXED_SAMPLES,
     .foreign_bits = 0x80, .reason = "clipped by the real stencil"},
    {EXPECT("mixed clip mask", clip_by_step, MASKED, CULLABLE | CLIPS_IN_GL),
     .target = MIXED_SAMPLES | CLIP_MASK, .foreign_bits = 0x80,
     .reason = "clipped by the real stencil"},
};

static RenderTarget make_target(int options)
{
    int color_count = options & MULTISAMPLED ? 2 : 1, slice_count = options & MIXED_SAMPLES ? 4 : 1;
    RenderTarget target = {
        .is_complete = true,
        .stencil_bits = options & FOUR_STENCIL_BITS ? 0x0F : 0xFF,
        .has_depth = !(options & NO_DEPTH_BUFFER),
        .has_more_draw_buffers = options & TWO_DRAW_BUFFERS,
        .has_one_unorm_buffer = !(options & TWO_DRAW_BUFFERS),
        .has_linear_bytes = !(options & (SRGB | TWO_DRAW_BUFFERS)),
        .counts_samples = options & OCCLUSION_QUERY,
        .supports_sample_masks = !(options & NO_SAMPLE_SHADING),
        .has_mixed_samples = options & MIXED_SAMPLES,
        .supports_clip_mask = options & CLIP_MASK,
        .samples = {.count = color_count * slice_count, .color_count = color_count},
        .modulation = get_linear_modulation(slice_count)};
    target.has_alpha = target.has_linear_bytes;
    target.tile_samples = target.samples;
    target.modulation.scales_alpha = target.has_mixed_samples;
    return target;
}

static Classification classify_case(const TestCase *test_case)
{
    const Idiom *idiom = test_case->idiom;
    StencilProblem problem = {.has_cover = idiom->cover.func != 0,
                              .unknown_bits = test_case->foreign_bits | test_case->dirty_bits};
    if (idiom->step.mask)
        problem.step = convert_step(&idiom->step);
    if (problem.has_cover)
        problem.cover = convert_cover(&idiom->cover);
    const StencilEffect effect = analyze_stencil(&problem);
    const Draw draw = {.has_step = idiom->step.mask,
                       .has_cover = problem.has_cover,
                       .effect = &effect,
                       .foreign_bits = test_case->foreign_bits,
                       .dirty_bits = test_case->dirty_bits,
                       .cover_depth_func =
                           test_case->cover_depth_func ? test_case->cover_depth_func : GL_LESS,
                       .has_step_offset = test_case->has_step_offset,
                       .writes_on_depth_fail = test_case->writes_on_depth_fail,
                       .is_coplanar = !test_case->has_several_planes,
                       .tile_obstacle = test_case->tile_obstacle,
                       .shading = test_case->shading ? *test_case->shading : opaque_color};
    const FragmentState state = {
        .enables = test_case->enables | (test_case->blend ? ENABLED(BLEND) : 0),
        .color_mask = test_case->masks_color ? NO_CHANNELS : ALL_CHANNELS,
        .blend = test_case->blend ? *test_case->blend : additive, /* which must have no effect */
        .operations = {.alpha_func = GL_GREATER, .alpha_reference = 0.75f},
        .depth = {.func = GL_LESS, .writes = test_case->writes_depth}};
    const RenderTarget target = make_target(test_case->target);
    return classify_draw(&state, &target, &draw);
}

static int pack_flags(const Classification *result)
{
    return result->is_opaque * OPAQUE | result->is_cullable * CULLABLE |
           result->stores_first * STORES_FIRST | result->clips_in_gl * CLIPS_IN_GL |
           !result->follows_analysis * UNCERTAIN | result->tests_depth * TESTS_DEPTH |
           result->writes_depth * WRITES_DEPTH;
}

static void every_case_gets_its_technique_reason_and_flags(void **state)
{
    (void)state;
    int mismatch_count = 0;
    EACH_ITEM (expected, cases) {
        Classification result = classify_case(expected);
        bool has_expected_reason = expected->reason && result.reason
                                       ? strstr(result.reason, expected->reason) != NULL
                                       : expected->reason == result.reason;
        if (result.technique == expected->technique && pack_flags(&result) == expected->flags &&
            has_expected_reason)
            continue;
        print_error("%s: technique %d, flags %#x, reason \"%s\"; expected %d, %#x, \"%s\"\n",
                    expected->name, result.technique, pack_flags(&result),
                    result.reason ? result.reason : "", expected->technique, expected->flags,
                    expected->reason ? expected->reason : "");
        mismatch_count++;
    }
    assert_int_equal(mismatch_count, 0);
}

static void a_composited_paint_includes_the_blend_and_the_modulation(void **state)
{
    (void)state;
    TestCase test_case = {.idiom = &fill, .shading = &translucent_color, .blend = &source_over};
    Paint expected = {.red = 0.5f, .green = 0.25f, .alpha = 0.25f, .opacity = 0.5f};
    Paint paint = classify_case(&test_case).paint;
    assert_memory_equal(&paint, &expected, sizeof paint);

    test_case.target = MIXED_SAMPLES;
    expected.rgb_power = expected.opacity_power = 1;
    expected.alpha_power = 2;
    paint = classify_case(&test_case).paint;
    assert_memory_equal(&paint, &expected, sizeof paint);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_case_gets_its_technique_reason_and_flags),
        cmocka_unit_test(a_composited_paint_includes_the_blend_and_the_modulation),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
