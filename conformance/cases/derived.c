/* Paths that are made from other paths. */
#include "conformance/support/outline.h"

#define LINE COMMANDS(GL_MOVE_TO_NV, GL_LINE_TO_NV)

static void specify_two_lines(void)
{
    specify(PATH, LINE, COORDS(0, 4, 8, 12));
    specify(OTHER, LINE, COORDS(4, 0, 16, 32));
    glPathParameterfNV(PATH, GL_PATH_STROKE_WIDTH_NV, 7);
}

CASE(WEIGHTING, weighted_sum)
{
    specify_two_lines();
    glWeightPathsNV(RESULT, 3, (GLuint[]){PATH, OTHER, PATH}, FLOATS(2, -1, 0.5f));
    expect_path(RESULT, LINE, COORDS(-4, 10, 4, -2));
    expect_near(float_parameter(RESULT, GL_PATH_STROKE_WIDTH_NV), 7, 0);
}

CASE(WEIGHTING, interpolation)
{
    specify_two_lines();
    glInterpolatePathsNV(RESULT, PATH, OTHER, 0.25f);
    expect_path(RESULT, LINE, COORDS(1, 3, 10, 17));
    glInterpolatePathsNV(PATH, PATH, OTHER, 2);
    expect_path(PATH, LINE, COORDS(8, -4, 24, 52));
}

CASE(WEIGHTING, result_is_the_second_source)
{
    specify_two_lines();
    glInterpolatePathsNV(OTHER, PATH, OTHER, 0.25f);
    expect_path(OTHER, LINE, COORDS(1, 3, 10, 17));
}

CASE(WEIGHTING, one_path_is_too_few, .follows_driver = "a single path can be weighted")
{
    specify_two_lines();
    expect_error(GL_INVALID_VALUE, glWeightPathsNV(RESULT, 1, (GLuint[]){PATH}, FLOATS(1)));
}

CASE(WEIGHTING, copy_is_independent)
{
    specify_two_lines();
    glPathDashArrayNV(PATH, 2, FLOATS(1, 2));
    glCopyPathNV(OTHER, PATH);
    glPathSubCoordsNV(PATH, 0, 1, GL_FLOAT, FLOATS(99));
    glDeletePathsNV(PATH, 1);
    expect_path(OTHER, LINE, COORDS(0, 4, 8, 12));
    expect_near(float_parameter(OTHER, GL_PATH_STROKE_WIDTH_NV), 7, 0);
    expect_equal(integer_parameter(OTHER, GL_PATH_DASH_ARRAY_COUNT_NV), 2);
}

CASE(WEIGHTING, weighting_errors)
{
    specify_two_lines();
    expect_error(GL_INVALID_VALUE, glWeightPathsNV(RESULT, 0, (GLuint[]){PATH}, FLOATS(1)));
    expect_error(GL_INVALID_OPERATION, glCopyPathNV(RESULT, ABSENT));
    expect_error(GL_INVALID_OPERATION, glInterpolatePathsNV(RESULT, PATH, ABSENT, 0.5f));
    specify_svg(OTHER, "M0 0 l1 1");
    expect_error(GL_INVALID_OPERATION, glInterpolatePathsNV(RESULT, PATH, OTHER, 0.5f));
    specify_svg(OTHER, "M0 0 A5 5 0 0 1 3 4");
    expect_error(GL_INVALID_OPERATION, glInterpolatePathsNV(RESULT, OTHER, OTHER, 0.5f));
    expect_equal(glIsPathNV(RESULT), GL_FALSE);
}

static void check_transform(const Transform *transform, Figure figure)
{
    about("transform type 0x%X", transform->type);
    glTransformPathNV(RESULT, PATH, transform->type, transform->values);
    figure_transform(&figure, transform->matrix);
    expect_outline(RESULT, &figure);
}

static const Transform *const skew = &transforms[5];

CASE(TRANSFORMING, every_transform_type, .drawing = DRAWS_SINGLE_SAMPLE)
{
    specify_svg(PATH, "M4 4 H28 l2 10 Q34 34 16 28 c-6 -2 -14 0 -12 -14 Z");
    Figure figure = {0};
    figure_polygon(&figure, POINTS({4, 4}, {28, 4}, {30, 14}));
    figure_conic(&figure, (Point){34, 34}, (Point){16, 28}, 1);
    figure_cubic(&figure, (Point){10, 26}, (Point){2, 28}, (Point){4, 14});
    figure_line(&figure, (Point){4, 4});
    for (size_t i = 0; i < COUNT_OF(transforms); i++)
        check_transform(&transforms[i], figure);
}

CASE(TRANSFORMING, elliptical_arc, .drawing = DRAWS_SINGLE_SAMPLE)
{
    specify_svg(PATH, "M30 16 A14 10 0 1 1 16 6");
    Figure figure = {0};
    figure_arc(&figure, (Point){16, 16}, (Point){14, 10}, 0, 0, 270);
    check_transform(skew, figure);
}

CASE(TRANSFORMING, circular_arc, .drawing = DRAWS_SINGLE_SAMPLE)
{
    specify(PATH, COMMANDS(GL_CIRCULAR_CCW_ARC_TO_NV), COORDS(16, 16, 12, 0, 270));
    Figure figure = {0};
    figure_arc(&figure, (Point){16, 16}, (Point){12, 12}, 0, 0, 270);
    check_transform(skew, figure);
}

CASE(TRANSFORMING, conic, .drawing = DRAWS_SINGLE_SAMPLE)
{
    specify(PATH, COMMANDS('M', 'W'), COORDS(4, 4, 16, 36, 30, 4, 2));
    Figure figure = {0};
    figure_move(&figure, (Point){4, 4});
    figure_conic(&figure, (Point){16, 36}, (Point){30, 4}, 2);
    check_transform(skew, figure);
}

CASE(TRANSFORMING, horizontal_lines_are_promoted_if_they_must_be)
{
    specify_svg(PATH, "M1 2 H5");
    glTransformPathNV(RESULT, PATH, GL_TRANSLATE_2D_NV, FLOATS(10, 20));
    expect_path(RESULT, COMMANDS(GL_MOVE_TO_NV, GL_HORIZONTAL_LINE_TO_NV), COORDS(11, 22, 15));
    glTransformPathNV(PATH, PATH, GL_AFFINE_2D_NV, FLOATS(1, 1, 0, 1, 0, 0));
    expect_path(PATH, LINE, COORDS(1, 3, 5, 7));
}

CASE(TRANSFORMING, transforming_errors)
{
    specify_two_lines();
    expect_error(GL_INVALID_OPERATION, glTransformPathNV(RESULT, ABSENT, GL_NONE, FLOATS(0)));
    expect_error(GL_INVALID_ENUM, glTransformPathNV(RESULT, PATH, BAD_ENUM, skew->values));
}

CASE(TRANSFORMING, bad_type_creates_nothing)
{
    specify_two_lines();
    expect_error(GL_INVALID_ENUM, glTransformPathNV(RESULT, PATH, BAD_ENUM, skew->values));
    expect_equal(glIsPathNV(RESULT), GL_FALSE);
}
