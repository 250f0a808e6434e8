#include "tests/unit/stroke_checks.h"

static void check_every_join(const char *svg, double width)
{
    StrokeStyle style = style_of_width(width);
    for (int join = 0; join <= JOIN_NONE; join++) {
        style.join = (Join)join;
        check_stroke(svg, &style);
    }
}

static void check_every_cap(const char *svg, double width)
{
    for (int cap = 0; cap <= CAP_TRIANGULAR; cap++) {
        StrokeStyle style = with_caps(style_of_width(width), (Cap)cap);
        check_stroke(svg, &style);
    }
}

static bool stroke_contains(const char *svg, const StrokeStyle *style, Point p)
{
    View view = view_through(box_grown((Box){p, p}, 1), 10);
    Polygon polygon = stroked(svg, style, &view);
    bool contains = polygon_winding(&polygon, p) > 0;
    polygon_free(&polygon);
    return contains;
}

static void random_strokes_match_the_definition(void **state)
{
    (void)state;
    check_random_strokes(1, 1500, false);
}

static void cusps_are_round_whatever_the_join(void **state)
{
    (void)state;
    check_every_join("M0 0C90 70 0 70 90 0", 32);
    check_every_join("M0 0C90.05 70 -.05 70 90 0", 32);
    check_every_join("M0 0C89.95 70 .05 70 90 0", 32);
    check_every_join("M0 0C60 30 0 30 -60 -120", 20); /* at t = 1/3, where no halving lands */

    StrokeStyle style = style_of_width(32);
    style.join = JOIN_NONE;
    assert_true(stroke_contains("M0 0C90 70 0 70 90 0", &style, (Point){45.1, 52.5 + 15.9}));
}

static void tight_curves_sweep_past_their_centre(void **state)
{
    (void)state;
    check_every_cap("M0 0Q35 150 70 0", 64);
    check_every_cap("M6 0A6 6 0 0 1 -6 0A6 6 0 0 1 6 0Z", 44);
    check_every_cap("M9 0A9 9 0 0 1 0 9", 70);
    check_every_cap("M36 0A36 6 0 1 1 -36 0A36 6 0 1 1 36 0", 50);
    check_every_cap("M3.45 1.01C2.83 -.13 3.02 1.22 4.05 .02", 22);
}

static void curves_that_fold_onto_a_line_end_round(void **state)
{
    (void)state;
    check_every_join("M0 0Q110 0 30 0", 24);
    check_every_join("M0 0C130 65 -70 -35 50 25", 24);
}

static void reversals_take_their_join(void **state)
{
    (void)state;
    check_every_join("M0 0H70H20", 20);
    check_every_join("M0 0H70L20 .001", 20);
    check_every_join("M0 0H70L20 -.001", 20);
    check_every_join("M0 0L40 30Z", 20);
}

static void legs_shorter_than_the_width_lose_nothing(void **state)
{
    (void)state;
    check_every_join("M0 0H44L45 2", 38);
    check_every_join("M0 0V7H-9", 46);
    check_every_join("M0 0H12V12H0Z", 30);
    check_every_join("M0 0H12L6 10.4Z", 7.5);
    check_every_join("M0 22L13 11L0 0", 9);
}

static void a_miter_reverts_just_past_its_limit(void **state)
{
    (void)state;
    const char *svg = "M-120 -50L0 0L-120 50"; /* its miter is 2.6 half widths long */
    StrokeStyle style = style_of_width(20);
    style.miter_limit = 2.601f;
    assert_true(stroke_contains(svg, &style, (Point){25.5, 0}));
    style.miter_limit = 2.599f;
    assert_false(stroke_contains(svg, &style, (Point){4, 0}));
    assert_true(stroke_contains(svg, &style, (Point){3.7, 0}));
}

static void a_truncated_miter_goes_on_for_the_limit_times_the_width(void **state)
{
    (void)state;
    StrokeStyle style = style_of_width(10);
    style.join = JOIN_MITER_TRUNCATE;
    style.miter_limit = 3;
    assert_true(stroke_contains("M-50 0H0L-50 .01", &style, (Point){29.9, 0}));
    assert_false(stroke_contains("M-50 0H0L-50 .01", &style, (Point){30.1, 0}));
}

/* Only at its very ends does such a conic head for its control point. Elsewhere it doubles back. */
static void miters_beside_a_weightless_conic_keep_within_the_bounds(void **state)
{
    (void)state;
    Segment segments[] = {
        {.kind = SEGMENT_LINE, .points = {{10, 10}, {60, 10}}},
        {.kind = SEGMENT_CONIC, .points = {{60, 10}, {60, 50}, {10, 11}}, .weight = 1e-30},
        {.kind = SEGMENT_LINE, .points = {{10, 11}, {60, 11}}},
    };
    Outline outline = {
        {segments, 3, 3}, {&(Contour){.count = 3}, 1, 1}, {{10, 10}, {60, 50}}, false};
    StrokeStyle style = {.width = 4, .miter_limit = 1000, .dashes = DASHES(70, 5)};
    View view = view_uniform(1);
    Polygon polygon = {0};
    stroke_outline(&outline, &style, &view, &polygon);
    style.dashes.count = 0;
    stroke_outline(&outline, &style, &view, &polygon);

    Box bounds = stroke_bounds(&outline, outline.hull, &style), drawn = EMPTY_BOX;
    for (size_t i = 0; i < polygon.points.count; i++)
        drawn = box_with_point(drawn, polygon.points.items[i]);
    assert_true(bounds.min.x <= drawn.min.x && drawn.max.x <= bounds.max.x);
    assert_true(drawn.max.x > 60 && bounds.max.x < 70);
    polygon_free(&polygon);
}

static void repeated_points_do_not_disturb_the_joins(void **state)
{
    (void)state;
    check_every_join("M0 0C0 0 50 40 50 40C60 70 90 50 90 50L100 5", 24);
    check_every_join("M0 0C0 0 0 0 30 35L70 0Q70 0 80 40", 24);
    check_every_join("M0 0L0 0L40 10L40 10L20 50L20 50Z", 16);
    check_every_join("M-40 0H0V.00001L30 30", 16);
}

static void a_subpath_of_no_length_is_its_caps(void **state)
{
    (void)state;
    check_every_cap("M5 5Z", 20);
    check_every_cap("M5 5L5 5", 20);
    check_every_cap("M5 5L5.00001 5.00002", 20);

    View view = view_uniform(1);
    StrokeStyle flat = style_of_width(20), square = with_caps(flat, CAP_SQUARE);
    assert_true(stroke_contains("M5 5Z", &square, (Point){14.5, 14.5}));
    assert_int_equal(stroked_point_count("M5 5Z", &flat, &view), 0);
    assert_int_equal(stroked_point_count("M5 5", &square, &view), 0);
}

static void a_stroke_that_crosses_itself_never_cancels(void **state)
{
    (void)state;
    check_every_join("M0 0L80 60V0L0 60Z", 14);
    check_every_join("M0 0C150 90 -70 90 80 0M80 0C-70 90 150 90 0 0", 14);
}

static void the_bound_keeps_the_core_of_a_thin_stroke(void **state)
{
    (void)state;
    View view = view_uniform(1);
    StrokeStyle style = style_of_width(1);
    style.bound = 0.05f;
    Polygon polygon = stroked("M40 0A40 40 0 0 1 -40 0A40 40 0 0 1 40 0Z", &style, &view);
    for (int i = 0; i < 2000; i++) {
        Point way = {cos(i), sin(i)};
        assert_true(polygon_winding(&polygon, point_scale(way, 40 + 0.95 / 2)) > 0);
    }
    polygon_free(&polygon);
}

static void common_strokes_take_few_edges(void **state)
{
    (void)state;
    View view = view_uniform(1);
    StrokeStyle style = style_of_width(1.5);
    assert_int_equal(stroked_point_count("M0 0L30 10", &style, &view), 4);
    assert_int_equal(stroked_point_count("M0 0L30 10L40 40L70 30L90 35", &style, &view), 10);
    /* The least that keeps both rims within the tolerance is 2 * 56. */
    assert_in_range(stroked_point_count("M50 0A50 50 0 0 1 -50 0A50 50 0 0 1 50 0Z", &style, &view),
                    112, 140);

    style = style_of_width(0.001);
    assert_in_range(stroked_point_count("M0 0C50 90 100 -90 150 0", &style, &view), 4, 220);
    style = with_caps(style_of_width(0), CAP_ROUND);
    assert_int_equal(stroked_point_count("M0 0C50 90 100 -90 150 0", &style, &view), 0);
}

static void hidden_parts_cost_little(void **state)
{
    (void)state;
    View view = view_through(WINDOW, 1);
    StrokeStyle style = with_caps(style_of_width(9), CAP_ROUND);
    assert_in_range(stroked_point_count("M-1e9 -1e9Q0 1e9 1e9 -1e9", &style, &view), 4, 300);
    assert_int_equal(stroked_point_count("M200 0C300 90 400 -90 500 0V90H300Z", &style, &view), 0);

    style.miter_limit = 20;
    check_stroke_in("M400 40L160 64L400 88", &style, &view, WINDOW);
    assert_true(stroke_contains("M400 40L160 64L400 88", &style, (Point){120, 64}));
}

static void a_deep_zoom_keeps_the_rim_true(void **state)
{
    (void)state;
    Point rim = {33 * cos(1), 33 * sin(1)};
    View view = view_through(box_grown((Box){rim, rim}, 64e-5), 1e5);
    StrokeStyle style = style_of_width(6);
    Polygon polygon = stroked("M30 0A30 30 0 0 1 -30 0", &style, &view);
    assert_in_range(polygon.points.count, 4, 400);
    assert_int_equal(polygon_winding(&polygon, point_scale(rim, 1 - 1e-6 / 33)), 1);
    assert_int_equal(polygon_winding(&polygon, point_scale(rim, 1 + 1e-6 / 33)), 0);
    polygon_free(&polygon);
}

static void vast_widths_cover_the_window_in_few_edges(void **state)
{
    (void)state;
    const double widths[] = {1e5, 1e30, INFINITY};
    const View views[] = {view_through(WINDOW, 1), view_uniform(1)};
    for (size_t i = 0; i < COUNT_OF(widths); i++) {
        StrokeStyle style = with_caps(style_of_width(widths[i]), CAP_ROUND);
        style.join = JOIN_ROUND;
        for (size_t j = 0; j < COUNT_OF(views); j++) {
            Polygon polygon = stroked("M10 10C150 90 -20 90 100 10L60 70", &style, &views[j]);
            assert_in_range(polygon.points.count, 4, views[j].plane_count ? 20000 : 3000000);
            assert_true(polygon_winding(&polygon, (Point){3, 120}) > 0);
            polygon_free(&polygon);
        }

        style = style_of_width(widths[i]);
        Polygon band = stroked("M32 5H64", &style, &views[0]);
        assert_true(covered_share(&band, (Box){{32, 0}, {64, 128}}) == 1);
        assert_true(covered_share(&band, (Box){{64, 0}, {128, 128}}) == 0);
        polygon_free(&band);
    }
}

static void what_is_not_a_number_draws_nothing(void **state)
{
    (void)state;
    const double values[] = {NAN, INFINITY, -INFINITY};
    View view = view_through(WINDOW, 1);
    for (size_t i = 0; i < COUNT_OF(values); i++) {
        Segment curve = {.kind = SEGMENT_CUBIC, .points = {{0, 0}, {values[i], 9}, {9, 0}, {9, 9}}};
        Outline outline = {
            {&curve, 1, 1}, {&(Contour){.count = 1}, 1, 1}, segment_hull(&curve), false};
        StrokeStyle style = style_of_width(5);
        Polygon polygon = {0};
        stroke_outline(&outline, &style, &view, &polygon);
        assert_int_equal(polygon.points.count, 0);
        assert_false(polygon.failed);

        View broken = view_through(WINDOW, values[i]);
        assert_int_equal(stroked_point_count("M0 0Q90 0 90 90", &style, &broken), 0);

        style.miter_limit = style.bound = (float)values[i];
        style.join = JOIN_MITER_TRUNCATE;
        assert_in_range(stroked_point_count("M0 0Q90 0 90 90V20", &style, &view), 4, 300);
    }
    StrokeStyle style = style_of_width(NAN);
    assert_int_equal(stroked_point_count("M0 0Q90 0 90 90", &style, &view), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_strokes_match_the_definition),
        cmocka_unit_test(cusps_are_round_whatever_the_join),
        cmocka_unit_test(tight_curves_sweep_past_their_centre),
        cmocka_unit_test(curves_that_fold_onto_a_line_end_round),
        cmocka_unit_test(reversals_take_their_join),
        cmocka_unit_test(legs_shorter_than_the_width_lose_nothing),
        cmocka_unit_test(a_miter_reverts_just_past_its_limit),
        cmocka_unit_test(a_truncated_miter_goes_on_for_the_limit_times_the_width),
        cmocka_unit_test(miters_beside_a_weightless_conic_keep_within_the_bounds),
        cmocka_unit_test(repeated_points_do_not_disturb_the_joins),
        cmocka_unit_test(a_subpath_of_no_length_is_its_caps),
        cmocka_unit_test(a_stroke_that_crosses_itself_never_cancels),
        cmocka_unit_test(the_bound_keeps_the_core_of_a_thin_stroke),
        cmocka_unit_test(common_strokes_take_few_edges),
        cmocka_unit_test(hidden_parts_cost_little),
        cmocka_unit_test(a_deep_zoom_keeps_the_rim_true),
        cmocka_unit_test(vast_widths_cover_the_window_in_few_edges),
        cmocka_unit_test(what_is_not_a_number_draws_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
