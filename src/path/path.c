#include "path/path.h"

#include "path/pen.h"

#include <stdatomic.h>

uint64_t path_new_revision(void)
{
    static _Atomic uint64_t next = 1;
    return atomic_fetch_add_explicit(&next, 1, memory_order_relaxed);
}

Path path_empty(void)
{
    return (Path){
        .parameters = {.stroke = {.width = 1, .miter_limit = 4, .bound = 0.2f},
                       .fill_mode = GL_COUNT_UP_NV,
                       .masks = {~0u, ~0u},
                       .cover_modes = {GL_CONVEX_HULL_NV, GL_CONVEX_HULL_NV}},
    };
}

void path_free(Path *path)
{
    path_forget_derived(path);
    path_set_origin(path, (PathOrigin){0});
    array_free(&path->parameters.stroke.dashes);
    array_free(&path->commands);
    array_free(&path->coords);
}

void path_replace(Path *path, Path *successor)
{
    for (PathShape shape = PATH_FILL; shape <= PATH_STROKE; shape++) {
        successor->flattened[shape] = path->flattened[shape];
        successor->is_outdated[shape] = true;
        path->flattened[shape] = NULL;
    }
    path_free(path);
    *path = *successor;
}

static size_t outline_size(const Outline *outline)
{
    return outline->segments.capacity * sizeof(Segment) +
           outline->contours.capacity * sizeof(Contour);
}

size_t path_derived_size(const Path *path)
{
    size_t size = outline_size(&path->outline) + path->distances.capacity * sizeof(double) +
                  path->segments_before.capacity * sizeof(uint32_t);
    for (PathShape shape = PATH_FILL; shape <= PATH_STROKE; shape++)
        for (const Polyline *polyline = path->flattened[shape]; polyline; polyline = polyline->next)
            size += polyline_size(polyline);
    return size;
}

void path_forget_derived(Path *path)
{
    polyline_release_list(&path->flattened[PATH_FILL]);
    polyline_release_list(&path->flattened[PATH_STROKE]);
    array_free(&path->distances);
    array_free(&path->segments_before);
    outline_free(&path->outline);
    path->has_outline = false;
}

size_t path_count_derived(size_t more)
{
    static _Atomic size_t total;
    return more ? atomic_fetch_add_explicit(&total, more, memory_order_relaxed) + more
                : atomic_load_explicit(&total, memory_order_relaxed);
}

const Outline *path_outline(Path *path)
{
    if (!path->has_outline) {
        Pen pen = pen_on(&path->outline);
        /* Most commands are one segment, so this is usually the only allocation, and no larger. */
        pen.failed = !array_reserve(&path->outline.segments, path->commands.count);
        pen_trace_all(&pen, path->commands.items, path->commands.count, path_coords(path));
        path->has_outline = !pen.failed;
        path_count_derived(outline_size(&path->outline));
    }
    return path->has_outline ? &path->outline : NULL;
}

bool path_find_bounds(Path *path, PathShape shape)
{
    const Outline *outline = path_outline(path);
    if (!outline)
        return false;

    if (!path->has_bounds[PATH_FILL])
        path->bounds[PATH_FILL] = outline_bounds(outline);
    if (shape == PATH_STROKE)
        path->bounds[shape] =
            stroke_bounds(outline, path->bounds[PATH_FILL], &path->parameters.stroke);
    path->has_bounds[PATH_FILL] = path->has_bounds[shape] = true;
    return true;
}

void path_outline_changed(Path *path)
{
    path->has_outline = path->has_bounds[PATH_FILL] = false;
    path->distances.count = 0;
    path->is_outdated[PATH_FILL] = true;
    path_stroke_changed(path);
}

void path_stroke_changed(Path *path)
{
    path->has_bounds[PATH_STROKE] = false;
    path->is_outdated[PATH_STROKE] = true;
    path->revision = 0;
}

void path_set_origin(Path *path, PathOrigin origin)
{
    if (origin.source)
        origin.source->references++;
    path_source_release(path->origin.source);
    path->origin = origin;
}

void path_source_release(PathSource *source)
{
    if (source && --source->references == 0)
        source->destroy(source);
}
