/*
 * The cull stage: drops a path tile that lies behind an opaque one, and gives any other its edge
 * list and its bit in the tile record. Every draw in front of it must have been scanned.
 */

FUNCTION void cull_tile(TileConfig config, TileDraw draw, int draw_index, int column, int row)
{
    int index = get_path_tile_index(draw, column, row);
    PathTile tile = MEMORY(path_tiles)[index];
    if (!is_tile_touched(draw, tile))
        return;

    MEMORY(path_tiles)[index].list_end = TILE_CULLED;
    int record = get_tile_record(config, column, row), occluder = MEMORY(tiles)[record];
    if (draw_index < occluder && has_flags(draw, DRAW_CULLABLE) &&
        draw_index >= MEMORY(draws)[occluder].first_occluded) {
        fetch_add(MEMORY(statistics)[0].culled_tiles, 1);
        return;
    }

    int list_start = fetch_add(MEMORY(counters)[0].listed_edges, tile.edge_count);
    if (tile.edge_count > config.edge_list_capacity - list_start)
        return; /* cannot happen while batch.c's bound holds, and must never overrun a GPU */
    MEMORY(path_tiles)[index].list_end = list_start;
    fetch_or(MEMORY(tiles)[record + 1 + (draw_index >> 5)], to_int(1u << (draw_index & 31)));
    fetch_add(MEMORY(statistics)[0].drawn_tiles, 1);
}

#define NO_DRAW 0x7FFFFFFF

/* Returns the first draw from index `start` on that has a bit in the tile record, or NO_DRAW. */
FUNCTION int find_binned_draw(TileConfig config, int record, int start)
{
    uint remaining = ~0u << (start & 31);
    for (int word = start >> 5; word < config.tile_words - 1; word++) {
        uint bits = to_uint(MEMORY(tiles)[record + 1 + word]) & remaining;
        if (bits != 0u)
            return word * 32 + lowest_bit(bits);
        remaining = ~0u;
    }
    return NO_DRAW;
}
