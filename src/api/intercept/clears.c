/* Records a clear in the draw list, or passes it on and tells the stencil tracker its result. */
#include "api/intercept/clears.h"

#include "api/arguments.h"
#include "api/intercept/command.h"
#include "api/mixed/mixed.h"
#include "hooks.h"

/* Examining a clear takes queries, which an application without paths should not pay for long. */
enum { MAX_CLEARS_WITHOUT_PATHS = 16 };

void forward_clear(Context *context, const void *call)
{
    const GladGLContext *gl = &context->driver.gl;
    const ClearCall *c = call;
    switch (c->form) {
    case CLEAR: gl->Clear(c->buffer); break;
    case CLEAR_FLOATS: gl->ClearBufferfv(c->buffer, c->drawbuffer, c->value); break;
    case CLEAR_INTEGERS: gl->ClearBufferiv(c->buffer, c->drawbuffer, c->value); break;
    case CLEAR_UNSIGNED: gl->ClearBufferuiv(c->buffer, c->drawbuffer, c->value); break;
    case CLEAR_BOTH: gl->ClearBufferfi(c->buffer, c->drawbuffer, c->depth, c->stencil); break;
    }
}

/* Returns the buffers as a mask for glClear, without any that the driver would not clear. */
static GLbitfield get_cleared_buffers(const Context *context, const ClearCall *call)
{
    GLbitfield valid = GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT |
                       (context->driver.has_fixed_function ? GL_ACCUM_BUFFER_BIT : 0);
    if (call->form == CLEAR)
        return call->buffer & ~valid ? 0 : call->buffer;
    if (call->drawbuffer)
        return 0;
    if (call->form == CLEAR_BOTH)
        return call->buffer == GL_DEPTH_STENCIL ? GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT : 0;
    return !call->value                                                 ? 0
           : call->form == CLEAR_INTEGERS && call->buffer == GL_STENCIL ? GL_STENCIL_BUFFER_BIT
           : call->form == CLEAR_FLOATS && call->buffer == GL_COLOR     ? GL_COLOR_BUFFER_BIT
                                                                        : 0;
}

static const GlAttributes *get_clear_state(Context *context)
{
    state_cache_require(&context->renderer.state,
                        STATE_CLEAR_VALUES | STATE_FRAGMENT | STATE_VIEWPORT | STATE_SCISSOR);
    return &context->renderer.state.attributes;
}

static const GLint *get_stencil_value(const GlAttributes *attributes, const ClearCall *call)
{
    return call->form == CLEAR        ? &attributes->clear_stencil
           : call->form == CLEAR_BOTH ? &call->stencil
                                      : call->value;
}

static bool record_clear(Context *context, const ClearCall *call, GLbitfield buffers)
{
    Renderer *renderer = &context->renderer;
    if (!buffers || buffers & ~(GLbitfield)(GL_COLOR_BUFFER_BIT | GL_STENCIL_BUFFER_BIT) ||
        !context_tracks_state(context) ||
        !(renderer_has_pending_draws(renderer) || renderer_has_dirty_stencil(renderer)) ||
        !is_target_bound(context))
        return false;
    /* After a swap the real buffer may be undefined, so the clear that starts a frame must reach
     * it. */
    const GlAttributes *attributes = get_clear_state(context);
    if (!renderer_has_pending_draws(renderer) &&
        !(attributes->fragment.enables & ENABLED(SCISSOR_TEST)))
        return false;

    const GLfloat *color = call->form == CLEAR ? attributes->clear_color : call->value;
    Status status = STATUS_OK;
    context_lock(context);
    bool is_recorded = renderer_record_clear(
        renderer, buffers & GL_COLOR_BUFFER_BIT ? color : NULL,
        buffers & GL_STENCIL_BUFFER_BIT ? get_stencil_value(attributes, call) : NULL, &status);
    context_unlock(context);
    context_report_status(context, status);
    return is_recorded;
}

static void track_stencil_clear(Context *context, const ClearCall *call)
{
    Renderer *renderer = &context->renderer;
    const RenderTarget *target = &renderer->target;
    select_bound_target(context);
    if (!target->stencil_bits)
        return;
    const GlAttributes *attributes = get_clear_state(context);
    Enables enables = attributes->fragment.enables;
    PixelBox box = get_drawable_box(&context->driver);
    box = enables & ENABLED(SCISSOR_TEST) ? apply_scissor(box, attributes->scissor) : box;
    bool is_certain = renderer_require_stencil_state(renderer) == STATUS_OK &&
                      !attributes->has_selected_faces && !target->restricts_clears &&
                      !(enables & ENABLED(RASTERIZER_DISCARD)) &&
                      !renderer->mixed.resources.condition.query;
    int mask = is_certain ? (int)attributes->fragment.stencil[0].write_mask & ALL_STENCIL_BITS
                          : ALL_STENCIL_BITS;

    context_flush(context);
    BitRegions remaining = renderer->list.dirty;
    bit_regions_remove(&remaining, is_certain ? mask : 0, box);
    if (remaining.bits)
        context_flush_stencil(context);
    else
        renderer_discard_stencil(renderer);

    StencilTracker *tracker = &renderer->shared->stencil_tracker;
    if (is_certain)
        stencil_tracker_mark_cleared(tracker, renderer->stencil_view, target, mask,
                                     *get_stencil_value(attributes, call), box);
    else
        stencil_tracker_mark_foreign(tracker, target->stencil_image, mask, box);
}

static void prepare_stencil_clear(Context *context, const ClearCall *call)
{
    if (!context->uses_paths)
        context->tracks_state =
            context->renderer.defers && context->clears_without_paths < MAX_CLEARS_WITHOUT_PATHS;
    if (!context_tracks_state(context)) {
        begin_command(context,
                      (CommandClass){.effects = context->uses_paths ? EFFECT_OVERWRITES_BOUND
                                                                    : EFFECT_OVERWRITES_ANY});
        return;
    }
    context->clears_without_paths += !context->uses_paths;
    context_lock(context);
    track_stencil_clear(context, call);
    context_unlock(context);
}

static void run_clear(Context *context, const void *arguments)
{
    const ClearCall *call = arguments;
    GLbitfield buffers = get_cleared_buffers(context, call);
    context->call = call->form == CLEAR ? "glClear" : "glClearBuffer";
    if (record_clear(context, call, buffers))
        return;
    if (buffers & GL_STENCIL_BUFFER_BIT)
        prepare_stencil_clear(context, call);
    context_flush(context);

    const Framebuffer *framebuffer = find_bound_mixed_framebuffer(context, GL_DRAW_FRAMEBUFFER);
    if (framebuffer)
        clear_mixed_framebuffer(context, framebuffer, call);
    else
        forward_clear(context, call);
}

static void clear_bound(Context *context, ClearCall call)
{
    size_t count =
        call.buffer == GL_COLOR ? 4 : call.buffer == GL_DEPTH || call.buffer == GL_STENCIL;
    ListArray value = {offsetof(ClearCall, value), count * sizeof(GLint)};
    unsigned effects = get_cleared_buffers(context, &call) & GL_STENCIL_BUFFER_BIT
                           ? EFFECT_OVERWRITES_BOUND
                           : EFFECT_OBSERVES_COLOR;
    list_run_or_compile(context,
                        &(ListCommand){run_clear, &call, sizeof call, {value}, forward_clear},
                        (CommandClass){.effects = effects | get_draw_effect(DRAW_PIXELS)});
}

void exec_glClear(Context *context, GLbitfield mask)
{
    clear_bound(context, (ClearCall){CLEAR, .buffer = mask});
}

void exec_glClearBufferfv(Context *context, GLenum buffer, GLint drawbuffer, const GLfloat *value)
{
    clear_bound(context, (ClearCall){CLEAR_FLOATS, buffer, drawbuffer, .value = value});
}

void exec_glClearBufferiv(Context *context, GLenum buffer, GLint drawbuffer, const GLint *value)
{
    clear_bound(context, (ClearCall){CLEAR_INTEGERS, buffer, drawbuffer, .value = value});
}

void exec_glClearBufferuiv(Context *context, GLenum buffer, GLint drawbuffer, const GLuint *value)
{
    clear_bound(context, (ClearCall){CLEAR_UNSIGNED, buffer, drawbuffer, .value = value});
}

void exec_glClearBufferfi(Context *context, GLenum buffer, GLint drawbuffer, GLfloat depth,
                          GLint stencil)
{
    clear_bound(context,
                (ClearCall){CLEAR_BOTH, buffer, drawbuffer, .depth = depth, .stencil = stencil});
}

/* The forms that name their framebuffer, which a display list never contains */

/* Returns false if the driver must run the command, to raise its error. */
static bool clear_named(Context *context, GLuint framebuffer, ClearCall call)
{
    const Driver *driver = &context->driver;
    if (!driver->gl.ClearNamedFramebufferfv || context->inside_begin_end)
        return false;
    GlStateCache *state = &context->renderer.state;
    if (context_tracks_state(context) && state_cache_knows(state, STATE_FRAMEBUFFER) &&
        state->draw_framebuffer == framebuffer) {
        run_clear(context, &call);
        return true;
    }
    if (framebuffer && !driver->gl.IsFramebuffer(framebuffer))
        return false;

    OpenList list = list_suspend(context);
    StateGuard guard = {.driver = driver};
    invalidate_state(context, STATE_FRAMEBUFFER);
    override_framebuffer(&guard, GL_DRAW_FRAMEBUFFER, framebuffer);
    run_clear(context, &call);
    invalidate_state(context, STATE_FRAMEBUFFER);
    guard_end(&guard);
    list_resume(context, list);
    return true;
}

void exec_glClearNamedFramebufferfv(Context *context, GLuint framebuffer, GLenum buffer,
                                    GLint drawbuffer, const GLfloat *value)
{
    if (!clear_named(context, framebuffer,
                     (ClearCall){CLEAR_FLOATS, buffer, drawbuffer, .value = value}) &&
        require_from_driver(context, ClearNamedFramebufferfv))
        context->driver.gl.ClearNamedFramebufferfv(framebuffer, buffer, drawbuffer, value);
}

void exec_glClearNamedFramebufferiv(Context *context, GLuint framebuffer, GLenum buffer,
                                    GLint drawbuffer, const GLint *value)
{
    if (!clear_named(context, framebuffer,
                     (ClearCall){CLEAR_INTEGERS, buffer, drawbuffer, .value = value}) &&
        require_from_driver(context, ClearNamedFramebufferiv))
        context->driver.gl.ClearNamedFramebufferiv(framebuffer, buffer, drawbuffer, value);
}

void exec_glClearNamedFramebufferuiv(Context *context, GLuint framebuffer, GLenum buffer,
                                     GLint drawbuffer, const GLuint *value)
{
    if (!clear_named(context, framebuffer,
                     (ClearCall){CLEAR_UNSIGNED, buffer, drawbuffer, .value = value}) &&
        require_from_driver(context, ClearNamedFramebufferuiv))
        context->driver.gl.ClearNamedFramebufferuiv(framebuffer, buffer, drawbuffer, value);
}

void exec_glClearNamedFramebufferfi(Context *context, GLuint framebuffer, GLenum buffer,
                                    GLint drawbuffer, GLfloat depth, GLint stencil)
{
    if (!clear_named(
            context, framebuffer,
            (ClearCall){CLEAR_BOTH, buffer, drawbuffer, .depth = depth, .stencil = stencil}) &&
        require_from_driver(context, ClearNamedFramebufferfi))
        context->driver.gl.ClearNamedFramebufferfi(framebuffer, buffer, drawbuffer, depth, stencil);
}
