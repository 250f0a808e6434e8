#include "backend/cpu.h"

static Status bin_batch(TileBackend *base, Batch *batch, const SamplePattern *samples, bool culls,
                        BandLayout *layout)
{
    ParallelTiler *tiler = &((CpuBackend *)base)->tiler;
    if (!parallel_tiler_bin(tiler, batch, culls, choose_strip_count(batch)))
        return STATUS_OUT_OF_MEMORY;
    for (int i = 0; i < tiler->strip_count; i++) {
        base->drawn_tiles += (unsigned)tiler->strips[i].tiler.statistics.drawn_tiles;
        base->culled_tiles += (unsigned)tiler->strips[i].tiler.statistics.culled_tiles;
    }
    *layout = compute_band_layout(base->device->driver, batch, samples,
                                  parallel_tiler_get_max_tile_count(tiler), tiler->strip_count);
    return STATUS_OK;
}

/* Sets `first_texels` to the index in the texel buffer of each strip's texels. */
static bool upload_texels(CpuBackend *backend, int first_texels[MAX_STRIPS])
{
    const ParallelTiler *tiler = &backend->tiler;
    TileBuffer *buffer = &backend->base.buffers[TILE_BUFFER_TEXELS];
    size_t count = 0;
    for (int i = 0; i < tiler->strip_count; i++)
        count += tiler->strips[i].tiler.texels.count;
    bool ok = tile_buffer_reserve_stream(buffer, backend->base.device, TILE_BUFFER_TEXELS, count,
                                         (size_t)tiler->strip_count);
    for (int i = 0; ok && i < tiler->strip_count; i++)
        ok = tile_buffer_append(buffer, backend->base.device, TILE_BUFFER_TEXELS,
                                tiler->strips[i].tiler.texels.items,
                                tiler->strips[i].tiler.texels.count, &first_texels[i]);
    return ok;
}

/* Gives each list an empty range with room for its quads. Returns their total count. */
static size_t lay_out_lists(CpuBackend *backend)
{
    const ParallelTiler *tiler = &backend->tiler;
    int quad_count = 0;
    for (size_t list = 0; list < backend->lists.count; list++) {
        QuadRange range = {.first_quad = quad_count, .instance_count = 1};
        for (int i = 0; i < tiler->strip_count; i++) {
            const QuadList *part = &tiler->strips[i].tiler.lists.items[list];
            quad_count += part->quad_count;
            range.instance_count = max(range.instance_count, part->instance_count);
        }
        backend->lists.items[list] = range;
    }
    return (size_t)quad_count;
}

static void sort_quads(CpuBackend *backend, const Tiler *tiler, int first_texel)
{
    for (size_t i = 0; i < tiler->quads.count; i++) {
        TileQuad quad = tiler->quads.items[i].quad;
        QuadRange *range = &backend->lists.items[tiler->quads.items[i].list];
        if (quad.first_texel != NO_TEXELS)
            quad.first_texel += first_texel;
        backend->sorted_quads.items[range->first_quad + range->quad_count++] = quad;
    }
}

static bool upload_quads(CpuBackend *backend, const int first_texels[MAX_STRIPS])
{
    size_t count = lay_out_lists(backend);
    if (!array_reserve(&backend->sorted_quads, count + TEXTURE_ROW_LENGTH))
        return false;
    for (int i = 0; i < backend->tiler.strip_count; i++)
        sort_quads(backend, &backend->tiler.strips[i].tiler, first_texels[i]);

    TileBuffer *buffer = &backend->base.buffers[TILE_BUFFER_QUADS];
    int first_quad;
    if (!tile_buffer_reserve_stream(buffer, backend->base.device, TILE_BUFFER_QUADS, count, 1) ||
        !tile_buffer_append(buffer, backend->base.device, TILE_BUFFER_QUADS,
                            backend->sorted_quads.items, count, &first_quad))
        return false;
    for (size_t list = 0; list < backend->lists.count; list++)
        backend->lists.items[list].first_quad += first_quad;
    return true;
}

static Status composite_band(TileBackend *base, const Batch *batch, const Band *band)
{
    CpuBackend *backend = (CpuBackend *)base;
    if (!array_reserve(&backend->lists, (size_t)batch->totals.list_count))
        return STATUS_OUT_OF_MEMORY;
    backend->lists.count = (size_t)batch->totals.list_count;
    int first_texels[MAX_STRIPS] = {0};
    return status_from_allocation(parallel_tiler_composite(&backend->tiler, band) &&
                                  upload_texels(backend, first_texels) &&
                                  upload_quads(backend, first_texels));
}

static bool has_quads(const TileBackend *base, int list)
{
    return ((const CpuBackend *)base)->lists.items[list].quad_count;
}

static void draw_list(const TileBackend *base, int list)
{
    QuadRange range = ((const CpuBackend *)base)->lists.items[list];
    base->device->gl->DrawArraysInstanced(GL_TRIANGLES, 6 * range.first_quad, 6 * range.quad_count,
                                          range.instance_count);
}

static int count_dirty_tiles(TileBackend *base)
{
    const ParallelTiler *tiler = &((CpuBackend *)base)->tiler;
    int count = 0;
    for (int i = 0; i < tiler->strip_count; i++)
        count += tiler->strips[i].tiler.counters.dirty_tiles;
    return count;
}

static void end_batch(TileBackend *base)
{
    for (TileBufferKind kind = 0; kind < TILE_BUFFER_COUNT; kind++)
        tile_buffer_end_batch(&base->buffers[kind], base->device, kind);
}

void cpu_backend_init(CpuBackend *backend, const Device *device)
{
    static const TileBackendFunctions functions = {.bin = bin_batch,
                                                   .composite = composite_band,
                                                   .may_have_quads = has_quads,
                                                   .draw_list = draw_list,
                                                   .count_dirty_tiles = count_dirty_tiles,
                                                   .end_batch = end_batch};
    *backend = (CpuBackend){.base = {.functions = &functions, .device = device}};
}

void cpu_backend_free(CpuBackend *backend)
{
    parallel_tiler_free(&backend->tiler);
    array_free(&backend->sorted_quads);
    array_free(&backend->lists);
}
