/* Folds a colour and a blend function into a Paint, which tiles can composite. */
#pragma once

#include "gl/fragment_state.h"
#include "gl/render_target.h"

/* Returns false unless the result is destination * (1 - opacity) + constant, within [0, 1]. */
bool fold_blend(const Blend *blend, const float unclamped[4], const RenderTarget *target,
                Paint *paint);

/* Whether the paint replaces the colour of a sample that it covers fully. */
static inline bool is_opaque_paint(const Paint *paint, const RenderTarget *target)
{
    return paint->opacity == 1 &&
           (!paint->opacity_power ||
            target->modulation.factors[get_slice_count(&target->tile_samples)] == 1);
}
