/* The buffer in which polylines stay resident on the GPU. */
#pragma once

#include "backend/storage_buffer.h"
#include "tile/batch.h"

/*
 * Polylines are appended until the buffer is full. It then starts again under a new generation,
 * which evicts all of them. Zeroed, it is empty.
 */
typedef struct {
    StorageBuffer buffer;
    uint64_t generation;
    size_t used;          /* in vertices */
    size_t first_uploads; /* those of `used` that no generation had held before */
    ARRAY(Vertex) staging;
} VertexCache;

/* Uploads the batch's polylines, and sets Shape.first_vertex. Returns false on allocation failure.
 */
bool vertex_cache_add_batch(VertexCache *cache, const Device *device, Batch *batch);
