#include "geometry/measure.h"

#include "tests/unit/random_segment.h"

enum { CHORDS = 20000 };

static Point point_at(const Segment *segment, double t)
{
    return segment_point(segment, 1 - t, t);
}

static double distance_between(Point a, Point b)
{
    return point_length(point_sub(a, b));
}

static double length_of_chords(const Segment *segment, double until)
{
    double length = 0;
    for (int i = 0; i < CHORDS; i++)
        length += distance_between(point_at(segment, until * i / CHORDS),
                                   point_at(segment, until * (i + 1) / CHORDS));
    return length;
}

static void lengths_and_places_match_many_chords(void **state)
{
    (void)state;
    Random random = random_from(1);
    for (int trial = 0; trial < 300; trial++) {
        Segment segment = random_segment(&random, exp(random_between(&random, -9, 9)));
        double length = length_of_chords(&segment, 1), t = random_between(&random, 0.01, 0.99);
        assert_true(fabs(segment_length(&segment) / length - 1) < 3e-7);

        Place place =
            segment_place_along(&segment, segment_length(&segment), length_of_chords(&segment, t));
        Point way = point_sub(point_at(&segment, t + 1e-6), point_at(&segment, t - 1e-6));
        assert_true(distance_between(place.point, point_at(&segment, t)) < 1e-6 * length);
        assert_true(distance_between(place.tangent, point_unit(way)) < 1e-3);
    }
}

static void hard_curves_have_their_known_lengths(void **state)
{
    (void)state;
    const struct {
        Segment segment;
        double length;
    } cases[] = {
        {{.kind = SEGMENT_CONIC, .points = {{1, 0}, {1, 1}, {0, 1}}, .weight = M_SQRT1_2}, M_PI_2},
        {{.kind = SEGMENT_CONIC, .points = {{0, 0}, {3, 4}, {6, 0}}, .weight = 1e30}, 10},
        {{.kind = SEGMENT_CONIC, .points = {{0, 0}, {3, 4}, {6, 0}}, .weight = 1e-30}, 6},
        {{.kind = SEGMENT_CONIC, .points = {{0, 0}, {2, 0}, {1, 0}}, .weight = 1}, 5.0 / 3},
        {{.kind = SEGMENT_CUBIC, .points = {{0, 0}, {1, 1}, {0, 1}, {1, 0}}}, 2 * M_SQRT2 - 1},
        {{.kind = SEGMENT_CUBIC, .points = {{0, 0}, {0, 0}, {3, 4}, {3, 4}}}, 5},
        {{.kind = SEGMENT_CUBIC, .points = {{7, 7}, {7, 7}, {7, 7}, {7, 7}}}, 0},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_true(fabs(segment_length(&cases[i].segment) - cases[i].length) < 1e-7);
}

static void tangents_pass_over_control_points_on_the_ends(void **state)
{
    (void)state;
    Segment curve = {.kind = SEGMENT_CUBIC, .points = {{1, 1}, {1, 1}, {1, 5}, {1, 5}}};
    for (int distance = -1; distance <= 5; distance++) {
        Place place = segment_place_along(&curve, 4, distance);
        Point expected = {1, fmin(fmax(1 + distance, 1), 5)};
        assert_true(distance_between(place.point, expected) < 1e-7);
        assert_true(distance_between(place.tangent, (Point){0, 1}) < 1e-7);
    }
}

static void a_part_runs_along_its_curve(void **state)
{
    (void)state;
    Random random = random_from(2);
    for (int trial = 0; trial < 100; trial++) {
        Segment segment = random_segment(&random, 1);
        double from = random_between(&random, 0, 1), to = random_between(&random, from, 1);
        Segment part = segment_part(&segment, from, to);
        double start = length_of_chords(&segment, from);
        Place middle = segment_place_along(&segment, segment_length(&segment),
                                           start + length_of_chords(&part, 0.5));
        assert_true(distance_between(part.points[0], point_at(&segment, from)) < 1e-12);
        assert_true(distance_between(segment_end(&part), point_at(&segment, to)) < 1e-12);
        assert_true(distance_between(point_at(&part, 0.5), middle.point) < 1e-5);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lengths_and_places_match_many_chords),
        cmocka_unit_test(hard_curves_have_their_known_lengths),
        cmocka_unit_test(tangents_pass_over_control_points_on_the_ends),
        cmocka_unit_test(a_part_runs_along_its_curve),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
