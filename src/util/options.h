/* The NVPR_EMU_* environment variables. Each context reads them when it first becomes current. */
#pragma once

#include <stdbool.h>

typedef enum {
    DEBUG_STATS = 1 << 0,
    DEBUG_NOCULL = 1 << 1,
    DEBUG_NOBATCH = 1 << 2,
    DEBUG_CPU = 1 << 3,
    DEBUG_GPU = 1 << 4,
    DEBUG_TILES = 1 << 5,
    DEBUG_PERF = 1 << 6,
    DEBUG_TRIANGLES = 1 << 7,
    DEBUG_HELP = 1 << 8,
} DebugFlag;

typedef struct {
    bool force;
    int samples;    /* for batched covers in single-sample targets: 1, 2, 4, 8 or 16 */
    unsigned debug; /* DebugFlag bits */
} Options;

/* Rounds `requested` up to 1, 2, 4, 8 or 16, and clamps it to 16. */
int round_up_sample_count(long requested);

Options options_read_environment(void);
