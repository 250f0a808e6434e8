/* Detects mixed framebuffers, and implements the application's queries of them. */
#include "api/arguments.h"
#include "api/intercept/get.h"
#include "api/mixed/mixed.h"
#include "hooks.h"

static const Framebuffer *validate_framebuffer(Context *context, GLuint name)
{
    MixedSampleContext *mixed = context_get_mixed(context);
    OpenList list = list_suspend(context);
    save_driver_error(context);
    context_lock(context);
    const Framebuffer *framebuffer =
        framebuffers_validate(&mixed->framebuffers, &mixed->resources, name);
    context_unlock(context);
    context->driver.gl.GetError();
    list_resume(context, list);
    if (require_memory(context, framebuffer) && framebuffer->is_mixed)
        lists_start_isolating(context);
    return framebuffer;
}

const Framebuffer *find_mixed_framebuffer(Context *context, GLuint name)
{
    if (!may_have_mixed_framebuffers(context) || !name || context->inside_begin_end)
        return NULL;
    const Framebuffer *framebuffer = framebuffers_find_cached(
        &context_get_mixed(context)->framebuffers, &context->group->rendering.images, name);
    if (!framebuffer && context->driver.gl.IsFramebuffer(name))
        framebuffer = validate_framebuffer(context, name);
    return framebuffer && framebuffer->is_mixed ? framebuffer : NULL;
}

const Framebuffer *find_bound_mixed_framebuffer(Context *context, GLenum target)
{
    if (!may_have_mixed_framebuffers(context) || context->inside_begin_end)
        return NULL;
    return find_mixed_framebuffer(context, get_bound_framebuffer(&context->driver, target));
}

GLenum compute_framebuffer_status(Context *context, const Framebuffer *framebuffer, GLenum status)
{
    if (!framebuffer || !status)
        return status;
    if (!framebuffer_is_usable(framebuffer))
        return framebuffer->status;

    /* The colour images may have been reallocated since the last validation. */
    StateGuard guard = {.driver = &context->driver};
    override_framebuffer(&guard, GL_DRAW_FRAMEBUFFER, framebuffer->color_framebuffer);
    status = context->driver.gl.CheckFramebufferStatus(GL_DRAW_FRAMEBUFFER);
    guard_end(&guard);
    return status;
}

/* Layers are tracked even before a mixed framebuffer exists, as the driver may not report them. */
void attachment_begin(Context *context, AttachmentCall *call)
{
    call->is_tracked =
        !context->inside_begin_end && (may_have_mixed_framebuffers(context) || call->layer ||
                                       context_get_mixed(context)->framebuffers.table);
    if (call->is_tracked)
        save_driver_error(context);
}

void attachment_end(Context *context, const AttachmentCall *call)
{
    if (!call->is_tracked || save_driver_error(context))
        return;
    Framebuffers *framebuffers = &context_get_mixed(context)->framebuffers;
    GLuint name =
        call->target ? get_bound_framebuffer(&context->driver, call->target) : call->framebuffer;
    context->call = call->call;
    context_lock(context)->rendering.images.epoch++;
    bool ok = framebuffers_track_attachment(framebuffers, name, call->point, call->layer);
    context_unlock(context);
    if (!ok)
        raise_out_of_memory(context);
}

void before_glDeleteFramebuffers(Context *context, GLsizei n, const GLuint *framebuffers)
{
    MixedSampleContext *mixed = context_get_mixed(context);
    if (!mixed->framebuffers.table || !framebuffers || context->inside_begin_end)
        return;
    Objects *objects = &context_lock(context)->rendering.objects;
    for (GLsizei i = 0; i < n; i++)
        framebuffers_remove(&mixed->framebuffers, objects, framebuffers[i]);
    objects_delete_abandoned(&mixed->resources.device);
    context_unlock(context);
}

/* Queries */

/*
 * The driver would clamp the reference to the stencil bits of a placeholder or of an incomplete
 * framebuffer.
 */
static GLint read_stencil_reference(Context *context, GLenum name)
{
    OpenList list = list_suspend(context);
    StateGuard guard = {.driver = &context->driver};
    context_lock(context);
    if (!override_with_dummy_framebuffer(&guard, &context_get_mixed(context)->resources))
        raise_out_of_memory(context);
    context_unlock(context);
    GLint reference = driver_get_integer(&context->driver, name);
    guard_end(&guard);
    list_resume(context, list);
    return reference;
}

static bool has_color_attachment(const Driver *driver)
{
    Attachments attachments = read_attachments(driver, &(Attachments){0});
    return attachments_have_color(&attachments);
}

SampleCounts get_draw_sample_counts(Context *context)
{
    const Driver *driver = &context->driver;
    const Framebuffer *framebuffer = find_bound_mixed_framebuffer(context, GL_DRAW_FRAMEBUFFER);
    if (framebuffer) {
        const SampleSlices *slices = &framebuffer->slices;
        int samples = slices->count * slices->color_count;
        int color = framebuffer->has_color && slices->color_count > 1 ? slices->color_count : 0;
        return (SampleCounts){.color = color,
                              .depth = slices->depth.image ? samples : 0,
                              .stencil = slices->stencil.image ? samples : 0,
                              .samples = samples};
    }
    int samples = driver_get_integer(driver, GL_SAMPLES);
    if (!samples)
        return (SampleCounts){0};
    bool has_color =
        !get_bound_framebuffer(driver, GL_DRAW_FRAMEBUFFER) || has_color_attachment(driver);
    return (SampleCounts){.color = has_color ? samples : 0,
                          .depth = read_buffer_bits(driver, GL_DEPTH) ? samples : 0,
                          .stencil = read_buffer_bits(driver, GL_STENCIL) ? samples : 0,
                          .samples = samples};
}

static int get_effective_samples(Context *context)
{
    const ExplicitRaster *raster = &context_get_mixed(context)->state.raster;
    return raster->is_enabled ? raster->samples : get_draw_sample_counts(context).samples;
}

static bool query_color_framebuffer(Context *context, GLenum target, GLenum name,
                                    QueryResult *result)
{
    const Framebuffer *framebuffer = find_bound_mixed_framebuffer(context, target);
    if (!framebuffer_is_usable(framebuffer) || !framebuffer->has_color)
        return false;
    OpenList list = list_suspend(context);
    StateGuard guard = {.driver = &context->driver};
    override_with_color_framebuffer(&guard, target, framebuffer);
    query_result_set_number(result, driver_get_integer(&context->driver, name));
    guard_end(&guard);
    list_resume(context, list);
    return true;
}

static bool query_bits(Context *context, GLenum name, QueryResult *result)
{
    if (!context->driver.is_es && !context->driver.has_fixed_function)
        return false;
    if (name != GL_DEPTH_BITS && name != GL_STENCIL_BITS)
        return query_color_framebuffer(context, GL_DRAW_FRAMEBUFFER, name, result);
    return find_bound_mixed_framebuffer(context, GL_DRAW_FRAMEBUFFER) &&
           query_result_set_number(
               result,
               read_buffer_bits(&context->driver, name == GL_DEPTH_BITS ? GL_DEPTH : GL_STENCIL));
}

bool query_samples(Context *context, GLenum name, QueryResult *result)
{
    switch (name) {
    case GL_SAMPLES:
    case GL_SAMPLE_BUFFERS:
        return find_bound_mixed_framebuffer(context, GL_DRAW_FRAMEBUFFER) &&
               query_result_set_number(
                   result, name == GL_SAMPLES ? get_draw_sample_counts(context).samples : 1);
    case GL_COLOR_SAMPLES_NV:
        return query_result_set_number(result, get_draw_sample_counts(context).color);
    case GL_DEPTH_SAMPLES_NV:
        return query_result_set_number(result, get_draw_sample_counts(context).depth);
    case GL_STENCIL_SAMPLES_NV:
        return query_result_set_number(result, get_draw_sample_counts(context).stencil);
    case GL_EFFECTIVE_RASTER_SAMPLES_EXT:
        return query_result_set_number(result, get_effective_samples(context));
    case GL_MULTISAMPLE_RASTERIZATION_ALLOWED_EXT:
        return query_result_set_number(result,
                                       context_get_mixed(context)->state.raster.is_enabled ||
                                           get_draw_sample_counts(context).samples);
    case GL_RED_BITS:
    case GL_GREEN_BITS:
    case GL_BLUE_BITS:
    case GL_ALPHA_BITS:
    case GL_DEPTH_BITS:
    case GL_STENCIL_BITS: return query_bits(context, name, result);
    case GL_IMPLEMENTATION_COLOR_READ_FORMAT:
    case GL_IMPLEMENTATION_COLOR_READ_TYPE:
        return query_color_framebuffer(context, GL_READ_FRAMEBUFFER, name, result);
    case GL_STENCIL_REF:
    case GL_STENCIL_BACK_REF:
        return find_bound_mixed_framebuffer(context, GL_DRAW_FRAMEBUFFER) &&
               query_result_set_number(result, read_stencil_reference(context, name));
    default: return false;
    }
}

static void override_parameter(const Framebuffer *framebuffer, GLenum name, GLint *value)
{
    if (framebuffer_is_usable(framebuffer) && value)
        *value = name == GL_SAMPLES ? framebuffer->samples.count : 1;
}

void after_glGetFramebufferParameteriv(Context *context, GLenum target, GLenum pname, GLint *params)
{
    if (context->driver.gl.VERSION_4_5 && (pname == GL_SAMPLES || pname == GL_SAMPLE_BUFFERS))
        override_parameter(find_bound_mixed_framebuffer(context, target), pname, params);
}

void after_glGetNamedFramebufferParameteriv(Context *context, GLuint framebuffer, GLenum pname,
                                            GLint *param)
{
    if (pname == GL_SAMPLES || pname == GL_SAMPLE_BUFFERS)
        override_parameter(find_mixed_framebuffer(context, framebuffer), pname, param);
}

void exec_glGetMultisamplefv(Context *context, GLenum pname, GLuint index, GLfloat *val)
{
    const Driver *driver = &context->driver;
    if (pname == GL_SAMPLE_POSITION && may_mix_samples(context) && !context->inside_begin_end) {
        OpenList list = list_suspend(context);
        Raster raster = get_current_raster(context);
        list_resume(context, list);
        if (!raster_is_ordinary(&raster)) {
            context->call = "glGetMultisamplefv";
            if (require(context, index < (GLuint)raster.samples.count, GL_INVALID_VALUE,
                        "index is %u, but there are %d samples", index, raster.samples.count) &&
                require_array(context, val, 2))
                for (int axis = 0; axis < 2; axis++)
                    val[axis] = (float)raster.samples.positions[index][axis] / PIXEL_UNITS;
            return;
        }
    }
    if (driver->gl.GetMultisamplefv)
        driver->gl.GetMultisamplefv(pname, index, val);
}

void report_limitations(Context *context)
{
    static const char *const messages[LIMITATION_COUNT] = {
        [LIMITATION_PLACEHOLDER_TEXTURE] =
            "this texture has more samples than the driver supports, so it can be attached but not "
            "sampled, viewed, or copied as an image",
        [LIMITATION_COLOR_COUNT_CHANGE] =
            "a depth or stencil image loses its contents when it is used with "
            "a different number of colour samples",
        [LIMITATION_MISMATCHED_BLIT] =
            "a depth or stencil blit between different numbers of colour samples "
            "copies one sample of each pixel",
        [LIMITATION_INTEGER_VIEWPORTS] =
            "the driver has no fractional viewports, so only paths use more "
            "raster samples than colour samples",
        [LIMITATION_DUAL_SOURCE_BLEND] =
            "with mixed samples, dual-source blending is not supported",
        [LIMITATION_ALPHA_TO_COVERAGE] =
            "with mixed samples, alpha to coverage has only as many levels "
            "as there are colour samples",
        [LIMITATION_LAYERED_DRAW] = "with mixed samples, geometry is drawn only to the first layer",
        [LIMITATION_UNSPLIT_LIST] =
            "this list sets state and was compiled before samples were first "
            "mixed, so it is drawn without depth, stencil or antialiasing",
    };
    unsigned unreported = context_get_mixed(context)->resources.limitations_encountered &
                          ~context->limitations_reported;
    context->limitations_reported |= unreported;
    for (Limitation limitation = 0; unreported >> limitation; limitation++)
        if (unreported >> limitation & 1)
            raise_warning(context, messages[limitation]);
}
