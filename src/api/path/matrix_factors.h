/* The matrices by which glTranslate, glScale, glRotate, glOrtho and glFrustum multiply. */
#pragma once

#include <stdbool.h>

typedef struct {
    float elements[16];
    bool is_predictable; /* a driver accepts the arguments, and differs at most in rounding */
} MatrixFactor;

MatrixFactor make_translation(float x, float y, float z);
MatrixFactor make_scaling(float x, float y, float z);
MatrixFactor make_rotation(float degrees, float x, float y, float z);
MatrixFactor make_orthographic(double left, double right, double bottom, double top, double near,
                               double far);
MatrixFactor make_frustum(double left, double right, double bottom, double top, double near,
                          double far);
