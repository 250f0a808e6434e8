/* The back end that tiles in compute shaders, over resident geometry. */
#pragma once

#include "backend/batch_upload.h"
#include "backend/tile_backend.h"
#include "backend/vertex_cache.h"

typedef struct {
    TileBackend base;
    VertexCache vertices;
    BatchUpload upload;
    StorageBuffer tiles, path_tiles, edge_lists;
    bool has_failed; /* a shader did not compile, so the back end is not used again */

    /* The application's bindings, kept between batches until compute_invalidate_bindings. */
    StateGuard dispatch_bindings, draw_bindings;
    bool knows_bindings, is_bound;

    /* Of the current batch. */
    bool fuses_binning, merges_color_lists;
} ComputeBackend;

void compute_backend_init(ComputeBackend *backend, const Device *device);

/* Whether the driver has compute shaders, and the batch is within its limits. */
bool compute_can_run(const ComputeBackend *backend, const Batch *batch);

/* The application has changed a binding of a storage buffer, an image or the indirect buffer. */
static inline void compute_invalidate_bindings(ComputeBackend *backend)
{
    backend->knows_bindings = false;
}

/* Adds the GPU's tile counts to those of the back end. Waits for the GPU. */
void compute_gather_statistics(ComputeBackend *backend);

/* Calls no GL. The share group deletes the GL objects. */
void compute_backend_free(ComputeBackend *backend);
