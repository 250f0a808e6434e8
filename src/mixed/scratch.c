#include "mixed/scratch.h"

#include "gl/framebuffer_guard.h"

enum { SCRATCH_ALIGNMENT = 64 }; /* in pixels, so that a growing window rarely reallocates */

static void allocate_storage(const GladGLContext *gl, const ScratchTexture *scratch)
{
    if (scratch->samples > 1) {
        (gl->TexImage2DMultisample ? gl->TexImage2DMultisample : gl->TexStorage2DMultisample)(
            GL_TEXTURE_2D_MULTISAMPLE, scratch->samples, scratch->format, scratch->width,
            scratch->height, GL_TRUE);
        return;
    }
    gl->TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    gl->TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    bool is_integer = scratch->format == GL_RGBA32I || scratch->format == GL_RGBA32UI;
    if (gl->TexStorage2D)
        gl->TexStorage2D(GL_TEXTURE_2D, 1, scratch->format, scratch->width, scratch->height);
    else
        gl->TexImage2D(GL_TEXTURE_2D, 0, (GLint)scratch->format, scratch->width, scratch->height, 0,
                       is_integer ? GL_RGBA_INTEGER : GL_RGBA, GL_INT, NULL);
}

static int round_up_size(const Driver *driver, int size)
{
    return min((size + SCRATCH_ALIGNMENT - 1) / SCRATCH_ALIGNMENT * SCRATCH_ALIGNMENT,
               driver->max_texture_size);
}

bool scratch_reserve(ScratchTexture *scratch, const Device *device, GLenum format, int samples,
                     PixelBox area)
{
    if (scratch->name && scratch->format == format && scratch->samples == samples &&
        scratch->width >= area.right && scratch->height >= area.top)
        return true;
    object_delete(device, GL_TEXTURE, scratch->name);
    *scratch =
        (ScratchTexture){.name = 0,
                         .format = format,
                         .samples = samples,
                         .width = round_up_size(device->driver, max(area.right, scratch->width)),
                         .height = round_up_size(device->driver, max(area.top, scratch->height))};
    if (!object_create(device, GL_TEXTURE, &scratch->name))
        return false;

    StateGuard guard;
    guard_begin(&guard, device->driver);
    override_unpacking(&guard);
    override_texture(&guard, get_texture_target(samples), scratch->name);
    allocate_storage(device->gl, scratch);
    bool ok = texture_has_storage(device->gl, get_texture_target(samples));
    guard_end(&guard);
    if (!ok)
        object_delete(device, GL_TEXTURE, scratch->name);
    return ok;
}

void scratch_attach(const ScratchTexture *scratch, const Driver *driver, int index)
{
    driver->gl.FramebufferTexture2D(GL_DRAW_FRAMEBUFFER, GL_COLOR_ATTACHMENT0 + (GLenum)index,
                                    get_texture_target(scratch ? scratch->samples : 1),
                                    scratch ? scratch->name : 0, 0);
}

void override_for_scratch(StateGuard *guard, GLuint channels)
{
    override_color_masks(guard, channels);
    if (!guard->driver->is_es)
        override_enable(guard, GL_COLOR_LOGIC_OP, false);
}
