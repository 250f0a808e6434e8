/* An SVG file as path objects, ready to be drawn. All of this needs a compatibility context. */
#pragma once

#include <stddef.h>

typedef struct SvgScene SvgScene;

/*
 * Reads a file, which may be compressed. Says on stderr, by file and line, what it skips; if it
 * gives NULL, it has said why. Exits if memory runs out.
 */
SvgScene *svg_scene_load(const char *file);
void svg_scene_free(SvgScene *scene);

/* The page, in CSS pixels. It starts at the origin, and its y axis points down. */
double svg_scene_width(const SvgScene *scene);
double svg_scene_height(const SvgScene *scene);

/* How many fills and strokes it draws. */
size_t svg_scene_paint_count(const SvgScene *scene);

/*
 * Draws under the current matrices, without clipping to the page. The 8 stencil bits must be zero,
 * and end so. This sets the stencil and blending state, the colour, and for gradients the program
 * and the texture.
 */
void svg_scene_draw(const SvgScene *scene);
