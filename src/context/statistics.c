#include "context/statistics.h"

#include "context/errors.h"
#include "context/flush.h"

#include <inttypes.h>
#include <stdio.h>

uint64_t context_get_counter(Context *context, NvprEmuCounter counter)
{
    if (context->inside_begin_end)
        return 0;
    context->call = "nvprEmuCounter";
    context_flush(context);
    context_lock(context);
    renderer_gather_counters(&context->renderer);
    context_unlock(context);
    return context->renderer.counters[counter];
}

static void print_counters(const uint64_t *counts)
{
    uint64_t any_count = 0;
    for (int i = 0; i < NVPR_EMU_COUNTER_COUNT; i++)
        any_count |= i == NVPR_EMU_PLANE_USES ? 0 : counts[i];
    if (any_count)
        fprintf(stderr,
                "nvpr-emu: gpu_tiles=%" PRIu64 " cpu_tiles=%" PRIu64 " culled_tiles=%" PRIu64
                " batches=%" PRIu64 " batched_covers=%" PRIu64 " exact_covers=%" PRIu64
                " plane_uses=%" PRIu64 " exact_batches=%" PRIu64 "\n",
                counts[NVPR_EMU_GPU_TILES], counts[NVPR_EMU_CPU_TILES],
                counts[NVPR_EMU_CULLED_TILES], counts[NVPR_EMU_BATCHES],
                counts[NVPR_EMU_BATCHED_COVERS], counts[NVPR_EMU_EXACT_COVERS],
                counts[NVPR_EMU_PLANE_USES], counts[NVPR_EMU_EXACT_BATCHES]);
}

void context_print_statistics(const Context *context)
{
    const PerfLog *log = &context->renderer.perf;
    if (context->options.debug & DEBUG_STATS)
        print_counters(context->renderer.counters);
    for (size_t i = 0; context->options.debug & DEBUG_PERF && i < log->count; i++)
        fprintf(stderr, "nvpr-emu: perf: %8" PRIu64 " x %s%s\n", log->reasons[i].count,
                log->reasons[i].event, log->reasons[i].cause);
}

void report_perf_reasons(Context *context)
{
    PerfLog *log = &context->renderer.perf;
    GlStateCache *state = &context->renderer.state;
    state_cache_require(state, STATE_ENABLES);
    if (!(state->attributes.fragment.enables & ENABLED(DEBUG_OUTPUT)))
        return;
    while (log->reported_count < log->count) {
        const PerfReason *reason = &log->reasons[log->reported_count++];
        send_debug_message(context, GL_DEBUG_TYPE_PERFORMANCE, (GLuint)log->reported_count,
                           GL_DEBUG_SEVERITY_NOTIFICATION, "%s%s", reason->event, reason->cause);
    }
}

void report_shader_failure(Context *context)
{
#define FAILURE_FORMAT "the internal %s shader has failed to compile or link:\n%s"
    ProgramCache *programs = &context->renderer.programs;
    const char *name = programs->unreported_failure;
    programs->unreported_failure = NULL;
    send_debug_message(context, GL_DEBUG_TYPE_OTHER, 0, GL_DEBUG_SEVERITY_HIGH, FAILURE_FORMAT,
                       name, programs->info_log);
    if (context->options.debug & (DEBUG_STATS | DEBUG_PERF))
        fprintf(stderr, "nvpr-emu: " FAILURE_FORMAT "\n", name, programs->info_log);
}
