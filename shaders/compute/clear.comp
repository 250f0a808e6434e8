/* Zeroes what the later stages add to. One invocation for each path tile and each record word. */
#include "memory.glsl"

layout(local_size_x = GROUP_SIZE) in;

void main()
{
    int item = ITEM;
    if (item < tile_config.path_tile_count)
        path_tiles[item] = PathTile(0, 0, 0);
    if (item < count_tiles(tile_config.box) * tile_config.tile_words)
        tiles[item] = 0;
}
