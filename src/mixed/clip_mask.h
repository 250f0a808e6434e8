/*
 * Clips a batch of covers by a stencil buffer that has more samples than the colour buffer. The
 * slices are tested once per batch, and the batch's shader reads the result from a texture.
 */
#pragma once

#include "mixed/coverage.h"
#include "mixed/scratch.h"

/* Zero-initialise before use. */
typedef struct {
    ScratchTexture texture; /* each channel stores the bits of four slices, in units of 1/15 */
    GLuint vertex_array;
} ClipMask;

/*
 * Renders into `mask` which samples of `tiles` pass `test`, and binds the texture to the unit of
 * get_clip_mask_unit until `guard` ends. Returns false on allocation failure.
 */
bool override_with_clip_mask(StateGuard *guard, ClipMask *mask, const Device *device,
                             const SampleSlices *slices, StencilTest test, TileBox tiles,
                             PixelBox area);
