/* NV_framebuffer_mixed_samples and EXT_raster_multisample, for one context. */
#pragma once

#include "mixed/clip_mask.h"
#include "mixed/multipass_draw.h"

/* Contains pointers to its own fields, so its address must not change. */
typedef struct {
    CoverageState state;
    MixedResources resources;
    Framebuffers framebuffers;
    MultipassDraw multipass;
    ClipMask clip_mask;
} MixedSampleContext;

static inline void mixed_context_init(MixedSampleContext *mixed, MixedResources resources)
{
    mixed->state = make_default_coverage_state();
    mixed->resources = resources;
    mixed->multipass.resources = &mixed->resources;
}
