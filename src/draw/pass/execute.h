/* Hands a draw list to the driver. */
#pragma once

#include "draw/renderer.h"

/* Tiles and cover polygons have applied these, or they must not apply to paths. */
#define PASS_DISABLED_ENABLES                                                                      \
    (ENABLED(SCISSOR_TEST) | ENABLED(CULL_FACE) | ENABLED(RASTERIZER_DISCARD) |                    \
     ENABLED(POLYGON_SMOOTH) | ENABLED(DEBUG_OUTPUT) | CLIP_PLANE_ENABLES)

/* Sets the colour mask and the depth and stencil tests of `state`. */
void apply_pass_tests(const PassTests *tests, FragmentState *state);

/*
 * Runs the list's passes, and leaves GL state as it was. With `stores_stencil` it also writes the
 * dirty bits to the real stencil buffer. It does nothing if there is nothing to do.
 */
Status execute_draw_list(Renderer *renderer, bool stores_stencil, const char *cause);
