/* What is known of the contents of the real stencil buffers. */
#pragma once

#include "gl/render_target.h"
#include "tile/box.h"

enum { STENCIL_BIT_COUNT = 8, ALL_STENCIL_BITS = 0xFF };

/* A box for each of some stencil bits. Zeroed, it is empty. */
typedef struct {
    int bits;
    PixelBox boxes[STENCIL_BIT_COUNT];
} BitRegions;

void bit_regions_add(BitRegions *regions, int bits, PixelBox box);

/* Removes those of `bits` whose boxes lie within `box`. */
void bit_regions_remove(BitRegions *regions, int bits, PixelBox box);

/* Returns the bits whose boxes overlap `box`. */
static inline int bit_regions_find(const BitRegions *regions, PixelBox box)
{
    int found = 0;
    for (int bits = regions->bits; bits; bits &= bits - 1)
        if (!pixel_box_is_empty(
                pixel_box_intersect(regions->boxes[lowest_bit((unsigned)bits)], box)))
            found |= bits & -bits;
    return found;
}

/* Returns a box that contains the boxes of `bits`, of which the regions must have one. */
PixelBox bit_regions_get_bounds(const BitRegions *regions, int bits);

/* A clear reaches only the part of an image that its framebuffer spans, so each is tracked apart.
 */
typedef struct {
    const Driver *context; /* framebuffer names are not shared */
    GLuint framebuffer;
} StencilView;

/*
 * Within `known_box`, every sample of the buffer has `value`, except in the `foreign` regions.
 * Those hold what the tile pipeline cannot know: what GL has drawn there, or what was never
 * cleared.
 */
typedef struct {
    StencilView view;
    ImageName image;
    ImageName other_images[2]; /* colour and depth, whose sizes limit what a clear reaches */
    PixelBox known_box;
    int value;
    BitRegions foreign;
} StencilContents;

enum { TRACKED_STENCIL_COUNT = 16 };

/* One for each share group, under its lock. Zeroed, it knows nothing. */
typedef struct {
    StencilContents entries[TRACKED_STENCIL_COUNT];
    unsigned next_evicted, last_found;
    _Atomic bool knows_any; /* may be read without the lock */
} StencilTracker;

/* Returns contents with an empty known_box if the tracker has no entry. */
const StencilContents *stencil_tracker_find(StencilTracker *tracker, StencilView view);

static inline int get_foreign_bits(const StencilContents *contents, PixelBox box)
{
    return pixel_box_contains(contents->known_box, box) ? bit_regions_find(&contents->foreign, box)
                                                        : ALL_STENCIL_BITS;
}

/* Records that `bits` may have any value within `box`, in every framebuffer that has the image. */
void stencil_tracker_mark_foreign(StencilTracker *tracker, ImageName image, int bits, PixelBox box);

/* Records that `bits` have been set to those of `value` within `box`. */
void stencil_tracker_mark_cleared(StencilTracker *tracker, StencilView view,
                                  const RenderTarget *target, int bits, int value, PixelBox box);

/* The images that match the pattern `image` get new contents, and with `is_redefined` new sizes. */
void stencil_tracker_invalidate_image(StencilTracker *tracker, ImageName image, bool is_redefined);
void stencil_tracker_invalidate_view(StencilTracker *tracker, StencilView view);
