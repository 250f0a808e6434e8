#include "stroke/trace.h"

/* On a piece this even, a few samples tell how it bends, and equal steps in t waste little. */
#define STEPPABLE_EVENNESS 0.5

/* In tolerances: a fold further than this from its curve is followed less closely. */
#define FURTHEST_EXACT_FOLD 5e4

enum { RIM_INTERVALS = 2, FOLD_INTERVALS = 8 };

/* A cusp looks like a loop or an inflection at every size. */
enum { MAX_SPECK_HALVINGS = 12 };

/* Distance and angle, each per unit of t. */
typedef struct {
    double speed, spin;
} Motion;

ALWAYS_INLINE Motion motion_at(const Segment *curve, double t)
{
    Point first = segment_leg(curve, 0), second = segment_leg(curve, 1);
    double s = 1 - t, swerve; /* the cross product of velocity and acceleration */
    if (curve->kind == SEGMENT_CUBIC) {
        Point third = segment_leg(curve, 2);
        swerve = 18 * (s * s * point_cross(first, second) + s * t * point_cross(first, third) +
                       t * t * point_cross(second, third));
    } else {
        double denominator = s * s + 2 * curve->weight * s * t + t * t;
        swerve = 4 * curve->weight * point_cross(first, second) /
                 (denominator * denominator * denominator);
    }
    Point velocity = segment_velocity(curve, t);
    double speed_squared = point_dot(velocity, velocity);
    return (Motion){sqrt(speed_squared), swerve / speed_squared};
}

/*
 * On a tight curve, a point of the normal can stop and turn back within a step, which then misses
 * how far it went. This is the most that such a point accelerates.
 */
static double fold_acceleration(const Segment *piece, double radius)
{
    Motion last = motion_at(piece, 0);
    double most = 0;
    for (int i = 1; i <= FOLD_INTERVALS; i++) {
        Motion next = motion_at(piece, (double)i / FOLD_INTERVALS);
        const Motion ends[] = {last, next};
        for (size_t j = 0; j < COUNT_OF(ends); j++) {
            double centre = lesser(greater(ends[j].speed / ends[j].spin, -radius), radius);
            double change = next.speed - last.speed - centre * (next.spin - last.spin);
            most = greater(fabs(change) * FOLD_INTERVALS, most);
        }
        last = next;
    }
    return most;
}

/* The tolerance of the two rims alone, which for a wide stroke may lie far outside the view. */
static double rim_tolerance(const Nib *nib, const Segment *piece, double spin)
{
    Box box = box_grown(segment_hull(piece), nib->radius * spin);
    Point out = point_scale(point_left(point_unit(segment_chord(piece))), nib->radius);
    return lesser(nib_tolerance_in(nib, (Box){point_add(box.min, out), point_add(box.max, out)}),
                  nib_tolerance_in(nib, (Box){point_sub(box.min, out), point_sub(box.max, out)}));
}

/* Of n equal steps, each strays by the acceleration across it over 8 n^2. */
static double even_steps_needed(const Nib *nib, const Segment *piece, double tolerance)
{
    double rim_acceleration = 0, most_spin = 0;
    bool may_fold = false;
    for (int i = 0; i <= RIM_INTERVALS; i++) {
        Motion motion = motion_at(piece, (double)i / RIM_INTERVALS);
        double spin = fabs(motion.spin);
        rim_acceleration = greater((motion.speed + nib->radius * spin) * spin, rim_acceleration);
        most_spin = greater(spin, most_spin);
        may_fold |= 2 * nib->radius * spin > motion.speed;
    }

    double squared = rim_acceleration / (8 * tolerance);
    if (squared > FLATTEN_MAX_STEPS * FLATTEN_MAX_STEPS)
        squared = rim_acceleration / (8 * rim_tolerance(nib, piece, most_spin));
    if (may_fold) {
        double furthest = lesser(nib->radius, FURTHEST_EXACT_FOLD * tolerance);
        squared = greater(fold_acceleration(piece, furthest) / (8 * tolerance), squared);
    }
    return sqrt(squared);
}

/* For an uneven piece, such as one with a control point on its end. */
static bool fits_one_step(const Nib *nib, const Segment *piece, Place first, Place last,
                          double tolerance)
{
    Point way = point_unit(segment_chord(piece));
    bool runs_ahead = point_dot(first.tangent, way) > 0.5 && point_dot(last.tangent, way) > 0.5 &&
                      (piece->kind != SEGMENT_CUBIC || point_dot(segment_leg(piece, 1), way) >= 0);
    if (!runs_ahead)
        return false;

    double sag = greater(fabs(point_cross(segment_leg(piece, 0), way)),
                         fabs(point_cross(segment_leg(piece, piece->kind - 1), way)));
    double swing =
        greater(fabs(point_cross(first.tangent, way)), fabs(point_cross(last.tangent, way)));
    return sag + nib->radius * swing / 2 <= tolerance;
}

/* Infinite if the piece has to be halved first. */
static double steps_needed(const Nib *nib, const Segment *piece, Place first, Place last,
                           double tolerance)
{
    if (segment_evenness(piece) >= STEPPABLE_EVENNESS)
        return even_steps_needed(nib, piece, tolerance);
    return fits_one_step(nib, piece, first, last, tolerance) ? 0 : INFINITY;
}

static void trace_steps(Brush *brush, const Segment *piece, int steps, Place last)
{
    /* In a loop of their own, the places' square roots and divisions overlap. */
    Place places[FLATTEN_MAX_STEPS + 1];
    double step = 1.0 / steps;
    for (int i = 1; i < steps; i++)
        places[i] = segment_place(piece, i * step);
    for (int i = 1; i < steps; i++)
        brush_step(brush, places[i]);
    brush_step(brush, last);
}

/* Too small to see, and with no loop or inflection to swing the normal past both of its ends. */
static bool is_speck(const Segment *piece, double tolerance, int halvings)
{
    Box hull = segment_hull(piece);
    if (point_length(point_sub(hull.max, hull.min)) > tolerance)
        return false;
    if (piece->kind != SEGMENT_CUBIC || halvings >= MAX_SPECK_HALVINGS)
        return true;
    Point first = segment_leg(piece, 0), middle = segment_leg(piece, 1),
          last = segment_leg(piece, 2);
    double turn = point_cross(first, last);
    return turn * point_cross(first, middle) >= 0 && turn * point_cross(middle, last) >= 0;
}

/* A speck still turns the normal. At a cusp, that sweeps a disc. */
static void trace_speck(Brush *brush, Place first, Place last)
{
    if (!point_equal(first.point, last.point)) {
        Point way = point_unit(point_sub(last.point, first.point));
        brush_turn(brush, way, false);
        brush_step(brush, (Place){last.point, way});
    }
    brush_turn(brush, last.tangent, false);
}

static void trace_piece(Brush *brush, const Segment *piece, int halvings)
{
    const Nib *nib = &brush->nib;
    Place first = segment_first_place(piece);
    if (!place_has_tangent(first) || brush->left.chain->failed)
        return;
    brush_turn(brush, first.tangent, halvings == 0 && !piece->continues);

    bool is_line = piece->kind == SEGMENT_LINE;
    Place last = is_line ? (Place){segment_end(piece), first.tangent} : segment_last_place(piece);
    if (!place_has_tangent(last))
        last.tangent = first.tangent;
    double tolerance = nib_tolerance_in(nib, box_grown(segment_hull(piece), nib->radius));
    if (isinf(tolerance)) {
        brush_jump(brush, last);
        return;
    }

    double needed = is_line ? 0 : steps_needed(nib, piece, first, last, tolerance);
    if (needed <= FLATTEN_MAX_STEPS) {
        trace_steps(brush, piece, (int)needed + 1, last);
    } else if (halvings == SEGMENT_MAX_HALVINGS || is_speck(piece, tolerance, halvings)) {
        trace_speck(brush, first, last);
    } else {
        Segment halves[2];
        segment_halve(piece, halves);
        trace_piece(brush, &halves[0], halvings + 1);
        trace_piece(brush, &halves[1], halvings + 1);
        brush_turn(brush, last.tangent, false); /* halving can lose a very short last leg */
    }
}

void trace_segment(Brush *brush, const Segment *segment)
{
    trace_piece(brush, segment, 0);
}
