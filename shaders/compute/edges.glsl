/* Fetches the edges of the batch from the vertex cache, and snaps them. */
#include "../shared/snap.glsl"
#include "../shared/walk.glsl"

DEFINE_SEARCH(find_shape_of_edge, shapes, first_edge, tile_config.shape_count)

/* Returns false for the gap between two contours. */
bool load_edge(Shape shape, int item, out Edge edge)
{
    int vertex = shape.first_vertex + (item - shape.first_edge);
    vec2 start = vertices[vertex], end = vertices[vertex + 1];
    if (max(start.x, end.x) >= RING_BREAK)
        return false;

    bool projective = is_projective(shape.transform);
    SnappedVertex from = snap_vertex(shape.transform, projective, start.x, start.y);
    SnappedVertex to = snap_vertex(shape.transform, projective, end.x, end.y);
    int marked = shape.mark_offset != 0 ? int(vertices[vertex + 1 + shape.mark_offset].x) : 0;
    edge = make_edge(from.x, from.y, to.x, to.y, shape.reversed != 0, marked);
    return true;
}
