/*
 * Reads the application's vertex arrays on the CPU, so that a rectangle from glDrawArrays can be
 * recorded like a cover. Formats and small buffers are queried once, and then cached.
 */
#pragma once

#include "gl/driver.h"
#include "util/array.h"

#include <stdint.h>

enum { CACHED_ATTRIBUTE_COUNT = 16, CACHED_VERTEX_ARRAY_COUNT = 8, CACHED_BUFFER_COUNT = 16 };

typedef struct {
    GLuint buffer; /* 0 if the attribute cannot be fetched */
    GLenum type;   /* GL_FLOAT, or GL_UNSIGNED_BYTE for normalised bytes */
    size_t component_count, offset, stride;
} VertexAttribute;

typedef struct {
    GLuint name;
    uint32_t known_attributes;
    bool knows_element_buffer;
    GLuint element_buffer;
    VertexAttribute attributes[CACHED_ATTRIBUTE_COUNT];
} VertexArrayFormat;

typedef struct {
    GLuint name;
    bool is_valid, is_immutable;
    int credit; /* rises with each use and falls with each read; too low, and reading stops */
    ARRAY(uint8_t) bytes;
} BufferCopy;

/* Zeroed, it is empty. */
typedef struct {
    VertexArrayFormat formats[CACHED_VERTEX_ARRAY_COUNT];
    BufferCopy copies[CACHED_BUFFER_COUNT];
    unsigned next_evicted;
    bool has_copies;
} VertexFetch;

/* Returns 0 if `type` is not a type of indices. */
static inline size_t get_index_size(GLenum type)
{
    return type == GL_UNSIGNED_BYTE    ? 1
           : type == GL_UNSIGNED_SHORT ? 2
           : type == GL_UNSIGNED_INT   ? 4
                                       : 0;
}

/*
 * These read from `vertex_array`, which must be bound. They return false if the data is not in a
 * small buffer object, has an unusual format, or is out of range.
 */
bool vertex_fetch_attribute(VertexFetch *fetch, const Driver *driver, GLuint vertex_array,
                            GLuint location, GLuint vertex, float value[4]);
bool vertex_fetch_index(VertexFetch *fetch, const Driver *driver, GLuint vertex_array, GLenum type,
                        size_t offset, GLuint *index);

void vertex_fetch_invalidate_formats(VertexFetch *fetch);

/* A name of 0 stands for every buffer. */
void vertex_fetch_invalidate_buffer(VertexFetch *fetch, GLuint name);

/*
 * Keeps a copy of the buffer that is bound to `target` from its next glBufferData on, if an entry
 * is free. That saves reading it back, which waits for the GPU.
 */
void vertex_fetch_adopt_buffer(VertexFetch *fetch, const Driver *driver, GLenum target,
                               GLuint name);

/* Follows glBufferSubData, or with `replaces` glBufferData. */
void vertex_fetch_write_buffer(VertexFetch *fetch, GLuint name, bool replaces, GLintptr offset,
                               GLsizeiptr size, const void *data);

void vertex_fetch_free(VertexFetch *fetch);
