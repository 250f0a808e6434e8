/* A library that starts EGL from its constructor. */
#include "examples/support/headless.h"

__attribute__((constructor)) static void start_egl(void)
{
    eglQueryString(EGL_NO_DISPLAY, EGL_EXTENSIONS);
}
