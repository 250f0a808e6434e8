/* An offscreen framebuffer with RGBA8 colour, 24 bits of depth and 8 of stencil. */
#pragma once

#include "examples/support/gl.h"

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    int width, height;
    GLuint framebuffer;
    GLuint renderbuffers[2]; /* colour, and depth with stencil */
} Target;

typedef struct {
    uint8_t r, g, b, a;
} Rgba;

/* Binds it, sets the viewport and clears it. 0 samples is single-sampled. */
Target target_create(int width, int height, int samples);
void target_destroy(Target *target);

/*
 * The pixels, bottom row first, for the caller to free; NULL if memory has run out. Colour is
 * resolved; stencil is that of one sample, which the driver picks. GL state is left as it was.
 */
Rgba *target_read_color(const Target *target);
uint8_t *target_read_stencil(const Target *target);

/* Says on stderr what went wrong, if anything did. */
bool target_write_png(const Target *target, const char *file);
