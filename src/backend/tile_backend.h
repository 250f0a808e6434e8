/* The interface between a draw list and whatever runs the tile pipeline. */
#pragma once

#include "backend/tile_buffers.h"
#include "tile/cpu/tiler.h"

typedef struct TileBackend TileBackend;

/* A batch is composited in bands of slots, each of which fits the tile buffers. */
typedef struct {
    int slot_count, slots_per_band;
} BandLayout;

/*
 * A back end bins a batch once. Then, for each band, it composites into its tile buffers, which it
 * leaves bound, and draws each quad list on request with the current program and state. The caller
 * saves the state of save_tile_buffer_state and the program; the back end restores all other state.
 */
typedef struct {
    Status (*bin)(TileBackend *backend, Batch *batch, const SamplePattern *samples, bool culls,
                  BandLayout *layout);
    Status (*composite)(TileBackend *backend, const Batch *batch, const Band *band);
    bool (*may_have_quads)(const TileBackend *backend, int list);
    void (*draw_list)(const TileBackend *backend, int list);

    /* Returns BatchCounters.dirty_tiles of the last band. */
    int (*count_dirty_tiles)(TileBackend *backend);
    void (*end_batch)(TileBackend *backend);
    bool is_asynchronous; /* so count_dirty_tiles waits for the GPU */
} TileBackendFunctions;

/* The first member of each back end. */
struct TileBackend {
    const TileBackendFunctions *functions;
    const Device *device;
    TileBuffer buffers[TILE_BUFFER_COUNT];
    uint64_t drawn_tiles, culled_tiles;
};

/* Returns the layout for slots that are spread over `strip_count` tilers. */
static inline BandLayout compute_band_layout(const Driver *driver, const Batch *batch,
                                             const SamplePattern *samples, int slot_count,
                                             int strip_count)
{
    /* Bands of 32 MiB are faster, since they stay in a GPU's cache. Only one pass can repeat so. */
    enum { PREFERRED_BLOCKS = (1 << 23) / TILE_PIXELS };
    size_t max_blocks = get_max_texel_blocks(driver);
    if (!batch_is_general(batch) && max_blocks > PREFERRED_BLOCKS)
        max_blocks = PREFERRED_BLOCKS;
    if (batch_compute_block_bound(batch, NULL, (ShapeSet){0}, samples) <= max_blocks)
        return (BandLayout){slot_count, slot_count};
    size_t slot_blocks = batch_compute_tile_block_bound(batch, samples) * (size_t)strip_count;
    return (BandLayout){slot_count, max((int)(max_blocks / slot_blocks), 1)};
}
