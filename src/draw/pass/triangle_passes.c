/*
 * Runs a short draw list as a manual port would: each draw counts triangles into stencil bits that
 * are known to be zero, and a box then paints and clears them. For a few paths that costs less than
 * tiling them on the CPU, or than a dispatch and the barrier after it.
 */
#include "draw/pass/execute.h"
#include "draw/pass/passes.h"
#include "util/options.h"

/* In nanoseconds, roughly. A tile is one of a draw's box, which its triangles may fill several
 * times. */
enum {
    DRAW_COST = 1200,
    MASKED_PASS_COST = 2000,
    EDGE_COST = 5,
    TILE_COST = 40,
    TILE_PIPELINE_COST = 45000
};

/* Beyond this, float rounding in the viewport transform could move a vertex off its snapped
 * position. */
enum { MAX_VIEWPORT_SIZE = 4096 };

static bool are_triangles_faster(const Renderer *renderer)
{
    const DrawList *list = &renderer->list;
    const Batch *batch = &list->batch;
    if (renderer->debug & (DEBUG_TRIANGLES | DEBUG_CPU | DEBUG_GPU | DEBUG_TILES))
        return renderer->debug & DEBUG_TRIANGLES;
    return !renderer->device.driver->is_software &&
           DRAW_COST * batch->draws.count + MASKED_PASS_COST * (list->passes.count - 1) +
                   EDGE_COST * batch->totals.edge_count +
                   TILE_COST * batch->totals.path_tile_count <=
               TILE_PIPELINE_COST;
}

static bool can_draw_triangles(const Renderer *renderer)
{
    const DrawList *list = &renderer->list;
    const RenderTarget *target = &renderer->target;
    const Viewport *viewport = &renderer->state.attributes.viewport;
    if (list->has_real_passes || list->may_discard || list->batch.stores_stencil ||
        !list->passes.count || target->stencil_bits != ALL_STENCIL_BITS ||
        target->has_mixed_samples || target->counts_samples || target->has_more_draw_buffers ||
        target->tile_samples.count != target->samples.count ||
        renderer->device.driver->subpixel_bits < PIXEL_SHIFT ||
        !pixel_box_contains(viewport->box, list->bounds) ||
        max(viewport->box.right, viewport->box.top) > MAX_VIEWPORT_SIZE ||
        greater(viewport->rectangle[2], viewport->rectangle[3]) > MAX_VIEWPORT_SIZE)
        return false;
    for (const TileDraw *draw = list->batch.draws.items;
         draw < list->batch.draws.items + list->batch.draws.count; draw++)
        if (draw->output_kind != OUTPUT_NONE && has_flags(*draw, DRAW_READS_STENCIL))
            return false;
    return true;
}

/* Returns the low stencil bits in which the draw counts, or 0 if too few are known to be zero. */
static GLuint find_counter_bits(Renderer *renderer, const MeshDraw *draw)
{
    const StencilContents *contents =
        stencil_tracker_find(&renderer->shared->stencil_tracker, renderer->stencil_view);
    int used_bits =
        get_foreign_bits(contents, draw->bounds) | contents->value | (ALL_STENCIL_BITS + 1);
    int free_bits = (used_bits & -used_bits) - 1, rule = draw->draw->rule;
    if (rule == RULE_NONZERO) /* a winding number of n takes more than 2 n edges */
        return draw->strip_vertex_count <= 2 * (free_bits + 1) ? (GLuint)free_bits : 0;
    return rule & (rule + 1) || rule & ~free_bits ? 0 : (GLuint)rule;
}

bool plan_triangle_passes(Renderer *renderer)
{
    TriangleMesh *mesh = &renderer->mesh;
    if (!are_triangles_faster(renderer))
        return false;
    state_cache_require(&renderer->state, STATE_VIEWPORT);
    if (!can_draw_triangles(renderer) ||
        !triangulate_batch(mesh, &renderer->list.batch, &renderer->target.samples,
                           renderer->state.attributes.viewport.box))
        return false;
    for (size_t i = 0; i < mesh->draws.count; i++)
        if (!find_counter_bits(renderer, &mesh->draws.items[i]))
            return false;
    return true;
}

static const Pass *find_pass(const DrawList *list, const TileDraw *draw)
{
    const Pass *pass = list->passes.items;
    while (pass->list != (draw->output_kind == OUTPUT_COLOR ? draw->color_list : draw->output_list))
        pass++;
    return pass;
}

static void set_paint_blend(FragmentState *state, const Paint *paint)
{
    bool is_premultiplied = paint->alpha == paint->opacity;
    GLenum dst = is_premultiplied ? GL_ONE_MINUS_SRC_ALPHA : GL_ONE_MINUS_CONSTANT_ALPHA;
    state->enables |= paint->opacity == 1 ? 0 : ENABLED(BLEND);
    state->blend = make_additive_blend(GL_ONE, dst, GL_ONE, dst);
    if (!is_premultiplied)
        state->operations.blend_color[3] = paint->opacity;
}

/* Draws a strip that changes only stencil values. Blending stays as it is, to save calls. */
static Status draw_stencil_strip(PassState *state, StencilFace front, StencilFace back, int first,
                                 int count)
{
    FragmentState fragment = pass_state_get_neutral(state);
    fragment.enables |= ENABLED(STENCIL_TEST) | (state->current.enables & ENABLED(BLEND));
    fragment.color_mask = NO_CHANNELS;
    fragment.stencil[0] = front;
    fragment.stencil[1] = back;
    pass_state_apply(state, &fragment);
    return draw_mesh_strip(&state->renderer->quads, first, count, NULL);
}

static Status draw_solid_cover(PassState *state, const Pass *pass, const Paint *paint,
                               const StencilFace *face, int first)
{
    FragmentState fragment = pass_state_get_neutral(state);
    apply_pass_tests(&pass->tests, &fragment);
    set_paint_blend(&fragment, paint);
    fragment.enables |= ENABLED(STENCIL_TEST);
    fragment.stencil[0] = fragment.stencil[1] = *face;
    pass_state_apply(state, &fragment);
    memcpy(state->renderer->quads.uniforms.depth, pass->tests.depth, sizeof pass->tests.depth);
    return draw_mesh_strip(&state->renderer->quads, first, BOX_VERTEX_COUNT,
                           (GLfloat[]){paint->red, paint->green, paint->blue, paint->alpha});
}

static Status run_mesh_draw(PassState *state, const MeshDraw *draw, int first_vertex)
{
    Renderer *renderer = state->renderer;
    const Pass *pass = find_pass(&renderer->list, draw->draw);
    GLuint bits = find_counter_bits(renderer, draw);
    StencilFace cover = make_stencil_face(
        (StencilTest){.func = COMPARE_LESS | COMPARE_GREATER, .mask = (int)bits}, bits, GL_ZERO);
    cover.depth_fail = GL_ZERO;

    Status status =
        draw_stencil_strip(state, make_stencil_face(pass->tests.clip, bits, GL_INCR_WRAP),
                           make_stencil_face(pass->tests.clip, bits, GL_DECR_WRAP),
                           first_vertex + draw->strip, draw->strip_vertex_count);
    bool is_covered = pass->kind == PASS_COLOR || is_pass_program_alive(renderer, pass);
    if (status == STATUS_OK && is_covered)
        status = pass->kind == PASS_COLOR
                     ? draw_solid_cover(state, pass, &draw->draw->paint, &cover,
                                        first_vertex + draw->cover)
                     : run_masked_quad(state, pass, &cover, (first_vertex + draw->quad) / 2);
    if (status == STATUS_OK && (draw->reset >= 0 || !is_covered))
        status = draw_stencil_strip(state, cover, cover,
                                    first_vertex + (draw->reset >= 0 ? draw->reset : draw->cover),
                                    BOX_VERTEX_COUNT);
    return status;
}

Status run_triangle_passes(PassState *state)
{
    Renderer *renderer = state->renderer;
    const TriangleMesh *mesh = &renderer->mesh;
    const Device *device = &renderer->device;
    TileBuffer *buffer = &renderer->backends.cpu.base.buffers[TILE_BUFFER_QUADS];
    size_t quad_count = mesh->vertices.count / 2;
    int first_quad = 0;
    backends_save_state(&renderer->backends);
    Status status = status_from_allocation(
        tile_buffer_reserve_stream(buffer, device, TILE_BUFFER_QUADS, quad_count, 1) &&
        tile_buffer_append(buffer, device, TILE_BUFFER_QUADS, mesh->vertices.items, quad_count,
                           &first_quad));
    for (size_t i = 0; status == STATUS_OK && i < mesh->draws.count; i++)
        status = run_mesh_draw(state, &mesh->draws.items[i], 2 * first_quad);
    tile_buffer_end_batch(buffer, device, TILE_BUFFER_QUADS);
    backends_restore_state(&renderer->backends);
    return status;
}
