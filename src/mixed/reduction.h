/*
 * Coverage reduction and modulation, for a draw whose shader cannot be modified. The draw writes
 * its coverage and colours to scratch textures, and a final pass blends them into the target.
 */
#pragma once

#include "gl/program_cache.h"
#include "mixed/coverage.h"
#include "mixed/scratch.h"

/* Each channel of a coverage texture is cleared to 1, and becomes 0 where its slice is covered. */
enum { SLICES_PER_TEXTURE = 4, MAX_COVERAGE_TEXTURES = MAX_RASTER_SAMPLES / SLICES_PER_TEXTURE };

/* The values of KIND in shaders/mixed/reduce.frag. */
typedef enum {
    COLOR_FLOAT,
    COLOR_SIGNED,
    COLOR_UNSIGNED,
    COLOR_ADVANCED,
    COLOR_KIND_COUNT
} ColorKind;

typedef struct {
    GLenum name;   /* as for glDrawBuffers; if GL_NONE, the other fields are unset */
    GLenum format; /* a scratch texture format that stores the colours losslessly */
    ColorKind kind;
    float min_value, max_value; /* the range to which blending clamps the source */
} DrawBuffer;

/* Zero-initialise before use. */
typedef struct {
    DrawBuffer buffers[MAX_COLOR_BUFFERS];
    int buffer_count;

    ScratchTexture coverage[MAX_COVERAGE_TEXTURES], colors[MAX_COLOR_BUFFERS];
    GLuint vertex_array;
} Reduction;

/* Reads the draw buffers of the bound framebuffer. Returns false if no colour is writable. */
bool reduction_read_buffers(Reduction *reduction, MixedResources *resources);

/*
 * Grows the scratch textures to contain `area`, and clears the coverage in `box`. Returns false on
 * allocation failure.
 */
bool reduction_prepare(Reduction *reduction, const Device *device, const Raster *raster,
                       PixelBox area, PixelBox box);

/* These attach scratch textures as the colour buffers of the bound internal framebuffer. */
void reduction_attach_coverage(const Reduction *reduction, const Driver *driver, int slice);
void reduction_attach_colors(const Reduction *reduction, const Driver *driver);

/*
 * Blends the scratch colours into `box` of the bound framebuffer, with the application's blend
 * state. Returns false if a shader fails to build.
 */
bool reduction_draw(Reduction *reduction, const Device *device, const Raster *raster, PixelBox box);

/* Sets state so that a four-vertex strip covers each sample of the viewport or `box` once. */
void override_to_fill_viewport(StateGuard *guard);
void override_to_fill_box(StateGuard *guard, PixelBox box);
