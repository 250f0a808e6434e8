/* What fixed-function texturing takes from a texture. */
#pragma once

#include "gl/driver.h"

/* Flags. A texture with neither channel is one that a shader would not sample alike. */
typedef enum {
    TEXTURE_IS_EXAMINED = 1 << 0, /* always set, so that the value is never 0 */
    TEXTURE_HAS_COLOR = 1 << 1,
    TEXTURE_HAS_ALPHA = 1 << 2,
} TextureFormat;

/*
 * Examines the texture that is bound to `target` of the active unit: GL_TEXTURE_1D, GL_TEXTURE_2D
 * or GL_TEXTURE_RECTANGLE. An incomplete texture and a depth or integer texture have no channel.
 */
TextureFormat read_texture_format(const GladGLContext *gl, GLenum target);
