/* Keeps the stencil tracker correct while the driver draws and copies for the application. */
#include "api/display_list/compiler.h"
#include "api/intercept/command.h"
#include "api/mixed/mixed.h"
#include "hooks.h"

static bool knows_any_stencil(const Context *context)
{
    return context->group->rendering.stencil_tracker.knows_any;
}

void invalidate_stencil_image(Context *context, ImageName image, bool is_redefined)
{
    if (knows_any_stencil(context)) {
        stencil_tracker_invalidate_image(&context_lock(context)->rendering.stencil_tracker, image,
                                         is_redefined);
        context_unlock(context);
    }
    if (!context->uses_paths && !knows_any_stencil(context))
        context->tracks_state = false;
}

static bool may_change_known_stencil(const Context *context)
{
    return knows_any_stencil(context) && !context->inside_begin_end && list_executes(context);
}

void invalidate_bound_stencil_image(Context *context)
{
    if (!may_change_known_stencil(context))
        return;
    ImageName image = {.type = GL_FRAMEBUFFER_DEFAULT};
    if (get_bound_framebuffer(&context->driver, GL_DRAW_FRAMEBUFFER))
        image = read_attached_image(&context->driver, GL_STENCIL_ATTACHMENT);
    if (image.type == GL_TEXTURE) /* it may have views */
        image.name = 0;
    invalidate_stencil_image(context, image, false);
}

/* Geometry */

static bool uses_stencil_values(const StencilFace *face)
{
    return (face->func != GL_ALWAYS && face->func != GL_NEVER) || face->fail != GL_KEEP ||
           face->depth_fail != GL_KEEP || face->pass != GL_KEEP;
}

/* A display list may change the program and the scissor state before it draws. */
static int find_geometry_bits(Context *context, const StencilFace *face, int known_value)
{
    GlStateCache *state = &context->renderer.state;
    state_cache_require(state, STATE_PROGRAM);
    bool may_export_reference = (state->fragment_program || context->is_in_driver_list) &&
                                state->driver->gl.ARB_shader_stencil_export;
    bool replaces =
        face->fail == GL_REPLACE || face->depth_fail == GL_REPLACE || face->pass == GL_REPLACE;
    return may_export_reference && replaces ? (int)face->write_mask
                                            : find_disturbed_bits(face, known_value);
}

/* Wide points and bitmaps reach beyond the viewport, so only the scissor test bounds a draw. */
static PixelBox get_geometry_bounds(Context *context)
{
    GlStateCache *state = &context->renderer.state;
    PixelBox box = get_drawable_box(state->driver);
    if (!(state->attributes.fragment.enables & ENABLED(SCISSOR_TEST)) ||
        state->driver->has_indexed_state || context->is_in_driver_list)
        return box;
    state_cache_require(state, STATE_SCISSOR);
    return apply_scissor(box, state->attributes.scissor);
}

static void prepare_stencil_geometry(Context *context)
{
    Renderer *renderer = &context->renderer;
    StencilTracker *tracker = &renderer->shared->stencil_tracker;
    const GlAttributes *attributes = &renderer->state.attributes;
    const StencilFace *faces = attributes->fragment.stencil;
    select_bound_target(context);
    if (!renderer->target.stencil_bits)
        return;
    bool knows_faces =
        renderer_require_stencil_state(renderer) == STATUS_OK && !attributes->has_selected_faces;
    if (!knows_faces || uses_stencil_values(&faces[0]) || uses_stencil_values(&faces[1]))
        context_flush_stencil(context);

    int value = stencil_tracker_find(tracker, renderer->stencil_view)->value;
    int bits = knows_faces ? find_geometry_bits(context, &faces[0], value) |
                                 find_geometry_bits(context, &faces[1], value)
                           : ALL_STENCIL_BITS;
    if (bits)
        stencil_tracker_mark_foreign(tracker, renderer->target.stencil_image, bits,
                                     get_geometry_bounds(context));
}

void prepare_geometry(Context *context)
{
    Renderer *renderer = &context->renderer;
    if (!context_tracks_state(context)) {
        if (may_change_known_stencil(context) && context->driver.gl.IsEnabled(GL_STENCIL_TEST))
            invalidate_bound_stencil_image(context);
        return;
    }
    state_cache_require(&renderer->state, STATE_ENABLES);
    if (renderer->state.attributes.fragment.enables & ENABLED(STENCIL_TEST) &&
        (knows_any_stencil(context) || renderer_has_dirty_stencil(renderer))) {
        context_lock(context);
        prepare_stencil_geometry(context);
        context_unlock(context);
    }
    context_flush(context);
}

/* Pixel transfers */

static CommandClass classify_pixel_draw(GLenum format)
{
    return (CommandClass){.effects = get_pixel_draw_kind(format) == DRAW_STENCIL_PIXELS
                                         ? EFFECT_OVERWRITES_BOUND
                                         : EFFECT_GEOMETRY};
}

CommandClass classify_glDrawPixels(Context *context, GLsizei width, GLsizei height, GLenum format,
                                   GLenum type, const void *pixels)
{
    (void)context, (void)width, (void)height, (void)type, (void)pixels;
    return classify_pixel_draw(format);
}

CommandClass classify_glReadPixels(Context *context, GLint x, GLint y, GLsizei width,
                                   GLsizei height, GLenum format, GLenum type, void *pixels)
{
    (void)x, (void)y, (void)width, (void)height, (void)type, (void)pixels;
    bool may_write_buffer = !context_tracks_state(context) ||
                            driver_get_integer(&context->driver, GL_PIXEL_PACK_BUFFER_BINDING);
    return (CommandClass){may_write_buffer ? STATE_BUFFER_DATA : 0,
                          get_pixel_draw_kind(format) == DRAW_STENCIL_PIXELS
                              ? EFFECT_OBSERVES_STENCIL
                              : EFFECT_OBSERVES_COLOR};
}

CommandClass classify_glInvalidateFramebuffer(Context *context, GLenum target,
                                              GLsizei numAttachments, const GLenum *attachments)
{
    (void)context;
    for (GLsizei i = 0; attachments && i < numAttachments; i++) {
        /* A driver may discard both parts of a packed image. */
        bool is_color = attachments[i] == GL_COLOR || (attachments[i] >= GL_COLOR_ATTACHMENT0 &&
                                                       attachments[i] <= GL_COLOR_ATTACHMENT31);
        if (!is_color)
            return (CommandClass){.effects = target == GL_READ_FRAMEBUFFER
                                                 ? EFFECT_OVERWRITES_ANY
                                                 : EFFECT_OVERWRITES_BOUND};
    }
    return (CommandClass){.effects = EFFECT_OBSERVES_COLOR};
}

/* Conditional rendering */

static void set_condition(Context *context, const void *condition)
{
    context_get_mixed(context)->resources.condition = *(const Condition *)condition;
}

static void track_condition(Context *context, Condition condition)
{
    if (context->open_list.name)
        lists_start_splitting(context);
    list_add_tracking_action(context, set_condition, &condition, sizeof condition);
    if (list_executes(context))
        set_condition(context, &condition);
}

void after_glBeginConditionalRender(Context *context, GLuint id, GLenum mode)
{
    track_condition(context, (Condition){id, mode});
}

void after_glEndConditionalRender(Context *context)
{
    track_condition(context, (Condition){0});
}
