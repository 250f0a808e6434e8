/*
 * The count and scatter stages: one walk over the tiles that an edge touches.
 *
 * A sample's winding is the sum of the edges that cross the horizontal line to its left. Adding, for
 * each end of an edge that lies left of the tile, a vertical edge from there upwards changes
 * nothing, since in a closed ring these cancel in pairs. But then an edge that misses the tile
 * counts the same for all its samples: +-1 if it passes beneath the tile's left border, and
 * otherwise 0. Those are summed up each column as the backdrop; the rest are listed.
 */

FUNCTION Edge make_edge(int from_x, int from_y, int to_x, int to_y, bool reversed, int marked)
{
    Edge edge;
    edge.from_x = reversed ? to_x : from_x;
    edge.from_y = reversed ? to_y : from_y;
    edge.to_x = reversed ? from_x : to_x;
    edge.to_y = reversed ? from_y : to_y;
    edge.marked = marked;
    return edge;
}

/* Rounded down, by measuring from the lower end: GLSL defines no division of negatives. */
FUNCTION int compute_height(Edge rightward, int x)
{
    int run = rightward.to_x - rightward.from_x, rise = rightward.to_y - rightward.from_y;
    return rise >= 0 ? rightward.from_y + rise * (x - rightward.from_x) / run
                     : rightward.to_y + -rise * (rightward.to_x - x) / run;
}

FUNCTION int pack_pair(int low, int high)
{
    return (low & 0xFFFF) | high * 0x10000;
}

FUNCTION void list_edge(TileConfig config, int tile, Edge edge, int column, int row)
{
    if (MEMORY(path_tiles)[tile].list_end == TILE_CULLED)
        return;
    int slot = fetch_add(MEMORY(path_tiles)[tile].list_end, 1);
    MEMORY(edge_lists)[slot].from =
        pack_pair(edge.from_x - column * TILE_UNITS, edge.from_y - row * TILE_UNITS);
    MEMORY(edge_lists)[slot].delta =
        pack_pair((edge.to_x - edge.from_x) * 2 + edge.marked, edge.to_y - edge.from_y);
}

FUNCTION void visit_tile(TileConfig config, TileDraw draw, Edge edge, int column, int row, bool scatters)
{
    int tile = get_path_tile_index(draw, column, row);
    if (scatters)
        list_edge(config, tile, edge, column, row);
    else
        fetch_add(MEMORY(path_tiles)[tile].edge_count, 1);
}

FUNCTION void walk_edge(TileConfig config, TileDraw draw, Edge edge, bool scatters)
{
    /* Most edges stay in one tile, and the loops below would cost them a mispredicted branch. */
    if (((edge.from_x ^ edge.to_x) | (edge.from_y ^ edge.to_y)) >> TILE_SHIFT == 0) {
        int column = edge.from_x >> TILE_SHIFT, row = edge.from_y >> TILE_SHIFT;
        if (box_has_tile(draw.box, column, row))
            visit_tile(config, draw, edge, column, row, scatters);
        return;
    }

    bool leftward = edge.from_x > edge.to_x;
    Edge rightward = make_edge(edge.from_x, edge.from_y, edge.to_x, edge.to_y, leftward, 0);
    int top_row = draw.box.bottom + draw.box.rows - 1;
    int last_column = min(rightward.to_x >> TILE_SHIFT, draw.box.left + draw.box.columns - 1);

    for (int column = max(rightward.from_x >> TILE_SHIFT, draw.box.left); column <= last_column;
         column++) {
        int left = column * TILE_UNITS, right = left + TILE_UNITS;
        bool crosses_left = rightward.from_x < left;
        int enters = crosses_left ? compute_height(rightward, left) : rightward.from_y;
        int leaves = rightward.to_x >= right ? compute_height(rightward, right) : rightward.to_y;
        int first_row = max(min(enters, leaves) >> TILE_SHIFT, draw.box.bottom);
        int last_row = min(max(enters, leaves) >> TILE_SHIFT, top_row);

        for (int row = first_row; row <= last_row; row++)
            visit_tile(config, draw, edge, column, row, scatters);
        if (!scatters && crosses_left && last_row < top_row) {
            int above = get_path_tile_index(draw, column, max(last_row + 1, draw.box.bottom));
            fetch_add(MEMORY(path_tiles)[above].backdrop, leftward ? 1 : -1);
        }
    }
}
