/* A scene as the list of what is done to draw it. */
#pragma once

#include "examples/support/gl.h"
#include "examples/svg/scene.h"
#include "examples/svg/values.h"

/* The top three stencil bits count the clips that a sample is inside of. */
enum { WINDING_BITS = 5, MOST_CLIP_LEVELS = 7 };

typedef enum { SPREAD_PAD, SPREAD_REFLECT, SPREAD_REPEAT } Spread;

/* In its own space a linear one runs from x = 0 to 1, and a radial one ends at the unit circle. */
typedef struct {
    GLuint ramp; /* a texture of its colours, or 0 for a plain colour */
    bool is_radial;
    Spread spread;
    vec3s focus; /* the circle at which a radial one starts: its centre and its radius */
    mat3s from_path;
} Gradient;

typedef struct {
    vec4s color; /* multiplies the gradient's */
    Gradient gradient;
} Paint;

typedef enum { STEP_FILL, STEP_STROKE, STEP_CLIP, STEP_UNCLIP } StepKind;

typedef struct Step {
    StepKind kind;
    int clip_level; /* outside the clip, for the steps that make and undo one */
    GLuint path;
    bool is_even_odd;
    mat3s transform;
    Paint paint;
    struct Step *prev, *next;
} Step;

typedef struct Object {
    GLuint path, texture; /* one of them */
    struct Object *next;
} Object;

struct SvgScene {
    Box page;
    Step *steps;
    size_t paint_count;
    Object *objects;
    GLuint gradient_program;
};

/* The scene deletes it in the end. */
void scene_adopt(SvgScene *scene, Object object);

/* Makes sure that the scene can draw gradients. */
void scene_prepare_gradients(SvgScene *scene);
