/* Turns the texels of a tile into the cheapest quad that draws them. */

/* Every field is the bitwise OR of that field over the texels. */
STRUCT(TileSummary)
{
    int ones, zeros; /* the bits that are set, and clear, in texels that are not 0 */
    int has_gaps;    /* some texel is 0 */
    int pixels;      /* with a texel that is not 0: a bit for each column, and from 16 each row */
};

FUNCTION TileSummary summarize_constant(int texel)
{
    TileSummary summary;
    summary.ones = texel;
    summary.zeros = ~texel;
    summary.has_gaps = 0;
    summary.pixels = texel != 0 ? -1 : 0;
    return summary;
}

FUNCTION int select_quad_kind(TileSummary summary, bool may_mask)
{
    if ((summary.ones & summary.zeros) != 0)
        return QUAD_SAMPLED;
    return summary.has_gaps == 0 ? QUAD_SOLID : may_mask ? QUAD_MASKED : QUAD_SAMPLED;
}

/*
 * Returns the index within a colour list. A merged list has all its quads in the one that can draw
 * any kind but QUAD_MASKED, which saves draw calls.
 */
FUNCTION int select_color_list(TileSummary summary, int kind, bool is_alpha, bool is_merged)
{
    bool is_opaque = !is_merged && summary.zeros >> 24 == 0;
    return (is_alpha ? LISTS_ALPHA : is_opaque ? LISTS_OPAQUE : LISTS_BLENDED) +
           (is_merged ? QUAD_SAMPLED : kind);
}

/* The quad is trimmed to summary.pixels, which must not be 0. */
FUNCTION TileQuad make_quad(TileSummary summary, int column, int row, int first_texel)
{
    uint columns = to_uint(summary.pixels) & 0xFFFFu, rows = to_uint(summary.pixels) >> 16;
    int left = lowest_bit(columns), right = highest_bit(columns);
    int bottom = lowest_bit(rows), top = highest_bit(rows);
    TileQuad quad;
    quad.start = (column * TILE_SIZE + left) | (row * TILE_SIZE + bottom) << 16;
    quad.size = (right + 1 - left) | (top + 1 - bottom) << 16;
    quad.value = summary.ones;
    quad.first_texel = first_texel;
    return quad;
}

/* Returns the value of a quad of OUTPUT_STENCIL_DELTA: its increments | decrements << 16. */
FUNCTION int pack_delta_range(int max_delta, int min_delta)
{
    return max(max_delta, 0) | max(-min_delta, 0) << 16;
}

/* Such a quad is drawn once for each increment and each decrement. */
FUNCTION int count_delta_instances(int delta_range)
{
    return (delta_range & 0xFFFF) + (delta_range >> 16);
}

/* Returns a sample's bit in OUTPUT_MASK. A single sample stands for all those of its pixel. */
FUNCTION int get_coverage_bit(int sample_index, int sample_count)
{
    return sample_count == 1 ? -1 : to_int(1u << sample_index);
}
