#include "backend/vertex_cache.h"

enum {
    MIN_CACHE_SIZE = 1 << 20,
    LARGE_CACHE_SIZE = 128 << 20, /* past this, it grows only to hold one batch */
};

static void start_generation(VertexCache *cache)
{
    static _Atomic uint64_t generation_count;
    cache->generation = ++generation_count;
    cache->used = cache->first_uploads = 0;
}

/* Gives each polyline that is not resident an offset after the used part, and stages its vertices.
 */
static bool stage_polylines(VertexCache *cache, Batch *batch)
{
    cache->staging.count = 0;
    for (size_t i = 0; i < batch->shapes.count; i++) {
        Polyline *polyline = batch->sources.items[i].polyline;
        if (polyline->cache_generation != cache->generation) {
            size_t offset = cache->staging.count, count = polyline_slots(polyline);
            if (!array_reserve(&cache->staging, offset + count))
                return false;
            memcpy(&cache->staging.items[offset], polyline->vertices, count * sizeof(Vertex));
            cache->staging.count += count;
            cache->first_uploads += polyline->cache_generation ? 0 : count;
            polyline->cache_generation = cache->generation;
            polyline->cache_offset = (uint32_t)(cache->used + offset);
        }
        batch->shapes.items[i].first_vertex = (int)polyline->cache_offset;
    }
    return true;
}

/*
 * Returns the size in bytes of the cache after an overflow. It doubles if polylines that were
 * uploaded again exceed a quarter of it. First uploads come from edits, and say nothing of that.
 */
static size_t compute_cache_size(const VertexCache *cache, const Device *device,
                                 size_t current_size)
{
    size_t reuploaded = cache->used + cache->staging.count - cache->first_uploads;
    if (current_size < MIN_CACHE_SIZE)
        return MIN_CACHE_SIZE;
    bool can_grow = current_size < LARGE_CACHE_SIZE &&
                    2 * current_size <= (size_t)device->driver->max_storage_size;
    return can_grow && reuploaded * sizeof(Vertex) > current_size / 4 ? 2 * current_size
                                                                      : current_size;
}

bool vertex_cache_add_batch(VertexCache *cache, const Device *device, Batch *batch)
{
    size_t size = cache->buffer.size;
    if (!cache->buffer.name)
        start_generation(cache);
    size_t earlier_first_uploads = cache->first_uploads;
    bool ok = stage_polylines(cache, batch);

    if (ok && (cache->used + cache->staging.count) * sizeof(Vertex) > size) {
        size_t batch_first_uploads = cache->first_uploads - earlier_first_uploads;
        size = compute_cache_size(cache, device, size);
        start_generation(cache);
        ok = stage_polylines(cache, batch);
        cache->first_uploads += batch_first_uploads;
        size = (size_t)greater((double)(cache->staging.count * sizeof(Vertex)), (double)size);
    }
    if (!ok || !storage_buffer_reserve(&cache->buffer, device, size)) {
        start_generation(cache); /* the offsets that were handed out hold nothing */
        return false;
    }
    storage_buffer_write(&cache->buffer, device, cache->used * sizeof(Vertex),
                         cache->staging.count * sizeof(Vertex), cache->staging.items);
    cache->used += cache->staging.count;
    return true;
}
