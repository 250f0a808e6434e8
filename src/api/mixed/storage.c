/* Tracks the storage of multisampled depth and stencil images, and emulates up to 16 samples. */
#include "api/mixed/mixed.h"
#include "context/errors.h"
#include "hooks.h"

static GLenum get_binding_query(GLenum target)
{
    switch (target) {
    case GL_RENDERBUFFER: return GL_RENDERBUFFER_BINDING;
    case GL_TEXTURE_2D_MULTISAMPLE: return GL_TEXTURE_BINDING_2D_MULTISAMPLE;
    case GL_TEXTURE_2D_MULTISAMPLE_ARRAY: return GL_TEXTURE_BINDING_2D_MULTISAMPLE_ARRAY;
    default: return GL_NONE;
    }
}

/* The returned name is 0 if there is no such image. */
static ImageName get_image_key(const Context *context, ImageArgument image)
{
    ImageName key = {image.target == GL_RENDERBUFFER ? GL_RENDERBUFFER : GL_TEXTURE, image.name};
    if (!key.name && get_binding_query(image.target))
        key.name = (GLuint)driver_get_integer(&context->driver, get_binding_query(image.target));
    return key;
}

/* Arguments that are out of range for another reason are passed on for the driver to reject. */
static bool needs_placeholder(const Driver *driver, const StorageCall *call)
{
    bool is_texture = call->image.target != GL_RENDERBUFFER;
    ImageShape shape = call->shape;
    int max_size =
        driver_get_integer(driver, is_texture ? GL_MAX_TEXTURE_SIZE : GL_MAX_RENDERBUFFER_SIZE);
    return shape.samples > 1 && shape.samples <= MAX_RASTER_SAMPLES && shape.width <= max_size &&
           shape.height <= max_size &&
           shape.samples > driver_get_integer(driver, is_texture ? GL_MAX_DEPTH_TEXTURE_SAMPLES
                                                                 : GL_MAX_SAMPLES);
}

void storage_begin(Context *context, StorageCall *call, GLsizei *samples, GLsizei *width,
                   GLsizei *height)
{
    bool is_multisampled_depth_stencil = *samples > 0 && get_format_buffer_mask(call->shape.format);
    call->is_tracked = !context->inside_begin_end &&
                       (is_multisampled_depth_stencil || may_have_mixed_framebuffers(context));
    if (!call->is_tracked)
        return;
    save_driver_error(context);
    if (!is_multisampled_depth_stencil || !needs_placeholder(&context->driver, call))
        return;

    call->shape.is_placeholder = true;
    *samples = call->image.target != GL_RENDERBUFFER;
    if (get_binding_query(call->image.target)) { /* not a proxy target */
        *width = min(*width, 1);
        *height = min(*height, 1);
    }
}

static int query_allocated_samples(Context *context, GLenum target, GLuint name)
{
    const Driver *driver = &context->driver;
    OpenList list = list_suspend(context);
    GLint samples = 0;
    StateGuard guard = {.driver = driver};
    if (target == GL_RENDERBUFFER) {
        override_renderbuffer(&guard, name);
        driver->gl.GetRenderbufferParameteriv(target, GL_RENDERBUFFER_SAMPLES, &samples);
    } else {
        override_texture(&guard, target, name);
        driver->gl.GetTexLevelParameteriv(target, 0, GL_TEXTURE_SAMPLES, &samples);
    }
    guard_end(&guard);
    list_resume(context, list);
    return samples;
}

static void remove_image(Context *context, ImageName key)
{
    SharedRendering *shared = &context->group->rendering;
    images_remove(&shared->images, &shared->objects, key);
    shared->images.epoch++;
}

void storage_end(Context *context, const StorageCall *call)
{
    if (!call->is_tracked || save_driver_error(context))
        return;
    ImageName key = get_image_key(context, call->image);
    if (!key.name)
        return;
    ImageShape shape = call->shape;
    if (!get_format_buffer_mask(shape.format))
        shape.samples = 0;
    else if (shape.is_placeholder)
        shape.samples = round_up_sample_count(shape.samples);
    else if (shape.samples)
        shape.samples = query_allocated_samples(context, call->image.target, key.name);

    MixedResources *resources = &context_get_mixed(context)->resources;
    context->call = call->call;
    context_lock(context);
    remove_image(context, key);
    objects_delete_abandoned(&resources->device);
    if (shape.samples > 1 && !images_add(resources->images, key, shape))
        raise_out_of_memory(context);
    context_unlock(context);

    if (shape.is_placeholder)
        lists_start_isolating(context);
    if (shape.is_placeholder && key.type == GL_TEXTURE)
        record_limitation(resources, LIMITATION_PLACEHOLDER_TEXTURE);
    report_limitations(context);
}

bool query_placeholder(Context *context, ImageArgument image, GLenum name, GLint *value)
{
    bool is_texture = image.target != GL_RENDERBUFFER;
    bool is_width = name == (is_texture ? GL_TEXTURE_WIDTH : GL_RENDERBUFFER_WIDTH);
    bool is_height = name == (is_texture ? GL_TEXTURE_HEIGHT : GL_RENDERBUFFER_HEIGHT);
    bool is_samples = name == (is_texture ? GL_TEXTURE_SAMPLES : GL_RENDERBUFFER_SAMPLES);
    if (!may_have_mixed_framebuffers(context) || context->inside_begin_end ||
        !(is_width || is_height || is_samples))
        return false;

    const Image *found =
        images_find(&context_lock(context)->rendering.images, get_image_key(context, image));
    ImageShape shape = found ? found->shape : (ImageShape){0};
    context_unlock(context);
    *value = is_width ? shape.width : is_height ? shape.height : shape.samples;
    return shape.is_placeholder;
}

static void track_image_deletion(Context *context, GLenum type, GLsizei n, const GLuint *names)
{
    if (!may_have_mixed_framebuffers(context) || !names || context->inside_begin_end)
        return;
    context_lock(context);
    for (GLsizei i = 0; i < n; i++) {
        ImageName key = {type, names[i]};
        remove_image(context, key);
        for (Context *member = context->group->contexts; member; member = member->next)
            framebuffers_track_image_deletion(&context_get_mixed(member)->framebuffers, key);
    }
    objects_delete_abandoned(&context_get_mixed(context)->resources.device);
    context_unlock(context);
}

void before_glDeleteRenderbuffers(Context *context, GLsizei n, const GLuint *renderbuffers)
{
    track_image_deletion(context, GL_RENDERBUFFER, n, renderbuffers);
}

void before_glDeleteTextures(Context *context, GLsizei n, const GLuint *textures)
{
    track_image_deletion(context, GL_TEXTURE, n, textures);
}
