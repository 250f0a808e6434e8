#include "api/path/matrix_factors.h"

#include <cglm/affine.h>
#include <string.h>

MatrixFactor make_translation(float x, float y, float z)
{
    return (MatrixFactor){{[0] = 1, [5] = 1, [10] = 1, [12] = x, [13] = y, [14] = z, [15] = 1},
                          true};
}

MatrixFactor make_scaling(float x, float y, float z)
{
    return (MatrixFactor){{[0] = x, [5] = y, [10] = z, [15] = 1}, true};
}

/* Drivers differ in how they treat a near-zero axis, so only the unit z axis is predictable. */
MatrixFactor make_rotation(float degrees, float x, float y, float z)
{
    if (x == 0 && y == 0 && z != 0) {
        float radians = (float)(degrees * M_PI / 180),
              sine = z < 0 ? -sinf(radians) : sinf(radians), cosine = cosf(radians);
        return (MatrixFactor){
            {[0] = cosine, [1] = sine, [4] = -sine, [5] = cosine, [10] = 1, [15] = 1},
            fabsf(z) == 1};
    }
    mat4 rotation = GLM_MAT4_IDENTITY_INIT;
    if (x != 0 || y != 0)
        glm_rotate_make(rotation, glm_rad(fmodf(degrees, 360)), (vec3){x, y, z});
    MatrixFactor factor = {.is_predictable = false};
    memcpy(factor.elements, rotation, sizeof factor.elements);
    return factor;
}

/* These two do not use cglm, whose float parameters would make close planes coincide. */
MatrixFactor make_orthographic(double left, double right, double bottom, double top, double near,
                               double far)
{
    double width = right - left, height = top - bottom, depth = far - near;
    bool has_float_arguments = (float)left == left && (float)right == right &&
                               (float)bottom == bottom && (float)top == top &&
                               (float)near == near && (float)far == far;
    return (MatrixFactor){{[0] = (float)(2 / width),
                           [5] = (float)(2 / height),
                           [10] = (float)(-2 / depth),
                           [12] = (float)(-(right + left) / width),
                           [13] = (float)(-(top + bottom) / height),
                           [14] = (float)(-(far + near) / depth),
                           [15] = 1},
                          has_float_arguments && width != 0 && height != 0 && depth != 0};
}

MatrixFactor make_frustum(double left, double right, double bottom, double top, double near,
                          double far)
{
    double width = right - left, height = top - bottom, depth = far - near;
    return (MatrixFactor){{[0] = (float)(2 * near / width),
                           [5] = (float)(2 * near / height),
                           [8] = (float)((right + left) / width),
                           [9] = (float)((top + bottom) / height),
                           [10] = (float)(-(far + near) / depth),
                           [11] = -1,
                           [14] = (float)(-2 * far * near / depth)},
                          false};
}
