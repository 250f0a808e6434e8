#include "examples/support/headless.h"
#include "tests/loaders/clients/client.h"

#include <GL/glx.h>

static bool open_glx_context(void)
{
    Display *display = XOpenDisplay(NULL);
    if (!display)
        return false;
    int count = 0;
    const int wanted[] = {GLX_DRAWABLE_TYPE, GLX_PBUFFER_BIT, None};
    GLXFBConfig *configs = glXChooseFBConfig(display, DefaultScreen(display), wanted, &count);
    if (!count)
        return false;
    const int size[] = {GLX_PBUFFER_WIDTH, 1, GLX_PBUFFER_HEIGHT, 1, None};
    GLXPbuffer pbuffer = glXCreatePbuffer(display, *configs, size);
    GLXContext context = glXCreateNewContext(display, *configs, GLX_RGBA_TYPE, NULL, True);
    XFree(configs);
    return context && glXMakeContextCurrent(display, pbuffer, pbuffer, context);
}

bool client_open_context(bool uses_egl)
{
    if (!uses_egl)
        return open_glx_context();
    EGLContext context = headless_context(PROFILE_COMPATIBILITY, EGL_NO_CONTEXT);
    return context && headless_make_current(context);
}
