#include "path/queries.h"

#include "path/flattened.h"
#include "path/pen.h"

#include <float.h>

/*
 * A point is tested as if drawn this many pixels across, for the whole fill or for the finest
 * feature of the stroke. Only what is near the point is flattened, so the cost is logarithmic.
 */
#define FILL_PIXELS 0x1p24
#define STROKE_PIXELS 0x1p10

static bool index_segments(Path *path, const Outline *outline)
{
    if (!array_reserve(&path->segments_before, path->commands.count + 1))
        return false;
    uint32_t before = 0;
    for (size_t command = 0; command <= path->commands.count; command++) {
        while (before < outline->segments.count &&
               outline->segments.items[before].command < command)
            before++;
        path->segments_before.items[command] = before;
    }
    return true;
}

/* The distance to the start of each segment, and then the whole length. NULL on failure. */
static const double *distances_of(Path *path)
{
    if (path->distances.count)
        return path->distances.items;
    const Outline *outline = path_outline(path);
    if (!outline || !index_segments(path, outline) ||
        !array_reserve(&path->distances, outline->segments.count + 1))
        return NULL;

    double *distances = path->distances.items;
    distances[0] = 0;
    for (size_t i = 0; i < outline->segments.count; i++) {
        double length = segment_length(&outline->segments.items[i]);
        distances[i + 1] = distances[i] + (isfinite(length) ? length : 0);
    }
    path->distances.count = outline->segments.count + 1;
    return distances;
}

/* The first segment from `low` to `high` whose end is at least this far along. */
static size_t segment_reaching(const double *distances, size_t low, size_t high, double distance)
{
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (distances[middle + 1] < distance)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

bool path_length(Path *path, CommandRange range, double *length)
{
    const double *distances = distances_of(path);
    if (distances)
        *length = distances[path->segments_before.items[range.first + range.count]] -
                  distances[path->segments_before.items[range.first]];
    return distances;
}

/* Not with pen_trace_all, since a part of a path may have more than its share of the segments. */
static bool place_of_pen(const Path *path, size_t command_count, Place *place)
{
    Outline outline = {0};
    Pen pen = pen_on(&outline);
    const float *coords = path_coords(path);
    for (size_t i = 0; i < command_count; i++) {
        pen_trace(&pen, path->commands.items[i], coords);
        coords += pen.command->coord_count;
        pen_forget_segments(&pen);
    }
    outline_free(&outline);
    *place = (Place){pen.at, {1, 0}};
    return !pen.failed;
}

bool path_place_along(Path *path, CommandRange range, double distance, Place *place)
{
    const double *distances = distances_of(path);
    if (!distances)
        return false;
    size_t first = path->segments_before.items[range.first];
    size_t end = path->segments_before.items[range.first + range.count];
    if (distances[first] == distances[end])
        return place_of_pen(path, range.first + range.count, place);

    /* Aiming just past the start passes over segments of no length, which have no tangent. */
    double target = lesser(distances[first] + greater(distance, 0), distances[end]);
    size_t found = segment_reaching(distances, first, end - 1,
                                    greater(target, nextafter(distances[first], DBL_MAX)));
    *place =
        segment_place_along(&path->outline.segments.items[found],
                            distances[found + 1] - distances[found], target - distances[found]);
    return true;
}

/* The width, or the dash pattern if that is finer, within limits that bound the work. */
static double finest_feature(const StrokeStyle *style)
{
    double pattern = 0;
    for (size_t i = 0; i < style->dashes.count; i++)
        pattern += style->dashes.items[i];
    return pattern > 0 ? greater(lesser(pattern, style->width), style->width / STROKE_PIXELS)
                       : style->width;
}

bool path_winding(Path *path, PathShape shape, Point point, int *winding)
{
    if (!path_outline(path))
        return false;
    const StrokeStyle *style = &path->parameters.stroke;
    Box box = path_bounds(path, shape);
    double pixel = shape == PATH_FILL ? point_length(point_sub(box.max, box.min)) / FILL_PIXELS
                                      : finest_feature(style) / STROKE_PIXELS;
    bool is_in_box = point.x >= box.min.x && point.x <= box.max.x && point.y >= box.min.y &&
                     point.y <= box.max.y;

    Polygon polygon = {0};
    if (is_in_box && isnormal(pixel)) {
        View view = view_through(box_grown((Box){point, point}, pixel), 1 / pixel);
        path_flatten(path, shape, &view, &polygon);
    }
    bool succeeded = !polygon.failed;
    *winding = succeeded ? polygon_winding(&polygon, point) : 0;
    polygon_free(&polygon);
    return succeeded;
}
