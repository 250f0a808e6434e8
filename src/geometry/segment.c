#include "geometry/segment.h"

static Point midpoint(Point a, Point b)
{
    return point_scale(point_add(a, b), 0.5);
}

void segment_halve(const Segment *segment, Segment halves[2])
{
    const Point *p = segment->points;
    Point *first = halves[0].points, *second = halves[1].points;
    halves[0] = halves[1] = *segment;
    halves[1].continues = true;

    if (segment->kind == SEGMENT_LINE) {
        first[1] = second[0] = midpoint(p[0], p[1]);
    } else if (segment->kind == SEGMENT_CONIC) {
        double pull = segment->weight / (1 + segment->weight);
        first[1] = point_lerp(p[0], p[1], pull);
        second[1] = point_lerp(p[2], p[1], pull);
        first[2] = second[0] = midpoint(first[1], second[1]);
        halves[0].weight = halves[1].weight = sqrt((1 + segment->weight) / 2);
    } else {
        Point between = midpoint(p[1], p[2]);
        first[1] = midpoint(p[0], p[1]);
        second[2] = midpoint(p[2], p[3]);
        first[2] = midpoint(first[1], between);
        second[1] = midpoint(between, second[2]);
        first[3] = second[0] = midpoint(first[2], second[1]);
    }
}

/* De Casteljau's construction with a parameter of its own for each round; `weight` is set too. */
static Point blossom(const Segment *segment, const double parameters[3], double *weight)
{
    double weights[4] = {1, segment->kind == SEGMENT_CONIC ? segment->weight : 1, 1, 1};
    Point points[4] = {0};
    for (int i = 0; i <= segment->kind; i++)
        points[i] = point_scale(segment->points[i], weights[i]);

    for (int round = 0; round < segment->kind; round++) {
        double t = parameters[round];
        for (int i = 0; i < segment->kind - round; i++) {
            points[i] = point_lerp(points[i], points[i + 1], t);
            weights[i] += (weights[i + 1] - weights[i]) * t;
        }
    }
    *weight = weights[0];
    return point_scale(points[0], 1 / weights[0]);
}

Segment segment_part(const Segment *segment, double from, double to)
{
    Segment part = *segment;
    double parameters[3] = {from, from, from}, weights[4] = {0};
    for (int i = 0; i <= segment->kind; i++) {
        if (i > 0)
            parameters[i - 1] = to;
        part.points[i] = blossom(segment, parameters, &weights[i]);
    }
    if (segment->kind == SEGMENT_CONIC)
        part.weight = weights[1] / sqrt(weights[0] * weights[2]);
    part.continues |= from > 0;
    return part;
}

/* Adds the points at which a (1-t)^2 + 2 b t (1-t) + c t^2, one axis of the derivative, is zero. */
static Box with_extremes(Box box, const Segment *segment, double a, double b, double c)
{
    double square = a - 2 * b + c, half_linear = b - a;
    double q = -(half_linear + copysign(sqrt(b * b - a * c), half_linear));
    const double roots[] = {q / square, a / q};
    for (int i = 0; i < 2; i++)
        if (roots[i] > 0 && roots[i] < 1)
            box = box_with_point(box, segment_point(segment, 1 - roots[i], roots[i]));
    return box;
}

Box segment_bounds(const Segment *segment)
{
    const Point *p = segment->points;
    Box box = box_with_point((Box){p[0], p[0]}, segment_end(segment));
    if (segment->kind == SEGMENT_LINE)
        return box;

    Point a = point_sub(p[1], p[0]), b = point_sub(p[2], p[1]), c;
    if (segment->kind == SEGMENT_CONIC) {
        c = point_scale(b, segment->weight);
        b = point_scale(point_sub(p[2], p[0]), 0.5);
        a = point_scale(a, segment->weight);
    } else {
        c = point_sub(p[3], p[2]);
    }
    return with_extremes(with_extremes(box, segment, a.x, b.x, c.x), segment, a.y, b.y, c.y);
}
