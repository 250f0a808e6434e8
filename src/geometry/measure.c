#include "geometry/measure.h"

enum { MAX_NEWTON_STEPS = 8 };

/* As a share of the length: how much a piece, or a step of Newton's method, may be off. */
#define LENGTH_PRECISION 1e-9

/* As a share of the coordinates: a distance this small may be no more than rounding. */
#define ROUNDING_NOISE 1e-12

/* Gauss-Legendre quadrature of the speed from 0 to t. */
static double length_until(const Segment *segment, double t)
{
    static const struct {
        double offset, weight;
    } nodes[] = {{0.2386191860831969, 0.4679139345726910},
                 {0.6612093864662645, 0.3607615730481386},
                 {0.9324695142031521, 0.1713244923791704}};
    double half = t / 2, sum = 0;
    for (size_t i = 0; i < COUNT_OF(nodes); i++) {
        Point early = segment_velocity(segment, half * (1 - nodes[i].offset));
        Point late = segment_velocity(segment, half * (1 + nodes[i].offset));
        sum += nodes[i].weight * (point_length(early) + point_length(late));
    }
    return sum * half;
}

static double legs_length(const Segment *segment)
{
    double sum = 0;
    for (int i = 0; i < segment->kind; i++)
        sum += point_length(segment_leg(segment, i));
    return sum;
}

ALWAYS_INLINE double noise_in(const Segment *segment)
{
    return ROUNDING_NOISE * box_magnitude(segment_hull(segment));
}

/* `scale` is the length that the error is measured against. */
static double piece_length(const Segment *piece, double scale, int halvings)
{
    if (segment_evenness(piece) >= MEASURABLE_EVENNESS)
        return length_until(piece, 1);

    /* The length lies between these two. */
    double chord = point_length(segment_chord(piece)), legs = legs_length(piece);
    if (!(legs - chord > LENGTH_PRECISION * scale + noise_in(piece)) ||
        halvings == SEGMENT_MAX_HALVINGS)
        return (chord + legs) / 2;

    Segment halves[2];
    segment_halve(piece, halves);
    return piece_length(&halves[0], scale, halvings + 1) +
           piece_length(&halves[1], scale, halvings + 1);
}

double segment_length(const Segment *segment)
{
    double chord = point_length(segment_chord(segment));
    if (segment->kind == SEGMENT_LINE)
        return chord;
    /* A light conic keeps far from its control point, so its legs say little of its length. */
    double pull = segment->kind == SEGMENT_CONIC ? lesser(segment->weight, 1) : 1;
    return piece_length(segment, greater(chord, pull * legs_length(segment)), 0);
}

double outline_length(const Outline *outline)
{
    double length = 0;
    for (size_t i = 0; i < outline->segments.count; i++)
        length += segment_length(&outline->segments.items[i]);
    return length;
}

double segment_evenness(const Segment *segment)
{
    Point chord = segment_chord(segment);
    double least_advance = INFINITY, longest_squared = 0;
    for (int i = 0; i < segment->kind; i++) {
        Point leg = segment_leg(segment, i);
        least_advance = lesser(point_dot(leg, chord), least_advance);
        longest_squared = greater(point_dot(leg, leg), longest_squared);
    }
    if (!(least_advance > 0))
        return 0;

    double evenness = least_advance / sqrt(longest_squared * point_dot(chord, chord));
    if (segment->kind == SEGMENT_CONIC)
        evenness = lesser(evenness, lesser(segment->weight, 1 / segment->weight));
    return evenness;
}

double segment_parameter_along(const Segment *segment, double length, double distance)
{
    if (!(distance > 0 && distance < length))
        return distance > 0;

    double t = distance / length;
    for (int i = 0; i < MAX_NEWTON_STEPS && segment->kind != SEGMENT_LINE; i++) {
        double excess = length_until(segment, t) - distance;
        double step = excess / point_length(segment_velocity(segment, t));
        t = lesser(greater(t - step, 0), 1);
        if (step * step < LENGTH_PRECISION) /* each step squares the error */
            break;
    }
    return t;
}

/* Towards the first control point that lies apart from this end, counting by `way`. */
ALWAYS_INLINE Point direction_from(const Segment *segment, int end, int way)
{
    double noise = segment->kind == SEGMENT_LINE ? 0 : noise_in(segment);
    for (int i = 1; i <= segment->kind; i++) {
        Point towards = point_sub(segment->points[end + way * i], segment->points[end]);
        if (point_dot(towards, towards) > noise * noise)
            return point_unit(towards);
    }
    return (Point){0, 0};
}

Place segment_first_place(const Segment *segment)
{
    return (Place){segment->points[0], direction_from(segment, 0, 1)};
}

Place segment_last_place(const Segment *segment)
{
    Point backwards = direction_from(segment, segment->kind, -1);
    return (Place){segment_end(segment), point_sub((Point){0, 0}, backwards)};
}

Place segment_place_along(const Segment *segment, double length, double distance)
{
    if (!(distance > 0 && length > 0))
        return segment_first_place(segment);
    if (distance >= length)
        return segment_last_place(segment);

    Segment piece = *segment;
    double negligible = LENGTH_PRECISION * length;
    for (int i = 0; i < SEGMENT_MAX_HALVINGS && length > negligible; i++) {
        if (segment_evenness(&piece) >= MEASURABLE_EVENNESS)
            return segment_place(&piece, segment_parameter_along(&piece, length, distance));

        Segment halves[2];
        segment_halve(&piece, halves);
        double first_length = segment_length(&halves[0]);
        bool is_in_second = distance > first_length;
        piece = halves[is_in_second];
        distance -= is_in_second ? first_length : 0;
        length = is_in_second ? length - first_length : first_length;
    }
    return segment_first_place(&piece);
}
