#include "backend/tile_buffers.h"

_Static_assert(TEXTURE_ROW_LENGTH == 1024 && TILE_SIZE == 16,
               "tile_buffers.glsl and masked_quad.frag contain these values");

enum {
    MAX_TEXELS = 1 << 25, /* 128 MiB. A batch that may need more is drawn in several bands. */
    /* In bytes. Small batches share this much before one has to wait for the others. */
    MIN_STREAM_SIZE = 1 << 20,
};

static const struct {
    GLenum internal, external;
    size_t size;
} formats[] = {
    [TILE_BUFFER_QUADS] = {GL_RGBA32I, GL_RGBA_INTEGER, sizeof(TileQuad)},
    [TILE_BUFFER_TEXELS] = {GL_R32I, GL_RED_INTEGER, sizeof(int)},
};

GLenum get_tile_buffer_format(TileBufferKind kind)
{
    return formats[kind].internal;
}

size_t get_max_texel_blocks(const Driver *driver)
{
    enum { PADDING_ROWS = 16 }; /* each upload to a 2D texture starts a row */
    int texel_count = driver->max_texture_buffer_size >= MAX_TEXELS ? MAX_TEXELS : MAX_TEXELS / 2;
    int rows = texel_count / TEXTURE_ROW_LENGTH;
    if (!driver->has_buffer_textures)
        rows = min(rows, driver->max_texture_size) - PADDING_ROWS;
    return (size_t)rows * (TEXTURE_ROW_LENGTH / TILE_PIXELS);
}

void save_tile_buffer_state(StateGuard *guard)
{
    bool is_linear = guard->driver->has_buffer_textures;
    save_texture_bindings(guard, is_linear ? GL_TEXTURE_BUFFER : GL_TEXTURE_2D,
                          get_tile_buffer_unit(guard->driver, 0), TILE_BUFFER_COUNT);
    if (is_linear)
        save_buffer_binding(guard, GL_TEXTURE_BUFFER, GL_TEXTURE_BUFFER_BINDING);
    else
        override_unpacking(guard);
}

static size_t compute_capacity(TileBufferKind kind, size_t count)
{
    size_t capacity = MIN_STREAM_SIZE / formats[kind].size;
    while (capacity < count)
        capacity *= 2;
    return capacity;
}

/* Buffer textures */

/* If the buffer must grow, its contents are lost. */
static bool reserve_linear(TileBuffer *buffer, const Device *device, TileBufferKind kind,
                           size_t count, GLenum usage)
{
    const GladGLContext *gl = device->gl;
    if (!buffer->texture || !buffer->buffer)
        buffer->capacity = 0;
    if ((!buffer->texture && !object_create(device, GL_TEXTURE, &buffer->texture)) ||
        (!buffer->buffer && !object_create(device, GL_BUFFER, &buffer->buffer)))
        return false;
    gl->ActiveTexture(GL_TEXTURE0 + get_tile_buffer_unit(device->driver, kind));
    gl->BindTexture(GL_TEXTURE_BUFFER, buffer->texture);
    if (buffer->capacity && buffer->capacity >= count)
        return true;

    size_t capacity = compute_capacity(kind, count);
    gl->BindBuffer(GL_TEXTURE_BUFFER, buffer->buffer);
    bool ok =
        buffer_allocate(device, GL_TEXTURE_BUFFER, capacity * formats[kind].size, NULL, usage);
    buffer->capacity = ok ? capacity : 0;
    buffer->used = 0;
    gl->TexBuffer(GL_TEXTURE_BUFFER, formats[kind].internal, buffer->buffer);
    return ok;
}

bool tile_buffer_reserve_image(TileBuffer *buffer, const Device *device, TileBufferKind kind,
                               size_t count)
{
    return reserve_linear(buffer, device, kind, count, GL_DYNAMIC_COPY);
}

/*
 * Orphaning the bound buffer would cost a software driver a fault for each page, so there this
 * waits for the draws that read it.
 */
static void rewind_stream(TileBuffer *buffer, const Device *device, TileBufferKind kind)
{
    const GladGLContext *gl = device->gl;
    if (!device->driver->is_software) {
        gl->BufferData(GL_TEXTURE_BUFFER, (GLsizeiptr)(buffer->capacity * formats[kind].size), NULL,
                       GL_STREAM_DRAW);
        buffer->used = 0;
    } else if (gl->MapBufferRange(GL_TEXTURE_BUFFER, 0,
                                  (GLsizeiptr)(buffer->used * formats[kind].size),
                                  GL_MAP_WRITE_BIT)) {
        gl->UnmapBuffer(GL_TEXTURE_BUFFER);
        buffer->used = 0;
    }
}

/* A stream grows until it holds a whole batch. */
static bool reserve_linear_stream(TileBuffer *buffer, const Device *device, TileBufferKind kind,
                                  size_t count)
{
    buffer->uploaded += count;
    if (!reserve_linear(buffer, device, kind,
                        buffer->uploaded <= MAX_TEXELS / 2 ? buffer->uploaded : count,
                        GL_STREAM_DRAW))
        return false;
    device->gl->BindBuffer(GL_TEXTURE_BUFFER, buffer->buffer);
    if (buffer->used + count > buffer->capacity)
        rewind_stream(buffer, device, kind);
    return buffer->used + count <= buffer->capacity;
}

/* Mapping synchronises a threaded driver, and glBufferSubData makes a software driver finish. */
static bool append_linear(TileBuffer *buffer, const Device *device, TileBufferKind kind,
                          const void *data, size_t count)
{
    const GladGLContext *gl = device->gl;
    GLintptr offset = (GLintptr)(buffer->used * formats[kind].size);
    GLsizeiptr size = (GLsizeiptr)(count * formats[kind].size);
    buffer->used += count;
    if (!device->driver->is_software) {
        gl->BufferSubData(GL_TEXTURE_BUFFER, offset, size, data);
        return true;
    }
    void *mapped = gl->MapBufferRange(GL_TEXTURE_BUFFER, offset, size,
                                      GL_MAP_WRITE_BIT | GL_MAP_UNSYNCHRONIZED_BIT);
    if (!mapped)
        return false;
    memcpy(mapped, data, (size_t)size);
    return gl->UnmapBuffer(GL_TEXTURE_BUFFER);
}

/*
 * If a batch like this one would not fit, now is the time to wait. A driver that bins, as llvmpipe
 * does, would otherwise have to draw the next frame's clear alone, and then fetch every pixel
 * again.
 */
void tile_buffer_end_batch(TileBuffer *buffer, const Device *device, TileBufferKind kind)
{
    if (device->driver->is_software && buffer->buffer && buffer->used &&
        buffer->used + buffer->uploaded * 5 / 4 > buffer->capacity) {
        device->gl->BindBuffer(GL_TEXTURE_BUFFER, buffer->buffer);
        rewind_stream(buffer, device, kind);
    }
    buffer->uploaded = 0;
}

/* 2D textures */

static int count_rows(size_t count)
{
    return (int)((count + TEXTURE_ROW_LENGTH - 1) / TEXTURE_ROW_LENGTH);
}

static bool allocate_texture(TileBuffer *buffer, const Device *device, TileBufferKind kind,
                             size_t count)
{
    const GladGLContext *gl = device->gl;
    object_delete(device, GL_TEXTURE, buffer->texture);
    if (!object_create(device, GL_TEXTURE, &buffer->texture))
        return false;
    buffer->capacity = compute_capacity(kind, count);
    buffer->used = 0;

    int height = count_rows(buffer->capacity);
    gl->BindTexture(GL_TEXTURE_2D, buffer->texture);
    gl->TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    gl->TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    if (gl->TexStorage2D) /* in ES 3.0, only this reports whether it had the memory */
        gl->TexStorage2D(GL_TEXTURE_2D, 1, formats[kind].internal, TEXTURE_ROW_LENGTH, height);
    else
        gl->TexImage2D(GL_TEXTURE_2D, 0, (GLint)formats[kind].internal, TEXTURE_ROW_LENGTH, height,
                       0, formats[kind].external, GL_INT, NULL);
    if (!texture_has_storage(gl, GL_TEXTURE_2D))
        object_delete(device, GL_TEXTURE, buffer->texture);
    return buffer->texture;
}

/* Rows are reused only when the texture is full: a tiling GPU flushes the draws that read them. */
static bool reserve_rows(TileBuffer *buffer, const Device *device, TileBufferKind kind,
                         size_t count)
{
    device->gl->ActiveTexture(GL_TEXTURE0 + get_tile_buffer_unit(device->driver, kind));
    if (!buffer->texture || buffer->capacity < count)
        return allocate_texture(buffer, device, kind, count);
    device->gl->BindTexture(GL_TEXTURE_2D, buffer->texture);
    if (buffer->used + count > buffer->capacity)
        buffer->used = 0;
    return true;
}

static void append_rows(TileBuffer *buffer, const GladGLContext *gl, TileBufferKind kind,
                        const void *data, size_t count)
{
    gl->TexSubImage2D(GL_TEXTURE_2D, 0, 0, count_rows(buffer->used),
                      min((int)count, TEXTURE_ROW_LENGTH), count_rows(count),
                      formats[kind].external, GL_INT, data);
    buffer->used += (size_t)count_rows(count) * TEXTURE_ROW_LENGTH;
}

/* Either kind */

bool tile_buffer_reserve_stream(TileBuffer *buffer, const Device *device, TileBufferKind kind,
                                size_t count, size_t upload_count)
{
    return device->driver->has_buffer_textures
               ? reserve_linear_stream(buffer, device, kind, count)
               : reserve_rows(buffer, device, kind, count + upload_count * TEXTURE_ROW_LENGTH);
}

bool tile_buffer_append(TileBuffer *buffer, const Device *device, TileBufferKind kind,
                        const void *data, size_t count, int *first)
{
    *first = (int)buffer->used;
    if (count && device->driver->has_buffer_textures)
        return append_linear(buffer, device, kind, data, count);
    if (count)
        append_rows(buffer, device->gl, kind, data, count);
    return true;
}
