#include "path/transform_type.h"

#include <stdint.h>
#include <string.h>

typedef struct {
    GLenum type;
    int size;
    uint8_t places[12]; /* where in the matrix each value goes */
} Layout;

static const Layout layouts[] = {
    {GL_TRANSLATE_X_NV, 1, {12}},
    {GL_TRANSLATE_2D_NV, 2, {12, 13}},
    {GL_AFFINE_2D_NV, 6, {0, 1, 4, 5, 12, 13}},
    {GL_NONE, 0, {0}},
    {GL_TRANSLATE_Y_NV, 1, {13}},
    {GL_TRANSLATE_3D_NV, 3, {12, 13, 14}},
    {GL_TRANSPOSE_AFFINE_2D_NV, 6, {0, 4, 12, 1, 5, 13}},
    {GL_AFFINE_3D_NV, 12, {0, 1, 2, 4, 5, 6, 8, 9, 10, 12, 13, 14}},
    {GL_TRANSPOSE_AFFINE_3D_NV, 12, {0, 4, 8, 12, 1, 5, 9, 13, 2, 6, 10, 14}},
    {.size = -1},
};

static const Layout *layout_of(GLenum type)
{
    const Layout *layout = layouts;
    while (layout->size >= 0 && layout->type != type)
        layout++;
    return layout;
}

int transform_type_size(GLenum type)
{
    return layout_of(type)->size;
}

void transform_type_matrix(GLenum type, const float *values, float matrix[16])
{
    static const float identity[16] = {[0] = 1, [5] = 1, [10] = 1, [15] = 1};
    memcpy(matrix, identity, sizeof identity);
    const Layout *layout = layout_of(type);
    for (int i = 0; i < layout->size; i++)
        matrix[layout->places[i]] = values[i];
}
