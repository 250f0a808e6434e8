#include "draw/renderer.h"

#include "draw/pass/execute.h"
#include "draw/step.h"
#include "util/options.h"

void renderer_init(Renderer *renderer, const Driver *driver, SharedRendering *shared,
                   unsigned debug)
{
    *renderer = (Renderer){
        .device = {.driver = driver,
                   .gl = &driver->gl,
                   .objects = &shared->objects,
                   .programs = &renderer->programs},
        .shared = shared,
        .debug = debug,
        .defers = true,
        .max_texel_blocks = get_max_texel_blocks(driver),
        .step_state = {.stencil_func = GL_ALWAYS, .stencil_mask = ~0u, .cover_depth_func = GL_LESS},
        .generation = {.fog_mode = GL_FRAGMENT_DEPTH},
        .quads = {.device = &renderer->device}};
    state_cache_init(&renderer->state, driver);
    draw_list_init(&renderer->list);
    backends_init(&renderer->backends, &renderer->device);
    mixed_context_init(
        &renderer->mixed,
        (MixedResources){.device = renderer->device,
                         .images = &shared->images,
                         .slice_use_count = &renderer->counters[NVPR_EMU_PLANE_USES]});
}

void renderer_free(Renderer *renderer)
{
    drop_step(&renderer->step);
    array_free(&renderer->step.instances);
    array_free(&renderer->step.shapes);
    draw_list_free(&renderer->list);
    state_cache_free(&renderer->state);
    polygon_free(&renderer->scratch[0]);
    polygon_free(&renderer->scratch[1]);
    lookahead_free(&renderer->lookahead);
    backends_free(&renderer->backends);
    triangle_mesh_free(&renderer->mesh);
    /* The tracker has views of this context. */
    stencil_tracker_invalidate_image(&renderer->shared->stencil_tracker,
                                     (ImageName){.type = GL_DONT_CARE}, false);
    framebuffers_free(&renderer->mixed.framebuffers, renderer->device.objects);
    objects_abandon(&renderer->device);
    program_cache_free(&renderer->programs);
}

void renderer_set_target(Renderer *renderer, const Raster *raster, int sample_count)
{
    /* Without 8 stencil bits, the reference that was queried under the last target was clamped. */
    if (renderer->target.stencil_bits != ALL_STENCIL_BITS)
        renderer->state.invalid |= STATE_STENCIL;
    objects_delete_abandoned(&renderer->device);
    renderer->pair_cache = (PairCache){0};
    renderer->has_stored_stencil = false;
    renderer->raster = *raster;
    raster_read_target(raster, &renderer->target, renderer->device.driver);
    if (sample_count > 1 && !renderer->target.has_mixed_samples)
        render_target_antialias(&renderer->target, sample_count);
    renderer->stencil_view = renderer_get_stencil_view(renderer, renderer->target.framebuffer);
    state_cache_require(&renderer->state, STATE_TARGET);
}

#define CAMERA_ENABLES (ENABLED(DEPTH_CLAMP) | CLIP_PLANE_ENABLES)

/* Returns whether the planes have changed. Only fixed function's apply to paths. */
static bool update_clip_planes(Camera *camera, GlStateCache *state, Enables enables)
{
    int count = 0;
    bool has_changed = false;
    for (int i = 0;
         enables & CLIP_PLANE_ENABLES && state->driver->has_fixed_function && i < MAX_CLIP_PLANES;
         i++) {
        if (!(enables & ENABLE_BIT(CAP_CLIP_PLANE0 + i)))
            continue;
        state_cache_require(state, STATE_CLIP_PLANES);
        has_changed |= !is_bitwise_equal(camera->clip_planes[count], state->clip_planes[i],
                                         sizeof *state->clip_planes);
        memcpy(camera->clip_planes[count++], state->clip_planes[i], sizeof *state->clip_planes);
    }
    camera->clip_plane_count = count;
    return has_changed;
}

static bool update_matrix(float matrix[16], const float latest[16])
{
    bool has_changed = !is_bitwise_equal(matrix, latest, sizeof(float[16]));
    memcpy(matrix, latest, sizeof(float[16]));
    return has_changed;
}

static void update_camera(Renderer *renderer, Enables enables)
{
    GlStateCache *state = &renderer->state;
    Camera *camera = &renderer->camera;
    const Viewport *viewport = &state->attributes.viewport;
    bool has_changed = !renderer->camera_revision || enables != renderer->camera_enables ||
                       !is_bitwise_equal(camera->viewport.rectangle, viewport->rectangle,
                                         sizeof viewport->rectangle) ||
                       camera->viewport.is_flipped != viewport->is_flipped ||
                       camera->viewport.depth_starts_at_zero != viewport->depth_starts_at_zero;
    has_changed |= update_matrix(camera->modelview, state_cache_get_matrix(state, GL_MODELVIEW));
    has_changed |= update_matrix(camera->projection, state_cache_get_matrix(state, GL_PROJECTION));
    has_changed |= update_clip_planes(camera, state, enables);
    if (!has_changed)
        return;
    camera->viewport = *viewport;
    camera->clamps_depth = enables & ENABLED(DEPTH_CLAMP);
    renderer->camera_enables = enables;
    renderer->camera_revision++;
    path_transform_init(&renderer->transform, camera, NULL);
}

void renderer_update_view(Renderer *renderer)
{
    enum { CAMERA_STATE = STATE_MATRICES | STATE_VIEWPORT | STATE_CLIP_PLANES };
    enum { AREA_STATE = STATE_VIEWPORT | STATE_SCISSOR | STATE_ENABLES };
    GlStateCache *state = &renderer->state;
    if (state->invalid)
        state_cache_collect(state);
    state_cache_require(state, STATE_FRAGMENT | AREA_STATE | STATE_MATRICES);

    const GlAttributes *attributes = &state->attributes;
    Enables enables = attributes->fragment.enables;
    if (state->changed & CAMERA_STATE || (enables & CAMERA_ENABLES) != renderer->camera_enables)
        update_camera(renderer, enables & CAMERA_ENABLES);
    if (state->changed & AREA_STATE)
        renderer->area = enables & ENABLED(RASTERIZER_DISCARD) ? (PixelBox){0}
                         : enables & ENABLED(SCISSOR_TEST)
                             ? apply_scissor(attributes->viewport.box, attributes->scissor)
                             : attributes->viewport.box;
    state->changed &= ~(unsigned)(CAMERA_STATE | AREA_STATE);
}

Status renderer_require_stencil_state(Renderer *renderer)
{
    if (state_cache_knows(&renderer->state, STATE_STENCIL))
        return STATUS_OK;
    StateGuard guard;
    guard_begin_nested(&guard, renderer->device.driver);
    bool ok = !renderer->raster.framebuffer ||
              override_with_dummy_framebuffer(&guard, &renderer->mixed.resources);
    if (ok)
        state_cache_read(&renderer->state, STATE_STENCIL);
    guard_end(&guard);
    return status_from_allocation(ok);
}

void renderer_look_ahead(Renderer *renderer, PathTable *paths, GLuint name, PathShape shape)
{
    const PathTransform *transform = &renderer->transform;
    if (transform->is_visible && transform->has_level)
        look_ahead(&renderer->lookahead, &renderer->backends.cpu.tiler.threads, paths, name, shape,
                   transform->level);
}

Status renderer_flush(Renderer *renderer, bool stores_stencil, const char *cause)
{
    Status status = record_pending_step(renderer);
    return status_combine(status, execute_draw_list(renderer, stores_stencil, cause));
}

void renderer_discard_stencil(Renderer *renderer)
{
    renderer->has_stored_stencil = false;
    renderer->list.dirty.bits = 0;
    draw_list_reset(&renderer->list);
}

void renderer_gather_counters(Renderer *renderer)
{
    compute_gather_statistics(&renderer->backends.compute);
    const TileBackend *cpu = &renderer->backends.cpu.base, *gpu = &renderer->backends.compute.base;
    renderer->counters[NVPR_EMU_CPU_TILES] = cpu->drawn_tiles;
    renderer->counters[NVPR_EMU_GPU_TILES] = gpu->drawn_tiles;
    renderer->counters[NVPR_EMU_CULLED_TILES] = cpu->culled_tiles + gpu->culled_tiles;
}
