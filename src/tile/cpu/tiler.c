#include "tile/cpu/tiler.h"

#include "tile/cpu/composite.h"

#include <string.h>

#include "shaders/shared/polygon.glsl"

#include "shaders/shared/cull.glsl"
#include "shaders/shared/scan.glsl"
#include "shaders/shared/snap.glsl"
#include "shaders/shared/walk.glsl"

/* Appends the shape's edges, except those that lie beside or above `box`. */
ALWAYS_INLINE void snap_shape(Tiler *tiler, Shape shape, bool projective, const Polyline *polyline,
                              TileBox box)
{
    int left = box.left * TILE_UNITS, right = (box.left + box.columns) * TILE_UNITS;
    int top = (box.bottom + box.rows) * TILE_UNITS;
    Edge *out = tiler->edges.items + tiler->edges.count;

    const Vertex *vertex = polyline->vertices, *end = vertex + polyline->count;
    for (; vertex < end; vertex++) {
        SnappedVertex from = snap_vertex(shape.transform, projective, vertex->x, vertex->y);
        for (vertex++; vertex->x < RING_BREAK; vertex++) {
            SnappedVertex to = snap_vertex(shape.transform, projective, vertex->x, vertex->y);
            int marked = shape.mark_offset ? (int)vertex[shape.mark_offset].x : 0;
            *out = make_edge(from.x, from.y, to.x, to.y, shape.reversed, marked);
            out += (max(from.x, to.x) >= left) & (min(from.x, to.x) < right) &
                   (min(from.y, to.y) < top);
            from = to;
        }
    }
    tiler->edges.count = (size_t)(out - tiler->edges.items);
}

static void bin_draw(const Tiler *tiler, int index)
{
    const TileConfig config = tiler->config;
    const TileDraw draw = config.memory.draws[index];
    const Edge *edges = tiler->edges.items, *end = edges + tiler->edges.count;

    memset(&config.memory.path_tiles[draw.first_tile], 0,
           sizeof(PathTile) * (size_t)count_tiles(draw.box));
    for (const Edge *edge = edges; edge < end; edge++)
        walk_edge(config, draw, *edge, false);

    int listed_before = config.memory.counters->listed_edges;
    for (int column = draw.box.left; column < draw.box.left + draw.box.columns; column++) {
        scan_column(config, draw, index, column);
        for (int row = draw.box.bottom; row < draw.box.bottom + draw.box.rows; row++)
            cull_tile(config, draw, index, column, row);
    }

    if (config.memory.counters->listed_edges > listed_before)
        for (const Edge *edge = edges; edge < end; edge++)
            walk_edge(config, draw, *edge, true);
}

static void clip_columns(TileBox *box, int left, int right)
{
    box->columns = max(min(box->left + box->columns, right) - max(box->left, left), 0);
    box->left = max(box->left, left);
}

/* Draws outside the columns stay in the array, so that every draw keeps its index. */
static bool clip_draws(Tiler *tiler, const Batch *batch, int left, int right)
{
    TileConfig *config = &tiler->config;
    config->memory.draws = batch->draws.items;
    clip_columns(&config->box, left, right);
    if (config->box.columns == batch->totals.box.columns)
        return true;
    if (!array_reserve(&tiler->draws, batch->draws.count))
        return false;

    config->memory.draws = tiler->draws.items;
    config->path_tile_count = 0;
    for (size_t i = 0; i < batch->draws.count; i++) {
        TileDraw *draw = &tiler->draws.items[i];
        *draw = batch->draws.items[i];
        clip_columns(&draw->box, left, right);
        draw->first_tile = config->path_tile_count;
        config->path_tile_count += count_tiles(draw->box);
    }
    return true;
}

static bool prepare_binning(Tiler *tiler, const Batch *batch, int left, int right, bool culls)
{
    TileConfig *config = &tiler->config;
    *config = batch_get_config(batch, culls);
    if (!clip_draws(tiler, batch, left, right))
        return false;
    size_t word_count = (size_t)count_tiles(config->box) * (size_t)config->tile_words;
    if (!array_reserve(&tiler->path_tiles, (size_t)config->path_tile_count) ||
        !array_reserve(&tiler->tiles, word_count + 1) ||
        !array_reserve(&tiler->edge_lists, batch->totals.edge_list_bound) ||
        !array_reserve(&tiler->edges, batch->totals.max_draw_edges + 1))
        return false;

    tiler->list_count = batch->totals.list_count;
    tiler->flags = batch->totals.flags;
    tiler->counters = (BatchCounters){0};
    tiler->statistics = (TileStatistics){0};
    config->memory.operations = batch->operations.items;
    config->memory.path_tiles = tiler->path_tiles.items;
    config->memory.tiles = memset(tiler->tiles.items, 0, word_count * sizeof(int));
    config->memory.edge_lists = tiler->edge_lists.items;
    config->memory.counters = &tiler->counters;
    config->memory.statistics = &tiler->statistics;
    return true;
}

bool tiler_bin(Tiler *tiler, const Batch *batch, int left, int right, bool culls)
{
    if (!prepare_binning(tiler, batch, left, right, culls))
        return false;

    /* From the front, each draw can go through all the stages while it is in the cache. */
    size_t end_shape = batch->shapes.count;
    for (int index = tiler->config.draw_count - 1; index >= 0; index--) {
        TileBox box = tiler->config.memory.draws[index].box;
        tiler->edges.count = 0;
        for (; end_shape > 0 && batch->shapes.items[end_shape - 1].draw == index; end_shape--) {
            const Shape *shape = &batch->shapes.items[end_shape - 1];
            const Polyline *polyline = batch->sources.items[end_shape - 1].polyline;
            if (box.columns && is_projective(shape->transform))
                snap_shape(tiler, *shape, true, polyline, box);
            else if (box.columns)
                snap_shape(tiler, *shape, false, polyline, box);
        }
        if (box.columns)
            bin_draw(tiler, index);
    }
    return true;
}

void tiler_list_compositors(BandCompositor *compositors[MAX_COMPOSITORS])
{
#if defined(__x86_64__)
    if (__builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512dq"))
        *compositors++ = composite_band_avx512;
    if (__builtin_cpu_supports("avx2"))
        *compositors++ = composite_band_avx2;
#endif
    *compositors++ = composite_band_baseline;
    *compositors = NULL;
}

bool tiler_composite(Tiler *tiler, const Band *band)
{
    if (!tiler->compositor) {
        BandCompositor *compositors[MAX_COMPOSITORS];
        tiler_list_compositors(compositors);
        tiler->compositor = compositors[0];
    }
    size_t list_count = (size_t)tiler->list_count;
    if (!array_reserve(&tiler->lists, list_count + 1))
        return false;
    memset(tiler->lists.items, 0, list_count * sizeof(QuadList));
    tiler->quads.count = tiler->texels.count = 0;
    return !band->tile_count || tiler->compositor(tiler, band);
}

void tiler_free(Tiler *tiler)
{
    array_free(&tiler->draws);
    array_free(&tiler->path_tiles);
    array_free(&tiler->tiles);
    array_free(&tiler->edge_lists);
    array_free(&tiler->edges);
    array_free(&tiler->quads);
    array_free(&tiler->lists);
    array_free(&tiler->texels);
}
