/* For cmocka tests that use the library as a program does. A step that fails fails the test. */
#pragma once

#include "examples/support/headless.h"
#include "examples/support/target.h"
#include "tests/testing.h"

#include <GL/nvpr_emu.h>
#include <string.h>

/*
 * Makes a new emulated context current, and loads glad for it. `debug` is its NVPR_EMU_DEBUG, or
 * NULL for that of the environment.
 */
EGLContext open_context(Profile profile, const char *debug);
EGLContext open_shared_context(Profile profile, const char *debug, EGLContext shared);
void close_context(EGLContext context);

/* As target_create, and makes path coordinates pixels. Skips the test if samples are too few. */
Target open_target(int width, int height, int samples);

/* One pixel. To check many, read them all at once with target_read_color. */
Rgba color_at(const Target *target, int x, int y);
uint8_t stencil_at(const Target *target, int x, int y);

/* As 0xRRGGBBAA, which cmocka prints legibly. */
static inline uint32_t packed(Rgba color)
{
    return (uint32_t)color.r << 24 | (uint32_t)color.g << 16 | (uint32_t)color.b << 8 | color.a;
}

/* For a test of something that this driver does in its own way. Needs a current context. */
static inline void skip_on_nvidia(void)
{
    if (strcmp((const char *)glGetString(GL_VENDOR), "NVIDIA Corporation") == 0)
        skip();
}

#define assert_gl_error(error) assert_int_equal(glGetError(), error)
