#include "draw/recording.h"

#include "draw/pass/execute.h"

/* Repeating more than this in every batch would cost more than writing the real stencil buffer. */
enum { MAX_RETAINED_DRAWS = 64 };

/* Describing */

PassTests make_depth_tests(const Renderer *renderer, const PathTransform *transform,
                           GLenum depth_func)
{
    const FragmentState *state = &renderer->state.attributes.fragment;
    PassTests tests = {.enables = get_test_enables(renderer), .clip = make_passing_test()};
    if (!tests.enables)
        return tests;
    Plane depth = transform->is_visible ? path_transform_get_depth(transform) : (Plane){0};
    memcpy(tests.depth, (GLfloat[]){(float)depth.x, (float)depth.y, (float)depth.constant},
           sizeof tests.depth);
    tests.depth_func = depth_func;
    if (tests.enables & ENABLED(POLYGON_OFFSET)) {
        tests.offset_factor = state->polygon.offset_factor;
        tests.offset_units = state->polygon.offset_units;
    }
    return tests;
}

void recording_init(Recording *recording)
{
    recording->draw = (Draw){.is_coplanar = true};
    recording->problem = (StencilProblem){0};
    recording->source = NULL;
    recording->face = NULL;
    recording->is_scissored = recording->is_repeated = false;
}

void recording_set_step(Recording *recording, const Renderer *renderer)
{
    const PendingStep *step = &renderer->step;
    recording->draw.has_step = true;
    recording->draw.has_step_offset = step->tests.enables & ENABLED(POLYGON_OFFSET);
    recording->problem.step = step->operation;
    recording->bounds = step->bounds;
    recording->area = step->area;
    recording->is_scissored = step->is_scissored;
}

bool is_face_culled(const Renderer *renderer, bool is_mirrored)
{
    const FragmentState *state = &renderer->state.attributes.fragment;
    bool is_front = is_mirrored == is_front_mirrored(renderer);
    return state->enables & ENABLED(CULL_FACE) &&
           state->polygon.cull_face != (is_front ? GL_BACK : GL_FRONT);
}

Status recording_set_cover_tests(Recording *recording, Renderer *renderer, bool is_mirrored,
                                 GLenum depth_func)
{
    static const StencilFace any_face = {GL_ALWAYS, 0, ~0u, ~0u, GL_INCR, GL_INCR, GL_INCR};
    const GlAttributes *attributes = &renderer->state.attributes;
    GLuint stencil_bits = renderer->target.stencil_bits;
    recording->draw.cover_depth_func = depth_func;
    recording->problem.has_cover = true;
    recording->problem.cover = (StencilCover){.test = make_passing_test()};
    if (!(attributes->fragment.enables & ENABLED(STENCIL_TEST)) || !stencil_bits)
        return STATUS_OK;

    Status status = renderer_require_stencil_state(renderer);
    const StencilFace *face =
        &attributes->fragment.stencil[is_mirrored != is_front_mirrored(renderer)];
    if (attributes->has_selected_faces) {
        face = &any_face;
        recording->draw.tile_obstacle = recording->draw.shading.defer_obstacle =
            "EXT_stencil_two_side is in use";
    }
    recording->face = face;
    recording->problem.cover = make_stencil_cover(face, face->pass, stencil_bits);
    recording->draw.writes_on_depth_fail = face->depth_fail != GL_KEEP &&
                                           face->write_mask & stencil_bits &&
                                           get_test_enables(renderer);
    return status;
}

bool recording_set_polygon(Recording *recording, const Renderer *renderer,
                           const CoverPolygon *polygon)
{
    if (polygon->count < 3)
        return false;
    PixelBox bounds = cover_polygon_get_bounds(polygon);
    recording->area = renderer->area;
    recording->bounds = pixel_box_intersect(bounds, renderer->area);
    recording->is_scissored = !pixel_box_contains(renderer->area, bounds);
    if (!cover_polygon_to_convex(polygon, recording->source->transform->is_mirrored,
                                 &recording->polygon))
        recording->draw.tile_obstacle = "the cover's polygon is degenerate or has too many corners";
    return !pixel_box_is_empty(recording->bounds);
}

/* Classifying */

static ShapeSet get_shapes(const Recording *recording, const Renderer *renderer)
{
    return recording->draw.has_step
               ? (ShapeSet){renderer->step.shapes.items, renderer->step.shapes.count}
               : (ShapeSet){0};
}

static void analyze_recording(Recording *recording, Renderer *renderer)
{
    Draw *draw = &recording->draw;
    StencilProblem *problem = &recording->problem;
    const StencilContents *contents =
        stencil_tracker_find(&renderer->shared->stencil_tracker, renderer->stencil_view);
    draw->foreign_bits = get_foreign_bits(contents, recording->bounds);
    draw->dirty_bits = bit_regions_find(&renderer->list.dirty, recording->bounds);
    problem->unknown_bits = draw->foreign_bits | draw->dirty_bits;
    problem->known_value = contents->value;
    draw->effect = stencil_memo_analyze(&renderer->stencil_memo, problem);
    recording->is_separable =
        draw->has_step && draw->has_cover &&
        (draw->effect->affects_outside || (recording->is_repeated && !draw->effect->is_idempotent));
}

bool recording_is_confined_to_step(Recording *recording, Renderer *renderer)
{
    analyze_recording(recording, renderer);
    return !recording->draw.effect->affects_outside && !recording->draw.tile_obstacle &&
           !recording->shader.error;
}

/* The corners of a quad beyond the horizon would have no w. */
static bool reaches_horizon(const Recording *recording)
{
    const PathTransform *transform = recording->source->transform;
    if (transform->is_affine)
        return false;
    Plane inverse_w = path_transform_get_inverse_w(transform);
    Box box = pixel_box_to_box(recording->bounds);
    return !(plane_min(inverse_w, box) > 1e-3 * plane_max(inverse_w, box));
}

static CoverProgramVariant select_variant(const RenderTarget *target, const Classification *result)
{
    if (result->technique != TECHNIQUE_MASKED)
        return COVER_VARIANT_POLYGON;
    return result->clips_in_gl && target->has_mixed_samples ? COVER_VARIANT_CLIPPED
           : is_modulated_target(target)                    ? COVER_VARIANT_MODULATED
                                                            : COVER_VARIANT_MASKED;
}

/* Building a cover program can reveal an obstacle, so this classifies until it finds no new one. */
static Status choose_technique(Recording *recording, Renderer *renderer)
{
    Draw *draw = &recording->draw;
    Shading *shading = &draw->shading;
    const FragmentState *state = &renderer->state.attributes.fragment;
    FragmentState step_state;
    if (!draw->has_cover) { /* the state may have changed since the step */
        step_state = (FragmentState){.enables = renderer->step.tests.enables};
        state = &step_state;
    }
    for (;;) {
        recording->result = classify_draw(state, &renderer->target, draw);
        Technique technique = recording->result.technique;
        if (!draw->has_cover || technique < TECHNIQUE_MASKED ||
            (!runs_in_tiles(technique) && !recording->source->instances))
            return STATUS_OK;

        const Shading before = *shading;
        Status status = STATUS_OK;
        if (technique == TECHNIQUE_MASKED && reaches_horizon(recording))
            shading->mask_obstacle = "the cover reaches the horizon";
        else
            status = prepare_cover_program(renderer, &recording->shader,
                                           select_variant(&renderer->target, &recording->result),
                                           shading);
        if (status == STATUS_OUT_OF_MEMORY && technique == TECHNIQUE_MASKED)
            shading->mask_obstacle = "memory has run out";
        if (shading->mask_obstacle == before.mask_obstacle &&
            shading->defer_obstacle == before.defer_obstacle)
            return status;
    }
}

static void plan_real_draw(Recording *recording, const Renderer *renderer)
{
    TileDraw *draw = &recording->tile_draw;
    if (recording->draw.has_step) {
        draw->output_kind = OUTPUT_STENCIL_DELTA;
        draw->rule = get_step_rule(&recording->problem.step);
        draw->rule &= draw->rule == RULE_NONZERO ? RULE_NONZERO : ALL_STENCIL_BITS;
        recording->tests = renderer->step.tests;
    } else {
        draw->output_kind = OUTPUT_BARRIER;
        recording->tests = (PassTests){.clip = make_passing_test()};
    }
}

static void plan_tile_draw(Recording *recording, const Renderer *renderer)
{
    const Classification *result = &recording->result;
    const StencilEffect *effect = recording->draw.effect;
    TileDraw *draw = &recording->tile_draw;
    draw->output_kind = result->technique == TECHNIQUE_COMPOSITE ? OUTPUT_COLOR
                        : result->technique == TECHNIQUE_MASKED  ? OUTPUT_MASK
                                                                 : OUTPUT_NONE;
    draw->flags |=
        (result->is_opaque ? DRAW_OPAQUE : 0) | (result->is_cullable ? DRAW_CULLABLE : 0);
    draw->paint = result->paint;
    if (is_stencil_neutral(effect)) {
        draw->rule = effect->rule;
        draw->clip = effect->clip;
        draw->flags |=
            effect->clip.func != COMPARE_ALWAYS && !result->clips_in_gl ? DRAW_CLIPPED : 0;
    } else {
        draw->rule =
            recording->draw.has_step ? get_step_rule(&recording->problem.step) : RULE_NONZERO;
        draw->flags |= (recording->draw.has_step ? DRAW_STEP : 0) |
                       (recording->draw.has_cover ? DRAW_COVER : 0);
    }

    recording->tests = recording->draw.has_step
                           ? renderer->step.tests
                           : make_depth_tests(renderer, recording->source->transform,
                                              recording->draw.cover_depth_func);
    recording->tests.color_mask = renderer->state.attributes.fragment.color_mask;
    if (result->clips_in_gl)
        recording->tests.clip = effect->clip;
}

static void plan_draw(Recording *recording, const Renderer *renderer)
{
    TileDraw *draw = &recording->tile_draw;
    *draw = (TileDraw){.box = pixel_box_to_tiles(recording->bounds),
                       .rule = RULE_NONZERO,
                       .flags = (recording->is_scissored ? DRAW_SCISSORED : 0) |
                                (recording->draw.has_step ? 0 : DRAW_POLYGON),
                       .scissor = recording->area};
    if (runs_in_tiles(recording->result.technique))
        plan_tile_draw(recording, renderer);
    else
        plan_real_draw(recording, renderer);

    /* NVPR_EMU_SAMPLES antialiases only what cannot show in the single-sample stencil buffer. */
    const RenderTarget *target = &renderer->target;
    if (target->tile_samples.count > target->samples.count &&
        (draw->output_kind != OUTPUT_COLOR || has_flags(*draw, DRAW_POLYGON | DRAW_WRITES_STENCIL)))
        draw->flags |= DRAW_ALIASED;
}

/* Runs the list if that must come before the draw. Returns whether it has. */
static bool make_room(Recording *recording, Renderer *renderer, Status *status)
{
    const DrawList *list = &renderer->list;
    bool has_many_stencil_draws = list->dirty.bits && list->stencil_draw_count > MAX_RETAINED_DRAWS;
    bool stores = true;
    const char *cause = "the number of stencil draws to repeat";
    if (recording->result.stores_first) {
        cause = "a draw that needs the real stencil buffer";
    } else if (!has_many_stencil_draws || draw_list_has_output(list) || !list->has_retained_draws) {
        if (draw_list_has_room(list, &recording->tile_draw, get_shapes(recording, renderer),
                               &recording->tests, &renderer->target.tile_samples,
                               renderer->max_texel_blocks))
            return false;
        stores = has_many_stencil_draws || !draw_list_has_output(list);
        cause = "the size limit of a batch";
    }
    *status = status_combine(*status, execute_draw_list(renderer, stores, cause));
    return true;
}

Status recording_classify(Recording *recording, Renderer *renderer)
{
    Status status = STATUS_OK;
    if (!renderer->defers)
        recording->draw.tile_obstacle = "batching is off";
    do {
        analyze_recording(recording, renderer);
        if (recording->is_separable)
            break;
        status = status_combine(status, choose_technique(recording, renderer));
        plan_draw(recording, renderer);
    } while (recording->result.technique != TECHNIQUE_NONE &&
             make_room(recording, renderer, &status));
    return status;
}

/* Adding */

/* Returns the application's state, without what tiles or the cover's geometry have applied. */
static FragmentState get_shading_state(const Renderer *renderer)
{
    FragmentState state = renderer->state.attributes.fragment;
    state.enables &= ~PASS_DISABLED_ENABLES;
    return state;
}

static Status log_masked_pass(const Recording *recording, Renderer *renderer, Pass *pass)
{
    FragmentState state = get_shading_state(renderer);
    PassTests tests = pass->tests;
    if (recording->shader.variant == COVER_VARIANT_CLIPPED)
        tests.clip = make_passing_test();
    memset(state.stencil, 0, sizeof state.stencil);
    apply_pass_tests(&tests, &state);
    state.enables |= renderer->state.attributes.fragment.enables & ENABLED(DEPTH_CLAMP);
    return log_shading(renderer, &recording->shader, recording->source, &state, &pass->shading);
}

/* Whether the cover's polygon contains every sample at which a bit that it resets is dirty. */
static bool resets_dirty_samples(const Recording *recording, const DrawList *list)
{
    int bits = recording->draw.effect->reset_bits & list->dirty.bits;
    return bits && draw_list_is_dirty_only_within(list, bits, &recording->polygon);
}

static Status add_draw(Recording *recording, Renderer *renderer, const Pass *pass)
{
    TileDraw *draw = &recording->tile_draw;
    DrawList *list = &renderer->list;
    bool resets = resets_dirty_samples(recording, list);
    DrawOperations operations;
    bool has_operations = has_flags(*draw, DRAW_POLYGON | DRAW_WRITES_STENCIL);
    if (has_operations) {
        bool has_polygon = has_flags(*draw, DRAW_POLYGON) && draw->output_kind != OUTPUT_BARRIER;
        operations =
            (DrawOperations){.step = recording->problem.step,
                             .cover = recording->problem.cover,
                             .polygon = has_polygon ? recording->polygon : (ConvexPolygon){0}};
    }
    if (!list->dirty.bits)
        list->batch.initial_stencil = recording->problem.known_value;
    Status status = draw_list_add(list, draw,
                                  has_flags(*draw, DRAW_POLYGON) ? (ShapeSet){0}
                                                                 : get_shapes(recording, renderer),
                                  has_operations ? &operations : NULL, recording->bounds, pass);
    if (status == STATUS_OK && has_flags(*draw, DRAW_WRITES_STENCIL))
        draw_list_track_stencil(list, recording->draw.effect, recording->draw.has_cover,
                                recording->bounds, resets ? recording->area : (PixelBox){0});
    return status;
}

Status recording_add_to_tiles(Recording *recording, Renderer *renderer)
{
    Technique technique = recording->result.technique;
    if (technique == TECHNIQUE_NONE ||
        (technique == TECHNIQUE_STENCIL && resets_dirty_samples(recording, &renderer->list) &&
         draw_list_erase_stencil(&renderer->list, recording->draw.effect, recording->area)))
        return STATUS_OK;
    Pass pass; /* large, and a composited draw needs only these two members */
    pass.kind = PASS_COLOR;
    pass.tests = recording->tests;
    if (technique == TECHNIQUE_MASKED) {
        pass = (Pass){.kind = PASS_MASKED, .tests = recording->tests};
        Status status = log_masked_pass(recording, renderer, &pass);
        if (status != STATUS_OK)
            return status;
        renderer->list.may_discard |= recording->result.may_discard;
        if (recording->result.reason)
            perf_log_add(&renderer->perf, "a solid cover was shaded, not composited, because ",
                         recording->result.reason);
    }
    return add_draw(recording, renderer, &pass);
}

static void mark_foreign(const Recording *recording, Renderer *renderer, int bits, PixelBox box)
{
    if (recording->result.follows_analysis)
        bits &= recording->draw.effect->changed_bits;
    if (bits)
        stencil_tracker_mark_foreign(&renderer->shared->stencil_tracker,
                                     renderer->target.stencil_image, bits, box);
}

void recording_mark_erased_bits(const Recording *recording, Renderer *renderer)
{
    StencilTracker *tracker = &renderer->shared->stencil_tracker;
    const StencilContents *contents = stencil_tracker_find(tracker, renderer->stencil_view);
    if (!recording->result.follows_analysis || recording->draw.tile_obstacle ||
        renderer->mixed.resources.condition.query)
        return;
    for (int bits = recording->draw.effect->reset_bits & contents->foreign.bits; bits;
         bits &= bits - 1) {
        PixelBox box = contents->foreign.boxes[lowest_bit((unsigned)bits)];
        if (pixel_box_contains(recording->area, box) &&
            convex_polygon_contains_box(&recording->polygon, box))
            stencil_tracker_mark_cleared(tracker, renderer->stencil_view, &renderer->target,
                                         bits & -bits, contents->value, box);
    }
}

Status recording_add_step(Recording *recording, Renderer *renderer)
{
    if (runs_in_tiles(recording->result.technique))
        return recording_add_to_tiles(recording, renderer);
    if (!recording->draw.has_cover)
        perf_log_add(&renderer->perf, "a step used the real stencil buffer because ",
                     recording->result.reason);
    mark_foreign(recording, renderer, recording->problem.step.mask, recording->bounds);
    return add_draw(
        recording, renderer,
        &(Pass){.kind = PASS_STEP, .tests = recording->tests, .step = recording->problem.step});
}

static Status log_cover_pass(const Recording *recording, Renderer *renderer,
                             const CoverPolygon *polygon, Pass *pass)
{
    StateLog *log = &renderer->list.log;
    FragmentState state = get_shading_state(renderer);
    state.depth.func = recording->draw.cover_depth_func;
    if (!recording->face)
        state.enables &= ~ENABLED(STENCIL_TEST);
    *pass = (Pass){
        .kind = PASS_COVER, .list = (int)log->polygons.count, .tests.clip = make_passing_test()};
    if (!array_push(&log->polygons, *polygon))
        return STATUS_OUT_OF_MEMORY;
    return log_shading(renderer, &recording->shader, recording->source, &state, &pass->shading);
}

Status recording_add_real_cover(Recording *recording, Renderer *renderer,
                                const CoverPolygon *polygon)
{
    DrawList *list = &renderer->list;
    bool is_immediate = recording->result.technique == TECHNIQUE_IMMEDIATE;
    recording->bounds = cover_polygon_get_bounds(polygon);
    if (pixel_box_is_empty(recording->bounds))
        return STATUS_OK;
    recording->tile_draw = (TileDraw){.box = pixel_box_to_tiles(recording->bounds),
                                      .rule = RULE_NONZERO,
                                      .flags = DRAW_POLYGON,
                                      .output_kind = OUTPUT_BARRIER};

    /* The polygon may reach further than the step that it was classified with. */
    Status status = STATUS_OK;
    bool stores = recording->face && bit_regions_find(&list->dirty, recording->bounds) &
                                         recording->draw.effect->accessed_bits;
    if (stores || (recording->face && renderer->state.attributes.has_selected_faces) ||
        !draw_list_has_room(list, &recording->tile_draw, (ShapeSet){0}, NULL,
                            &renderer->target.tile_samples, renderer->max_texel_blocks))
        status = execute_draw_list(renderer, stores, "a draw that needs the real stencil buffer");

    if (recording->face)
        mark_foreign(recording, renderer,
                     find_disturbed_bits(recording->face, recording->problem.known_value),
                     recording->bounds);
    Pass pass;
    status = status ? status : log_cover_pass(recording, renderer, polygon, &pass);
    status = status ? status : add_draw(recording, renderer, &pass);
    if (is_immediate)
        status = status_combine(
            status, execute_draw_list(renderer, false, "a cover that cannot be deferred"));
    return status;
}
