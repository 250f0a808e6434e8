#include "draw/pass/pass_state.h"

#include "draw/pass/execute.h"

/* These have no effect on internal shaders, or are the same for all passes. */
#define PASSIVE_ENABLES                                                                            \
    (ENABLED(MULTISAMPLE) | ENABLED(FRAMEBUFFER_SRGB) | ENABLED(DITHER) | ENABLED(LIGHTING) |      \
     ENABLED(FOG) | ENABLED(COLOR_SUM) | ENABLED(VERTEX_PROGRAM) | ENABLED(FRAGMENT_PROGRAM) |     \
     ENABLED(PRIMITIVE_RESTART) | ENABLED(FIXED_PRIMITIVE_RESTART))

static void select_viewport(PassState *state)
{
    Renderer *renderer = state->renderer;
    Viewport viewport = renderer->state.attributes.viewport;
    PixelBox bounds = renderer->list.bounds;
    if (!pixel_box_contains(viewport.box, bounds)) {
        viewport_set_rectangle(&viewport, renderer->device.driver,
                               (GLfloat[]){0, 0, (float)bounds.right, (float)bounds.top});
        override_viewport(&state->guard, viewport.rectangle);
    }
    renderer->quads.uniforms =
        (QuadUniforms){.to_clip = {(float)(1 / viewport.scale.x), (float)(1 / viewport.scale.y),
                                   (float)(-viewport.center.x / viewport.scale.x),
                                   (float)(-viewport.center.y / viewport.scale.y)}};
}

static bool has_guarded_program(const GlStateCache *cache)
{
    return cache->has_unlinked_program || cache->driver->uses_subroutines;
}

static void override_rare_state(PassState *state)
{
    Renderer *renderer = state->renderer;
    const GlStateCache *cache = &renderer->state;
    if (renderer->target.observes_primitives)
        override_feedback_paused(&state->guard);
    if (!cache->attributes.fills_polygons)
        override_default_polygon_state(&state->guard);
    if (has_guarded_program(cache))
        save_program_binding(&state->guard);
}

/* Covers that run under EXT_stencil_two_side are alone in their list, and leave the faces as they
 * are. */
static Status prepare_stencil_state(PassState *state)
{
    Renderer *renderer = state->renderer;
    const DrawList *list = &renderer->list;
    Status status = renderer_require_stencil_state(renderer);
    const GlAttributes *attributes = &renderer->state.attributes;
    memcpy(state->original.stencil, attributes->fragment.stencil, sizeof state->original.stencil);
    bool has_only_cover = list->passes.count == 1 && list->passes.items[0].kind == PASS_COVER;
    if (status == STATUS_OK && attributes->has_selected_faces && !has_only_cover) {
        override_face_selection(&state->guard);
        state->original.stencil[0] = read_stencil_face(renderer->device.driver, GL_FRONT);
        state->original.stencil[1] = read_stencil_face(renderer->device.driver, GL_BACK);
    }
    return status;
}

Status pass_state_begin(PassState *state, Renderer *renderer, bool uses_stencil_test)
{
    const Driver *driver = renderer->device.driver;
    GlStateCache *cache = &renderer->state;
    state_cache_collect(cache);
    state_cache_require(cache, STATE_FRAGMENT | STATE_VIEWPORT | STATE_PROGRAM |
                                   STATE_VERTEX_ARRAY | STATE_TEXTURE_BINDINGS | STATE_FRAMEBUFFER);
    if (cache->changed & STATE_SHADER_RESOURCES)
        backends_invalidate_bindings(&renderer->backends);
    cache->changed &= ~(unsigned)STATE_SHADER_RESOURCES;

    state->renderer = renderer;
    state->original = cache->attributes.fragment;
    memset(state->changed_bindings, 0, sizeof state->changed_bindings);
    guard_begin_nested(&state->guard, driver);
    guard_begin_nested(&state->color_guard, driver);
    guard_begin_nested(&state->clip_guard, driver);
    if (cache->draw_framebuffer != renderer->target.framebuffer)
        override_framebuffer(&state->guard, GL_DRAW_FRAMEBUFFER, renderer->target.framebuffer);
    Status status = uses_stencil_test && renderer->target.stencil_bits
                        ? prepare_stencil_state(state)
                        : STATUS_OK;

    state->current = state->original;
    FragmentState quiet = state->original;
    quiet.enables &= ~PASS_DISABLED_ENABLES;
    pass_state_apply(state, &quiet);
    override_rare_state(state);
    select_viewport(state);
    renderer->quads.program = renderer->quads.vertex_array = 0;
    return status;
}

void pass_state_restore_bindings(PassState *state)
{
    const GlStateCache *cache = &state->renderer->state;
    for (BindingKind kind = 0; kind < BINDING_KIND_COUNT; kind++) {
        for (uint32_t indices = state->changed_bindings[kind]; indices; indices &= indices - 1) {
            GLuint index = (GLuint)lowest_bit(indices);
            set_binding(&cache->driver->gl,
                        (Binding){kind, index, cache->bindings.objects[kind][index]});
            state->bindings[kind][index] = cache->bindings.objects[kind][index];
        }
    }
}

void pass_state_end(PassState *state)
{
    GlStateCache *cache = &state->renderer->state;
    const Driver *driver = cache->driver;
    guard_end(&state->clip_guard);
    guard_end(&state->color_guard);
    pass_state_restore_bindings(state);
    driver->gl.ActiveTexture(GL_TEXTURE0 + cache->active_unit);
    driver->gl.BindVertexArray(cache->vertex_array);
    if (has_guarded_program(cache))
        cache->invalid |= STATE_PROGRAM;
    else
        switch_program(&driver->gl, cache->program);

    /* The debug output comes last, since the guard's calls are internal too. */
    FragmentState quiet = state->original;
    quiet.enables &= ~ENABLED(DEBUG_OUTPUT);
    fragment_state_apply(driver, &state->current, &quiet);
    guard_end(&state->guard);
    if (state->original.enables & ENABLED(DEBUG_OUTPUT))
        driver->gl.Enable(GL_DEBUG_OUTPUT);
}

FragmentState pass_state_get_neutral(const PassState *state)
{
    FragmentState neutral = state->current;
    neutral.enables = state->original.enables & PASSIVE_ENABLES;
    neutral.depth.writes = false;
    if (blend_is_advanced(neutral.blend))
        neutral.blend = make_additive_blend(GL_ONE, GL_ZERO, GL_ONE, GL_ZERO);
    return neutral;
}

void pass_state_bind(PassState *state, Binding binding)
{
    GlStateCache *cache = &state->renderer->state;
    uint32_t *changed = &state->changed_bindings[binding.kind], bit = 1u << binding.index;
    BufferRange *bound = &state->bindings[binding.kind][binding.index];
    if (!(*changed & bit)) {
        if (!(cache->bindings.known[binding.kind] & bit))
            cache->driver->gl.ActiveTexture(GL_TEXTURE0 + cache->active_unit);
        *bound = state_cache_get_binding(cache, binding.kind, binding.index);
    }
    if (is_bitwise_equal(bound, &binding.object, sizeof *bound))
        return;
    if (binding.kind == BINDING_UNIFORM_BUFFER &&
        !*changed) /* the generic binding point changes too */
        save_buffer_binding(&state->guard, GL_UNIFORM_BUFFER, GL_UNIFORM_BUFFER_BINDING);
    *changed |= bit;
    *bound = binding.object;
    set_binding(&cache->driver->gl, binding);
}

void pass_state_select_framebuffer(PassState *state, bool only_color)
{
    if (!only_color)
        guard_end(&state->color_guard);
    else if (!state->color_guard.count)
        override_with_color_framebuffer(&state->color_guard, GL_DRAW_FRAMEBUFFER,
                                        state->renderer->raster.framebuffer);
}
