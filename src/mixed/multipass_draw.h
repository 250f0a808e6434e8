/*
 * Emulates more samples than the driver supports by repeating a draw for each slice, shifted so
 * that the driver's samples coincide with the slice's.
 *
 * A draw that writes colour first runs once per slice only to compute coverage. It runs once more
 * per slice to write depth, stencil and unblended colours. A last, unshifted pass shades the pixels
 * at their centres, and the result is reduced.
 *
 *     for (multipass_begin(multipass, ...); multipass_next(multipass);)
 *         draw();
 */
#pragma once

#include "mixed/reduction.h"
#include "mixed/side_effects.h"

typedef enum {
    DRAW_ARRAYS,
    DRAW_LIST,           /* a display list of vertices, which changes the current attributes */
    DRAW_PIXELS,         /* whole pixels at the raster position, which the draw may move */
    DRAW_STENCIL_PIXELS, /* written even if the stencil test is disabled */
    DRAW_PATH_COVER,     /* the caller applies MultipassDraw.shift */
} DrawKind;

typedef enum { PASS_DIRECT, PASS_COVERAGE, PASS_WRITE, PASS_SHADE_CENTERS } SlicePassKind;

typedef struct {
    SlicePassKind kind;
    int slice;
} SlicePass;

/* Zero-initialise and set `resources` before use. */
typedef struct {
    MixedResources *resources;
    Reduction reduction;
    SuspendedQueries queries;

    Raster raster;
    DrawKind kind;
    PixelBox box;
    bool uses_slices, writes_color;
    GLbitfield sample_mask;
    SlicePass passes[2 * MAX_RASTER_SAMPLES + 1];
    int pass_count, passes_begun;
    StateGuard draw_guard;  /* spans all passes */
    StateGuard store_guard; /* spans all passes but the last */
    StateGuard pass_guard;  /* spans one pass */

    Point shift; /* the offset of the geometry in the current pass, in pixels */
    bool failed; /* an allocation failed */
} MultipassDraw;

/* `bounds` is a bounding box of the draw, or NULL if that is unknown. */
void multipass_begin(MultipassDraw *multipass, const Raster *raster, DrawKind kind,
                     const PixelBox *bounds);

/* Sets the GL state for the next pass. After the last pass, restores it and returns false. */
bool multipass_next(MultipassDraw *multipass);
