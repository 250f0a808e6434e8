/* Generator setup that colours, texture coordinates and fragment inputs share. */
#pragma once

#include "context/context.h"

/* Validates the arguments and sets `generator`, or raises an error and leaves it unchanged. */
bool generator_set(Context *context, Generator *generator, GLenum genMode, GLint components,
                   const GLfloat *coeffs);

/* Returns -1 if `format` is not a colour format. */
int count_color_format_components(GLenum format);
