/* The stroke of a polyline, as the union that section 5.X.2.1 describes. */
#include "conformance/support/figure.h"

#include <math.h>

static Point step(Point from, Point direction, double distance)
{
    return (Point){from.x + distance * direction.x, from.y + distance * direction.y};
}

static Point heading(Point from, Point to)
{
    double length = hypot(to.x - from.x, to.y - from.y);
    return (Point){(to.x - from.x) / length, (to.y - from.y) / length};
}

static Point left_of(Point direction)
{
    return (Point){-direction.y, direction.x};
}

static double cross(Point a, Point b)
{
    return a.x * b.y - a.y * b.x;
}

static void add_piece(Figure *figure, const Point *points, size_t count)
{
    double area = 0;
    for (size_t i = 0; i < count; i++)
        area += cross(points[i], points[(i + 1) % count]);
    for (size_t i = 0; i < count; i++)
        (i ? figure_line : figure_move)(figure, points[area < 0 ? count - 1 - i : i]);
}

static void add_band(Figure *figure, Point from, Point to, double radius)
{
    Point side = left_of(heading(from, to));
    add_piece(figure, POINTS(step(from, side, radius), step(from, side, -radius),
                             step(to, side, -radius), step(to, side, radius)));
}

/* From the direction `start`, counterclockwise by `angle` radians. */
static void add_wedge(Figure *figure, Point center, double radius, Point start, double angle)
{
    double from = atan2(start.y, start.x) * 180 / M_PI;
    figure_move(figure, center);
    figure_arc(figure, center, (Point){radius, radius}, 0, from, from + angle * 180 / M_PI);
}

static void add_cap(Figure *figure, GLenum cap, Point before, Point end, double radius)
{
    Point out = heading(before, end), side = left_of(out);
    if (cap == GL_SQUARE_NV)
        add_band(figure, end, step(end, out, radius), radius);
    else if (cap == GL_ROUND_NV)
        add_wedge(figure, end, radius, (Point){out.y, -out.x}, M_PI);
    else if (cap == GL_TRIANGULAR_NV)
        add_piece(figure, POINTS(step(end, side, radius), step(end, out, radius),
                                 step(end, side, -radius)));
}

/* How far the outer edges go on past the corners of a bevel. */
static double miter_reach(const Pen *pen, double turn)
{
    double full = pen->width / 2 * tan(turn / 2);
    if (pen->join == GL_MITER_TRUNCATE_NV)
        return fmin(full, pen->miter_limit * pen->width);
    return pen->join == GL_MITER_REVERT_NV && 1 / cos(turn / 2) <= pen->miter_limit ? full : 0;
}

static void add_join(Figure *figure, const Pen *pen, Point before, Point joint, Point after)
{
    Point in = heading(before, joint), out = heading(joint, after);
    double turn = atan2(cross(in, out), in.x * out.x + in.y * out.y), radius = pen->width / 2;
    if (pen->join == GL_NONE || turn == 0)
        return;
    if (turn < 0) { /* backwards, it is a turn to the left */
        add_join(figure, pen, after, joint, before);
        return;
    }
    Point first = step(joint, left_of(in), -radius), second = step(joint, left_of(out), -radius);
    double reach = miter_reach(pen, turn);
    if (pen->join == GL_ROUND_NV)
        add_wedge(figure, joint, radius, heading(joint, first), turn);
    else
        add_piece(figure,
                  POINTS(joint, first, step(first, in, reach), step(second, out, -reach), second));
}

void figure_stroke(Figure *figure, const Pen *pen, const Point *points, size_t count)
{
    double radius = pen->width / 2;
    for (size_t i = 0; i < (pen->is_closed ? count : count - 1); i++) {
        add_band(figure, points[i], points[(i + 1) % count], radius);
        if (pen->is_closed || i + 2 < count)
            add_join(figure, pen, points[i], points[(i + 1) % count], points[(i + 2) % count]);
    }
    if (!pen->is_closed) {
        add_cap(figure, pen->initial_cap, points[1], points[0], radius);
        add_cap(figure, pen->terminal_cap, points[count - 2], points[count - 1], radius);
    }
}
