/* GL contexts that need no window system, through EGL. */
#pragma once

#include <EGL/egl.h>
#include <stdbool.h>

typedef enum { PROFILE_COMPATIBILITY, PROFILE_CORE, PROFILE_ES, PROFILE_COUNT } Profile;

enum { HEADLESS_ANY_DEVICE = -1, HEADLESS_MOST_DEVICES = 16 };

/* Makes later calls use one EGL device, by its index. */
void headless_choose_device(int index);

/* An initialised display, the same at every call, or EGL_NO_DISPLAY. */
EGLDisplay headless_display(void);

/* A context of at least OpenGL 3.3 or OpenGL ES 3.0, or EGL_NO_CONTEXT. */
EGLContext headless_context(Profile profile, EGLContext shared);

/* EGL_NO_CONTEXT releases the current one. */
bool headless_make_current(EGLContext context);
