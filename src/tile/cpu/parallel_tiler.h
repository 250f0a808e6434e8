/*
 * Runs the tile pipeline on several CPU threads. Backdrops are summed up columns, so vertical
 * strips of a batch are independent, and each gets its own tiler.
 */
#pragma once

#include "os/thread_pool.h"
#include "tile/cpu/tiler.h"

enum { MAX_STRIPS = MAX_WORKER_THREADS + 1 };

typedef struct {
    int left, right; /* in tiles */
    Tiler tiler;
    bool succeeded;
} Strip;

/* Zeroed, it is ready for use. */
typedef struct {
    ThreadPool threads;
    Strip strips[MAX_STRIPS];
    int strip_count;
    ARRAY(float) column_work;

    /* The arguments of the tasks. */
    const Batch *batch;
    bool culls;
    Band band;
} ParallelTiler;

/* Returns the approximate cost of tiling the batch on a CPU, in units of one edge. */
size_t estimate_tiling_work(const Batch *batch);

/* Returns the number of strips that are worth their threads. */
int choose_strip_count(const Batch *batch);

/* As tiler_bin, for each of `strip_count` strips. */
bool parallel_tiler_bin(ParallelTiler *tiler, const Batch *batch, bool culls, int strip_count);

/* Returns the maximum tile count of any one strip. */
int parallel_tiler_get_max_tile_count(const ParallelTiler *tiler);

/* As tiler_composite, for the part of the band that each strip has. */
bool parallel_tiler_composite(ParallelTiler *tiler, const Band *band);

void parallel_tiler_free(ParallelTiler *tiler);
