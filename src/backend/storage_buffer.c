#include "backend/storage_buffer.h"

#include "geometry/point.h"

enum { MIN_SIZE = 4096 };

bool storage_buffer_reserve(StorageBuffer *buffer, const Device *device, size_t size)
{
    if (storage_buffer_holds(buffer, size))
        return true;
    if (!buffer->name && !object_create(device, GL_BUFFER, &buffer->name))
        return false;
    double headroom =
        lesser(1.5 * (double)size + MIN_SIZE, (double)device->driver->max_storage_size);
    buffer->size = (size_t)greater(headroom, (double)size);
    device->gl->BindBuffer(GL_SHADER_STORAGE_BUFFER, buffer->name);
    if (!buffer_allocate(device, GL_SHADER_STORAGE_BUFFER, buffer->size, NULL, GL_DYNAMIC_DRAW))
        object_delete(device, GL_BUFFER, buffer->name);
    return buffer->name;
}

void storage_buffer_write(const StorageBuffer *buffer, const Device *device, size_t offset,
                          size_t size, const void *data)
{
    if (!size)
        return;
    device->gl->BindBuffer(GL_SHADER_STORAGE_BUFFER, buffer->name);
    device->gl->BufferSubData(GL_SHADER_STORAGE_BUFFER, (GLintptr)offset, (GLsizeiptr)size, data);
}
