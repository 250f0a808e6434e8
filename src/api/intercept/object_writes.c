/* A command that writes to an object flushes only if a pending draw uses that object. */
#include "api/intercept/track.h"
#include "hooks.h"

/* `type` is GL_TEXTURE, GL_SAMPLER or GL_BUFFER. */
static bool is_object_used(const Context *context, GLenum type, GLuint name)
{
    const DrawList *list = &context->renderer.list;
    return list->dependencies & (type == GL_BUFFER ? STATE_BUFFER_DATA : STATE_TEXTURE_DATA) &&
           (list->uses_unlogged_objects || state_log_uses_object(&list->log, type, name));
}

/* Textures */

static bool find_bound_texture(Context *context, GLenum target, GLuint *name)
{
    GlStateCache *state = &context->renderer.state;
    bool is_cube_face =
        target >= GL_TEXTURE_CUBE_MAP_POSITIVE_X && target <= GL_TEXTURE_CUBE_MAP_NEGATIVE_Z;
    BindingKind kind =
        find_texture_binding_kind(&context->driver, is_cube_face ? GL_TEXTURE_CUBE_MAP : target);
    state_cache_require(state, STATE_TEXTURE_BINDINGS);
    if (kind == BINDING_NONE || state->active_unit >= CACHED_BINDING_COUNT)
        return false;
    *name = (GLuint)state_cache_get_binding(state, kind, state->active_unit).name;
    return true;
}

/* `is_redefined` is true if the size or the format of the image may change. */
static void prepare_image_write(Context *context, ImageName image, bool is_redefined)
{
    const RenderTarget *target = &context->renderer.target;
    if (is_redefined ? render_target_may_use(target, image) : render_target_draws_to(target, image))
        invalidate_state(context, STATE_TARGET);
    invalidate_stencil_image(context, image, is_redefined);
}

bool track_texture_write(Context *context, GLenum target, GLuint name, CommandClass class)
{
    GlStateCache *state = &context->renderer.state;
    if (context->group->rendering.has_aliased_textures ||
        (target && !find_bound_texture(context, target, &name)))
        return false;
    if (class.effects & EFFECT_OBSERVES_STENCIL)
        context_flush_stencil(context);
    else if (is_object_used(context, GL_TEXTURE, name))
        context_flush(context);
    if (name) /* the default textures cannot be attached */
        prepare_image_write(context, (ImageName){GL_TEXTURE, name},
                            class.effects & EFFECT_REDEFINES_IMAGE);
    name_cache_set(&state->texture_formats, name, 0);
    state_cache_mark_changed(state, STATE_TEXTURE_DATA);
    return true;
}

/* Some applications set the same parameters again whenever they bind a texture. */
bool track_glTexParameteri(Context *context, GLenum target, GLenum pname, GLint param)
{
    bool is_common = pname == GL_TEXTURE_MIN_FILTER || pname == GL_TEXTURE_MAG_FILTER ||
                     pname == GL_TEXTURE_WRAP_S || pname == GL_TEXTURE_WRAP_T;
    GLuint name;
    GLint current = 0;
    if (!is_common || !find_bound_texture(context, target, &name) ||
        find_texture_binding_kind(&context->driver, target) == BINDING_NONE ||
        !is_object_used(context, GL_TEXTURE, name))
        return false;
    context->driver.gl.GetTexParameteriv(target, pname, &current);
    return current == param;
}

bool track_glTexParameterf(Context *context, GLenum target, GLenum pname, GLfloat param)
{
    return param >= 0 && param <= UINT16_MAX && param == floorf(param) &&
           track_glTexParameteri(context, target, pname, (GLint)param);
}

bool track_glDeleteTextures(Context *context, GLsizei n, const GLuint *textures)
{
    for (GLsizei i = 0; textures && i < n; i++)
        if (textures[i] && !track_texture_write(context, GL_NONE, textures[i],
                                                (CommandClass){.effects = EFFECT_REDEFINES_IMAGE}))
            return false;
    invalidate_state(context, STATE_TEXTURE_BINDINGS | STATE_OBJECT_NAMES);
    context->renderer.state.invalid |=
        STATE_SHADER_RESOURCES; /* a draw that reads these uses unlogged objects */
    return true;
}

bool track_sampler_write(Context *context, GLenum target, GLuint name, CommandClass class)
{
    (void)target, (void)class;
    return !is_object_used(context, GL_SAMPLER, name);
}

/* Buffers */

static GLuint get_bound_buffer(Context *context, GLenum target)
{
    GlStateCache *state = &context->renderer.state;
    state_cache_require(state, STATE_BUFFER_BINDINGS | STATE_OBJECT_NAMES);
    switch (target) {
    case GL_ARRAY_BUFFER:
        if (!state->array_buffer) {
            state->array_buffer =
                (GLuint)driver_get_integer(&context->driver, GL_ARRAY_BUFFER_BINDING);
            name_cache_set(&state->bindings.buffers, state->array_buffer,
                           1 + BINDING_UNIFORM_BUFFER);
        }
        return state->array_buffer;
    case GL_ELEMENT_ARRAY_BUFFER:
        return (GLuint)driver_get_integer(&context->driver, GL_ELEMENT_ARRAY_BUFFER_BINDING);
    case GL_UNIFORM_BUFFER:
        return (GLuint)driver_get_integer(&context->driver, GL_UNIFORM_BUFFER_BINDING);
    case GL_PIXEL_UNPACK_BUFFER:
        return (GLuint)driver_get_integer(&context->driver, GL_PIXEL_UNPACK_BUFFER_BINDING);
    default: return 0;
    }
}

/* Returns false if the buffer matters but is unknown. Sets `name` to 0 if it does not matter. */
static bool prepare_buffer_write(Context *context, GLenum target, GLuint *name)
{
    Renderer *renderer = &context->renderer;
    if (!renderer->state.vertices.has_copies &&
        !(renderer->list.dependencies & STATE_BUFFER_DATA)) {
        *name = 0;
        return true;
    }
    *name = target ? get_bound_buffer(context, target) : *name;
    if (*name && is_object_used(context, GL_BUFFER, *name))
        context_flush(context);
    return *name;
}

bool track_buffer_write(Context *context, GLenum target, GLuint name, CommandClass class)
{
    (void)class;
    if (!prepare_buffer_write(context, target, &name))
        return false;
    if (name)
        vertex_fetch_invalidate_buffer(&context->renderer.state.vertices, name);
    return true;
}

static bool track_buffer_data(Context *context, GLenum target, GLuint name, bool replaces,
                              GLintptr offset, GLsizeiptr size, const void *data)
{
    if (!prepare_buffer_write(context, target, &name))
        return false;
    vertex_fetch_write_buffer(&context->renderer.state.vertices, name, replaces, offset, size,
                              data);
    return true;
}

bool track_glBufferData(Context *context, GLenum target, GLsizeiptr size, const void *data,
                        GLenum usage)
{
    enum { MAX_QUAD_SIZE = 256 };
    bool is_draw_usage =
        usage == GL_STREAM_DRAW || usage == GL_STATIC_DRAW || usage == GL_DYNAMIC_DRAW;
    bool may_hold_quad =
        (target == GL_ARRAY_BUFFER || target == GL_ELEMENT_ARRAY_BUFFER) && size <= MAX_QUAD_SIZE;
    GLuint name = is_draw_usage && may_hold_quad ? get_bound_buffer(context, target) : 0;
    if (name)
        vertex_fetch_adopt_buffer(&context->renderer.state.vertices, &context->driver, target,
                                  name);
    return is_draw_usage && track_buffer_data(context, target, 0, true, 0, size, data);
}

bool track_glBufferSubData(Context *context, GLenum target, GLintptr offset, GLsizeiptr size,
                           const void *data)
{
    return track_buffer_data(context, target, 0, false, offset, size, data);
}

bool track_glNamedBufferSubData(Context *context, GLuint buffer, GLintptr offset, GLsizeiptr size,
                                const void *data)
{
    return track_buffer_data(context, GL_NONE, buffer, false, offset, size, data);
}

/* Programs */

bool track_program_write(Context *context, GLenum target, GLuint name, CommandClass class)
{
    (void)target;
    if (draw_list_uses_program(&context->renderer.list, name))
        return false;
    invalidate_state(context, class.state & ~(unsigned)STATE_PROGRAM_DATA);
    return true;
}

bool track_program_uniform(Context *context, GLuint program, const UniformCommand *command)
{
    ProgramRegistry *programs = &context->group->rendering.programs;
    if (!programs->caches_uniforms)
        return true;
    context_lock(context);
    LinkedProgram *linked = program_registry_find(programs, program);
    if (linked) {
        uniform_cache_set_epoch(&linked->uniforms, programs->uniform_epoch);
        uniform_cache_track(&linked->uniforms, &context->driver, command);
    }
    context_unlock(context);
    return true;
}

bool track_uniform(Context *context, const UniformCommand *command)
{
    GlStateCache *state = &context->renderer.state;
    if (!context->group->rendering.programs.caches_uniforms)
        return true;
    state_cache_require(state, STATE_PROGRAM);
    return state->program && !state->has_unlinked_program &&
           track_program_uniform(context, state->program, command);
}

/* Framebuffers */

bool track_framebuffer_write(Context *context, GLenum target, GLuint name, CommandClass class)
{
    Renderer *renderer = &context->renderer;
    if (target == GL_READ_FRAMEBUFFER) {
        name = get_bound_framebuffer(&context->driver, target);
    } else if (target) {
        state_cache_require(&renderer->state, STATE_FRAMEBUFFER);
        name = renderer->state.draw_framebuffer;
    }
    if (name == renderer->target.framebuffer || renderer->target.has_mixed_samples)
        invalidate_state(context, STATE_TARGET);
    if (class.effects & EFFECT_REDEFINES_IMAGE) {
        stencil_tracker_invalidate_view(&context_lock(context)->rendering.stencil_tracker,
                                        renderer_get_stencil_view(renderer, name));
        context_unlock(context);
    }
    return true;
}

bool track_glDeleteFramebuffers(Context *context, GLsizei n, const GLuint *framebuffers)
{
    GlStateCache *state = &context->renderer.state;
    state_cache_require(state, STATE_FRAMEBUFFER);
    GLuint bound = state->draw_framebuffer;
    bool deletes_bound = false;
    for (GLsizei i = 0; framebuffers && i < n; i++) {
        if (framebuffers[i])
            track_framebuffer_write(context, GL_NONE, framebuffers[i],
                                    (CommandClass){.effects = EFFECT_REDEFINES_IMAGE});
        deletes_bound |= framebuffers[i] == bound;
    }
    invalidate_state(context, deletes_bound ? STATE_FRAMEBUFFER : 0);
    return true;
}

bool track_renderbuffer_write(Context *context, GLenum target, GLuint name, CommandClass class)
{
    (void)class;
    name = target ? (GLuint)driver_get_integer(&context->driver, GL_RENDERBUFFER_BINDING) : name;
    if (name)
        prepare_image_write(context, (ImageName){GL_RENDERBUFFER, name}, true);
    return true;
}

bool track_glDeleteRenderbuffers(Context *context, GLsizei n, const GLuint *renderbuffers)
{
    for (GLsizei i = 0; renderbuffers && i < n; i++)
        track_renderbuffer_write(context, GL_NONE, renderbuffers[i], (CommandClass){0});
    return true;
}
