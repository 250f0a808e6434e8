#include "mixed/resources.h"

void attach_unnamed_renderbuffer(const Driver *driver, GLuint framebuffer, GLenum attachment,
                                 GLenum format, int samples, int size)
{
    /* The name is deleted after the framebuffer is unbound, so the image stays attached. */
    StateGuard guard;
    guard_begin(&guard, driver);
    GLuint renderbuffer = override_with_new_renderbuffer(&guard);
    override_framebuffer(&guard, GL_DRAW_FRAMEBUFFER, framebuffer);
    driver->gl.RenderbufferStorageMultisample(GL_RENDERBUFFER, samples, format, size, size);
    driver->gl.FramebufferRenderbuffer(GL_DRAW_FRAMEBUFFER, attachment, GL_RENDERBUFFER,
                                       renderbuffer);
    guard_end(&guard);
}

bool override_with_dummy_framebuffer(StateGuard *guard, MixedResources *resources)
{
    const Device *device = &resources->device;
    bool is_new = !resources->dummy_framebuffer;
    if (is_new) {
        if (!object_create(device, GL_FRAMEBUFFER, &resources->dummy_framebuffer))
            return false;
        attach_unnamed_renderbuffer(device->driver, resources->dummy_framebuffer,
                                    GL_DEPTH_STENCIL_ATTACHMENT, GL_DEPTH24_STENCIL8, 0,
                                    DUMMY_FRAMEBUFFER_SIZE);
    }
    override_framebuffer(guard, GL_DRAW_FRAMEBUFFER, resources->dummy_framebuffer);
    if (is_new)
        select_no_color_buffers(device->driver);
    if (device->gl->CheckFramebufferStatus(GL_DRAW_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE)
        object_delete(device, GL_FRAMEBUFFER,
                      resources->dummy_framebuffer); /* the next call retries */
    return resources->dummy_framebuffer;
}
