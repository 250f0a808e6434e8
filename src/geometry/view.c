#include "geometry/view.h"

View view_through(Box window, double scale)
{
    View view = view_uniform(scale);
    view.planes[view.plane_count++] = (Plane){1, 0, -window.min.x};
    view.planes[view.plane_count++] = (Plane){0, 1, -window.min.y};
    view.planes[view.plane_count++] = (Plane){-1, 0, window.max.x};
    view.planes[view.plane_count++] = (Plane){0, -1, window.max.y};
    return view;
}
