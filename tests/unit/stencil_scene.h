/* Runs the same draws through the CPU tiler and through the stencil model, and compares the two. */
#pragma once

#include "tests/unit/stencil_states.h"
#include "tests/unit/tile_geometry.h"

typedef struct {
    const Geometry *geometry;
    const int *windings; /* from geometry_compute_windings */

    /* Each may be NULL. With a step, the cover reaches only the samples inside the step's shape. */
    const PathStep *step;
    const StencilFace *cover;
    const StencilFace *clip; /* only its test applies, and only without a step and a cover */
    const PixelBox *scissor;
    const Paint *paint; /* its alpha equals its opacity */
    bool is_aliased;
} SceneDraw;

/* A zeroed scene is ready for scene_begin. */
typedef struct {
    SamplePattern samples;
    ImageSize size;
    Batch batch;
    int color_list;
    Tiler tiler;
    int expected_stencil[MAX_IMAGE_SAMPLES];
    float expected_colors[MAX_IMAGE_SAMPLES][4];
} Scene;

void scene_begin(Scene *scene, const SamplePattern *samples, ImageSize size, int initial_stencil);

/* A draw is normally given to both. */
void scene_add_to_batch(Scene *scene, const SceneDraw *draw);
void scene_apply_to_model(Scene *scene, const SceneDraw *draw);

/* Removes the colour output, as a flush does that retains the stencil draws. */
void scene_keep_stencil_draws(Scene *scene);

/* Runs every compositor. Prints the first difference from the model, and then returns false. */
bool scene_matches_model(Scene *scene, bool culls);
