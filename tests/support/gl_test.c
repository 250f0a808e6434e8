#include "tests/support/gl_test.h"

#include <string.h>

static void set_variable(const char *name, const char *value)
{
    assert_int_equal(value ? setenv(name, value, true) : unsetenv(name), 0);
}

/* A context reads the environment when it first becomes current. */
static bool start_context(EGLContext context, const char *debug)
{
    const char *outer = getenv("NVPR_EMU_DEBUG");
    char *saved = outer ? strdup(outer) : NULL;
    set_variable("NVPR_EMU_FORCE", "1");
    set_variable("NVPR_EMU_DEBUG", debug ? debug : saved);
    bool is_current = headless_make_current(context);
    set_variable("NVPR_EMU_DEBUG", saved);
    free(saved);
    return is_current;
}

EGLContext open_shared_context(Profile profile, const char *debug, EGLContext shared)
{
    EGLContext context = headless_context(profile, shared);
    assert_non_null(context);
    assert_true(start_context(context, debug));
    assert_true(nvprEmuIsEmulated());
    assert_true((profile == PROFILE_ES ? gladLoadGLES2 : gladLoadGL)(eglGetProcAddress));
    return context;
}

EGLContext open_context(Profile profile, const char *debug)
{
    return open_shared_context(profile, debug, EGL_NO_CONTEXT);
}

void close_context(EGLContext context)
{
    if (eglGetCurrentContext() == context)
        assert_true(headless_make_current(EGL_NO_CONTEXT));
    assert_true(eglDestroyContext(headless_display(), context));
}

Target open_target(int width, int height, int samples)
{
    GLint most = 0;
    glGetIntegerv(GL_MAX_SAMPLES, &most);
    assert_true(most > 0); /* a failed query must not cause a skip */
    if (samples > most)
        skip();
    Target target = target_create(width, height, samples);
    assert_int_equal(glCheckFramebufferStatus(GL_FRAMEBUFFER), GL_FRAMEBUFFER_COMPLETE);
    glMatrixLoadIdentityEXT(GL_PATH_PROJECTION_NV);
    glMatrixOrthoEXT(GL_PATH_PROJECTION_NV, 0, width, 0, height, -1, 1);
    return target;
}

Rgba color_at(const Target *target, int x, int y)
{
    Rgba *pixels = target_read_color(target);
    assert_non_null(pixels);
    Rgba color = pixels[y * target->width + x];
    free(pixels);
    return color;
}

uint8_t stencil_at(const Target *target, int x, int y)
{
    uint8_t *values = target_read_stencil(target);
    assert_non_null(values);
    uint8_t value = values[y * target->width + x];
    free(values);
    return value;
}
