/* Appends the texel blocks and quads of one tile to the output of a tiler. */
#pragma once

#include "tile/cpu/mask.h"
#include "tile/cpu/tiler.h"

#include "shaders/shared/quad.glsl"

typedef int UnalignedLanes __attribute__((vector_size(sizeof(LaneInt)), aligned(4)));

/* One texel for each pixel of a tile. */
typedef UnalignedLanes TexelBlock[TILE_SIZE][LINE_VECTORS];

typedef struct {
    Tiler *tiler;
    int column, row; /* of the current tile */
    LaneInt column_bits[LINE_VECTORS];
} QuadWriter;

/* Makes room for that many more quads and blocks. Returns false on allocation failure. */
FUNCTION bool reserve_output(Tiler *tiler, size_t quad_count, size_t block_count)
{
    return array_reserve(&tiler->quads, tiler->quads.count + quad_count) &&
           array_reserve(&tiler->texels,
                         tiler->texels.count + block_count * TILE_PIXELS + TEXTURE_ROW_LENGTH);
}

/* Returns the blocks that commit_blocks would append. */
FUNCTION TexelBlock *get_free_blocks(const QuadWriter *writer)
{
    return (TexelBlock *)&writer->tiler->texels.items[writer->tiler->texels.count];
}

/* Returns the index of their first texel. */
FUNCTION int commit_blocks(const QuadWriter *writer, int block_count)
{
    int first_texel = (int)writer->tiler->texels.count;
    writer->tiler->texels.count += (size_t)block_count * TILE_PIXELS;
    return first_texel;
}

static inline TileSummary summarize_blocks(const QuadWriter *writer, TexelBlock *blocks, int count)
{
    LaneInt ones = {0}, zeros = {0}, gaps = {0}, pixels = {0};
    for (int y = 0; y < TILE_SIZE; y++)
        EACH_VECTOR (v) {
            LaneInt pixel = {0};
            for (int block = 0; block < count; block++) {
                LaneInt texel = blocks[block][y][v], is_gap = texel == 0;
                pixel |= texel;
                zeros |= ~(texel | is_gap);
                gaps |= is_gap;
            }
            ones |= pixel;
            pixels |= (pixel != 0) & (writer->column_bits[v] | (int)(0x10000u << y));
        }
    return (TileSummary){reduce_or(ones), reduce_or(zeros), reduce_or(gaps), reduce_or(pixels)};
}

/* A quad without texels extends the last one of its list, if that is its equal on the left. */
static inline void write_quad(const QuadWriter *writer, int list_index, TileSummary summary,
                              int first_texel)
{
    Tiler *tiler = writer->tiler;
    QuadList *list = &tiler->lists.items[list_index];
    TileQuad quad = make_quad(summary, writer->column, writer->row, first_texel);
    if (first_texel == NO_TEXELS && list->quad_count) {
        TileQuad *last = &tiler->quads.items[list->last_quad].quad;
        if (last->value == quad.value && last->first_texel == NO_TEXELS &&
            last->start + (last->size & 0xFFFF) == quad.start) {
            last->size += TILE_SIZE;
            return;
        }
    }
    list->quad_count++;
    list->last_quad = (int)tiler->quads.count;
    tiler->quads.items[tiler->quads.count++] = (ListedQuad){quad, list_index};
}
