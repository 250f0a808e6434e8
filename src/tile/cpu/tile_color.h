/* The accumulated colour of one tile on the CPU. */
#pragma once

#include "tile/cpu/quad_writer.h"
#include "tile/cpu/tile_stencil.h"

#include "shaders/shared/blend.glsl"

typedef enum {
    COLOR_UNIFORM, /* all samples are equal */
    COLOR_PACKED,  /* RGBA8 for each sample, which suffices while every paint replaces the last */
    COLOR_FLOAT,
} ColorStorage;

typedef LaneColor FloatBlock[TILE_SIZE][LINE_VECTORS];

/* Channel 0 is the colour. Channel 1, if any, is the separate alpha; see LISTS_ALPHA. */
typedef struct {
    int color_count, slice_count, channel_count;
    const float *factors; /* as in Modulation */
    bool has_linear_factors;

    ColorStorage storage;
    LaneColor uniform[2];
    TexelBlock *packed; /* a block for each colour sample */
    FloatBlock *floats; /* the same for each channel */
} TileColor;

FUNCTION void color_clear(TileColor *color)
{
    color->storage = COLOR_UNIFORM;
    color->uniform[0] = color->uniform[1] = get_transparent_color();
}

FUNCTION Paint get_channel_paint(const Paint *paint, int channel)
{
    return channel ? get_alpha_paint(*paint) : *paint;
}

FUNCTION LaneColor blend_fully(const TileColor *color, LaneColor beneath, Paint paint)
{
    return blend_paint(beneath, paint, ~(LaneBool){0}, lane_of(color->factors[color->slice_count]));
}

/* The storage must be COLOR_UNIFORM. */
FUNCTION void color_blend_uniform(TileColor *color, const Paint *paint)
{
    for (int channel = 0; channel < color->channel_count; channel++)
        color->uniform[channel] =
            blend_fully(color, color->uniform[channel], get_channel_paint(paint, channel));
}

/* Gives every sample its own value. `only_replaces` is true if no translucent paint follows. */
static inline void color_expand(TileColor *color, bool only_replaces)
{
    if (color->storage != COLOR_UNIFORM)
        return;
    bool packs = only_replaces && color->slice_count == 1 && color->channel_count == 1;
    color->storage = packs ? COLOR_PACKED : COLOR_FLOAT;
    LaneInt packed = pack_color(color->uniform[0]);
    for (int block = 0; block < color->color_count * color->channel_count; block++) {
        LaneColor value = color->uniform[block >= color->color_count];
        for (int y = 0; y < TILE_SIZE; y++)
            EACH_VECTOR (v) {
                if (packs)
                    color->packed[block][y][v] = packed;
                else
                    color->floats[block][y][v] = value;
            }
    }
}

static inline void replace_packed(TileColor *color, Mask *mask, int rule, LaneInt texel)
{
    TexelBlock *blocks = color->packed;
    int samples = color->color_count, low = mask->low, high = mask->high;
    for (int sample = 0; sample < samples; sample++)
        for (int y = low, line = mask_get_line(mask, y, sample); y < high; y++, line += samples)
            EACH_VECTOR (v)
                blocks[sample][y][v] =
                    choose(is_inside(mask_take(mask, line, v), rule), texel, blocks[sample][y][v]);
}

FUNCTION LaneFloat get_coverage_factor(const TileColor *color, LaneInt covered)
{
    LaneFloat factor = __builtin_convertvector(covered, LaneFloat) * color->factors[1];
    for (int count = 2; !color->has_linear_factors && count <= color->slice_count; count++)
        factor = (LaneFloat)choose(covered == count, (LaneInt)lane_of(color->factors[count]),
                                   (LaneInt)factor);
    return factor;
}

FUNCTION void blend_row(TileColor *color, Mask *mask, int rule, Paint paint, int block, int y)
{
    LaneInt covered[LINE_VECTORS] = {0};
    for (int sample = block; sample < mask->sample_count; sample += color->color_count) {
        int line = mask_get_line(mask, y, sample);
        EACH_VECTOR (v)
            covered[v] -= is_inside(mask_take(mask, line, v), rule);
    }
    EACH_VECTOR (v) {
        LaneFloat factor = get_coverage_factor(color, covered[v]);
        LaneColor *value = &color->floats[block][y][v];
        *value = blend_paint(*value, paint, covered[v] > 0, factor);
        if (color->channel_count > 1) {
            value = &color->floats[color->color_count + block][y][v];
            *value = blend_paint(*value, get_alpha_paint(paint), covered[v] > 0, factor);
        }
    }
}

/* Paints the samples that are inside by `rule`, and clears the mask. Requires color_expand. */
static inline void color_blend_samples(TileColor *color, Mask *mask, int rule, Paint paint)
{
    if (color->storage == COLOR_PACKED) {
        replace_packed(color, mask, rule,
                       pack_color(blend_fully(color, get_transparent_color(), paint)));
        return;
    }
    TileColor copy = *color; /* which no store to the blocks can alias */
    for (int block = 0; block < copy.color_count; block++)
        for (int y = mask->low; y < mask->high; y++)
            blend_row(&copy, mask, rule, paint, block, y);
}

/* Makes the samples transparent whose bits are set in `sample_masks`. Requires color_expand. */
static inline void color_erase_samples(TileColor *color, TexelBlock sample_masks)
{
    for (int block = 0; block < color->color_count * color->channel_count; block++)
        for (int y = 0; y < TILE_SIZE; y++)
            EACH_VECTOR (v) {
                LaneBool is_covered = (sample_masks[y][v] >> block % color->color_count & 1) != 0;
                if (color->storage == COLOR_PACKED)
                    color->packed[block][y][v] &= ~is_covered;
                else
                    color->floats[block][y][v] =
                        erase_color(color->floats[block][y][v], is_covered);
            }
}

/* Writes a bit to `masks` for each of the blocks whose texel is not 0. */
static inline void convert_to_sample_masks(TexelBlock *blocks, int block_count, TexelBlock masks)
{
    for (int y = 0; y < TILE_SIZE; y++)
        EACH_VECTOR (v) {
            LaneInt bits = {0};
            for (int block = 0; block < block_count; block++)
                bits |= (blocks[block][y][v] != 0) & (int)(1u << block);
            masks[y][v] = bits;
        }
}

static inline void write_channel(TileColor *color, const QuadWriter *writer, int list, int channel)
{
    int count = color->color_count, first_texel = NO_TEXELS;
    TexelBlock *output = get_free_blocks(writer);
    TexelBlock *blocks = color->storage == COLOR_PACKED ? color->packed : output;
    for (int block = 0; color->storage == COLOR_FLOAT && block < count; block++)
        for (int y = 0; y < TILE_SIZE; y++)
            EACH_VECTOR (v)
                output[block][y][v] = pack_color(color->floats[channel * count + block][y][v]);

    TileSummary summary = color->storage == COLOR_UNIFORM
                              ? summarize_constant(pack_color(color->uniform[channel])[0])
                              : summarize_blocks(writer, blocks, count);
    if (!summary.pixels)
        return;
    int kind = select_quad_kind(summary, count > 1);
    if (kind == QUAD_MASKED)
        convert_to_sample_masks(blocks, count, output[0]);
    else if (kind == QUAD_SAMPLED && blocks != output)
        memcpy(output, blocks, (size_t)count * sizeof *blocks);
    if (kind != QUAD_SOLID)
        first_texel = commit_blocks(writer, kind == QUAD_MASKED ? 1 : count);
    write_quad(writer, list + select_color_list(summary, kind, channel, false), summary,
               first_texel);
}

/* Moves the colour to the colour list with index `list`. */
static inline void color_write(TileColor *color, const QuadWriter *writer, int list)
{
    for (int channel = 0; channel < color->channel_count; channel++)
        write_channel(color, writer, list, channel);
    color_clear(color);
}
