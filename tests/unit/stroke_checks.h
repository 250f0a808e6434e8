/* What the tests of strokes and of dashes share. Path space is in pixels unless a view says not. */
#pragma once

#include "stroke/stroke.h"
#include "tests/testing.h"

/* A brace list of lengths, as the `dashes` of a StrokeStyle. */
#define DASHES(...)                                                                                \
    {                                                                                              \
        .items = (float[]){__VA_ARGS__}, .count = COUNT_OF(((float[]){__VA_ARGS__}))               \
    }

#define WINDOW ((Box){{0, 0}, {128, 128}})

/* The initial style of a path, at this width. */
StrokeStyle style_of_width(double width);
StrokeStyle with_caps(StrokeStyle style, Cap cap);

/* The stroke of SVG path data. The caller frees it. */
Polygon stroked(const char *svg, const StrokeStyle *style, const View *view);
size_t stroked_point_count(const char *svg, const StrokeStyle *style, const View *view);

/*
 * Asserts that within the window the stroke covers what the model covers, to within the tolerance,
 * in short edges, with no negative winding, and that it keeps inside stroke_bounds.
 */
void check_stroke_in(const char *svg, const StrokeStyle *style, const View *view, Box window);

/* The same for the whole stroke at a scale of 1. */
void check_stroke(const char *svg, const StrokeStyle *style);

/* The share of the box that has a positive winding number. */
double covered_share(const Polygon *polygon, Box box);

/* Checks random paths of every kind of segment in random styles, whole and through windows. */
void check_random_strokes(unsigned seed, int trials, bool dashed);
