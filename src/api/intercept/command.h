/* Flushes and invalidates what a GL command requires, according to its class. */
#pragma once

#include "context/flush.h"

/* The part of begin_command that most commands do not need. */
void prepare_command(Context *context, CommandClass class);

/* Whether pending draws may read some of `groups` from the driver when they run. */
static inline bool may_depend_on_state(const Context *context, unsigned groups)
{
    return groups & (STATE_TARGET | STATE_FRAMEBUFFER | STATE_SAMPLE_OPERATIONS | STATE_BLEND |
                     context->renderer.list.dependencies);
}

/* Precedes every GL command that no hook tracks or records. */
static inline void begin_command(Context *context, CommandClass class)
{
    if (class.effects & IMMEDIATE_EFFECTS || may_depend_on_state(context, class.state) ||
        __builtin_expect(context->open_list.name || context->capture.is_active, false))
        prepare_command(context, class);
    context->renderer.state.invalid |= class.state;
    if (class.state & STATE_UNIFORMS)
        program_registry_invalidate_uniforms(&context->group->rendering.programs);
}

static inline void invalidate_state(Context *context, unsigned groups)
{
    begin_command(context, (CommandClass){.state = groups});
}

/* Precedes a change to the cached values of `groups`. Returns the cache. */
static inline GlStateCache *begin_state_change(Context *context, unsigned groups)
{
    if (groups & context->renderer.list.dependencies)
        context_flush(context);
    state_cache_mark_changed(&context->renderer.state, groups);
    return &context->renderer.state;
}

/* Whether the renderer's target describes the bound draw framebuffer. */
static inline bool is_target_bound(Context *context)
{
    Renderer *renderer = &context->renderer;
    state_cache_require(&renderer->state, STATE_FRAMEBUFFER);
    return state_cache_knows(&renderer->state, STATE_TARGET) &&
           renderer->target.framebuffer == renderer->state.draw_framebuffer;
}

/* Makes is_target_bound true. The group must be locked. */
void select_bound_target(Context *context);

/* Hands a captured glBegin and its vertices to the driver. */
void abort_primitive_capture(Context *context);

/* These keep the stencil tracker correct. See stencil_writes.c. */
void prepare_geometry(Context *context);
void invalidate_stencil_image(Context *context, ImageName image, bool is_redefined);
void invalidate_bound_stencil_image(Context *context);

/* These precede and follow a change of the thread's current context or drawables. */
void suspend_context(Context *context);
void resume_context(Context *context, bool may_have_other_window);
