/* One invocation for each path tile. */
#include "memory.glsl"
#include "../shared/cull.glsl"

layout(local_size_x = GROUP_SIZE) in;

void main()
{
    int item = ITEM;
    if (item >= tile_config.path_tile_count ||
        (path_tiles[item].edge_count | path_tiles[item].backdrop) == 0)
        return;
    int index = find_draw_of_path_tile(item);
    TileDraw draw = draws[index];
    ivec2 tile = get_tile_position(draw, item);
    cull_tile(tile_config, draw, index, tile.x, tile.y);
}
