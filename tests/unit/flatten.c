#include "geometry/flatten.h"

#include "tests/unit/random_segment.h"

static Polygon flattened(const Segment *segment, const View *view)
{
    Polygon polygon = {0};
    polygon_add(&polygon, segment->points[0]);
    flatten_segment(segment, view, &polygon);
    assert_false(polygon.failed);
    return polygon;
}

static double distance_to_edges(const Polygon *polygon, Point p)
{
    double nearest = INFINITY;
    for (size_t i = 1; i < polygon->points.count; i++) {
        Point a = polygon->points.items[i - 1], b = polygon->points.items[i], run = point_sub(b, a);
        double t = lesser(greater(point_dot(point_sub(p, a), run) / point_dot(run, run), 0), 1);
        nearest = lesser(point_length(point_sub(point_lerp(a, b, t), p)), nearest);
    }
    return nearest;
}

static void edges_are_short_and_close_to_the_curve(void **state)
{
    (void)state;
    Random random = random_from(1);
    View view = view_uniform(1);
    for (int trial = 0; trial < 600; trial++) {
        Segment segment = random_segment(&random, exp(random_between(&random, 0, 7)));
        Polygon polygon = flattened(&segment, &view);
        for (size_t i = 1; i < polygon.points.count; i++) {
            Point edge = point_sub(polygon.points.items[i], polygon.points.items[i - 1]);
            assert_true(point_length(edge) <= FLATTEN_MAX_EDGE);
        }
        for (int i = 0; i <= 200; i++)
            assert_true(distance_to_edges(&polygon, segment_point(&segment, 200 - i, i)) <= 0.1);
        polygon_free(&polygon);
    }
}

static void a_reversed_curve_has_the_same_points(void **state)
{
    (void)state;
    Random random = random_from(2);
    View view = view_uniform(1.5);
    for (int trial = 0; trial < 600; trial++) {
        Segment segment = random_segment(&random, 500), reversed = segment;
        for (int i = 0; i <= segment.kind; i++)
            reversed.points[i] = segment.points[segment.kind - i];
        Polygon there = flattened(&segment, &view), back = flattened(&reversed, &view);
        size_t count = there.points.count;
        assert_int_equal(count, back.points.count);
        for (size_t i = 0; i < count; i++)
            assert_true(point_equal(there.points.items[i], back.points.items[count - 1 - i]));
        polygon_free(&there);
        polygon_free(&back);
    }
}

static void hidden_parts_of_a_vast_curve_cost_little(void **state)
{
    (void)state;
    Segment curve = {
        .kind = SEGMENT_CONIC, .weight = 1, .points = {{-1e9, -1e9}, {0, 1e9}, {1e9, -1e9}}};
    View view = view_through((Box){{-100, -100}, {100, 100}}, 1);
    Polygon polygon = flattened(&curve, &view);
    assert_in_range(polygon.points.count, 4, 200);
    assert_true(distance_to_edges(&polygon, (Point){0, 0}) <= FLATTEN_TOLERANCE);
    polygon_free(&polygon);
}

static void bounds_touch_the_curve_on_every_side(void **state)
{
    (void)state;
    Random random = random_from(3);
    for (int trial = 0; trial < 300; trial++) {
        Segment segment = random_segment(&random, 10);
        Box sampled = EMPTY_BOX, bounds = segment_bounds(&segment);
        for (int i = 0; i <= 4000; i++)
            sampled = box_with_point(sampled, segment_point(&segment, 4000 - i, i));
        assert_true(point_length(point_sub(sampled.min, bounds.min)) < 1e-3);
        assert_true(point_length(point_sub(sampled.max, bounds.max)) < 1e-3);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(edges_are_short_and_close_to_the_curve),
        cmocka_unit_test(a_reversed_curve_has_the_same_points),
        cmocka_unit_test(hidden_parts_of_a_vast_curve_cost_little),
        cmocka_unit_test(bounds_touch_the_curve_on_every_side),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
