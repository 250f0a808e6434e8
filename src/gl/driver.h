/* The real GL implementation of one context: its entry points and capabilities. */
#pragma once

#include <glad/gl.h>
#include <stdbool.h>
#include <stddef.h>

typedef void (*Proc)(void);
typedef Proc (*ProcLoader)(void *user, const char *name);

typedef struct {
    GladGLContext gl;
    bool is_es;
    bool has_fixed_function;
    bool is_mesa;
    bool is_software;
    bool has_debug_output;
    bool has_buffer_textures; /* large enough for any TileBuffers */
    bool has_compute;         /* with every feature that the compute backend needs */
    bool shades_samples;      /* fragment shaders can read gl_SampleID */
    bool uses_subroutines;    /* the application has selected subroutines in this context */
    bool has_indexed_state;   /* the application may have set per-buffer or per-viewport state */

    int max_target_size; /* a window or a renderbuffer may be larger than any texture */
    int max_texture_size, max_texture_units, max_draw_buffers, max_clip_planes;
    int fixed_texture_units, max_list_nesting, max_attribute_depth;
    int max_texture_buffer_size, uniform_buffer_alignment, subpixel_bits;
    GLint64 max_storage_size;
} Driver;

/* Loads the current context. Returns false if it is older than OpenGL 3.3 or OpenGL ES 3.0. */
bool driver_load(Driver *driver, ProcLoader loader, void *user);

/*
 * Mesa's threaded dispatch (glthread), the default on AMD, returns these names from its own cache
 * in glGetIntegerv. Failed calls and display lists leave that cache wrong. A 64-bit query reads the
 * real state.
 */
static inline bool is_cached_by_glthread(GLenum name)
{
    switch (name) {
    case GL_ACTIVE_TEXTURE:
    case GL_ARRAY_BUFFER_BINDING:
    case GL_CURRENT_PROGRAM:
    case GL_DRAW_FRAMEBUFFER_BINDING:
    case GL_MATRIX_MODE:
    case GL_VERTEX_ARRAY_BINDING:
    case GL_DRAW_INDIRECT_BUFFER_BINDING:
    case GL_PIXEL_UNPACK_BUFFER_BINDING:
    case GL_QUERY_BUFFER_BINDING:
    case GL_READ_FRAMEBUFFER_BINDING: return true;
    default: return false;
    }
}

static inline GLint driver_get_integer(const Driver *driver, GLenum name)
{
    if (driver->is_mesa && is_cached_by_glthread(name)) {
        GLint64 wide = 0;
        driver->gl.GetInteger64v(name, &wide);
        return (GLint)wide;
    }
    GLint value = 0;
    driver->gl.GetIntegerv(name, &value);
    return value;
}

static inline void driver_get_integers(const Driver *driver, const GLenum *names, size_t count,
                                       GLint *values)
{
    for (size_t i = 0; i < count; i++)
        values[i] = driver_get_integer(driver, names[i]);
}

/*
 * Mesa's threaded dispatch merges consecutive glCallList calls into one glCallLists, which adds the
 * list base. The empty glCallLists prevents that.
 */
static inline void driver_call_list(const Driver *driver, GLuint list)
{
    driver->gl.CallList(list);
    if (driver->is_mesa)
        driver->gl.CallLists(0, GL_UNSIGNED_INT, &list);
}

static inline GLint driver_get_indexed_integer(const Driver *driver, GLenum name, GLuint index)
{
    GLint value = 0;
    driver->gl.GetIntegeri_v(name, index, &value);
    return value;
}

/*
 * Returns whether blending is enabled for draw buffer 0. glIsEnabled should report the same, but it
 * misses glDisablei in NVIDIA's driver, and also glPopAttrib under Mesa's threaded dispatch.
 */
static inline bool driver_blends(const Driver *driver)
{
    const GladGLContext *gl = &driver->gl;
    return gl->IsEnabledi ? gl->IsEnabledi(GL_BLEND, 0) : gl->IsEnabled(GL_BLEND);
}

/* Returns whether a GLSL program or a program pipeline is in use. */
static inline bool driver_has_program(const Driver *driver)
{
    return driver_get_integer(driver, GL_CURRENT_PROGRAM) ||
           (driver->gl.BindProgramPipeline &&
            driver_get_integer(driver, GL_PROGRAM_PIPELINE_BINDING));
}

static inline GLint driver_get_program_integer(const Driver *driver, GLuint program, GLenum name)
{
    GLint value = 0;
    driver->gl.GetProgramiv(program, name, &value);
    return value;
}

/*
 * Returns the current program, which may lack `stage`, or else the pipeline's program for `stage`,
 * or 0.
 */
GLuint driver_get_stage_program(const Driver *driver, GLenum stage);

static inline bool driver_has_float_viewports(const Driver *driver)
{
    return driver->gl.ViewportIndexedfv || driver->gl.ViewportIndexedfvOES;
}

/* Returns whether fragments are tested against the depth buffer, if there is one. */
static inline bool driver_reads_depth(const Driver *driver)
{
    return driver->gl.IsEnabled(GL_DEPTH_TEST) ||
           (driver->gl.EXT_depth_bounds_test && driver->gl.IsEnabled(GL_DEPTH_BOUNDS_TEST_EXT));
}

/*
 * Unbinds first, because Mesa would otherwise retain the new program, even after deletion, in each
 * stage that only the old program has.
 */
static inline void switch_program(const GladGLContext *gl, GLuint program)
{
    gl->UseProgram(0);
    if (program)
        gl->UseProgram(program);
}
