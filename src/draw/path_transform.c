#include "draw/path_transform.h"

#include "path/flattened.h"

#include "shaders/shared/snap.glsl"

/* Of w within the viewport. Beyond it, one scale of flattening would be too fine for distant paths.
 */
#define MAX_DISTANCE_RATIO 16

ALWAYS_INLINE PathMatrix multiply_rows(const float m[16], const PathMatrix *rows)
{
    return (PathMatrix){
        combine_rows(rows, m[0], m[4], m[8], m[12]), combine_rows(rows, m[1], m[5], m[9], m[13]),
        combine_rows(rows, m[2], m[6], m[10], m[14]), combine_rows(rows, m[3], m[7], m[11], m[15])};
}

static PathMatrix get_path_rows(const float m[16])
{
    return (PathMatrix){
        {m[0], m[4], m[12]}, {m[1], m[5], m[13]}, {m[2], m[6], m[14]}, {m[3], m[7], m[15]}};
}

static double compute_determinant(Plane a, Plane b, Plane c)
{
    return a.x * (b.y * c.constant - b.constant * c.y) -
           a.y * (b.x * c.constant - b.constant * c.x) + a.constant * (b.x * c.y - b.y * c.x);
}

Plane path_transform_map_plane(const PathTransform *transform, Plane plane)
{
    /* Cramer's rule, for plane = a x + b y + c w. */
    const PathMatrix *m = &transform->window;
    double scale = 1 / compute_determinant(m->x, m->y, m->w);
    return (Plane){compute_determinant(plane, m->y, m->w) * scale,
                   compute_determinant(m->x, plane, m->w) * scale,
                   compute_determinant(m->x, m->y, plane) * scale};
}

Plane path_transform_get_depth(const PathTransform *transform)
{
    const PathMatrix *m = &transform->window;
    if (transform->is_affine && m->z.x == 0 &&
        m->z.y == 0) /* exactly, so that equal depths are equal */
        return (Plane){0, 0, m->z.constant / m->w.constant};
    return path_transform_map_plane(transform, m->z);
}

/* Returns the larger singular value of the matrix with rows `a` and `b`. */
static double compute_stretch(Plane a, Plane b)
{
    return (point_length((Point){a.x + b.y, a.y - b.x}) +
            point_length((Point){a.x - b.y, a.y + b.x})) /
           2;
}

/* The Jacobian at window point p is (x - p.x w, y - p.y w) / w, whose norm is largest at a corner.
 */
double path_transform_compute_stretch(const PathTransform *transform, Box window_box)
{
    const PathMatrix *m = &transform->window;
    double stretch = 0;
    for (int corner = 0; corner < 4; corner++) {
        Point p = box_corner(window_box, corner);
        stretch =
            greater(compute_stretch(plane_sum(1, m->x, -p.x, m->w), plane_sum(1, m->y, -p.y, m->w)),
                    stretch);
    }
    return stretch;
}

static void add_clip_plane(PathTransform *transform, Plane plane)
{
    if (plane.x != 0 || plane.y != 0)
        transform->planes[transform->plane_count++] = plane;
    else if (!(plane.constant >= 0))
        transform->is_visible = false;
}

/* The half unit makes the floor of snap_vertex round to the nearest. */
static Transform make_affine_transform(const PathMatrix *m, double inverse_w)
{
    double to_units = inverse_w * PIXEL_UNITS;
    return (Transform){.xx = (float)(m->x.x * to_units),
                       .xy = (float)(m->x.y * to_units),
                       .x0 = (float)(m->x.constant * to_units + 0.5),
                       .yx = (float)(m->y.x * to_units),
                       .yy = (float)(m->y.y * to_units),
                       .y0 = (float)(m->y.constant * to_units + 0.5)};
}

static void set_scale(PathTransform *transform, double scale)
{
    transform->has_level = true;
    transform->level = level_for_scale(scale);
    transform->level_scale = scale_of_level(transform->level);
}

static void init_affine(PathTransform *transform)
{
    const PathMatrix *m = &transform->window;
    transform->inverse_w = 1 / m->w.constant;
    transform->is_visible &= transform->inverse_w > 0;
    transform->transform = make_affine_transform(m, transform->inverse_w);
    set_scale(transform, compute_stretch(m->x, m->y) * transform->inverse_w);
}

/*
 * All paths take the largest scale in one box, so that those that share a curve agree on it. The
 * box has a margin around the viewport, for the paths that are partly visible.
 */
static void init_projective(PathTransform *transform, Box viewport)
{
    Plane inverse_w = path_transform_get_inverse_w(transform);
    double farthest = plane_min(inverse_w, viewport);
    if (!(farthest > 0 && plane_max(inverse_w, viewport) <= MAX_DISTANCE_RATIO * farthest))
        return;
    transform->scale_box = box_grown(
        viewport, lesser(viewport.max.x - viewport.min.x, viewport.max.y - viewport.min.y) / 8);
    double nearest = plane_max(inverse_w, transform->scale_box);

    /* Scaled so that w is 1 at the nearest point. */
    const PathMatrix *m = &transform->window;
    Plane x = plane_sum(nearest * PIXEL_UNITS, m->x, nearest / 2, m->w);
    Plane y = plane_sum(nearest * PIXEL_UNITS, m->y, nearest / 2, m->w);
    transform->transform = (Transform){.xx = (float)x.x,
                                       .xy = (float)x.y,
                                       .x0 = (float)x.constant,
                                       .yx = (float)y.x,
                                       .yy = (float)y.y,
                                       .y0 = (float)y.constant,
                                       .wx = (float)(m->w.x * nearest),
                                       .wy = (float)(m->w.y * nearest),
                                       .w0 = (float)(m->w.constant * nearest)};
    if (is_projective(transform->transform))
        set_scale(transform,
                  path_transform_compute_stretch(transform, transform->scale_box) * nearest);
}

void path_transform_init_window(PathTransform *transform, const PathMatrix *clip,
                                const Viewport *viewport)
{
    PathMatrix *m = &transform->window;
    *m = (PathMatrix){.x = plane_sum(viewport->scale.x, clip->x, viewport->center.x, clip->w),
                      .y = plane_sum(viewport->scale.y, clip->y, viewport->center.y, clip->w),
                      .z = clip->z,
                      .w = clip->w};
    double area = compute_determinant(m->x, m->y, m->w);
    transform->is_visible = isnormal(area);
    transform->is_mirrored = area < 0;
    transform->is_affine = m->w.x == 0 && m->w.y == 0;
}

void path_transform_init(PathTransform *transform, const Camera *camera, const float *instance)
{
    transform->eye = get_path_rows(instance ? instance : camera->modelview);
    if (instance)
        transform->eye = multiply_rows(camera->modelview, &transform->eye);
    PathMatrix clip = multiply_rows(camera->projection, &transform->eye);
    path_transform_init_window(transform, &clip, &camera->viewport);

    transform->plane_count = 0;
    if (!camera->clamps_depth) {
        add_clip_plane(transform,
                       plane_sum(1, clip.z, !camera->viewport.depth_starts_at_zero, clip.w));
        add_clip_plane(transform, plane_sum(-1, clip.z, 1, clip.w));
    }
    for (int i = 0; i < camera->clip_plane_count; i++) {
        const double *p = camera->clip_planes[i];
        add_clip_plane(transform, combine_rows(&transform->eye, p[0], p[1], p[2], p[3]));
    }

    transform->has_level = false;
    if (transform->is_visible && transform->is_affine)
        init_affine(transform);
    else if (transform->is_visible)
        init_projective(transform, pixel_box_to_box(camera->viewport.box));
}

static Plane translate_plane(Plane plane, Point offset)
{
    return (Plane){plane.x, plane.y, plane_at(plane, offset)};
}

static PathMatrix translate_rows(const PathMatrix *m, Point offset)
{
    return (PathMatrix){translate_plane(m->x, offset), translate_plane(m->y, offset),
                        translate_plane(m->z, offset), translate_plane(m->w, offset)};
}

void path_transform_init_instance(PathTransform *transform, const PathTransform *base,
                                  const Camera *camera, const float instance[16])
{
    const float *m = instance;
    /* The glyphs of a text are only translated, which leaves most of a transform as it is. */
    bool is_translation =
        m[0] == 1 && m[1] == 0 && m[2] == 0 && m[4] == 0 && m[5] == 1 && m[6] == 0 && m[14] == 0;
    if (!is_translation || !base->is_visible || !base->is_affine || base->plane_count) {
        path_transform_init(transform, camera, m);
        return;
    }
    Point offset = {m[12], m[13]};
    transform->eye = translate_rows(&base->eye, offset);
    transform->window = translate_rows(&base->window, offset);
    transform->is_visible = isfinite(offset.x + offset.y);
    transform->is_affine = transform->has_level = true;
    transform->is_mirrored = base->is_mirrored;
    transform->plane_count = 0;
    transform->inverse_w = base->inverse_w;
    transform->transform = make_affine_transform(&transform->window, base->inverse_w);
    transform->level = base->level;
    transform->level_scale = base->level_scale;
}
