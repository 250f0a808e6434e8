#include "backend/backend.h"

#include "util/options.h"

/*
 * In the units of estimate_tiling_work. Below this the CPU is done before a dispatch would be, and
 * on Intel GPUs each switch between compute and drawing costs a kernel submission.
 */
enum { MIN_COMPUTE_WORK = 1500 };

void backends_init(Backends *backends, const Device *device)
{
    cpu_backend_init(&backends->cpu, device);
    compute_backend_init(&backends->compute, device);
    backends->knows_bindings = false;
}

TileBackend *backends_select(Backends *backends, const Batch *batch, unsigned debug)
{
    bool prefers_compute = !backends->cpu.base.device->driver->is_software &&
                           estimate_tiling_work(batch) >= MIN_COMPUTE_WORK;
    bool uses_compute = !(debug & DEBUG_CPU) && (debug & DEBUG_GPU || prefers_compute) &&
                        compute_can_run(&backends->compute, batch);
    return uses_compute ? &backends->compute.base : &backends->cpu.base;
}

void backends_save_state(Backends *backends)
{
    const Driver *driver = backends->cpu.base.device->driver;
    if (backends->knows_bindings)
        return;
    guard_begin_nested(&backends->tile_buffer_state, driver);
    save_tile_buffer_state(&backends->tile_buffer_state);
    backends->knows_bindings = driver->has_buffer_textures;
}

void backends_restore_state(Backends *backends)
{
    guard_restore(&backends->tile_buffer_state);
}

void backends_invalidate_bindings(Backends *backends)
{
    backends->knows_bindings = false;
    compute_invalidate_bindings(&backends->compute);
}

void backends_free(Backends *backends)
{
    cpu_backend_free(&backends->cpu);
    compute_backend_free(&backends->compute);
}
