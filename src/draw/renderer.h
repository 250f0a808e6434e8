/*
 * Records the draws of one context in its draw list.
 *
 * A stencil step waits for the next command, because with its cover it can often be reduced to the
 * samples that it covers. Every draw is then analysed, classified, and added to the list.
 */
#pragma once

#include "backend/backend.h"
#include "backend/quad_renderer.h"
#include "draw/draw_list.h"
#include "draw/pair_cache.h"
#include "draw/shape.h"
#include "mixed/mixed_samples.h"
#include "path/lookahead.h"
#include "tile/triangulate.h"
#include "util/perf_log.h"

#include <GL/nvpr_emu.h>

/* What the contexts of a share group have in common. */
typedef struct {
    Objects objects;
    StencilTracker stencil_tracker;
    Images images;
    ProgramRegistry programs;
    _Atomic unsigned context_count; /* of GL contexts, emulated yet or not */
    atomic_bool
        has_aliased_textures; /* a texture may be reached under another name, or by a handle */
} SharedRendering;

/* The extension's state that decides which samples a step or a cover reaches. */
typedef struct {
    GLenum stencil_func;
    GLint stencil_ref;
    GLuint stencil_mask;
    GLfloat depth_offset_factor, depth_offset_units;
    GLenum cover_depth_func;
} StepState;

typedef struct {
    Path *path;
    bool has_transform;
    float transform[16];
} Instance;

/* Identifies what a step was given, so that its cover can be recognised. */
typedef struct {
    uint64_t revision, camera_revision;
    bool has_transform;
    float transform[16];
} InstanceKey;

/* Consecutive stencil steps with the same state, which are drawn as one. */
typedef struct {
    ARRAY(InstanceKey) instances;   /* none if no step is pending */
    ARRAY(TransformedShape) shapes; /* of the visible instances */
    StencilStep operation;
    PassTests tests;
    PixelBox area, bounds;
    bool is_scissored;
    unsigned facings;  /* a bit for each value of is_mirrored */
    bool leaves_plane; /* some instance is not in the plane of the modelview matrix */
    size_t weight;     /* roughly its memory, in edge list entries */
} PendingStep;

/* It must not move. */
typedef struct {
    Device device;
    SharedRendering *shared;
    unsigned debug; /* DebugFlag bits */
    bool defers;    /* otherwise every command is drawn at once, through the real stencil buffer */

    /* The application's state. */
    GlStateCache state;
    StepState step_state;
    Generation generation;

    /* Derived from it. The target does not change while the list has draws. */
    RenderTarget target;
    Raster raster;
    StencilView stencil_view;
    Camera camera;
    Enables camera_enables;
    uint64_t camera_revision;
    PathTransform transform; /* of a path with no transform of its own */
    PixelBox area;           /* the part of the viewport that passes the scissor test */

    bool has_stored_stencil; /* since the last real clear, so a primitive may be erasing a clip */
    PendingStep step;
    DrawList list;

    Backends backends;
    size_t max_texel_blocks; /* of a band */
    TriangleMesh mesh;
    QuadRenderer quads;
    ProgramCache programs;
    MixedSampleContext mixed;
    StencilMemo stencil_memo;
    PairCache pair_cache;
    Polygon scratch[2];
    Lookahead lookahead;

    uint64_t counters[NVPR_EMU_COUNTER_COUNT];
    PerfLog perf;
    const char *error_message; /* of the last STATUS_UNSUPPORTED */
} Renderer;

void renderer_init(Renderer *renderer, const Driver *driver, SharedRendering *shared,
                   unsigned debug);

/* Drops what is pending. Calls no GL. */
void renderer_free(Renderer *renderer);

/* Whether another context can change or delete the objects that this one uses. */
static inline bool renderer_shares_objects(const Renderer *renderer)
{
    return atomic_load_explicit(&renderer->shared->context_count, memory_order_relaxed) > 1;
}

/* Whether a flush would draw something. */
static inline bool renderer_has_pending_draws(const Renderer *renderer)
{
    return renderer->step.instances.count || draw_list_has_output(&renderer->list);
}

/* Whether the real stencil buffer is out of date, or will be once the pending step is recorded. */
static inline bool renderer_has_dirty_stencil(const Renderer *renderer)
{
    return renderer->step.instances.count || renderer->list.dirty.bits;
}

/* Returns the view of the framebuffer with this name. */
static inline StencilView renderer_get_stencil_view(const Renderer *renderer, GLuint framebuffer)
{
    return (StencilView){renderer->device.driver, framebuffer};
}

/* Reads the bound draw framebuffer. The list must have no draws. `sample_count` is
 * NVPR_EMU_SAMPLES. */
void renderer_set_target(Renderer *renderer, const Raster *raster, int sample_count);

/* Updates the camera, the transform and the area. Every command that records a draw needs that. */
void renderer_update_view(Renderer *renderer);

/* Makes STATE_STENCIL valid. The target must be bound, and must have a stencil buffer. */
Status renderer_require_stencil_state(Renderer *renderer);

/* Uses `storage` if the instance has a transform. */
static inline const PathTransform *
get_instance_transform(const Renderer *renderer, const Instance *instance, PathTransform *storage)
{
    if (!instance->has_transform)
        return &renderer->transform;
    path_transform_init_instance(storage, &renderer->transform, &renderer->camera,
                                 instance->transform);
    return storage;
}

/* For a shape that awaits a redraw, and is about to be stenciled with no transform of its own. */
void renderer_look_ahead(Renderer *renderer, PathTable *paths, GLuint name, PathShape shape);

/* `operation` is GL_COUNT_UP_NV, GL_COUNT_DOWN_NV, GL_INVERT, or for a stroke GL_REPLACE. */
Status renderer_stencil(Renderer *renderer, const Instance *instance, GLenum operation, GLuint mask,
                        GLint reference);

/* Covers each instance, or with `as_one` the box of all their boxes. */
Status renderer_cover(Renderer *renderer, const Instance *instances, size_t count, PathShape shape,
                      bool as_one);

/*
 * Hands the pending draws to the driver. With `stores_stencil` it also brings the real stencil
 * buffer up to date. `cause` names the command or the limit, for the performance log.
 */
Status renderer_flush(Renderer *renderer, bool stores_stencil, const char *cause);

/* The dirty stencil values are about to be overwritten. The list must have no output. */
void renderer_discard_stencil(Renderer *renderer);

/* Brings the counters up to date, which waits for the GPU. */
void renderer_gather_counters(Renderer *renderer);
