#include "conformance/support/outline.h"

void check_outline(Site site, GLuint path, const Figure *figure)
{
    start_picture(0);
    glStencilFillPathNV(path, GL_COUNT_UP_NV, 0xFF);
    reference_fill(figure, GL_COUNT_UP_NV, 0xFF);
    compare_stencil(site);

    double length = figure_length(figure);
    site.text = "PATH_COMPUTED_LENGTH_NV";
    check_between(site, float_parameter(path, GL_PATH_COMPUTED_LENGTH_NV), 0.99 * length,
                  1.01 * length);
}

#define SKEW                                                                                       \
    {                                                                                              \
        1.5, -0.25, 9, 0.5, 1.25, 3, 0, 0, 1                                                       \
    }

const Transform transforms[9] = {
    {GL_NONE, 0, {0}, {1, 0, 0, 0, 1, 0, 0, 0, 1}},
    {GL_TRANSLATE_X_NV, 1, {9}, {1, 0, 9, 0, 1, 0, 0, 0, 1}},
    {GL_TRANSLATE_Y_NV, 1, {9}, {1, 0, 0, 0, 1, 9, 0, 0, 1}},
    {GL_TRANSLATE_2D_NV, 2, {9, 3}, {1, 0, 9, 0, 1, 3, 0, 0, 1}},
    {GL_TRANSLATE_3D_NV, 3, {9, 3, 0.25f}, {1, 0, 9, 0, 1, 3, 0, 0, 1}},
    {GL_AFFINE_2D_NV, 6, {1.5f, 0.5f, -0.25f, 1.25f, 9, 3}, SKEW},
    {GL_TRANSPOSE_AFFINE_2D_NV, 6, {1.5f, -0.25f, 9, 0.5f, 1.25f, 3}, SKEW},
    {GL_AFFINE_3D_NV, 12, {1.5f, 0.5f, 0, -0.25f, 1.25f, 0, 7, 8, 1, 9, 3, 0.25f}, SKEW},
    {GL_TRANSPOSE_AFFINE_3D_NV, 12, {1.5f, -0.25f, 7, 9, 0.5f, 1.25f, 8, 3, 0, 0, 1, 0.25f}, SKEW},
};
