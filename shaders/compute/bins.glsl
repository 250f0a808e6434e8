/*
 * Where the work group of a tile finds its draws and their edges.
 *
 * Normally five earlier dispatches have binned them. Those would be most of the cost of a small
 * batch, so with FUSED_BINNING each work group walks all edges of a draw over its one tile.
 */
// FUSED_BINNING: 0, 1
#include "memory.glsl"
#include "../shared/cull.glsl"
#include "../shared/polygon.glsl"

#define IS_LEADER (gl_LocalInvocationIndex == 0u)

#if FUSED_BINNING
#include "edges.glsl"

/* Returns the first draw from index `start` on that may touch the tile, or NO_DRAW. */
int find_draw(int start, ivec2 tile)
{
    for (int index = start; index < tile_config.draw_count; index++)
        if (box_has_tile(draws[index].box, tile.x, tile.y))
            return index;
    return NO_DRAW;
}

/* A slot is a path tile. Of those at one position, the first does the work. */
bool find_tile(int slot, out ivec2 tile)
{
    int index = find_draw_of_path_tile(slot);
    tile = get_tile_position(draws[index], slot);
    return find_draw(0, tile) == index;
}

/* Every invocation of the work group must call this. It replaces the previous edge list. */
PathTile load_path_tile(int index, ivec2 tile)
{
    TileDraw draw = draws[index];
    if (has_flags(draw, DRAW_POLYGON))
        return PathTile(0, compute_polygon_overlap(tile_config, draw.operations, tile.x, tile.y), 0);
    barrier();
    if (IS_LEADER)
        path_tiles[0] = PathTile(0, 0, 0);
    barrier();

    draw.box = TileBox(tile.x, tile.y, 1, 1);
    draw.first_tile = 0;
    int end = index + 1 < tile_config.draw_count ? draws[index + 1].first_edge : tile_config.edge_count;
    for (int item = draw.first_edge + int(gl_LocalInvocationIndex); item < end; item += TILE_PIXELS) {
        Edge edge;
        if (load_edge(shapes[find_shape_of_edge(item)], item, edge)) {
            walk_edge(tile_config, draw, edge, false);
            walk_edge(tile_config, draw, edge, true);
        }
    }
    barrier();
    return path_tiles[0];
}

#else

int find_draw(int start, ivec2 tile)
{
    return find_binned_draw(tile_config, get_tile_record(tile_config, tile.x, tile.y), start);
}

/* A slot is a tile of the batch's box. */
bool find_tile(int slot, out ivec2 tile)
{
    TileBox box = tile_config.box;
    tile = ivec2(box.left + slot % box.columns, box.bottom + slot / box.columns);
    return true;
}

PathTile load_path_tile(int index, ivec2 tile)
{
    return path_tiles[get_path_tile_index(draws[index], tile.x, tile.y)];
}

#endif
