#include "tests/loaders/mock_vendor.h"

#include <glvnd/libeglabi.h>

#include <GL/glext.h>
#include <string.h>

static int object; /* the display, and every context */

static EGLDisplay get_display(EGLenum platform, void *native, const EGLAttrib *attributes)
{
    (void)native, (void)attributes;
    return platform == MOCK_PLATFORM ? &object : EGL_NO_DISPLAY;
}

static void *give_object(void)
{
    return &object;
}

static EGLBoolean succeed(void)
{
    return EGL_TRUE;
}

static void *give_nothing(void)
{
    return NULL;
}

static EGLint give_no_error(void)
{
    return EGL_SUCCESS;
}

static const char *give_empty_string(void)
{
    return "";
}

static const char *get_string(GLenum name)
{
    return name == GL_EXTENSIONS ? "GL_NV_path_rendering" : "3.3 mock";
}

static void get_integer(GLenum name, GLint *value)
{
    *value = name == GL_NUM_EXTENSIONS;
}

static GLuint generate_paths(void)
{
    return MOCK_PATH;
}

static long sum(int a, int b, int c, int d, int e, int f, int g, int h, int i, float j, double k,
                float l, double m, float n, double o, float p, double q, float r)
{
    const double terms[] = {a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r};
    double total = 0;
    for (size_t position = 1; position <= sizeof terms / sizeof *terms; position++)
        total += (double)position * terms[position - 1];
    return (long)total;
}

/* The first row whose name starts the wanted one decides. */
static void *get_proc_address(const char *name)
{
    static const struct {
        const char *start;
        void *function;
    } functions[] = {
        {"eglCreateContext", give_object},
        {"eglGetError", give_no_error},
        {"eglQueryString", give_empty_string},
        {"eglQueryDevices", NULL},
        {"egl", succeed},
        {"glGenPathsNV", generate_paths},
        {"glGetIntegerv", get_integer},
        {"glGetString", get_string},
        {"glMockSum", sum},
        {"", give_nothing},
    };
    size_t i = 0;
    while (strncmp(name, functions[i].start, strlen(functions[i].start)) != 0)
        i++;
    return functions[i].function;
}

EGLBoolean __egl_Main(uint32_t version, const __EGLapiExports *exports, __EGLvendorInfo *vendor,
                      __EGLapiImports *imports)
{
    (void)version, (void)exports, (void)vendor;
    *imports = (__EGLapiImports){
        .getPlatformDisplay = get_display,
        .getSupportsAPI = (void *)succeed,
        .getProcAddress = get_proc_address,
        .getDispatchAddress = (void *)give_nothing,
        .setDispatchIndex = (void *)give_nothing,
    };
    return EGL_TRUE;
}
