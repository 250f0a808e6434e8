/* Says whose paths a context of the mock vendor has, and then draws with the real vendor. */
#define GL_GLEXT_PROTOTYPES
#include <GL/gl.h>

#include "tests/loaders/clients/draw.h"
#include "tests/loaders/mock_vendor.h"

#include <EGL/egl.h>
#include <stdio.h>

static const char *try_mock_vendor(void)
{
    EGLDisplay display = eglGetPlatformDisplay(MOCK_PLATFORM, EGL_DEFAULT_DISPLAY, NULL);
    if (!eglMakeCurrent(display, NULL, NULL, eglCreateContext(display, NULL, NULL, NULL)))
        return "no mock";
    MockSum *sum = (MockSum *)eglGetProcAddress("glMockSum");
    if (sum(1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18) != 18 * 19 * 37 / 6)
        return "arguments were lost";
    GLuint path = glGenPathsNV(1);
    if (!path)
        return "no paths";
    return path == MOCK_PATH ? "native" : "emulated";
}

const char *client_run(bool uses_egl)
{
    puts(try_mock_vendor());
    return client_open_context(uses_egl) ? client_draw(is_listed("GL_NV_path_rendering")) : NULL;
}
