/* The input of the tile pipeline. */
#pragma once

#include "geometry/polyline.h"
#include "tile/box.h"
#include "tile/samples.h"
#include "util/status.h"

enum { MAX_BATCH_DRAWS = 4096 }; /* every tile has a bit for each */

/* A polyline under a transform, before it is added to a batch. */
typedef struct {
    Polyline *polyline;
    Transform transform;
    float scale; /* at most this many pixels to a unit of the polyline */
    bool reversed;
} TransformedShape;

/* The shapes of one draw, whose windings add up. */
typedef struct {
    const TransformedShape *shapes;
    size_t count;
} ShapeSet;

/* What the CPU keeps for each Shape. */
typedef struct {
    Polyline *polyline; /* the batch holds a reference */
    size_t edge_list_bound;
} ShapeSource;

/*
 * A batch is a sequence of draws in drawing order, as plain data that either back end can run. It
 * also sums upper bounds for every buffer of the pipeline, so that a GPU never has to report a size
 * back. A zeroed batch is empty.
 */
typedef struct {
    ARRAY(TileDraw) draws;
    ARRAY(DrawOperations) operations;
    ARRAY(Shape) shapes;
    ARRAY(ShapeSource) sources;

    struct BatchTotals {
        TileBox box;
        size_t edge_count, column_count, path_tile_count;
        size_t edge_list_bound;    /* of the entries in all edge lists */
        size_t max_draw_edges;     /* of any one draw */
        size_t varying_tiles;      /* a bound of the path tiles that differ between samples */
        size_t varying_outputs[2]; /* those of OUTPUT_MASK, and those of OUTPUT_STENCIL_DELTA */
        size_t barrier_tiles;      /* of the draws that may write a barrier list */
        int barrier_count;         /* of those draws */
        int color_list_count, list_count;
        int flags; /* of all draws */
        bool has_translucent_paint;
        bool has_separate_alpha; /* some paint's alpha differs from its opacity */
    } totals;

    int initial_stencil;
    int stencil_epoch;   /* of the next draw; incrementing it erases all that earlier draws have
                            written */
    bool stores_stencil; /* into store_list */
    int store_list;
} Batch;

/* Returns an upper bound of the entries that `shape` adds to the edge lists. */
size_t compute_edge_list_bound(const TransformedShape *shape);

/* Whether to run the batch before adding to it, so that its memory stays modest. */
bool batch_is_full(const Batch *batch);

/* Each returns the index of a new list. A colour list counts as COLOR_LIST_COUNT of them. */
int batch_add_list(Batch *batch);
int batch_add_barrier_list(Batch *batch);
int batch_add_color_list(Batch *batch);

/*
 * Appends `draw`, with its batch indices filled in, and takes a reference to each polyline.
 * None may be empty. `operations` is NULL if no flag of the draw needs them. On failure the batch
 * is unchanged.
 */
Status batch_add_draw(Batch *batch, const TileDraw *draw, ShapeSet set,
                      const DrawOperations *operations);

/* Returns an upper bound of the texel blocks that the batch writes, with `added` unless it is NULL.
 */
size_t batch_compute_block_bound(const Batch *batch, const TileDraw *added, ShapeSet set,
                                 const SamplePattern *samples);

/* Returns an upper bound of those that any one tile writes. */
size_t batch_compute_tile_block_bound(const Batch *batch, const SamplePattern *samples);

/* Whether it needs more of the pipeline than compositing paths into one colour list. */
bool batch_is_general(const Batch *batch);

TileConfig batch_get_config(const Batch *batch, bool culls);

/*
 * Removes all draws except those from index `first_kept` on that write stencil values. These lose
 * their output, so that running them again only recreates the values.
 */
void batch_keep_stencil_draws(Batch *batch, size_t first_kept);

/* Empties the batch and keeps its memory. */
void batch_clear(Batch *batch);
void batch_free(Batch *batch);
