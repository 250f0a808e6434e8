#include "stroke/dash.h"

#include "stroke/trace.h"

/*
 * In pixels. A finer pattern is stretched to this pitch, which keeps the share that it covers.
 * The value is far from any simple fraction, so that the dashes do not beat against the samples.
 */
#define FINEST_PITCH 0.145898

/* After this much work the finest pitch has doubled. It then grows so fast as to bound the work. */
#define WORK_UNTIL_DOUBLING 0x1p20

/* As a share of a piece's length: distances that differ by less differ only by rounding. */
#define SAME_DISTANCE 1e-9

/* A piece with over half this many dashes is halved, so that a hidden half can be skipped. */
enum { MAX_DASHES_PER_PIECE = 64 };

/* Starts a dash at this place, unless one is under way. */
static void begin_dash(Dasher *dasher, Place place)
{
    Brush *brush = dasher->brush;
    if (dasher->state == DASH_ENDED) {
        brush_lift(brush, brush->style->terminal_dash_cap);
        brush_put(brush, place, brush->style->initial_dash_cap);
    } else if (dasher->state == DASH_NONE_YET) {
        brush_put(brush, place, dasher->starts_at_seam ? CAP_FLAT : brush->style->initial_end_cap);
    }
    dasher->state = DASH_DRAWING;
}

static void end_dash(Dasher *dasher)
{
    if (dasher->state == DASH_DRAWING)
        dasher->state = DASH_ENDED;
}

/* Draws what lies between two distances along the piece. */
static void draw_part(Dasher *dasher, const Segment *piece, double length, double from, double to)
{
    if (to - from > SAME_DISTANCE * length) {
        Segment part = segment_part(piece, segment_parameter_along(piece, length, from),
                                    segment_parameter_along(piece, length, to));
        Place first = segment_first_place(&part);
        if (place_has_tangent(first)) {
            begin_dash(dasher, first);
            trace_segment(dasher->brush, &part);
            dasher->is_touching = true;
            return;
        }
    }
    if (dasher->state != DASH_DRAWING) {
        Place dot = segment_place_along(piece, length, from);
        if (place_has_tangent(dot)) {
            begin_dash(dasher, dot);
            dasher->is_touching = false;
        }
    }
}

/* Draws the dashes on a piece that can be measured, with the pattern's lengths times `stretch`. */
static void walk(Dasher *dasher, const Segment *piece, double length, double stretch)
{
    const Polygon *polygon = dasher->brush->left.chain;
    size_t points_before = polygon->points.count;

    for (double at = 0;; dasher->work++) {
        double until = at + dasher->phase.left * stretch;
        if (fabs(until - length) < SAME_DISTANCE * length)
            until = length;
        bool goes_on = until > length;

        if (!phase_is_on(dasher->phase)) {
            end_dash(dasher);
            dasher->is_touching &= at == length || until == at;
        } else if (at < length || !goes_on) {
            draw_part(dasher, piece, length, at, lesser(until, length));
        }
        if (goes_on) {
            dasher->phase.left = (until - length) / stretch;
            break;
        }
        end_dash(dasher);
        dasher->phase = pattern_next(&dasher->pattern, dasher->phase);
        at = until;
    }
    if (polygon->points.count > points_before)
        dasher->work += polygon->points.count - points_before;
}

/* Passes a hidden piece within which an element ends. Only the miters at its ends could show. */
static void skip(Dasher *dasher, const Segment *piece)
{
    if (dasher->state == DASH_NONE_YET)
        begin_dash(dasher, segment_first_place(piece));
    end_dash(dasher);

    /* This dash stands for all that were passed, so that no other is taken for the last. */
    begin_dash(dasher, segment_last_place(piece));
    Phase phase = dasher->phase =
        pattern_skip(&dasher->pattern, dasher->phase, segment_length(piece));
    dasher->is_touching =
        phase_is_on(phase) && phase.left < pattern_element_length(&dasher->pattern, phase.element);
    if (!dasher->is_touching)
        end_dash(dasher);
}

static double finest_pitch(const Dasher *dasher)
{
    double spent = (double)dasher->work / WORK_UNTIL_DOUBLING;
    return FINEST_PITCH * exp2(spent * spent * spent * spent);
}

/* Walks a piece with dashes no closer than `pitch`, and leaves the phase true all the same. */
static void walk_at_pitch(Dasher *dasher, const Segment *piece, double pitch)
{
    Phase before = dasher->phase;
    double length = segment_length(piece);
    pitch = greater(lesser(pitch, length), length / MAX_DASHES_PER_PIECE);
    double stretch = greater(pitch / pattern_pitch(&dasher->pattern), 1);
    walk(dasher, piece, length, stretch);
    if (stretch > 1)
        dasher->phase = pattern_skip(&dasher->pattern, before, length);
}

static void dash_piece(Dasher *dasher, const Segment *piece, int halvings)
{
    const Nib *nib = &dasher->brush->nib;
    Polygon *polygon = dasher->brush->left.chain;
    polygon->failed |= !polygon_allows(polygon, dasher->work);
    if (!place_has_tangent(segment_first_place(piece)) || polygon->failed)
        return;

    /* Measuring is costly, and the chord often shows that an element ends within the piece. */
    double least_length = point_length(segment_chord(piece));
    if (dasher->phase.left >= least_length) {
        least_length = segment_length(piece);
        if (dasher->phase.left >= least_length) {
            walk(dasher, piece, least_length, 1);
            return;
        }
    }

    double scale =
        view_scale_in(nib->view, box_grown(segment_hull(piece), NIB_REACH * nib->radius));
    if (!(scale > 0)) {
        skip(dasher, piece);
        return;
    }

    double finest = finest_pitch(dasher) / scale;
    double pitch = greater(finest, pattern_pitch(&dasher->pattern));
    bool is_walkable = least_length <= pitch * MAX_DASHES_PER_PIECE / 2 &&
                       (segment_evenness(piece) >= MEASURABLE_EVENNESS ||
                        (least_length <= finest / 8 && segment_length(piece) <= finest / 8));
    if (is_walkable || halvings == SEGMENT_MAX_HALVINGS) {
        walk_at_pitch(dasher, piece, pitch);
        return;
    }
    Segment halves[2];
    segment_halve(piece, halves);
    dasher->work++;
    dash_piece(dasher, &halves[0], halvings + 1);
    dash_piece(dasher, &halves[1], halvings + 1);
}

/* Corners lie between the tangents of whole segments, as stroke_bounds expects, not of parts. */
static void dash_segment(Dasher *dasher, Segment segment)
{
    Place first = segment_first_place(&segment);
    if (!place_has_tangent(first))
        return;
    if (dasher->state == DASH_DRAWING && phase_is_on(dasher->phase))
        brush_turn(dasher->brush, first.tangent, !segment.continues);

    segment.continues = true;
    dash_piece(dasher, &segment, 0);

    Place last = segment_last_place(&segment);
    if (dasher->is_touching && place_has_tangent(last))
        brush_turn(dasher->brush, last.tangent, false);
}

bool dasher_init(Dasher *dasher, Brush *brush, const Outline *outline)
{
    *dasher = (Dasher){.brush = brush};
    if (!pattern_init(&dasher->pattern, brush->style, outline))
        return false;
    dasher->phase = dasher->initial_phase =
        pattern_seek(&dasher->pattern, brush->style->dash_offset * dasher->pattern.factor);
    return true;
}

void dasher_free(Dasher *dasher)
{
    pattern_free(&dasher->pattern);
}

void dash_contour(Dasher *dasher, const Outline *outline, Contour contour, Place start)
{
    Brush *brush = dasher->brush;
    const StrokeStyle *style = brush->style;
    if (style->move_resets_dashes)
        dasher->phase = dasher->initial_phase;
    dasher->state = DASH_NONE_YET;
    dasher->is_touching = false;
    dasher->starts_at_seam = contour.closed && phase_is_on(dasher->phase) && dasher->phase.left > 0;
    if (phase_is_on(dasher->phase))
        begin_dash(dasher, start);

    for (size_t i = 0; i < contour.count; i++)
        dash_segment(dasher, outline->segments.items[contour.first + i]);

    if (dasher->starts_at_seam && dasher->is_touching) {
        brush_close(brush, start.tangent);
        return;
    }
    if (dasher->state != DASH_NONE_YET)
        brush_lift(brush, style->terminal_end_cap);
    if (dasher->starts_at_seam) {
        brush_put(brush, start, style->initial_end_cap);
        brush_lift(brush, CAP_FLAT);
    }
}
