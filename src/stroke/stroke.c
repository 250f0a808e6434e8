#include "stroke/stroke.h"

#include "stroke/dash.h"
#include "stroke/miter.h"
#include "stroke/trace.h"

/*
 * In pixels beyond the outline. A wider stroke is drawn this wide: its rims lie past anything that
 * a float matrix can bring into view, and adding its radius to a point would lose the point. Where
 * the view has no planes, all of the rim has to be written out in short edges.
 */
#define WIDEST_RADIUS 0x1p32
#define WIDEST_UNCULLED_RADIUS 0x1p18

/* In radii: miters that could reach further are worth looking at one by one. */
#define LOOSEST_BOUNDS 4

static Nib nib_for(const Outline *outline, const StrokeStyle *style, const View *view)
{
    double largest_w =
        greater(fabs(plane_min(view->w, outline->hull)), fabs(plane_max(view->w, outline->hull)));
    double pixel = greater(largest_w, view->least_w) / view->scale;
    double widest = 4 * box_magnitude(outline->hull) +
                    (view->plane_count ? WIDEST_RADIUS : WIDEST_UNCULLED_RADIUS) * pixel;
    double radius = lesser(style->width / 2.0, widest);
    return (Nib){.view = view,
                 .radius = radius,
                 .bounded_error = style->bound * radius,
                 .short_edge = FLATTEN_MAX_EDGE * view->least_w / view->scale};
}

/* Finds where the contour starts. One of no length faces along x, as in SVG, and gives false. */
static bool find_start(const Outline *outline, Contour contour, Place *start)
{
    const Segment *segments = &outline->segments.items[contour.first];
    *start = (Place){segments[0].points[0], {1, 0}};
    for (size_t i = 0; i < contour.count; i++) {
        Place place = segment_first_place(&segments[i]);
        if (place_has_tangent(place)) {
            start->tangent = place.tangent;
            return true;
        }
    }
    return false;
}

/* Whether the view can see nothing of the segment, nor of any join or cap at its ends. */
static bool is_hidden(const Brush *brush, const Segment *segment)
{
    const StrokeStyle *style = brush->style;
    if (!brush->nib.view->plane_count)
        return false;
    double reach = brush->nib.radius * miter_most_reach(style->join, style->miter_limit);
    return view_scale_in(brush->nib.view, box_grown(segment_hull(segment), reach)) == 0;
}

static void stroke_contour(Brush *brush, const Outline *outline, Contour contour, Place start)
{
    bool is_down = false;
    for (size_t i = 0; i < contour.count; i++) {
        const Segment *segment = &outline->segments.items[contour.first + i];
        if (is_hidden(brush, segment)) {
            if (is_down)
                brush_lift(brush, CAP_FLAT);
            is_down = false;
            continue;
        }
        if (!is_down) {
            Place place = i ? segment_first_place(segment) : start;
            if (!place_has_tangent(place))
                continue;
            brush_put(brush, place, i || contour.closed ? CAP_FLAT : brush->style->initial_end_cap);
            is_down = true;
        }
        trace_segment(brush, segment);
    }
    if (is_down && contour.closed)
        brush_close(brush, start.tangent);
    else if (is_down)
        brush_lift(brush, brush->style->terminal_end_cap);
}

void stroke_outline(const Outline *outline, const StrokeStyle *style, const View *view,
                    Polygon *polygon)
{
    if (!(style->width > 0 && isnormal(view->scale) && outline_is_finite(outline)))
        return;

    Brush brush;
    brush_init(&brush, nib_for(outline, style, view), style, polygon);
    Dasher dasher = {0};
    bool is_dashed = pattern_is_dashed(style);
    if (is_dashed && !dasher_init(&dasher, &brush, outline))
        polygon->failed = true;

    for (size_t i = 0; i < outline->contours.count && !polygon->failed; i++) {
        Contour contour = outline->contours.items[i];
        Place start;
        contour.closed &= find_start(outline, contour, &start); /* a mere point gets its caps */
        if (is_dashed)
            dash_contour(&dasher, outline, contour, start);
        else
            stroke_contour(&brush, outline, contour, start);
    }
    dasher_free(&dasher);
    brush_finish(&brush);
}

/* In radii: how far the join between two tangents reaches. */
static double corner_reach(const StrokeStyle *style, Point from, Point to)
{
    return miter_reach(
        miter_extension(style->join, style->miter_limit, miter_full_extension(from, to)));
}

static double furthest_corner_reach(const Outline *outline, const StrokeStyle *style)
{
    double reach = NIB_REACH;
    for (size_t i = 0; i < outline->contours.count; i++) {
        Contour contour = outline->contours.items[i];
        Place start;
        find_start(outline, contour, &start);
        Point heading = start.tangent;
        for (size_t j = 0; j < contour.count; j++) {
            const Segment *segment = &outline->segments.items[contour.first + j];
            Place first = segment_first_place(segment);
            if (place_has_tangent(first)) {
                reach = greater(corner_reach(style, heading, first.tangent), reach);
                heading = segment_last_place(segment).tangent;
            }
        }
        if (contour.closed)
            reach = greater(corner_reach(style, heading, start.tangent), reach);
    }
    return reach;
}

Box stroke_bounds(const Outline *outline, Box bounds, const StrokeStyle *style)
{
    double reach = NIB_REACH;
    if (style->join == JOIN_MITER_REVERT && style->miter_limit <= LOOSEST_BOUNDS)
        reach = greater(style->miter_limit, NIB_REACH);
    else if (style->join == JOIN_MITER_REVERT || style->join == JOIN_MITER_TRUNCATE)
        reach = furthest_corner_reach(outline, style);
    return box_is_empty(bounds) ? bounds : box_grown(bounds, reach * greater(style->width, 0) / 2);
}
