/* Numbers, lengths and transforms, as SVG writes them. Any text may be NULL. */
#pragma once

#include <cglm/struct.h>
#include <stdbool.h>

typedef struct {
    float x, y, width, height;
} Box;

/* Reads a finite number and the separator after it. */
bool next_number(const char **text, float *number);

/* As next_number, in user units. A percentage is of `whole`. */
bool next_length(const char **text, float whole, float *length);

float length_or(const char *text, float whole, float fallback);

/* A number or a percentage, brought within 0 to 1. */
float fraction_or(const char *text, float fallback);

/* What percentages are of, for a length that has no direction. */
float diagonal_of(Box viewport);

/* As SVG's matrix(a b c d e f). */
mat3s affine(float a, float b, float c, float d, float e, float f);

/* Takes the unit square to the box. */
mat3s box_transform(Box box);

/* Multiplies `matrix` by a transform list. False, with no change, if that is malformed. */
bool apply_transforms(const char *text, mat3s *matrix);

/* False unless it is four numbers that enclose something. */
bool read_view_box(const char *text, Box *box);

/* Takes a view box to a viewport, as the text of a preserveAspectRatio says. */
mat3s fit_view_box(Box view, Box port, const char *aspect);
