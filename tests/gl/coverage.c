/* The stencil step against a brute-force count of winding numbers. */
#include "tests/support/figures.h"
#include "tests/support/pictures.h"

enum { SIZE = 64 };

/* In pixels: how far snapping may move a straight edge, and flattening a curve. */
#define LINE_MARGIN (1.0 / 128)
#define CURVE_MARGIN 0.11

static const float identity[9] = {1, 0, 0, 0, 1, 0, 0, 0, 1};

static Spot on_curve(const Spot *controls, int degree, double t)
{
    if (!degree)
        return controls[0];
    Spot a = on_curve(controls, degree - 1, t), b = on_curve(controls + 1, degree - 1, t);
    return (Spot){a.x + t * (b.x - a.x), a.y + t * (b.y - a.y)};
}

/* For a path of absolute moves, lines and Bezier curves. Rounds to `grid` unless that is 0. */
static void trace(GLuint path, double grid, Figure *figure)
{
    enum { CHORDS = 100 };
    GLubyte commands[64];
    float coords[128], *next = coords;
    glGetPathCommandsNV(path, commands);
    glGetPathCoordsNV(path, coords);

    Spot ring[4 * CHORDS], controls[4] = {0};
    int count = figure->count = 0;
    for (int i = 0; i < path_integer(path, GL_PATH_COMMAND_COUNT_NV); i++) {
        if (commands[i] == GL_MOVE_TO_NV) {
            figure_add_ring(figure, ring, count);
            count = 0;
        }
        int degree = 1 + (commands[i] == GL_QUADRATIC_CURVE_TO_NV) +
                     2 * (commands[i] == GL_CUBIC_CURVE_TO_NV);
        for (int k = 1; k <= degree; k++, next += 2)
            controls[k] = grid ? (Spot){grid * floor(next[0] / grid + 0.5),
                                        grid * floor(next[1] / grid + 0.5)}
                               : (Spot){next[0], next[1]};
        for (int k = 1; degree > 1 && k < CHORDS; k++)
            ring[count++] = on_curve(controls, degree, (double)k / CHORDS);
        ring[count++] = controls[0] = controls[degree];
    }
    figure_add_ring(figure, ring, count);
}

static double determinant(const double a[3], const double b[3], const double c[3])
{
    return a[0] * (b[1] * c[2] - b[2] * c[1]) - a[1] * (b[0] * c[2] - b[2] * c[0]) +
           a[2] * (b[0] * c[1] - b[1] * c[0]);
}

/* The spot of path space that shows at (x, y). `turn` is -1 if mirrored, and 0 behind the eye. */
static Spot unproject(const float m[9], double x, double y, int *turn)
{
    double a[] = {m[0], m[1], m[2]}, b[] = {m[3], m[4], m[5]}, c[] = {m[6], m[7], m[8]};
    double p[] = {x, y, 1}, w = determinant(a, b, p), whole = determinant(a, b, c);
    *turn = w / whole <= 0 ? 0 : whole < 0 ? -1 : 1;
    return (Spot){determinant(p, b, c) / w, determinant(a, p, c) / w};
}

static bool is_near_edge(const Figure *figure, const float view[9], Spot at, double margin)
{
    int turn;
    Spot p = unproject(view, at.x, at.y, &turn),
         right = unproject(view, at.x + margin, at.y, &turn),
         above = unproject(view, at.x, at.y + margin, &turn);
    return figure_distance(figure, p) <
           hypot(hypot(right.x - p.x, right.y - p.y), hypot(above.x - p.x, above.y - p.y));
}

/* With no margin, every sample must be right for the snapped vertices. Gives the number inside. */
static int check_path(GLuint path, const float view[9], double margin)
{
    static Figure figure;
    trace(path, margin ? 0 : 1.0 / 256, &figure);
    glMatrixLoad3x3fNV(GL_PATH_MODELVIEW_NV, view);
    glStencilFillPathNV(path, GL_COUNT_UP_NV, 0xFF);
    Picture picture = finish_picture();

    int inside = 0, turn;
    for (int i = 0; i < (int)picture.count; i++) {
        int x = i % picture.width, y = i / picture.width % picture.height;
        const float *offset = picture.positions[i / picture.width / picture.height];
        Spot at = {x + (double)offset[0], y + (double)offset[1]};
        int winding = figure_winding(&figure, unproject(view, at.x, at.y, &turn));
        winding *= turn;
        if (picture.stencil[i] != (uint8_t)winding && !is_near_edge(&figure, view, at, margin))
            fail_msg("path %u at (%g, %g): the stencil is %d, but the winding is %d", path, at.x,
                     at.y, (int8_t)picture.stencil[i], winding);
        inside += winding != 0;
    }
    picture_free(&picture);
    return inside;
}

static void random_curves_under_random_views(void **state)
{
    int inside = 0;
    for (unsigned seed = 0; seed < 24; seed++) {
        Random random = random_from(seed);
        float view[9];
        random_view(&random, SIZE, view);
        start_picture(*(Setting *)*state, SIZE + 7, SIZE - 3);
        inside += check_path(random_curved_path(&random, SIZE), view, CURVE_MARGIN);
    }
    assert_true(inside > SIZE * SIZE);
}

/* Sides are short, since a long one is cut at points that are snapped in their turn. */
static void edges_on_and_beside_borders_and_samples_are_exact(void **state)
{
    for (unsigned seed = 0; seed < 60; seed++) {
        Random random = random_from(seed);
        double low[] = {random_between(&random, -20, SIZE), random_between(&random, -20, SIZE)};
        float coords[12];
        for (int i = 0; i < 12; i++) {
            coords[i] = (float)random_awkward(&random, low[i % 2], low[i % 2] + 24);
            if (seed % 2)
                coords[i] = nextafterf(coords[i], random_float(&random, -1e6, 1e6));
        }
        start_picture(*(Setting *)*state, SIZE, SIZE);
        check_path(path_of((Steps){COMMANDS('M', 'L', 'L', 'L', 'L', 'L'), coords, 12}), identity,
                   0);
    }
}

static void slivers_and_paths_that_leave_the_target(void **state)
{
    static const char *const paths[] = {
        "M0 15.999L400 16.001L400 40L0 40",
        "M15.999 0L16.001 400L40 400L40 0",
        "M-5 3.3L500 40.1L500 40.4",
        "M7.4 -90L7.7 -90L30.6 500",
        "M-300 5L9 20L-300 40M300 5L9 20L300 40",
        "M5 -300L9 20L40 -300M5 300L9 20L40 300",
        "M-90 0L-9 0L-9 50M0 -90L50 -9L0 -9M500 0L900 0L900 50M0 500L50 900L0 900",
        "M-1e7 -1e7L1e7 -1e7L1e7 1e7L-1e7 1e7",
        "M-1e7 -1e7L1e7 1e7L-1e7 1e7M3 3L9 3L9 9",
        "M0 0L48 0L48 48L0 48M20 20L20 22L22 22L22 20",
    };
    static const int sizes[][2] = {{1, 1}, {17, 33}, {410, 48}, {48, 410}};
    for (size_t i = 0; i < sizeof paths / sizeof *paths; i++)
        for (size_t k = 0; k < sizeof sizes / sizeof *sizes; k++) {
            start_picture(*(Setting *)*state, sizes[k][0], sizes[k][1]);
            check_path(path_of_svg(paths[i]), identity, LINE_MARGIN);
        }
}

static void perspective_through_the_eye(void **state)
{
    static const float floor_to_horizon[9] = {10, 0, 0, 3.2f, 4.03f, 0.1f, 32, 0, 1};
    start_picture(*(Setting *)*state, SIZE, SIZE);
    GLuint path = path_of_svg("M-2 -50L3 -50L2 900L-9 40M-1 2L1 -30L1 9");
    assert_true(check_path(path, floor_to_horizon, LINE_MARGIN) > 100);
}

static void a_curve_at_a_zoom_of_100000(void **state)
{
    static const float zoom[9] = {1e5f, 0, 0, 0, 1e5f, 0, 32, 32, 1};
    start_picture(*(Setting *)*state, SIZE, SIZE);
    /* The parabola y = x + x^2, which within the picture is 0.01 pixel from its tangent. */
    glMatrixLoad3x3fNV(GL_PATH_MODELVIEW_NV, zoom);
    glStencilFillPathNV(path_of_svg("M-3 6Q-0.5 -6.5 2 6"), GL_INVERT, 1);
    Picture picture = finish_picture();
    for (int i = 0; i < (int)picture.count; i++)
        if (i % SIZE != i / SIZE % SIZE)
            assert_int_equal(picture.stencil[i], i / SIZE % SIZE > i % SIZE);
    picture_free(&picture);
}

static GLuint repeated_square(int times)
{
    GLubyte *commands = malloc((size_t)times);
    float(*coords)[4] = calloc((size_t)times, sizeof *coords);
    assert_true(commands && coords);
    for (int i = 0; i < times; i++) {
        commands[i] = GL_RECT_NV;
        memcpy(coords[i], (float[]){18, 30, 12, -12}, sizeof *coords);
    }
    GLuint path = path_of((Steps){commands, times, coords[0], 4 * times});
    free(commands);
    free(coords);
    return path;
}

/* The last puts 70,000 edges in one tile, or fewer where llvmpipe would end the shader's loop. */
static void large_windings_wrap_within_the_mask(void **state)
{
    const int repeats[] = {32, 256, 2049,
                           strcmp(((Setting *)*state)->debug, "gpu") ? 17501 : 16001};
    static const GLuint masks[] = {0x01, 0x1F, 0xFF};
    for (int i = 0; i < 4 * 3; i++) {
        start_picture(*(Setting *)*state, SIZE, SIZE);
        GLuint path = repeated_square(repeats[i / 3]), mask = masks[i % 3];
        glStencilThenCoverFillPathNV(path, GL_COUNT_UP_NV, mask, GL_BOUNDING_BOX_NV);
        glFlush(); /* llvmpipe ends a shader's loops after 65535 iterations in total */
        glStencilFillPathNV(path, GL_COUNT_UP_NV, mask);
        Picture picture = finish_picture();
        for (size_t k = 0; k < picture.count; k++) {
            bool is_inside = k % SIZE - 18 < 12 && k / SIZE % SIZE - 18 < 12;
            GLuint expected = is_inside ? (GLuint)repeats[i / 3] & mask : 0;
            assert_int_equal(picture.stencil[k], expected);
            assert_int_equal(picture.colors[k].r, expected ? 255 : 0);
        }
        picture_free(&picture);
    }
}

static void nan_and_infinity_spoil_no_other_path(void **state)
{
    static const float values[] = {NAN, INFINITY, -INFINITY, 3e38f, -1e30f};
    for (int i = 0; i < 5 * 9; i++) {
        float value = values[i / 9], coords[] = {5, 5, 60, 9, 20, 30, 50, 60, 9, 40}, view[9];
        memcpy(view, identity, sizeof view);
        coords[i % 9] = view[i % 9] = value;
        start_picture(*(Setting *)*state, SIZE, SIZE);
        GLuint path = path_of((Steps){COMMANDS('M', 'L', 'C'), coords, 10});
        fill(path);
        glStencilThenCoverStrokePathNV(path, 1, 0xFF, GL_CONVEX_HULL_NV);
        glMatrixLoad3x3fNV(GL_PATH_MODELVIEW_NV, view);
        fill(box_path(5, 5, 40, 40));
        assert_true(check_path(path_of_svg("M3 3L50 9L20 60"), identity, LINE_MARGIN) > 100);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        test_with_each_executor(random_curves_under_random_views),
        test_with_each_executor(edges_on_and_beside_borders_and_samples_are_exact),
        test_with_each_executor(slivers_and_paths_that_leave_the_target),
        test_with_each_executor(perspective_through_the_eye),
        test_with_each_executor(a_curve_at_a_zoom_of_100000),
        test_with_each_executor(large_windings_wrap_within_the_mask),
        test_with_each_executor(nan_and_infinity_spoil_no_other_path),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
