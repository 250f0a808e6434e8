/* Draws in compatibility contexts of several kinds, and reads back every sample. */
#pragma once

#include "tests/support/path_objects.h"

typedef struct {
    const char *debug; /* as NVPR_EMU_DEBUG */
    int samples;       /* 0 is single-sampled */
} Setting;

/* Entries for a cmocka table. The test's state is its Setting. */
#define test_in(function, debug, samples)                                                          \
    {                                                                                              \
#function " (" debug ", " #samples " samples)", function, .initial_state = &(Setting)      \
        {                                                                                          \
            debug, samples                                                                         \
        }                                                                                          \
    }
#define test_with_each_executor(function)                                                          \
    test_in(function, "cpu", 0), test_in(function, "cpu", 4), test_in(function, "gpu", 0),         \
        test_in(function, "gpu", 4)

/* The samples of each index lie together, bottom row first. */
typedef struct {
    int width, height, samples;
    size_t count;
    float positions[4][2];
    Rgba *colors;
    uint8_t *stencil;
} Picture;

/*
 * Binds a cleared target in the setting's context, which is kept for later pictures. The state is
 * GL's initial one, but with pixels as coordinates and the stencil state of `use_usual_cover`.
 */
void start_picture(Setting setting, int width, int height);

/* Fails if GL has an error. */
Picture finish_picture(void);
void picture_free(Picture *picture);

/* Returns true if all samples have the same colour and stencil value, as after a clear. */
bool is_picture_blank(const Picture *picture);

/*
 * Stencil values must be equal, and colours within `levels`. Fails if both images are blank.
 * Frees both pictures.
 */
void assert_same_pictures(Picture a, Picture b, int levels);

/* For random scenes that may draw nothing. The caller must check that most are not blank. */
void assert_same_pictures_allow_blank(Picture a, Picture b, int levels);

/* By how much a counter has grown since the picture was started. */
uint64_t counted(NvprEmuCounter counter);

static inline void use_usual_cover(void)
{
    glEnable(GL_STENCIL_TEST);
    glStencilMask(0xFF);
    glStencilFunc(GL_NOTEQUAL, 0, 0xFF);
    glStencilOp(GL_KEEP, GL_KEEP, GL_ZERO);
}

static inline void fill(GLuint path)
{
    glStencilThenCoverFillPathNV(path, GL_COUNT_UP_NV, 0xFF, GL_BOUNDING_BOX_NV);
}

static inline GLuint box_path(float x, float y, float width, float height)
{
    return path_of(STEPS(COMMANDS(GL_RECT_NV), COORDS(x, y, width, height)));
}

static inline float random_float(Random *random, double low, double high)
{
    return (float)random_between(random, low, high);
}

/* Two rings of lines and curves, in and around a square of this size at the origin. */
GLuint random_curved_path(Random *random, double size);

/* A 3x3 matrix by columns that keeps much of that square in view. Some mirror, some foreshorten. */
void random_view(Random *random, double size, float matrix[9]);

/* Covers with its one uniform, a colour, in any profile. Gives the uniform's location. */
GLint use_color_program(Profile profile);

void use_random_color(Random *random, bool is_opaque);
