/* Chooses how a draw is drawn. Nothing here calls GL or has a side effect. */
#pragma once

#include "draw/stencil_analysis.h"
#include "gl/render_target.h"

/* What colours the fragments of a cover. An obstacle is a reason for the performance log, or NULL.
 */
typedef struct {
    bool is_solid;
    float color[4]; /* if it is solid */
    bool may_discard, has_side_effects, reads_framebuffer;
    bool supports_advanced_blends, has_one_output;
    const char *mask_obstacle;  /* why it cannot paint the quads of a mask */
    const char *defer_obstacle; /* why it must run before GL state changes */
} Shading;

/* A stencil step, a cover, or a step with a cover that contains it. A rectangle is a cover too. */
typedef struct {
    bool has_step, has_cover;
    const StencilEffect *effect;
    int foreign_bits; /* in its bounds, these stencil bits are known only to the real buffer */
    int dirty_bits;   /* and these only to the tiles */

    /* The depth tests. The step's is that of the FragmentState. */
    GLenum cover_depth_func;
    bool has_step_offset;
    bool writes_on_depth_fail; /* the cover's stencil operation for a failed depth test is not KEEP
                                */
    bool is_coplanar;          /* all instances lie in one plane, and face the same way */

    const char *tile_obstacle; /* why tiles cannot run it, whatever its state */
    Shading shading;           /* if it has a cover */
} Draw;

typedef enum {
    TECHNIQUE_NONE,               /* it has no effect */
    TECHNIQUE_STENCIL,            /* tiles run it, and it changes only stencil values */
    TECHNIQUE_COMPOSITE,          /* tiles run it, and blend its colour */
    TECHNIQUE_MASKED,             /* tiles run it, and a fragment shader paints its sample masks */
    TECHNIQUE_STENCIL_THEN_COVER, /* GL runs it on the real stencil buffer */
    TECHNIQUE_IMMEDIATE,          /* the same, and before any state changes */
} Technique;

typedef struct {
    Technique technique;
    const char *reason; /* why no faster technique serves, unless the paint alone explains that */

    bool stores_first;     /* the dirty bits must reach the real stencil buffer before it runs */
    bool clips_in_gl;      /* the effect's clip is a test of the real stencil buffer */
    bool follows_analysis; /* the effect holds for every sample, whichever technique runs it */
    bool tests_depth, writes_depth, may_discard;
    bool is_opaque, is_cullable;
    Paint paint; /* for TECHNIQUE_COMPOSITE */
} Classification;

static inline bool runs_in_tiles(Technique technique)
{
    return technique < TECHNIQUE_STENCIL_THEN_COVER;
}

/* Whether the draw leaves the stencil values as they were, so that it only covers samples. */
static inline bool is_stencil_neutral(const StencilEffect *effect)
{
    return !effect->changed_bits && effect->coverage != COVERS_OTHER;
}

/* Whether a masked cover must scale its colour by its coverage. */
bool is_modulated_target(const RenderTarget *target);

/* Returns false if tiles cannot blend the solid colour as `state` does. */
bool compute_paint(const FragmentState *state, const RenderTarget *target, const float color[4],
                   Paint *paint);

Classification classify_draw(const FragmentState *state, const RenderTarget *target,
                             const Draw *draw);
