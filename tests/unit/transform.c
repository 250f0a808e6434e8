/* A transformed path runs through the transformed points of its source, in the same order. */
#include "path/derive.h"
#include "path/queries.h"
#include "path/transform_type.h"
#include "tests/support/random_paths.h"
#include "tests/support/steps.h"

static const float affines[][6] = {
    {1, 0, 0, 1, 7, -11},          {0.8f, 0.6f, -0.6f, 0.8f, 5, 0},
    {0, 2, -2, 0, 0, 0},           {1, 0, 0, -1, 0, 100},
    {-2, 0, 0, 0.5f, 1, 1},        {1.25f, 0.25f, 0.75f, 1.5f, -3, 4},
    {-0.5f, 1, 1.5f, 0.25f, 0, 9}, {1, 2, 2, 4, 0, 1},
};

/* Traces the source, and then maps the control points, which is exact. */
static void map_outline(Path *path, const float m[6])
{
    assert_non_null(path_outline(path));
    for (size_t i = 0; i < path->outline.segments.count; i++) {
        Point *p = path->outline.segments.items[i].points;
        for (int j = 0; j < 4; j++)
            p[j] =
                (Point){m[0] * p[j].x + m[2] * p[j].y + m[4], m[1] * p[j].x + m[3] * p[j].y + m[5]};
    }
}

static double length_of(Path *path)
{
    double length = 0;
    assert_true(path_length(path, (CommandRange){0, path->commands.count}, &length));
    return length;
}

static Point point_along(Path *path, double distance)
{
    Place place;
    assert_true(path_place_along(path, (CommandRange){0, path->commands.count}, distance, &place));
    return place.point;
}

static Path transformed(const Path *source, const float affine[6])
{
    float matrix[16];
    transform_type_matrix(GL_AFFINE_2D_NV, affine, matrix);
    Path result = path_empty();
    assert_true(derive_transformed(&result, source, matrix));
    return result;
}

static void every_command_keeps_its_course(void **state)
{
    (void)state;
    Random random = random_from(1);
    int nonzero_length_count = 0;
    for (size_t trial = 0; trial < 4000; trial++) {
        const float *affine = affines[trial % COUNT_OF(affines)];
        Path source = random_path(&random, 3), result = transformed(&source, affine);
        map_outline(&source, affine);
        /* Half an ellipse moves by the square root of the rounding of its radii. */
        double length = length_of(&source), tolerance = 2e-3 * length;
        assert_near(length_of(&result), length, tolerance);

        /* A distance may fall on either side of a jump, so it is enough that most agree. */
        int agreeing = 0;
        for (int i = 0; i < 16; i++) {
            double distance = length * (i + 0.37) / 16;
            Point gap = point_sub(point_along(&source, distance), point_along(&result, distance));
            agreeing += length == 0 || point_length(gap) <= tolerance;
        }
        assert_in_range(agreeing, 15, 16);
        nonzero_length_count += length > 0;
        path_free(&source);
        path_free(&result);
    }
    assert_true(nonzero_length_count > 2000);
}

static void assert_becomes(Steps steps, const float affine[6], const GLubyte *commands,
                           size_t count)
{
    Path source = path_empty();
    CommandArray array = {
        steps.commands, (size_t)steps.count, {steps.coords, (size_t)steps.coord_count, GL_FLOAT}};
    assert_true(path_respecify(&source, &array));
    Path result = transformed(&source, affine);
    assert_int_equal(result.commands.count, count);
    assert_memory_equal(result.commands.items, commands, count);
    path_free(&source);
    path_free(&result);
}

static void commands_keep_their_kind_where_they_can(void **state)
{
    (void)state;
    const float turn[6] = {0, 2, -2, 0}, mirror[6] = {1, 0, 0, -1}, stretch[6] = {2, 0, 0, 1};
    Steps circle = STEPS(COMMANDS(GL_CIRCULAR_CCW_ARC_TO_NV), COORDS(0, 0, 5, 0, 90));
    assert_becomes(circle, turn, COMMANDS(GL_CIRCULAR_CCW_ARC_TO_NV));
    assert_becomes(circle, mirror, COMMANDS(GL_CIRCULAR_CW_ARC_TO_NV));
    assert_becomes(circle, stretch, COMMANDS(GL_MOVE_TO_NV, GL_SMALL_CCW_ARC_TO_NV));

    Steps rounded = STEPS(COMMANDS(GL_ROUNDED_RECT_NV), COORDS(0, 0, 9, 9, 2));
    assert_becomes(rounded, mirror, COMMANDS(GL_ROUNDED_RECT_NV));
    assert_becomes(rounded, stretch, COMMANDS(GL_ROUNDED_RECT2_NV));

    assert_becomes(STEPS(COMMANDS('h', GL_VERTICAL_LINE_TO_NV ^ GL_SHARED_EDGE_NV, 'w'),
                         COORDS(3, 4, 1, 2, 3, 4, 0.5f)),
                   turn,
                   COMMANDS(GL_RELATIVE_VERTICAL_LINE_TO_NV,
                            GL_HORIZONTAL_LINE_TO_NV ^ GL_SHARED_EDGE_NV,
                            GL_RELATIVE_CONIC_CURVE_TO_NV));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_command_keeps_its_course),
        cmocka_unit_test(commands_keep_their_kind_where_they_can),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
