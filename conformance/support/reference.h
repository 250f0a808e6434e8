/*
 * The reference rasteriser: colour and stencil buffers with 64 points in each pixel. A pixel of the
 * target must have the value that the reference has all round its samples. Where an edge passes
 * there, it may have any value between those on either side.
 */
#pragma once

#include "conformance/support/figure.h"

#define CLEAR ((Rgba){0, 0, 0, 0})
#define WHITE ((Rgba){255, 255, 255, 255})
#define ORANGE ((Rgba){255, 128, 0, 255})
#define BLUE ((Rgba){0, 64, 255, 255})

/* Clears the reference and the target alike. A case that compares pictures starts with this. */
void start_picture(uint8_t stencil);

/* The fill mode's arithmetic, with clockwise counting up. */
void reference_fill(const Figure *figure, GLenum mode, uint8_t mask);

/* These change the points whose winding number is not zero. */
void reference_replace(const Figure *figure, uint8_t value, uint8_t mask);
void reference_paint(const Figure *figure, Rgba color);
void reference_shade(const Figure *figure, Rgba (*shade)(Point point));

/* From components that are clamped to [0, 1]. */
Rgba rgba(double r, double g, double b, double a);

/* Shorthands for one box. */
void reference_paint_box(double x, double y, double width, double height, Rgba color);
void reference_replace_box(double x, double y, double width, double height, uint8_t value);

/* The target's resolved colour. */
Rgba pixel_at(int x, int y);

#define expect_colors() compare_colors(SITE("the colour buffer"))
#define expect_stencil() compare_stencil(SITE("the stencil buffer"))

void compare_colors(Site site);
void compare_stencil(Site site);
