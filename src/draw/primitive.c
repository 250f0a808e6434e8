#include "draw/primitive.h"

#include "draw/recording.h"
#include "draw/step.h"

/* In pixels, so that the differences of coordinates in units fit an int. */
#define MAX_COORDINATE 1e6f

bool renderer_may_record_primitive(Renderer *renderer)
{
    const Enables unsupported =
        ENABLED(POLYGON_SMOOTH) | ENABLED(RASTERIZER_DISCARD) | CLIP_PLANE_ENABLES;
    const GlAttributes *attributes = &renderer->state.attributes;
    state_cache_require(&renderer->state, STATE_PROGRAM);
    /* A flipped viewport moves the samples that lie exactly on a horizontal edge to its other side.
     */
    return !renderer->target.counts_samples && !renderer->target.observes_primitives &&
           !(attributes->fragment.enables & unsupported) && attributes->fills_polygons &&
           !attributes->viewport.is_flipped &&
           (renderer->state.program || !renderer->state.pipeline);
}

/* The vertex stage */

/* A stand-in for fixed function has these inputs. */
enum { INPUT_COLOR, INPUT_TEXCOORD, FIXED_INPUT_COUNT };

bool renderer_transform_vertices(Renderer *renderer, const FixedVertex *input, int count,
                                 ShadedVertex *output)
{
    GlStateCache *state = &renderer->state;
    Enables enables = state->attributes.fragment.enables;
    state_cache_require(state, STATE_TEXTURING);
    bool is_textured = state->attributes.texturing.enabled_targets[0];
    if (state->program || enables & (ENABLED(LIGHTING) | ENABLED(VERTEX_PROGRAM)) ||
        (is_textured && state_cache_transforms_texcoords(state)))
        return false;

    float matrix[16];
    multiply_matrices(renderer->camera.projection, renderer->camera.modelview, matrix);
    for (int i = 0; i < count; i++) {
        const float *p = input[i].position;
        for (int row = 0; row < 4; row++)
            output[i].position[row] = matrix[row] * p[0] + matrix[4 + row] * p[1] +
                                      matrix[8 + row] * p[2] + matrix[12 + row] * p[3];
        memcpy(output[i].inputs[INPUT_COLOR], input[i].color, sizeof input[i].color);
        memcpy(output[i].inputs[INPUT_TEXCOORD], input[is_textured ? i : 0].texcoord,
               sizeof input[i].texcoord);
        /* Colours that differ would depend on the shade model, and be clamped at each vertex. */
        if (!is_bitwise_equal(input[i].color, input[0].color, sizeof input[i].color))
            return false;
    }
    return true;
}

static LinkedProgram *find_program(const Renderer *renderer)
{
    return renderer->state.program
               ? program_registry_find(&renderer->shared->programs, renderer->state.program)
               : NULL;
}

bool renderer_fetch_vertex(Renderer *renderer, GLuint index, ShadedVertex *vertex)
{
    const Driver *driver = renderer->device.driver;
    LinkedProgram *program = find_program(renderer);
    /* Another context could write to a buffer whose copy the cache holds. */
    return program && program->source.text.count && program->source.vertex_text.count &&
           !renderer_shares_objects(renderer) && linked_program_is_linked(program, driver) &&
           linked_program_prepare(program, &renderer->shared->programs, driver) &&
           shader_model_run_vertex(program, &renderer->state, index, vertex);
}

/* Assembly */

typedef struct {
    const ShadedVertex *corners[4]; /* in order around it; the first three face as it does */
    int corner_count;
    int input_count;
} Primitive;

static bool are_vertices_equal(const Primitive *primitive, const ShadedVertex *a,
                               const ShadedVertex *b)
{
    return is_bitwise_equal(
        a, b, offsetof(ShadedVertex, inputs) + (size_t)primitive->input_count * sizeof *a->inputs);
}

/* Joins two triangles along an edge that they traverse in opposite directions. */
static bool join_triangles(Primitive *primitive, const ShadedVertex *first,
                           const ShadedVertex *second)
{
    for (int i = 0; i < 3; i++) {
        for (int j = 0; j < 3; j++) {
            if (!are_vertices_equal(primitive, &first[i], &second[(j + 1) % 3]) ||
                !are_vertices_equal(primitive, &first[(i + 1) % 3], &second[j]))
                continue;
            for (int corner = 0; corner < 3; corner++)
                primitive->corners[corner] = &first[(i + 1 + corner) % 3];
            primitive->corners[3] = &second[(j + 2) % 3];
            return true;
        }
    }
    return false;
}

static bool assemble_primitive(Primitive *primitive, const Driver *driver, GLenum mode,
                               const ShadedVertex *vertices, int count)
{
    bool is_legacy = mode == GL_QUADS || mode == GL_QUAD_STRIP || mode == GL_POLYGON;
    if (mode < GL_TRIANGLES || mode > GL_POLYGON || (is_legacy && !driver->has_fixed_function))
        return false;
    primitive->corner_count = min(count, 4);
    if (mode == GL_TRIANGLES && count == 6)
        return join_triangles(primitive, vertices, vertices + 3);

    bool is_strip = count == 4 && (mode == GL_TRIANGLE_STRIP || mode == GL_QUAD_STRIP);
    for (int i = 0; i < primitive->corner_count; i++)
        primitive->corners[i] = &vertices[is_strip && i >= 2 ? 5 - i : i];
    return count == 3 ? mode != GL_QUADS && mode != GL_QUAD_STRIP
                      : count == 4 && mode != GL_TRIANGLES;
}

static bool is_parallelogram(const float *a, const float *b, const float *c, const float *d)
{
    for (int i = 0; i < 4; i++)
        if (!(fabsf(a[i] + c[i] - b[i] - d[i]) <=
              1e-6f * (fabsf(a[i]) + fabsf(b[i]) + fabsf(c[i]) + fabsf(d[i]))))
            return false;
    return true;
}

/* Whether one plane equation gives each value that the fragments of both triangles need. */
static bool is_planar(const Primitive *primitive, bool needs_depth)
{
    const ShadedVertex *const *v = primitive->corners;
    if (primitive->corner_count == 3)
        return true;
    for (int i = 0; i < primitive->input_count; i++)
        if (!is_parallelogram(v[0]->inputs[i], v[1]->inputs[i], v[2]->inputs[i], v[3]->inputs[i]))
            return false;
    return !needs_depth ||
           is_parallelogram(v[0]->position, v[1]->position, v[2]->position, v[3]->position);
}

/* The primitive's "path space" has its origin at corner 1, and its axes towards corners 2 and 0. */
static Plane make_plane(float corner0, float corner1, float corner2)
{
    return (Plane){(double)corner2 - corner1, (double)corner0 - corner1, corner1};
}

static void compute_planes(const Primitive *primitive, const Viewport *viewport,
                           PathTransform *transform, InputCoefficients *inputs)
{
    const ShadedVertex *const *v = primitive->corners;
    Plane rows[4];
    for (int i = 0; i < 4; i++)
        rows[i] = make_plane(v[0]->position[i], v[1]->position[i], v[2]->position[i]);
    path_transform_init_window(transform, &(PathMatrix){rows[0], rows[1], rows[2], rows[3]},
                               viewport);

    for (int input = 0; input < primitive->input_count; input++) {
        for (int i = 0; i < 4; i++) {
            Plane plane =
                make_plane(v[0]->inputs[input][i], v[1]->inputs[input][i], v[2]->inputs[input][i]);
            inputs[input].x[i] = (float)plane.x;
            inputs[input].y[i] = (float)plane.y;
            inputs[input].constant[i] = (float)plane.constant;
            inputs[input].current[i] = 0;
        }
    }
}

/* Maps the corners to the window in floats, as a driver does. Returns false if one is clipped. */
static bool project_corners(const Primitive *primitive, const Camera *camera, CoverPolygon *polygon)
{
    const Viewport *viewport = &camera->viewport;
    polygon->count = primitive->corner_count;
    for (int i = 0; i < polygon->count; i++) {
        const float *p = primitive->corners[i]->position;
        float inverse_w = 1 / p[3], near = viewport->depth_starts_at_zero ? 0 : -p[3];
        float x = p[0] * inverse_w * (float)viewport->scale.x + (float)viewport->center.x;
        float y = p[1] * inverse_w * (float)viewport->scale.y + (float)viewport->center.y;
        if (!(p[3] > 0 && fabsf(x) < MAX_COORDINATE && fabsf(y) < MAX_COORDINATE &&
              (camera->clamps_depth || (p[2] >= near && p[2] <= p[3]))))
            return false;
        polygon->corners[i].x = (int)lrintf(x * PIXEL_UNITS);
        polygon->corners[i].y = (int)lrintf(y * PIXEL_UNITS);
    }
    return true;
}

/* Recording */

/* Tries the primitive as the cover of the pending step. Returns false if it is not that. */
static bool record_with_step(Renderer *renderer, const Recording *cover, Status *status)
{
    PendingStep *step = &renderer->step;
    if (!step->shapes.count || get_test_enables(renderer) || !step_has_current_tests(renderer) ||
        !step_is_within_polygon(step, &cover->polygon))
        return false;

    /* The primitive reaches beyond the step, where the analysis must hold too. */
    Recording pair = *cover;
    recording_set_step(&pair, renderer);
    pair.bounds = pixel_box_unite(pair.bounds, cover->bounds);
    if (!recording_is_confined_to_step(&pair, renderer))
        return false;
    pair.bounds = step->bounds;
    *status = recording_classify(&pair, renderer);
    if (pair.is_separable || !runs_in_tiles(pair.result.technique))
        return false;
    *status = status_combine(*status, recording_add_to_tiles(&pair, renderer));
    drop_step(step);
    return true;
}

static bool record_polygon(Renderer *renderer, Recording *recording, Status *status)
{
    if (record_with_step(renderer, recording, status))
        return true;
    *status = status_combine(*status, record_pending_step(renderer));
    *status = status_combine(*status, recording_classify(recording, renderer));
    if (!runs_in_tiles(recording->result.technique)) {
        if (recording->draw.effect->reset_bits && !recording->draw.shading.defer_obstacle) {
            *status = status_combine(
                *status, renderer_flush(renderer, true, "a primitive that erases stencil bits"));
            recording_mark_erased_bits(recording, renderer);
        }
        return false;
    }
    *status = status_combine(*status, recording_add_to_tiles(recording, renderer));
    return true;
}

bool renderer_record_primitive(Renderer *renderer, GLenum mode, const ShadedVertex *vertices,
                               int count, Status *status)
{
    const LinkedProgram *program = find_program(renderer);
    Primitive primitive = {.input_count =
                               program ? program->stage.generated_count : FIXED_INPUT_COUNT};
    CoverPolygon polygon;
    if (!assemble_primitive(&primitive, renderer->device.driver, mode, vertices, count) ||
        !project_corners(&primitive, &renderer->camera, &polygon))
        return false;

    PathTransform transform;
    InputCoefficients inputs[MAX_MODELED_INPUTS];
    compute_planes(&primitive, &renderer->camera.viewport, &transform, inputs);

    const InputSource source = {.transform = &transform, .inputs = inputs};
    Recording recording;
    recording_init(&recording);
    const Shading *shading = &recording.draw.shading;
    if (!transform.is_visible || is_face_culled(renderer, transform.is_mirrored) ||
        recording_set_cover(&recording, renderer, &source, transform.is_mirrored,
                            renderer->state.attributes.fragment.depth.func) != STATUS_OK ||
        (!program && recording.shader.kind != SHADER_STAND_IN) ||
        !is_planar(&primitive, get_test_enables(renderer) || (program && primitive.input_count) ||
                                   !shading->is_solid))
        return false;
    bool is_visible = recording_set_polygon(&recording, renderer, &polygon);
    return !recording.draw.tile_obstacle &&
           (!is_visible || record_polygon(renderer, &recording, status));
}
