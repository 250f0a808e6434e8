/* The geometry of a cover: a convex polygon in window space. */
#pragma once

#include "draw/path_transform.h"
#include "geometry/polygon.h"
#include "geometry/polyline.h"

enum { MAX_COVER_CORNERS = 20 }; /* as in shaders/draw/cover.vert */

typedef struct {
    const PathTransform *transform;
    Box box;               /* in path space: what must be covered */
    Box object_box;        /* what GL_PATH_OBJECT_BOUNDING_BOX_NV refers to */
    bool has_shared_edges; /* and the target has mixed samples */
} Cover;

typedef struct {
    int x, y; /* in units, so that tiles and the driver rasterise the same polygon */
    GLfloat depth, w;
    GLfloat path_point[2];
} CoverCorner;

/* Convex, and counterclockwise in path space. With fewer than three corners it is empty. */
typedef struct {
    int count;
    CoverCorner corners[MAX_COVER_CORNERS];
} CoverPolygon;

/*
 * Computes a polygon that contains every sample in `area` that a stencil step within the cover's
 * box can reach. Returns false on allocation failure.
 */
bool cover_compute_polygon(const Cover *cover, const Camera *camera, PixelBox area,
                           Polygon scratch[2], CoverPolygon *polygon);

/* Returns the pixels that a polygon with at least one corner touches. */
PixelBox cover_polygon_get_bounds(const CoverPolygon *polygon);

/* Returns false if the polygon has too many corners for tiles, or is not convex once snapped. */
bool cover_polygon_to_convex(const CoverPolygon *polygon, bool is_mirrored, ConvexPolygon *convex);

/* Whether the polygon contains the point, in units, or misses it by at most `tolerance` units. */
bool convex_polygon_contains(const ConvexPolygon *polygon, Point point, double tolerance);

/* Whether the polygon contains the polyline's bounding box under `transform`, but for rounding. */
bool convex_polygon_contains_shape(const ConvexPolygon *polygon, const Polyline *polyline,
                                   Transform transform);

bool convex_polygon_contains_box(const ConvexPolygon *polygon, PixelBox box);
