/* Checks that a path traces a figure. */
#pragma once

#include "conformance/support/calls.h"

/* By the winding number at each pixel of the target, and by length. */
#define expect_outline(path, figure) check_outline(SITE("the outline"), path, figure)
void check_outline(Site site, GLuint path, const Figure *figure);

/* A transform type's values for one instance, and the matrix that table 5.transformType gives. */
typedef struct {
    GLenum type;
    size_t count;
    GLfloat values[12];
    double matrix[9];
} Transform;

extern const Transform transforms[9];
