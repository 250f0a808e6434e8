#include "stroke/rim.h"

static Point rotated(Point a, Point by)
{
    return point_moved(point_scale(a, by.x), point_left(a), by.y);
}

static Point rotation(double angle)
{
    return (Point){cos(angle), sin(angle)};
}

/* The halving ends because the tolerance never falls far below the radius. */
void rim_arc(Rim *rim, Point centre, Point from, Point to, double angle)
{
    double radius = rim->nib->radius, sag = radius * angle * angle / 8;
    Point start = point_moved(centre, from, radius), end = point_moved(centre, to, radius);
    Box box = box_grown(box_with_point((Box){start, start}, end), sag);
    double needed = sqrt(sag / nib_tolerance_in(rim->nib, box));

    if (needed > FLATTEN_MAX_STEPS) {
        Point middle = rotated(from, rotation(angle / 2));
        rim_arc(rim, centre, from, middle, angle / 2);
        rim_arc(rim, centre, middle, to, angle / 2);
        return;
    }
    if (needed >= 1) {
        int steps = (int)needed + 1;
        Point step = rotation(angle / steps);
        for (int i = 1; i < steps; i++) {
            from = rotated(from, step);
            rim_line(rim, point_moved(centre, from, radius));
        }
    }
    rim_line(rim, end);
}
