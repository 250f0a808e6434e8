/* Runs the draws of each tile in a band, a vector of samples at a time. */
#include "tile/cpu/composite.h"

#include "tile/cpu/tile_color.h"

#include "shaders/shared/cull.glsl"

#ifndef COMPOSITE_BAND
#define COMPOSITE_BAND composite_band_baseline
#endif

typedef struct {
    TileConfig config;
    QuadWriter writer;
    TileColor color;
    int color_list; /* NO_LIST while the tile has no colour */
    TileStencil stencil;
    Mask masks[2]; /* by whether a draw has DRAW_ALIASED */
} Compositor;

/* The samples of the current tile that a draw covers. */
typedef struct {
    bool is_empty;
    Mask *mask; /* NULL if it covers all of them; otherwise the consumer must clear it */
    int rule;
    int winding; /* of every sample, if mask is NULL */
} Coverage;

static Mask *accumulate_geometry(Compositor *compositor, const TileDraw *draw, PathTile tile)
{
    int column = compositor->writer.column, row = compositor->writer.row;
    Mask *mask = &compositor->masks[has_flags(*draw, DRAW_ALIASED)];
    mask_accumulate(mask, tile, compositor->config.memory.edge_lists, draw->rule);
    if (is_tile_scissored(*draw, column, row))
        mask_intersect_scissor(mask, draw->scissor, column * TILE_SIZE, row * TILE_SIZE);
    if (!has_flags(*draw, DRAW_POLYGON) || tile.backdrop == OVERLAP_FULL)
        return mask;
    for (int i = 0; i < compositor->config.memory.operations[draw->operations].polygon.corner_count;
         i++)
        mask_intersect_half_plane(mask, get_half_plane(compositor->config, draw->operations, i),
                                  column * TILE_UNITS, row * TILE_UNITS);
    return mask;
}

static Coverage run_stencil(Compositor *compositor, const TileDraw *draw, PathTile tile,
                            bool is_uniform)
{
    static const DrawOperations no_operations;
    bool writes = has_flags(*draw, DRAW_WRITES_STENCIL);
    const DrawOperations *operations =
        writes ? &compositor->config.memory.operations[draw->operations] : &no_operations;
    TileStencil *stencil = &compositor->stencil;
    if (stencil->is_uniform && is_uniform)
        return (Coverage){.is_empty =
                              !stencil_run_uniform(stencil, draw, operations, tile.backdrop)};

    /* Without a step, the geometry only selects between the old and one new stencil value. */
    bool is_unchanged = false;
    if (stencil->is_uniform && !has_flags(*draw, DRAW_STEP)) {
        int value = stencil->uniform_value;
        bool covers = stencil_run_uniform(stencil, draw, operations, -1);
        is_unchanged = stencil->uniform_value == value;
        stencil->uniform_value = value;
        if (is_unchanged && (!covers || draw->output_kind == OUTPUT_NONE))
            return (Coverage){.is_empty = true};
    }
    Mask *mask = accumulate_geometry(compositor, draw, tile);
    if (!is_unchanged)
        stencil_run_samples(stencil, mask, draw, operations);
    return (Coverage){.mask = mask, .rule = is_unchanged ? draw->rule : RULE_NONZERO};
}

FUNCTION Coverage compute_coverage(Compositor *compositor, const TileDraw *draw)
{
    int column = compositor->writer.column, row = compositor->writer.row;
    PathTile tile = compositor->config.memory.path_tiles[get_path_tile_index(*draw, column, row)];
    bool is_uniform = is_tile_uniform(*draw, tile, column, row);
    if (has_flags(*draw, DRAW_READS_STENCIL))
        return run_stencil(compositor, draw, tile, is_uniform);
    if (is_uniform || draw->output_kind == OUTPUT_BARRIER)
        return (Coverage){.winding = tile.backdrop};
    return (Coverage){.mask = accumulate_geometry(compositor, draw, tile), .rule = draw->rule};
}

static void write_color(Compositor *compositor, int list)
{
    if (compositor->color_list != NO_LIST)
        color_write(&compositor->color, &compositor->writer, list);
    compositor->color_list = NO_LIST;
}

static void blend_draw(Compositor *compositor, const TileDraw *draw, Coverage coverage,
                       bool only_replaces)
{
    TileColor *color = &compositor->color;
    compositor->color_list = draw->color_list;
    if (!coverage.mask && has_flags(*draw, DRAW_OPAQUE))
        color_clear(color);
    if (!coverage.mask && color->storage == COLOR_UNIFORM) {
        color_blend_uniform(color, &draw->paint);
        return;
    }
    if (!coverage.mask) {
        coverage = (Coverage){.mask = &compositor->masks[0], .rule = RULE_NONZERO};
        mask_accumulate(coverage.mask, (PathTile){.backdrop = 1}, NULL, RULE_NONZERO);
    }
    color_expand(color, only_replaces);
    color_blend_samples(color, coverage.mask, coverage.rule, draw->paint);
}

static void take_sample_masks(Mask *mask, int rule, TexelBlock block)
{
    memset(block, 0, sizeof(TexelBlock));
    for (int sample = 0; sample < mask->sample_count; sample++)
        for (int y = mask->low; y < mask->high; y++)
            EACH_VECTOR (v)
                block[y][v] |= is_inside(mask_take(mask, mask_get_line(mask, y, sample), v), rule) &
                               get_coverage_bit(sample, mask->sample_count);
}

static void write_mask(Compositor *compositor, const TileDraw *draw, Coverage coverage,
                       bool only_replaces)
{
    const QuadWriter *writer = &compositor->writer;
    TexelBlock *block = get_free_blocks(writer);
    TileSummary summary = summarize_constant(-1);
    if (coverage.mask) {
        take_sample_masks(coverage.mask, coverage.rule, *block);
        summary = summarize_blocks(writer, block, 1);
    }
    if (!summary.pixels)
        return;
    bool is_solid = select_quad_kind(summary, false) == QUAD_SOLID;
    write_quad(writer, draw->output_list, summary, is_solid ? NO_TEXELS : commit_blocks(writer, 1));

    if (!has_flags(*draw, DRAW_OPAQUE)) {
        write_color(compositor, draw->barrier_list);
    } else if (!coverage.mask) {
        color_clear(&compositor->color);
        compositor->color_list = NO_LIST;
    } else if (compositor->color_list != NO_LIST) {
        color_expand(&compositor->color, only_replaces);
        color_erase_samples(&compositor->color, *block);
    }
}

/* Returns the range of the deltas, as pack_delta_range does. */
static int take_stencil_deltas(Mask *mask, int rule, TexelBlock *blocks)
{
    LaneInt highest = {0}, lowest = {0};
    memset(blocks, 0, (size_t)STENCIL_BLOCK_COUNT(mask->sample_count) * sizeof *blocks);
    for (int sample = 0; sample < mask->sample_count; sample++)
        for (int y = mask->low; y < mask->high; y++)
            EACH_VECTOR (v) {
                LaneFloat winding = mask_take(mask, mask_get_line(mask, y, sample), v);
                LaneInt delta = compute_stencil_delta(lane_to_int(winding), rule);
                blocks[sample / SAMPLES_PER_TEXEL][y][v] |= pack_sample_byte(delta, sample);
                highest = choose(delta > highest, delta, highest);
                lowest = choose(delta < lowest, delta, lowest);
            }
    for (int lane = 1; lane < LANES; lane++) {
        highest[0] = max(highest[0], highest[lane]);
        lowest[0] = min(lowest[0], lowest[lane]);
    }
    return pack_delta_range(highest[0], lowest[0]);
}

static void write_stencil_deltas(Compositor *compositor, const TileDraw *draw, Coverage coverage)
{
    const QuadWriter *writer = &compositor->writer;
    int delta = compute_stencil_delta(lane_of_int(coverage.winding), draw->rule)[0];
    int range = pack_delta_range(delta, delta), first_texel = NO_TEXELS;
    TileSummary summary = summarize_constant(-1);
    if (coverage.mask) {
        int block_count = STENCIL_BLOCK_COUNT(coverage.mask->sample_count);
        range = take_stencil_deltas(coverage.mask, draw->rule, get_free_blocks(writer));
        summary = summarize_blocks(writer, get_free_blocks(writer), block_count);
        if (!summary.pixels)
            return;
        first_texel = commit_blocks(writer, block_count);
    }
    summary.ones = range;
    write_quad(writer, draw->output_list, summary, first_texel);
    QuadList *list = &writer->tiler->lists.items[draw->output_list];
    list->instance_count = max(list->instance_count, count_delta_instances(range));
}

static void store_stencil(Compositor *compositor)
{
    const QuadWriter *writer = &compositor->writer;
    TileStencil *stencil = &compositor->stencil;
    const Mask *mask = &compositor->masks[0];
    int initial = compositor->config.initial_stencil;
    if (stencil->is_uniform && stencil->uniform_value == initial)
        return;
    writer->tiler->counters.dirty_tiles++;
    if (compositor->config.store_list == NO_LIST)
        return;

    int block_count = STENCIL_BLOCK_COUNT(mask->sample_count);
    TexelBlock *blocks = memset(get_free_blocks(writer), 0, (size_t)block_count * sizeof *blocks);
    stencil_expand(stencil, mask->line_count);
    for (int sample = 0; sample < mask->sample_count; sample++)
        for (int y = 0; y < TILE_SIZE; y++)
            EACH_VECTOR (v)
                blocks[sample / SAMPLES_PER_TEXEL][y][v] |= pack_sample_byte(
                    stencil->values[mask_get_line(mask, y, sample)][v] ^ initial, sample);
    TileSummary summary = summarize_blocks(writer, blocks, block_count);
    write_quad(writer, compositor->config.store_list, summary, commit_blocks(writer, block_count));
}

static void discard_coverage(Coverage coverage)
{
    Mask *mask = coverage.mask;
    if (mask && mask->high > mask->low)
        memset(mask->own_winding[mask->low * mask->sample_count], 0,
               (size_t)((mask->high - mask->low) * mask->sample_count) * sizeof *mask->own_winding);
}

FUNCTION void run_tile_draw(Compositor *compositor, const TileDraw *draw, bool only_replaces)
{
    if (draw->color_list != compositor->color_list)
        write_color(compositor, compositor->color_list);
    Coverage coverage = compute_coverage(compositor, draw);
    if (coverage.is_empty)
        return;
    switch (draw->output_kind) {
    case OUTPUT_COLOR: blend_draw(compositor, draw, coverage, only_replaces); break;
    case OUTPUT_MASK: write_mask(compositor, draw, coverage, only_replaces); break;
    case OUTPUT_NONE: discard_coverage(coverage); break;
    case OUTPUT_STENCIL_DELTA: write_stencil_deltas(compositor, draw, coverage); /* fall through */
    default: write_color(compositor, draw->barrier_list);
    }
}

static bool run_tile(Compositor *compositor)
{
    const TileConfig *config = &compositor->config;
    const QuadWriter *writer = &compositor->writer;
    int record = get_tile_record(*config, writer->column, writer->row);

    const TileDraw *draws[MAX_BATCH_DRAWS];
    int count = 0, translucent_end = 0;
    for (int index = find_binned_draw(*config, record, 0); index != NO_DRAW;
         index = find_binned_draw(*config, record, index + 1)) {
        const TileDraw *draw = draws[count++] = &config->memory.draws[index];
        if (draw->output_kind == OUTPUT_COLOR && !has_flags(*draw, DRAW_OPAQUE))
            translucent_end = count;
    }

    /* A draw, or the end of the tile, writes two channels of colour and one other quad. */
    size_t block_count =
        2 * (size_t)compositor->color.color_count + STENCIL_BLOCK_COUNT(MAX_SAMPLES);
    for (int i = 0, epoch = -1; i <= count; i++) {
        if (!reserve_output(writer->tiler, 3, block_count))
            return false;
        int next_epoch = i < count ? draws[i]->stencil_epoch : config->stencil_epoch;
        if (epoch != next_epoch) {
            compositor->stencil.is_uniform = true;
            compositor->stencil.uniform_value = config->initial_stencil;
        }
        epoch = next_epoch;
        if (i < count && !is_draw_dead(*draws[i], i + 1 < count ? draws[i + 1]->stencil_epoch
                                                                : config->stencil_epoch))
            run_tile_draw(compositor, draws[i], i >= translucent_end);
    }
    write_color(compositor, compositor->color_list);
    store_stencil(compositor);
    return true;
}

static void init_color(TileColor *color, const Band *band, bool has_separate_alpha)
{
    color->color_count = band->samples->color_count;
    color->slice_count = get_slice_count(band->samples);
    color->channel_count = 1 + has_separate_alpha;
    color->factors = band->modulation->factors;
    color->has_linear_factors = true;
    for (int count = 2; count <= color->slice_count; count++)
        color->has_linear_factors &= color->factors[count] == (float)count * color->factors[1];
    color_clear(color);
}

static void init_masks(Mask masks[2], const SamplePattern *samples, int flags)
{
    mask_init(&masks[0], samples);
    if (!(flags & DRAW_ALIASED))
        return;
    SamplePattern centers = *samples;
    for (int i = 0; i < centers.count; i++)
        centers.positions[i][0] = centers.positions[i][1] = PIXEL_UNITS / 2;
    mask_init(&masks[1], &centers);
}

bool COMPOSITE_BAND(Tiler *tiler, const Band *band)
{
    Compositor compositor; /* large, so only what the band uses is initialised */
    TileBox box = tiler->config.box;
    compositor.config = tiler->config;
    compositor.color_list = NO_LIST;
    compositor.writer.tiler = tiler;
    for (int x = 0; x < TILE_SIZE; x++)
        compositor.writer.column_bits[x / LANES][x % LANES] = 1 << x;
    init_masks(compositor.masks, band->samples, tiler->flags);

    TileColor *color = &compositor.color;
    init_color(color, band, tiler->config.separate_alpha);
    _Alignas(LaneInt) TexelBlock packed[color->color_count];
    FloatBlock floats[color->color_count * color->channel_count];
    color->packed = packed;
    color->floats = floats;

    for (int tile = band->first_tile; tile < band->first_tile + band->tile_count; tile++) {
        compositor.writer.column = box.left + tile % box.columns;
        compositor.writer.row = box.bottom + tile / box.columns;
        if (!run_tile(&compositor))
            return false;
    }
    return true;
}
