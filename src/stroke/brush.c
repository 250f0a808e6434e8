#include "stroke/brush.h"

#include "stroke/miter.h"

/* A side is the sign of its offset along the left normal. */
#define LEFT 1.0
#define RIGHT (-1.0)

/* In radians: a turn this slight is rounding, and the next step takes it up. */
#define NEGLIGIBLE_TURN 1e-6

enum { USUAL_CHAIN_POINTS = 64 };

/* How far a join may slide the end of a step's rim along the tangent, instead of adding edges. */
typedef struct {
    double outwards, inwards;
} Leeway;

static Rim *rim_on(Brush *brush, double side)
{
    return side > 0 ? &brush->left : &brush->right;
}

static Point normal_on(Point tangent, double side)
{
    return point_scale(point_left(tangent), side);
}

static Point offset(const Brush *brush, Place place, double side)
{
    return point_moved(place.point, point_left(place.tangent), side * brush->nib.radius);
}

static void follow_crossings(Brush *brush, Rim *rim)
{
    for (int i = 0; i < brush->fold_count; i++)
        rim_line(rim, brush->folds[i].crossing);
    rim_line(rim, offset(brush, brush->at, brush->fold_side));
}

/*
 * Beyond the crossings the normal moves backwards, so a plain rim would count that fan as -1.
 * Instead, the rim follows the crossings, and then goes once round the fan the other way.
 */
static void unfold(Brush *brush)
{
    if (brush->fold_count == 0)
        return;
    Rim *rim = rim_on(brush, brush->fold_side);
    follow_crossings(brush, rim);
    for (int i = brush->fold_count - 1; i >= 0; i--)
        rim_line(rim, brush->folds[i].start);
    follow_crossings(brush, rim);
    brush->fold_count = 0;
}

static Leeway leeway_of(const Brush *brush, Place from, Place to, double tolerance)
{
    Point chord = point_sub(to.point, from.point);
    double ahead = lesser(point_dot(chord, from.tangent), point_dot(chord, to.tangent));
    double inner_length = ahead - brush->nib.radius * fabs(point_cross(from.tangent, to.tangent));
    if (!(inner_length > 0))
        return (Leeway){0, 0};

    /* On a curve, sliding along the tangent takes the edge off its course. */
    double aside =
        greater(fabs(point_cross(chord, from.tangent)), fabs(point_cross(chord, to.tangent)));
    double outwards = lesser(tolerance, brush->nib.radius) / 2 * ahead / aside;
    /* The other half is for the join at the step's other end. */
    return (Leeway){outwards, lesser(outwards, inner_length / 2)};
}

/* What the two sides of a turn both need to know. */
typedef struct {
    Place from, to;
    double inside;         /* the side that it turns towards */
    double sine;           /* of its angle, and not negative */
    double full_extension; /* in radii, as in miter.h */
    Leeway before, after;
} Turn;

static double angle_of(const Turn *turn)
{
    return turn->inside * atan2(turn->sine, point_dot(turn->from.tangent, turn->to.tangent));
}

static void turn_inner_rim(Brush *brush, const Turn *turn)
{
    Rim *rim = rim_on(brush, turn->inside);
    double radius = brush->nib.radius;

    /* Where both steps hold all of their overlap, the rims can end where they cross. */
    double overlap = radius * greater(turn->full_extension, turn->sine);
    if (overlap <= lesser(turn->before.inwards, turn->after.inwards)) {
        rim->tip = point_moved(rim->tip, turn->from.tangent, -radius * turn->full_extension);
        return;
    }

    Point pivot = turn->to.point, end = offset(brush, turn->to, turn->inside);
    rim_line(rim, pivot);
    rim_line(rim, end);
    if (!brush->is_corner) {
        rim_arc(rim, pivot, normal_on(turn->to.tangent, turn->inside),
                normal_on(turn->from.tangent, turn->inside), -angle_of(turn));
        rim_line(rim, pivot);
        rim_line(rim, end);
    }
}

static void turn_outer_rim(Brush *brush, const Turn *turn, Join join, double extension)
{
    double side = -turn->inside, length = brush->nib.radius * extension;
    Rim *rim = rim_on(brush, side);
    Point end = offset(brush, turn->to, side);

    if (extension > 0) {
        Point tip = point_moved(rim->tip, turn->from.tangent, length);
        if (length > turn->before.outwards)
            rim_flush(rim);
        rim->tip = tip;
        if (extension < turn->full_extension)
            rim_line(rim, point_moved(end, turn->to.tangent, -length));
        if (length <= turn->after.outwards)
            return;
    } else if (join == JOIN_ROUND) {
        rim_arc(rim, turn->to.point, normal_on(turn->from.tangent, side),
                normal_on(turn->to.tangent, side), angle_of(turn));
    } else if (join == JOIN_NONE) {
        rim_line(rim, turn->to.point);
    }
    rim_line(rim, end);
}

static void add_cap(Brush *brush, Point centre, Point outwards, Cap cap)
{
    Rim *rim = &brush->left;
    Point end = offset(brush, (Place){centre, outwards}, RIGHT);
    double radius = brush->nib.radius;

    if (cap == CAP_SQUARE) {
        rim_line(rim, point_moved(rim->tip, outwards, radius));
        rim_line(rim, point_moved(end, outwards, radius));
    } else if (cap == CAP_TRIANGULAR) {
        rim_line(rim, point_moved(centre, outwards, radius));
    } else if (cap == CAP_ROUND) {
        rim_arc(rim, centre, normal_on(outwards, LEFT), normal_on(outwards, RIGHT), -M_PI);
    }
    rim_line(rim, end);
    rim_flush(rim);
}

static void end_ring(Brush *brush, Cap cap)
{
    unfold(brush);
    rim_flush(&brush->left);
    rim_flush(&brush->right);
    Polygon *polygon = brush->left.chain, *right = &brush->right_chain;

    /* Flat ends that meet would cancel, so each rim makes a ring of its own. */
    bool ends_meet = cap == CAP_FLAT && brush->first_cap == CAP_FLAT &&
                     point_equal(brush->at.point, brush->first.point) &&
                     point_equal(brush->at.tangent, brush->first.tangent);
    if (ends_meet) {
        polygon_close(polygon);
        polygon_add(polygon, brush->right.tip);
    } else {
        add_cap(brush, brush->at.point, brush->at.tangent, cap);
    }

    for (size_t i = right->points.count; i > 1; i--)
        polygon_add(polygon, right->points.items[i - 2]);
    polygon->failed |= right->failed;
    polygon_clear(right);

    if (!ends_meet) {
        brush->left.written = brush->left.tip = offset(brush, brush->first, RIGHT);
        add_cap(brush, brush->first.point, point_scale(brush->first.tangent, -1), brush->first_cap);
    }
    polygon_close(polygon);
}

/* Draws the turn that is waiting, if any. `next` is where the step after it ends, or NULL. */
static void complete_turn(Brush *brush, const Place *next)
{
    if (point_equal(brush->heading, brush->at.tangent))
        return;
    unfold(brush);

    double cross = point_cross(brush->at.tangent, brush->heading), radius = brush->nib.radius;
    Turn turn = {.from = brush->at,
                 .to = {brush->at.point, brush->heading},
                 .inside = cross > 0 ? LEFT : RIGHT,
                 .sine = fabs(cross),
                 .full_extension = miter_full_extension(brush->at.tangent, brush->heading)};
    Join join = brush->is_corner ? brush->style->join : JOIN_ROUND;
    double extension = miter_extension(join, brush->style->miter_limit, turn.full_extension);

    Box corner = {turn.to.point, turn.to.point};
    double tolerance =
        nib_tolerance_in(&brush->nib, box_grown(corner, radius * miter_reach(extension)));
    if (isinf(tolerance)) {
        end_ring(brush, CAP_FLAT);
        brush_put(brush, turn.to, CAP_FLAT);
        return;
    }

    /* At a slight turn, a miter passes for any join and takes the fewest edges. */
    double full = turn.full_extension;
    if (join != JOIN_NONE && full < 0.5 && radius * full * full < tolerance / 2)
        extension = full;

    turn.before = leeway_of(brush, brush->previous, turn.from, tolerance);
    if (next)
        turn.after = leeway_of(brush, turn.to, *next, tolerance);
    turn_inner_rim(brush, &turn);
    turn_outer_rim(brush, &turn, join, extension);
    brush->previous = brush->at = turn.to;
}

void brush_init(Brush *brush, Nib nib, const StrokeStyle *style, Polygon *polygon)
{
    brush->nib = nib;
    brush->style = style;
    brush->right_chain = (Polygon){.limit = polygon->limit};
    brush->left = (Rim){.nib = &brush->nib, .chain = polygon};
    brush->right = (Rim){.nib = &brush->nib, .chain = &brush->right_chain};
    brush->fold_count = 0;
    polygon->failed |= !array_reserve(&brush->right_chain.points, USUAL_CHAIN_POINTS);
}

void brush_finish(Brush *brush)
{
    polygon_free(&brush->right_chain);
}

void brush_put(Brush *brush, Place place, Cap cap)
{
    brush->first = brush->previous = brush->at = place;
    brush->first_cap = cap;
    brush->heading = place.tangent;
    rim_start(&brush->left, offset(brush, place, LEFT));
    rim_start(&brush->right, offset(brush, place, RIGHT));
}

void brush_lift(Brush *brush, Cap cap)
{
    complete_turn(brush, NULL);
    end_ring(brush, cap);
}

static void head_for(Brush *brush, Point tangent, bool is_corner)
{
    complete_turn(brush, NULL);
    brush->heading = tangent;
    brush->is_corner = is_corner;
}

void brush_close(Brush *brush, Point tangent)
{
    head_for(brush, tangent, true);
    brush_lift(brush, CAP_FLAT);
}

void brush_turn(Brush *brush, Point tangent, bool is_corner)
{
    if (fabs(point_cross(brush->heading, tangent)) > NEGLIGIBLE_TURN ||
        point_dot(brush->heading, tangent) < 0)
        head_for(brush, tangent, is_corner);
}

void brush_step(Brush *brush, Place to)
{
    complete_turn(brush, &to);
    Place from = brush->at;
    Point chord = point_sub(to.point, from.point);
    double cross = point_cross(from.tangent, to.tangent), inside = cross > 0 ? LEFT : RIGHT;

    /* The normals cross at these distances from their places, times the sine between them. */
    double along_first = greater(point_dot(chord, to.tangent), 0);
    double along_second = point_dot(chord, from.tangent);
    bool folds = greater(along_first, along_second) < brush->nib.radius * fabs(cross);

    if (brush->fold_count &&
        (!folds || inside != brush->fold_side || brush->fold_count == BRUSH_MAX_FOLDS))
        unfold(brush);
    if (folds) {
        brush->fold_side = inside;
        brush->folds[brush->fold_count++] =
            (Fold){offset(brush, from, inside),
                   point_moved(from.point, point_left(from.tangent), along_first / cross)};
    } else {
        rim_line(rim_on(brush, inside), offset(brush, to, inside));
    }
    rim_line(rim_on(brush, -inside), offset(brush, to, -inside));

    brush->previous = from;
    brush->at = to;
    brush->heading = to.tangent;
}

void brush_jump(Brush *brush, Place to)
{
    brush_lift(brush, CAP_FLAT);
    brush_put(brush, to, CAP_FLAT);
}
