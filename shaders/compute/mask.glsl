/* The float mask of one draw in one tile, with an invocation for each pixel. */
// SAMPLES: 4, 16
// SLICES: 1, 4
#include "../shared/accumulate.glsl"

#define COLORS (SAMPLES / SLICES)
#define EACH(i, count) for (int i = 0; i < count; i++)

uniform ivec2 sample_positions[SAMPLES];
uniform int central_slice;

float mask[SAMPLES]; /* the winding number of each sample */
bool is_aliased = false;

/* Returns the position in units from the corner of the tile. */
ivec2 get_sample_position(int sample_index)
{
    return ivec2(gl_LocalInvocationID.xy) * PIXEL_UNITS +
           (SLICES > 1 && is_aliased ? ivec2(PIXEL_UNITS / 2) : sample_positions[sample_index]);
}

/* Selects rather than indexes, so that the array can stay in registers. */
float get_reference_value(float values[SAMPLES], int color)
{
    float value = 0.0;
    EACH(slice, SLICES) value = slice == central_slice ? values[slice * COLORS + color] : value;
    return value;
}

void resolve_shared_edges(PathTile tile, int pixel_y)
{
    float crossings[SAMPLES];
    EACH(s, SAMPLES) crossings[s] = 0.0;
    for (int i = tile.list_end - tile.edge_count; i < tile.list_end; i++) {
        Edge edge = unpack_edge(edge_lists[i]);
        if (edge.marked == 0 || min(edge.from_y, edge.to_y) >= pixel_y + PIXEL_UNITS ||
            max(edge.from_y, edge.to_y) <= pixel_y)
            continue;
        EACH(s, SAMPLES) {
            ivec2 position = get_sample_position(s);
            crossings[s] += count_marked_crossings(
                edge, position.x, 0, position.y,
                get_sample_position(central_slice * COLORS + s % COLORS).y);
        }
    }
    EACH(s, SAMPLES)
        mask[s] = resolve_shared_winding(mask[s], crossings[s], get_reference_value(mask, s % COLORS),
                                         get_reference_value(crossings, s % COLORS));
}

void accumulate_edges(PathTile tile)
{
    int pixel_y = int(gl_LocalInvocationID.y) * PIXEL_UNITS, marked = 0;
    EACH(s, SAMPLES) mask[s] = float(tile.backdrop);
    for (int i = tile.list_end - tile.edge_count; i < tile.list_end; i++) {
        Edge edge = unpack_edge(edge_lists[i]);
        marked |= edge.marked;
        if (crosses_left_border(edge))
            EACH(s, SAMPLES) mask[s] += compute_border_winding(edge, get_sample_position(s).y);

        Slope slope = make_slope(edge);
        if (slope.y >= pixel_y + PIXEL_UNITS || slope.y + slope.rise <= pixel_y)
            continue;
        EACH(s, SAMPLES) {
            ivec2 position = get_sample_position(s);
            if (slope_spans(slope, position.y))
                mask[s] += compute_edge_winding(slope, position.x, 0, position.y);
        }
    }
    if (SLICES > 1 && marked != 0)
        resolve_shared_edges(tile, pixel_y);
}

void intersect_polygon(int operations, ivec2 tile)
{
    for (int i = 0; i < POLYGON(operations).corner_count; i++) {
        HalfPlane side = get_half_plane(tile_config, operations, i);
        EACH(s, SAMPLES) {
            vec2 offset = vec2(tile * TILE_UNITS + get_sample_position(s) - ivec2(side.x, side.y));
            if (IS_RIGHT_OF(side, offset.x, offset.y) != side.contains_right)
                mask[s] = 0.0;
        }
    }
}

void intersect_scissor(PixelBox scissor, ivec2 tile)
{
    ivec2 pixel = tile * TILE_SIZE + ivec2(gl_LocalInvocationID.xy);
    if (pixel.x < scissor.left || pixel.x >= scissor.right || pixel.y < scissor.bottom ||
        pixel.y >= scissor.top)
        EACH(s, SAMPLES) mask[s] = 0.0;
}
