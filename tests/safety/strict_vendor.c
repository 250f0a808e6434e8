#include "tests/safety/strict_vendor.h"

#include <glvnd/libeglabi.h>

#include <GL/glext.h>
#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void *(*mesa_function)(const char *name);
static Refusal *refusal;

#define MESA(name) ((__typeof__(&strict_##name))mesa_function("gl" #name))

void strict_vendor_refuse_when(Refusal *new_refusal)
{
    refusal = new_refusal;
}

static bool refuses(void)
{
    return refusal && refusal();
}

/* Limits */

/* 0 if the limit is left alone. Texture sizes are those of OpenGL 3.3 and OpenGL ES 3.0. */
static GLint least_limit(GLenum name)
{
    static const struct {
        GLenum name;
        GLint desktop, es;
    } limits[] = {
        {GL_MAX_TEXTURE_SIZE, 1024, 2048},
        {GL_MAX_TEXTURE_BUFFER_SIZE, 65536, 65536},
        {GL_MAX_COMBINED_TEXTURE_IMAGE_UNITS, 48, 32},
        {GL_MAX_TEXTURE_IMAGE_UNITS, 16, 16},
        {GL_MAX_TEXTURE_UNITS, 2, 0},
        {GL_MAX_DRAW_BUFFERS, 8, 4},
        {GL_MAX_COLOR_ATTACHMENTS, 8, 4},
        {GL_MAX_SHADER_STORAGE_BLOCK_SIZE, 1 << 24, 1 << 27},
        {GL_MAX_SHADER_STORAGE_BUFFER_BINDINGS, 8, 4},
        {GL_MAX_COMPUTE_SHADER_STORAGE_BLOCKS, 8, 4},
        {GL_MAX_COMBINED_SHADER_OUTPUT_RESOURCES, 8, 4},
        {GL_MAX_COMPUTE_WORK_GROUP_INVOCATIONS, 1024, 128},
        {GL_MAX_IMAGE_UNITS, 8, 4},
    };
    for (size_t i = 0; i < sizeof limits / sizeof *limits; i++) {
        if (limits[i].name == name) {
            const char *version =
                ((const char *(*)(GLenum))mesa_function("glGetString"))(GL_VERSION);
            /* So small a limit would keep the compute executor from meeting the others. */
            if (name == GL_MAX_TEXTURE_BUFFER_SIZE && version && version[0] == '4')
                return 0;
            return version && strstr(version, "OpenGL ES") ? limits[i].es : limits[i].desktop;
        }
    }
    return 0;
}

static void demand(bool condition, const char *text)
{
    if (condition)
        return;
    fprintf(stderr, "the least of drivers needs %s\n", text);
    abort();
}
#define DEMAND(condition) demand(condition, #condition)

/* NOLINTBEGIN(bugprone-macro-parentheses): its argument is a type */
#define DEFINE_QUERY(Name, Type)                                                                   \
    static void strict_##Name(GLenum name, Type *value)                                            \
    {                                                                                              \
        MESA(Name)(name, value);                                                                   \
        GLint least = least_limit(name);                                                           \
        if (least && *value > least)                                                               \
            *value = least;                                                                        \
    }
/* NOLINTEND(bugprone-macro-parentheses) */
DEFINE_QUERY(GetIntegerv, GLint)
DEFINE_QUERY(GetInteger64v, GLint64)

static void strict_ActiveTexture(GLenum unit)
{
    DEMAND((GLint)(unit - GL_TEXTURE0) < least_limit(GL_MAX_COMBINED_TEXTURE_IMAGE_UNITS));
    MESA(ActiveTexture)(unit);
}

static void strict_BindBufferBase(GLenum target, GLuint index, GLuint buffer)
{
    DEMAND(target != GL_SHADER_STORAGE_BUFFER ||
           (GLint)index < least_limit(GL_MAX_SHADER_STORAGE_BUFFER_BINDINGS));
    MESA(BindBufferBase)(target, index, buffer);
}

static void strict_DispatchCompute(GLuint x, GLuint y, GLuint z)
{
    DEMAND((x | y | z) <= 65535);
    MESA(DispatchCompute)(x, y, z);
}

/* Allocations */

static bool grants_texture(GLsizei width, GLsizei height)
{
    DEMAND(width <= least_limit(GL_MAX_TEXTURE_SIZE) && height <= least_limit(GL_MAX_TEXTURE_SIZE));
    return !refuses();
}

static void strict_TexStorage2D(GLenum target, GLsizei levels, GLenum format, GLsizei width,
                                GLsizei height)
{
    if (grants_texture(width, height))
        MESA(TexStorage2D)(target, levels, format, width, height);
}

static void strict_TexImage2D(GLenum target, GLint level, GLint internal, GLsizei width,
                              GLsizei height, GLint border, GLenum format, GLenum type,
                              const void *data)
{
    if (grants_texture(width, height))
        MESA(TexImage2D)(target, level, internal, width, height, border, format, type, data);
}

static void strict_RenderbufferStorageMultisample(GLenum target, GLsizei samples, GLenum format,
                                                  GLsizei width, GLsizei height)
{
    if (!refuses())
        MESA(RenderbufferStorageMultisample)(target, samples, format, width, height);
}

static void strict_BufferData(GLenum target, GLsizeiptr size, const void *data, GLenum usage)
{
    DEMAND(target != GL_SHADER_STORAGE_BUFFER ||
           size <= least_limit(GL_MAX_SHADER_STORAGE_BLOCK_SIZE));
    MESA(BufferData)(target, refuses() ? 0 : size, data, usage);
}

static GLuint strict_CreateProgram(void)
{
    return refuses() ? 0 : MESA(CreateProgram)();
}

static void *get_proc_address(const char *name)
{
#define ROW(Name)                                                                                  \
    {                                                                                              \
        "gl" #Name, strict_##Name                                                                  \
    }
    static const struct {
        const char *name;
        void *function;
    } functions[] = {
        ROW(ActiveTexture),   ROW(BindBufferBase),
        ROW(BufferData),      ROW(CreateProgram),
        ROW(DispatchCompute), ROW(GetInteger64v),
        ROW(GetIntegerv),     ROW(RenderbufferStorageMultisample),
        ROW(TexImage2D),      ROW(TexStorage2D),
    };
    for (size_t i = 0; i < sizeof functions / sizeof *functions; i++)
        if (!strcmp(name, functions[i].name))
            return functions[i].function;
    return mesa_function(name);
}

__attribute__((visibility("default"))) EGLBoolean __egl_Main(uint32_t version,
                                                             const __EGLapiExports *exports,
                                                             __EGLvendorInfo *vendor,
                                                             __EGLapiImports *imports)
{
    void *mesa = dlopen("libEGL_mesa.so.0", RTLD_LAZY);
    __PFNEGLMAINPROC start = mesa ? (__PFNEGLMAINPROC)dlsym(mesa, __EGL_MAIN_PROTO_NAME) : NULL;
    if (!start || !start(version, exports, vendor, imports))
        return EGL_FALSE;
    mesa_function = imports->getProcAddress;
    imports->getProcAddress = get_proc_address;
    return EGL_TRUE;
}
