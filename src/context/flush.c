#include "context/flush.h"

#include "context/errors.h"
#include "context/statistics.h"

static void flush_renderer(Context *context, bool stores_stencil)
{
    Renderer *renderer = &context->renderer;
    if (context->capture.is_active || !(renderer_has_pending_draws(renderer) ||
                                        (stores_stencil && renderer_has_dirty_stencil(renderer))))
        return;
    context_lock(context);
    Status status = renderer_flush(renderer, stores_stencil, context->call);
    context_unlock(context);
    context_report_status(context, status);
}

void context_flush(Context *context)
{
    flush_renderer(context, false);
}

void context_flush_stencil(Context *context)
{
    flush_renderer(context, true);
}

void context_stop_deferring(Context *context)
{
    context_flush_stencil(context);
    context->renderer.defers = context->tracks_state = false;
    context->driver.has_indexed_state = true;
    stencil_tracker_invalidate_image(&context_lock(context)->rendering.stencil_tracker,
                                     (ImageName){.type = GL_DONT_CARE}, false);
    context_unlock(context);
}

void context_report_status(Context *context, Status status)
{
    Renderer *renderer = &context->renderer;
    if (renderer->programs.unreported_failure)
        report_shader_failure(context);
    if (renderer->perf.reported_count < renderer->perf.count)
        report_perf_reasons(context);
    switch (status) {
    case STATUS_OK: break;
    case STATUS_OUT_OF_MEMORY:
    case STATUS_LIMIT_EXCEEDED: raise_out_of_memory(context); break;
    case STATUS_SHADER_FAILED:
        raise_error(context, GL_INVALID_OPERATION, "an internal shader has failed to compile");
        break;
    case STATUS_UNSUPPORTED:
        raise_error(context, GL_INVALID_OPERATION, "%s", renderer->error_message);
        break;
    }
}
