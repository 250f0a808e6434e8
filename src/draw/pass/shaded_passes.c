/* The passes that draw through a cover program. */
#include "draw/pass/passes.h"
#include "gl/vertex_arrays.h"

_Static_assert((int)MAX_COVER_CORNERS <= MAX_COUNTED_VERTICES, "each corner needs its index");

bool is_pass_program_alive(const Renderer *renderer, const Pass *pass)
{
    const PassShading *shading = &pass->shading;
    ProgramRegistry *programs = &renderer->shared->programs;
    uint64_t revision = shading->registry_revision;
    return !shading->original || programs->revision == revision ||
           program_registry_contains(programs, shading->original_name, shading->original, revision);
}

/* Sets the program, and the uniforms that have changed since its last pass. */
static void use_cover_program(Renderer *renderer, const PassShading *shading)
{
    Range uniforms = shading->state.uniforms;
    quad_renderer_use_program(&renderer->quads, shading->cover_program->name,
                              shading->has_fragment_stage);
    for (size_t i = uniforms.first; i < uniforms.first + uniforms.count; i++)
        set_uniform(renderer->device.gl, &renderer->list.log.uniforms.items[i]);
}

/* `face` replaces the logged stencil state, unless it is NULL. */
static void apply_snapshot(PassState *state, const PassShading *shading, const StencilFace *face)
{
    const StateLog *log = &state->renderer->list.log;
    const StateSnapshot *snapshot = &shading->state;
    FragmentState fragment = log->fragment_states.items[snapshot->fragment_state];
    if (face) {
        fragment.enables |= ENABLED(STENCIL_TEST);
        fragment.stencil[0] = fragment.stencil[1] = *face;
    }
    /* Mesa misses a change to an advanced equation if a dispatch has come between it and the draw.
     */
    if (blend_is_advanced(fragment.blend) && state->renderer->device.driver->is_mesa) {
        FragmentState neutral = pass_state_get_neutral(state);
        pass_state_apply(state, &neutral);
    }
    pass_state_apply(state, &fragment);
    for (size_t i = 0; i < snapshot->bindings.count; i++)
        pass_state_bind(state, log->bindings.items[snapshot->bindings.first + i]);
    if (snapshot->coefficients.count)
        state->renderer->device.gl->UniformMatrix4fv(
            shading->cover_program->coefficients, (GLsizei)snapshot->coefficients.count, GL_FALSE,
            log->coefficients.items[snapshot->coefficients.first].x);
}

/* Masks */

/* A quad without texels has all 16 bits, however many samples there are. */
static void set_coverage_factors(const GladGLContext *gl, const CoverProgram *program,
                                 const RenderTarget *target)
{
    const Modulation *modulation = &target->modulation;
    GLfloat factors[MAX_RASTER_SAMPLES + 1][2];
    for (int count = 0; count <= MAX_RASTER_SAMPLES; count++) {
        float factor = modulation->factors[min(count, target->samples.count)];
        factors[count][0] = modulation->scales_rgb ? factor : 1;
        factors[count][1] = modulation->scales_alpha ? factor : 1;
    }
    gl->Uniform2fv(program->factors, COUNT_OF(factors), factors[0]);
}

static void set_list_uniforms(Renderer *renderer, const PassShading *shading)
{
    const Driver *driver = renderer->device.driver;
    CoverProgram *program = shading->cover_program;
    if (program->log_id == state_log_get_id(&renderer->list.log))
        return;
    program->log_id = renderer->list.log.id;
    driver->gl.Uniform1i(program->quads, (GLint)get_tile_buffer_unit(driver, TILE_BUFFER_QUADS));
    driver->gl.Uniform1i(program->texels, (GLint)get_tile_buffer_unit(driver, TILE_BUFFER_TEXELS));
    driver->gl.Uniform1i(program->clip_mask, (GLint)get_clip_mask_unit(driver));
    driver->gl.Uniform4fv(program->to_clip, 1, renderer->quads.uniforms.to_clip);
    if (is_modulating_variant(shading->variant))
        set_coverage_factors(&driver->gl, program, &renderer->target);
}

static Status bind_clip_mask(PassState *state, StencilTest clip)
{
    Renderer *renderer = state->renderer;
    if (state->clip_guard.count && is_bitwise_equal(&state->masked_clip, &clip, sizeof clip))
        return STATUS_OK;
    guard_end(&state->clip_guard);
    state->masked_clip = clip;
    return status_from_allocation(override_with_clip_mask(
        &state->clip_guard, &renderer->mixed.clip_mask, &renderer->device, renderer->raster.slices,
        clip, renderer->list.batch.totals.box, renderer->list.bounds));
}

Status run_masked_pass(PassState *state, const Pass *pass)
{
    Renderer *renderer = state->renderer;
    const TileBackend *backend = renderer->quads.backend;
    const PassShading *shading = &pass->shading;
    bool has_quads = backend->functions->may_have_quads(backend, pass->list);
    if (!is_pass_program_alive(renderer, pass) || (!has_quads && !shading->state.uniforms.count))
        return STATUS_OK;
    use_cover_program(renderer, shading);
    if (!has_quads)
        return STATUS_OK;

    Status status = shading->variant == COVER_VARIANT_CLIPPED
                        ? bind_clip_mask(state, pass->tests.clip)
                        : STATUS_OK;
    status = status ? status : quad_renderer_bind_vertex_array(&renderer->quads, false);
    if (status != STATUS_OK)
        return status;
    pass_state_select_framebuffer(state, true);
    set_list_uniforms(renderer, shading);
    apply_snapshot(state, shading, NULL);
    backend->functions->draw_list(backend, pass->list);
    return STATUS_OK;
}

Status run_masked_quad(PassState *state, const Pass *pass, const StencilFace *face, int quad)
{
    Renderer *renderer = state->renderer;
    use_cover_program(renderer, &pass->shading);
    set_list_uniforms(renderer, &pass->shading);
    apply_snapshot(state, &pass->shading, face);
    Status status = quad_renderer_bind_vertex_array(&renderer->quads, false);
    if (status == STATUS_OK)
        renderer->device.gl->DrawArrays(GL_TRIANGLES, 6 * quad, 6);
    return status;
}

/* Polygons */

/* `shift` is in pixels. */
static void draw_polygon(const Renderer *renderer, const CoverProgram *program,
                         const CoverPolygon *polygon, Point shift)
{
    const GLfloat *to_clip = renderer->quads.uniforms.to_clip;
    GLfloat clip_points[MAX_COVER_CORNERS][4], path_points[MAX_COVER_CORNERS][2];
    for (int i = 0; i < polygon->count; i++) {
        const CoverCorner *corner = &polygon->corners[i];
        clip_points[i][0] =
            (float)((((double)corner->x / PIXEL_UNITS + shift.x) * to_clip[0] + to_clip[2]) *
                    corner->w);
        clip_points[i][1] =
            (float)((((double)corner->y / PIXEL_UNITS + shift.y) * to_clip[1] + to_clip[3]) *
                    corner->w);
        clip_points[i][2] = corner->depth * corner->w;
        clip_points[i][3] = corner->w;
        memcpy(path_points[i], corner->path_point, sizeof *path_points);
    }
    const GladGLContext *gl = renderer->device.gl;
    gl->Uniform4fv(program->corners, polygon->count, clip_points[0]);
    gl->Uniform2fv(program->path_points, polygon->count, path_points[0]);
    gl->DrawArrays(GL_TRIANGLE_FAN, 0, polygon->count);
}

static Status draw_mixed_polygon(Renderer *renderer, const CoverProgram *program,
                                 const CoverPolygon *polygon)
{
    MultipassDraw *multipass = &renderer->mixed.multipass;
    PixelBox bounds = cover_polygon_get_bounds(polygon);
    for (multipass_begin(multipass, &renderer->raster, DRAW_PATH_COVER, &bounds);
         multipass_next(multipass);)
        draw_polygon(renderer, program, polygon, multipass->shift);
    return status_from_allocation(!multipass->failed);
}

Status run_cover_pass(PassState *state, const Pass *pass, const Subroutines *subroutines)
{
    Renderer *renderer = state->renderer;
    const PassShading *shading = &pass->shading;
    if (!is_pass_program_alive(renderer, pass))
        return STATUS_OK;
    use_cover_program(renderer, shading);
    Status status = quad_renderer_bind_vertex_array(&renderer->quads, true);
    if (status != STATUS_OK)
        return status;
    pass_state_select_framebuffer(state, false);
    guard_end(&state->clip_guard);
    if (!shading
             ->has_fragment_stage) /* the log does not have the textures of an assembly program */
        pass_state_restore_bindings(state);
    apply_snapshot(state, shading, NULL);
    if (subroutines && shading->original)
        subroutines_copy(renderer->device.driver, subroutines, shading->original_name,
                         shading->cover_program->name);

    StateGuard guard;
    guard_begin_nested(&guard, renderer->device.driver);
    if (shading->generates_color)
        override_smooth_colors(&guard);
    const CoverPolygon *polygon = &renderer->list.log.polygons.items[pass->list];
    if (renderer->target.has_mixed_samples)
        status = draw_mixed_polygon(renderer, shading->cover_program, polygon);
    else
        draw_polygon(renderer, shading->cover_program, polygon, (Point){0, 0});
    guard_end(&guard);
    return status;
}
