#include "examples/support/snapshot.h"

#include <err.h>
#include <stdio.h>
#include <stdlib.h>

void snapshot_open_context(Profile profile)
{
    EGLContext context = headless_context(profile, EGL_NO_CONTEXT);
    if (!context || !headless_make_current(context))
        errx(EXIT_FAILURE, "EGL gives no OpenGL 3.3 context (error 0x%X)", eglGetError());
}

Target snapshot_create(int width, int height, int samples)
{
    GLint most = 0;
    glGetIntegerv(GL_MAX_SAMPLES, &most);
    Target target = target_create(width, height, samples < most ? samples : most);
    if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE)
        errx(EXIT_FAILURE, "the driver has no room for %d by %d pixels", width, height);
    return target;
}

bool snapshot_write(const Target *target, const char *file)
{
    GLenum error = glGetError();
    if (error)
        warnx("drawing raised GL error 0x%X", error);
    if (error || !target_write_png(target, file))
        return false;
    printf("Drew %d by %d pixels on %s into %s\n", target->width, target->height,
           glGetString(GL_RENDERER), file);
    return true;
}
