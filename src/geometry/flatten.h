/*
 * Turns curves into short straight edges.
 *
 * The points depend only on the curve and the view's scale: not on the curve's direction, and,
 * where the curve shows, not on the view's planes. Paths that share a curve share its points.
 */
#pragma once

#include "geometry/outline.h"
#include "geometry/polygon.h"
#include "geometry/view.h"

/* In pixels: the furthest that an edge may stray from its curve. */
#define FLATTEN_TOLERANCE 0.08

/* In pixels. Short edges keep the tiler within 32 bits, and its threads evenly loaded. */
#define FLATTEN_MAX_EDGE 60.0

/* A curve that needs more steps is halved, so that hidden and straighter halves take fewer. */
enum { FLATTEN_MAX_STEPS = 16 };

/* Adds the points of the segment, without its first, to the ring being built. */
void flatten_segment(const Segment *segment, const View *view, Polygon *polygon);

/* The same for the straight line from `from` to `to`. */
void flatten_line(Point from, Point to, const View *view, Polygon *polygon);

/* Adds a ring for each contour, closed by a line if it is open. */
void flatten_outline(const Outline *outline, const View *view, Polygon *polygon);
