/* The buffers of the compute back end, in the order of StorageBinding in backend/compute.h. */
// versions: 430, 320 es
#include "../dialect.glsl"

#ifndef FUSED_BINNING /* see bins.glsl */
#define FUSED_BINNING 0
#endif

/* In ES the built-ins are lowp, and so would be any expression made of them alone. */
int lowest_bit(uint bits)
{
    return findLSB(bits);
}

int highest_bit(uint bits)
{
    return findMSB(bits);
}

/* As glDrawArraysIndirect reads it. */
struct DrawCommand {
    int vertex_count, instance_count, first_vertex, reserved;
};

layout(std430, binding = 0) readonly buffer Vertices { vec2 vertices[]; };
layout(std430, binding = 1) readonly buffer Shapes { Shape shapes[]; };
layout(std430, binding = 2) readonly buffer Draws { TileConfig tile_config; TileDraw draws[]; };
layout(std430, binding = 3) readonly buffer Operations { DrawOperations draw_operations[]; };
layout(std430, binding = 4) buffer Commands { BatchCounters counters[1]; DrawCommand commands[]; };
layout(std430, binding = 5) buffer Tiles { TileStatistics statistics[1]; int tiles[]; };
#if FUSED_BINNING
shared PathTile path_tiles[1];
shared ListedEdge edge_lists[MAX_FUSED_EDGES];
#else
layout(std430, binding = 6) buffer PathTiles { PathTile path_tiles[]; };
layout(std430, binding = 7) buffer EdgeLists { ListedEdge edge_lists[]; };
#endif

/* Defines a search for the last of `count` records whose `key` is at most `value`. */
#define DEFINE_SEARCH(name, records, key, count)                                                   \
    int name(int value)                                                                            \
    {                                                                                              \
        int found = 0;                                                                             \
        for (int stride = 1 << highest_bit(uint(count)); stride > 0; stride >>= 1)                 \
            if (found + stride < count && records[found + stride].key <= value)                    \
                found += stride;                                                                   \
        return found;                                                                              \
    }

DEFINE_SEARCH(find_draw_of_path_tile, draws, first_tile, tile_config.draw_count)

ivec2 get_tile_position(TileDraw draw, int path_tile)
{
    int index = path_tile - draw.first_tile;
    return ivec2(draw.box.left + index / draw.box.rows, draw.box.bottom + index % draw.box.rows);
}

/* A dispatch that is too large for one row of work groups has several. */
#define ITEM int(gl_GlobalInvocationID.y * gl_NumWorkGroups.x * gl_WorkGroupSize.x + gl_GlobalInvocationID.x)
