/* Where a pixel is sampled, and how raster samples come down to colour samples. */
#pragma once

#include "tile/dialect.h"

/*
 * With mixed samples there are several slices of color_count samples each: raster sample
 * slice * color_count + c belongs to colour sample c. Otherwise there is one slice.
 */
typedef struct {
    int count, color_count;
    int positions[MAX_SAMPLES][2]; /* in units from the pixel's lower left corner */
} SamplePattern;

static inline int get_slice_count(const SamplePattern *samples)
{
    return samples->count / samples->color_count;
}

/* A pattern for one colour sample. `count` is 1, 2, 4, 8 or 16. */
SamplePattern get_standard_samples(int count);

/* In units: how far a slice's samples lie from the colour samples' own positions. */
int get_slice_offset(int slices, int slice, int color_count, int axis);

/* The slice nearest the middle of all slices. Its samples are the reference at shared edges. */
int find_central_slice(const SamplePattern *samples);

/* How the coverage of a colour sample changes a fragment's colour before it is blended. */
typedef struct {
    bool scales_rgb, scales_alpha;
    bool scales_blend;              /* instead, the blend's result is mixed with the destination */
    float factors[MAX_SAMPLES + 1]; /* by the count of covered raster samples, from 1 on */
} Modulation;

/* Scales nothing, and each factor is the share of the slices. */
Modulation get_linear_modulation(int slices);
