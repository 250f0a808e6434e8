/* The shader storage buffers of the compute back end. */
#pragma once

#include "gl/objects.h"

/* The binding points of shaders/compute/memory.glsl. */
typedef enum {
    STORAGE_VERTICES,
    STORAGE_SHAPES,
    STORAGE_DRAWS,
    STORAGE_OPERATIONS,
    STORAGE_COMMANDS,
    STORAGE_TILES,
    STORAGE_PATH_TILES,
    STORAGE_EDGE_LISTS,
    STORAGE_BINDING_COUNT
} StorageBinding;

/* Zeroed, it has no storage. */
typedef struct {
    GLuint name;
    size_t size;
} StorageBuffer;

static inline bool storage_buffer_holds(const StorageBuffer *buffer, size_t size)
{
    return buffer->name && buffer->size >= size;
}

/*
 * If the buffer must grow, its contents are lost, and it is left bound to the generic binding
 * point. Returns false on allocation failure.
 */
bool storage_buffer_reserve(StorageBuffer *buffer, const Device *device, size_t size);

/* Leaves the buffer bound to the generic binding point. */
void storage_buffer_write(const StorageBuffer *buffer, const Device *device, size_t offset,
                          size_t size, const void *data);
