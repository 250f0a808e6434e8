/* The passes of a draw list. The quad renderer's back end has composited the current band. */
#pragma once

#include "draw/pass/pass_state.h"
#include "gl/subroutines.h"

Status run_color_pass(PassState *state, const Pass *pass);
Status run_step_pass(PassState *state, const Pass *pass);

/* Inverts in the real stencil buffer the bits of `list` that are among `bits`. */
Status run_store_pass(PassState *state, int list, int bits);

Status run_masked_pass(PassState *state, const Pass *pass);

/* `subroutines` is the application's choice for the fragment stage, or NULL. */
Status run_cover_pass(PassState *state, const Pass *pass, const Subroutines *subroutines);

/* False if another context has linked the pass's program again, which leaves its covers undefined.
 */
bool is_pass_program_alive(const Renderer *renderer, const Pass *pass);

/* Draws one quad of the bound quad buffer with the shading of a masked pass, under a stencil test.
 */
Status run_masked_quad(PassState *state, const Pass *pass, const StencilFace *face, int quad);

/* Returns whether to run the list as triangles, and if so leaves them in the renderer's mesh. */
bool plan_triangle_passes(Renderer *renderer);

/* Replaces the tile pipeline and all passes of the list. */
Status run_triangle_passes(PassState *state);
