/* The mapping from normalised device coordinates to window space. */
#pragma once

#include "gl/driver.h"
#include "tile/box.h"

typedef struct {
    GLfloat rectangle[4];                  /* x, y, width and height, as GL has them */
    bool is_flipped, depth_starts_at_zero; /* by glClipControl */

    /* Derived from those. */
    Point scale, center;
    PixelBox box; /* its pixels that are not left of or below the window */
} Viewport;

Viewport read_viewport(const Driver *driver);

/* Keeps the clip control. */
void viewport_set_rectangle(Viewport *viewport, const Driver *driver, const GLfloat rectangle[4]);

/* Returns the part of `box` inside `scissor`, which is x, y, width and height. */
PixelBox apply_scissor(PixelBox box, const GLint scissor[4]);

/* Returns the part of `box` that passes the driver's scissor test. */
PixelBox read_scissored_box(const Driver *driver, PixelBox box);

/* Returns a box that contains every pixel that can be drawn to. */
PixelBox get_drawable_box(const Driver *driver);
