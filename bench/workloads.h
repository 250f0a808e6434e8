/* Generated scenes, each drawn through one of the ways in which programs use the extension. */
#pragma once

#include "bench/contexts.h"
#include "bench/frames.h"

#include <stddef.h>

typedef struct {
    const char *name;
    Profile profile;
    /* Both run in a new context, after start_scene. */
    void (*load)(void);
    DrawFrame *draw;
} Workload;

extern const Workload workloads[];
extern const size_t workload_count;
