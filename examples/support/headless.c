#include "examples/support/headless.h"

#include <EGL/eglext.h>
#include <stddef.h>

static int chosen_device = HEADLESS_ANY_DEVICE;

void headless_choose_device(int index)
{
    chosen_device = index;
}

static EGLDisplay initialised(EGLenum platform, void *native)
{
    EGLDisplay display = eglGetPlatformDisplay(platform, native, NULL);
    return display && eglInitialize(display, NULL, NULL) ? display : EGL_NO_DISPLAY;
}

EGLDisplay headless_display(void)
{
    EGLDeviceEXT devices[HEADLESS_MOST_DEVICES];
    EGLint count = 0;
    PFNEGLQUERYDEVICESEXTPROC query =
        (PFNEGLQUERYDEVICESEXTPROC)eglGetProcAddress("eglQueryDevicesEXT");
    bool takes_any = chosen_device == HEADLESS_ANY_DEVICE;
    EGLDisplay display = takes_any ? initialised(EGL_PLATFORM_SURFACELESS_MESA, EGL_DEFAULT_DISPLAY)
                                   : EGL_NO_DISPLAY;
    if (!display && query)
        query(sizeof devices / sizeof *devices, devices, &count);
    for (EGLint i = 0; !display && i < count; i++)
        if (takes_any || i == chosen_device)
            display = initialised(EGL_PLATFORM_DEVICE_EXT, devices[i]);
    return display;
}

EGLContext headless_context(Profile profile, EGLContext shared)
{
    static const EGLint attributes[PROFILE_COUNT][7] = {
        [PROFILE_COMPATIBILITY] = {EGL_CONTEXT_MAJOR_VERSION, 3, EGL_CONTEXT_MINOR_VERSION, 3,
                                   EGL_CONTEXT_OPENGL_PROFILE_MASK,
                                   EGL_CONTEXT_OPENGL_COMPATIBILITY_PROFILE_BIT, EGL_NONE},
        [PROFILE_CORE] = {EGL_CONTEXT_MAJOR_VERSION, 3, EGL_CONTEXT_MINOR_VERSION, 3, EGL_NONE},
        [PROFILE_ES] = {EGL_CONTEXT_MAJOR_VERSION, 3, EGL_NONE},
    };
    if (!eglBindAPI(profile == PROFILE_ES ? EGL_OPENGL_ES_API : EGL_OPENGL_API))
        return EGL_NO_CONTEXT;
    return eglCreateContext(headless_display(), EGL_NO_CONFIG_KHR, shared, attributes[profile]);
}

bool headless_make_current(EGLContext context)
{
    return eglMakeCurrent(headless_display(), EGL_NO_SURFACE, EGL_NO_SURFACE, context);
}
