/* The StateGuard functions that save and restore object bindings. */
#include "gl/saved_state.h"
#include "gl/subroutines.h"
#include "util/array.h"

static void use_program(const GladGLContext *gl, const SavedState *saved)
{
    switch_program(gl, saved->index);
}

static void restore_subroutines(const GladGLContext *gl, const SavedState *saved)
{
    Subroutines *selection = saved->allocation;
    gl->UniformSubroutinesuiv(selection->stage, selection->count, selection->indices);
    free(selection);
}

static void save_subroutines(StateGuard *guard)
{
    static const GLenum stages[] = {GL_VERTEX_SHADER,          GL_GEOMETRY_SHADER,
                                    GL_FRAGMENT_SHADER,        GL_TESS_CONTROL_SHADER,
                                    GL_TESS_EVALUATION_SHADER, GL_COMPUTE_SHADER};
    const GladGLContext *gl = &guard->driver->gl;
    size_t count = gl->VERSION_4_3 ? 6 : gl->VERSION_4_0 ? 5 : 3;
    for (size_t i = 0; i < count; i++) {
        Subroutines *selection = subroutines_read(guard->driver, stages[i]);
        if (selection)
            push_saved_state(guard, restore_subroutines, 0, 0)->allocation = selection;
    }
}

void save_program_binding(StateGuard *guard)
{
    const Driver *driver = guard->driver;
    GLuint program = (GLuint)driver_get_integer(driver, GL_CURRENT_PROGRAM);
    if (program && !driver_get_program_integer(driver, program, GL_LINK_STATUS))
        program = 0; /* after a failed link the program stays current, but cannot be rebound */
    else if (driver->uses_subroutines)
        save_subroutines(guard);
    push_saved_state(guard, use_program, 0, program);
}

static void bind_vertex_array(const GladGLContext *gl, const SavedState *saved)
{
    gl->BindVertexArray(saved->index);
}

void save_vertex_array_binding(StateGuard *guard)
{
    save_integer(guard, bind_vertex_array, 0, GL_VERTEX_ARRAY_BINDING);
}

void override_for_polygons(StateGuard *guard)
{
    override_default_polygon_state(guard);
    save_program_binding(guard);
    save_vertex_array_binding(guard);
}

static void bind_buffer(const GladGLContext *gl, const SavedState *saved)
{
    gl->BindBuffer(saved->target, saved->index);
}

void save_buffer_binding(StateGuard *guard, GLenum target, GLenum binding_query)
{
    save_integer(guard, bind_buffer, target, binding_query);
}

static void bind_range(const GladGLContext *gl, const SavedState *saved)
{
    bind_buffer_range(gl, saved->target, saved->index, saved->range);
}

void save_indexed_buffer_binding(StateGuard *guard, GLenum target, GLuint index)
{
    push_saved_state(guard, bind_range, target, index)->range =
        read_buffer_range(guard->driver, target, index);
}

static void bind_image(const GladGLContext *gl, const SavedState *saved)
{
    const GLint *values = saved->integers;
    /* The initial format of an empty unit may be invalid for glBindImageTexture. */
    GLenum format = !values[0] && gl->ES_VERSION_3_0 ? GL_R32UI : (GLenum)values[5];
    gl->BindImageTexture(saved->index, (GLuint)values[0], values[1], values[2] != 0, values[3],
                         (GLenum)values[4], format);
}

void save_image_binding(StateGuard *guard, GLuint unit)
{
    static const GLenum names[] = {GL_IMAGE_BINDING_NAME,    GL_IMAGE_BINDING_LEVEL,
                                   GL_IMAGE_BINDING_LAYERED, GL_IMAGE_BINDING_LAYER,
                                   GL_IMAGE_BINDING_ACCESS,  GL_IMAGE_BINDING_FORMAT};
    SavedState *saved = push_saved_state(guard, bind_image, 0, unit);
    for (size_t i = 0; i < COUNT_OF(names); i++)
        saved->integers[i] = driver_get_indexed_integer(guard->driver, names[i], unit);
}

static void activate_unit(const GladGLContext *gl, const SavedState *saved)
{
    gl->ActiveTexture(saved->index);
}

static void bind_texture(const GladGLContext *gl, const SavedState *saved)
{
    gl->ActiveTexture(GL_TEXTURE0 + saved->index);
    gl->BindTexture(saved->target, (GLuint)saved->integers[0]);
    if (saved->integers[1])
        gl->BindSampler(saved->index, (GLuint)saved->integers[1]);
}

void save_texture_bindings(StateGuard *guard, GLenum target, GLuint first, GLuint count)
{
    const GLenum names[] = {target == GL_TEXTURE_2D ? GL_TEXTURE_BINDING_2D
                                                    : GL_TEXTURE_BINDING_BUFFER,
                            GL_SAMPLER_BINDING};
    const Driver *driver = guard->driver;
    save_integer(guard, activate_unit, 0, GL_ACTIVE_TEXTURE);
    for (GLuint unit = first; unit < first + count; unit++) {
        driver->gl.ActiveTexture(GL_TEXTURE0 + unit);
        SavedState *saved = push_saved_state(guard, bind_texture, target, unit);
        driver_get_integers(driver, names, COUNT_OF(names), saved->integers);
        if (saved->integers[1])
            driver->gl.BindSampler(unit, 0);
    }
}
