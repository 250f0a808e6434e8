/* Commands become the outline that the specification describes. */
#include "path/pen.h"

#include "tests/support/random_paths.h"
#include "tests/support/steps.h"

static Outline traced(Steps steps)
{
    Outline outline = {0};
    Pen pen = pen_on(&outline);
    assert_int_equal(commands_coord_count(steps.commands, (size_t)steps.count), steps.coord_count);
    pen_trace_all(&pen, steps.commands, (size_t)steps.count, steps.coords);
    assert_false(pen.failed);
    return outline;
}

static void assert_point(Point point, double x, double y)
{
    assert_near(point.x, x, 0);
    assert_near(point.y, y, 0);
}

static void contours_are_connected_and_within_the_hull(void **state)
{
    (void)state;
    Random random = random_from(1);
    size_t segment_count = 0;
    for (int trial = 0; trial < 500; trial++) {
        Path path = random_path(&random, 12);
        const Outline *outline = path_outline(&path);
        size_t next = 0;
        for (size_t i = 0; i < outline->contours.count; i++) {
            Contour contour = outline->contours.items[i];
            assert_int_equal(contour.first, next);
            const Segment *segments = &outline->segments.items[next];
            for (size_t j = 1; j < contour.count + contour.closed; j++)
                assert_true(point_equal(segment_end(&segments[j - 1]),
                                        segments[j < contour.count ? j : 0].points[0]));
            next += contour.count;
        }
        assert_int_equal(next, outline->segments.count);
        segment_count += next;
        Box hull = box_grown(outline->hull, 1e-9);
        Box with_curves = box_union(path_bounds(&path, PATH_FILL), hull);
        assert_memory_equal(&with_curves, &hull, sizeof hull);
        path_free(&path);
    }
    assert_true(segment_count > 500);
}

static void assert_reversed(Arc forward, Arc backward)
{
    int count = arc_piece_count(&forward);
    assert_true(count > 0);
    assert_int_equal(arc_piece_count(&backward), count);
    for (int i = 0; i < count; i++) {
        Segment piece, twin;
        arc_piece(&forward, i, count, &piece);
        arc_piece(&backward, count - 1 - i, count, &twin);
        assert_true(piece.weight == twin.weight && piece.weight > M_SQRT1_2 - 1e-6);
        for (int j = 0; j < 3; j++)
            assert_true(point_equal(piece.points[j], twin.points[2 - j]));
    }
}

static Point random_point(Random *random)
{
    return (Point){(float)random_between(random, -99, 99), (float)random_between(random, -99, 99)};
}

static void a_reversed_arc_has_the_same_pieces(void **state)
{
    (void)state;
    Random random = random_from(2);
    for (int trial = 0; trial < 2000; trial++) {
        Point a = random_point(&random), b = random_point(&random);
        Ellipse ellipse = {random_point(&random), random_between(&random, -400, 400)};
        bool large = trial & 1, way = trial & 2;
        assert_reversed(arc_between(a, b, ellipse, large, way),
                        arc_between(b, a, ellipse, large, !way));
        assert_reversed(arc_around(a, ellipse.radii.x, 5 * b.x, 5 * b.y, way),
                        arc_around(a, ellipse.radii.x, 5 * b.y, 5 * b.x, !way));
    }
}

static void arcs_lie_on_their_ellipse(void **state)
{
    (void)state;
    Outline outline = traced(STEPS(COMMANDS('M', 'A'), COORDS(0, 50, 50, 20, 90, 1, 1, 20, 0)));
    assert_int_equal(outline.segments.count, 3);
    for (size_t i = 0; i < 3; i++) {
        assert_int_equal(outline.segments.items[i].continues, i > 0);
        for (int step = 0; step <= 8; step++) {
            Point p = segment_point(&outline.segments.items[i], 8 - step, step);
            assert_near(hypot(p.x / 20, p.y / 50), 1, 1e-12);
        }
    }
    assert_point(segment_end(&outline.segments.items[2]), 20, 0);
    outline_free(&outline);
}

static void a_vast_sweep_is_bounded(void **state)
{
    (void)state;
    const float sweeps[] = {1e30f, INFINITY, NAN};
    for (size_t i = 0; i < COUNT_OF(sweeps); i++) {
        Outline outline =
            traced(STEPS(COMMANDS(GL_CIRCULAR_CCW_ARC_TO_NV), COORDS(0, 0, 1, 0, sweeps[i])));
        assert_in_range(outline.segments.count, 1, 2048);
        outline_free(&outline);
    }
}

static void smooth_curves_mirror_only_their_own_degree(void **state)
{
    (void)state;
    Outline outline = traced(
        STEPS(COMMANDS('Q', 'T', 'S', 'S'), COORDS(1, 2, 3, 3, 6, 0, 7, 1, 8, 0, 9, 9, 10, 0)));
    assert_point(outline.segments.items[1].points[1], 5, 4);
    assert_point(outline.segments.items[2].points[1], 6, 0);
    assert_point(outline.segments.items[3].points[1], 9, -1);
    outline_free(&outline);
}

static void a_rounded_rectangle_leaves_the_pen_where_its_contour_starts(void **state)
{
    (void)state;
    Outline outline =
        traced(STEPS(COMMANDS(GL_ROUNDED_RECT_NV, 'l'), COORDS(10, 20, 50, 40, 8, 1, 1)));
    assert_int_equal(outline.contours.count, 2);
    assert_true(outline.contours.items[0].closed);
    assert_point(array_last(&outline.segments).points[0], 18, 20);
    assert_point(array_last(&outline.segments).points[1], 19, 21);
    outline_free(&outline);
}

static void rounding_leaves_no_stub_before_a_close(void **state)
{
    (void)state;
    Outline outline = traced(
        STEPS(COMMANDS('M', 'l', 'l', 'l', 'z'), COORDS(5, 5, 0.1f, 0, 0.2f, 0.7f, -0.3f, -0.7f)));
    assert_int_equal(outline.segments.count, 3);
    assert_point(segment_end(&outline.segments.items[2]), 5, 5);
    outline_free(&outline);
}

static void segments_know_their_command(void **state)
{
    (void)state;
    Outline outline = traced(STEPS(COMMANDS('M', 'L', GL_LINE_TO_NV ^ GL_SHARED_EDGE_NV, 'Z', 'Z'),
                                   COORDS(1, 1, 9, 1, 9, 9)));
    assert_int_equal(outline.segments.count, 3);
    for (size_t i = 0; i < 3; i++) {
        assert_int_equal(outline.segments.items[i].command, i + 1);
        assert_int_equal(outline.segments.items[i].shared, i == 1);
    }
    outline_free(&outline);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(contours_are_connected_and_within_the_hull),
        cmocka_unit_test(a_reversed_arc_has_the_same_pieces),
        cmocka_unit_test(arcs_lie_on_their_ellipse),
        cmocka_unit_test(a_vast_sweep_is_bounded),
        cmocka_unit_test(smooth_curves_mirror_only_their_own_degree),
        cmocka_unit_test(a_rounded_rectangle_leaves_the_pen_where_its_contour_starts),
        cmocka_unit_test(rounding_leaves_no_stub_before_a_close),
        cmocka_unit_test(segments_know_their_command),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
