/*
 * The float mask of one draw in one tile on the CPU: the winding number of each sample.
 *
 * A line is the 16 samples of one index in one row of pixels. Lines are in order of height, so an
 * edge crosses one run of them.
 */
#pragma once

#include "tile/batch.h"
#include "tile/cpu/lanes.h"

#include "shaders/shared/accumulate.glsl"
#include "shaders/shared/polygon.glsl"

#include <string.h>

enum { LINE_VECTORS = TILE_SIZE / LANES, MAX_LINES = TILE_SIZE * MAX_SAMPLES };

/* NOLINTNEXTLINE(bugprone-macro-parentheses): it declares its argument */
#define EACH_VECTOR(v) _Pragma("GCC unroll 4") for (int v = 0; v < LINE_VECTORS; v++)

typedef union {
    int each[MAX_LINES];
    LaneInt lanes[MAX_LINES / LANES];
} IntPerLine;

typedef struct {
    int sample_count, color_count, line_count;
    int first_reference;   /* the first sample of the central slice */
    int rank[MAX_SAMPLES]; /* of each sample, by height */
    IntPerLine y;
    int sample_x[MAX_LINES];
    uint8_t samples_below[PIXEL_UNITS];
    LaneInt pixel_x[LINE_VECTORS];

    /* A sample's winding is that of its line plus its own, which is mostly zero. */
    union {
        float each[MAX_LINES];
        LaneFloat lanes[MAX_LINES / LANES];
    } line_winding;
    LaneFloat own_winding[MAX_LINES][LINE_VECTORS];
    int low, high; /* no row of pixels outside these has a sample inside the rule */
} Mask;

static inline void mask_init(Mask *mask, const SamplePattern *samples)
{
    int count = mask->sample_count = samples->count;
    mask->color_count = samples->color_count;
    mask->line_count = TILE_SIZE * count;
    mask->first_reference = find_central_slice(samples) * samples->color_count;
    memset(mask->samples_below, 0, sizeof mask->samples_below);
    memset(mask->own_winding, 0, (size_t)mask->line_count * sizeof *mask->own_winding);

    for (int sample = 0; sample < count; sample++) {
        int y = samples->positions[sample][1], rank = 0;
        for (int other = 0; other < count; other++)
            rank += samples->positions[other][1] < y + (other < sample);
        mask->rank[sample] = rank;
        for (int above = y + 1; above < PIXEL_UNITS; above++)
            mask->samples_below[above]++;
        for (int row = 0; row < TILE_SIZE; row++) {
            mask->y.each[row * count + rank] = row * PIXEL_UNITS + y;
            mask->sample_x[row * count + rank] = samples->positions[sample][0];
        }
    }
    for (int x = 0; x < TILE_SIZE; x++) {
        mask->pixel_x[x / LANES][x % LANES] = x * PIXEL_UNITS;
    }
}

FUNCTION int mask_get_line(const Mask *mask, int row, int sample)
{
    return row * mask->sample_count + mask->rank[sample];
}

FUNCTION int count_lines_below(const Mask *mask, int y)
{
    y = min(max(y, 0), TILE_UNITS);
    return (y >> PIXEL_SHIFT) * mask->sample_count + mask->samples_below[y & (PIXEL_UNITS - 1)];
}

FUNCTION int get_pixel_row(int y)
{
    return min(max(y >> PIXEL_SHIFT, 0), TILE_SIZE - 1);
}

FUNCTION int get_reference_sample(const Mask *mask, int sample)
{
    return mask->first_reference + sample % mask->color_count;
}

static inline void mask_resolve_shared_edges(Mask *mask, PathTile tile, const ListedEdge *lists)
{
    LaneFloat crossings[mask->line_count][LINE_VECTORS];
    memset(crossings, 0, sizeof crossings);
    for (int entry = tile.list_end - tile.edge_count; entry < tile.list_end; entry++) {
        Edge edge = unpack_edge(lists[entry]);
        int last_row = edge.marked ? get_pixel_row(max(edge.from_y, edge.to_y)) : -1;
        for (int row = get_pixel_row(min(edge.from_y, edge.to_y)); row <= last_row; row++)
            for (int sample = 0; sample < mask->sample_count; sample++) {
                int line = mask_get_line(mask, row, sample);
                int reference_y =
                    mask->y.each[mask_get_line(mask, row, get_reference_sample(mask, sample))];
                EACH_VECTOR (v)
                    crossings[line][v] +=
                        count_marked_crossings(edge, mask->pixel_x[v], mask->sample_x[line],
                                               mask->y.each[line], reference_y);
            }
    }

    for (int row = mask->low; row < mask->high; row++)
        for (int sample = 0; sample < mask->sample_count; sample++) {
            int line = mask_get_line(mask, row, sample),
                reference = mask_get_line(mask, row, get_reference_sample(mask, sample));
            float reference_offset =
                mask->line_winding.each[reference] - mask->line_winding.each[line];
            EACH_VECTOR (v)
                mask->own_winding[line][v] = resolve_shared_winding(
                    mask->own_winding[line][v], crossings[line][v],
                    mask->own_winding[reference][v] + reference_offset, crossings[reference][v]);
        }
}

FUNCTION void mask_accumulate(Mask *mask, PathTile tile, const ListedEdge *lists, int rule)
{
    int line_vectors = mask->line_count / LANES, bottom = TILE_UNITS, top = -1, marked = 0;
    for (int i = 0; i < line_vectors; i++)
        mask->line_winding.lanes[i] = lane_of((float)tile.backdrop);

    for (int entry = tile.list_end - tile.edge_count; entry < tile.list_end; entry++) {
        Edge edge = unpack_edge(lists[entry]);
        if (crosses_left_border(edge))
            for (int i = 0; i < line_vectors; i++)
                mask->line_winding.lanes[i] += compute_border_winding(edge, mask->y.lanes[i]);

        Slope slope = make_slope(edge);
        int end = count_lines_below(mask, slope.y + slope.rise);
        for (int line = count_lines_below(mask, slope.y); line < end; line++)
            EACH_VECTOR (v)
                mask->own_winding[line][v] += compute_edge_winding(
                    slope, mask->pixel_x[v], mask->sample_x[line], mask->y.each[line]);
        bottom = min(bottom, slope.y);
        top = max(top, slope.y + slope.rise);
        marked |= edge.marked;
    }

    /* Below the lowest edge and above the highest, all lines are alike. */
    bool inside_below = (int)mask->line_winding.each[0] & rule;
    bool inside_above = (int)mask->line_winding.each[mask->line_count - 1] & rule;
    mask->low = inside_below ? 0 : get_pixel_row(bottom);
    mask->high = inside_above ? TILE_SIZE : get_pixel_row(top) + 1;
    if (marked && mask->sample_count > mask->color_count)
        mask_resolve_shared_edges(mask, tile, lists);
}

/* Reads part of a line, and leaves it clear for the next tile. */
FUNCTION LaneFloat mask_take(Mask *mask, int line, int vector)
{
    LaneFloat winding = mask->own_winding[line][vector] + mask->line_winding.each[line];
    mask->own_winding[line][vector] = lane_of(0.0f);
    return winding;
}

/* Replaces the winding of a line that mask_take has cleared. All its vectors must be replaced. */
FUNCTION void mask_replace_line(Mask *mask, int line, const LaneFloat windings[LINE_VECTORS])
{
    mask->line_winding.each[line] = 0;
    EACH_VECTOR (v)
        mask->own_winding[line][v] = windings[v];
}

/* Keeps the winding of the samples of `line` for which `is_kept` is true, and zeroes the rest. */
FUNCTION void mask_filter_line(Mask *mask, int line, const LaneBool is_kept[LINE_VECTORS])
{
    LaneFloat windings[LINE_VECTORS];
    EACH_VECTOR (v)
        windings[v] = (LaneFloat)(is_kept[v] & (LaneInt)mask_take(mask, line, v));
    mask_replace_line(mask, line, windings);
}

/* `x` and `y` are the corner of the tile, in pixels. */
static inline void mask_intersect_scissor(Mask *mask, PixelBox scissor, int x, int y)
{
    for (int row = mask->low; row < mask->high; row++) {
        int is_row_inside = -(y + row >= scissor.bottom && y + row < scissor.top);
        LaneBool is_kept[LINE_VECTORS];
        EACH_VECTOR (v) {
            LaneInt pixel = (mask->pixel_x[v] >> PIXEL_SHIFT) + x;
            is_kept[v] = (pixel >= scissor.left) & (pixel < scissor.right) & is_row_inside;
        }
        for (int line = row * mask->sample_count; line < (row + 1) * mask->sample_count; line++)
            mask_filter_line(mask, line, is_kept);
    }
}

/* `x` and `y` are the corner of the tile, in units. */
static inline void mask_intersect_half_plane(Mask *mask, HalfPlane side, int x, int y)
{
    for (int line = mask->low * mask->sample_count; line < mask->high * mask->sample_count;
         line++) {
        LaneBool is_kept[LINE_VECTORS];
        EACH_VECTOR (v) {
            LaneInt offset = mask->pixel_x[v] + (x + mask->sample_x[line] - side.x);
            is_kept[v] =
                IS_RIGHT_OF(side, __builtin_convertvector(offset, LaneFloat),
                            (float)(y + mask->y.each[line] - side.y)) == -(int)side.contains_right;
        }
        mask_filter_line(mask, line, is_kept);
    }
}
