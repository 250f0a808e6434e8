/* One side of a stroke: a chain of edges that are short wherever they show. */
#pragma once

#include "stroke/nib.h"

typedef struct {
    const Nib *nib;
    Polygon *chain;
    Point written; /* the chain's last point */
    Point tip;     /* the point after it, held back so that a join can still move it */
} Rim;

static inline void rim_start(Rim *rim, Point p)
{
    rim->written = rim->tip = p;
    polygon_add(rim->chain, p);
}

/* Writes the edge to the tip. */
static inline void rim_flush(Rim *rim)
{
    Point edge = point_sub(rim->tip, rim->written);
    double length_squared = point_dot(edge, edge);
    if (length_squared > rim->nib->short_edge * rim->nib->short_edge)
        flatten_line(rim->written, rim->tip, rim->nib->view, rim->chain);
    else if (length_squared > 0)
        polygon_add(rim->chain, rim->tip);
    rim->written = rim->tip;
}

static inline void rim_line(Rim *rim, Point to)
{
    rim_flush(rim);
    rim->tip = to;
}

/*
 * An arc of the nib's radius between two unit vectors from `centre`, through at most half a turn.
 * A positive angle runs counterclockwise.
 */
void rim_arc(Rim *rim, Point centre, Point from, Point to, double angle);
