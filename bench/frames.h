/* Times frames of a scene that turns, so that no frame is like the last. */
#pragma once

#include "examples/support/target.h"

enum { SCENE_SIZE = 1024, SAMPLES = 4 }; /* the size is in path units */

typedef void DrawFrame(int frame);

/* Binds a square target, and sets the usual stencil test and premultiplied blending. */
Target start_scene(int pixels);

/*
 * Sets the glClear mask of each timed frame. start_scene resets it to the color and stencil bits.
 */
void set_frame_clear_mask(GLbitfield mask);

/* About the middle of the scene. */
float degrees_turned(int frame);

/* Clears, turns and draws. */
double milliseconds_a_gl_frame(DrawFrame *draw);

/* Of the fastest lap. `finish` waits for the frames that have been begun. */
double milliseconds_a_frame(DrawFrame *draw, void (*finish)(void));
