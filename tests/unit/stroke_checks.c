#include "tests/unit/stroke_checks.h"

#include "path/svg.h"
#include "tests/unit/stroke_model.h"

#include <stdio.h>
#include <string.h>

enum { PROBES = 400, NEIGHBOURS = 20000 };

/* In pixels. The stroker estimates its error, and a join may add some of its own. */
#define ALLOWED_ERROR (1.5 * FLATTEN_TOLERANCE)

StrokeStyle style_of_width(double width)
{
    StrokeStyle style = path_empty().parameters.stroke;
    style.width = (float)width;
    return style;
}

StrokeStyle with_caps(StrokeStyle style, Cap cap)
{
    style.initial_end_cap = style.terminal_end_cap = cap;
    style.initial_dash_cap = style.terminal_dash_cap = cap;
    return style;
}

static Path parsed(const char *svg)
{
    Path path = path_empty();
    Scanner scanner = {(const uint8_t *)svg, (const uint8_t *)svg + strlen(svg)};
    assert_int_equal(parse_svg(&scanner, &path), PARSE_OK);
    assert_non_null(path_outline(&path));
    return path;
}

Polygon stroked(const char *svg, const StrokeStyle *style, const View *view)
{
    Path path = parsed(svg);
    Polygon polygon = {0};
    stroke_outline(&path.outline, style, view, &polygon);
    assert_false(polygon.failed);
    path_free(&path);
    return polygon;
}

size_t stroked_point_count(const char *svg, const StrokeStyle *style, const View *view)
{
    Polygon polygon = stroked(svg, style, view);
    size_t count = polygon.points.count;
    polygon_free(&polygon);
    return count;
}

static Point random_point(Random *random, Box box)
{
    double x = random_between(random, box.min.x, box.max.x);
    return (Point){x, random_between(random, box.min.y, box.max.y)};
}

static bool box_holds(Box box, Point p)
{
    return p.x >= box.min.x && p.x <= box.max.x && p.y >= box.min.y && p.y <= box.max.y;
}

double covered_share(const Polygon *polygon, Box box)
{
    Random random = random_from(1);
    int covered = 0;
    for (int i = 0; i < PROBES; i++)
        covered += polygon_winding(polygon, random_point(&random, box)) > 0;
    return (double)covered / PROBES;
}

static bool model_allows(const Model *model, double radius, Point p, double error, bool inside)
{
    /* Where two parts barely overlap, the errors of both can open a gap between them. */
    if (!inside && (radius <= error || !model_contains(model, radius - error, p)))
        return true;

    /* It takes many tries to hit a thin sliver. */
    for (int i = 0; i < NEIGHBOURS; i++) {
        double distance = error * fmod(M_SQRT1_2 * i, 1), angle = 2.39996 * i;
        Point neighbour = point_moved(p, (Point){cos(angle), sin(angle)}, distance);
        if (model_contains(model, radius, neighbour) == inside)
            return true;
    }
    return false;
}

/* Errors hide along the edges, so half of the probes lie close to one. */
static Point random_probe(Random *random, const Polygon *polygon, Box window, double error)
{
    if (polygon->points.count < 2 || random_below(random, 2))
        return random_point(random, window);
    const Point *edge =
        &polygon->points.items[random_below(random, (int)polygon->points.count - 1)];
    Point p = point_lerp(edge[0], edge[1], random_between(random, 0, 1));
    return random_point(random, box_grown((Box){p, p}, error));
}

static void check_edges(const Polygon *polygon, const View *view, Box window, Box bounds)
{
    for (size_t ring = 0; ring < polygon->ring_ends.count; ring++) {
        size_t end = polygon->ring_ends.items[ring];
        Point from = polygon->points.items[end - 1];
        for (size_t i = polygon_ring_start(polygon, ring); i < end; i++) {
            Point to = polygon->points.items[i];
            assert_true(box_holds(box_grown(bounds, 1e-9 * box_magnitude(bounds)), to));
            if (box_holds(window, from) || box_holds(window, to))
                assert_true(point_length(point_sub(to, from)) * view->scale <= FLATTEN_MAX_EDGE);
            from = to;
        }
    }
}

/* Without a window, all of the stroke is checked. */
static void check_outline(const char *svg, const Outline *outline, const StrokeStyle *style,
                          const View *view, Box window)
{
    Polygon polygon = {0};
    stroke_outline(outline, style, view, &polygon);
    assert_false(polygon.failed);
    Box bounds = stroke_bounds(outline, outline_bounds(outline), style);
    if (box_is_empty(window))
        window = bounds;
    check_edges(&polygon, view, window, bounds);

    Model *model = model_create(outline, style);
    Random random = random_from((unsigned)polygon.points.count);
    double error = ALLOWED_ERROR / view->scale;
    for (int i = 0; i < PROBES; i++) {
        Point p = random_probe(&random, &polygon, window, error);
        int winding = polygon_winding(&polygon, p);
        if (winding < 0 || (box_holds(window, p) &&
                            !model_allows(model, style->width / 2.0, p, error, winding > 0)))
            fail_msg("winding %d at (%g, %g) of %s, width %g, join %d, %zu dashes, scale %g",
                     winding, p.x, p.y, svg, style->width, style->join, style->dashes.count,
                     view->scale);
    }
    model_destroy(model);
    polygon_free(&polygon);
}

void check_stroke_in(const char *svg, const StrokeStyle *style, const View *view, Box window)
{
    Path path = parsed(svg);
    check_outline(svg, &path.outline, style, view, window);
    path_free(&path);
}

void check_stroke(const char *svg, const StrokeStyle *style)
{
    View view = view_uniform(1);
    check_stroke_in(svg, style, &view, EMPTY_BOX);
}

/* Points repeat now and then, which gives legs of no length and control points on the ends. */
static void write_random_points(FILE *svg, Random *random, Point *at, int count)
{
    double size = exp(random_between(random, 0, 4.5));
    for (int i = 0; i < count; i++) {
        if (random_below(random, 8))
            *at = random_point(random, box_grown((Box){*at, *at}, size));
        assert_true(fprintf(svg, " %.3f %.3f", at->x, at->y) > 0);
    }
}

static char *random_svg(Random *random)
{
    static const struct {
        const char *start;
        int points;
    } commands[] = {{"M", 1}, {"L", 1}, {"L", 1},          {"L", 1},          {"Q", 2},
                    {"C", 3}, {"C", 3}, {"A9 4 0 1 0", 1}, {"A7 7 0 0 1", 1}, {"Z", 0}};
    char *text = NULL;
    size_t size = 0;
    FILE *svg = open_memstream(&text, &size);
    assert_non_null(svg);

    Point at = {0, 0};
    for (int i = 0, count = 2 + random_below(random, 5); i < count; i++) {
        int command = i == 0 ? 0 : random_below(random, COUNT_OF(commands));
        assert_true(fputs(commands[command].start, svg) >= 0);
        write_random_points(svg, random, &at, commands[command].points);
    }
    assert_int_equal(fclose(svg), 0);
    return text;
}

static StrokeStyle random_style(Random *random)
{
    StrokeStyle style = style_of_width(exp(random_between(random, -1, 4.2)));
    style.join = (Join)random_below(random, JOIN_NONE + 1);
    style.miter_limit = (float)random_between(random, 0, 8);
    Cap *caps[] = {&style.initial_end_cap, &style.terminal_end_cap, &style.initial_dash_cap,
                   &style.terminal_dash_cap};
    for (size_t i = 0; i < COUNT_OF(caps); i++)
        *caps[i] = (Cap)random_below(random, CAP_TRIANGULAR + 1);
    style.dash_offset = (float)random_between(random, -100, 100);
    style.move_resets_dashes = random_below(random, 2);
    return style;
}

void check_random_strokes(unsigned seed, int trials, bool dashed)
{
    Random random = random_from(seed);
    for (int trial = 0; trial < trials; trial++) {
        char *svg = random_svg(&random);
        Path path = parsed(svg);
        for (size_t i = 0; i < path.outline.segments.count; i++)
            if (path.outline.segments.items[i].weight == 1 && random_below(&random, 2))
                path.outline.segments.items[i].weight = exp(random_between(&random, -1.5, 1.5));

        StrokeStyle style = random_style(&random);
        float dashes[4];
        for (size_t i = 0; i < COUNT_OF(dashes); i++)
            dashes[i] = random_below(&random, 6) ? (float)random_between(&random, 2, 30) : 0;
        style.dashes.items = dashes;
        style.dashes.count = dashed ? 1 + (size_t)random_below(&random, COUNT_OF(dashes)) : 0;

        View view = view_uniform(1);
        Box window = EMPTY_BOX;
        if (trial % 3 == 0 && path.outline.segments.count) {
            Point centre = random_point(&random, box_grown(path.outline.hull, style.width));
            window = box_grown((Box){centre, centre}, random_between(&random, 1, 30));
            view = view_through(window, random_between(&random, 0.3, 2));
        }
        check_outline(svg, &path.outline, &style, &view, window);
        path_free(&path);
        free(svg);
    }
}
