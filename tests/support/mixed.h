/* Targets with more depth and stencil samples than colour samples. */
#pragma once

#include "tests/support/pictures.h"

enum { MIXED_SIZE = 48, MIXED_PIXELS = MIXED_SIZE * MIXED_SIZE };

typedef struct {
    int color, raster; /* as requested */
} Layout;

/* Entries for a cmocka table. The test's state is its Layout. */
#define test_with(function, color, raster)                                                         \
    {                                                                                              \
#function " (" #color "/" #raster ")", function, .initial_state = &(Layout)                \
        {                                                                                          \
            color, raster                                                                          \
        }                                                                                          \
    }
#define test_with_each_layout(function)                                                            \
    test_with(function, 0, 2), test_with(function, 0, 4), test_with(function, 0, 8),               \
        test_with(function, 0, 16), test_with(function, 4, 8), test_with(function, 4, 16)

static inline void assert_complete(void)
{
    assert_int_equal(glCheckFramebufferStatus(GL_FRAMEBUFFER), GL_FRAMEBUFFER_COMPLETE);
}

static inline void clear_all(void)
{
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
}

/* Binds a cleared target, with the usual cover state, that blends premultiplied coverage. */
static inline Target open_mixed_target(Layout layout)
{
    Target target = open_target(MIXED_SIZE, MIXED_SIZE, layout.color);
    glBindRenderbuffer(GL_RENDERBUFFER, target.renderbuffers[1]);
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, layout.raster, GL_DEPTH24_STENCIL8,
                                     MIXED_SIZE, MIXED_SIZE);
    assert_complete();
    clear_all();
    use_usual_cover();
    glCoverageModulationNV(GL_RGBA);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    assert_gl_error(GL_NO_ERROR);
    return target;
}

typedef struct {
    Rgba at[MIXED_SIZE][MIXED_SIZE]; /* by row, then column */
} Pixels;

/* Fails if GL has an error. */
static inline Pixels pixels_of(const Target *target)
{
    Rgba *colors = target_read_color(target);
    assert_non_null(colors);
    Pixels pixels;
    memcpy(&pixels, colors, sizeof pixels);
    free(colors);
    assert_gl_error(GL_NO_ERROR);
    return pixels;
}

static inline void assert_same_pixels(const Pixels *a, const Pixels *b, int levels)
{
    const uint8_t *first = (const uint8_t *)a, *second = (const uint8_t *)b;
    for (size_t i = 0; i < sizeof *a; i++)
        if (abs(first[i] - second[i]) > levels)
            fail_msg("channel %zu of pixel (%zu, %zu) is %d and %d", i % 4, i / 4 % MIXED_SIZE,
                     i / 4 / MIXED_SIZE, first[i], second[i]);
}

/* Fails if all pixels have the same colour. Two such images would compare equal vacuously. */
static inline void assert_pixels_not_blank(const Pixels *pixels)
{
    for (int i = 1; i < MIXED_PIXELS; i++)
        if (packed(pixels->at[i / MIXED_SIZE][i % MIXED_SIZE]) != packed(pixels->at[0][0]))
            return;
    fail_msg("the image is blank: every pixel is %08X", packed(pixels->at[0][0]));
}

static inline void assert_all_pixels(const Target *target, Rgba color, int levels)
{
    Pixels found = pixels_of(target), expected;
    for (int i = 0; i < MIXED_PIXELS; i++)
        expected.at[i / MIXED_SIZE][i % MIXED_SIZE] = color;
    assert_same_pixels(&found, &expected, levels);
}

/* Paints white on black where the stencil buffer has this value, and changes no stencil value. */
static inline Pixels stencil_picture(const Target *target, GLint value)
{
    glPushAttrib(GL_ALL_ATTRIB_BITS);
    glDisable(GL_DEPTH_TEST);
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    glClear(GL_COLOR_BUFFER_BIT);
    glStencilFunc(GL_EQUAL, value, 0xFF);
    glStencilOp(GL_KEEP, GL_KEEP, GL_KEEP);
    glColor4f(1, 1, 1, 1);
    glRecti(-1, -1, MIXED_SIZE + 1, MIXED_SIZE + 1);
    glPopAttrib();
    return pixels_of(target);
}
