#include "gl/vertex_fetch.h"

#include "gl/state_guard.h"

enum {
    MAX_COPY_SIZE = 64 << 10,

    /* Reading a buffer waits for the GPU, so it must be rare compared with fetches. */
    READ_COST = 256,
    MAX_CREDIT = 4 * READ_COST,
};

/* Buffers */

static BufferCopy *find_copy(VertexFetch *fetch, GLuint name)
{
    for (size_t i = 0; i < CACHED_BUFFER_COUNT; i++)
        if (fetch->copies[i].name == name)
            return &fetch->copies[i];
    return NULL;
}

static GLint64 get_buffer_parameter(const Driver *driver, GLenum target, GLenum name)
{
    GLint64 value = 0;
    driver->gl.GetBufferParameteri64v(target, name, &value);
    return value;
}

static bool is_buffer_immutable(const Driver *driver, GLenum target)
{
    const GladGLContext *gl = &driver->gl;
    return (gl->VERSION_4_4 || gl->ARB_buffer_storage || gl->EXT_buffer_storage) &&
           get_buffer_parameter(driver, target, GL_BUFFER_IMMUTABLE_STORAGE);
}

/* The buffer is bound to GL_COPY_READ_BUFFER. */
static bool read_bound_buffer(BufferCopy *copy, const Driver *driver)
{
    const GladGLContext *gl = &driver->gl;
    GLint64 size = get_buffer_parameter(driver, GL_COPY_READ_BUFFER, GL_BUFFER_SIZE);
    if (!size || size > MAX_COPY_SIZE ||
        get_buffer_parameter(driver, GL_COPY_READ_BUFFER, GL_BUFFER_MAPPED) ||
        !array_reserve(&copy->bytes, (size_t)size))
        return false;
    copy->bytes.count = (size_t)size;
    copy->is_immutable = is_buffer_immutable(driver, GL_COPY_READ_BUFFER);
    if (!driver->is_es) {
        gl->GetBufferSubData(GL_COPY_READ_BUFFER, 0, size, copy->bytes.items);
        return true;
    }
    const void *mapped = copy->is_immutable
                             ? NULL
                             : gl->MapBufferRange(GL_COPY_READ_BUFFER, 0, size, GL_MAP_READ_BIT);
    if (mapped)
        memcpy(copy->bytes.items, mapped, (size_t)size);
    return mapped && gl->UnmapBuffer(GL_COPY_READ_BUFFER);
}

static void read_buffer(BufferCopy *copy, const Driver *driver)
{
    StateGuard guard;
    guard_begin(&guard, driver);
    save_buffer_binding(&guard, GL_COPY_READ_BUFFER, GL_COPY_READ_BUFFER_BINDING);
    driver->gl.BindBuffer(GL_COPY_READ_BUFFER, copy->name);
    copy->is_valid = read_bound_buffer(copy, driver);
    guard_end(&guard);
    copy->credit -= READ_COST;
}

/* Returns NULL if the bytes are unavailable. */
static const uint8_t *get_bytes(VertexFetch *fetch, const Driver *driver, GLuint name,
                                size_t offset, size_t size)
{
    BufferCopy *copy = name ? find_copy(fetch, name) : NULL;
    if (name && !copy) {
        /* The entry inherits its credit, so that cycling through many buffers stops too. */
        copy = &fetch->copies[fetch->next_evicted++ % CACHED_BUFFER_COUNT];
        copy->credit = copy->name ? copy->credit : MAX_CREDIT;
        copy->name = name;
        copy->is_valid = false;
        copy->is_immutable = true; /* until it is read */
        fetch->has_copies = true;
    }
    if (!copy)
        return NULL;
    copy->credit += copy->credit < MAX_CREDIT;
    /* A vertex array keeps a deleted buffer, which cannot be bound again. */
    if (!copy->is_valid && copy->credit >= READ_COST && driver->gl.IsBuffer(name))
        read_buffer(copy, driver);
    return copy->is_valid && offset <= copy->bytes.count && size <= copy->bytes.count - offset
               ? copy->bytes.items + offset
               : NULL;
}

void vertex_fetch_invalidate_buffer(VertexFetch *fetch, GLuint name)
{
    for (size_t i = 0; i < CACHED_BUFFER_COUNT; i++)
        if (!name || fetch->copies[i].name == name)
            fetch->copies[i].is_valid = false;
}

void vertex_fetch_adopt_buffer(VertexFetch *fetch, const Driver *driver, GLenum target, GLuint name)
{
    BufferCopy *copy = find_copy(fetch, name) ? NULL : find_copy(fetch, 0);
    if (copy)
        *copy = (BufferCopy){.name = name,
                             .is_immutable = is_buffer_immutable(driver, target),
                             .credit = MAX_CREDIT};
    fetch->has_copies = true;
}

void vertex_fetch_write_buffer(VertexFetch *fetch, GLuint name, bool replaces, GLintptr offset,
                               GLsizeiptr size, const void *data)
{
    BufferCopy *copy = name ? find_copy(fetch, name) : NULL;
    if (!copy || !(copy->is_valid || replaces))
        return;
    copy->is_valid = !copy->is_immutable && offset >= 0 && size >= 0 && size <= MAX_COPY_SIZE &&
                     (replaces ? array_reserve(&copy->bytes, (size_t)size)
                               : data && (size_t)offset + (size_t)size <= copy->bytes.count);
    if (copy->is_valid && replaces)
        copy->bytes.count = (size_t)size;
    if (copy->is_valid && data)
        memcpy(copy->bytes.items + offset, data, (size_t)size);
    else if (copy->is_valid) /* the contents are undefined */
        memset(copy->bytes.items, 0, (size_t)size);
}

/* Vertex arrays */

static VertexArrayFormat *get_format(VertexFetch *fetch, GLuint vertex_array)
{
    VertexArrayFormat *format = &fetch->formats[vertex_array % CACHED_VERTEX_ARRAY_COUNT];
    if (format->name != vertex_array) {
        format->name = vertex_array;
        format->known_attributes = format->knows_element_buffer = 0;
    }
    return format;
}

static GLint get_attribute_parameter(const GladGLContext *gl, GLuint location, GLenum name)
{
    GLint value = 0;
    gl->GetVertexAttribiv(location, name, &value);
    return value;
}

static void read_attribute_source(VertexAttribute *attribute, const Driver *driver, GLuint location)
{
    const GladGLContext *gl = &driver->gl;
    attribute->buffer =
        (GLuint)get_attribute_parameter(gl, location, GL_VERTEX_ATTRIB_ARRAY_BUFFER_BINDING);
    if (gl->VERSION_4_3 || gl->ES_VERSION_3_1 || gl->ARB_vertex_attrib_binding) {
        GLuint binding = (GLuint)get_attribute_parameter(gl, location, GL_VERTEX_ATTRIB_BINDING);
        GLint64 offset = 0;
        gl->GetInteger64i_v(GL_VERTEX_BINDING_OFFSET, binding, &offset);
        attribute->offset = (size_t)offset + (size_t)get_attribute_parameter(
                                                 gl, location, GL_VERTEX_ATTRIB_RELATIVE_OFFSET);
        attribute->stride =
            (size_t)driver_get_indexed_integer(driver, GL_VERTEX_BINDING_STRIDE, binding);
        return;
    }
    void *pointer = NULL;
    gl->GetVertexAttribPointerv(location, GL_VERTEX_ATTRIB_ARRAY_POINTER, &pointer);
    attribute->offset = (size_t)pointer;
    attribute->stride =
        (size_t)get_attribute_parameter(gl, location, GL_VERTEX_ATTRIB_ARRAY_STRIDE);
    if (!attribute->stride)
        attribute->stride =
            attribute->component_count * (attribute->type == GL_FLOAT ? sizeof(float) : 1);
}

static VertexAttribute read_attribute(const Driver *driver, GLuint location)
{
    const GladGLContext *gl = &driver->gl;
    VertexAttribute attribute = {
        .type = (GLenum)get_attribute_parameter(gl, location, GL_VERTEX_ATTRIB_ARRAY_TYPE),
        .component_count =
            (size_t)get_attribute_parameter(gl, location, GL_VERTEX_ATTRIB_ARRAY_SIZE)};
    bool has_usual_type =
        attribute.type == GL_FLOAT ||
        (attribute.type == GL_UNSIGNED_BYTE &&
         get_attribute_parameter(gl, location, GL_VERTEX_ATTRIB_ARRAY_NORMALIZED));
    if (has_usual_type && attribute.component_count <= 4 &&
        get_attribute_parameter(gl, location, GL_VERTEX_ATTRIB_ARRAY_ENABLED) &&
        !get_attribute_parameter(gl, location, GL_VERTEX_ATTRIB_ARRAY_DIVISOR))
        read_attribute_source(&attribute, driver, location);
    return attribute;
}

bool vertex_fetch_attribute(VertexFetch *fetch, const Driver *driver, GLuint vertex_array,
                            GLuint location, GLuint vertex, float value[4])
{
    if (location >= CACHED_ATTRIBUTE_COUNT)
        return false;
    VertexArrayFormat *format = get_format(fetch, vertex_array);
    const VertexAttribute *attribute = &format->attributes[location];
    if (!(format->known_attributes >> location & 1))
        format->attributes[location] = read_attribute(driver, location);
    format->known_attributes |= 1u << location;

    size_t size = attribute->component_count * (attribute->type == GL_FLOAT ? sizeof(float) : 1);
    const uint8_t *bytes = get_bytes(fetch, driver, attribute->buffer,
                                     attribute->offset + vertex * attribute->stride, size);
    if (!bytes)
        return false;
    memcpy(value, (const float[]){0, 0, 0, 1}, sizeof(float[4]));
    if (attribute->type == GL_FLOAT)
        memcpy(value, bytes, size);
    for (size_t i = 0; attribute->type != GL_FLOAT && i < size; i++)
        value[i] = (float)bytes[i] / 255;
    return true;
}

bool vertex_fetch_index(VertexFetch *fetch, const Driver *driver, GLuint vertex_array, GLenum type,
                        size_t offset, GLuint *index)
{
    VertexArrayFormat *format = get_format(fetch, vertex_array);
    if (!format->knows_element_buffer)
        format->element_buffer =
            (GLuint)driver_get_integer(driver, GL_ELEMENT_ARRAY_BUFFER_BINDING);
    format->knows_element_buffer = true;

    union {
        GLubyte byte;
        GLushort word;
        GLuint integer;
    } value;
    size_t size = get_index_size(type);
    const uint8_t *bytes =
        size ? get_bytes(fetch, driver, format->element_buffer, offset, size) : NULL;
    if (!bytes)
        return false;
    memcpy(&value, bytes, size);
    *index = size == 1 ? value.byte : size == 2 ? value.word : value.integer;
    return true;
}

void vertex_fetch_invalidate_formats(VertexFetch *fetch)
{
    for (size_t i = 0; i < CACHED_VERTEX_ARRAY_COUNT; i++)
        fetch->formats[i].known_attributes = fetch->formats[i].knows_element_buffer = 0;
}

void vertex_fetch_free(VertexFetch *fetch)
{
    for (size_t i = 0; i < CACHED_BUFFER_COUNT; i++)
        array_free(&fetch->copies[i].bytes);
}
