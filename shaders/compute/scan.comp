/* One invocation for each column of each draw. */
#include "memory.glsl"
#include "../shared/polygon.glsl"
#include "../shared/scan.glsl"

layout(local_size_x = GROUP_SIZE) in;

DEFINE_SEARCH(find_draw_of_column, draws, first_column, tile_config.draw_count)

void main()
{
    int item = ITEM;
    if (item >= tile_config.column_count)
        return;
    int index = find_draw_of_column(item);
    TileDraw draw = draws[index];
    scan_column(tile_config, draw, index, draw.box.left + (item - draw.first_column));
}
