/* The scan stage: sums the backdrops up one column of a draw, and records its opaque tiles. */

FUNCTION void scan_column(TileConfig config, TileDraw draw, int draw_index, int column)
{
    bool is_polygon = has_flags(draw, DRAW_POLYGON);
    int first = get_path_tile_index(draw, column, draw.box.bottom), backdrop = 0;
    for (int i = 0; is_polygon && i < draw.box.rows; i++)
        MEMORY(path_tiles)[first + i].backdrop =
            compute_polygon_overlap(config, draw.operations, column, draw.box.bottom + i);

    bool may_occlude = config.culls != 0 && has_flags(draw, DRAW_OPAQUE);
    for (int i = 0; i < draw.box.rows; i++) {
        PathTile tile = MEMORY(path_tiles)[first + i];
        backdrop = is_polygon ? tile.backdrop : backdrop + tile.backdrop;
        MEMORY(path_tiles)[first + i].backdrop = tile.backdrop = backdrop;
        if (may_occlude && is_tile_opaque(draw, tile, column, draw.box.bottom + i))
            fetch_max(MEMORY(tiles)[get_tile_record(config, column, draw.box.bottom + i)], draw_index);
    }
}
