/* A user's program, in the C that is also C++. It prints "drawn" if a path comes out right. */
#define GL_GLEXT_PROTOTYPES
#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <GL/gl.h>
#include <GL/nvpr_emu.h>
#include <stdio.h>

#define GL(name) ((__typeof__(&(name)))eglGetProcAddress(#name))

static int open_context(void)
{
    // clang-format off
    static const EGLint wanted[] = {EGL_SURFACE_TYPE, EGL_PBUFFER_BIT, EGL_RED_SIZE, 8,
                                    EGL_STENCIL_SIZE, 8, EGL_RENDERABLE_TYPE, EGL_OPENGL_BIT,
                                    EGL_NONE};
    // clang-format on
    static const EGLint size[] = {EGL_WIDTH, 2, EGL_HEIGHT, 2, EGL_NONE};
    EGLDisplay display = eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, NULL, NULL);
    EGLConfig config;
    EGLint count;
    if (!eglInitialize(display, NULL, NULL) || !eglBindAPI(EGL_OPENGL_API) ||
        !eglChooseConfig(display, wanted, &config, 1, &count) || !count)
        return 0;
    EGLSurface surface = eglCreatePbufferSurface(display, config, size);
    EGLContext context = eglCreateContext(display, config, NULL, NULL);
    return eglMakeCurrent(display, surface, surface, context) == EGL_TRUE;
}

int main(void)
{
    if (!open_context() || !nvprEmuIsEmulated()) {
        puts("no emulated context");
        return 1;
    }
    /* Two squares that meet at a corner, so that the box is more than the path. */
    static const char squares[] = "M-1 -1H0V1H1V0H-1Z";
    GL(glClear)(GL_COLOR_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
    GL(glEnable)(GL_STENCIL_TEST);
    GL(glStencilFunc)(GL_NOTEQUAL, 0, 0xFF);
    GL(glPathStringNV)(1, GL_PATH_FORMAT_SVG_NV, sizeof squares - 1, squares);
    GL(glStencilThenCoverFillPathNV)(1, GL_COUNT_UP_NV, 0xFF, GL_BOUNDING_BOX_NV);
    GLfloat red[4];
    GL(glReadPixels)(0, 0, 2, 2, GL_RED, GL_FLOAT, red);
    puts(red[0] == 1 && red[1] == 0 && red[2] == 0 && red[3] == 1 ? "drawn" : "wrong pixels");
    return 0;
}
