/*
 * The data that the stages exchange.
 *
 * Every file in this directory is both C and GLSL; tile/dialect.h and ../dialect.glsl define the
 * few macros in which the two differ. Records hold only 32-bit scalars, so C and std430 lay them
 * out alike.
 */

/* Vertices are snapped to units of 1/256 pixel. From there on, all arithmetic is exact. */
#define PIXEL_SHIFT 8
#define PIXEL_UNITS (1 << PIXEL_SHIFT)
#define TILE_SIZE 16
#define TILE_PIXELS (TILE_SIZE * TILE_SIZE)
#define TILE_SHIFT (PIXEL_SHIFT + 4)
#define TILE_UNITS (1 << TILE_SHIFT)

#define MAX_SAMPLES 32

/* Every edge is shorter along both axes, so that it packs into 63 bits and products fit 32. */
#define MAX_EDGE_UNITS (64 * PIXEL_UNITS)

/* No edge starts or ends at a vertex whose x is this large; see POLYLINE_BREAK. */
#define RING_BREAK 2.9e38f

/* As the rule of a TileDraw: any winding number but zero is inside. */
#define RULE_NONZERO (-1)

/* Without buffer textures, the output arrays are 2D textures of the width that GL 3.3 requires. */
#define TEXTURE_ROW_LENGTH 1024

/* Invocations in a work group of the binning stages. */
#define GROUP_SIZE 64

/* The maximum edge count of a draw with fused binning: 8 KiB of shared memory. */
#define MAX_FUSED_EDGES 1024

/* A rectangle of tiles. */
STRUCT(TileBox)
{
    int left, bottom, columns, rows;
};

/* A rectangle of pixels. It excludes `right` and `top`. */
STRUCT(PixelBox)
{
    int left, bottom, right, top;
};

/*
 * Maps a vertex to window space, in units: x' = floor((xx x + xy y + x0) / w), where
 * w = wx x + wy y + w0. An affine transform has zero in all three w coefficients.
 */
STRUCT(Transform)
{
    float xx, xy, x0, yx, yy, y0, wx, wy, w0;
};

/* One polyline under a transform. */
STRUCT(Shape)
{
    Transform transform;
    int first_vertex; /* in the vertex cache */
    int first_edge;   /* in the batch */
    int draw;
    int reversed;    /* its windings count negatively */
    int mark_offset; /* from a vertex to its mark, or 0 if no edge is marked; see Polyline */
};

/*
 * A blend, folded to destination * (1 - opacity) + (red, green, blue, alpha). With mixed samples,
 * each term is multiplied by the coverage factor raised to its power.
 */
STRUCT(Paint)
{
    float red, green, blue, alpha, opacity;
    int rgb_power, alpha_power, opacity_power;
};

/* The bits of a stencil function. They equal the low three bits of GL_NEVER to GL_ALWAYS. */
#define COMPARE_LESS 1
#define COMPARE_EQUAL 2
#define COMPARE_GREATER 4
#define COMPARE_ALWAYS 7

/* Compares `reference`, which has no bit outside `mask`, with the masked stencil value. */
STRUCT(StencilTest)
{
    int func, reference, mask;
};

#define STEP_COUNT_UP 0
#define STEP_COUNT_DOWN 1
#define STEP_INVERT 2
#define STEP_REPLACE 3

/* What a stencil step does to a sample. It writes only `mask`, and `test` reads only other bits. */
STRUCT(StencilStep)
{
    StencilTest test;
    int operation, mask, reference;
};

#define STENCIL_KEEP 0
#define STENCIL_ZERO 1
#define STENCIL_REPLACE 2
#define STENCIL_INVERT 3
#define STENCIL_INCREMENT 4
#define STENCIL_DECREMENT 5
#define STENCIL_INCREMENT_WRAP 6
#define STENCIL_DECREMENT_WRAP 7

/* The stencil test and operations of a cover, a rectangle or a clear. */
STRUCT(StencilCover)
{
    StencilTest test;
    int fail_operation, pass_operation, write_mask, reference;
};

#define MAX_POLYGON_CORNERS 8

/* Counterclockwise, in units. With no corners it contains every sample. */
STRUCT(ConvexPolygon)
{
    int corner_count;
    int x[MAX_POLYGON_CORNERS], y[MAX_POLYGON_CORNERS];
};

/* The part of a draw that most draws do not need. */
STRUCT(DrawOperations)
{
    StencilStep step;
    StencilCover cover;
    ConvexPolygon polygon;
};

/* What a draw does with the samples that it covers. */
#define OUTPUT_NONE 0
#define OUTPUT_COLOR 1         /* blends its paint into the colour of the tile */
#define OUTPUT_MASK 2          /* writes a bit for each sample, for a fragment shader to paint */
#define OUTPUT_STENCIL_DELTA 3 /* writes a signed byte for each sample, to add to the real stencil */
#define OUTPUT_BARRIER 4       /* only writes out the tile's colour: GL draws something on top */

/* The flags of a draw. */
#define DRAW_POLYGON 1     /* its geometry is the polygon of its operations, and it has no shapes */
#define DRAW_STEP 2        /* runs the step of its operations on the tile's stencil values */
#define DRAW_COVER 4       /* runs their cover, whose test decides which samples are covered */
#define DRAW_CLIPPED 8     /* covers only the samples whose stencil value passes `clip` */
#define DRAW_SCISSORED 16  /* its geometry may extend beyond `scissor` */
#define DRAW_ALIASED 32    /* samples at pixel centres; set on all draws that use stencil, or on none */
#define DRAW_OPAQUE 64     /* the colour beneath a covered sample does not show */
#define DRAW_CULLABLE 128  /* it changes nothing but colour */
#define DRAW_WRITES_STENCIL (DRAW_STEP | DRAW_COVER)
#define DRAW_READS_STENCIL (DRAW_WRITES_STENCIL | DRAW_CLIPPED)

/*
 * One draw as the tiles run it: a stencil step, a cover, or the two together. The windings of all
 * its shapes add up. Without DRAW_COVER, it covers the samples that are inside by `rule`.
 *
 * The three lists are indices of quad lists, which GL draws in an order that the batch's owner
 * chooses. A tile accumulates colour while `color_list` stays the same, and then writes it to that
 * list. A draw with any other output first moves that colour to `barrier_list`.
 */
STRUCT(TileDraw)
{
    TileBox box;
    int first_tile, first_column, first_edge; /* in the batch */
    int rule;                                 /* a sample is inside if its winding has any of these bits */
    int flags, output_kind;
    int operations;     /* index of its DrawOperations, if a flag needs them */
    int first_occluded; /* with DRAW_OPAQUE: the index of the first draw that it can hide */
    int stencil_epoch;  /* tiles return to their initial stencil values whenever this changes */
    int color_list, barrier_list, output_list;
    PixelBox scissor;
    StencilTest clip;
    Paint paint;
};

/* One tile of one draw. If it has no edges, all its samples have the same winding. */
STRUCT(PathTile)
{
    int edge_count;
    int backdrop; /* the winding from edges that are not in the list; for a polygon, its overlap */
    int list_end; /* moves from the start of the edge list to its end as that fills */
};
#define TILE_CULLED (-1) /* as list_end */

#define OVERLAP_NONE 0
#define OVERLAP_PARTIAL 1
#define OVERLAP_FULL 2

STRUCT(Edge)
{
    int from_x, from_y, to_x, to_y;
    int marked; /* 1 for a shared edge */
};

/* An edge in the list of a PathTile, as pairs of 16 bits. */
STRUCT(ListedEdge)
{
    int from;  /* x and y from the tile's corner */
    int delta; /* twice dx plus the mark, and dy */
};

/* A rectangle for GL to draw. One that has texels lies within one tile. */
STRUCT(TileQuad)
{
    int start, size; /* in pixels, as x | y << 16 */
    int value;
    int first_texel; /* of its texel blocks, each with one texel for each pixel of the tile */
};
#define NO_TEXELS (-1) /* as first_texel */

/* The kinds of colour quad. */
#define QUAD_SOLID 0   /* the value, on every sample */
#define QUAD_MASKED 1  /* the value, on the samples that each pixel's texel has bits for */
#define QUAD_SAMPLED 2 /* a texel block for each sample */
#define QUAD_KIND_COUNT 3

/* A colour list is nine quad lists: one for each kind, in each of these groups. */
#define LISTS_BLENDED 0
#define LISTS_OPAQUE QUAD_KIND_COUNT      /* the quads replace all samples that they touch */
#define LISTS_ALPHA (2 * QUAD_KIND_COUNT) /* in red: the alpha to add, if that is not the opacity */
#define COLOR_LIST_COUNT (3 * QUAD_KIND_COUNT)
#define NO_LIST (-1)

/* Stencil output has one byte for each sample. */
#define SAMPLES_PER_TEXEL 4
#define STENCIL_BLOCK_COUNT(samples) (((samples) - 1) / SAMPLES_PER_TEXEL + 1)

STRUCT(TileStatistics)
{
    int drawn_tiles, culled_tiles;
};

STRUCT(BatchCounters)
{
    int listed_edges, texel_blocks;
    int dirty_tiles; /* whose stencil values end different from TileConfig.initial_stencil */
};

/* The constants of one run of the pipeline. */
STRUCT(TileConfig)
{
    TileBox box; /* contains every draw's box */
    int draw_count, shape_count, edge_count, column_count, path_tile_count;
    int tile_words; /* see get_tile_record */
    int edge_list_capacity;
    int culls;
    int initial_stencil;
    int stencil_epoch;  /* at the end of the batch */
    int store_list;     /* receives the stencil bits that end different from it, or NO_LIST */
    int separate_alpha; /* colour is written to LISTS_ALPHA too */
    CONFIG_MEMORY
};

FUNCTION int count_tiles(TileBox box)
{
    return box.columns * box.rows;
}

FUNCTION bool box_has_tile(TileBox box, int column, int row)
{
    return to_uint(column - box.left) < to_uint(box.columns) &&
           to_uint(row - box.bottom) < to_uint(box.rows);
}

FUNCTION bool has_flags(TileDraw draw, int flags)
{
    return (draw.flags & flags) != 0;
}

/* Whether nothing can see what the draw does in a tile whose next draw has the epoch `next_epoch`. */
FUNCTION bool is_draw_dead(TileDraw draw, int next_epoch)
{
    return draw.output_kind == OUTPUT_NONE && draw.stencil_epoch != next_epoch;
}

FUNCTION bool is_tile_scissored(TileDraw draw, int column, int row)
{
    return has_flags(draw, DRAW_SCISSORED) &&
           (column * TILE_SIZE < draw.scissor.left || (column + 1) * TILE_SIZE > draw.scissor.right ||
            row * TILE_SIZE < draw.scissor.bottom || (row + 1) * TILE_SIZE > draw.scissor.top);
}

/* The next three require the summed backdrop. */
FUNCTION bool is_tile_touched(TileDraw draw, PathTile tile)
{
    return tile.edge_count != 0 || (tile.backdrop & draw.rule) != 0;
}

/* Whether the draw's geometry is the same at all samples of a tile that it touches. */
FUNCTION bool is_tile_uniform(TileDraw draw, PathTile tile, int column, int row)
{
    return tile.edge_count == 0 && !is_tile_scissored(draw, column, row) &&
           (!has_flags(draw, DRAW_POLYGON) || tile.backdrop == OVERLAP_FULL);
}

FUNCTION bool is_tile_opaque(TileDraw draw, PathTile tile, int column, int row)
{
    return (draw.flags & (DRAW_OPAQUE | DRAW_READS_STENCIL)) == DRAW_OPAQUE &&
           is_tile_touched(draw, tile) && is_tile_uniform(draw, tile, column, row);
}

/* The tiles of a draw are stored column by column. */
FUNCTION int get_path_tile_index(TileDraw draw, int column, int row)
{
    return draw.first_tile + (column - draw.box.left) * draw.box.rows + (row - draw.box.bottom);
}

/*
 * A tile's record is the index of its frontmost opaque draw, and then one bit for each draw that
 * touches it. Bits are read in drawing order whichever thread set them, so nothing is sorted.
 */
FUNCTION int get_tile_record(TileConfig config, int column, int row)
{
    return ((row - config.box.bottom) * config.box.columns + (column - config.box.left)) *
           config.tile_words;
}
