/*
 * The state of the two mixed-sample extensions, and the rasterisation parameters derived from it.
 */
#pragma once

#include "mixed/framebuffers.h"

enum { MODULATION_TABLE_SIZE = MAX_RASTER_SAMPLES };

/* GL_RASTER_MULTISAMPLE_EXT, and the arguments of glRasterSamplesEXT. */
typedef struct {
    bool is_enabled;
    int samples;
    bool has_fixed_locations;
} ExplicitRaster;

typedef struct {
    ExplicitRaster raster;
    GLenum modulated; /* GL_NONE, GL_RGB, GL_RGBA or GL_ALPHA */
    bool uses_table;
    GLfloat table[MODULATION_TABLE_SIZE];
} CoverageState;

CoverageState make_default_coverage_state(void);

/* The rasterisation parameters of the draw framebuffer. */
typedef struct {
    const Framebuffer *framebuffer; /* NULL if the framebuffer is not mixed */
    const SampleSlices *slices;     /* NULL unless their sample count is the raster sample count */
    SamplePattern samples;
    Modulation modulation;
    bool is_multisampled; /* if false, all samples are at the pixel centre */
} Raster;

/* `framebuffer` is the draw framebuffer if that is mixed, and otherwise NULL. */
Raster raster_create(const CoverageState *state, const Framebuffer *framebuffer,
                     const Driver *driver);

/* Returns whether the driver supports `raster` without emulation. */
static inline bool raster_is_ordinary(const Raster *raster)
{
    return !raster->framebuffer && get_slice_count(&raster->samples) == 1;
}

/* Returns the offset in pixels of the samples of `slice` from the driver's sample pattern. */
Point raster_get_slice_offset(const Raster *raster, int slice);

/* Returns the mask of raster samples that pass the sample mask and the sample coverage. */
GLbitfield raster_get_sample_mask(const Raster *raster, const Driver *driver);

/* Like render_target_read, but takes the samples, depth and stencil from `raster`. */
void raster_read_target(const Raster *raster, RenderTarget *target, const Driver *driver);
