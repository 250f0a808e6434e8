/* Where a path's plane lies in the window. */
#pragma once

#include "gl/state_cache.h"

/* A 4x4 matrix applied to (x, y, 0, 1): each row is a plane equation over path space. */
typedef struct {
    Plane x, y, z, w;
} PathMatrix;

static inline Plane combine_rows(const PathMatrix *rows, double x, double y, double z, double w)
{
    return plane_sum(1, plane_sum(x, rows->x, y, rows->y), 1, plane_sum(z, rows->z, w, rows->w));
}

/* The GL state that maps path space to the window, and clips it. */
typedef struct {
    float modelview[16], projection[16]; /* column-major */
    Viewport viewport;
    bool clamps_depth;
    double clip_planes[MAX_CLIP_PLANES][4]; /* the enabled ones, in eye space */
    int clip_plane_count;
} Camera;

typedef struct {
    PathMatrix eye;
    PathMatrix window; /* clip space, but with x / w and y / w in pixels */
    bool is_visible;   /* neither singular nor wholly behind the eye */
    bool is_mirrored, is_affine;

    /* The near and far planes and the clip planes, where they may cut. */
    Plane planes[2 + MAX_CLIP_PLANES];
    int plane_count;

    /*
     * Whether one scale of flattening suits all of the viewport, as it does unless the perspective
     * is steep. Only then are the rest set.
     */
    bool has_level;
    int level;
    double level_scale;
    Box scale_box;    /* in perspective: the part of window space for which level_scale holds */
    double inverse_w; /* for an affine transform */
    Transform transform;
} PathTransform;

/* `instance` is a 4x4 matrix that applies before the modelview matrix, or NULL. */
void path_transform_init(PathTransform *transform, const Camera *camera, const float *instance);

/* The same, given the transform with no instance. The last row of `instance` is (0, 0, 0, 1). */
void path_transform_init_instance(PathTransform *transform, const PathTransform *base,
                                  const Camera *camera, const float instance[16]);

/* Sets only `window`, `is_visible`, `is_mirrored` and `is_affine`. `clip` maps to clip space. */
void path_transform_init_window(PathTransform *transform, const PathMatrix *clip,
                                const Viewport *viewport);

/* Returns the plane equation over window space that equals `plane` divided by w. */
Plane path_transform_map_plane(const PathTransform *transform, Plane plane);

/* Returns 1 / w over window space. It is zero at the horizon. */
static inline Plane path_transform_get_inverse_w(const PathTransform *transform)
{
    return path_transform_map_plane(transform, (Plane){0, 0, 1});
}

/* Returns the depth in normalised device coordinates, over window space. */
Plane path_transform_get_depth(const PathTransform *transform);

/* Returns a bound of w times the pixels that a unit of path space spans within `window_box`. */
double path_transform_compute_stretch(const PathTransform *transform, Box window_box);
