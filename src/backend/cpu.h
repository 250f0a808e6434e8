/* The back end that tiles on the CPU, and uploads the quads. */
#pragma once

#include "backend/tile_backend.h"
#include "tile/cpu/parallel_tiler.h"

typedef struct {
    int first_quad, quad_count, instance_count;
} QuadRange;

typedef struct {
    TileBackend base;
    ParallelTiler tiler;
    ARRAY(TileQuad) sorted_quads; /* those of all strips, by list */
    ARRAY(QuadRange) lists;       /* where each is in the quad buffer */
} CpuBackend;

void cpu_backend_init(CpuBackend *backend, const Device *device);

/* Calls no GL. */
void cpu_backend_free(CpuBackend *backend);
