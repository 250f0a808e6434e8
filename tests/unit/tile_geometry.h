/* Geometry in the form that tiles take, with winding numbers that are counted by brute force. */
#pragma once

#include "tests/support/figures.h"
#include "tests/unit/tile_image.h"

enum { MAX_GEOMETRY_SHAPES = 257, MAX_RING_CORNERS = 8 };

/* Either shapes, or a convex polygon. Zeroed, it is empty. */
typedef struct {
    TransformedShape shapes[MAX_GEOMETRY_SHAPES];
    size_t shape_count;
    ConvexPolygon polygon;
    Figure reference;
} Geometry;

static inline ShapeSet geometry_get_shapes(const Geometry *geometry)
{
    return (ShapeSet){.shapes = geometry->shapes, .count = geometry->shape_count};
}

/* Releases the polylines, and leaves `geometry` empty. */
void geometry_clear(Geometry *geometry);

/* With `reversed`, the polyline has the opposite order, and its shape undoes that. */
void geometry_add_ring(Geometry *geometry, const Spot *corners, int count, bool reversed);
void geometry_add_random_ring(Geometry *geometry, Random *random, ImageSize size);

/* `corners` are counterclockwise, and multiples of 1/8 so that float products are exact. */
void geometry_set_polygon(Geometry *geometry, const Spot *corners, int count);
void geometry_set_random_polygon(Geometry *geometry, Random *random, ImageSize size);

/* Fills `windings` by get_sample_index. Inside a convex polygon the winding number is 1. */
void geometry_compute_windings(const Geometry *geometry, const SamplePattern *samples,
                               ImageSize size, int *windings);

SamplePattern make_random_samples(Random *random, int count);
