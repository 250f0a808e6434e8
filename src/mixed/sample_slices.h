/*
 * The depth and stencil buffers of a mixed framebuffer. With C colour samples, its N samples are
 * N / C slices, each an ordinary image of C samples.
 */
#pragma once

#include "gl/render_target.h"
#include "mixed/resources.h"
#include "tile/box.h"

typedef struct {
    Image *image; /* NULL if there is no such buffer */
    int layer;    /* 0 for a layered attachment */
    bool is_layered;
    int bits;
} ImageView;

typedef struct {
    MixedResources *resources;
    ImageView depth, stencil;
    int count, color_count;
    int central_slice; /* the slice that represents the whole pixel */
} SampleSlices;

static inline const ImageView *slices_get_primary_view(const SampleSlices *slices)
{
    return slices->stencil.image ? &slices->stencil : &slices->depth;
}

static inline PixelBox slices_get_box(const SampleSlices *slices)
{
    ImageShape shape = slices_get_primary_view(slices)->image->shape;
    return (PixelBox){0, 0, shape.width, shape.height};
}

/* Allocates the slices and applies deferred clears. Returns false on allocation failure. */
bool slices_prepare(const SampleSlices *slices);

/* Attaches `slice` to the framebuffer bound to `target`. Call slices_prepare first. */
void slices_attach(const SampleSlices *slices, GLenum target, int slice);

typedef struct {
    GLbitfield buffers;
    GLfloat depth;
    GLint stencil;
    bool is_unrestricted; /* only the write masks restrict the clear */
} Clear;

/*
 * Clears under the application's state, and defers the clear where possible. Returns false on
 * allocation failure.
 */
bool slices_clear(const SampleSlices *slices, Clear clear);

typedef struct {
    GLint source[4], target[4]; /* x0, y0, x1, y1 */
    GLbitfield buffers;
} Blit;

static inline void blit_with_driver(const Driver *driver, const Blit *blit, GLenum filter)
{
    const GLint *from = blit->source, *to = blit->target;
    driver->gl.BlitFramebuffer(from[0], from[1], from[2], from[3], to[0], to[1], to[2], to[3],
                               blit->buffers, filter);
}

/*
 * A NULL `source` or `target` selects the bound, non-mixed framebuffer. Returns false on allocation
 * failure.
 */
bool slices_blit(const Driver *driver, const SampleSlices *source, const SampleSlices *target,
                 const Blit *blit);
