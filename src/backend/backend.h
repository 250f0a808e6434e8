/* The two back ends of a context, and the choice between them. */
#pragma once

#include "backend/compute.h"
#include "backend/cpu.h"

/* It must not move. */
typedef struct {
    CpuBackend cpu;
    ComputeBackend compute;

    /* With buffer textures, this is kept between batches until backends_invalidate_bindings. */
    StateGuard tile_buffer_state;
    bool knows_bindings;
} Backends;

void backends_init(Backends *backends, const Device *device);

/* `debug` has DebugFlag bits. */
TileBackend *backends_select(Backends *backends, const Batch *batch, unsigned debug);

/* These bracket the use of a back end. The second leaves an arbitrary texture unit active. */
void backends_save_state(Backends *backends);
void backends_restore_state(Backends *backends);

/* The application has changed state of STATE_SHADER_RESOURCES. */
void backends_invalidate_bindings(Backends *backends);

/* Calls no GL. */
void backends_free(Backends *backends);
