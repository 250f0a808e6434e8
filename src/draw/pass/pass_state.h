/* The GL state during the execution of a draw list. */
#pragma once

#include "draw/renderer.h"

/* Passes change state only through this, so that it can be restored without a query. */
typedef struct {
    Renderer *renderer;
    FragmentState original, current;
    StateGuard guard; /* for state that is rarely in the way, and is not cached */

    uint32_t changed_bindings[BINDING_KIND_COUNT]; /* a bit for each index */
    BufferRange bindings[BINDING_KIND_COUNT][CACHED_BINDING_COUNT];

    /* With mixed samples. */
    StateGuard color_guard, clip_guard; /* bind the colour framebuffer, and the clip mask */
    StencilTest masked_clip;            /* the test that the clip mask holds */
} PassState;

/* Binds the target, and a viewport that contains the list's bounds. */
Status pass_state_begin(PassState *state, Renderer *renderer, bool uses_stencil_test);
void pass_state_end(PassState *state);

/* Returns a state in which nothing but the colour mask affects fragments. */
FragmentState pass_state_get_neutral(const PassState *state);

static inline void pass_state_apply(PassState *state, const FragmentState *next)
{
    fragment_state_apply_enabled(state->renderer->device.driver, &state->current, next);
}

void pass_state_bind(PassState *state, Binding binding);

/* Binds the objects that the application has bound now. */
void pass_state_restore_bindings(PassState *state);

/* With mixed samples, binds the framebuffer of only the colour attachments, or the application's.
 */
void pass_state_select_framebuffer(PassState *state, bool only_color);
