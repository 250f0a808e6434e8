/*
 * Tests samples against a ConvexPolygon. As with paths, a sample exactly on an edge lies right of
 * it and above it, so of two polygons that share the edge, exactly one contains the sample.
 */

/* One side of a polygon, directed upwards, or leftwards if it is horizontal. */
STRUCT(HalfPlane)
{
    int x, y;
    float run, rise;
    bool contains_right;
};

FUNCTION HalfPlane get_half_plane(TileConfig config, int operations, int index)
{
    int next = index + 1 < POLYGON(operations).corner_count ? index + 1 : 0;
    int run = POLYGON(operations).x[next] - POLYGON(operations).x[index];
    int rise = POLYGON(operations).y[next] - POLYGON(operations).y[index];
    HalfPlane side;
    side.contains_right = rise < 0 || (rise == 0 && run > 0);
    int origin = side.contains_right ? next : index;
    side.x = POLYGON(operations).x[origin];
    side.y = POLYGON(operations).y[origin];
    side.run = to_float(side.contains_right ? -run : run);
    side.rise = to_float(side.contains_right ? -rise : rise);
    return side;
}

/* The two products of the cross product are compared, not subtracted, so a tie stays a tie. */
#define IS_RIGHT_OF(side, float_x, float_y) ((side).rise * (float_x) >= (side).run * (float_y))

/* Returns an OVERLAP_* constant. The rounding is monotonic, so the tile's corners decide. */
FUNCTION int compute_polygon_overlap(TileConfig config, int operations, int column, int row)
{
    int overlap = OVERLAP_FULL;
    for (int i = 0; i < POLYGON(operations).corner_count; i++) {
        HalfPlane side = get_half_plane(config, operations, i);
        int inside_count = 0;
        for (int corner = 0; corner < 4; corner++) {
            int x = column * TILE_UNITS + (corner & 1) * (TILE_UNITS - 1);
            int y = row * TILE_UNITS + (corner >> 1) * (TILE_UNITS - 1);
            bool is_right = IS_RIGHT_OF(side, to_float(x - side.x), to_float(y - side.y));
            inside_count += to_int(is_right == side.contains_right);
        }
        if (inside_count < 4)
            overlap = min(overlap, inside_count == 0 ? OVERLAP_NONE : OVERLAP_PARTIAL);
    }
    return overlap;
}
