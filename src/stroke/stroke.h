/* Turns the stroke of an outline into a polygon. */
#pragma once

#include "geometry/flatten.h"

typedef enum { CAP_FLAT, CAP_SQUARE, CAP_ROUND, CAP_TRIANGULAR } Cap;
typedef enum { JOIN_MITER_REVERT, JOIN_MITER_TRUNCATE, JOIN_BEVEL, JOIN_ROUND, JOIN_NONE } Join;

typedef struct {
    float width, miter_limit;
    float bound; /* the error allowed on curves, as a share of the width */
    Join join;
    Cap initial_end_cap, terminal_end_cap, initial_dash_cap, terminal_dash_cap;

    ARRAY(float) dashes;
    float dash_offset, client_length;
    bool move_resets_dashes;
} StrokeStyle;

/*
 * Adds rings whose polygon_winding is positive inside the stroke and zero outside it, and never
 * negative, so that strokes can be summed. Where the stroke shows, its edges are as short and as
 * true as flatten_segment makes them.
 */
void stroke_outline(const Outline *outline, const StrokeStyle *style, const View *view,
                    Polygon *polygon);

/* A box that holds the stroke of an outline that lies within `bounds`. */
Box stroke_bounds(const Outline *outline, Box bounds, const StrokeStyle *style);
