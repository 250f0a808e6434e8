/* The passes that draw quads with the library's own shaders. */
#include "draw/pass/execute.h"
#include "draw/pass/passes.h"

void apply_pass_tests(const PassTests *tests, FragmentState *state)
{
    state->enables = (state->enables & ~(TEST_ENABLES | ENABLED(STENCIL_TEST))) | tests->enables;
    state->color_mask = tests->color_mask;
    if (tests->enables)
        state->depth.func = tests->depth_func;
    if (tests->enables & ENABLED(POLYGON_OFFSET)) {
        state->polygon.offset_factor = tests->offset_factor;
        state->polygon.offset_units = tests->offset_units;
    }
    if (tests->clip.func != COMPARE_ALWAYS) {
        state->enables |= ENABLED(STENCIL_TEST);
        state->stencil[0] = state->stencil[1] = make_stencil_face(tests->clip, 0, GL_KEEP);
    }
}

static bool may_have_quads(const Renderer *renderer, int list)
{
    return renderer->quads.backend->functions->may_have_quads(renderer->quads.backend, list);
}

/* Colour */

/* A blend has one source alpha, and that is the opacity. A different alpha is added afterwards. */
static void set_list_blend(FragmentState *state, int group, bool has_separate_alpha)
{
    if (group != LISTS_OPAQUE || has_separate_alpha)
        state->enables |= ENABLED(BLEND);
    state->blend = group == LISTS_ALPHA ? make_additive_blend(GL_ZERO, GL_ONE, GL_ONE, GL_ONE)
                                        : make_additive_blend(GL_ONE, GL_ONE_MINUS_SRC_ALPHA,
                                                              has_separate_alpha ? GL_ZERO : GL_ONE,
                                                              GL_ONE_MINUS_SRC_ALPHA);
}

Status run_color_pass(PassState *state, const Pass *pass)
{
    Renderer *renderer = state->renderer;
    const PassTests *tests = &pass->tests;
    Status status = STATUS_OK;
    for (int i = 0; status == STATUS_OK && i < COLOR_LIST_COUNT; i++) {
        int kind = i % QUAD_KIND_COUNT, group = i - kind;
        if (!may_have_quads(renderer, pass->list + i))
            continue;
        FragmentState fragment = pass_state_get_neutral(state);
        apply_pass_tests(tests, &fragment);
        set_list_blend(&fragment, group, renderer->list.batch.totals.has_separate_alpha);

        /* A software driver would test each sample against the edges of whole pixels. */
        if (kind == QUAD_SOLID && renderer->device.driver->is_software && !tests->enables &&
            tests->clip.func == COMPARE_ALWAYS)
            fragment.enables &= ~ENABLED(MULTISAMPLE);
        pass_state_select_framebuffer(state, true);
        pass_state_apply(state, &fragment);
        memcpy(renderer->quads.uniforms.depth, tests->depth, sizeof tests->depth);
        status = draw_color_quads(&renderer->quads, pass->list + i, kind, group == LISTS_ALPHA);
    }
    return status;
}

/* Stencil */

static Status draw_to_slices(Renderer *renderer, StateGuard *guard, int list, bool has_deltas)
{
    const Raster *raster = &renderer->raster;
    QuadUniforms *uniforms = &renderer->quads.uniforms;
    Plane depth = {uniforms->depth[0], uniforms->depth[1], uniforms->depth[2]};
    if (!slices_prepare(raster->slices))
        return STATUS_OUT_OF_MEMORY;
    override_with_new_framebuffer(guard, GL_DRAW_FRAMEBUFFER);

    Status status = STATUS_OK;
    for (int slice = 0; status == STATUS_OK && slice < raster->slices->count; slice++) {
        slices_attach(raster->slices, GL_DRAW_FRAMEBUFFER, slice);
        uniforms->first_sample = raster->is_multisampled ? slice * raster->slices->color_count : 0;
        uniforms->depth[2] = (float)plane_at(depth, raster_get_slice_offset(raster, slice));
        status = draw_stencil_quads(&renderer->quads, list, has_deltas);
    }
    uniforms->first_sample = 0;
    return status;
}

/* `fragment` has the stencil operations. Quads that are counterclockwise in the window are front
 * faces. */
static Status draw_stencil_list(PassState *state, FragmentState *fragment, const PassTests *tests,
                                int list, bool has_deltas)
{
    Renderer *renderer = state->renderer;
    fragment->enables |= ENABLED(STENCIL_TEST);
    fragment->color_mask = NO_CHANNELS;
    fragment->polygon.front_face = renderer->state.attributes.viewport.is_flipped ? GL_CW : GL_CCW;
    pass_state_select_framebuffer(state, false);
    pass_state_apply(state, fragment);
    memcpy(renderer->quads.uniforms.depth, tests->depth, sizeof tests->depth);
    guard_end(&state->clip_guard); /* the clip mask is about to be out of date */

    StateGuard guard;
    guard_begin_nested(&guard, renderer->device.driver);
    if (renderer->device.driver->has_indexed_state && renderer->target.has_more_draw_buffers) {
        override_color_masks(&guard, NO_CHANNELS);
        override_blending_off(&guard);
    }
    Status status = renderer->raster.slices
                        ? draw_to_slices(renderer, &guard, list, has_deltas)
                        : draw_stencil_quads(&renderer->quads, list, has_deltas);
    guard_end(&guard);
    return status;
}

Status run_step_pass(PassState *state, const Pass *pass)
{
    static const GLenum operations[][2] = {[STEP_COUNT_UP] = {GL_INCR_WRAP, GL_DECR_WRAP},
                                           [STEP_COUNT_DOWN] = {GL_DECR_WRAP, GL_INCR_WRAP},
                                           [STEP_INVERT] = {GL_INVERT, GL_INVERT},
                                           [STEP_REPLACE] = {GL_REPLACE, GL_REPLACE}};
    if (!may_have_quads(state->renderer, pass->list))
        return STATUS_OK;
    const StencilStep *step = &pass->step;
    FragmentState fragment = pass_state_get_neutral(state);
    apply_pass_tests(&pass->tests, &fragment);

    /* The test reads no bit that is written, so one reference value serves both. */
    StencilTest test = step->test;
    test.reference |= step->reference;
    for (int face = 0; face < 2; face++)
        fragment.stencil[face] =
            make_stencil_face(test, (GLuint)step->mask, operations[step->operation][face]);
    return draw_stencil_list(state, &fragment, &pass->tests, pass->list, true);
}

Status run_store_pass(PassState *state, int list, int bits)
{
    Status status = STATUS_OK;
    for (; status == STATUS_OK && bits && may_have_quads(state->renderer, list); bits &= bits - 1) {
        int bit = bits & -bits;
        FragmentState fragment = pass_state_get_neutral(state);
        fragment.stencil[0] = fragment.stencil[1] =
            make_stencil_face(make_passing_test(), (GLuint)bit, GL_INVERT);
        state->renderer->quads.uniforms.stencil_bit = bit;
        status = draw_stencil_list(state, &fragment, &(PassTests){0}, list, false);
    }
    return status;
}
