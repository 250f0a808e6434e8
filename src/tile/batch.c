#include "tile/batch.h"

#include <limits.h>

typedef struct BatchTotals BatchTotals;

enum {
    /* 12 MiB of path tiles, and 16 MiB of edge lists. */
    MAX_PATH_TILES = 1 << 20,
    MAX_EDGE_LIST_ENTRIES = 1 << 21,
};

bool batch_is_full(const Batch *batch)
{
    return batch->draws.count >= MAX_BATCH_DRAWS ||
           batch->totals.path_tile_count >= MAX_PATH_TILES ||
           batch->totals.edge_list_bound >= MAX_EDGE_LIST_ENTRIES;
}

/*
 * An edge spans at most |dx| / 16 + 2 columns, and in each of them two rows more than its height
 * there. Over a polyline, 2 |dx| + |dy| stays below three times the scaled taxicab length.
 */
size_t compute_edge_list_bound(const TransformedShape *shape)
{
    const Polyline *polyline = shape->polyline;
    return 4 * (size_t)polyline->count +
           (size_t)(4 * polyline->taxicab_length * shape->scale / TILE_SIZE);
}

/*
 * A curve that is n tiles long touches at most 3 n / sqrt(2) + 6 tiles. Snapping moves it by so
 * little that rounding the factor up accounts for it.
 */
static size_t count_varying_tiles(const TileDraw *draw, ShapeSet set)
{
    int perimeter = 2 * (draw->box.columns + draw->box.rows);
    double bound = has_flags(*draw, DRAW_SCISSORED) ? perimeter : 0;
    if (has_flags(*draw, DRAW_POLYGON))
        bound += 2 * perimeter;
    for (const TransformedShape *shape = set.shapes; shape < set.shapes + set.count; shape++)
        bound += 8.0 * shape->polyline->ring_count +
                 shape->polyline->taxicab_length * shape->scale * (2.25 / TILE_SIZE);
    int tile_count = count_tiles(draw->box);
    return (size_t)(has_flags(*draw, DRAW_READS_STENCIL) ? tile_count
                                                         : (int)lesser(bound, tile_count));
}

int batch_add_list(Batch *batch)
{
    return batch->totals.list_count++;
}

int batch_add_barrier_list(Batch *batch)
{
    batch->totals.list_count += COLOR_LIST_COUNT;
    return batch->totals.list_count - COLOR_LIST_COUNT;
}

int batch_add_color_list(Batch *batch)
{
    batch->totals.color_list_count++;
    return batch_add_barrier_list(batch);
}

/* The arrays must have the capacity. `draw` may be an item of batch->draws. */
ALWAYS_INLINE TileDraw *append_draw(Batch *batch, const TileDraw *draw,
                                    const DrawOperations *operations)
{
    BatchTotals *totals = &batch->totals;
    totals->box = batch->draws.count ? tile_box_unite(totals->box, draw->box) : draw->box;
    TileDraw *added = &batch->draws.items[batch->draws.count++];
    *added = *draw;
    added->first_tile = (int)totals->path_tile_count;
    added->first_column = (int)totals->column_count;
    added->first_edge = (int)totals->edge_count;
    totals->column_count += (size_t)draw->box.columns;
    totals->path_tile_count += (size_t)count_tiles(draw->box);
    totals->flags |= draw->flags;
    if (operations) {
        added->operations = (int)batch->operations.count;
        batch->operations.items[batch->operations.count++] = *operations;
    }
    return added;
}

/* Adds the shape to the last draw. */
ALWAYS_INLINE void append_shape(Batch *batch, Shape shape, ShapeSource source)
{
    BatchTotals *totals = &batch->totals;
    shape.first_edge = (int)totals->edge_count;
    shape.draw = (int)batch->draws.count - 1;
    batch->shapes.items[batch->shapes.count++] = shape;
    batch->sources.items[batch->sources.count++] = source;
    totals->edge_count += source.polyline->count - 1;
    totals->edge_list_bound += source.edge_list_bound;
    size_t draw_edges = totals->edge_count - (size_t)array_last(&batch->draws).first_edge;
    if (draw_edges > totals->max_draw_edges)
        totals->max_draw_edges = draw_edges;
}

static void count_output(BatchTotals *totals, const TileDraw *draw, size_t varying_tiles)
{
    const Paint *paint = &draw->paint;
    if (draw->output_kind == OUTPUT_COLOR) {
        totals->varying_tiles += varying_tiles;
        totals->has_translucent_paint |= !has_flags(*draw, DRAW_OPAQUE);
        totals->has_separate_alpha |=
            paint->alpha != paint->opacity || paint->alpha_power != paint->opacity_power;
    } else if (draw->output_kind != OUTPUT_NONE) {
        if (draw->output_kind != OUTPUT_BARRIER)
            totals->varying_outputs[draw->output_kind == OUTPUT_STENCIL_DELTA] += varying_tiles;
        totals->varying_tiles += has_flags(*draw, DRAW_OPAQUE) ? varying_tiles : 0;
        totals->barrier_tiles += has_flags(*draw, DRAW_OPAQUE) ? 0 : (size_t)count_tiles(draw->box);
        totals->barrier_count++;
    }
}

Status batch_add_draw(Batch *batch, const TileDraw *draw, ShapeSet set,
                      const DrawOperations *operations)
{
    size_t bound = batch->totals.edge_list_bound, shape_count = batch->shapes.count + set.count;
    for (size_t i = 0; i < set.count; i++)
        bound += compute_edge_list_bound(&set.shapes[i]);
    if (bound > INT_MAX)
        return STATUS_LIMIT_EXCEEDED;
    if (!array_reserve(&batch->draws, batch->draws.count + 1) ||
        (operations && !array_reserve(&batch->operations, batch->operations.count + 1)) ||
        !array_reserve(&batch->shapes, shape_count) || !array_reserve(&batch->sources, shape_count))
        return STATUS_OUT_OF_MEMORY;

    append_draw(batch, draw, operations)->stencil_epoch = batch->stencil_epoch;
    for (const TransformedShape *shape = set.shapes; shape < set.shapes + set.count; shape++) {
        Polyline *polyline = polyline_retain(shape->polyline);
        append_shape(batch,
                     (Shape){.transform = shape->transform,
                             .reversed = shape->reversed,
                             .mark_offset = (int)(polyline_slots(polyline) - polyline->count)},
                     (ShapeSource){polyline, compute_edge_list_bound(shape)});
    }
    count_output(&batch->totals, draw, count_varying_tiles(draw, set));
    return STATUS_OK;
}

static size_t count_color_blocks(const BatchTotals *totals, const SamplePattern *samples)
{
    return (size_t)samples->color_count << totals->has_separate_alpha;
}

/* A colour quad has texels only if it includes a varying path tile that no other quad includes. */
size_t batch_compute_block_bound(const Batch *batch, const TileDraw *added, ShapeSet set,
                                 const SamplePattern *samples)
{
    BatchTotals totals = batch->totals;
    if (added) {
        totals.box = batch->draws.count ? tile_box_unite(totals.box, added->box) : added->box;
        totals.color_list_count += added->output_kind == OUTPUT_COLOR;
        count_output(&totals, added, count_varying_tiles(added, set));
    }
    size_t tile_count = (size_t)count_tiles(totals.box);
    size_t color_quads = totals.color_list_count
                             ? (size_t)totals.color_list_count * tile_count + totals.barrier_tiles
                             : 0;
    if (color_quads > totals.varying_tiles)
        color_quads = totals.varying_tiles;
    size_t stencil_quads = totals.varying_outputs[1] + (batch->stores_stencil ? tile_count : 0);
    return color_quads * count_color_blocks(&totals, samples) + totals.varying_outputs[0] +
           stencil_quads * (size_t)STENCIL_BLOCK_COUNT(samples->count);
}

size_t batch_compute_tile_block_bound(const Batch *batch, const SamplePattern *samples)
{
    const BatchTotals *totals = &batch->totals;
    int color_quads =
        totals->color_list_count ? totals->color_list_count + totals->barrier_count : 0;
    int other_quads = totals->barrier_count + batch->stores_stencil;
    return (size_t)color_quads * count_color_blocks(totals, samples) +
           (size_t)other_quads * (size_t)STENCIL_BLOCK_COUNT(samples->count);
}

bool batch_is_general(const Batch *batch)
{
    const BatchTotals *totals = &batch->totals;
    return totals->flags & (DRAW_POLYGON | DRAW_READS_STENCIL | DRAW_ALIASED) ||
           totals->barrier_count || totals->color_list_count > 1 || totals->has_separate_alpha;
}

TileConfig batch_get_config(const Batch *batch, bool culls)
{
    const BatchTotals *totals = &batch->totals;
    return (TileConfig){.box = totals->box,
                        .draw_count = (int)batch->draws.count,
                        .shape_count = (int)batch->shapes.count,
                        .edge_count = (int)totals->edge_count,
                        .column_count = (int)totals->column_count,
                        .path_tile_count = (int)totals->path_tile_count,
                        .tile_words = 1 + ((int)batch->draws.count + 31) / 32,
                        .edge_list_capacity = (int)totals->edge_list_bound,
                        .culls = culls,
                        .initial_stencil = batch->initial_stencil,
                        .stencil_epoch = batch->stencil_epoch,
                        .store_list = batch->stores_stencil ? batch->store_list : NO_LIST,
                        .separate_alpha = totals->has_separate_alpha};
}

/* Compacts the arrays in place: no item is written before it has been read. */
void batch_keep_stencil_draws(Batch *batch, size_t first_kept)
{
    size_t draw_count = batch->draws.count, shape_count = batch->shapes.count, shape = 0;
    batch->draws.count = batch->operations.count = batch->shapes.count = batch->sources.count = 0;
    batch->totals = (BatchTotals){0};
    batch->stores_stencil = false;

    for (size_t i = first_kept; i < draw_count; i++) {
        TileDraw draw = batch->draws.items[i];
        if (!has_flags(draw, DRAW_WRITES_STENCIL) || draw.stencil_epoch != batch->stencil_epoch)
            continue;
        draw.stencil_epoch = 0;
        draw.flags &= ~(DRAW_OPAQUE | DRAW_CULLABLE);
        draw.output_kind = OUTPUT_NONE;
        draw.color_list = draw.barrier_list = NO_LIST;
        append_draw(batch, &draw, &batch->operations.items[draw.operations]);
        for (; shape < shape_count && (size_t)batch->shapes.items[shape].draw < i; shape++)
            polyline_release(batch->sources.items[shape].polyline);
        for (; shape < shape_count && (size_t)batch->shapes.items[shape].draw == i; shape++)
            append_shape(batch, batch->shapes.items[shape], batch->sources.items[shape]);
    }
    for (; shape < shape_count; shape++)
        polyline_release(batch->sources.items[shape].polyline);
    batch->stencil_epoch = 0;
}

void batch_clear(Batch *batch)
{
    batch_keep_stencil_draws(batch, batch->draws.count);
}

void batch_free(Batch *batch)
{
    batch_clear(batch);
    array_free(&batch->draws);
    array_free(&batch->operations);
    array_free(&batch->shapes);
    array_free(&batch->sources);
}
