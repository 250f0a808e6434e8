#include "draw/pass/execute.h"

#include "draw/pass/passes.h"
#include "util/options.h"

typedef struct {
    PassState state;
    Subroutines *subroutines;
    bool is_stencil_clean; /* the tiles have ended with the values of the real stencil buffer */
} Execution;

static Status run_passes(Execution *execution, size_t first, size_t end)
{
    PassState *state = &execution->state;
    Status status = STATUS_OK;
    for (size_t i = first; status == STATUS_OK && i < end; i++) {
        const Pass *pass = &state->renderer->list.passes.items[i];
        switch (pass->kind) {
        case PASS_COLOR: status = run_color_pass(state, pass); break;
        case PASS_MASKED: status = run_masked_pass(state, pass); break;
        case PASS_STEP: status = run_step_pass(state, pass); break;
        case PASS_COVER: status = run_cover_pass(state, pass, execution->subroutines); break;
        }
    }
    return status;
}

/* Waiting for the GPU is worthwhile only if the answer may keep the bits from becoming foreign. */
static bool is_stencil_clean(const DrawList *list, TileBackend *backend, BandLayout layout)
{
    bool may_be_erased = list->batch.stores_stencil && !(list->dirty.bits & ~list->erased_bits) &&
                         layout.slots_per_band == layout.slot_count;
    return list->dirty.bits && (!backend->functions->is_asynchronous || may_be_erased) &&
           !backend->functions->count_dirty_tiles(backend);
}

/* Sets `has_drawn` once the framebuffer may have changed. */
static Status run_bands(Execution *execution, TileBackend *backend, size_t pass_count,
                        bool *has_drawn)
{
    Renderer *renderer = execution->state.renderer;
    DrawList *list = &renderer->list;
    Band band = {.samples = &renderer->target.tile_samples,
                 .modulation = &renderer->target.modulation};
    BandLayout layout;
    renderer->quads.backend = backend;
    Status status = backend->functions->bin(backend, &list->batch, band.samples,
                                            !(renderer->debug & DEBUG_NOCULL), &layout);
    for (; status == STATUS_OK && band.first_tile < layout.slot_count;
         band.first_tile += band.tile_count) {
        band.tile_count = min(layout.slot_count - band.first_tile, layout.slots_per_band);
        status = backend->functions->composite(backend, &list->batch, &band);
        if (backend->functions->is_asynchronous) /* it has used its own programs */
            renderer->quads.program = 0;
        *has_drawn |= status == STATUS_OK;
        status = status ? status : run_passes(execution, 0, pass_count);
        if (status == STATUS_OK && list->batch.stores_stencil)
            status = run_store_pass(&execution->state, list->batch.store_list, list->dirty.bits);
    }
    execution->is_stencil_clean = status == STATUS_OK && is_stencil_clean(list, backend, layout);
    backend->functions->end_batch(backend);
    return status;
}

static Status run_tiles(Execution *execution, size_t pass_count)
{
    Renderer *renderer = execution->state.renderer;
    Backends *backends = &renderer->backends;
    TileBackend *backend = backends_select(backends, &renderer->list.batch, renderer->debug);
    bool has_drawn = false;
    backends_save_state(backends);
    Status status = run_bands(execution, backend, pass_count, &has_drawn);
    if (status == STATUS_SHADER_FAILED && !has_drawn && backend != &backends->cpu.base)
        status = run_bands(execution, &backends->cpu.base, pass_count, &has_drawn);
    backends_restore_state(backends);
    return status;
}

static Status run_list(Renderer *renderer, Execution *execution)
{
    DrawList *list = &renderer->list;
    const Driver *driver = renderer->device.driver;
    execution->is_stencil_clean = false;
    execution->subroutines =
        driver->uses_subroutines ? subroutines_read(driver, GL_FRAGMENT_SHADER) : NULL;
    renderer->quads.sample_count = renderer->target.samples.color_count;
    renderer->quads.shows_tiles = renderer->debug & DEBUG_TILES;
    bool uses_triangles = plan_triangle_passes(renderer);
    Status status =
        pass_state_begin(&execution->state, renderer,
                         uses_triangles || list->uses_stencil_test || list->batch.stores_stencil);

    /* Covers at the end need no quads, and one of them may use the tile buffers' texture units. */
    size_t tiled_count = list->passes.count;
    while (tiled_count && list->passes.items[tiled_count - 1].kind == PASS_COVER)
        tiled_count--;
    if (status == STATUS_OK && uses_triangles) {
        status = run_triangle_passes(&execution->state);
        uses_triangles = status != STATUS_SHADER_FAILED; /* which comes before the first strip */
        status = uses_triangles ? status : STATUS_OK;
    }
    if (status == STATUS_OK && !uses_triangles && list->batch.draws.count &&
        (tiled_count || list->batch.stores_stencil))
        status = run_tiles(execution, tiled_count);
    status = status ? status : run_passes(execution, tiled_count, list->passes.count);

    pass_state_end(&execution->state);
    free(execution->subroutines);
    return status;
}

static void update_stencil_knowledge(Renderer *renderer, bool is_clean, Status status)
{
    DrawList *list = &renderer->list;
    StencilTracker *tracker = &renderer->shared->stencil_tracker;
    ImageName image = renderer->target.stencil_image;
    if (status != STATUS_OK &&
        list->has_real_passes) /* a cover that was to reset bits may be missing */
        stencil_tracker_mark_foreign(tracker, image, ALL_STENCIL_BITS, list->bounds);
    for (int bits = list->dirty.bits; !is_clean && list->batch.stores_stencil && bits;
         bits &= bits - 1)
        stencil_tracker_mark_foreign(tracker, image, bits & -bits,
                                     list->dirty.boxes[lowest_bit((unsigned)bits)]);
    renderer->has_stored_stencil |= !is_clean && list->batch.stores_stencil;
    if (is_clean || list->batch.stores_stencil)
        list->dirty.bits = 0;
}

static void count_execution(Renderer *renderer, const char *cause)
{
    const DrawList *list = &renderer->list;
    renderer->counters[NVPR_EMU_BATCHES] += list->has_batched_covers;
    renderer->counters[NVPR_EMU_EXACT_BATCHES] +=
        list->has_real_passes || list->batch.stores_stencil;
    if (list->passes.count)
        perf_log_add(&renderer->perf, "flushed by ", cause);
    if (list->batch.stores_stencil)
        perf_log_add(&renderer->perf, "the real stencil buffer was written for ", cause);
    if (renderer->debug & DEBUG_STATS) /* they are printed when there may be no current context */
        renderer_gather_counters(renderer);
}

Status execute_draw_list(Renderer *renderer, bool stores_stencil, const char *cause)
{
    DrawList *list = &renderer->list;
    Batch *batch = &list->batch;
    stores_stencil = stores_stencil && list->dirty.bits;
    if (!draw_list_has_output(list) && !stores_stencil) {
        if (!list->dirty.bits)
            draw_list_reset(list);
        return STATUS_OK;
    }

    /* Storing must not split a list of several passes into bands. */
    draw_list_close(list);
    batch->stores_stencil = stores_stencil;
    if (stores_stencil && list->passes.count > 1 &&
        batch_compute_block_bound(batch, NULL, (ShapeSet){0}, &renderer->target.tile_samples) >
            renderer->max_texel_blocks)
        batch->stores_stencil = false;
    /* Covers at the end run after the tiles' passes, and must not see the values of later draws. */
    if (list->passes.count && array_last(&list->passes).kind == PASS_COVER)
        batch->stores_stencil = false;
    if (batch->stores_stencil)
        batch->store_list = batch_add_list(batch);

    Execution execution;
    Status status = run_list(renderer, &execution);
    count_execution(renderer, cause);
    update_stencil_knowledge(renderer, execution.is_stencil_clean, status);
    draw_list_reset(list);
    return stores_stencil && list->dirty.bits
               ? status_combine(status, execute_draw_list(renderer, true, cause))
               : status;
}
