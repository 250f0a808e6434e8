#include "tests/unit/stroke_checks.h"

#include <string.h>

static const char SQUARE[] = "M0 0H60V60H0Z";

/* Each kind of cap differs from the others, so that none can stand in for another. */
static StrokeStyle style_with_four_caps(void)
{
    StrokeStyle style = style_of_width(8);
    style.initial_end_cap = CAP_SQUARE;
    style.terminal_end_cap = CAP_ROUND;
    style.initial_dash_cap = CAP_TRIANGULAR;
    return style;
}

static StrokeStyle dashed(StrokeStyle style, StrokeStyle pattern)
{
    style.dashes = pattern.dashes;
    style.dash_offset = pattern.dash_offset;
    return style;
}

/* `expected` has a # or a dot for each unit along the x axis, from `start`. */
static void assert_dashes(const char *svg, const StrokeStyle *style, double start,
                          const char *expected)
{
    char found[64] = {0};
    size_t count = strlen(expected);
    assert_true(count < sizeof found);
    View view = view_through((Box){{start, -1}, {start + (double)count, 1}}, 1);
    Polygon polygon = stroked(svg, style, &view);
    for (size_t i = 0; i < count; i++)
        found[i] = polygon_winding(&polygon, (Point){start + (double)i + 0.5, 0.1}) ? '#' : '.';
    assert_string_equal(found, expected);
    assert_in_range(polygon.points.count, 0, 500);
    polygon_free(&polygon);
}

static void random_dashes_match_the_definition(void **state)
{
    (void)state;
    check_random_strokes(2, 1500, true);
}

static void an_odd_pattern_repeats_with_on_and_off_exchanged(void **state)
{
    (void)state;
    StrokeStyle style = {.width = 1, .dashes = DASHES(3, 1, 2)};
    assert_dashes("M0 0H16", &style, 0, "###.##...#..###.");
}

static void offsets_wrap_both_ways(void **state)
{
    (void)state;
    StrokeStyle style = {.width = 1, .dashes = DASHES(4, 3), .dash_offset = -13};
    assert_dashes("M0 0H12", &style, 0, "###...####..");
    style.dash_offset = 1e9f; /* 6 more than a multiple of 7 */
    assert_dashes("M0 0H12", &style, 0, ".####...####");

    style = dashed(style_of_width(3),
                   (StrokeStyle){.dashes = DASHES(6, 2, 3, 6, 2, 3), .dash_offset = 8.5f});
    check_stroke("M0 0H70V73H0Z", &style);
}

static void a_move_continues_or_resets_the_pattern(void **state)
{
    (void)state;
    StrokeStyle style = {.width = 1, .dashes = DASHES(3, 2), .dash_offset = 1};
    assert_dashes("M0 0H5M7 0H9M10 0H16", &style, 0, "##..#..##...###.");
    style.move_resets_dashes = true;
    assert_dashes("M0 0H5M7 0H9M10 0H16", &style, 0, "##..#..##.##..##");
}

static void the_client_length_scales_pattern_and_offset(void **state)
{
    (void)state;
    StrokeStyle style = {.width = 1, .dashes = DASHES(2, 1), .dash_offset = 1, .client_length = 24};
    assert_dashes("M0 0H12", &style, 0, "##..####..##");
    style.client_length = 700;
    check_stroke("M0 0Q40 80 80 0M0 -10H80", &style);
}

static void elements_of_no_length_are_dots_and_seams(void **state)
{
    (void)state;
    const StrokeStyle patterns[] = {{.dashes = DASHES(0, 13)},
                                    {.dashes = DASHES(13, 0)},
                                    {.dashes = DASHES(0)},
                                    {.dashes = DASHES(0, 15)},
                                    {.dashes = DASHES(0, 0, 9, 14)}};
    for (size_t i = 0; i < COUNT_OF(patterns); i++) {
        for (int cap = 0; cap <= CAP_TRIANGULAR; cap++) {
            StrokeStyle style = dashed(with_caps(style_of_width(8), (Cap)cap), patterns[i]);
            check_stroke("M0 0L30 50Q90 60 70 0", &style);
            check_stroke(SQUARE, &style);
            check_stroke("M5 5Z", &style);
        }
    }
}

static void a_dash_joins_only_the_corners_within_it(void **state)
{
    (void)state;
    const StrokeStyle patterns[] = {
        {.dashes = DASHES(60, 20)},                    /* ends on a corner */
        {.dashes = DASHES(40, 20)},                    /* starts on one */
        {.dashes = DASHES(45, 15), .dash_offset = 20}, /* crosses the closing point */
        {.dashes = DASHES(45, 20), .dash_offset = 50}, /* reaches it, after starting in a gap */
        {.dashes = DASHES(45, 20), .dash_offset = 5},  /* starts there, and ends in a gap */
        {.dashes = DASHES(300, 1)},
    };
    for (size_t i = 0; i < COUNT_OF(patterns); i++) {
        StrokeStyle style = dashed(style_with_four_caps(), patterns[i]);
        check_stroke(SQUARE, &style);
        check_stroke("M0 0L36 48L36 48L72 0", &style);
    }
}

static void the_outermost_dashes_take_the_end_caps(void **state)
{
    (void)state;
    StrokeStyle style = {.width = 2, .dashes = DASHES(2, 4), .dash_offset = 3};
    style.initial_end_cap = style.terminal_end_cap = CAP_SQUARE;
    assert_dashes("M0 0H20", &style, 0, "..###....##....###..");
    assert_dashes("M0 0H20H99999", &style, 0, "..###....##....##...");
}

static void dashes_follow_the_length_of_hard_curves(void **state)
{
    (void)state;
    StrokeStyle style = dashed(style_with_four_caps(), (StrokeStyle){.dashes = DASHES(17, 11)});
    check_stroke("M0 0C90 70 0 70 90 0", &style);
    check_stroke("M0 0Q110 0 30 0", &style);
    check_stroke("M0 0C0 0 120 70 120 70", &style);
    check_stroke("M60 0A60 9 0 1 1 -60 0A60 9 0 1 1 60 0Z", &style);
}

static void hidden_dashes_are_skipped_in_phase(void **state)
{
    (void)state;
    StrokeStyle style = {.width = 1, .dashes = DASHES(3, 1)};
    assert_dashes("M0 0H80000000", &style, 0, "###.###.###.");
    assert_dashes("M0 0H80000000", &style, 50000001, "##.###.###.#");
    assert_dashes("M0 -9000002V0H20", &style, 1, ".###.###.###");
}

static void a_miter_shows_from_a_hidden_dash(void **state)
{
    (void)state;
    View view = view_through(WINDOW, 1);
    StrokeStyle style = {.width = 12, .miter_limit = 20, .dashes = DASHES(20, 10)};
    for (int offset = 0; offset < 30; offset += 5) {
        style.dash_offset = (float)offset;
        check_stroke_in("M400 40L160 64L400 88", &style, &view, WINDOW);
        check_stroke_in("M160 64L400 88V40Z", &style, &view, WINDOW);
    }
}

static void a_pattern_finer_than_pixels_keeps_its_coverage(void **state)
{
    (void)state;
    StrokeStyle style = {.width = 4, .dashes = DASHES(1e-6f, 3e-6f)};
    const View views[] = {view_through(WINDOW, 1), view_uniform(1)};
    for (size_t i = 0; i < COUNT_OF(views); i++) {
        Polygon polygon = stroked(i ? "M0 9H16000" : "M-1e7 9H1e7", &style, &views[i]);
        assert_in_range(polygon.points.count, 1000, i ? 500000 : 5000);
        assert_float_equal(covered_share(&polygon, (Box){{0, 8}, {128, 10}}), 0.25, 0.06);
        polygon_free(&polygon);
    }
}

static void countless_vast_dashes_take_bounded_memory(void **state)
{
    (void)state;
    View window = view_through(WINDOW, 1), whole = view_uniform(1);
    StrokeStyle style = with_caps((StrokeStyle){.dashes = DASHES(1e-6f, 1e-6f)}, CAP_ROUND);
    style.width = 1e30f;
    assert_in_range(stroked_point_count("M0 0L8e7 7e7", &style, &window), 4, 12000000);
    style.width = 8000;
    assert_in_range(stroked_point_count("M0 0Q8000 0 8000 8000", &style, &whole), 4, 12000000);
    style.width = 1;
    assert_in_range(stroked_point_count("M-3e38 9H3e38", &style, &window), 0, 100000);
}

static void lengths_that_are_not_finite_have_a_meaning(void **state)
{
    (void)state;
    StrokeStyle style = {.width = 1, .dashes = DASHES(2, INFINITY)};
    assert_dashes("M0 0H6", &style, 0, "##....");
    style = (StrokeStyle){.width = 1, .dashes = DASHES(NAN, NAN)};
    assert_dashes("M0 0H6", &style, 0, "######");
    style = (StrokeStyle){
        .width = 1, .dashes = DASHES(2, 1), .dash_offset = NAN, .client_length = INFINITY};
    assert_dashes("M0 0H6", &style, 0, "##.##.");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_dashes_match_the_definition),
        cmocka_unit_test(an_odd_pattern_repeats_with_on_and_off_exchanged),
        cmocka_unit_test(offsets_wrap_both_ways),
        cmocka_unit_test(a_move_continues_or_resets_the_pattern),
        cmocka_unit_test(the_client_length_scales_pattern_and_offset),
        cmocka_unit_test(elements_of_no_length_are_dots_and_seams),
        cmocka_unit_test(a_dash_joins_only_the_corners_within_it),
        cmocka_unit_test(the_outermost_dashes_take_the_end_caps),
        cmocka_unit_test(dashes_follow_the_length_of_hard_curves),
        cmocka_unit_test(hidden_dashes_are_skipped_in_phase),
        cmocka_unit_test(a_miter_shows_from_a_hidden_dash),
        cmocka_unit_test(a_pattern_finer_than_pixels_keeps_its_coverage),
        cmocka_unit_test(countless_vast_dashes_take_bounded_memory),
        cmocka_unit_test(lengths_that_are_not_finite_have_a_meaning),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
