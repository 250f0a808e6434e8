/* The count stage, or with SCATTERS the scatter stage. One invocation for each edge. */
// SCATTERS: 0, 1
#include "memory.glsl"
#include "edges.glsl"

layout(local_size_x = GROUP_SIZE) in;

void main()
{
    int item = ITEM;
    if (item >= tile_config.edge_count)
        return;
    Shape shape = shapes[find_shape_of_edge(item)];
    Edge edge;
    if (load_edge(shape, item, edge))
        walk_edge(tile_config, draws[shape.draw], edge, SCATTERS != 0);
}
