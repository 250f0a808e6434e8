#include "draw/shading.h"

#include "draw/input_coefficients.h"
#include "program/assembly.h"

#define NO_INPUTS .vertex_outputs = "", .vertex_feed = ""
#define WHITE_SHADER "out highp vec4 color;\nvoid main() { color = vec4(1); }\n"

static const FragmentStage fixed_function_stage = {
    .vertex_head = "#version 330 compatibility\n", .reads_generated_built_ins = true, NO_INPUTS};
static const FragmentStage core_stage = {.vertex_head = "#version 330\n", NO_INPUTS};
static const FragmentStage es_stage = {.vertex_head = "#version 300 es\n", NO_INPUTS};

static const FragmentStage *get_stage(const Driver *driver, const CoverShader *shader)
{
    return shader->program              ? &shader->program->stage
           : driver->has_fixed_function ? &fixed_function_stage
           : driver->is_es              ? &es_stage
                                        : &core_stage;
}

/* Inputs */

static Box get_instance_box(const Instance *instance, PathShape shape)
{
    Box box = path_bounds(instance->path, shape);
    if (!instance->has_transform || box_is_empty(box))
        return box;
    const float *m = instance->transform;
    return affine_box((Plane){m[0], m[4], m[12]}, (Plane){m[1], m[5], m[13]}, box);
}

Cover make_cover(const Renderer *renderer, const InputSource *source, PathShape shape)
{
    Cover cover = {.transform = source->transform, .box = EMPTY_BOX, .object_box = EMPTY_BOX};
    bool may_share_edges = shape == PATH_FILL && get_slice_count(&renderer->target.samples) > 1;
    for (size_t i = 0; i < (source->as_one ? source->instance_count : 1); i++) {
        Instance untransformed = {.path = source->instances[i].path};
        const Instance *instance = source->as_one ? &source->instances[i] : &untransformed;
        const Outline *outline = may_share_edges ? path_outline(instance->path) : NULL;
        cover.box = box_union(get_instance_box(instance, shape), cover.box);
        cover.object_box = box_union(get_instance_box(instance, PATH_FILL), cover.object_box);
        cover.has_shared_edges |= outline && outline->has_shared_edges;
    }
    return cover;
}

static bool is_varying(const Generator *generator)
{
    return generator->mode != GL_NONE && generator->mode != GL_CONSTANT;
}

static bool has_varying_inputs(const Renderer *renderer, const CoverShader *shader)
{
    const Generation *generation = &renderer->generation;
    if (shader->kind != SHADER_APPLICATION)
        return is_varying(&generation->colors[GENERATED_PRIMARY]) ||
               ((shader->key.color || shader->key.alpha) && is_varying(&generation->textures[0]));
    for (size_t i = 0; i < shader->program->stage.inputs.count; i++)
        if (is_varying(&shader->program->generators[i]))
            return true;
    return false;
}

static size_t count_inputs(const FragmentStage *stage)
{
    return (stage->reads_generated_built_ins ? BUILT_IN_INPUT_COUNT : 0) +
           (size_t)stage->generated_count;
}

static void compute_inputs(Renderer *renderer, const CoverShader *shader, const InputSource *source,
                           InputCoefficients *inputs)
{
    const FragmentStage *stage = get_stage(renderer->device.driver, shader);
    const GlAttributes *current = &renderer->state.attributes;
    const Generation *generation = &renderer->generation;
    if (source->inputs) {
        memcpy(inputs, source->inputs, count_inputs(stage) * sizeof *inputs);
        return;
    }
    Cover cover = {.transform = source->transform};
    if (stage->reads_generated_built_ins || has_varying_inputs(renderer, shader))
        cover = make_cover(renderer, source, PATH_FILL);
    if (stage->reads_generated_built_ins) {
        state_cache_require(&renderer->state, STATE_COLOR);
        compute_built_in_coefficients(generation, &cover, current->color, inputs);
        inputs += BUILT_IN_INPUT_COUNT;
    }
    if (shader->kind == SHADER_STAND_IN) {
        inputs[0] = compute_current_coefficients(&generation->colors[GENERATED_PRIMARY], &cover,
                                                 current->color);
        if (stage->generated_count > 1)
            inputs[1] =
                compute_current_coefficients(&generation->textures[0], &cover, current->texcoord);
        return;
    }
    for (size_t i = 0; i < stage->inputs.count; i++)
        if (stage->inputs.items[i].components)
            *inputs++ = compute_generator_coefficients(&shader->program->generators[i], &cover);
}

/* Fixed function */

static TexelFunction get_texel_function(GLenum function, bool has_channel)
{
    return !has_channel ? TEXEL_IGNORED : function == GL_REPLACE ? TEXEL_REPLACES : TEXEL_MODULATES;
}

/* Returns why no stand-in textures as fixed function would, or NULL. */
static const char *find_texel_functions(Renderer *renderer, FixedFunctionKey *key)
{
    GlStateCache *state = &renderer->state;
    const uint8_t *targets = state->attributes.texturing.enabled_targets;
    GLenum function = state->attributes.texturing.function;
    static const uint8_t no_targets[MAX_FIXED_TEXTURE_UNITS - 1];
    if (targets[0] >> BINDING_TEXTURE_3D ||
        !is_bitwise_equal(targets + 1, no_targets, sizeof no_targets))
        return "fixed function has more than a 1D, 2D or rectangle texture on unit 0";
    if (!targets[0])
        return NULL;
    if (function != GL_MODULATE && function != GL_REPLACE)
        return "GL_TEXTURE_ENV_MODE is neither GL_MODULATE nor GL_REPLACE";

    key->kind = (BindingKind)highest_bit(targets[0]);
    TextureFormat format = state_cache_get_texture_format(state, key->kind);
    key->color = get_texel_function(function, format & TEXTURE_HAS_COLOR);
    key->alpha = get_texel_function(function, format & TEXTURE_HAS_ALPHA);
    state_cache_require(state, STATE_TEXCOORD);
    bool is_usual = (key->color || key->alpha) && renderer->target.has_one_unorm_buffer &&
                    !state_cache_get_binding(state, BINDING_SAMPLER, 0).name;
    return is_usual ? NULL
                    : "fixed function has an incomplete or unusual texture, a sampler object, or "
                      "no normalised target";
}

static void describe_fixed_function(Renderer *renderer, const InputSource *source, Shading *shading,
                                    CoverShader *shader)
{
    GlStateCache *state = &renderer->state;
    Enables enables = state->attributes.fragment.enables;
    state_cache_require(state, STATE_TEXTURING | STATE_COLOR);
    if (enables & (ENABLED(FRAGMENT_PROGRAM) | ENABLED(ATI_FRAGMENT_SHADER))) {
        shading->may_discard =
            !(enables & ENABLED(FRAGMENT_PROGRAM)) || may_assembly_program_discard(state->driver);
        shading->mask_obstacle = shading->defer_obstacle =
            "an assembly fragment program is enabled";
        return;
    }
    shading->mask_obstacle =
        enables & (ENABLED(FOG) | ENABLED(COLOR_SUM)) ? "GL_FOG or GL_COLOR_SUM is enabled"
        : !state->attributes.texturing.clamps_color   ? "GL_CLAMP_VERTEX_COLOR is off"
        : !renderer->defers                           ? "batching is off"
                            : find_texel_functions(renderer, &shader->key);
    if (shading->mask_obstacle)
        return;
    shader->kind = SHADER_STAND_IN;
    shading->has_one_output = true;
    shading->is_solid =
        !shader->key.color && !shader->key.alpha &&
        (!source->instances || renderer->generation.colors[GENERATED_PRIMARY].mode == GL_NONE);
    memcpy(shading->color, source->inputs ? source->inputs[0].constant : state->attributes.color,
           sizeof shading->color);
}

/* The application's programs */

static const char *find_program_error(LinkedProgram *program, const Driver *driver)
{
    if (!program)
        return "the source of the program in use is not known; link it again";
    if (!linked_program_is_linked(program, driver))
        return "the last link of the program in use has failed";
    return program->source.is_binary
               ? "a SPIR-V or binary fragment shader cannot shade a cover; use GLSL"
               : NULL;
}

static bool compute_solid_color(Renderer *renderer, const CoverShader *shader,
                                const InputSource *source, float color[4])
{
    LinkedProgram *program = shader->program;
    InputCoefficients inputs[MAX_MODELED_INPUTS];
    if (!shader_model_has_color(program, renderer->device.driver))
        return false;
    if (program->model.color_reads_inputs) {
        if (count_inputs(&program->stage) > COUNT_OF(inputs) ||
            (source->instances && has_varying_inputs(renderer, shader)))
            return false;
        compute_inputs(renderer, shader, source, inputs);
    }
    return shader_model_compute_color(program, renderer->device.driver, inputs, color);
}

static Status describe_program(Renderer *renderer, const InputSource *source, Shading *shading,
                               CoverShader *shader)
{
    const Driver *driver = renderer->device.driver;
    LinkedProgram *program = shader->program;
    shader->error = find_program_error(program, driver);
    shading->may_discard = true;
    shading->mask_obstacle = shading->defer_obstacle = shader->error;
    if (shader->error)
        return STATUS_OK;
    if (!linked_program_prepare(program, &renderer->shared->programs, driver))
        return STATUS_OUT_OF_MEMORY;

    const FragmentStage *stage = &program->stage;
    *shading =
        (Shading){.may_discard = stage->may_discard,
                  .has_side_effects = stage->has_side_effects,
                  .reads_framebuffer = stage->reads_framebuffer,
                  .supports_advanced_blends = stage->supports_all_blends,
                  .has_one_output = stage->sole_output,
                  .mask_obstacle = stage->reads_generated_built_ins
                                       ? "the fragment shader reads fixed function's inputs"
                                       : NULL,
                  .defer_obstacle =
                      driver->uses_subroutines ? "glUniformSubroutinesuiv has been called" : NULL};
    shading->is_solid =
        renderer->defers && compute_solid_color(renderer, shader, source, shading->color);
    return STATUS_OK;
}

Status describe_shading(Renderer *renderer, const InputSource *source, Shading *shading,
                        CoverShader *shader)
{
    GlStateCache *state = &renderer->state;
    state_cache_require(state, STATE_PROGRAM);
    *shading = (Shading){0};
    *shader = (CoverShader){0};
    Status status = STATUS_OK;

    LinkedProgram *program =
        state->fragment_program
            ? program_registry_find(&renderer->shared->programs, state->fragment_program)
            : NULL;
    if (state->fragment_program &&
        (!program || program->source.text.count || program->source.is_binary)) {
        *shader = (CoverShader){.kind = SHADER_APPLICATION, .program = program};
        status = describe_program(renderer, source, shading, shader);
    } else if (state->driver->has_fixed_function) {
        describe_fixed_function(renderer, source, shading, shader);
    } else { /* the colour is undefined, but depth and stencil are not */
        *shading = (Shading){.is_solid = true,
                             .color = {1, 1, 1, 1},
                             .mask_obstacle = "there is no fragment shader"};
    }
    if (status == STATUS_OK && !shading->mask_obstacle && source->instance_count > 1 &&
        !source->as_one && has_varying_inputs(renderer, shader))
        shading->mask_obstacle = "each instance generates its own inputs";
    return status;
}

/* Cover programs */

static Status prepare_shaderless_program(Renderer *renderer, CoverShader *shader)
{
    const Driver *driver = renderer->device.driver;
    shader->cover_program = &renderer->shared->programs.without_shader[driver->has_fixed_function];
    if (shader->cover_program->name)
        return STATUS_OK;
    ShaderSources source = {0};
    if (!driver->has_fixed_function) {
        source.text.items =
            driver->is_es ? "#version 300 es\n" WHITE_SHADER : "#version 330\n" WHITE_SHADER;
        source.text.count = strlen(source.text.items) + 1;
    }
    StateGuard guard;
    guard_begin(&guard, driver);
    Status status = cover_program_build(shader->cover_program, &renderer->device, NULL, &source,
                                        get_stage(driver, shader), COVER_VARIANT_POLYGON);
    guard_end(&guard);
    return status;
}

Status prepare_cover_program(Renderer *renderer, CoverShader *shader, CoverProgramVariant variant,
                             Shading *shading)
{
    const Driver *driver = renderer->device.driver;
    shader->variant = variant;
    if (shader->error)
        return STATUS_UNSUPPORTED;
    if (shader->kind == SHADER_NONE)
        return prepare_shaderless_program(renderer, shader);
    if (shader->kind == SHADER_STAND_IN) {
        shader->program =
            program_registry_get_fixed_function(&renderer->shared->programs, shader->key);
        if (!shader->program || !linked_program_read(shader->program, driver))
            return STATUS_OUT_OF_MEMORY;
    }

    Status status = linked_program_build(shader->program, &renderer->device, variant);
    shader->cover_program = &shader->program->cover_programs[variant];
    const UniformMirror *mirror = &shader->cover_program->mirror;
    if (status == STATUS_UNSUPPORTED)
        shading->mask_obstacle = "the driver does not link the fragment shader with sample masks";
    else if (status == STATUS_OK && mirror->has_built_ins)
        shading->defer_obstacle = "the fragment shader reads built-in uniforms";
    else if (status == STATUS_OK &&
             uniform_mirror_has_unit_conflict(mirror, driver, &shader->program->uniforms,
                                              get_clip_mask_unit(driver)))
        shading->defer_obstacle =
            "samplers of two types share a texture unit, or one has one of the last three units";
    return status;
}

/* Logging */

static bool log_binding(Renderer *renderer, BindingKind kind, GLuint index)
{
    DrawList *list = &renderer->list;
    bool is_buffer = kind == BINDING_UNIFORM_BUFFER;
    unsigned binding_state = is_buffer ? STATE_BUFFER_BINDINGS : STATE_TEXTURE_BINDINGS;
    list->dependencies |= is_buffer ? STATE_BUFFER_DATA : STATE_TEXTURE_DATA;
    if (kind == BINDING_NONE || index >= CACHED_BINDING_COUNT) {
        list->dependencies |= binding_state | STATE_BUFFER_DATA;
        list->uses_unlogged_objects = true;
        return true;
    }
    if (renderer_shares_objects(
            renderer)) /* another context may delete an object that is not bound */
        list->dependencies |= binding_state;
    return array_push(
        &list->log.bindings,
        (Binding){kind, index, state_cache_get_binding(&renderer->state, kind, index)});
}

static bool log_texture(Renderer *renderer, BindingKind kind, GLuint unit)
{
    return log_binding(renderer, kind, unit) && log_binding(renderer, BINDING_SAMPLER, unit);
}

static bool log_fixed_function(Renderer *renderer, const CoverShader *shader)
{
    if (shader->kind == SHADER_STAND_IN)
        return !(shader->key.color || shader->key.alpha) ||
               log_texture(renderer, shader->key.kind, 0);
    bool ok = true;
    renderer->list.dependencies |= STATE_TEXTURING;
    for (GLuint unit = 0; unit < MAX_FIXED_TEXTURE_UNITS; unit++)
        for (unsigned targets = renderer->state.attributes.texturing.enabled_targets[unit]; targets;
             targets &= targets - 1)
            ok = ok && log_texture(renderer, (BindingKind)lowest_bit(targets), unit);
    return ok;
}

static bool log_program(Renderer *renderer, const CoverShader *shader)
{
    DrawList *list = &renderer->list;
    const Driver *driver = renderer->device.driver;
    UniformCache *uniforms = &shader->program->uniforms;
    UniformMirror *mirror = &shader->cover_program->mirror;
    list->dependencies |= STATE_PROGRAM_DATA | STATE_SHADER_RESOURCES |
                          (renderer_shares_objects(renderer) ? STATE_PROGRAM : 0);
    if (shader->program->stage.has_side_effects || mirror->has_images) {
        list->dependencies |= STATE_TEXTURE_DATA | STATE_BUFFER_DATA;
        list->uses_unlogged_objects = true;
    }

    uniform_mirror_update_blocks(mirror, driver, uniforms->epoch);
    bool ok = !mirror->has_uncached_blocks ||
              log_binding(renderer, BINDING_UNIFORM_BUFFER, CACHED_BINDING_COUNT);
    for (uint32_t indices = mirror->uniform_buffers; indices; indices &= indices - 1)
        ok = ok && log_binding(renderer, BINDING_UNIFORM_BUFFER, (GLuint)lowest_bit(indices));
    for (size_t i = 0; i < mirror->samplers.count; i++) {
        const UniformValue *sampler =
            &uniform_cache_get(uniforms, driver, mirror->samplers.items[i])->value;
        ok = ok && log_texture(renderer, get_sampler_binding_kind(sampler->type),
                               sampler->unsigned_integers[0]);
    }
    return ok && uniform_mirror_record(mirror, driver, uniforms, state_log_get_id(&list->log),
                                       &list->log.uniforms);
}

/* Returns the first matrix of masked_quad.vert. Without path space, more covers share a pass. */
static InputCoefficients map_window_to_path(const PathTransform *transform, bool needs_path_space)
{
    Plane x = needs_path_space ? path_transform_map_plane(transform, (Plane){1, 0, 0}) : (Plane){0};
    Plane y = needs_path_space ? path_transform_map_plane(transform, (Plane){0, 1, 0}) : (Plane){0};
    Plane z = path_transform_get_depth(transform);
    Plane w = transform->is_affine ? (Plane){0, 0, 1 / transform->window.w.constant}
                                   : path_transform_get_inverse_w(transform);
    return (InputCoefficients){
        .x = {(float)x.x, (float)y.x, (float)z.x, (float)w.x},
        .y = {(float)x.y, (float)y.y, (float)z.y, (float)w.y},
        .constant = {(float)x.constant, (float)y.constant, (float)z.constant, (float)w.constant},
        .current = {transform->is_mirrored}};
}

static bool log_inputs(Renderer *renderer, const CoverShader *shader, const InputSource *source,
                       Range *range)
{
    StateLog *log = &renderer->list.log;
    bool is_masked = shader->variant != COVER_VARIANT_POLYGON;
    *range = (Range){log->coefficients.count,
                     is_masked + count_inputs(get_stage(renderer->device.driver, shader))};
    if (!array_reserve(&log->coefficients, range->first + range->count + 1))
        return false;
    InputCoefficients *coefficients = &log->coefficients.items[range->first];
    if (is_masked)
        *coefficients++ = map_window_to_path(
            source->transform, source->inputs || has_varying_inputs(renderer, shader));
    compute_inputs(renderer, shader, source, coefficients);
    log->coefficients.count += range->count;
    return true;
}

Status log_shading(Renderer *renderer, const CoverShader *shader, const InputSource *source,
                   const FragmentState *state, PassShading *result)
{
    DrawList *list = &renderer->list;
    StateLog *log = &list->log;
    const Driver *driver = renderer->device.driver;
    bool is_application = shader->kind == SHADER_APPLICATION;
    bool reads_built_ins = get_stage(driver, shader)->reads_generated_built_ins;
    *result = (PassShading){
        .cover_program = shader->cover_program,
        .original = is_application ? shader->program : NULL,
        .original_name = is_application ? shader->program->name : 0,
        .registry_revision = renderer->shared->programs.revision,
        .variant = shader->variant,
        .has_fragment_stage = shader->program || !driver->has_fixed_function,
        .generates_color = reads_built_ins && generation_makes_color(&renderer->generation),
        .state = {.uniforms.first = log->uniforms.count, .bindings.first = log->bindings.count}};
    list->dependencies |=
        STATE_SAMPLE_OPERATIONS | (reads_built_ins ? STATE_FIXED_FUNCTION | STATE_TEXCOORD : 0);
    if (driver->has_indexed_state &&
        renderer->target.has_more_draw_buffers) /* the log has only the first buffer's */
        list->dependencies |= STATE_BLEND | STATE_COLOR_MASK | STATE_ENABLES;

    StateSnapshot *snapshot = &result->state;
    bool ok =
        state_log_add_fragment_state(log, state, &snapshot->fragment_state) &&
        log_inputs(renderer, shader, source, &snapshot->coefficients) &&
        (is_application ? log_program(renderer, shader)
                        : !driver->has_fixed_function || log_fixed_function(renderer, shader));
    snapshot->uniforms.count = log->uniforms.count - snapshot->uniforms.first;
    snapshot->bindings.count = log->bindings.count - snapshot->bindings.first;
    return status_from_allocation(ok);
}
