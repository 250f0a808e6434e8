#include "tile/triangulate.h"

#include <limits.h>

#include "shaders/shared/snap.glsl"

_Static_assert(sizeof(TileQuad) == 2 * sizeof(MeshVertex), "they share a buffer");

typedef struct {
    TriangleMesh *mesh;
    const SamplePattern *samples;
    MeshVertex min, max; /* of the current draw */
    bool has_tie;
} Triangulator;

static bool is_sample_row(const SamplePattern *samples, int y)
{
    for (int i = 0; i < samples->count; i++)
        if (samples->positions[i][1] == (y & (PIXEL_UNITS - 1)))
            return true;
    return false;
}

/*
 * Appends mesh->ring in the order 0, 1, n - 1, 2, n - 2 and so on, which overlaps itself less than
 * a fan. Each ring starts at an even index, after triangles of no area, so all keep their
 * orientation.
 */
static void append_ring(Triangulator *triangulator, bool is_reversed)
{
    TriangleMesh *mesh = triangulator->mesh;
    const MeshVertex *ring = mesh->ring.items;
    MeshVertex *output = mesh->vertices.items + mesh->vertices.count;
    int count = (int)mesh->ring.count;
    *output++ = ring[0];
    *output++ = ring[0];
    for (int i = 0, previous = count - 1; i < count; previous = i++) {
        *output++ = ring[!i ? 0 : i % 2 != is_reversed ? (i + 1) / 2 : count - (i + 1) / 2];
        triangulator->min =
            (MeshVertex){min(triangulator->min.x, ring[i].x), min(triangulator->min.y, ring[i].y)};
        triangulator->max =
            (MeshVertex){max(triangulator->max.x, ring[i].x), max(triangulator->max.y, ring[i].y)};
        if (ring[i].y == ring[previous].y && ring[i].x != ring[previous].x)
            triangulator->has_tie |= is_sample_row(triangulator->samples, ring[i].y);
    }
    for (int i = 0; i < 2 - count % 2; i++, output++)
        *output = output[-1];
    mesh->vertices.count = (size_t)(output - mesh->vertices.items);
}

static void append_shape(Triangulator *triangulator, const Shape *shape, const Polyline *polyline)
{
    TriangleMesh *mesh = triangulator->mesh;
    bool projective = is_projective(shape->transform);
    for (const Vertex *vertex = polyline->vertices; vertex < polyline->vertices + polyline->count;
         vertex += 2) {
        for (mesh->ring.count = 0; vertex[1].x < RING_BREAK; vertex++) {
            SnappedVertex snapped = snap_vertex(shape->transform, projective, vertex->x, vertex->y);
            mesh->ring.items[mesh->ring.count++] = (MeshVertex){snapped.x, snapped.y};
        }
        append_ring(triangulator, shape->reversed);
    }
}

static void append_polygon(Triangulator *triangulator, const ConvexPolygon *polygon)
{
    TriangleMesh *mesh = triangulator->mesh;
    mesh->ring.count = (size_t)polygon->corner_count;
    for (int i = 0; i < polygon->corner_count; i++)
        mesh->ring.items[i] = (MeshVertex){polygon->x[i], polygon->y[i]};
    append_ring(triangulator, false);
}

static int append_box(TriangleMesh *mesh, PixelBox box)
{
    for (int corner = 0; corner < BOX_VERTEX_COUNT; corner++)
        mesh->vertices.items[mesh->vertices.count++] =
            (MeshVertex){(corner & 1 ? box.right : box.left) * PIXEL_UNITS,
                         (corner & 2 ? box.top : box.bottom) * PIXEL_UNITS};
    return (int)mesh->vertices.count - BOX_VERTEX_COUNT;
}

static void append_covers(TriangleMesh *mesh, MeshDraw *draw)
{
    PixelBox box = has_flags(*draw->draw, DRAW_SCISSORED)
                       ? pixel_box_intersect(draw->bounds, draw->draw->scissor)
                       : draw->bounds;
    box = pixel_box_is_empty(box) ? (PixelBox){0} : box;
    draw->reset = pixel_box_contains(box, draw->bounds) ? -1 : append_box(mesh, draw->bounds);
    draw->cover = append_box(mesh, box);
    draw->quad = (int)mesh->vertices.count;
    const TileQuad quad = {.start = box.left | box.bottom << 16,
                           .size = (box.right - box.left) | (box.top - box.bottom) << 16,
                           .value = -1,
                           .first_texel = NO_TEXELS};
    memcpy(mesh->vertices.items + mesh->vertices.count, &quad, sizeof quad);
    mesh->vertices.count += 2;
}

/* A ring has at least five vertices in its polyline, and at most two more than those in a strip. */
static bool reserve_mesh(TriangleMesh *mesh, const Batch *batch)
{
    enum { MAX_OTHER_VERTICES = MAX_POLYGON_CORNERS + 4 + 2 * BOX_VERTEX_COUNT + 2 };
    size_t polyline_vertices = batch->totals.edge_count + batch->shapes.count;
    mesh->draws.count = mesh->vertices.count = 0;
    return array_reserve(&mesh->draws, batch->draws.count) &&
           array_reserve(&mesh->ring, polyline_vertices + MAX_POLYGON_CORNERS) &&
           array_reserve(&mesh->vertices, 2 * (polyline_vertices + TEXTURE_ROW_LENGTH) +
                                              batch->draws.count * MAX_OTHER_VERTICES);
}

bool triangulate_batch(TriangleMesh *mesh, const Batch *batch, const SamplePattern *samples,
                       PixelBox viewport)
{
    if (!reserve_mesh(mesh, batch))
        return false;
    for (size_t index = 0, shape = 0; index < batch->draws.count; index++) {
        const TileDraw *draw = &batch->draws.items[index];
        if (draw->output_kind == OUTPUT_NONE)
            continue;
        Triangulator triangulator = {.mesh = mesh,
                                     .samples = samples,
                                     .min = {INT_MAX, INT_MAX},
                                     .max = {-INT_MAX, -INT_MAX}};
        int strip = (int)mesh->vertices.count;
        if (has_flags(*draw, DRAW_POLYGON) &&
            batch->operations.items[draw->operations].polygon.corner_count)
            append_polygon(&triangulator, &batch->operations.items[draw->operations].polygon);
        for (; shape < batch->shapes.count && (size_t)batch->shapes.items[shape].draw <= index;
             shape++) {
            triangulator.has_tie |= batch->shapes.items[shape].mark_offset != 0;
            if ((size_t)batch->shapes.items[shape].draw == index)
                append_shape(&triangulator, &batch->shapes.items[shape],
                             batch->sources.items[shape].polyline);
        }

        MeshDraw *added = &mesh->draws.items[mesh->draws.count++];
        *added = (MeshDraw){.draw = draw,
                            .bounds = {triangulator.min.x >> PIXEL_SHIFT,
                                       triangulator.min.y >> PIXEL_SHIFT,
                                       ((triangulator.max.x - 1) >> PIXEL_SHIFT) + 1,
                                       ((triangulator.max.y - 1) >> PIXEL_SHIFT) + 1},
                            .strip = strip,
                            .strip_vertex_count = (int)mesh->vertices.count - strip};
        if (triangulator.has_tie || !added->strip_vertex_count ||
            !pixel_box_contains(viewport, added->bounds))
            return false;
        append_covers(mesh, added);
    }
    return true;
}

void triangle_mesh_free(TriangleMesh *mesh)
{
    array_free(&mesh->draws);
    array_free(&mesh->vertices);
    array_free(&mesh->ring);
}
