/* Records a clear as a cover of the scissor box that replaces colour and stencil values. */
#include "draw/primitive.h"
#include "draw/step.h"

static Paint make_clear_paint(const GLfloat color[4], const RenderTarget *target)
{
    float channels[4];
    for (int i = 0; i < 4; i++)
        channels[i] = (float)lesser(greater(color[i], 0), 1);
    return (Paint){.red = channels[0],
                   .green = channels[1],
                   .blue = channels[2],
                   .alpha = target->has_alpha ? channels[3] : 1,
                   .opacity = 1};
}

/* Sets the stencil part of a clear within `box`, and narrows the box to what may change. */
static bool plan_stencil_clear(Renderer *renderer, GLint value, bool has_color, PixelBox *box,
                               StencilProblem *problem)
{
    const GlAttributes *attributes = &renderer->state.attributes;
    const StencilContents *contents =
        stencil_tracker_find(&renderer->shared->stencil_tracker, renderer->stencil_view);
    if (renderer->target.stencil_bits != ALL_STENCIL_BITS ||
        renderer_require_stencil_state(renderer) != STATUS_OK || attributes->has_selected_faces)
        return false;
    int mask = (int)attributes->fragment.stencil[0].write_mask & ALL_STENCIL_BITS;
    if (get_foreign_bits(contents, *box) & mask)
        return false;

    problem->cover = (StencilCover){.test = make_passing_test(),
                                    .pass_operation = STENCIL_REPLACE,
                                    .write_mask = mask,
                                    .reference = value & ALL_STENCIL_BITS};
    problem->unknown_bits = bit_regions_find(&renderer->list.dirty, *box) & mask;
    problem->known_value = contents->value;
    if (!has_color && !((value ^ contents->value) & mask))
        *box = problem->unknown_bits
                   ? pixel_box_intersect(
                         *box, bit_regions_get_bounds(&renderer->list.dirty, problem->unknown_bits))
                   : (PixelBox){0};
    return true;
}

bool renderer_record_clear(Renderer *renderer, const GLfloat *color, const GLint *stencil,
                           Status *status)
{
    const RenderTarget *target = &renderer->target;
    const GlAttributes *attributes = &renderer->state.attributes;
    DrawList *list = &renderer->list;
    Enables enables = attributes->fragment.enables;
    bool is_scissored = enables & ENABLED(SCISSOR_TEST);
    if (target->restricts_clears || enables & ENABLED(RASTERIZER_DISCARD) ||
        (color && (!is_scissored || !target->has_linear_bytes || target->counts_samples)))
        return false;

    *status = record_pending_step(renderer);
    PixelBox box = get_drawable_box(renderer->device.driver);
    box = is_scissored ? apply_scissor(box, attributes->scissor) : box;
    StencilProblem problem = {.cover.test = make_passing_test(), .has_cover = true};
    if (stencil && !plan_stencil_clear(renderer, *stencil, color, &box, &problem))
        return false;
    if (pixel_box_is_empty(box))
        return true;

    const StencilEffect *effect = stencil_memo_analyze(&renderer->stencil_memo, &problem);
    if (!color && draw_list_erase_stencil(list, effect, box))
        return true;
    TileDraw draw = {.box = pixel_box_to_tiles(box),
                     .rule = RULE_NONZERO,
                     .flags = DRAW_POLYGON | DRAW_SCISSORED | (color ? DRAW_OPAQUE : 0) |
                              (effect->changed_bits ? DRAW_COVER : DRAW_CULLABLE),
                     .output_kind = color ? OUTPUT_COLOR : OUTPUT_NONE,
                     .scissor = box,
                     .paint = color ? make_clear_paint(color, target) : (Paint){0}};
    const Pass pass = {
        .tests = {.color_mask = attributes->fragment.color_mask, .clip = make_passing_test()}};

    /* The framebuffer's size is unknown, so a box far beyond the viewport may be mostly outside it.
     */
    bool is_small = count_tiles(draw.box) <=
                    4 * count_tiles(tile_box_unite(list->batch.totals.box,
                                                   pixel_box_to_tiles(attributes->viewport.box)));
    if (!is_small || !draw_list_has_room(list, &draw, (ShapeSet){0}, &pass.tests,
                                         &target->tile_samples, renderer->max_texel_blocks))
        return false;
    if (!list->dirty.bits && effect->changed_bits)
        list->batch.initial_stencil = problem.known_value;
    Status added = draw_list_add(list, &draw, (ShapeSet){0},
                                 &(DrawOperations){.cover = problem.cover}, box, &pass);
    if (added == STATUS_OK && effect->changed_bits)
        draw_list_track_stencil(list, effect, true, box, box);
    return added == STATUS_OK;
}
