/*
 * Most shapes use a polyline that the path caches, which the tile pipeline transforms. The rest
 * (cut by a plane, very large, or in steep perspective) are flattened for the view and clipped here
 * on each draw. Where they are visible, both methods give the same snapped vertices.
 */
#include "draw/shape.h"

#include "path/flattened.h"

#include "shaders/shared/snap.glsl"

/* In units. Beyond this, the products in a float transform would lose a unit. */
#define MAX_FLOAT_PRODUCT 16777216.0
/* In pixels. No visible edge is long enough to be cut this far from the viewport. */
#define GUARD_BAND (2 * FLATTEN_MAX_EDGE)
/* In pixels: what the tile pipeline accepts, less a margin for rounding. */
#define LONGEST_EDGE ((MAX_EDGE_UNITS >> PIXEL_SHIFT) - 1)
/* In pixels: more than float arithmetic and snapping can move a vertex. */
#define SNAP_MARGIN (1.0 / 32)

/* Returns false too if anything is infinite or not a number. */
ALWAYS_INLINE bool is_float_precise(Transform t, Box box)
{
    double x = (float)greater(-box.min.x, box.max.x), y = (float)greater(-box.min.y, box.max.y);
    double limit = MAX_FLOAT_PRODUCT;
    if (is_projective(t)) {
        /* The terms of w must not cancel much, and dividing by it magnifies the errors. */
        double min_w = plane_min((Plane){t.wx, t.wy, t.w0}, box);
        if (!(min_w > 0.25 && fabsf(t.wx) * x + fabsf(t.wy) * y + fabsf(t.w0) <= 16 * min_w))
            return false;
        limit *= min_w / 8;
    }
    return fabsf(t.xx) * x + fabsf(t.xy) * y <= limit &&
           fabsf(t.yx) * x + fabsf(t.yy) * y <= limit && fabsf(t.x0) + fabsf(t.y0) <= 4 * limit;
}

static Point project_point(const PathMatrix *m, Point p)
{
    return point_scale((Point){plane_at(m->x, p), plane_at(m->y, p)}, 1 / plane_at(m->w, p));
}

/* Returns the window-space box of `box`, which must lie in front of the eye. */
ALWAYS_INLINE Box project_box(const PathTransform *transform, Box box)
{
    const PathMatrix *m = &transform->window;
    if (transform->is_affine) {
        box = affine_box(m->x, m->y, box);
        return (Box){point_scale(box.min, transform->inverse_w),
                     point_scale(box.max, transform->inverse_w)};
    }
    Box image = EMPTY_BOX;
    for (int corner = 0; corner < 4; corner++)
        image = box_with_point(image, project_point(m, box_corner(box, corner)));
    return image;
}

/* Sets the bounds of `shape` from a box in window space. Returns false if that misses `area`. */
ALWAYS_INLINE bool find_bounds(Box box, PixelBox area, VisibleShape *shape)
{
    box = box_grown(box, SNAP_MARGIN);
    if (!(box.max.x >= area.left && box.max.y >= area.bottom && box.min.x < area.right &&
          box.min.y < area.top))
        return false;
    shape->bounds = (PixelBox){.left = (int)greater(box.min.x, area.left),
                               .bottom = (int)greater(box.min.y, area.bottom),
                               .right = (int)lesser(box.max.x, area.right - 1) + 1,
                               .top = (int)lesser(box.max.y, area.top - 1) + 1};
    shape->is_scissored = box.min.x < area.left || box.min.y < area.bottom ||
                          box.max.x >= area.right || box.max.y >= area.top;
    return true;
}

/* Flattening for one view */

static View make_view(const PathTransform *transform, Box guard)
{
    const PathMatrix *m = &transform->window;
    View view = view_uniform(transform->has_level ? transform->level_scale : 0);
    for (int i = 0; i < transform->plane_count; i++)
        view.planes[view.plane_count++] = transform->planes[i];
    view.planes[view.plane_count++] = plane_sum(1, m->x, -guard.min.x, m->w);
    view.planes[view.plane_count++] = plane_sum(1, m->y, -guard.min.y, m->w);
    view.planes[view.plane_count++] = plane_sum(-1, m->x, guard.max.x, m->w);
    view.planes[view.plane_count++] = plane_sum(-1, m->y, guard.max.y, m->w);
    if (transform->has_level && !transform->is_affine) { /* the guard band may reach the horizon */
        double max_w =
            2 / plane_min(path_transform_get_inverse_w(transform), box_grown(guard, -GUARD_BAND));
        view.planes[view.plane_count++] = plane_sum(-1, m->w, max_w, (Plane){0, 0, 1});
    }
    if (transform->has_level)
        return view;

    view.scale = path_transform_compute_stretch(transform, guard);
    view.w = m->w;
    view.least_w = 1 / fabs(plane_max(path_transform_get_inverse_w(transform), guard));
    return view;
}

ALWAYS_INLINE Point project_vertex(const PathTransform *transform, Point p, Box guard)
{
    Transform t = transform->transform;
    if (transform->has_level && is_float_precise(t, (Box){p, p})) {
        SnappedVertex units = snap_vertex(t, is_projective(t), (float)p.x, (float)p.y);
        p = point_scale((Point){units.x, units.y}, 1.0 / PIXEL_UNITS);
    } else {
        p = project_point(&transform->window, p);
    }
    /* Clipping is not exact where the numbers are very large. */
    return (Point){lesser(greater(p.x, guard.min.x), guard.max.x),
                   lesser(greater(p.y, guard.min.y), guard.max.y)};
}

/* Cuts the edges that clipping has made, and leaves those of flattening as they are. */
static void cut_long_edges(const Polygon *polygon, Polygon *cut)
{
    const View view = view_uniform(1);
    polygon_hand_on(polygon, cut);
    for (size_t ring = 0; ring < polygon->ring_ends.count && !cut->failed; ring++) {
        size_t end = polygon->ring_ends.items[ring];
        Point from = polygon->points.items[end - 1];
        for (size_t i = polygon_ring_start(polygon, ring); i < end; i++) {
            Point to = polygon->points.items[i];
            size_t first = cut->points.count;
            if (greater(fabs(to.x - from.x), fabs(to.y - from.y)) > LONGEST_EDGE)
                flatten_line(from, to, &view, cut);
            else
                polygon_add(cut, to);
            if (polygon_is_marked(polygon, i))
                polygon_mark_from(cut, first);
            from = to;
        }
        polygon_close(cut);
    }
}

/* Changes both polygons. Returns NULL on allocation failure. */
static Polyline *project_polygon(Polygon *polygon, const PathTransform *transform, Box guard,
                                 Polygon *scratch)
{
    const PathTransform copy = *transform; /* which no store to the polygon can change */
    for (size_t i = 0; i < polygon->points.count; i++)
        polygon->points.items[i] = project_vertex(&copy, polygon->points.items[i], guard);
    Polyline *polyline = polyline_from(polygon);
    if (!polyline || polyline->longest_edge <= LONGEST_EDGE)
        return polyline;
    polyline_release(polyline);
    cut_long_edges(polygon, scratch);
    return polyline_from(scratch);
}

static ShapeResult flatten_for_view(const ShapeRequest *request, VisibleShape *result)
{
    Polygon *scratch = request->scratch;
    Box guard = box_grown(pixel_box_to_box(request->viewport), GUARD_BAND);
    View view = make_view(request->transform, guard);
    int current = 0;
    path_flatten(request->path, request->shape, &view, &scratch[current]);
    Box bounds = request->shape == PATH_FILL ? request->path->outline.hull
                                             : polygon_bounds(&scratch[current]);
    for (int i = 0; i < view.plane_count; i++) {
        if (plane_min(view.planes[i], bounds) >= 0)
            continue;
        polygon_clip(&scratch[current], view.planes[i], &scratch[!current]);
        current ^= 1;
    }
    Polyline *polyline =
        project_polygon(&scratch[current], request->transform, guard, &scratch[!current]);
    if (!polyline)
        return SHAPE_OUT_OF_MEMORY;
    if (!find_bounds(polyline->bounds, request->area, result)) {
        polyline_release(polyline);
        return SHAPE_HIDDEN;
    }
    result->shape.polyline = polyline;
    result->shape.transform =
        (Transform){.xx = PIXEL_UNITS, .x0 = 0.5f, .yy = PIXEL_UNITS, .y0 = 0.5f};
    result->shape.scale = 1;
    return SHAPE_VISIBLE;
}

/* Cached polylines */

ALWAYS_INLINE bool can_use_cached_polyline(const PathTransform *transform, Box box)
{
    for (int i = 0; i < transform->plane_count; i++)
        if (plane_min(transform->planes[i], box) < 0)
            return false;
    return can_flatten_whole(box, transform->level_scale) &&
           is_float_precise(transform->transform, box);
}

/* Returns a bound of the pixels that a unit spans within `box`, whose image is `image`. */
ALWAYS_INLINE double compute_max_scale(const PathTransform *transform, Box box, Box image)
{
    const Box *limit = &transform->scale_box;
    if (transform->is_affine || (image.min.x >= limit->min.x && image.min.y >= limit->min.y &&
                                 image.max.x <= limit->max.x && image.max.y <= limit->max.y))
        return transform->level_scale;
    return path_transform_compute_stretch(transform, image) / plane_min(transform->window.w, box);
}

ShapeResult transform_shape(const ShapeRequest *request, VisibleShape *result)
{
    const PathTransform *transform = request->transform;
    Path *path = request->path;
    if (!transform->is_visible || pixel_box_is_empty(request->area))
        return SHAPE_HIDDEN;
    /* The strokes of one draw must all wind the same way. */
    result->shape.reversed = request->shape == PATH_STROKE && transform->is_mirrored;
    if (!transform->has_level)
        return flatten_for_view(request, result);

    Polyline *cached = path_kept_polyline(path, request->shape, transform->level);
    if (!cached && !path_outline(path))
        return SHAPE_OUT_OF_MEMORY;
    Box box = cached ? cached->bounds : path_rough_bounds(path, request->shape);
    if (box_is_empty(box))
        return SHAPE_HIDDEN;
    if (!transform->is_affine && !(plane_min(transform->window.w, box) > 0))
        return flatten_for_view(request, result);
    Box image = project_box(transform, box);
    if (!find_bounds(image, request->area, result))
        return SHAPE_HIDDEN;

    /* Flattening aims at short edges, but the pipeline's memory must not depend on its arithmetic.
     */
    double scale = compute_max_scale(transform, box, image);
    if (!can_use_cached_polyline(transform, box) ||
        (cached && !(cached->longest_edge * scale <= LONGEST_EDGE)))
        return flatten_for_view(request, result);
    if (!cached)
        return path_keep_polyline(path, request->shape, transform->level, &request->scratch[0])
                   ? transform_shape(request, result)
                   : SHAPE_OUT_OF_MEMORY;

    cached->is_guess = false;
    result->shape.polyline = polyline_retain(cached);
    result->shape.transform = transform->transform;
    result->shape.scale = (float)scale;
    return SHAPE_VISIBLE;
}
