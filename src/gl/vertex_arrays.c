#include "gl/vertex_arrays.h"

/* Deletes the vertex array if the driver has no memory for the indices. */
static void attach_vertex_indices(const Device *device, GLuint *vertex_array, GLuint divisor)
{
    GLfloat indices[MAX_COUNTED_VERTICES];
    for (size_t i = 0; i < COUNT_OF(indices); i++)
        indices[i] = (float)i;

    const GladGLContext *gl = device->gl;
    GLuint buffer,
        previous_buffer = (GLuint)driver_get_integer(device->driver, GL_ARRAY_BUFFER_BINDING);
    gl->GenBuffers(1, &buffer);
    gl->BindBuffer(GL_ARRAY_BUFFER, buffer);
    bool ok = buffer_allocate(device, GL_ARRAY_BUFFER, sizeof indices, indices, GL_STATIC_DRAW);
    gl->VertexAttribPointer(0, 1, GL_FLOAT, GL_FALSE, 0, NULL);
    gl->VertexAttribDivisor(0, divisor);
    gl->EnableVertexAttribArray(0);
    gl->BindBuffer(GL_ARRAY_BUFFER, previous_buffer);

    /* A vertex array that is not bound keeps its buffer when the name is deleted. */
    gl->BindVertexArray(0);
    gl->DeleteBuffers(1, &buffer);
    if (!ok) {
        gl->DeleteVertexArrays(1, vertex_array);
        *vertex_array = 0;
    }
    gl->BindVertexArray(*vertex_array);
}

/* Returns whether the vertex array is new. */
static bool bind_vertex_array(const Device *device, GLuint *name)
{
    bool is_new = !*name;
    if (is_new)
        device->gl->GenVertexArrays(1, name);
    device->gl->BindVertexArray(*name);
    return is_new;
}

/* A compatibility context need draw nothing unless array 0 is enabled. */
bool bind_bare_vertex_array(const Device *device, GLuint *name)
{
    if (bind_vertex_array(device, name) && device->driver->has_fixed_function)
        attach_vertex_indices(device, name, 1024); /* more instances than any draw has */
    return *name;
}

bool bind_counting_vertex_array(const Device *device, GLuint *name)
{
    if (bind_vertex_array(device, name))
        attach_vertex_indices(device, name, 0);
    return *name;
}
