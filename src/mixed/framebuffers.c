#include "mixed/framebuffers.h"

SamplePattern make_mixed_sample_pattern(const SamplePattern *color, int slices)
{
    SamplePattern samples = {.count = slices * color->count, .color_count = color->count};
    for (int i = 0; i < samples.count; i++) {
        for (int axis = 0; axis < 2; axis++) {
            int offset = get_slice_offset(slices, i / color->count, color->count, axis);
            int position = color->positions[i % color->count][axis] + offset;
            samples.positions[i][axis] = min(max(position, 0), PIXEL_UNITS - 1);
        }
    }
    return samples;
}

/* Validation */

static ImageView acquire_view(MixedResources *resources, const Attachment *attachment, GLenum point,
                              GLenum size_query)
{
    Image *image = images_find(resources->images, attachment->image);
    if (!image)
        return (ImageView){0};
    image->references++;
    return (ImageView){.image = image,
                       .layer = attachment->layer,
                       .is_layered = attachment->is_layered,
                       .bits =
                           get_attachment_parameter(resources->device.driver, point, size_query)};
}

static GLenum check_view_status(const ImageView *view, const Attachment *attachment, int samples)
{
    if (attachment->image.type == GL_NONE)
        return GL_FRAMEBUFFER_COMPLETE;
    if (!view->image || view->image->shape.samples != samples)
        return GL_FRAMEBUFFER_INCOMPLETE_MULTISAMPLE;
    ImageShape shape = view->image->shape;
    return view->bits && shape.width && shape.height && view->layer < shape.layers
               ? GL_FRAMEBUFFER_COMPLETE
               : GL_FRAMEBUFFER_INCOMPLETE_ATTACHMENT;
}

static GLenum check_depth_stencil_status(const Framebuffer *framebuffer)
{
    const SampleSlices *slices = &framebuffer->slices;
    const Attachments *attachments = &framebuffer->attachments;
    const ImageView *view = slices_get_primary_view(slices);
    for (int i = 0; i < MAX_COLOR_BUFFERS; i++)
        if (attachments->colors[i].image.type != GL_NONE &&
            attachments->colors[i].is_layered != view->is_layered)
            return GL_FRAMEBUFFER_INCOMPLETE_LAYER_TARGETS;

    int samples = view->image->shape.samples;
    GLenum status = check_view_status(&slices->depth, &attachments->depth, samples);
    if (status == GL_FRAMEBUFFER_COMPLETE)
        status = check_view_status(&slices->stencil, &attachments->stencil, samples);
    return status;
}

static bool has_placeholder(const SampleSlices *slices)
{
    return (slices->depth.image && slices->depth.image->shape.is_placeholder) ||
           (slices->stencil.image && slices->stencil.image->shape.is_placeholder);
}

/* Returns 0 if the image has never been in a mixed framebuffer. */
static int get_last_color_count(const ImageView *view)
{
    return view->layer < view->image->shape.layers ? view->image->surfaces[view->layer].color_count
                                                   : 0;
}

/*
 * A driver with native mixed samples reports such a framebuffer as complete, but emulated paths
 * still need the slices.
 */
static bool may_be_mixed(const Framebuffer *framebuffer, const Driver *driver)
{
    const SampleSlices *slices = &framebuffer->slices;
    if (!slices_get_primary_view(slices)->image || has_placeholder(slices))
        return slices_get_primary_view(slices)->image;
    if (!framebuffer->has_color)
        return get_last_color_count(slices_get_primary_view(slices));
    return driver->gl.NV_framebuffer_mixed_samples ||
           driver->gl.CheckFramebufferStatus(GL_DRAW_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE;
}

/* Computes the slice layout and returns the status. `color_framebuffer` must be bound. */
static GLenum compute_slice_layout(Framebuffer *framebuffer, const Driver *driver)
{
    SampleSlices *slices = &framebuffer->slices;
    SamplePattern color = read_sample_pattern(driver);
    int samples = slices_get_primary_view(slices)->image->shape.samples,
        count = samples / color.count;
    framebuffer->is_mixed = count > 1 || has_placeholder(slices);
    if (samples % color.count)
        return GL_FRAMEBUFFER_INCOMPLETE_MULTISAMPLE;
    if (samples > MAX_RASTER_SAMPLES || count & (count - 1))
        return GL_FRAMEBUFFER_UNSUPPORTED;

    framebuffer->samples = make_mixed_sample_pattern(&color, count);
    slices->count = count;
    slices->color_count = color.count;
    slices->central_slice = find_central_slice(&framebuffer->samples);
    return GL_FRAMEBUFFER_COMPLETE;
}

static GLenum init_color_framebuffer(Framebuffer *framebuffer, const Driver *driver)
{
    if (!framebuffer->has_color) { /* attach a placeholder that is never drawn to */
        int samples = get_last_color_count(slices_get_primary_view(&framebuffer->slices));
        attach_unnamed_renderbuffer(driver, framebuffer->color_framebuffer, GL_COLOR_ATTACHMENT0,
                                    GL_RGBA8, samples > 1 ? samples : 0, 1);
    }
    StateGuard guard;
    guard_begin(&guard, driver);
    override_framebuffer(&guard, GL_DRAW_FRAMEBUFFER, framebuffer->color_framebuffer);
    select_no_color_buffers(driver);
    attach_colors(&framebuffer->attachments, driver);

    GLenum status = driver->gl.CheckFramebufferStatus(GL_DRAW_FRAMEBUFFER);
    if (status == GL_FRAMEBUFFER_COMPLETE)
        status = compute_slice_layout(framebuffer, driver);
    guard_end(&guard);
    return status;
}

static void release_resources(Framebuffer *framebuffer, Objects *objects)
{
    image_release(framebuffer->slices.depth.image, objects);
    image_release(framebuffer->slices.stencil.image, objects);
    framebuffer->slices = (SampleSlices){.resources = framebuffer->slices.resources};
    object_abandon(objects, &framebuffer->color_framebuffer);
}

/* `framebuffer` must be bound. Returns false on allocation failure. */
static bool validate_framebuffer(Framebuffer *framebuffer, MixedResources *resources)
{
    const Device *device = &resources->device;
    Attachments attachments = read_attachments(device->driver, &framebuffer->specified_layers);
    /* A deleted image stays attached, but cannot be attached to a new `color_framebuffer`. */
    if (framebuffer->color_framebuffer && framebuffer->deleted_images &&
        is_bitwise_equal(&attachments, &framebuffer->attachments, sizeof attachments))
        return true;

    release_resources(framebuffer, device->objects);
    framebuffer->attachments = attachments;
    framebuffer->deleted_images = 0;
    framebuffer->slices = (SampleSlices){
        .resources = resources,
        .depth = acquire_view(resources, &attachments.depth, GL_DEPTH_ATTACHMENT,
                              GL_FRAMEBUFFER_ATTACHMENT_DEPTH_SIZE),
        .stencil = acquire_view(resources, &attachments.stencil, GL_STENCIL_ATTACHMENT,
                                GL_FRAMEBUFFER_ATTACHMENT_STENCIL_SIZE),
    };
    framebuffer->has_color = attachments_have_color(&attachments);

    framebuffer->is_mixed = may_be_mixed(framebuffer, device->driver);
    if (framebuffer->is_mixed) {
        if (!object_create(device, GL_FRAMEBUFFER, &framebuffer->color_framebuffer))
            return false;
        framebuffer->status = check_depth_stencil_status(framebuffer);
        if (framebuffer->status == GL_FRAMEBUFFER_COMPLETE)
            framebuffer->status = init_color_framebuffer(framebuffer, device->driver);
        if (framebuffer->is_mixed && framebuffer->status == GL_FRAMEBUFFER_COMPLETE)
            return true;
    }
    release_resources(framebuffer, device->objects);
    return !framebuffer->is_mixed ||
           object_create(device, GL_FRAMEBUFFER, &framebuffer->color_framebuffer);
}

/* The table */

static Framebuffer *find_framebuffer(const Framebuffers *framebuffers, GLuint name)
{
    Framebuffer *framebuffer;
    HASH_FIND(hh, framebuffers->table, &name, sizeof name, framebuffer);
    return framebuffer;
}

/* Calls that do not advance the epoch, such as glTexImage2D, can make a framebuffer complete. */
Framebuffer *framebuffers_find_cached(const Framebuffers *framebuffers, const Images *images,
                                      GLuint name)
{
    Framebuffer *framebuffer = find_framebuffer(framebuffers, name);
    return framebuffer && framebuffer->epoch == images->epoch &&
                   (!framebuffer->is_mixed ||
                    (framebuffer->color_framebuffer && framebuffer_is_usable(framebuffer)))
               ? framebuffer
               : NULL;
}

static Framebuffer *find_or_add_framebuffer(Framebuffers *framebuffers, GLuint name)
{
    Framebuffer *framebuffer = find_framebuffer(framebuffers, name);
    if (framebuffer)
        return framebuffer;
    framebuffer = calloc(1, sizeof *framebuffer);
    if (!framebuffer)
        return NULL;
    framebuffer->name = name;
    hash_add_or_free(framebuffers->table, &framebuffer->name, sizeof name, framebuffer);
    return framebuffer;
}

Framebuffer *framebuffers_validate(Framebuffers *framebuffers, MixedResources *resources,
                                   GLuint name)
{
    Framebuffer *framebuffer = find_or_add_framebuffer(framebuffers, name);
    if (!framebuffer)
        return NULL;
    framebuffer->epoch = resources->images->epoch;

    StateGuard guard;
    guard_begin(&guard, resources->device.driver);
    override_framebuffer(&guard, GL_DRAW_FRAMEBUFFER, name);
    bool ok = validate_framebuffer(framebuffer, resources);
    guard_end(&guard);
    objects_delete_abandoned(&resources->device);
    return ok ? framebuffer : NULL;
}

bool framebuffers_track_attachment(Framebuffers *framebuffers, GLuint name, GLenum point,
                                   GLint layer)
{
    Framebuffer *framebuffer =
        layer ? find_or_add_framebuffer(framebuffers, name) : find_framebuffer(framebuffers, name);
    if (!framebuffer)
        return !layer;
    attachments_set(&framebuffer->specified_layers, point, (Attachment){.layer = layer});

    /* The new image may reuse the deleted image's name, so the attachments would compare equal. */
    if (framebuffer->deleted_images & get_attachment_mask(point))
        framebuffer->deleted_images = 0;
    return true;
}

void framebuffers_track_image_deletion(Framebuffers *framebuffers, ImageName image)
{
    for (Framebuffer *framebuffer = framebuffers->table; framebuffer;
         framebuffer = framebuffer->hh.next)
        if (framebuffer->is_mixed)
            framebuffer->deleted_images |= find_image_attachments(&framebuffer->attachments, image);
}

void framebuffers_remove(Framebuffers *framebuffers, Objects *objects, GLuint name)
{
    Framebuffer *framebuffer = find_framebuffer(framebuffers, name);
    if (framebuffer) {
        release_resources(framebuffer, objects);
        HASH_DEL(framebuffers->table, framebuffer);
        free(framebuffer);
    }
}

void framebuffers_free(Framebuffers *framebuffers, Objects *objects)
{
    while (framebuffers->table)
        framebuffers_remove(framebuffers, objects, framebuffers->table->name);
}

void override_with_color_framebuffer(StateGuard *guard, GLenum target,
                                     const Framebuffer *framebuffer)
{
    if (!framebuffer)
        return;
    const Driver *driver = guard->driver;
    bool is_read = target == GL_READ_FRAMEBUFFER;
    GLenum buffers[MAX_COLOR_BUFFERS] = {GL_NONE};
    int count = is_read ? 1 : min(driver->max_draw_buffers, MAX_COLOR_BUFFERS);
    for (int i = 0; framebuffer->has_color && i < count; i++)
        buffers[i] = (GLenum)driver_get_integer(driver, is_read ? GL_READ_BUFFER
                                                                : GL_DRAW_BUFFER0 + (GLenum)i);

    override_framebuffer(guard, target, framebuffer->color_framebuffer);
    if (is_read)
        driver->gl.ReadBuffer(buffers[0]);
    else
        driver->gl.DrawBuffers(count, buffers);
}
