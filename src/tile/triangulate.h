/*
 * Turns a small batch into triangle strips, which GL can count into the stencil buffer without the
 * tile pipeline. The vertices are snapped as the tiles snap them, so the same samples are covered.
 */
#pragma once

#include "tile/batch.h"

/* In units. Two fill one TileQuad. */
typedef struct {
    int x, y;
} MeshVertex;

enum { BOX_VERTEX_COUNT = 4 };

/* The indices of the vertices of one draw with output. */
typedef struct {
    const TileDraw *draw;
    PixelBox bounds;               /* of the strip */
    int strip, strip_vertex_count; /* its signed triangles add up to the draw's winding numbers */
    int cover; /* a strip over the part of `bounds` that passes the scissor test */
    int quad;  /* the same box as a TileQuad without texels */
    int reset; /* a strip over all of `bounds`, if that is more; else -1 */
} MeshDraw;

/* Zeroed, it is empty. */
typedef struct {
    ARRAY(MeshDraw) draws;
    ARRAY(MeshVertex)
    vertices; /* an even number, with capacity for a further texture row of quads */
    ARRAY(MeshVertex) ring;
} TriangleMesh;

/*
 * Returns false on allocation failure, or if a rasteriser might not match the tiles: a vertex is
 * outside `viewport`, an edge is shared, or a horizontal edge passes exactly through samples.
 */
bool triangulate_batch(TriangleMesh *mesh, const Batch *batch, const SamplePattern *samples,
                       PixelBox viewport);

void triangle_mesh_free(TriangleMesh *mesh);
