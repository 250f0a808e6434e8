/* A map of an island whose regions abut along curved borders. */
#pragma once

#include "examples/support/gl.h"

#include <stdbool.h>

enum { MAP_SIZE = 480 };

/* The first of a run of new paths. Inland borders get GL_SHARED_EDGE_NV if `marks_borders`. */
GLuint regions_create(bool marks_borders);

/* Fills the square of MAP_SIZE at the origin. The caller sets the stencil and blend state. */
void regions_draw(GLuint first_path);
