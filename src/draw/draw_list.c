#include "draw/draw_list.h"

enum { MAX_PASSES = 8192, GRID_SIZE = 64 };

void draw_list_init(DrawList *list)
{
    *list = (DrawList){.color_list = NO_LIST, .barrier_list = NO_LIST};
}

static bool continues_color_list(const DrawList *list, const PassTests *tests)
{
    return list->color_list != NO_LIST &&
           is_bitwise_equal(&list->color_tests, tests, sizeof *tests);
}

/* Every band repeats all passes, so only a list of one colour list or of one draw may have several.
 */
bool draw_list_has_room(const DrawList *list, const TileDraw *draw, ShapeSet set,
                        const PassTests *tests, const SamplePattern *samples, size_t max_blocks)
{
    if (batch_is_full(&list->batch) || list->passes.count >= MAX_PASSES)
        return false;
    bool adds_no_pass = draw->output_kind == OUTPUT_NONE ||
                        (draw->output_kind == OUTPUT_COLOR && continues_color_list(list, tests));
    if (!draw_list_has_output(list) || (!list->passes.count && adds_no_pass))
        return true;
    return batch_compute_block_bound(&list->batch, draw, set, samples) <= max_blocks;
}

/* Ordering */

typedef struct {
    int first_row, last_row;
    uint64_t columns;
} GridBox;

/* The last row and column of the grid stand for all beyond them. */
static GridBox get_grid_box(const DrawList *list, TileBox box)
{
    int left = min(box.left >> list->grid_shift, GRID_SIZE - 1);
    int right = min((box.left + box.columns - 1) >> list->grid_shift, GRID_SIZE - 1);
    return (GridBox){.first_row = min(box.bottom >> list->grid_shift, GRID_SIZE - 1),
                     .last_row =
                         min((box.bottom + box.rows - 1) >> list->grid_shift, GRID_SIZE - 1),
                     .columns = (UINT64_C(2) << right) - (UINT64_C(1) << left)};
}

static bool overlaps_late_color(const DrawList *list, TileBox tiles)
{
    GridBox box = get_grid_box(list, tiles);
    uint64_t columns = 0;
    for (int row = box.first_row; row <= box.last_row; row++)
        columns |= list->late.rows[row];
    return columns & box.columns;
}

static void mark_grid(DrawList *list, const TileDraw *draw)
{
    GridBox box = get_grid_box(list, draw->box);
    for (int row = box.first_row; row <= box.last_row; row++) {
        if (draw->output_kind == OUTPUT_COLOR)
            list->late.rows[row] |= list->shaded.rows[row] & box.columns;
        else
            list->shaded.rows[row] |= box.columns;
    }
}

static void add_color_pass(DrawList *list, int color_list)
{
    list->passes.items[list->passes.count++] =
        (Pass){.kind = PASS_COLOR, .list = color_list, .tests = list->color_tests};
}

static void open_barrier_list(DrawList *list)
{
    list->barrier_list = batch_add_barrier_list(&list->batch);
    add_color_pass(list, list->barrier_list);
    list->shaded = list->late = (TileGrid){0};
    int extent = max(list->bounds.right, list->bounds.top);
    for (list->grid_shift = 0; extent > (GRID_SIZE * TILE_SIZE) << list->grid_shift;)
        list->grid_shift++;
}

void draw_list_close(DrawList *list)
{
    if (list->color_list != NO_LIST)
        add_color_pass(list, list->color_list);
    list->color_list = list->barrier_list = NO_LIST;
}

/* Adding */

static void add_color(DrawList *list, TileDraw *draw, const PassTests *tests)
{
    if (!continues_color_list(list, tests)) {
        draw_list_close(list);
        list->color_list = batch_add_color_list(&list->batch);
        list->color_tests = *tests;
        list->first_in_run = (int)list->batch.draws.count;
    }
    /* Where GL's tests decide, a draw hides only those that are drawn under the same tests. */
    bool is_conditional =
        tests->enables || tests->clip.func != COMPARE_ALWAYS || tests->color_mask != ALL_CHANNELS;
    draw->first_occluded = is_conditional ? list->first_in_run : 0;
}

static bool extends_last_pass(DrawList *list, const Pass *pass)
{
    const Pass *last = list->passes.count ? &array_last(&list->passes) : NULL;
    if (!last || last->kind != pass->kind || pass->kind == PASS_COVER ||
        !is_bitwise_equal(&last->tests, &pass->tests, sizeof pass->tests))
        return false;
    if (pass->kind == PASS_STEP) /* such operations commute, so the order of instances is free */
        return is_bitwise_equal(&last->step, &pass->step, sizeof pass->step);
    return last->shading.cover_program == pass->shading.cover_program &&
           state_log_merge(&list->log, &last->shading.state, &pass->shading.state);
}

static void add_pass(DrawList *list, TileDraw *draw, const Pass *pass)
{
    /* An opaque mask erases the colour beneath it, so that may be drawn later. */
    if (list->color_list != NO_LIST && !has_flags(*draw, DRAW_OPAQUE) &&
        (list->barrier_list == NO_LIST || overlaps_late_color(list, draw->box)))
        open_barrier_list(list);
    if (!extends_last_pass(list, pass)) {
        list->passes.items[list->passes.count++] = *pass;
        if (pass->kind != PASS_COVER)
            array_last(&list->passes).list = batch_add_list(&list->batch);
    }
    draw->output_list = array_last(&list->passes).list;
    list->first_in_run = (int)list->batch.draws.count + 1;
    list->has_real_passes |= pass->kind != PASS_MASKED;
}

static bool begin_draw(DrawList *list, PixelBox bounds)
{
    enum {
        MAX_NEW_PASSES = 3
    }; /* a barrier list, the draw's own, and the end of the colour list */
    bool is_first = !list->batch.draws.count && !list->passes.count;
    list->bounds = is_first ? bounds : pixel_box_unite(list->bounds, bounds);
    return array_reserve(&list->passes, list->passes.count + MAX_NEW_PASSES);
}

ALWAYS_INLINE void register_output(DrawList *list, const TileDraw *draw, const PassTests *tests)
{
    list->uses_stencil_test |= tests->clip.func != COMPARE_ALWAYS;
    list->dependencies |= tests->enables ? STATE_SAMPLE_OPERATIONS : 0;
    if (list->barrier_list != NO_LIST)
        mark_grid(list, draw);
}

ALWAYS_INLINE Status end_draw(DrawList *list, TileDraw *draw, ShapeSet set,
                              const DrawOperations *operations)
{
    draw->color_list = list->color_list;
    draw->barrier_list = list->barrier_list;
    return batch_add_draw(&list->batch, draw, set, operations);
}

Status draw_list_add_color(DrawList *list, TileDraw *draw, ShapeSet set,
                           const DrawOperations *operations, PixelBox bounds,
                           const PassTests *tests)
{
    if (!begin_draw(list, bounds))
        return STATUS_OUT_OF_MEMORY;
    add_color(list, draw, tests);
    register_output(list, draw, tests);
    return end_draw(list, draw, set, operations);
}

Status draw_list_add(DrawList *list, TileDraw *draw, ShapeSet set, const DrawOperations *operations,
                     PixelBox bounds, const Pass *pass)
{
    if (draw->output_kind == OUTPUT_COLOR)
        return draw_list_add_color(list, draw, set, operations, bounds, &pass->tests);
    if (!begin_draw(list, bounds))
        return STATUS_OUT_OF_MEMORY;
    if (draw->output_kind != OUTPUT_NONE) {
        add_pass(list, draw, pass);
        register_output(list, draw, &pass->tests);
        list->uses_stencil_test |= pass->kind >= PASS_STEP;
    }
    return draw->output_kind == OUTPUT_BARRIER && list->color_list == NO_LIST
               ? STATUS_OK
               : end_draw(list, draw, set, operations);
}

void draw_list_track_stencil(DrawList *list, const StencilEffect *effect, bool has_cover,
                             PixelBox bounds, PixelBox reset_area)
{
    int reset_bits = effect->reset_bits, changed_bits = effect->changed_bits & ~reset_bits;
    if (!list->dirty.bits) {
        list->first_stencil_draw = list->batch.draws.count - 1;
        list->stencil_draw_count = 0;
    }
    list->stencil_draw_count++;
    list->erased_bits &= ~changed_bits;
    list->erased_bits |= has_cover ? effect->changed_bits & list->dirty.bits : 0;
    bit_regions_add(&list->dirty, changed_bits, bounds);
    bit_regions_remove(&list->dirty, reset_bits, reset_area);
}

/* A rotated rectangle contains the shapes of a clip, but not their boxes in window space. */
static bool contains_stencil_draws(const DrawList *list, const ConvexPolygon *polygon)
{
    enum {
        MAX_EXAMINED_DRAWS = 8
    }; /* every failed test adds one, so the total work stays linear */
    const Batch *batch = &list->batch;
    if (list->stencil_draw_count > MAX_EXAMINED_DRAWS)
        return false;
    for (size_t i = list->first_stencil_draw; i < batch->draws.count; i++)
        if (has_flags(batch->draws.items[i], DRAW_WRITES_STENCIL) &&
            has_flags(batch->draws.items[i], DRAW_POLYGON))
            return false;
    for (size_t i = batch->shapes.count;
         i-- > 0 && (size_t)batch->shapes.items[i].draw >= list->first_stencil_draw;) {
        const Shape *shape = &batch->shapes.items[i];
        if (has_flags(batch->draws.items[shape->draw], DRAW_WRITES_STENCIL) &&
            !convex_polygon_contains_shape(polygon, batch->sources.items[i].polyline,
                                           shape->transform))
            return false;
    }
    return true;
}

bool draw_list_is_dirty_only_within(const DrawList *list, int bits, const ConvexPolygon *polygon)
{
    return convex_polygon_contains_box(polygon, bit_regions_get_bounds(&list->dirty, bits)) ||
           contains_stencil_draws(list, polygon);
}

bool draw_list_erase_stencil(DrawList *list, const StencilEffect *effect, PixelBox reset_area)
{
    BitRegions remaining = list->dirty;
    bit_regions_remove(&remaining, effect->reset_bits, reset_area);
    if (remaining.bits || effect->changed_bits & ~effect->reset_bits)
        return false;
    list->dirty.bits = 0;
    list->batch.stencil_epoch++;
    return true;
}

bool draw_list_uses_program(const DrawList *list, GLuint name)
{
    for (size_t i = 0; i < list->passes.count; i++)
        if (list->passes.items[i].shading.original_name == name)
            return true;
    return false;
}

void draw_list_reset(DrawList *list)
{
    batch_keep_stencil_draws(&list->batch,
                             list->dirty.bits ? list->first_stencil_draw : list->batch.draws.count);
    list->first_stencil_draw = list->passes.count = 0;
    list->stencil_draw_count = list->batch.draws.count;
    list->has_retained_draws = list->batch.draws.count;
    list->color_list = list->barrier_list = NO_LIST;
    list->dependencies = 0;
    list->uses_unlogged_objects = list->uses_stencil_test = false;
    list->has_batched_covers = list->has_real_passes = list->may_discard = false;
    state_log_clear(&list->log);
}

void draw_list_free(DrawList *list)
{
    batch_free(&list->batch);
    array_free(&list->passes);
    state_log_free(&list->log);
}
