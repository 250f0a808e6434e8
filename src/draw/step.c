#include "draw/step.h"

#include "draw/recording.h"

enum {
    /* In edge list entries, of which an instance counts as a few. A heavier step is drawn in parts.
     */
    MAX_STEP_WEIGHT = 1 << 23,
    INSTANCE_WEIGHT = 8,
};

void drop_step(PendingStep *step)
{
    for (size_t i = 0; i < step->shapes.count; i++)
        polyline_release(step->shapes.items[i].polyline);
    step->shapes.count = step->instances.count = step->weight = step->facings = 0;
    step->is_scissored = step->leaves_plane = false;
}

Status record_pending_step(Renderer *renderer)
{
    Status status = STATUS_OK;
    if (renderer->step.shapes.count) {
        Recording recording;
        recording_init(&recording);
        recording_set_step(&recording, renderer);
        status = recording_classify(&recording, renderer);
        status = status_combine(status, recording_add_step(&recording, renderer));
    }
    drop_step(&renderer->step);
    return status;
}

/* Tiles count up for clockwise outlines, as NVIDIA's driver does with the default front face. */
static int convert_operation(const Renderer *renderer, GLenum operation)
{
    if (operation == GL_REPLACE || operation == GL_INVERT)
        return operation == GL_REPLACE ? STEP_REPLACE : STEP_INVERT;
    return (operation == GL_COUNT_DOWN_NV) != is_front_mirrored(renderer) ? STEP_COUNT_DOWN
                                                                          : STEP_COUNT_UP;
}

static StencilStep make_step(const Renderer *renderer, GLenum operation, GLuint mask,
                             GLint reference)
{
    const StepState *state = &renderer->step_state;
    GLuint stencil_bits = renderer->target.stencil_bits;
    mask &= stencil_bits;
    return (StencilStep){.test = make_stencil_test(state->stencil_func, state->stencil_ref,
                                                   state->stencil_mask & ~mask, stencil_bits),
                         .operation = convert_operation(renderer, operation),
                         .mask = (int)mask,
                         .reference = (int)((GLuint)reference & mask)};
}

static PassTests make_step_tests(const Renderer *renderer, const PathTransform *transform)
{
    const StepState *state = &renderer->step_state;
    PassTests tests =
        make_depth_tests(renderer, transform, renderer->state.attributes.fragment.depth.func);
    bool has_slope = tests.depth[0] != 0 || tests.depth[1] != 0;
    tests.enables &= ~ENABLED(POLYGON_OFFSET);
    tests.offset_factor = tests.offset_units = 0;
    if (tests.enables &&
        (state->depth_offset_units != 0 || (state->depth_offset_factor != 0 && has_slope))) {
        tests.enables |= ENABLED(POLYGON_OFFSET);
        tests.offset_factor = state->depth_offset_factor;
        tests.offset_units = state->depth_offset_units;
    }
    return tests;
}

static bool leaves_plane(const Instance *instance)
{
    const float *m = instance->transform;
    return instance->has_transform && (m[2] != 0 || m[6] != 0 || m[14] != 0);
}

static Status add_instance(Renderer *renderer, const Instance *instance,
                           const PathTransform *transform)
{
    PendingStep *step = &renderer->step;
    if (!array_reserve(&step->instances, step->instances.count + 1) ||
        !array_reserve(&step->shapes, step->shapes.count + 1))
        return STATUS_OUT_OF_MEMORY;

    InstanceKey *key = &step->instances.items[step->instances.count++];
    key->revision = path_revision(instance->path);
    key->camera_revision = renderer->camera_revision;
    key->has_transform = instance->has_transform;
    if (instance->has_transform)
        memcpy(key->transform, instance->transform, sizeof key->transform);
    step->facings |= 1u << transform->is_mirrored;
    step->leaves_plane |= leaves_plane(instance);
    step->weight += INSTANCE_WEIGHT;

    VisibleShape visible;
    ShapeResult result = transform_shape(
        &(ShapeRequest){.path = instance->path,
                        .shape =
                            step->operation.operation == STEP_REPLACE ? PATH_STROKE : PATH_FILL,
                        .transform = transform,
                        .viewport = renderer->camera.viewport.box,
                        .area = step->area,
                        .scratch = renderer->scratch},
        &visible);
    if (result == SHAPE_VISIBLE) {
        step->bounds =
            step->shapes.count ? pixel_box_unite(step->bounds, visible.bounds) : visible.bounds;
        step->is_scissored |= visible.is_scissored;
        step->shapes.items[step->shapes.count++] = visible.shape;
        step->weight += compute_edge_list_bound(&visible.shape);
    }
    for (size_t i = 0; i < COUNT_OF(renderer->scratch); i++)
        polygon_free_if_roomy(&renderer->scratch[i]);
    return status_from_allocation(result != SHAPE_OUT_OF_MEMORY);
}

Status renderer_stencil(Renderer *renderer, const Instance *instance, GLenum operation, GLuint mask,
                        GLint reference)
{
    PendingStep *step = &renderer->step;
    StencilStep stencil_step = make_step(renderer, operation, mask, reference);
    if (!stencil_step.mask)
        return STATUS_OK;

    PathTransform storage;
    const PathTransform *transform = get_instance_transform(renderer, instance, &storage);
    PassTests tests =
        make_step_tests(renderer, leaves_plane(instance) ? transform : &renderer->transform);
    bool joins_step = step->instances.count && step->weight < MAX_STEP_WEIGHT &&
                      is_bitwise_equal(&stencil_step, &step->operation, sizeof stencil_step) &&
                      is_bitwise_equal(&tests, &step->tests, sizeof tests) &&
                      is_bitwise_equal(&renderer->area, &step->area, sizeof step->area);
    Status status =
        step->instances.count && !joins_step ? record_pending_step(renderer) : STATUS_OK;
    step->operation = stencil_step;
    step->tests = tests;
    step->area = renderer->area;
    return status_combine(status, add_instance(renderer, instance, transform));
}

bool step_has_instances(const Renderer *renderer, const Instance *instances, size_t count,
                        PathShape shape)
{
    const PendingStep *step = &renderer->step;
    if (count != step->instances.count ||
        (shape == PATH_STROKE) != (step->operation.operation == STEP_REPLACE))
        return false;
    for (size_t i = 0; i < count; i++) {
        const InstanceKey *key = &step->instances.items[i];
        if (key->revision != path_revision(instances[i].path) ||
            key->camera_revision != renderer->camera_revision ||
            key->has_transform != instances[i].has_transform ||
            (key->has_transform &&
             !is_bitwise_equal(key->transform, instances[i].transform, sizeof key->transform)))
            return false;
    }
    return true;
}

bool step_is_within_polygon(const PendingStep *step, const ConvexPolygon *polygon)
{
    for (size_t i = 0; i < step->shapes.count; i++)
        if (!convex_polygon_contains_shape(polygon, step->shapes.items[i].polyline,
                                           step->shapes.items[i].transform))
            return false;
    return true;
}

bool step_has_current_tests(const Renderer *renderer)
{
    const PendingStep *step = &renderer->step;
    const FragmentState *state = &renderer->state.attributes.fragment;
    Enables enables = get_test_enables(renderer);
    return is_bitwise_equal(&step->area, &renderer->area, sizeof step->area) &&
           !((enables ^ step->tests.enables) & ~ENABLED(POLYGON_OFFSET)) &&
           (!enables || step->tests.depth_func == state->depth.func);
}
