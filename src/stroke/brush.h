/*
 * Sweeps the normal along the centre line, a step at a time, and adds the joins and caps.
 *
 * Each step, join and cap is a clockwise piece. The brush writes the sum of their boundaries: the
 * normals between neighbours cancel, which leaves the left rim forwards and the right rim
 * backwards. So the winding number counts the pieces over a point, and cannot be negative.
 */
#pragma once

#include "geometry/measure.h"
#include "stroke/rim.h"

enum { BRUSH_MAX_FOLDS = 64 };

/* A step whose normals cross within the stroke, as they do on a curve tighter than the radius. */
typedef struct {
    Point start;    /* the inner end of its first normal */
    Point crossing; /* close to the centre of curvature */
} Fold;

typedef struct {
    Nib nib;
    const StrokeStyle *style;
    Rim left, right; /* the left one writes straight into the result */
    Polygon right_chain;

    Place first, previous, at; /* where the brush was put down, and the ends of its last step */
    Cap first_cap;

    /* A turn waits for the next step, whose length decides how few edges it can take. */
    Point heading;
    bool is_corner;

    /* The latest steps, if they all fold on one side. */
    Fold folds[BRUSH_MAX_FOLDS];
    int fold_count;
    double fold_side;
} Brush;

/* The brush must stay where it is in memory until brush_finish. */
void brush_init(Brush *brush, Nib nib, const StrokeStyle *style, Polygon *polygon);
void brush_finish(Brush *brush);

/* Starts a ring, and ends it. */
void brush_put(Brush *brush, Place place, Cap cap);
void brush_lift(Brush *brush, Cap cap);

/* Ends the ring with a join to the tangent that the contour started with. */
void brush_close(Brush *brush, Point tangent);

/* Turns on the spot: at a corner with the style's join, and otherwise by sweeping the normal. */
void brush_turn(Brush *brush, Point tangent, bool is_corner);

/* Sweeps the normal to a place that lies ahead of the brush, and that has the brush behind it. */
void brush_step(Brush *brush, Place to);

/* Passes over a stretch that does not show. */
void brush_jump(Brush *brush, Place to);
