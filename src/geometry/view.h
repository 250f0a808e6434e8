/* What flattening knows of the transform: which part of path space shows, and how large. */
#pragma once

#include "geometry/point.h"

enum {
    VIEW_MAX_PLANES = 15
}; /* the six sides of the clip volume, a bound of w, and eight clip planes */

typedef struct {
    /* One unit of path space at p spans at most scale / max(w(p), least_w) pixels. */
    double scale;
    Plane w;
    double least_w;

    /* Beyond any of these, geometry needs no more detail than keeps it there. */
    Plane planes[VIEW_MAX_PLANES];
    int plane_count;
} View;

/* All of path space shows, at one scale. */
static inline View view_uniform(double scale)
{
    return (View){.scale = scale, .w = {0, 0, 1}, .least_w = 1};
}

static inline bool view_is_uniform(const View *view)
{
    return !view->plane_count && view->w.x == 0 && view->w.y == 0 && view->w.constant == 1 &&
           view->least_w == 1;
}

/* Only the window shows, at one scale. */
View view_through(Box window, double scale);

/* The most pixels that a unit spans within the box; 0 if none of the box shows. */
static inline double view_scale_in(const View *view, Box box)
{
    for (int i = 0; i < view->plane_count; i++)
        if (plane_max(view->planes[i], box) < 0)
            return 0;
    return view->scale / greater(plane_min(view->w, box), view->least_w);
}
