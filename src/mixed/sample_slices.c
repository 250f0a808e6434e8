#include "mixed/sample_slices.h"

#include "geometry/point.h"

static int get_storage_samples(int color_count)
{
    return color_count > 1 ? color_count : 0;
}

/*
 * Returns the surface of `layer`, and discards its slices if the colour sample count has changed.
 */
static Surface *get_surface(const SampleSlices *slices, Image *image, int layer)
{
    Surface *surface = &image->surfaces[layer];
    if (surface->color_count != slices->color_count) {
        GLbitfield buffers = get_format_buffer_mask(image->shape.format);
        if (surface->uniform_buffers != buffers)
            record_limitation(slices->resources, LIMITATION_COLOR_COUNT_CHANGE);
        surface_release_slices(surface, slices->resources->device.objects);
        surface->uniform_buffers = buffers;
        surface->color_count = slices->color_count;
        /* Framebuffers without colour use the image's color_count. */
        slices->resources->images->epoch++;
    }
    return surface;
}

static void attach_slice(const GladGLContext *gl, GLenum target, GLbitfield buffers, GLuint slice)
{
    if (buffers & GL_DEPTH_BUFFER_BIT)
        gl->FramebufferRenderbuffer(target, GL_DEPTH_ATTACHMENT, GL_RENDERBUFFER, slice);
    if (buffers & GL_STENCIL_BUFFER_BIT)
        gl->FramebufferRenderbuffer(target, GL_STENCIL_ATTACHMENT, GL_RENDERBUFFER, slice);
}

void slices_attach(const SampleSlices *slices, GLenum target, int slice)
{
    const GladGLContext *gl = slices->resources->device.gl;
    const ImageView *depth = &slices->depth, *stencil = &slices->stencil;
    if (depth->image)
        attach_slice(gl, target, GL_DEPTH_BUFFER_BIT,
                     depth->image->surfaces[depth->layer].slices[slice]);
    if (stencil->image)
        attach_slice(gl, target, GL_STENCIL_BUFFER_BIT,
                     stencil->image->surfaces[stencil->layer].slices[slice]);
}

/* Clearing */

/* Returns false if the driver failed to allocate the slices. */
static bool clear_each_slice(const SampleSlices *slices, StateGuard *guard, const Image *image,
                             const Surface *surface, Clear clear)
{
    const GladGLContext *gl = slices->resources->device.gl;
    override_with_new_framebuffer(guard, GL_DRAW_FRAMEBUFFER);
    for (int slice = 0; slice < slices->count; slice++) {
        attach_slice(gl, GL_DRAW_FRAMEBUFFER, get_format_buffer_mask(image->shape.format),
                     surface->slices[slice]);
        if (gl->CheckFramebufferStatus(GL_DRAW_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE)
            return false;
        if (clear.buffers == GL_DEPTH_BUFFER_BIT)
            gl->ClearBufferfv(GL_DEPTH, 0, &clear.depth);
        else if (clear.buffers == GL_STENCIL_BUFFER_BIT)
            gl->ClearBufferiv(GL_STENCIL, 0, &clear.stencil);
        else
            gl->ClearBufferfi(GL_DEPTH_STENCIL, 0, clear.depth, clear.stencil);
    }
    return true;
}

static bool allocate_slices(const SampleSlices *slices, ImageShape shape, Surface *surface)
{
    const Device *device = &slices->resources->device;
    for (GLuint *name = surface->slices; name < surface->slices + slices->count; name++) {
        if (*name)
            continue;
        surface->uniform_buffers = get_format_buffer_mask(shape.format);
        if (!object_create_for_group(device, GL_RENDERBUFFER, name))
            return false;
        StateGuard guard;
        guard_begin(&guard, device->driver);
        override_renderbuffer(&guard, *name);
        device->gl->RenderbufferStorageMultisample(GL_RENDERBUFFER,
                                                   get_storage_samples(slices->color_count),
                                                   shape.format, shape.width, shape.height);
        guard_end(&guard);
    }
    return true;
}

static bool prepare_surface(const SampleSlices *slices, Image *image, int layer)
{
    MixedResources *resources = slices->resources;
    Surface *surface = get_surface(slices, image, layer);
    ++*resources->slice_use_count;
    bool ok = allocate_slices(slices, image->shape, surface);
    if (ok && surface->uniform_buffers) {
        StateGuard guard;
        guard_begin(&guard, resources->device.driver);
        override_draw_restrictions_off(&guard, resources->condition);
        override_depth_mask(&guard, true);
        override_stencil_masks(&guard, ~0u);
        ok = clear_each_slice(slices, &guard, image, surface,
                              (Clear){.buffers = surface->uniform_buffers,
                                      .depth = surface->depth,
                                      .stencil = surface->stencil,
                                      .is_unrestricted = true});
        guard_end(&guard);
    }
    if (ok)
        surface->uniform_buffers = 0;
    else
        surface_release_slices(surface, resources->device.objects);
    return ok;
}

bool slices_prepare(const SampleSlices *slices)
{
    const ImageView *depth = &slices->depth, *stencil = &slices->stencil;
    return (!depth->image || prepare_surface(slices, depth->image, depth->layer)) &&
           (!stencil->image || prepare_surface(slices, stencil->image, stencil->layer));
}

/*
 * Defers a clear of one buffer by storing only its value. Returns false if the samples would not
 * all be equal after the clear.
 */
static bool try_defer_clear(Surface *surface, Clear clear, GLuint write_mask, GLuint all_bits)
{
    bool is_depth = clear.buffers == GL_DEPTH_BUFFER_BIT;
    bool was_uniform = surface->uniform_buffers & clear.buffers;
    GLint stencil =
        (GLint)(((GLuint)surface->stencil & ~write_mask) | ((GLuint)clear.stencil & write_mask));
    if (was_uniform && (is_depth ? surface->depth == clear.depth : surface->stencil == stencil))
        return true;
    if (!clear.is_unrestricted || (!was_uniform && write_mask != all_bits))
        return false;

    surface->uniform_buffers |= clear.buffers;
    if (is_depth)
        surface->depth = clear.depth;
    else
        surface->stencil = stencil;
    return true;
}

static bool clear_view(const SampleSlices *slices, const ImageView *view, Clear clear,
                       GLbitfield buffer)
{
    if (!view->image || !(clear.buffers & buffer))
        return true;
    const Driver *driver = slices->resources->device.driver;
    bool is_depth = buffer == GL_DEPTH_BUFFER_BIT;
    GLuint all_bits = is_depth ? 1 : (1u << view->bits) - 1;
    GLuint write_mask =
        all_bits &
        (GLuint)driver_get_integer(driver, is_depth ? GL_DEPTH_WRITEMASK : GL_STENCIL_WRITEMASK);
    clear.buffers = buffer;

    bool ok = true;
    int end = view->is_layered ? view->image->shape.layers : view->layer + 1;
    for (int layer = view->layer; ok && write_mask && layer < end; layer++) {
        Surface *surface = get_surface(slices, view->image, layer);
        if (try_defer_clear(surface, clear, write_mask, all_bits))
            continue;
        StateGuard guard;
        guard_begin(&guard, driver);
        ok = prepare_surface(slices, view->image, layer) &&
             clear_each_slice(slices, &guard, view->image, surface, clear);
        guard_end(&guard);
    }
    return ok;
}

bool slices_clear(const SampleSlices *slices, Clear clear)
{
    return clear_view(slices, &slices->depth, clear, GL_DEPTH_BUFFER_BIT) &&
           clear_view(slices, &slices->stencil, clear, GL_STENCIL_BUFFER_BIT);
}

/* Blitting */

bool slices_blit(const Driver *driver, const SampleSlices *source, const SampleSlices *target,
                 const Blit *blit)
{
    if ((source && !slices_prepare(source)) || (target && !slices_prepare(target)))
        return false;
    StateGuard guard = {.driver = driver}; /* driver errors are reported to the application */
    if (source)
        override_with_new_framebuffer(&guard, GL_READ_FRAMEBUFFER);
    if (target)
        override_with_new_framebuffer(&guard, GL_DRAW_FRAMEBUFFER);

    int count = target ? target->count : 1;
    for (int slice = 0; slice < count; slice++) {
        if (source)
            slices_attach(source, GL_READ_FRAMEBUFFER,
                          source->count == count ? slice : source->central_slice);
        if (target)
            slices_attach(target, GL_DRAW_FRAMEBUFFER, slice);
        blit_with_driver(driver, blit, GL_NEAREST);
    }
    guard_end(&guard);
    return true;
}
