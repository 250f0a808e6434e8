#include "draw/classify.h"

#include "draw/blend_fold.h"

#define SAMPLE_ENABLES                                                                             \
    (ENABLED(SAMPLE_MASK) | ENABLED(SAMPLE_COVERAGE) | ENABLED(ALPHA_TO_COVERAGE))

/* Returns false unless the result is certain, however the driver rounds alpha. */
static bool passes_alpha_test(const FragmentState *state, const Shading *shading)
{
    const float margin = 1.0f / 255, alpha = shading->color[3],
                reference = state->operations.alpha_reference;
    GLenum func = state->operations.alpha_func - GL_NEVER;
    if (func == COMPARE_ALWAYS)
        return true;
    return shading->is_solid && alpha >= 0 && alpha <= 1 &&
           ((func & COMPARE_GREATER && alpha > reference + margin) ||
            (func & COMPARE_LESS && alpha < reference - margin));
}

/* Returns what besides the depth test may keep a fragment from the stencil operation, or NULL. */
static const char *find_discard_cause(const FragmentState *state, const RenderTarget *target,
                                      const Draw *draw)
{
    if (state->enables & ENABLED(DEPTH_BOUNDS))
        return "GL_DEPTH_BOUNDS_TEST_EXT is enabled";
    if (state->enables & ENABLED(POLYGON_STIPPLE))
        return "GL_POLYGON_STIPPLE is enabled";
    if (!draw->has_cover)
        return NULL;
    if (draw->shading.may_discard)
        return "the fragment shader can discard, or writes depth or the sample mask";
    if (state->enables & ENABLED(ALPHA_TEST) && !passes_alpha_test(state, &draw->shading))
        return "GL_ALPHA_TEST is enabled";
    if (state->enables & SAMPLE_ENABLES && (target->samples.count > 1 || target->has_mixed_samples))
        return "GL_SAMPLE_MASK, GL_SAMPLE_COVERAGE or GL_SAMPLE_ALPHA_TO_COVERAGE is enabled";
    return NULL;
}

/* Whether the cover passes the depth test wherever its step does, so that the step's test decides.
 */
static bool do_depth_tests_agree(const FragmentState *state, const Draw *draw)
{
    GLenum step_func = state->depth.func, cover_func = draw->cover_depth_func;
    if (cover_func == GL_ALWAYS && !state->depth.writes)
        return true;
    return !draw->has_step_offset && !(state->enables & ENABLED(POLYGON_OFFSET)) &&
           draw->is_coplanar &&
           (cover_func == GL_ALWAYS || cover_func == step_func ||
            (cover_func == GL_LEQUAL && step_func == GL_LESS));
}

/* Returns why a sample may end with another stencil value than the analysis says, or NULL. */
static const char *find_uncertainty(const FragmentState *state, const Draw *draw,
                                    const char *discard_cause, bool tests_depth)
{
    bool is_read_only = !draw->has_step && !draw->effect->changed_bits;
    if (discard_cause && !is_read_only)
        return discard_cause;
    if (!tests_depth || (is_read_only && !draw->writes_on_depth_fail))
        return NULL;
    if (!draw->has_step || !is_stencil_neutral(draw->effect))
        return "GL_DEPTH_TEST decides which stencil values change";
    return do_depth_tests_agree(state, draw)
               ? NULL
               : "the step and the cover have different depth tests or offsets";
}

static const char *find_tile_obstacle(const RenderTarget *target, const Draw *draw,
                                      bool tests_depth)
{
    bool is_neutral = is_stencil_neutral(draw->effect);
    if (draw->tile_obstacle)
        return draw->tile_obstacle;
    if (target->stencil_bits && target->stencil_bits != 0xFF)
        return "the stencil buffer does not have 8 bits";
    if (!is_neutral && draw->effect->accessed_bits & draw->foreign_bits)
        return "the stencil buffer was not cleared, or has values from other drawing";
    if (!is_neutral && target->counts_samples)
        return "an occlusion query is active";
    if (tests_depth && target->has_mixed_samples)
        return "GL_DEPTH_TEST is enabled with mixed samples";
    return tests_depth && !draw->is_coplanar ? "depth-tested instances lie in different planes"
                                             : NULL;
}

bool compute_paint(const FragmentState *state, const RenderTarget *target, const float color[4],
                   Paint *paint)
{
    static const Blend replace = {GL_ONE, GL_ZERO, GL_ONE, GL_ZERO, GL_FUNC_ADD, GL_FUNC_ADD};
    return fold_blend(state->enables & ENABLED(BLEND) ? &state->blend : &replace, color, target,
                      paint);
}

static const char *find_composite_obstacle(const FragmentState *state, const RenderTarget *target,
                                           const Draw *draw, Classification *result)
{
    if (!target->has_linear_bytes)
        return "the target is not one linear buffer of 8 bits a channel";
    if (target->counts_samples)
        return "an occlusion query is active";
    if (state->enables & (ENABLED(LOGIC_OP) | ENABLED(ALPHA_TO_ONE)))
        return "GL_COLOR_LOGIC_OP or GL_SAMPLE_ALPHA_TO_ONE is enabled";
    if (result->writes_depth)
        return "it writes depth";
    if (result->clips_in_gl && target->has_mixed_samples)
        return "it is clipped by the real stencil buffer with mixed samples";
    if (!compute_paint(state, target, draw->shading.color, &result->paint))
        return "glBlendFunc or glBlendEquation is more than a source-over blend";
    return NULL;
}

bool is_modulated_target(const RenderTarget *target)
{
    const Modulation *modulation = &target->modulation;
    return get_slice_count(&target->samples) > 1 ||
           ((modulation->scales_rgb || modulation->scales_alpha) && modulation->factors[1] != 1);
}

/* The driver may refuse such a cover, whose error must then come with the command. */
static const char *find_defer_obstacle(const FragmentState *state, const RenderTarget *target,
                                       const Shading *shading)
{
    bool blends = state->enables & ENABLED(BLEND);
    if (blends && blend_is_advanced(state->blend) &&
        (!shading->supports_advanced_blends || target->has_more_draw_buffers))
        return "the shader or the target does not support the advanced blend equation";
    if (blends && target->has_more_draw_buffers && blend_reads_second_color(state->blend))
        return "dual-source blending is used with several draw buffers";
    return shading->defer_obstacle;
}

/* A fragment has one colour, so it can be modulated for only one colour sample. */
static const char *find_mask_obstacle(const FragmentState *state, const RenderTarget *target,
                                      const Draw *draw, const char *discard_cause, bool clips_in_gl)
{
    const Shading *shading = &draw->shading;
    const char *obstacle = find_defer_obstacle(state, target, shading);
    bool has_one_sample = target->samples.color_count == 1;
    if (obstacle || shading->mask_obstacle)
        return obstacle ? obstacle : shading->mask_obstacle;
    if (!draw->is_coplanar)
        return "shaded instances lie in different planes";
    if (discard_cause && target->has_mixed_samples)
        return discard_cause;
    if (clips_in_gl && target->has_mixed_samples && !target->supports_clip_mask)
        return "it is clipped by the real stencil buffer with mixed samples";
    if (!is_modulated_target(target))
        return has_one_sample || target->supports_sample_masks ? NULL
                                                               : "the driver has no sample shading";
    return has_one_sample && target->has_one_unorm_buffer && !target->counts_samples &&
                   shading->has_one_output
               ? NULL
               : "the shader's output cannot be modulated for these mixed samples";
}

static bool is_opaque_shading(const FragmentState *state, const RenderTarget *target,
                              const Draw *draw, const Classification *result)
{
    const Blend *blend = &state->blend;
    bool replaces = !(state->enables & ENABLED(BLEND)) ||
                    (blend->dst_rgb == GL_ZERO && blend->dst_alpha == GL_ZERO &&
                     blend->src_rgb == GL_ONE && blend->src_alpha == GL_ONE &&
                     blend->equation_rgb == GL_FUNC_ADD && blend->equation_alpha == GL_FUNC_ADD);
    return replaces && state->color_mask == ALL_CHANNELS && !result->tests_depth &&
           !result->clips_in_gl && !(state->enables & ENABLED(LOGIC_OP)) &&
           !draw->shading.reads_framebuffer && !target->has_more_draw_buffers &&
           !is_modulated_target(target);
}

/* Chooses among the techniques that tiles run. Returns why none of them serves, or NULL. */
static const char *choose_tile_technique(const FragmentState *state, const RenderTarget *target,
                                         const Draw *draw, const char *discard_cause,
                                         Classification *result)
{
    const Shading *shading = &draw->shading;
    bool has_other_output =
        result->writes_depth || target->counts_samples || shading->has_side_effects;
    if (!draw->has_cover || (!has_other_output && !find_defer_obstacle(state, target, shading) &&
                             (draw->effect->coverage == COVERS_NOTHING ||
                              (!state->color_mask && !target->has_more_draw_buffers)))) {
        result->technique = draw->effect->changed_bits ? TECHNIQUE_STENCIL : TECHNIQUE_NONE;
        return NULL;
    }
    if (draw->effect->coverage == COVERS_NOTHING)
        return "it covers nothing, but its shader must run";

    result->is_cullable = !has_other_output && is_stencil_neutral(draw->effect);
    if (shading->is_solid) {
        result->reason =
            discard_cause ? discard_cause : find_composite_obstacle(state, target, draw, result);
        if (!result->reason) {
            result->technique = TECHNIQUE_COMPOSITE;
            result->is_opaque = is_opaque_paint(&result->paint, target);
            return NULL;
        }
    }
    result->technique = TECHNIQUE_MASKED;
    result->is_opaque = !discard_cause && is_opaque_shading(state, target, draw, result);
    return find_mask_obstacle(state, target, draw, discard_cause, result->clips_in_gl);
}

static void choose_real_technique(const FragmentState *state, const RenderTarget *target,
                                  const Draw *draw, Classification *result)
{
    const char *obstacle =
        draw->has_cover ? find_defer_obstacle(state, target, &draw->shading) : NULL;
    bool is_immediate = obstacle || (draw->has_cover && target->has_mixed_samples);
    result->technique = is_immediate ? TECHNIQUE_IMMEDIATE : TECHNIQUE_STENCIL_THEN_COVER;
    result->reason = obstacle ? obstacle : result->reason;
    result->stores_first =
        draw->dirty_bits & (draw->writes_on_depth_fail ? 0xFF : draw->effect->accessed_bits);
    result->clips_in_gl = result->is_opaque = result->is_cullable = false;
}

Classification classify_draw(const FragmentState *state, const RenderTarget *target,
                             const Draw *draw)
{
    const StencilEffect *effect = draw->effect;
    Classification result = {.tests_depth =
                                 state->enables & ENABLED(DEPTH_TEST) && target->has_depth};
    result.writes_depth = result.tests_depth && draw->has_cover && state->depth.writes;
    result.clips_in_gl = is_stencil_neutral(effect) && effect->clip.mask & draw->foreign_bits;
    result.stores_first = result.clips_in_gl && effect->clip.mask & draw->dirty_bits;

    const char *discard_cause = find_discard_cause(state, target, draw);
    const char *obstacle = find_uncertainty(state, draw, discard_cause, result.tests_depth);
    result.follows_analysis = !obstacle;
    result.may_discard = discard_cause;
    obstacle = obstacle ? obstacle : find_tile_obstacle(target, draw, result.tests_depth);
    obstacle =
        obstacle ? obstacle : choose_tile_technique(state, target, draw, discard_cause, &result);
    if (obstacle) {
        result.reason = obstacle;
        choose_real_technique(state, target, draw, &result);
    }
    return result;
}
