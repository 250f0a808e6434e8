/*
 * Runs all draws of a tile in order, with its colours and stencil values in registers. One work
 * group for each slot of the band, and one invocation for each pixel. All branches that contain a
 * barrier are uniform across the work group.
 *
 * Without GENERAL, every draw is a path with OUTPUT_COLOR that reads no stencil value, and all have
 * the same colour list.
 */
// GENERAL: 0, 1
#include "bins.glsl"

layout(local_size_x = TILE_SIZE, local_size_y = TILE_SIZE) in;

#include "mask.glsl"
#include "output.glsl"
#include "../shared/blend.glsl"
#include "../shared/stencil.glsl"

uniform ivec2 slots; /* of the band: the first, and one past the last */
uniform bool merges_color_lists; /* barrier lists are always merged */
uniform float factors[SLICES + 1];

ivec2 tile;

LaneColor colors[COLORS], alphas[COLORS];
int color_list = NO_LIST; /* while the tile has no colour */
bool is_color_uniform = true;

int stencil[SAMPLES];
bool is_stencil_uniform = true;
int written_epoch = -1; /* that of the last draw that has written `stencil` */

void clear_color()
{
    EACH(c, COLORS) colors[c] = alphas[c] = get_transparent_color();
    color_list = NO_LIST;
    is_color_uniform = true;
}

void write_color(int list, bool is_merged)
{
    int channel_count = GENERAL != 0 ? 1 + tile_config.separate_alpha : 1;
    for (int channel = 0; channel < channel_count; channel++) {
        EACH(c, COLORS) pixel_texels[c] = pack_color(colors[c]);
        if (channel == 1)
            EACH(c, COLORS) pixel_texels[c] = pack_color(alphas[c]);
        TileSummary summary = summarize_constant(pixel_texels[0]);
        if (!is_color_uniform)
            summary = summarize_texels(COLORS);
        if (summary.pixels == 0)
            continue;

        int kind = select_quad_kind(summary, COLORS > 1 && !is_merged);
        if (kind == QUAD_MASKED) {
            int sample_mask = 0;
            EACH(c, COLORS) sample_mask |= int(pixel_texels[c] != 0) << c;
            pixel_texels[0] = sample_mask;
        }
        write_quad(list + select_color_list(summary, kind, channel == 1, is_merged),
                   make_quad(summary, tile.x, tile.y, NO_TEXELS),
                   kind == QUAD_SOLID ? 0 : kind == QUAD_MASKED ? 1 : COLORS);
    }
    clear_color();
}

/* `mask` has the covered samples, by `rule`. */
void blend_draw(TileDraw draw, int rule)
{
    EACH(c, COLORS) {
        int covered = 0;
        EACH(slice, SLICES) covered += int(is_inside(mask[slice * COLORS + c], rule));
        float factor = factors[SLICES > 1 ? covered : 1];
        colors[c] = blend_paint(colors[c], draw.paint, covered > 0, factor);
        if (GENERAL != 0 && tile_config.separate_alpha != 0)
            alphas[c] = blend_paint(alphas[c], get_alpha_paint(draw.paint), covered > 0, factor);
    }
    color_list = draw.color_list;
}

#if GENERAL

shared int max_delta, min_delta;

/* Updates the stencil values, and leaves 1 in `mask` for the covered samples. */
void run_stencil(TileDraw draw)
{
    StencilStep step = StencilStep(draw.clip, 0, 0, 0);
    StencilCover cover = StencilCover(draw.clip, 0, 0, 0, 0);
    if (draw.stencil_epoch != written_epoch) {
        EACH(s, SAMPLES) stencil[s] = tile_config.initial_stencil;
        is_stencil_uniform = true;
    }
    if (has_flags(draw, DRAW_WRITES_STENCIL)) {
        step = draw_operations[draw.operations].step;
        cover = draw_operations[draw.operations].cover;
        written_epoch = draw.stencil_epoch;
    }
    EACH(s, SAMPLES) {
        StencilResult result = run_draw(draw, step, cover, stencil[s], int(mask[s]));
        stencil[s] = result.stencil;
        mask[s] = float(result.is_covered);
    }
}

/* Returns false if the draw covers no sample. */
bool write_mask(TileDraw draw, int rule, bool is_uniform)
{
    pixel_texels[0] = 0;
    EACH(s, SAMPLES) pixel_texels[0] |= is_inside(mask[s], rule) ? get_coverage_bit(s, SAMPLES) : 0;
    TileSummary summary = summarize_constant(pixel_texels[0] != 0 ? -1 : 0);
    if (!is_uniform)
        summary = summarize_texels(1);
    if (summary.pixels == 0)
        return false;
    write_quad(draw.output_list, make_quad(summary, tile.x, tile.y, NO_TEXELS),
               int(select_quad_kind(summary, false) != QUAD_SOLID));
    return true;
}

void write_stencil_deltas(TileDraw draw, bool is_uniform)
{
    int own_max = 0, own_min = 0;
    EACH(i, STENCIL_BLOCKS) pixel_texels[i] = 0;
    EACH(s, SAMPLES) {
        int delta = compute_stencil_delta(int(mask[s]), draw.rule);
        pixel_texels[s / SAMPLES_PER_TEXEL] |= pack_sample_byte(delta, s);
        own_max = max(own_max, delta);
        own_min = min(own_min, delta);
    }
    TileSummary summary = summarize_constant(-1);
    if (!is_uniform) {
        summary = summarize_texels(STENCIL_BLOCKS);
        if (summary.pixels == 0)
            return;
        if (IS_LEADER)
            max_delta = min_delta = 0;
        barrier();
        atomicMax(max_delta, own_max);
        atomicMin(min_delta, own_min);
        barrier();
        own_max = max_delta;
        own_min = min_delta;
    }
    TileQuad quad = make_quad(summary, tile.x, tile.y, NO_TEXELS);
    quad.value = pack_delta_range(own_max, own_min);
    write_quad(draw.output_list, quad, is_uniform ? 0 : STENCIL_BLOCKS);
    if (IS_LEADER)
        atomicMax(commands[draw.output_list].instance_count, count_delta_instances(quad.value));
}

void store_stencil()
{
    EACH(i, STENCIL_BLOCKS) pixel_texels[i] = 0;
    EACH(s, SAMPLES)
        pixel_texels[s / SAMPLES_PER_TEXEL] |= pack_sample_byte(stencil[s] ^ tile_config.initial_stencil, s);
    TileSummary summary = summarize_texels(STENCIL_BLOCKS);
    if (summary.pixels == 0)
        return;
    if (IS_LEADER)
        atomicAdd(counters[0].dirty_tiles, 1);
    if (tile_config.store_list != NO_LIST)
        write_quad(tile_config.store_list, make_quad(summary, tile.x, tile.y, NO_TEXELS),
                   STENCIL_BLOCKS);
}

/* Returns whether GL draws something over the tile that its colour must be beneath. */
bool write_output(TileDraw draw, int rule, bool is_uniform)
{
    if (draw.output_kind == OUTPUT_STENCIL_DELTA)
        write_stencil_deltas(draw, is_uniform);
    if (draw.output_kind != OUTPUT_MASK)
        return draw.output_kind != OUTPUT_NONE;
    if (!write_mask(draw, rule, is_uniform))
        return false;
    if (!has_flags(draw, DRAW_OPAQUE) || color_list == NO_LIST)
        return true;
    EACH(c, COLORS) {
        colors[c] = erase_color(colors[c], is_inside(mask[c], rule));
        alphas[c] = erase_color(alphas[c], is_inside(mask[c], rule));
    }
    is_color_uniform = is_color_uniform && is_uniform;
    return false;
}

#endif

/* Returns whether the tile's colour must now be written to the draw's barrier list. */
bool run_tile_draw(TileDraw draw, PathTile path_tile)
{
    bool is_uniform = is_tile_uniform(draw, path_tile, tile.x, tile.y);
    int rule = draw.rule;
    is_aliased = GENERAL != 0 && has_flags(draw, DRAW_ALIASED);
    accumulate_edges(path_tile);
    if (is_tile_scissored(draw, tile.x, tile.y))
        intersect_scissor(draw.scissor, tile);
#if GENERAL
    if (has_flags(draw, DRAW_POLYGON) && path_tile.backdrop == OVERLAP_PARTIAL)
        intersect_polygon(draw.operations, tile);
    if (has_flags(draw, DRAW_READS_STENCIL)) {
        run_stencil(draw);
        rule = RULE_NONZERO;
        is_uniform = is_uniform && is_stencil_uniform;
        if (has_flags(draw, DRAW_WRITES_STENCIL))
            is_stencil_uniform = is_uniform;
    }
    if (draw.output_kind != OUTPUT_COLOR)
        return write_output(draw, rule, is_uniform);
#endif
    blend_draw(draw, rule);
    is_color_uniform = (is_color_uniform || is_tile_opaque(draw, path_tile, tile.x, tile.y)) && is_uniform;
    return false;
}

void main()
{
    int slot = slots.x + int(gl_WorkGroupID.y * gl_NumWorkGroups.x + gl_WorkGroupID.x);
    if (slot >= slots.y || !find_tile(slot, tile))
        return;
    clear_color();

    int touched_count = 0, cullable_count = 0, culled_count = 0;
    int index = find_draw(0, tile);
    while (index != NO_DRAW || color_list != NO_LIST) {
        /* Each iteration ends in write_color at most once, so that the compiler inlines one copy. */
        int list = color_list;
        bool is_barrier = false;
        if (index != NO_DRAW && (GENERAL == 0 || list == NO_LIST || list == draws[index].color_list)) {
            TileDraw draw = draws[index];
            PathTile path_tile = load_path_tile(index, tile);
            index = find_draw(index + 1, tile);
            bool is_dead = GENERAL != 0 && draw.output_kind == OUTPUT_NONE &&
                           is_draw_dead(draw, index == NO_DRAW ? tile_config.stencil_epoch : draws[index].stencil_epoch);
            if (!is_dead && (FUSED_BINNING == 0 || is_tile_touched(draw, path_tile))) {
                is_barrier = run_tile_draw(draw, path_tile) && color_list != NO_LIST;
                if (tile_config.culls != 0 && draw.first_occluded == 0 &&
                    is_tile_opaque(draw, path_tile, tile.x, tile.y))
                    culled_count = cullable_count;
                cullable_count += int(has_flags(draw, DRAW_CULLABLE));
                touched_count++;
            }
            list = is_barrier ? draw.barrier_list : NO_LIST;
        }
        if (list != NO_LIST)
            write_color(list, is_barrier || merges_color_lists);
    }
#if GENERAL
    if (written_epoch == tile_config.stencil_epoch)
        store_stencil();
#endif
#if FUSED_BINNING /* otherwise the cull stage has counted */
    if (IS_LEADER && touched_count > 0) {
        atomicAdd(statistics[0].drawn_tiles, touched_count - culled_count);
        atomicAdd(statistics[0].culled_tiles, culled_count);
    }
#endif
}
