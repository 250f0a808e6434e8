#include "path/arc.h"

#define RADIANS_PER_DEGREE (M_PI / 180)

/* Turns beyond this many are dropped in whole multiples, which no stencil buffer can tell. */
#define MAX_SWEEP_DEGREES (256 * 360.0)

/* In quarter turns. Keeps a quarter whose ends were rounded to floats in one piece. */
#define SWEEP_SLACK 1e-6

static Point turned_left(Point p)
{
    return (Point){-p.y, p.x};
}

static Point combination(Point a, double a_share, Point b, double b_share)
{
    return point_add(point_scale(a, a_share), point_scale(b, b_share));
}

Point direction_of_degrees(double degrees)
{
    int quarters = 0;
    double rest = remquo(degrees, 90, &quarters) * RADIANS_PER_DEGREE;
    Point direction = {cos(rest), sin(rest)};
    for (unsigned i = 0; i < ((unsigned)quarters & 3); i++)
        direction = turned_left(direction);
    return direction;
}

Arc arc_between(Point from, Point to, Ellipse ellipse, bool large, bool counterclockwise)
{
    Arc arc = {.from = from, .to = to};
    Point radii = {fabs(ellipse.radii.x), fabs(ellipse.radii.y)};
    if (radii.x == 0 || radii.y == 0 || point_equal(from, to))
        return arc;

    /* Half the chord, where the ellipse is the unit circle, is the sine of half the sweep. */
    Point axis = direction_of_degrees(ellipse.degrees);
    Point half_chord = point_scale(point_sub(to, from), 0.5);
    Point unit_half_chord = {point_dot(axis, half_chord) / radii.x,
                             point_cross(axis, half_chord) / radii.y};
    double reach = point_length(unit_half_chord), sine = lesser(reach, 1);
    double cosine = (large ? -1 : 1) * sqrt((1 - sine) * (1 + sine));
    Point outward = point_scale(turned_left(unit_half_chord), (counterclockwise ? -1 : 1) / sine);

    arc.across = point_scale(half_chord, 1 / sine);
    arc.middle = combination(axis, outward.x * radii.x, turned_left(axis), outward.y * radii.y);
    arc.centre = combination(point_add(from, to), 0.5, arc.middle, -cosine);
    arc.half_sweep = atan2(sine, cosine);
    return arc;
}

Arc arc_around(Point centre, double radius, double from_degrees, double to_degrees,
               bool counterclockwise)
{
    double way = counterclockwise ? 1 : -1, sweep = way * (to_degrees - from_degrees);
    if (sweep < 0)
        sweep = fmod(fmod(sweep, 360) + 360, 360);
    else if (sweep > MAX_SWEEP_DEGREES)
        sweep = MAX_SWEEP_DEGREES + fmod(sweep, MAX_SWEEP_DEGREES);

    double clockwise_end = fmod(counterclockwise ? from_degrees : to_degrees, 360);
    Point middle = point_scale(direction_of_degrees(clockwise_end + sweep / 2), radius);
    return (Arc){
        .from = combination(centre, 1, direction_of_degrees(from_degrees), radius),
        .to = combination(centre, 1, direction_of_degrees(to_degrees), radius),
        .centre = centre,
        .middle = middle,
        .across = point_scale(turned_left(middle), way),
        .half_sweep = radius == 0 ? 0 : sweep / 2 * RADIANS_PER_DEGREE,
    };
}

Arc arc_in_corner(Point before, Point corner, Point after, double radius)
{
    Point back = point_sub(before, corner), ahead = point_sub(after, corner);
    double back_length = point_length(back), ahead_length = point_length(ahead);
    double turn = point_cross(ahead, back);
    double opening = back_length * ahead_length - point_dot(back, ahead);
    if (turn == 0 || opening == 0)
        return (Arc){.from = corner, .to = corner};

    double reach = radius * fabs(turn / opening);
    return arc_between(combination(corner, 1, back, reach / back_length),
                       combination(corner, 1, ahead, reach / ahead_length),
                       (Ellipse){.radii = {radius, radius}}, false, turn > 0);
}

int arc_piece_count(const Arc *arc)
{
    bool is_finite = isfinite(arc->centre.x + arc->centre.y + arc->middle.x + arc->middle.y);
    if (!is_finite || !(arc->half_sweep > 0))
        return 0;
    return (int)greater(ceil(arc->half_sweep / M_PI_4 - SWEEP_SLACK), 1);
}

static Point arc_point(const Arc *arc, double angle, double stretch)
{
    Point radius = combination(arc->middle, cos(angle), arc->across, sin(angle));
    return combination(arc->centre, 1, radius, stretch);
}

void arc_piece(const Arc *arc, int index, int count, Segment *piece)
{
    double half_step = arc->half_sweep / count;
    int position = 2 * index + 1 - count; /* of the piece's middle, in half steps */
    piece->weight = cos(half_step);
    piece->points[0] = index == 0 ? arc->from : arc_point(arc, (position - 1) * half_step, 1);
    piece->points[1] = arc_point(arc, position * half_step, 1 / piece->weight);
    piece->points[2] = index == count - 1 ? arc->to : arc_point(arc, (position + 1) * half_step, 1);
}
