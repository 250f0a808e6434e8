/*
 * Elliptical arcs as exact conics of at most a quarter turn.
 *
 * Angles are measured from the arc's middle, so reversing an arc only negates them, and gives the
 * same pieces bit for bit.
 */
#pragma once

#include "geometry/segment.h"

/* The points centre + middle cos(a) + across sin(a), for a from -half_sweep to half_sweep. */
typedef struct {
    Point from, to;
    Point centre, middle, across;
    double half_sweep;
} Arc;

/* The shape of an ellipse: its radii, and the angle from the x axis to the first of them. */
typedef struct {
    Point radii;
    double degrees;
} Ellipse;

/* (cos, sin), exact at multiples of 90. */
Point direction_of_degrees(double degrees);

/* The arc of SVG. The ellipse grows if it cannot reach; one with no area gives no sweep. */
Arc arc_between(Point from, Point to, Ellipse ellipse, bool large, bool counterclockwise);

/* The arc of PostScript, whose end angle moves by whole turns until it lies ahead. */
Arc arc_around(Point centre, double radius, double from_degrees, double to_degrees,
               bool counterclockwise);

/* PostScript's arct: rounds the corner of a polyline. If there is none, the arc is that point. */
Arc arc_in_corner(Point before, Point corner, Point after, double radius);

/* 0 if the arc has no sweep, or is not finite. */
int arc_piece_count(const Arc *arc);

/* Sets the points and the weight. */
void arc_piece(const Arc *arc, int index, int count, Segment *piece);
