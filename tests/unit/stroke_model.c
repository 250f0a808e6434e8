#include "tests/unit/stroke_model.h"

#include "tests/testing.h"

enum { CURVE_SAMPLES = 600, LENGTH_SAMPLES = 4000 };

/* A shorter chord would take its direction from rounding. */
#define SHORTEST_CHORD 1e-9

/* A stretch of one segment, as many points. */
typedef struct {
    Point points[CURVE_SAMPLES + 1];
    Box box;
} Stretch;

/* A cap that faces along `to`, or the join between two directions. */
typedef struct {
    Point centre, from, to;
    bool is_join;
    Cap cap;
} Fitting;

/* A segment, with the distance along its contour at equal steps of t. */
typedef struct {
    const Segment *segment;
    double distances[LENGTH_SAMPLES + 1];
} Ruler;

typedef struct {
    double from, to;
} Interval;

typedef ARRAY(Ruler) Rulers;
typedef ARRAY(Interval) Intervals;

struct Model {
    const StrokeStyle *style;
    ARRAY(Stretch) stretches;
    ARRAY(Fitting) fittings;
};

static Point point_at(const Segment *segment, double t)
{
    return segment_point(segment, 1 - t, t);
}

static Point direction_at(const Segment *segment, double t)
{
    Point chord = {0, 0};
    for (int doublings = segment->kind == SEGMENT_LINE ? 0 : -24;
         doublings <= 0 && point_length(chord) < SHORTEST_CHORD; doublings++) {
        double step = exp2(doublings);
        chord =
            point_sub(point_at(segment, fmin(t + step, 1)), point_at(segment, fmax(t - step, 0)));
    }
    return point_unit(chord);
}

static double parameter_at(const Ruler *ruler, double distance)
{
    const double *d = ruler->distances;
    for (int i = 0; i < LENGTH_SAMPLES; i++)
        if (distance < d[i + 1])
            return (i + fmax(distance - d[i], 0) / (d[i + 1] - d[i])) / LENGTH_SAMPLES;
    return 1;
}

/* Leaves out the segments of no length, and returns the length of the contour. */
static double measure(const Outline *outline, Contour contour, Rulers *rulers)
{
    double length = 0;
    for (size_t i = 0; i < contour.count; i++) {
        Ruler ruler = {&outline->segments.items[contour.first + i], {length}};
        Box hull = segment_hull(ruler.segment);
        if (point_equal(hull.min, hull.max))
            continue;
        for (int j = 1; j <= LENGTH_SAMPLES; j++) {
            double t = (double)j / LENGTH_SAMPLES;
            Point step = point_sub(point_at(ruler.segment, t),
                                   point_at(ruler.segment, (j - 1.0) / LENGTH_SAMPLES));
            ruler.distances[j] = ruler.segment->kind == SEGMENT_LINE
                                     ? length + t * point_length(point_sub(hull.max, hull.min))
                                     : ruler.distances[j - 1] + point_length(step);
        }
        length = ruler.distances[LENGTH_SAMPLES];
        assert_true(array_push(rulers, ruler));
    }
    return length;
}

/* The dashes on a contour that starts `start` into the pattern. */
static Intervals dashes_on(const StrokeStyle *style, double factor, double start, double length)
{
    Intervals dashes = {0};
    size_t count = style->dashes.count;
    double period = 0;
    for (size_t i = 0; i < 2 * count; i++)
        period += factor * style->dashes.items[i % count];
    if (period == 0) {
        assert_true(array_push(&dashes, (Interval){0, length}));
        return dashes;
    }

    double from = -fmod(start, period) - period;
    for (size_t i = 0; from <= length; i++) {
        double to = from + factor * style->dashes.items[i % count];
        if (i % 2 == 0 && (to == from ? from >= 0 : to > 0 && (from < length || from <= 0)))
            assert_true(array_push(&dashes, (Interval){fmax(from, 0), fmin(to, length)}));
        from = to;
    }
    return dashes;
}

static void add_fitting(Model *model, Fitting fitting)
{
    assert_true(array_push(&model->fittings, fitting));
}

static void add_stretch(Model *model, const Segment *segment, double from, double to)
{
    Stretch stretch = {.box = EMPTY_BOX};
    for (int i = 0; i <= CURVE_SAMPLES; i++) {
        /* Closer together at the ends, so that the first and last chords are the tangents. */
        double share = (1 - cos(M_PI * i / CURVE_SAMPLES)) / 2;
        stretch.points[i] = point_at(segment, from + (to - from) * share);
        stretch.box = box_with_point(stretch.box, stretch.points[i]);
    }
    assert_true(array_push(&model->stretches, stretch));
}

/* Adds the sweep and the joins of a dash, and says where its two caps go. */
static void add_dash(Model *model, const Rulers *rulers, Interval dash, Fitting ends[2])
{
    bool has_begun = false, is_dot = dash.from == dash.to;
    for (size_t i = 0; i < rulers->count && !(is_dot && has_begun); i++) {
        const Ruler *ruler = &rulers->items[i];
        double start = ruler->distances[0], end = ruler->distances[LENGTH_SAMPLES];
        if (is_dot ? dash.to > end : dash.to <= start || dash.from >= end)
            continue;

        double from = parameter_at(ruler, dash.from), to = parameter_at(ruler, dash.to);
        Point centre = point_at(ruler->segment, from), heading = direction_at(ruler->segment, from);
        if (!has_begun)
            ends[0] = (Fitting){centre, .to = point_scale(heading, -1)};
        else if (!ruler->segment->continues)
            add_fitting(model, (Fitting){centre, ends[1].to, heading, .is_join = true});
        has_begun = true;

        if (!is_dot)
            add_stretch(model, ruler->segment, from, to);
        ends[1] = (Fitting){point_at(ruler->segment, to), .to = direction_at(ruler->segment, to)};
    }
}

static void add_dashes(Model *model, const Rulers *rulers, const Intervals *dashes, Point start,
                       bool joins_ends)
{
    const StrokeStyle *style = model->style;
    Point first_heading = {0, 0};
    for (size_t i = 0; i < dashes->count; i++) {
        bool is_first = i == 0, is_last = i == dashes->count - 1;
        Fitting ends[2] = {{start, .to = {-1, 0}}, {start, .to = {1, 0}}};
        add_dash(model, rulers, dashes->items[i], ends);
        ends[0].cap = is_first ? style->initial_end_cap : style->initial_dash_cap;
        ends[1].cap = is_last ? style->terminal_end_cap : style->terminal_dash_cap;

        if (is_first && joins_ends)
            first_heading = point_scale(ends[0].to, -1);
        else
            add_fitting(model, ends[0]);
        if (is_last && joins_ends)
            ends[1] = (Fitting){start, ends[1].to, first_heading, .is_join = true};
        add_fitting(model, ends[1]);
    }
}

Model *model_create(const Outline *outline, const StrokeStyle *style)
{
    Model *model = calloc(1, sizeof *model);
    assert_non_null(model);
    model->style = style;

    Rulers rulers = {0};
    double factor = 1, travelled = 0;
    if (style->client_length > 0)
        factor = style->client_length /
                 measure(outline, (Contour){.count = (uint32_t)outline->segments.count}, &rulers);

    for (size_t i = 0; i < outline->contours.count; i++) {
        Contour contour = outline->contours.items[i];
        rulers.count = 0;
        double length = measure(outline, contour, &rulers);
        Intervals dashes =
            dashes_on(style, factor, factor * style->dash_offset + travelled, length);
        bool joins_ends = contour.closed && dashes.count && dashes.items[0].from == 0 &&
                          dashes.items[0].to > 0 && array_last(&dashes).from < length &&
                          array_last(&dashes).to == length;
        add_dashes(model, &rulers, &dashes, outline->segments.items[contour.first].points[0],
                   joins_ends);
        travelled += style->move_resets_dashes ? 0 : length;
        array_free(&dashes);
    }
    array_free(&rulers);
    return model;
}

void model_destroy(Model *model)
{
    array_free(&model->stretches);
    array_free(&model->fittings);
    free(model);
}

/* A normal passes through p wherever the distance to p stops falling or stops rising. */
static bool stretch_contains(const Stretch *stretch, double radius, Point p)
{
    if (box_is_empty((Box){point_sub(stretch->box.min, (Point){radius, radius}), p}) ||
        box_is_empty((Box){p, point_add(stretch->box.max, (Point){radius, radius})}))
        return false;

    double last_approach = 0;
    for (int i = 0; i < CURVE_SAMPLES; i++) {
        Point chord = point_sub(stretch->points[i + 1], stretch->points[i]);
        Point to_p = point_sub(p, stretch->points[i]);
        double length = point_length(chord);
        if (length < SHORTEST_CHORD)
            continue;
        double ahead = point_dot(to_p, chord) / length, approach = ahead - length / 2;
        double passed = fmin(fabs(ahead), length / 2);
        if (approach * last_approach < 0 &&
            point_dot(to_p, to_p) - passed * passed <= radius * radius)
            return true;
        last_approach = approach == 0 ? last_approach : approach;
    }
    return false;
}

/* Here and below, p is measured from the centre, in half widths. */
static bool cap_contains(const Fitting *cap, Point p)
{
    double ahead = point_dot(p, cap->to), aside = fabs(point_cross(p, cap->to));
    switch (cap->cap) {
    case CAP_SQUARE: return ahead >= 0 && ahead <= 1 && aside <= 1;
    case CAP_ROUND: return ahead >= 0 && point_length(p) <= 1;
    case CAP_TRIANGULAR: return ahead >= 0 && ahead + aside <= 1;
    default: return false;
    }
}

static bool join_contains(const Fitting *join, const StrokeStyle *style, Point p)
{
    if (style->join == JOIN_NONE || point_dot(p, join->from) <= 0 || point_dot(p, join->to) >= 0)
        return false;
    if (style->join == JOIN_ROUND)
        return point_length(p) <= 1;

    /* The other joins are the strip between the outer edges, cut off at some depth. */
    double half_turn = acos(fmax(fmin(point_dot(join->from, join->to), 1), -1)) / 2;
    double depth = cos(half_turn);
    if (style->join == JOIN_MITER_TRUNCATE)
        depth += 2 * style->miter_limit * sin(half_turn);
    else if (style->join == JOIN_MITER_REVERT && 1 / cos(half_turn) <= style->miter_limit)
        depth = INFINITY;
    return fabs(point_cross(p, join->from)) <= 1 && fabs(point_cross(p, join->to)) <= 1 &&
           point_dot(p, point_unit(point_sub(join->from, join->to))) <= depth;
}

bool model_contains(const Model *model, double radius, Point p)
{
    for (size_t i = 0; i < model->fittings.count; i++) {
        const Fitting *fitting = &model->fittings.items[i];
        Point local = point_scale(point_sub(p, fitting->centre), 1 / radius);
        if (fitting->is_join ? join_contains(fitting, model->style, local)
                             : cap_contains(fitting, local))
            return true;
    }
    for (size_t i = 0; i < model->stretches.count; i++)
        if (stretch_contains(&model->stretches.items[i], radius, p))
            return true;
    return false;
}
