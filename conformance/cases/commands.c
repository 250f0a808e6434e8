/* Each command of table 5.pathCommands traces what table 5.pathEquations says. */
#include "conformance/support/outline.h"

#include <math.h>

#define OUTLINE_CASE(name, ...) CASE(COMMANDS, name, .drawing = DRAWS_SINGLE_SAMPLE, __VA_ARGS__)

OUTLINE_CASE(lines)
{
    Figure figure = {0};
    figure_polygon(&figure, POINTS({8, 6}, {50, 14}, {50, 56}, {20, 56}, {8, 6}));
    specify(PATH,
            COMMANDS(GL_MOVE_TO_NV, GL_LINE_TO_NV, GL_VERTICAL_LINE_TO_NV, GL_HORIZONTAL_LINE_TO_NV,
                     GL_CLOSE_PATH_NV),
            COORDS(8, 6, 50, 14, 56, 20));
    expect_outline(PATH, &figure);
    specify(PATH,
            COMMANDS(GL_MOVE_TO_NV, GL_RELATIVE_MOVE_TO_NV, GL_RELATIVE_LINE_TO_NV,
                     GL_RELATIVE_VERTICAL_LINE_TO_NV, GL_RELATIVE_HORIZONTAL_LINE_TO_NV,
                     GL_CLOSE_PATH_NV),
            COORDS(3, 2, 5, 4, 42, 8, 42, -30));
    expect_outline(PATH, &figure);
}

OUTLINE_CASE(close_and_restart_move_the_current_point)
{
    Figure figure = {0};
    figure_polygon(&figure, POINTS({30, 30}, {60, 30}, {60, 60}, {30, 30}));
    figure_polygon(&figure, POINTS({30, 30}, {30, 60}, {5, 50}));
    figure_polygon(&figure, POINTS({0, 0}, {40, 4}, {20, 20}));
    specify(PATH, COMMANDS('M', 'L', 'L', 'Z', 'l', 'L', GL_RESTART_PATH_NV, 'l', 'L'),
            COORDS(30, 30, 60, 30, 60, 60, 0, 30, 5, 50, 40, 4, 20, 20));
    expect_outline(PATH, &figure);
}

OUTLINE_CASE(quadratic_curves)
{
    Figure figure = {0};
    figure_move(&figure, (Point){4, 30});
    figure_conic(&figure, (Point){14, 70}, (Point){30, 32}, 1);
    figure_conic(&figure, (Point){46, -6}, (Point){60, 36}, 1);
    specify(PATH, COMMANDS('M', GL_QUADRATIC_CURVE_TO_NV, GL_SMOOTH_QUADRATIC_CURVE_TO_NV),
            COORDS(4, 30, 14, 70, 30, 32, 60, 36));
    expect_outline(PATH, &figure);
    specify(
        PATH,
        COMMANDS('M', GL_RELATIVE_QUADRATIC_CURVE_TO_NV, GL_RELATIVE_SMOOTH_QUADRATIC_CURVE_TO_NV),
        COORDS(4, 30, 10, 40, 26, 2, 30, 4));
    expect_outline(PATH, &figure);
}

OUTLINE_CASE(cubic_curves)
{
    Figure figure = {0};
    figure_move(&figure, (Point){4, 30});
    figure_cubic(&figure, (Point){4, 60}, (Point){26, 66}, (Point){32, 32});
    figure_cubic(&figure, (Point){38, -2}, (Point){62, 6}, (Point){58, 36});
    specify(PATH, COMMANDS('M', GL_CUBIC_CURVE_TO_NV, GL_SMOOTH_CUBIC_CURVE_TO_NV),
            COORDS(4, 30, 4, 60, 26, 66, 32, 32, 62, 6, 58, 36));
    expect_outline(PATH, &figure);
    specify(PATH,
            COMMANDS('M', GL_RELATIVE_CUBIC_CURVE_TO_NV, GL_RELATIVE_SMOOTH_CUBIC_CURVE_TO_NV),
            COORDS(4, 30, 0, 30, 22, 36, 28, 2, 30, -26, 26, 4));
    expect_outline(PATH, &figure);
}

OUTLINE_CASE(cubic_with_a_loop)
{
    Figure figure = {0};
    figure_move(&figure, (Point){10, 8});
    figure_cubic(&figure, (Point){110, 70}, (Point){-46, 70}, (Point){54, 8});
    specify_svg(PATH, "M10 8 C110 70 -46 70 54 8");
    expect_outline(PATH, &figure);
}

OUTLINE_CASE(cubics_with_a_duplicate_point)
{
    Figure figure = {0};
    figure_move(&figure, (Point){4, 30});
    figure_cubic(&figure, (Point){4, 30}, (Point){20, 90}, (Point){60, 34});
    figure_cubic(&figure, (Point){50, -20}, (Point){10, 24}, (Point){10, 24});
    specify(PATH, COMMANDS('M', GL_DUP_FIRST_CUBIC_CURVE_TO_NV, GL_DUP_LAST_CUBIC_CURVE_TO_NV),
            COORDS(4, 30, 20, 90, 60, 34, 50, -20, 10, 24));
    expect_outline(PATH, &figure);
}

OUTLINE_CASE(smooth_curve_after_another_degree,
             .follows_driver = "a smooth curve mirrors the control point of any curve before it")
{
    Figure figure = {0};
    figure_move(&figure, (Point){4, 30});
    figure_conic(&figure, (Point){14, 70}, (Point){30, 32}, 1);
    figure_cubic(&figure, (Point){30, 32}, (Point){62, 6}, (Point){58, 36});
    specify_svg(PATH, "M4 30 Q14 70 30 32 S62 6 58 36");
    expect_outline(PATH, &figure);
}

OUTLINE_CASE(conic_curves)
{
    const GLfloat weights[] = {0.4f, 1, 2.5f};
    for (size_t i = 0; i < COUNT_OF(weights); i++) {
        about("weight %g", weights[i]);
        Figure figure = {0};
        figure_move(&figure, (Point){6, 8});
        figure_conic(&figure, (Point){24, 70}, (Point){58, 12}, weights[i]);
        specify(PATH, COMMANDS('M', GL_CONIC_CURVE_TO_NV),
                COORDS(6, 8, 24, 70, 58, 12, weights[i]));
        expect_outline(PATH, &figure);
        specify(PATH, COMMANDS('M', GL_RELATIVE_CONIC_CURVE_TO_NV),
                COORDS(6, 8, 18, 62, 52, 4, weights[i]));
        expect_outline(PATH, &figure);
    }
}

/* Each arc is made from its centre and angles, and the command gets only its end points. */
OUTLINE_CASE(elliptical_arcs)
{
    static const struct {
        GLubyte absolute, relative;
        double sweep;
    } arcs[] = {{GL_SMALL_CCW_ARC_TO_NV, GL_RELATIVE_SMALL_CCW_ARC_TO_NV, 130},
                {GL_SMALL_CW_ARC_TO_NV, GL_RELATIVE_SMALL_CW_ARC_TO_NV, -130},
                {GL_LARGE_CCW_ARC_TO_NV, GL_RELATIVE_LARGE_CCW_ARC_TO_NV, 250},
                {GL_LARGE_CW_ARC_TO_NV, GL_RELATIVE_LARGE_CW_ARC_TO_NV, -250}};
    for (size_t i = 0; i < COUNT_OF(arcs); i++) {
        about("a sweep of %g degrees", arcs[i].sweep);
        Figure figure = {0};
        figure_arc(&figure, (Point){32, 32}, (Point){26, 16}, 30, 20, 20 + arcs[i].sweep);
        Point from = figure.points[0], to = figure.points[figure.count - 1];
        GLfloat x0 = (GLfloat)from.x, y0 = (GLfloat)from.y, x = (GLfloat)to.x, y = (GLfloat)to.y;
        GLfloat is_large = fabs(arcs[i].sweep) > 180 ? 1 : 0, is_ccw = arcs[i].sweep > 0 ? 1 : 0;
        specify(PATH, COMMANDS('M', arcs[i].absolute), COORDS(x0, y0, 26, 16, 30, x, y));
        expect_outline(PATH, &figure);
        specify(PATH, COMMANDS('M', arcs[i].relative), COORDS(x0, y0, 26, 16, 30, x - x0, y - y0));
        expect_outline(PATH, &figure);
        specify(PATH, COMMANDS('M', GL_ARC_TO_NV),
                COORDS(x0, y0, 26, 16, 30, is_large, is_ccw, x, y));
        expect_outline(PATH, &figure);
        specify(PATH, COMMANDS('M', GL_RELATIVE_ARC_TO_NV),
                COORDS(x0, y0, 26, 16, 30, is_large, is_ccw, x - x0, y - y0));
        expect_outline(PATH, &figure);
    }
}

OUTLINE_CASE(small_radii_grow_to_reach)
{
    Figure figure = {0};
    figure_arc(&figure, (Point){32, 40}, (Point){24, 12}, 0, 180, 360);
    specify_svg(PATH, "M8 40 A4 2 0 0 1 56 40");
    expect_outline(PATH, &figure);
}

CASE(COMMANDS, degenerate_arcs)
{
    specify_svg(PATH, "M0 0 A0 5 0 0 1 3 4 A5 5 0 0 1 3 4");
    expect_near(float_parameter(PATH, GL_PATH_COMPUTED_LENGTH_NV), 5, 0.01);
}

OUTLINE_CASE(circular_arcs)
{
    Figure figure = {0};
    figure_move(&figure, (Point){60, 30});
    figure_arc(&figure, (Point){32, 32}, (Point){26, 26}, 0, 30, 280);
    figure_arc(&figure, (Point){32, 32}, (Point){12, 12}, 0, 200, 90);
    specify(PATH, COMMANDS('M', GL_CIRCULAR_CCW_ARC_TO_NV, GL_CIRCULAR_CW_ARC_TO_NV),
            COORDS(60, 30, 32, 32, 26, 30, 280, 32, 32, 12, 200, 90));
    expect_outline(PATH, &figure);
}

OUTLINE_CASE(circular_arc_beyond_a_turn, .follows_driver = "an arc is less than one turn")
{
    Figure figure = {0};
    figure_arc(&figure, (Point){32, 32}, (Point){26, 26}, 0, 0, 490);
    specify(PATH, COMMANDS(GL_CIRCULAR_CCW_ARC_TO_NV), COORDS(32, 32, 26, 0, 490));
    expect_outline(PATH, &figure);
}

OUTLINE_CASE(tangent_arc)
{
    Figure figure = {0};
    figure_move(&figure, (Point){6, 8});
    figure_arc(&figure, (Point){36, 28}, (Point){20, 20}, 0, -90, 0);
    figure_line(&figure, (Point){50, 58});
    specify(PATH, COMMANDS('M', GL_CIRCULAR_TANGENT_ARC_TO_NV, 'L'),
            COORDS(6, 8, 56, 8, 56, 50, 20, 50, 58));
    expect_outline(PATH, &figure);
}

OUTLINE_CASE(rectangles)
{
    Figure figure = {0};
    figure_polygon(&figure, POINTS({6, 8}, {46, 8}, {46, 38}, {6, 38}, {6, 8}));
    figure_polygon(&figure, POINTS({56, 20}, {26, 20}, {26, 54}, {56, 54}, {56, 20}));
    specify(PATH, COMMANDS(GL_RECT_NV, GL_RELATIVE_RECT_NV), COORDS(6, 8, 40, 30, 50, 12, -30, 34));
    expect_outline(PATH, &figure);
}

/* The radii are those of the lower left corner, and on counterclockwise. */
static void check_rounded(GLubyte absolute, GLubyte relative, const Point radii[4],
                          const GLfloat *given, size_t count)
{
    about("command 0x%02X", absolute);
    const Point corners[] = {{6, 8}, {58, 8}, {58, 56}, {6, 56}};
    Figure figure = {0};
    for (int i = 0; i < 4; i++) {
        Point center = {corners[i].x + copysign(radii[i].x, 32 - corners[i].x),
                        corners[i].y + copysign(radii[i].y, 32 - corners[i].y)};
        figure_arc(&figure, center, radii[i], 0, 180 + 90 * i, 270 + 90 * i);
    }
    figure_line(&figure, figure.points[0]);

    GLfloat coords[14] = {2, 3, 6, 8, 52, 48};
    for (size_t i = 0; i < count; i++)
        coords[6 + i] = given[i];
    specify(PATH, COMMANDS('M', absolute), coords, 6 + count);
    expect_outline(PATH, &figure);
    coords[2] = 4, coords[3] = 5;
    specify(PATH, COMMANDS('M', relative), coords, 6 + count);
    expect_outline(PATH, &figure);
}

OUTLINE_CASE(rounded_rectangles)
{
    check_rounded(GL_ROUNDED_RECT_NV, GL_RELATIVE_ROUNDED_RECT_NV,
                  (Point[]){{12, 12}, {12, 12}, {12, 12}, {12, 12}}, COORDS(12));
    check_rounded(GL_ROUNDED_RECT2_NV, GL_RELATIVE_ROUNDED_RECT2_NV,
                  (Point[]){{20, 8}, {20, 8}, {20, 8}, {20, 8}}, COORDS(20, 8));
    check_rounded(GL_ROUNDED_RECT4_NV, GL_RELATIVE_ROUNDED_RECT4_NV,
                  (Point[]){{4, 4}, {10, 10}, {16, 16}, {24, 24}}, COORDS(4, 10, 16, 24));
    check_rounded(GL_ROUNDED_RECT8_NV, GL_RELATIVE_ROUNDED_RECT8_NV,
                  (Point[]){{4, 16}, {20, 6}, {10, 24}, {26, 12}},
                  COORDS(4, 16, 20, 6, 10, 24, 26, 12));
}

CASE(COMMANDS, current_point_after_a_rounded_rectangle)
{
    specify(PATH, COMMANDS(GL_ROUNDED_RECT_NV, 'l'), COORDS(0, 0, 20, 20, 5, 100, 0));
    expect_floats(float_parameters(PATH, GL_PATH_OBJECT_BOUNDING_BOX_NV), 0.01, 0, 0, 105, 20);
}
