/* A texture that passes write and sample, in the coordinates of the application's framebuffer. */
#pragma once

#include "gl/objects.h"
#include "gl/render_target.h"
#include "gl/state_guard.h"

/* Has no texture when zero-initialised. */
typedef struct {
    GLuint name;
    GLenum format;
    int samples, width, height;
} ScratchTexture;

static inline GLenum get_texture_target(int samples)
{
    return samples > 1 ? GL_TEXTURE_2D_MULTISAMPLE : GL_TEXTURE_2D;
}

/*
 * Grows `scratch` to contain `area`, with undefined contents. Returns false on allocation failure.
 */
bool scratch_reserve(ScratchTexture *scratch, const Device *device, GLenum format, int samples,
                     PixelBox area);

/* Sets colour attachment `index` of the draw framebuffer to `scratch`, or detaches it if NULL. */
void scratch_attach(const ScratchTexture *scratch, const Driver *driver, int index);

/* Makes draws write `channels`, regardless of the application's masks and logic operation. */
void override_for_scratch(StateGuard *guard, GLuint channels);
