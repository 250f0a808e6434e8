/* The stencil values of one tile on the CPU. */
#pragma once

#include "tile/cpu/mask.h"

#include "shaders/shared/stencil.glsl"

typedef struct {
    bool is_uniform;
    int uniform_value;
    LaneInt values[MAX_LINES][LINE_VECTORS]; /* by the lines of a Mask, unless is_uniform */
} TileStencil;

/* Runs the draw on a uniform stencil under a uniform winding. Returns whether it covers the tile.
 */
FUNCTION bool stencil_run_uniform(TileStencil *stencil, const TileDraw *draw,
                                  const DrawOperations *operations, int winding)
{
    StencilResult result = run_draw(*draw, operations->step, operations->cover,
                                    lane_of_int(stencil->uniform_value), lane_of_int(winding));
    stencil->uniform_value = result.stencil[0];
    return result.is_covered[0];
}

static inline void stencil_expand(TileStencil *stencil, int line_count)
{
    for (int line = 0; stencil->is_uniform && line < line_count; line++)
        EACH_VECTOR (v)
            stencil->values[line][v] = lane_of_int(stencil->uniform_value);
    stencil->is_uniform = false;
}

static inline void stencil_collapse(TileStencil *stencil, int line_count)
{
    int value = stencil->values[0][0][0];
    LaneInt differences = {0};
    for (int line = 0; line < line_count; line++)
        EACH_VECTOR (v)
            differences |= stencil->values[line][v] ^ value;
    stencil->is_uniform = !reduce_or(differences);
    stencil->uniform_value = value;
}

/* Runs the draw on every sample, and leaves 1 in the mask for those that it covers. */
static inline void stencil_run_samples(TileStencil *stencil, Mask *mask,
                                       const TileDraw *shared_draw,
                                       const DrawOperations *operations)
{
    /* Copies, which no store to the arrays can alias. */
    const TileDraw draw = *shared_draw;
    const StencilStep step = operations->step;
    const StencilCover cover = operations->cover;

    stencil_expand(stencil, mask->line_count);
    for (int line = mask->low * mask->sample_count; line < mask->high * mask->sample_count;
         line++) {
        LaneFloat coverage[LINE_VECTORS];
        EACH_VECTOR (v) {
            StencilResult result = run_draw(draw, step, cover, stencil->values[line][v],
                                            lane_to_int(mask_take(mask, line, v)));
            stencil->values[line][v] = result.stencil;
            coverage[v] = where(result.is_covered, 1.0f);
        }
        mask_replace_line(mask, line, coverage);
    }
    if (has_flags(draw, DRAW_WRITES_STENCIL))
        stencil_collapse(stencil, mask->line_count);
}
