#include "api/path/draw_state.h"

#include "api/arguments.h"
#include "api/intercept/programs.h"
#include "api/mixed/mixed.h"

bool begin_drawing(Context *context)
{
    Renderer *renderer = &context->renderer;
    if (!renderer->defers) {
        infer_untracked_link(context,
                             driver_get_stage_program(&context->driver, GL_FRAGMENT_SHADER));
        invalidate_state(context, STATE_UNKNOWN | STATE_MATRICES | STATE_UNIFORMS);
    }
    select_bound_target(context);
    if (!require(context, renderer->target.is_complete, GL_INVALID_FRAMEBUFFER_OPERATION,
                 "the draw framebuffer is not complete") ||
        (renderer->mixed.state.raster.is_enabled && !require_raster_samples(context)))
        return false;
    if (!renderer->target.stencil_bits && !context->has_warned_of_no_stencil) {
        context->has_warned_of_no_stencil = true;
        raise_warning(context, "the framebuffer has no stencil buffer, so a cover fills the path's "
                               "entire bounding box");
    }
    renderer_update_view(renderer);
    return true;
}

void end_drawing(Context *context, Status status)
{
    context_report_status(context, status);
    if (context->renderer.target.has_mixed_samples)
        report_limitations(context);
    if (!context->renderer.defers)
        context_flush_stencil(context);
}
