#include "conformance/support/calls.h"

#include <math.h>

CASE(GEOMETRY, point_in_fill)
{
    specify_svg(PATH, "M0 0 V30 H30 V0 Z M10 10 V20 H20 V10 Z M40 0 Q50 40 60 0");
    expect_equal(glIsPointInFillPathNV(PATH, 0xFF, 5, 5), GL_TRUE);
    expect_equal(glIsPointInFillPathNV(PATH, 0xFF, 35, 5), GL_FALSE);
    expect_equal(glIsPointInFillPathNV(PATH, 0xFF, 50, 19), GL_TRUE);
    expect_equal(glIsPointInFillPathNV(PATH, 0xFF, 50, 21), GL_FALSE);
    expect_equal(glIsPointInFillPathNV(PATH, 1, 15, 15), GL_FALSE);
    expect_equal(glIsPointInFillPathNV(PATH, 0, 15, 15), GL_TRUE);
    glPathParameteriNV(PATH, GL_PATH_FILL_MASK_NV, 1);
    expect_equal(glIsPointInFillPathNV(PATH, 0, 15, 15), GL_FALSE);
}

CASE(GEOMETRY, point_in_stroke)
{
    specify_svg(PATH, "M0 0 H40 V40");
    glPathParameterfNV(PATH, GL_PATH_STROKE_WIDTH_NV, 8);
    expect_equal(glIsPointInStrokePathNV(PATH, 15, 3.5f), GL_TRUE);
    expect_equal(glIsPointInStrokePathNV(PATH, 15, 4.5f), GL_FALSE);
    expect_equal(glIsPointInStrokePathNV(PATH, 43.5f, -3.5f), GL_TRUE);
    expect_equal(glIsPointInStrokePathNV(PATH, -3, 0), GL_FALSE);
    glPathParameteriNV(PATH, GL_PATH_JOIN_STYLE_NV, GL_BEVEL_NV);
    glPathParameteriNV(PATH, GL_PATH_END_CAPS_NV, GL_ROUND_NV);
    expect_equal(glIsPointInStrokePathNV(PATH, 43.5f, -3.5f), GL_FALSE);
    expect_equal(glIsPointInStrokePathNV(PATH, -3, 0), GL_TRUE);
    glPathDashArrayNV(PATH, 2, FLOATS(10, 10));
    expect_equal(glIsPointInStrokePathNV(PATH, 15, 0), GL_FALSE);
    expect_equal(glIsPointInStrokePathNV(PATH, 25, 0), GL_TRUE);
}

/* A move, lines of 5 and 10, a move, and half a circle of radius 10. */
static const char measured[] = "M0 0 L3 4 H13 M20 0 A10 10 0 0 1 40 0";

CASE(GEOMETRY, lengths_of_segments)
{
    specify_svg(PATH, measured);
    expect_near(glGetPathLengthNV(PATH, 0, 0), 0, 0);
    expect_near(glGetPathLengthNV(PATH, 0, 2), 5, 0.01);
    expect_near(glGetPathLengthNV(PATH, 2, 2), 10, 0.01);
    expect_near(glGetPathLengthNV(PATH, 4, 1), 10 * M_PI, 0.32);
    expect_near(glGetPathLengthNV(PATH, 0, 5), float_parameter(PATH, GL_PATH_COMPUTED_LENGTH_NV),
                0);
}

/* Returns x, y, and the tangent's direction in radians and its length. */
static const GLfloat *along(GLsizei first, GLsizei count, GLfloat distance, GLboolean *is_within)
{
    static GLfloat result[4];
    GLfloat x = NAN, y = NAN;
    *is_within = glPointAlongPathNV(PATH, first, count, distance, &result[0], &result[1], &x, &y);
    result[2] = atan2f(y, x);
    result[3] = hypotf(x, y);
    return result;
}

CASE(GEOMETRY, point_along_a_path)
{
    GLboolean is_within;
    specify_svg(PATH, measured);
    expect_floats(along(0, 5, 2.5f, &is_within), 0.01, 1.5f, 2, atan2f(4, 3));
    expect_equal(is_within, GL_TRUE);
    expect_floats(along(2, 1, 4, &is_within), 0.01, 7, 4, 0);
    expect_floats(along(0, 5, 15 + 5 * (GLfloat)M_PI, &is_within), 0.45, 30, -10, 0);
    expect_floats(along(0, 3, 99, &is_within), 0.01, 13, 4, 0);
}

CASE(GEOMETRY, tangent_has_unit_length)
{
    GLboolean is_within;
    specify_svg(PATH, "M0 0 Q10 30 40 0");
    expect_near(along(0, 2, 9, &is_within)[3], 1, 0.001);
}

CASE(GEOMETRY, point_beyond_an_end)
{
    GLboolean is_within;
    specify_svg(PATH, measured);
    along(0, 3, 99, &is_within);
    expect_equal(is_within, GL_FALSE);
    along(0, 3, -1, &is_within);
    expect_equal(is_within, GL_FALSE);
    expect_error(GL_INVALID_VALUE, along(0, 6, 1, &is_within));
}

CASE(GEOMETRY, geometry_errors)
{
    GLboolean is_within;
    specify_svg(PATH, measured);
    expect_error(GL_INVALID_OPERATION, glIsPointInFillPathNV(ABSENT, 1, 0, 0));
    expect_error(GL_INVALID_OPERATION, glIsPointInStrokePathNV(ABSENT, 0, 0));
    expect_error(GL_INVALID_OPERATION, glGetPathLengthNV(ABSENT, 0, 1));
    expect_error(GL_INVALID_VALUE, glGetPathLengthNV(PATH, -1, 1));
    expect_error(GL_INVALID_VALUE, glGetPathLengthNV(PATH, 0, -1));
    expect_error(GL_INVALID_VALUE, expect_near(glGetPathLengthNV(PATH, 0, 6), -1, 0));
    expect_error(GL_INVALID_VALUE, along(-1, 1, 1, &is_within));
    expect_error(GL_INVALID_VALUE, along(0, -1, 1, &is_within));
    glDeletePathsNV(PATH, 1);
    expect_error(GL_INVALID_OPERATION, along(0, 1, 1, &is_within));
}
