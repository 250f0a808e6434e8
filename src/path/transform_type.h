/* The forms in which instanced commands and glTransformPathNV take their transforms. */
#pragma once

#include <glad/gl.h>

/* The floats that one transform takes: 0 for GL_NONE, and -1 if the type is not valid. */
int transform_type_size(GLenum type);

/* One transform of a valid type, as a column-major matrix. */
void transform_type_matrix(GLenum type, const float *values, float matrix[16]);
