/*
 * Clears and blits of mixed framebuffers. The driver handles colour, and the slices handle depth
 * and stencil.
 */
#include "api/arguments.h"
#include "api/mixed/mixed.h"
#include "hooks.h"

#define DEPTH_AND_STENCIL ((GLbitfield)(GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT))

static void end_call(Context *context, bool succeeded)
{
    if (!succeeded)
        raise_out_of_memory(context);
    report_limitations(context);
}

/* Clearing */

/* Returns whether only the write masks restrict a clear. */
static bool is_clear_unrestricted(Context *context, const Framebuffer *framebuffer)
{
    const GladGLContext *gl = &context->driver.gl;
    return !context_get_mixed(context)->resources.condition.query &&
           !gl->IsEnabled(GL_SCISSOR_TEST) && !gl->IsEnabled(GL_RASTERIZER_DISCARD) &&
           !read_clear_restrictions(&context->driver) &&
           compute_framebuffer_status(context, framebuffer,
                                      gl->CheckFramebufferStatus(GL_DRAW_FRAMEBUFFER)) ==
               GL_FRAMEBUFFER_COMPLETE;
}

/* Returns the depth and stencil parameters of `call`, which the driver has validated. */
static Clear read_clear_parameters(const Driver *driver, const ClearCall *call)
{
    if (call->form == CLEAR) {
        Clear clear = {call->buffer, .stencil = driver_get_integer(driver, GL_STENCIL_CLEAR_VALUE)};
        driver->gl.GetFloatv(GL_DEPTH_CLEAR_VALUE, &clear.depth);
        return clear;
    }
    if (call->form == CLEAR_BOTH)
        return (Clear){DEPTH_AND_STENCIL, call->depth, .stencil = call->stencil};
    if (call->buffer == GL_DEPTH && call->value)
        return (Clear){GL_DEPTH_BUFFER_BIT, .depth = *(const GLfloat *)call->value};
    if (call->buffer == GL_STENCIL && call->value)
        return (Clear){GL_STENCIL_BUFFER_BIT, .stencil = *(const GLint *)call->value};
    return (Clear){0};
}

/* The driver validates `call` and clears the colour buffers, using `color_framebuffer`. */
void clear_mixed_framebuffer(Context *context, const Framebuffer *framebuffer,
                             const ClearCall *call)
{
    StateGuard guard = {.driver = &context->driver};
    override_with_color_framebuffer(&guard, GL_DRAW_FRAMEBUFFER, framebuffer);
    save_driver_error(context);
    forward_clear(context, call);
    guard_end(&guard);
    if (save_driver_error(context) || !framebuffer_is_usable(framebuffer))
        return;

    Clear clear = read_clear_parameters(&context->driver, call);
    clear.is_unrestricted = is_clear_unrestricted(context, framebuffer);
    context_lock(context);
    bool ok = slices_clear(&framebuffer->slices, clear);
    context_unlock(context);
    end_call(context, ok);
}

/* Blitting */

/* The depth and stencil buffers and the sample counts of a blit's source or destination. */
typedef struct {
    const SampleSlices *slices; /* NULL for an ordinary framebuffer */
    GLbitfield buffers;
    int samples, color_samples;
} BlitEndpoint;

static BlitEndpoint read_blit_endpoint(const Driver *driver, GLenum target,
                                       const Framebuffer *framebuffer)
{
    StateGuard guard = {.driver = driver};
    override_framebuffer(&guard, GL_DRAW_FRAMEBUFFER, get_bound_framebuffer(driver, target));
    BlitEndpoint endpoint = {
        .buffers = (read_buffer_bits(driver, GL_DEPTH) ? GL_DEPTH_BUFFER_BIT : 0u) |
                   (read_buffer_bits(driver, GL_STENCIL) ? GL_STENCIL_BUFFER_BIT : 0u)};
    if (framebuffer) {
        endpoint.slices = &framebuffer->slices;
        endpoint.samples = framebuffer->samples.count;
        endpoint.color_samples = framebuffer->samples.color_count;
    } else {
        endpoint.samples = endpoint.color_samples = max(driver_get_integer(driver, GL_SAMPLES), 1);
    }
    guard_end(&guard);
    return endpoint;
}

static bool has_equal_sizes(const Blit *blit)
{
    const GLint *from = blit->source, *to = blit->target;
    return llabs((long long)from[2] - from[0]) == llabs((long long)to[2] - to[0]) &&
           llabs((long long)from[3] - from[1]) == llabs((long long)to[3] - to[1]);
}

static bool require_blit(Context *context, BlitEndpoint source, BlitEndpoint target,
                         const Blit *blit)
{
    return require(context,
                   source.samples == target.samples || min(source.samples, target.samples) == 1,
                   GL_INVALID_OPERATION,
                   "the source has %d depth or stencil samples and the destination has %d, but the "
                   "counts must be equal or one of them must be 1",
                   source.samples, target.samples) &&
           require(context, has_equal_sizes(blit), GL_INVALID_OPERATION,
                   "the source and destination rectangles differ in size, but a multisampled "
                   "depth or stencil blit requires equal sizes");
}

typedef struct {
    Blit blit;
    GLenum filter;
} BlitCall;

static void forward_blit(Context *context, const void *arguments)
{
    const BlitCall *call = arguments;
    blit_with_driver(&context->driver, &call->blit, call->filter);
}

static void blit_mixed(Context *context, const Framebuffer *read, const Framebuffer *draw,
                       const BlitCall *call)
{
    const Driver *driver = &context->driver;
    Blit blit = call->blit;
    BlitEndpoint source = {0}, target = {0};
    if (blit.buffers & DEPTH_AND_STENCIL && (!read || framebuffer_is_usable(read)) &&
        (!draw || framebuffer_is_usable(draw))) {
        source = read_blit_endpoint(driver, GL_READ_FRAMEBUFFER, read);
        target = read_blit_endpoint(driver, GL_DRAW_FRAMEBUFFER, draw);
    }
    blit.buffers &= source.buffers & target.buffers;
    if (blit.buffers && !require_blit(context, source, target, &blit))
        return;

    /* `color_framebuffer` has no depth or stencil, so the driver only validates those mask bits. */
    StateGuard guard = {.driver = driver};
    override_with_color_framebuffer(&guard, GL_READ_FRAMEBUFFER, read);
    override_with_color_framebuffer(&guard, GL_DRAW_FRAMEBUFFER, draw);
    save_driver_error(context);
    forward_blit(context, call);
    guard_end(&guard);
    if (save_driver_error(context) || !blit.buffers)
        return;

    if (source.samples == target.samples && source.color_samples != target.color_samples)
        record_limitation(&context_get_mixed(context)->resources, LIMITATION_MISMATCHED_BLIT);
    context_lock(context);
    bool ok = slices_blit(driver, source.slices, target.slices, &blit);
    context_unlock(context);
    end_call(context, ok);
}

static CommandClass classify_blit(const BlitCall *call)
{
    return (CommandClass){.effects = call->blit.buffers & GL_STENCIL_BUFFER_BIT
                                         ? EFFECT_OVERWRITES_BOUND
                                         : EFFECT_OBSERVES_COLOR};
}

static void run_blit(Context *context, const void *call)
{
    context->call = "glBlitFramebuffer";
    begin_command(context, classify_blit(call));
    const Framebuffer *read = find_bound_mixed_framebuffer(context, GL_READ_FRAMEBUFFER);
    const Framebuffer *draw = find_bound_mixed_framebuffer(context, GL_DRAW_FRAMEBUFFER);
    if (read || draw)
        blit_mixed(context, read, draw, call);
    else
        forward_blit(context, call);
}

void exec_glBlitFramebuffer(Context *context, GLint srcX0, GLint srcY0, GLint srcX1, GLint srcY1,
                            GLint dstX0, GLint dstY0, GLint dstX1, GLint dstY1, GLbitfield mask,
                            GLenum filter)
{
    BlitCall call = {.blit = {.source = {srcX0, srcY0, srcX1, srcY1},
                              .target = {dstX0, dstY0, dstX1, dstY1},
                              .buffers = mask},
                     .filter = filter};
    list_run_or_compile(
        context,
        &(ListCommand){
            .action = run_blit, .arguments = &call, .size = sizeof call, .forward = forward_blit},
        add_effects(classify_blit(&call), get_draw_effect(DRAW_PIXELS) | EFFECT_READ));
}

/* Direct state access commands */

bool bind_if_mixed(Context *context, StateGuard *guard, GLuint read, GLuint draw)
{
    const GladGLContext *gl = &context->driver.gl;
    if ((!find_mixed_framebuffer(context, read) && !find_mixed_framebuffer(context, draw)) ||
        (read && !gl->IsFramebuffer(read)) || (draw && !gl->IsFramebuffer(draw)))
        return false;
    *guard = (StateGuard){.driver = &context->driver};
    override_framebuffer(guard, GL_READ_FRAMEBUFFER, read);
    override_framebuffer(guard, GL_DRAW_FRAMEBUFFER, draw);
    return true;
}
