/* Records the covers of paths. */
#include "draw/blend_fold.h"
#include "draw/recording.h"
#include "draw/step.h"

typedef struct {
    const Instance *instances;
    size_t count;
    PathShape shape;
    bool as_one;
} CoverCommand;

/* Returns the source of the command's `index`th cover, which may use `storage`. */
static InputSource get_source(const Renderer *renderer, const CoverCommand *command, size_t index,
                              PathTransform *storage)
{
    if (command->as_one)
        return (InputSource){.transform = &renderer->transform,
                             .instances = command->instances,
                             .instance_count = command->count,
                             .as_one = true};
    return (InputSource){.transform =
                             get_instance_transform(renderer, &command->instances[index], storage),
                         .instances = &command->instances[index],
                         .instance_count = 1};
}

static Status compute_polygon(Renderer *renderer, const InputSource *source, PathShape shape,
                              CoverPolygon *polygon)
{
    bool ok = true;
    for (size_t i = 0; i < source->instance_count; i++)
        ok &= path_outline(source->instances[i].path) != NULL;
    Cover cover = make_cover(renderer, source, shape);
    return status_from_allocation(cover_compute_polygon(&cover, &renderer->camera, renderer->area,
                                                        renderer->scratch, polygon) &&
                                  ok);
}

static Status add_real_cover(Renderer *renderer, Recording *recording, const CoverPolygon *polygon)
{
    perf_log_add(&renderer->perf,
                 recording->result.technique == TECHNIQUE_IMMEDIATE
                     ? "a cover was drawn at once because "
                     : "a cover used the real stencil buffer because ",
                 recording->result.reason);
    return recording_add_real_cover(recording, renderer, polygon);
}

static void set_error_message(Renderer *renderer, const Recording *recording, Status status)
{
    if (status == STATUS_UNSUPPORTED)
        renderer->error_message =
            recording->shader.error
                ? recording->shader.error
                : "the driver links no vertex shader to this fragment shader's inputs";
}

/* Records one cover without a step. Clears `is_batched` if it uses the real stencil buffer. */
static Status record_cover(Renderer *renderer, const InputSource *source, PathShape shape,
                           bool *is_batched)
{
    bool is_mirrored = source->transform->is_mirrored;
    if (is_face_culled(renderer, is_mirrored))
        return STATUS_OK;
    CoverPolygon polygon;
    Recording recording;
    recording_init(&recording);
    Status status = compute_polygon(renderer, source, shape, &polygon);
    status = status ? status
                    : recording_set_cover(&recording, renderer, source, is_mirrored,
                                          renderer->step_state.cover_depth_func);
    if (status != STATUS_OK || !recording_set_polygon(&recording, renderer, &polygon))
        return status;

    status = recording_classify(&recording, renderer);
    if (runs_in_tiles(recording.result.technique))
        return status_combine(status, recording_add_to_tiles(&recording, renderer));
    *is_batched = false;
    set_error_message(renderer, &recording, status);
    status = status ? status : add_real_cover(renderer, &recording, &polygon);
    if (status == STATUS_OK)
        recording_mark_erased_bits(&recording, renderer);
    return status;
}

static Status add_real_pair(Renderer *renderer, Recording *recording, const CoverCommand *command,
                            Status status)
{
    set_error_message(renderer, recording, status);
    status = status_combine(status, recording_add_step(recording, renderer));
    for (size_t i = 0; status == STATUS_OK && i < (command->as_one ? 1 : command->count); i++) {
        PathTransform storage;
        InputSource source = get_source(renderer, command, i, &storage);
        CoverPolygon polygon;
        recording->source = &source;
        status = compute_polygon(renderer, &source, command->shape, &polygon);
        if (status == STATUS_OK && polygon.count >= 3)
            status = add_real_cover(renderer, recording, &polygon);
        recording->source = NULL;
    }
    if (status != STATUS_OK) /* a cover that was to reset the step's bits is missing */
        stencil_tracker_mark_foreign(&renderer->shared->stencil_tracker,
                                     renderer->target.stencil_image, recording->problem.step.mask,
                                     renderer->step.bounds);
    return status;
}

/* Whether all covers of the command are drawn, and under the same stencil state. */
static bool have_equal_faces(Renderer *renderer, unsigned facings)
{
    const FragmentState *state = &renderer->state.attributes.fragment;
    if (facings != 3)
        return !is_face_culled(renderer, facings >> 1);
    return !(state->enables & ENABLED(CULL_FACE)) &&
           renderer_require_stencil_state(renderer) == STATUS_OK &&
           is_bitwise_equal(&state->stencil[0], &state->stencil[1], sizeof *state->stencil);
}

static int find_unknown_bits(Renderer *renderer, PixelBox box)
{
    const StencilContents *contents =
        stencil_tracker_find(&renderer->shared->stencil_tracker, renderer->stencil_view);
    return get_foreign_bits(contents, box) | bit_regions_find(&renderer->list.dirty, box);
}

/* Whether a cover reaches stencil values beyond the step's bounds that make it pass or write. */
static bool finds_values_beyond_step(Renderer *renderer, const CoverCommand *command,
                                     const Recording *recording)
{
    int bits = find_unknown_bits(renderer, renderer->area);
    if (!bits || bits == find_unknown_bits(renderer, recording->bounds))
        return false;
    Recording extended = *recording;
    extended.bounds = renderer->area;
    if (recording_is_confined_to_step(&extended, renderer))
        return false;

    extended.bounds = recording->bounds;
    for (size_t i = 0; i < (command->as_one ? 1 : command->count); i++) {
        PathTransform storage;
        InputSource source = get_source(renderer, command, i, &storage);
        CoverPolygon polygon;
        if (compute_polygon(renderer, &source, command->shape, &polygon) == STATUS_OK &&
            polygon.count >= 3)
            extended.bounds = pixel_box_unite(extended.bounds, cover_polygon_get_bounds(&polygon));
    }
    return !recording_is_confined_to_step(&extended, renderer);
}

/* The pair cache */

/* Returns false if the classification depends on more than the key and the paint. */
static bool make_pair_key(Renderer *renderer, const Recording *recording, bool is_mirrored,
                          PairKey *key)
{
    const GlAttributes *attributes = &renderer->state.attributes;
    const Shading *shading = &recording->draw.shading;
    if (!shading->is_solid || shading->may_discard || shading->has_side_effects ||
        attributes->has_selected_faces || attributes->fragment.enables & ENABLED(ALPHA_TEST) ||
        !state_cache_knows(&renderer->state, STATE_STENCIL))
        return false;
    const StencilContents *contents =
        stencil_tracker_find(&renderer->shared->stencil_tracker, renderer->stencil_view);
    key->fragment = attributes->fragment;
    key->step = renderer->step.operation;
    key->step_tests = renderer->step.tests;
    key->cover_depth_func = renderer->step_state.cover_depth_func;
    key->foreign_bits = get_foreign_bits(contents, renderer->area);
    key->dirty_bits = renderer->list.dirty.bits;
    key->known_value = contents->value;
    key->is_mirrored = is_mirrored;
    key->is_flipped = attributes->viewport.is_flipped;
    key->is_repeated = recording->is_repeated;
    key->is_coplanar = recording->draw.is_coplanar;
    return true;
}

static void cache_pair(CachedPair *entry, const PairKey *key, const Recording *recording)
{
    const Draw *draw = &recording->draw;
    if (recording->result.technique == TECHNIQUE_COMPOSITE && is_stencil_neutral(draw->effect) &&
        !recording->result.stores_first && draw->foreign_bits == key->foreign_bits &&
        draw->dirty_bits == key->dirty_bits)
        *entry = (CachedPair){
            .is_valid = true, .key = *key, .draw = recording->tile_draw, .tests = recording->tests};
}

/* Adds the pending step with the cached classification. Returns false if that does not serve. */
static bool add_cached_pair(Renderer *renderer, const CachedPair *entry, const PairKey *key,
                            const float color[4], Status *status)
{
    if (!entry->is_valid || !is_bitwise_equal(&entry->key, key, sizeof *key))
        return false;
    const PendingStep *step = &renderer->step;
    DrawList *list = &renderer->list;
    TileDraw draw = entry->draw;
    ShapeSet shapes = {step->shapes.items, step->shapes.count};
    draw.box = pixel_box_to_tiles(step->bounds);
    draw.scissor = step->area;
    if (!draw_list_has_output(list) ||
        !compute_paint(&key->fragment, &renderer->target, color, &draw.paint))
        return false;
    draw.flags &= ~(DRAW_SCISSORED | DRAW_OPAQUE);
    draw.flags |= (step->is_scissored ? DRAW_SCISSORED : 0) |
                  (is_opaque_paint(&draw.paint, &renderer->target) ? DRAW_OPAQUE : 0);
    if (!draw_list_has_room(list, &draw, shapes, &entry->tests, &renderer->target.tile_samples,
                            renderer->max_texel_blocks))
        return false;
    *status = draw_list_add_color(list, &draw, shapes, NULL, step->bounds, &entry->tests);
    return true;
}

/* Records the pending step with its cover. Returns false if they must be recorded apart. */
static bool record_pair(Renderer *renderer, const CoverCommand *command, bool *is_batched,
                        Status *status)
{
    PendingStep *step = &renderer->step;
    unsigned facings = command->as_one ? 1u << renderer->transform.is_mirrored : step->facings;
    if (!step_has_instances(renderer, command->instances, command->count, command->shape) ||
        !step_has_current_tests(renderer) || (command->as_one && step->leaves_plane) ||
        !have_equal_faces(renderer, facings))
        return false;
    if (!step->shapes.count) /* the cover may still find values that are already there */
        step->bounds = renderer->area;

    PathTransform storage;
    InputSource source = get_source(renderer, command, 0, &storage);
    source.instance_count = command->count;
    Recording recording;
    recording_init(&recording);
    recording_set_step(&recording, renderer);
    recording.is_repeated = command->count > 1 && !command->as_one;
    recording.draw.is_coplanar = !recording.is_repeated || (facings != 3 && !step->leaves_plane);
    *status = recording_set_shading(&recording, renderer, &source);
    PairKey key;
    CachedPair *entry = pair_cache_get_entry(&renderer->pair_cache, &step->operation,
                                             renderer->state.attributes.fragment.enables);
    bool has_key = *status == STATUS_OK && step->shapes.count &&
                   make_pair_key(renderer, &recording, facings >> 1, &key);
    if (has_key && add_cached_pair(renderer, entry, &key, recording.draw.shading.color, status))
        return true;

    *status =
        status_combine(*status, recording_set_cover_tests(&recording, renderer, facings >> 1,
                                                          renderer->step_state.cover_depth_func));
    if (*status != STATUS_OK)
        return false;
    if (!step->shapes.count)
        return recording_is_confined_to_step(&recording, renderer);
    if (finds_values_beyond_step(renderer, command, &recording))
        return false;

    *status = recording_classify(&recording, renderer);
    if (recording.is_separable)
        return false;
    if (has_key)
        cache_pair(entry, &key, &recording);
    *is_batched = runs_in_tiles(recording.result.technique);
    *status = *is_batched ? status_combine(*status, recording_add_to_tiles(&recording, renderer))
                          : add_real_pair(renderer, &recording, command, *status);
    return true;
}

Status renderer_cover(Renderer *renderer, const Instance *instances, size_t count, PathShape shape,
                      bool as_one)
{
    if (!count)
        return STATUS_OK;
    const CoverCommand command = {
        .instances = instances, .count = count, .shape = shape, .as_one = as_one};
    Status status = STATUS_OK;
    bool is_batched = renderer->defers;
    if (record_pair(renderer, &command, &is_batched, &status)) {
        drop_step(&renderer->step);
    } else {
        status = status_combine(status, record_pending_step(renderer));
        for (size_t i = 0; i < (as_one ? 1 : count); i++) {
            PathTransform storage;
            InputSource source = get_source(renderer, &command, i, &storage);
            status = status_combine(status, record_cover(renderer, &source, shape, &is_batched));
        }
    }
    renderer->counters[is_batched ? NVPR_EMU_BATCHED_COVERS : NVPR_EMU_EXACT_COVERS]++;
    renderer->list.has_batched_covers |= is_batched && draw_list_has_output(&renderer->list);
    return status;
}
