/* The size of a stroke, and how exactly the view needs it drawn. */
#pragma once

#include "stroke/stroke.h"

/* In pixels: the stroke bound of a hairline asks for no more than this. */
#define NIB_FINEST_TOLERANCE (FLATTEN_TOLERANCE / 4)

/* As a share of the coordinates: nearer to a double's precision, steps would follow its noise. */
#define NIB_LEAST_RELATIVE_TOLERANCE 0x1p-36

/* In radii: how far all but a miter stays from the centre line. A square cap goes furthest. */
#define NIB_REACH M_SQRT2

typedef struct {
    const View *view;
    double radius;        /* half the width */
    double bounded_error; /* what the stroke bound allows */
    double short_edge;    /* an edge of this length is short enough anywhere in the view */
} Nib;

/* How far an edge within the box may stray, in path space. Infinite if none of the box shows. */
static inline double nib_tolerance_in(const Nib *nib, Box box)
{
    double scale = view_scale_in(nib->view, box);
    if (!(scale > 0))
        return INFINITY;
    double pixel = 1 / scale;
    double tolerance = lesser(greater(nib->bounded_error, NIB_FINEST_TOLERANCE * pixel),
                              FLATTEN_TOLERANCE * pixel);
    return greater(tolerance, NIB_LEAST_RELATIVE_TOLERANCE * box_magnitude(box));
}
