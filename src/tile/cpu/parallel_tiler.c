#include "tile/cpu/parallel_tiler.h"

#include <string.h>

enum {
    MIN_STRIP_WORK = 8192, /* about the cost of waking a thread */
    VARYING_TILE_WORK = 6,
};

size_t estimate_tiling_work(const Batch *batch)
{
    size_t varying_tiles = batch->totals.varying_tiles + batch->totals.varying_outputs[0] +
                           batch->totals.varying_outputs[1];
    return batch->totals.edge_count + batch->totals.path_tile_count / 2 +
           VARYING_TILE_WORK * varying_tiles;
}

int choose_strip_count(const Batch *batch)
{
    int count = min((int)(estimate_tiling_work(batch) / MIN_STRIP_WORK), batch->totals.box.columns);
    return thread_pool_get_concurrency((size_t)count);
}

static double add_work(float *column_work, const Batch *batch, TileBox box, float work)
{
    float share = work / (float)box.columns;
    for (int column = box.left; column < box.left + box.columns; column++)
        column_work[column - batch->totals.box.left] += share;
    return share * (double)box.columns;
}

/* Spreads the edges of each draw evenly over its columns. Returns the sum. */
static double estimate_column_work(const Batch *batch, float *column_work)
{
    double total = 0;
    memset(column_work, 0, (size_t)batch->totals.box.columns * sizeof *column_work);
    for (size_t i = 0; i < batch->draws.count; i++) {
        const TileDraw *draw = &batch->draws.items[i];
        int end = i + 1 < batch->draws.count ? draw[1].first_edge : (int)batch->totals.edge_count;
        total += add_work(column_work, batch, draw->box,
                          (float)(end - draw->first_edge + draw->box.columns));
    }
    return total;
}

static bool assign_columns(ParallelTiler *tiler)
{
    TileBox box = tiler->batch->totals.box;
    if (tiler->strip_count == 1) {
        tiler->strips[0].left = box.left;
        tiler->strips[0].right = box.left + box.columns;
        return true;
    }
    if (!array_reserve(&tiler->column_work, (size_t)box.columns))
        return false;
    double share =
        estimate_column_work(tiler->batch, tiler->column_work.items) / tiler->strip_count;
    double assigned = 0;
    for (int i = 0, column = 0; i < tiler->strip_count; i++) {
        tiler->strips[i].left = box.left + column;
        while (column < box.columns && (assigned < share * (i + 1) || i == tiler->strip_count - 1))
            assigned += tiler->column_work.items[column++];
        tiler->strips[i].right = box.left + column;
    }
    return true;
}

static bool run_on_strips(ParallelTiler *tiler, Task *task)
{
    thread_pool_run(&tiler->threads, task, tiler, tiler->strip_count);
    bool ok = true;
    for (int i = 0; i < tiler->strip_count; i++)
        ok &= tiler->strips[i].succeeded;
    return ok;
}

static void bin_strip(void *data, int index)
{
    ParallelTiler *tiler = data;
    Strip *strip = &tiler->strips[index];
    strip->succeeded =
        tiler_bin(&strip->tiler, tiler->batch, strip->left, strip->right, tiler->culls);
}

bool parallel_tiler_bin(ParallelTiler *tiler, const Batch *batch, bool culls, int strip_count)
{
    tiler->batch = batch;
    tiler->culls = culls;
    tiler->strip_count = strip_count;
    return assign_columns(tiler) && run_on_strips(tiler, bin_strip);
}

int parallel_tiler_get_max_tile_count(const ParallelTiler *tiler)
{
    int max_count = 0;
    for (int i = 0; i < tiler->strip_count; i++)
        max_count = max(max_count, count_tiles(tiler->strips[i].tiler.config.box));
    return max_count;
}

static void composite_strip(void *data, int index)
{
    ParallelTiler *tiler = data;
    Strip *strip = &tiler->strips[index];
    Band band = tiler->band;
    int remaining = count_tiles(strip->tiler.config.box) - band.first_tile;
    band.tile_count = max(min(band.tile_count, remaining), 0);
    strip->succeeded = tiler_composite(&strip->tiler, &band);
}

bool parallel_tiler_composite(ParallelTiler *tiler, const Band *band)
{
    tiler->band = *band;
    return run_on_strips(tiler, composite_strip);
}

void parallel_tiler_free(ParallelTiler *tiler)
{
    thread_pool_free(&tiler->threads);
    array_free(&tiler->column_work);
    for (int i = 0; i < MAX_STRIPS; i++)
        tiler_free(&tiler->strips[i].tiler);
}
