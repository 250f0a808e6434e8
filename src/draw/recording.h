/* One draw on its way into the draw list: described, then classified, then added. */
#pragma once

#include "draw/shading.h"

typedef struct {
    Draw draw;
    StencilProblem problem;
    Classification result;
    PixelBox bounds, area;
    bool is_scissored;
    bool
        is_separable; /* classification has found that the step and the cover must be drawn apart */

    /* For a cover. */
    const InputSource *source;
    CoverShader shader;
    const StencilFace *face; /* NULL if the stencil test is off */
    bool is_repeated;        /* each instance has its own cover */
    ConvexPolygon polygon;   /* without a step */

    /* Set by classification. */
    TileDraw tile_draw;
    PassTests tests;
} Recording;

/* Whether front faces are clockwise in window space. */
static inline bool is_front_mirrored(const Renderer *renderer)
{
    const GlAttributes *attributes = &renderer->state.attributes;
    return (attributes->fragment.polygon.front_face == GL_CW) != attributes->viewport.is_flipped;
}

/* Returns the enabled capabilities of TEST_ENABLES that have an effect. */
static inline Enables get_test_enables(const Renderer *renderer)
{
    Enables enables = renderer->state.attributes.fragment.enables;
    bool reads_depth =
        renderer->target.has_depth && enables & (ENABLED(DEPTH_TEST) | ENABLED(DEPTH_BOUNDS));
    return enables & (reads_depth ? TEST_ENABLES : ENABLED(POLYGON_STIPPLE));
}

/* Returns the current depth test for a draw in the plane of `transform`. */
PassTests make_depth_tests(const Renderer *renderer, const PathTransform *transform,
                           GLenum depth_func);

/* Initialises only what a draw without a step and a cover needs, since the structure is large. */
void recording_init(Recording *recording);

/* Takes the pending step, which must have a shape. */
void recording_set_step(Recording *recording, const Renderer *renderer);

/* Whether a cover with this facing is culled. */
bool is_face_culled(const Renderer *renderer, bool is_mirrored);

static inline Status recording_set_shading(Recording *recording, Renderer *renderer,
                                           const InputSource *source)
{
    recording->draw.has_cover = true;
    recording->source = source;
    return describe_shading(renderer, source, &recording->draw.shading, &recording->shader);
}

/* Must follow recording_set_shading. `depth_func` is that of the cover's depth test. */
Status recording_set_cover_tests(Recording *recording, Renderer *renderer, bool is_mirrored,
                                 GLenum depth_func);

/* Does both of the above. */
static inline Status recording_set_cover(Recording *recording, Renderer *renderer,
                                         const InputSource *source, bool is_mirrored,
                                         GLenum depth_func)
{
    Status status = recording_set_shading(recording, renderer, source);
    return status_combine(status,
                          recording_set_cover_tests(recording, renderer, is_mirrored, depth_func));
}

/* Sets the geometry of a cover without a step. Returns false if it misses the area. */
bool recording_set_polygon(Recording *recording, const Renderer *renderer,
                           const CoverPolygon *polygon);

/* Whether the cover has no effect in the bounds, except on the samples that the step reaches. */
bool recording_is_confined_to_step(Recording *recording, Renderer *renderer);

/*
 * Chooses the technique, and runs the draw list first if the technique or the list's limits need
 * that. Even on failure the result is valid. With `is_separable`, nothing else has been done.
 */
Status recording_classify(Recording *recording, Renderer *renderer);

/* Adds a draw whose technique runs in tiles. */
Status recording_add_to_tiles(Recording *recording, Renderer *renderer);

/* Adds the step, with any technique. If that runs in tiles, there must be no cover. */
Status recording_add_step(Recording *recording, Renderer *renderer);

/* Adds a cover that is drawn through the real stencil buffer, for the recording's source. */
Status recording_add_real_cover(Recording *recording, Renderer *renderer,
                                const CoverPolygon *polygon);

/*
 * For a cover without a step that GL draws through the real stencil buffer: tells the tracker of
 * the foreign bits that it erases, as one that removes a clip does. Its dirty bits must have been
 * stored.
 */
void recording_mark_erased_bits(const Recording *recording, Renderer *renderer);
