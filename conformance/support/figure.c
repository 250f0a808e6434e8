#include "conformance/support/figure.h"

#include <assert.h>
#include <math.h>

enum { CURVE_STEPS = 64 };

static void add(Figure *figure, Point point, bool starts_polygon)
{
    assert(figure->count < COUNT_OF(figure->points));
    figure->starts_polygon[figure->count] = starts_polygon;
    figure->points[figure->count++] = point;
}

void figure_move(Figure *figure, Point to)
{
    add(figure, to, true);
}

void figure_line(Figure *figure, Point to)
{
    add(figure, to, figure->count == 0);
}

void figure_polygon(Figure *figure, const Point *points, size_t count)
{
    for (size_t i = 0; i < count; i++)
        add(figure, points[i], i == 0);
}

void figure_box(Figure *figure, double x, double y, double width, double height)
{
    figure_polygon(figure,
                   POINTS({x, y}, {x + width, y}, {x + width, y + height}, {x, y + height}));
}

static Point blend(const Point *points, const double *weights, size_t count)
{
    Point sum = {0, 0};
    double total = 0;
    for (size_t i = 0; i < count; i++) {
        sum.x += weights[i] * points[i].x;
        sum.y += weights[i] * points[i].y;
        total += weights[i];
    }
    return (Point){sum.x / total, sum.y / total};
}

void figure_conic(Figure *figure, Point control, Point to, double weight)
{
    Point points[] = {figure->points[figure->count - 1], control, to};
    for (int i = 1; i <= CURVE_STEPS; i++) {
        double t = (double)i / CURVE_STEPS, s = 1 - t;
        double weights[] = {s * s, 2 * s * t * weight, t * t};
        figure_line(figure, blend(points, weights, 3));
    }
}

void figure_cubic(Figure *figure, Point first, Point second, Point to)
{
    Point points[] = {figure->points[figure->count - 1], first, second, to};
    for (int i = 1; i <= CURVE_STEPS; i++) {
        double t = (double)i / CURVE_STEPS, s = 1 - t;
        double weights[] = {s * s * s, 3 * s * s * t, 3 * s * t * t, t * t * t};
        figure_line(figure, blend(points, weights, 4));
    }
}

void figure_arc(Figure *figure, Point center, Point radii, double tilt, double from, double to)
{
    const double degree = M_PI / 180;
    double cosine = cos(tilt * degree), sine = sin(tilt * degree);
    int steps = (int)ceil(fabs(to - from) / 3);
    for (int i = 0; i <= steps; i++) {
        double angle = (from + (to - from) * i / steps) * degree;
        double x = radii.x * cos(angle), y = radii.y * sin(angle);
        figure_line(figure,
                    (Point){center.x + cosine * x - sine * y, center.y + sine * x + cosine * y});
    }
}

void figure_transform(Figure *figure, const double matrix[9])
{
    for (Point *p = figure->points; p < figure->points + figure->count; p++) {
        double row[3];
        for (int i = 0; i < 3; i++)
            row[i] = matrix[3 * i] * p->x + matrix[3 * i + 1] * p->y + matrix[3 * i + 2];
        *p = (Point){row[0] / row[2], row[1] / row[2]};
    }
}

double figure_length(const Figure *figure)
{
    double length = 0;
    for (size_t i = 1; i < figure->count; i++)
        if (!figure->starts_polygon[i])
            length += hypot(figure->points[i].x - figure->points[i - 1].x,
                            figure->points[i].y - figure->points[i - 1].y);
    return length;
}
