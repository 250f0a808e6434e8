#include "path/flattened.h"

enum { KEPT_LEVELS = 4 };

int level_for_scale(double scale)
{
    /* The slack keeps a round scale on one level, whatever a rotation does to its last bits. */
    int exponent;
    frexp(scale * scale * 0.999, &exponent);
    return exponent;
}

double scale_of_level(int level)
{
    return ldexp(level & 1 ? M_SQRT2 : 1, level >> 1);
}

void path_flatten(Path *path, PathShape shape, const View *view, Polygon *polygon)
{
    polygon_clear(polygon);
    polygon->limit = get_max_points(path->commands.count);
    const Outline *outline = path_outline(path);
    if (!outline)
        polygon->failed = true;
    else if (shape == PATH_FILL)
        flatten_outline(outline, view, polygon);
    else
        stroke_outline(outline, &path->parameters.stroke, view, polygon);
}

Polyline *path_kept_polyline(Path *path, PathShape shape, int level)
{
    Polyline *polyline = path->is_outdated[shape] ? NULL : path->flattened[shape];
    while (polyline && polyline->level != level)
        polyline = polyline->next;
    return polyline;
}

Polyline *path_keep_polyline(Path *path, PathShape shape, int level, Polygon *scratch)
{
    View view = view_uniform(scale_of_level(level));
    path_flatten(path, shape, &view, scratch);
    if (path->is_outdated[shape])
        polyline_release_list(&path->flattened[shape]);
    path->is_outdated[shape] = false;
    Polyline *newest = polyline_from(scratch);
    if (!newest)
        return NULL;
    path_count_derived(polyline_size(newest));
    newest->level = level;
    newest->next = path->flattened[shape];
    path->flattened[shape] = newest;

    Polyline **excess = &path->flattened[shape];
    for (int kept = 0; *excess && kept < KEPT_LEVELS; kept++)
        excess = &(*excess)->next;
    polyline_release_list(excess);
    return newest;
}
