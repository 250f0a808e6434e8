#include "draw/cover.h"

#include "geometry/view.h"

/* In pixels: more than the snapping of the path and of the cover can move an edge between them. */
#define COVER_MARGIN (1.0 / 32)

/* With mixed samples, a shared edge may add any sample of the pixels that it crosses. */
#define SHARED_EDGE_MARGIN M_SQRT2

typedef struct {
    Polygon *scratch;
    int current;
} Clipper;

static void clip_polygon(Clipper *clipper, Plane in_window)
{
    polygon_clip(&clipper->scratch[clipper->current], in_window,
                 &clipper->scratch[!clipper->current]);
    clipper->current ^= 1;
}

static void clip_with_margin(Clipper *clipper, const PathTransform *transform, Plane in_path_space,
                             double margin)
{
    Plane plane = path_transform_map_plane(transform, in_path_space);
    plane.constant += margin * hypot(plane.x, plane.y);
    clip_polygon(clipper, plane);
}

static int snap_coordinate(double pixels, int low, int high)
{
    return (int)floor(lesser(greater(pixels, low), high) * PIXEL_UNITS + 0.5);
}

/* A corner takes the attributes of its unsnapped point if snapping brings it close to the horizon.
 */
static void set_corners(CoverPolygon *polygon, const Polygon *points,
                        const PathTransform *transform, const Camera *camera, PixelBox area)
{
    Plane inverse_w = path_transform_get_inverse_w(transform),
          depth = path_transform_get_depth(transform);
    Plane path_x = path_transform_map_plane(transform, (Plane){1, 0, 0});
    Plane path_y = path_transform_map_plane(transform, (Plane){0, 1, 0});
    polygon->count = min((int)points->points.count, MAX_COVER_CORNERS);
    for (int i = 0; i < polygon->count; i++) {
        Point p = points->points.items[i];
        CoverCorner *corner = &polygon->corners[i];
        corner->x = snap_coordinate(p.x, area.left, area.right);
        corner->y = snap_coordinate(p.y, area.bottom, area.top);
        Point snapped = point_scale((Point){corner->x, corner->y}, 1.0 / PIXEL_UNITS);
        if (plane_at(inverse_w, snapped) > plane_at(inverse_w, p) / 2)
            p = snapped;

        double w = 1 / plane_at(inverse_w, p), z = plane_at(depth, p);
        if (!camera->clamps_depth) /* or the driver would cut off the margin */
            z = lesser(greater(z, camera->viewport.depth_starts_at_zero ? 0 : -1), 1);
        corner->depth = (float)z;
        corner->w = (float)w;
        corner->path_point[0] = (float)(plane_at(path_x, p) * w);
        corner->path_point[1] = (float)(plane_at(path_y, p) * w);
    }
}

/* Every line of path space is a line in the window, so the cover is the area, cut by lines. */
bool cover_compute_polygon(const Cover *cover, const Camera *camera, PixelBox area,
                           Polygon scratch[2], CoverPolygon *polygon)
{
    const PathTransform *transform = cover->transform;
    polygon->count = 0;
    if (!transform->is_visible || box_is_empty(cover->box) || pixel_box_is_empty(area))
        return true;

    Box window_box = pixel_box_to_box(area);
    Clipper clipper = {scratch, 0};
    polygon_clear(&scratch[0]);
    for (int corner = 0; corner < 4; corner++)
        polygon_add(&scratch[0],
                    box_corner(window_box, transform->is_mirrored ? 3 - corner : corner));
    polygon_close(&scratch[0]);

    View sides = view_through(cover->box, 1);
    for (int i = 0; i < sides.plane_count; i++)
        clip_with_margin(&clipper, transform, sides.planes[i],
                         cover->has_shared_edges ? SHARED_EDGE_MARGIN : COVER_MARGIN);
    for (int i = 0; i < transform->plane_count; i++)
        clip_with_margin(&clipper, transform, transform->planes[i], COVER_MARGIN);
    if (!transform->is_affine) { /* the margin must not reach the horizon, where w is infinite */
        Plane inverse_w = path_transform_get_inverse_w(transform);
        inverse_w.constant -= 1e-6 * plane_max(inverse_w, window_box);
        clip_polygon(&clipper, inverse_w);
    }
    set_corners(polygon, &scratch[clipper.current], transform, camera, area);
    return !scratch[clipper.current].failed;
}

PixelBox cover_polygon_get_bounds(const CoverPolygon *polygon)
{
    PixelBox units = {polygon->corners[0].x, polygon->corners[0].y, polygon->corners[0].x,
                      polygon->corners[0].y};
    for (int i = 1; i < polygon->count; i++) {
        const CoverCorner *corner = &polygon->corners[i];
        units = pixel_box_unite(units, (PixelBox){corner->x, corner->y, corner->x, corner->y});
    }
    return (PixelBox){units.left >> PIXEL_SHIFT, units.bottom >> PIXEL_SHIFT,
                      (units.right + PIXEL_UNITS - 1) >> PIXEL_SHIFT,
                      (units.top + PIXEL_UNITS - 1) >> PIXEL_SHIFT};
}

static Point get_corner(const ConvexPolygon *polygon, int index)
{
    index -= index >= polygon->corner_count ? polygon->corner_count : 0;
    return (Point){polygon->x[index], polygon->y[index]};
}

bool convex_polygon_contains(const ConvexPolygon *polygon, Point point, double tolerance)
{
    for (int i = 0; i < polygon->corner_count; i++) {
        Point from = get_corner(polygon, i), side = point_sub(get_corner(polygon, i + 1), from);
        double distance = point_cross(side, point_sub(point, from)); /* times the side's length */
        if (!(distance >= 0 ||
              distance * distance <= tolerance * tolerance * point_dot(side, side)))
            return false;
    }
    return true;
}

bool cover_polygon_to_convex(const CoverPolygon *polygon, bool is_mirrored, ConvexPolygon *convex)
{
    *convex = (ConvexPolygon){0};
    for (int i = 0; i < polygon->count; i++) {
        const CoverCorner *corner = &polygon->corners[is_mirrored ? polygon->count - 1 - i : i];
        const CoverCorner *next =
            &polygon->corners[(is_mirrored ? 2 * polygon->count - 2 - i : i + 1) % polygon->count];
        if (corner->x == next->x && corner->y == next->y)
            continue;
        if (convex->corner_count == MAX_POLYGON_CORNERS)
            return false;
        convex->x[convex->corner_count] = corner->x;
        convex->y[convex->corner_count++] = corner->y;
    }
    for (int i = 0; i < convex->corner_count; i++)
        if (!convex_polygon_contains(convex, get_corner(convex, i), 0))
            return false;
    return convex->corner_count >= 3;
}

bool convex_polygon_contains_shape(const ConvexPolygon *polygon, const Polyline *polyline,
                                   Transform t)
{
    const double tolerance =
        2; /* in units: two snapped vertices of the same point can lie this far apart */
    for (int corner = 0; corner < 4; corner++) {
        Point p = box_corner(polyline->bounds, corner);
        double w = t.wx != 0 || t.wy != 0 ? plane_at((Plane){t.wx, t.wy, t.w0}, p) : 1;
        Point units = {plane_at((Plane){t.xx, t.xy, t.x0}, p) / w - 0.5,
                       plane_at((Plane){t.yx, t.yy, t.y0}, p) / w - 0.5};
        if (!convex_polygon_contains(polygon, units, tolerance))
            return false;
    }
    return !polyline->has_marks; /* a shared edge may add samples beyond the outline */
}

bool convex_polygon_contains_box(const ConvexPolygon *polygon, PixelBox box)
{
    for (int corner = 0; corner < 4; corner++)
        if (!convex_polygon_contains(
                polygon, point_scale(box_corner(pixel_box_to_box(box), corner), PIXEL_UNITS), 0))
            return false;
    return true;
}
