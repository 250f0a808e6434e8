/* The draws that have been recorded, and not yet handed to the driver. */
#pragma once

#include "draw/state_log.h"
#include "draw/stencil_analysis.h"
#include "draw/stencil_tracker.h"
#include "program/registry.h"
#include "tile/batch.h"

/* The tests that GL applies to the quads of a pass. Without padding, so it compares as bytes. */
typedef struct {
    Enables enables; /* only those of TEST_ENABLES */
    GLuint color_mask;
    GLenum depth_func;
    GLfloat offset_factor, offset_units;
    GLfloat depth[3]; /* a plane equation over window space */
    StencilTest clip; /* of the real stencil buffer */
} PassTests;

#define DEPTH_ENABLES                                                                              \
    (ENABLED(DEPTH_TEST) | ENABLED(DEPTH_CLAMP) | ENABLED(DEPTH_BOUNDS) | ENABLED(POLYGON_OFFSET))
#define TEST_ENABLES (DEPTH_ENABLES | ENABLED(POLYGON_STIPPLE))

/* The program that shades a pass, and its state. */
typedef struct {
    CoverProgram *cover_program;
    const LinkedProgram *original; /* NULL unless it is the application's */
    GLuint original_name;
    uint64_t registry_revision; /* when the draw was recorded */
    CoverProgramVariant variant;
    bool has_fragment_stage, generates_color; /* the second is for fixed function */
    StateSnapshot state;
} PassShading;

typedef enum {
    PASS_COLOR,  /* draws a colour list */
    PASS_MASKED, /* draws a list of OUTPUT_MASK through a cover program */
    PASS_STEP,   /* adds a list of OUTPUT_STENCIL_DELTA to the real stencil buffer */
    PASS_COVER, /* draws a polygon through a cover program, under the application's stencil state */
} PassKind;

typedef struct {
    PassKind kind;
    int list; /* for PASS_COVER, the index of its polygon in the state log */
    PassTests tests;
    StencilStep step;
    PassShading shading;
} Pass;

/* A bit for each of 64x64 squares of tiles. */
typedef struct {
    uint64_t rows[64];
} TileGrid;

/*
 * A draw list is a batch for the tile pipeline, the passes in which GL then draws its output, and
 * the state log that those need.
 *
 * Composited colour stays in the tiles for as long as possible. It is drawn when the colour list
 * ends, except where another pass draws on top of it: there it goes to a barrier list, which is
 * drawn before that pass. Passes share a barrier list until colour lies between two of them.
 *
 * Stencil values that tiles compute are not written to the real buffer until something can observe
 * them. Until then the draws that produce them stay in the batch, across flushes.
 */
typedef struct {
    Batch batch;
    ARRAY(Pass) passes;
    StateLog log;
    PixelBox bounds; /* of all draws, if there are any */

    int color_list, barrier_list; /* the open ones, or NO_LIST */
    PassTests color_tests;
    int first_in_run; /* the first draw since which only that colour list has had output */
    TileGrid shaded,
        late;       /* since the barrier list: what passes draw on, and colour on top of that */
    int grid_shift; /* from tiles to squares */

    BitRegions dirty; /* where the tiles' stencil values may differ from the real ones */
    int erased_bits;  /* the dirty bits that a later cover may have restored */
    size_t first_stencil_draw, stencil_draw_count; /* since no bit was dirty */
    bool has_retained_draws;                       /* from before the last flush */

    /* The StateGroup bits that passes read when they run. Objects count only if the log has them.
     */
    unsigned dependencies;
    bool uses_unlogged_objects;
    bool uses_stencil_test, has_batched_covers, has_real_passes;
    bool may_discard; /* some fragment of a pass may not reach the stencil test */
} DrawList;

void draw_list_init(DrawList *list);

static inline bool draw_list_has_output(const DrawList *list)
{
    return list->passes.count || list->color_list != NO_LIST;
}

/* Whether the list can take a draw, and still run in one band where it must. */
bool draw_list_has_room(const DrawList *list, const TileDraw *draw, ShapeSet set,
                        const PassTests *tests, const SamplePattern *samples, size_t max_blocks);

/*
 * Adds a draw within `bounds`. `pass` describes its output: only the tests for OUTPUT_COLOR, and
 * nothing for OUTPUT_NONE. The list fills in the draw's list indices.
 */
Status draw_list_add(DrawList *list, TileDraw *draw, ShapeSet set, const DrawOperations *operations,
                     PixelBox bounds, const Pass *pass);

/* The same, for a draw of OUTPUT_COLOR. */
Status draw_list_add_color(DrawList *list, TileDraw *draw, ShapeSet set,
                           const DrawOperations *operations, PixelBox bounds,
                           const PassTests *tests);

/* Records the effect of the last draw. Its reset_bits hold for all dirty samples in `reset_area`.
 */
void draw_list_track_stencil(DrawList *list, const StencilEffect *effect, bool has_cover,
                             PixelBox bounds, PixelBox reset_area);

/* Whether `polygon` contains every sample at which some of `bits` is dirty. One must be. */
bool draw_list_is_dirty_only_within(const DrawList *list, int bits, const ConvexPolygon *polygon);

/*
 * Replaces a draw without output whose reset_bits hold for all dirty samples in `reset_area`.
 * Returns false, having done nothing, unless that draw would leave no bit dirty.
 */
bool draw_list_erase_stencil(DrawList *list, const StencilEffect *effect, PixelBox reset_area);

/* Ends the open colour list. The passes must have the capacity that draw_list_add reserves. */
void draw_list_close(DrawList *list);

/* Whether a pass uses the application's program of this name. */
bool draw_list_uses_program(const DrawList *list, GLuint name);

/* Removes the passes, and all draws except those that the dirty bits depend on. */
void draw_list_reset(DrawList *list);

void draw_list_free(DrawList *list);
