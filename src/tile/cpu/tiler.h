/* The tile pipeline on one CPU thread. It knows nothing of GL. */
#pragma once

#include "tile/batch.h"

/* A range of tiles in row-major order, and how their pixels are sampled. */
typedef struct {
    int first_tile, tile_count;
    const SamplePattern *samples;
    const Modulation *modulation;
} Band;

typedef struct {
    TileQuad quad;
    int list;
} ListedQuad;

typedef struct {
    int quad_count;
    int last_quad;      /* its index in Tiler.quads, if quad_count is not 0 */
    int instance_count; /* for OUTPUT_STENCIL_DELTA: the maximum that a quad needs */
} QuadList;

typedef struct Tiler Tiler;

/* Returns false on allocation failure. */
typedef bool BandCompositor(Tiler *tiler, const Band *band);

/*
 * A tiler bins a range of columns of a batch, and then composites one band of its tiles at a time
 * into quads and texel blocks. A zeroed tiler is ready for use.
 */
struct Tiler {
    /* The result of binning. */
    TileConfig config;
    int list_count, flags; /* as in Batch.totals */
    TileStatistics statistics;
    BatchCounters counters;
    ARRAY(TileDraw) draws; /* clipped to the columns, unless those are all of the batch's */
    ARRAY(PathTile) path_tiles;
    ARRAY(int) tiles;
    ARRAY(ListedEdge) edge_lists;
    ARRAY(Edge) edges; /* of the draw being binned */

    /* The result of compositing. */
    ARRAY(ListedQuad) quads; /* those of each list are in drawing order */
    ARRAY(QuadList) lists;
    ARRAY(int) texels; /* with capacity up to the end of its last texture row */

    BandCompositor *compositor; /* if NULL, the best that this processor supports */
};

/*
 * Runs the count, scan, cull and scatter stages on the tile columns from `left` to before `right`.
 * Returns false on allocation failure.
 */
bool tiler_bin(Tiler *tiler, const Batch *batch, int left, int right, bool culls);

/* Runs the draws of the band's tiles. Returns false on allocation failure. */
bool tiler_composite(Tiler *tiler, const Band *band);

/* Lists the compositors that this processor supports, best first, followed by NULL. */
enum { MAX_COMPOSITORS = 4 };
void tiler_list_compositors(BandCompositor *compositors[MAX_COMPOSITORS]);

void tiler_free(Tiler *tiler);
