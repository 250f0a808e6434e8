/* Writes texel blocks and quads. Every invocation of the work group must call these functions. */
#include "../shared/quad.glsl"

layout(rgba32i, binding = 0) writeonly uniform highp iimageBuffer quads;
layout(r32i, binding = 1) writeonly uniform highp iimageBuffer texels;

#define STENCIL_BLOCKS STENCIL_BLOCK_COUNT(SAMPLES)
#define MAX_BLOCKS (COLORS > STENCIL_BLOCKS ? COLORS : STENCIL_BLOCKS)

int pixel_texels[MAX_BLOCKS]; /* this invocation's texel of each block */

shared TileSummary shared_summary;
shared int shared_first_texel;

TileSummary summarize_texels(int block_count)
{
    TileSummary own = TileSummary(0, 0, 0, 0);
    barrier();
    if (IS_LEADER)
        shared_summary = own;
    barrier();

    EACH(i, MAX_BLOCKS) {
        if (i < block_count) {
            own.ones |= pixel_texels[i];
            own.zeros |= pixel_texels[i] != 0 ? ~pixel_texels[i] : 0;
            own.has_gaps |= int(pixel_texels[i] == 0);
        }
    }
    if (own.ones != 0) {
        atomicOr(shared_summary.ones, own.ones);
        atomicOr(shared_summary.zeros, own.zeros);
        atomicOr(shared_summary.pixels, 1 << gl_LocalInvocationID.x | 0x10000 << gl_LocalInvocationID.y);
    }
    if (own.has_gaps != 0)
        shared_summary.has_gaps = 1;
    barrier();
    return shared_summary;
}

/*
 * Writes the quad, with the first `block_count` of pixel_texels. If that is not 0, a call of
 * summarize_texels must have come since the last such quad.
 */
void write_quad(int list, TileQuad quad, int block_count)
{
    if (IS_LEADER) { /* the two atomic operations overlap in time */
        int vertex = commands[list].first_vertex + atomicAdd(commands[list].vertex_count, 6);
        if (block_count > 0) {
            quad.first_texel = atomicAdd(counters[0].texel_blocks, block_count) * TILE_PIXELS;
            shared_first_texel = quad.first_texel;
        }
        imageStore(quads, vertex / 6, ivec4(quad.start, quad.size, quad.value, quad.first_texel));
    }
    if (block_count == 0)
        return;
    barrier();
    int texel = shared_first_texel + int(gl_LocalInvocationIndex);
    EACH(i, MAX_BLOCKS)
        if (i < block_count)
            imageStore(texels, texel + i * TILE_PIXELS, ivec4(pixel_texels[i]));
}
