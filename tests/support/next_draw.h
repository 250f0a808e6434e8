/* After bad input or a failure, a plain picture must come out exactly. */
#pragma once

#include "tests/support/pictures.h"

/*
 * Clears the target, and fills one square in a batch and one through the stencil buffer. Expects
 * the state that start_picture leaves, but for the modelview matrix and the viewport.
 */
static inline bool next_draw_is_right(const Target *target)
{
    glViewport(0, 0, target->width, target->height);
    glMatrixLoadIdentityEXT(GL_PATH_MODELVIEW_NV);
    glClear(GL_COLOR_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
    GLuint batched = box_path(2, 2, 4, 4), exact = box_path(6, 2, 4, 4);
    fill(batched);
    glStencilFillPathNV(exact, GL_COUNT_UP_NV, 0xFF);
    glRecti(0, 0, target->width, target->height);
    glDeletePathsNV(batched, 1);
    glDeletePathsNV(exact, 1);

    Rgba *pixels = target_read_color(target);
    bool is_right = pixels && glGetError() == GL_NO_ERROR;
    for (int i = 0; is_right && i < target->width * target->height; i++) {
        int x = i % target->width, y = i / target->width;
        is_right = packed(pixels[i]) == (x >= 2 && x < 10 && y >= 2 && y < 6 ? 0xFFFFFFFF : 0);
    }
    free(pixels);
    return is_right;
}

static inline void forget_errors(void)
{
    while (glGetError())
        continue;
}
