/* Makes path objects through GL and reads them back. */
#pragma once

#include "tests/support/gl_test.h"
#include "tests/support/steps.h"

#include <string.h>

/* A test that runs in a compatibility context of its own, and must leave no error. */
#define context_test(function)                                                                     \
    cmocka_unit_test_setup_teardown(function, open_for_test, close_after_test)

static inline int open_for_test(void **state)
{
    *state = open_context(PROFILE_COMPATIBILITY, NULL);
    return 0;
}

static inline int close_after_test(void **state)
{
    GLenum error = glGetError();
    close_context(*state);
    return (int)error;
}

static inline GLuint path_of(Steps steps)
{
    GLuint path = glGenPathsNV(1);
    glPathCommandsNV(path, steps.count, steps.commands, steps.coord_count, GL_FLOAT, steps.coords);
    assert_true(glIsPathNV(path));
    return path;
}

static inline GLuint path_of_svg(const char *text)
{
    GLuint path = glGenPathsNV(1);
    glPathStringNV(path, GL_PATH_FORMAT_SVG_NV, (GLsizei)strlen(text), text);
    assert_true(glIsPathNV(path));
    return path;
}

static inline GLint state_integer(GLenum name)
{
    GLint value = -777;
    glGetIntegerv(name, &value);
    return value;
}

static inline GLint path_integer(GLuint path, GLenum name)
{
    GLint value = -777;
    glGetPathParameterivNV(path, name, &value);
    return value;
}

static inline float path_float(GLuint path, GLenum name)
{
    float value = NAN;
    glGetPathParameterfvNV(path, name, &value);
    return value;
}

static inline void assert_floats(const float *values, const float *expected, size_t count)
{
    for (size_t i = 0; i < count; i++)
        assert_near(values[i], expected[i], 1e-5 * (1 + fabsf(expected[i])));
}

static inline void assert_coords(GLuint path, const float *expected, size_t count)
{
    float coords[64] = {0};
    assert_int_equal(path_integer(path, GL_PATH_COORD_COUNT_NV), count);
    glGetPathCoordsNV(path, coords);
    assert_floats(coords, expected, count);
}

static inline void assert_box(GLuint path, GLenum name, const float *expected, size_t count)
{
    float box[4] = {NAN};
    glGetPathParameterfvNV(path, name, box);
    assert_floats(box, expected, count);
}
