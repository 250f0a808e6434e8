/* Finds the polyline that shows the fill or the stroke of a path under a transform. */
#pragma once

#include "draw/path_transform.h"
#include "path/path.h"
#include "tile/batch.h"

typedef struct {
    Path *path;
    PathShape shape;
    const PathTransform *transform;
    PixelBox viewport;
    PixelBox area;    /* the part of the viewport that passes the scissor test */
    Polygon *scratch; /* two of them */
} ShapeRequest;

typedef struct {
    TransformedShape shape;
    PixelBox bounds;   /* within the area */
    bool is_scissored; /* the shape may extend beyond the area */
} VisibleShape;

typedef enum { SHAPE_VISIBLE, SHAPE_HIDDEN, SHAPE_OUT_OF_MEMORY } ShapeResult;

/* If the shape is visible, the caller gets a reference to its polyline. */
ShapeResult transform_shape(const ShapeRequest *request, VisibleShape *result);
