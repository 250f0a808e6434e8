/*
 * Takes bindings from the arguments of the bind commands. A command with a name that no query has
 * confirmed may fail, so it only invalidates its binding; see gl/name_cache.h.
 */
#include "api/intercept/command.h"
#include "hooks.h"

/* Binding an object is also how a context picks up the changes that another has made to it. */
static bool can_trust_names(Context *context)
{
    state_cache_require(&context->renderer.state, STATE_OBJECT_NAMES);
    return !renderer_shares_objects(&context->renderer);
}

/* Programs */

static bool track_program_binding(Context *context, GLuint program, GLuint pipeline)
{
    Renderer *renderer = &context->renderer;
    GlStateCache *state = &renderer->state;
    if (!state_cache_knows(state, STATE_PROGRAM))
        return false;
    if (program == state->program && pipeline == state->pipeline)
        return true;

    /* Active transform feedback makes both commands fail. */
    if (!can_trust_names(context) || !state_cache_knows(state, STATE_TARGET) ||
        renderer->target.observes_primitives)
        return false;
    GLuint stage = pipeline ? name_cache_get(&state->pipelines, pipeline) : 1;
    if (!stage || (program && !name_cache_get(&state->programs, program)))
        return false;
    begin_state_change(context, STATE_PROGRAM);
    state->has_unlinked_program = false;
    state->program = program;
    state->pipeline = pipeline;
    state->fragment_program = program ? program : stage - 1;
    return true;
}

bool track_glUseProgram(Context *context, GLuint program)
{
    return track_program_binding(context, program, context->renderer.state.pipeline);
}

bool track_glBindProgramPipeline(Context *context, GLuint pipeline)
{
    return track_program_binding(context, context->renderer.state.program, pipeline);
}

/* Textures and samplers */

bool track_glActiveTexture(Context *context, GLenum texture)
{
    GLuint unit = texture - GL_TEXTURE0;
    if (unit >= (GLuint)context->driver.max_texture_units)
        return false;
    context->renderer.state.active_unit = unit;
    state_cache_mark_changed(&context->renderer.state, STATE_TEXTURE_BINDINGS);
    return true;
}

static bool track_binding(Context *context, unsigned group, Binding binding)
{
    GlStateCache *state = &context->renderer.state;
    if (binding.kind == BINDING_NONE || binding.index >= CACHED_BINDING_COUNT ||
        !can_trust_names(context))
        return false;
    state_cache_require(state, group);
    binding_cache_track(&begin_state_change(context, group)->bindings, binding);
    return true;
}

CommandClass classify_glBindTexture(Context *context, GLenum target, GLuint texture)
{
    (void)texture;
    bool is_cached = find_texture_binding_kind(&context->driver, target) != BINDING_NONE;
    if (is_cached && renderer_shares_objects(&context->renderer))
        return (CommandClass){.state = STATE_TEXTURE_BINDINGS | STATE_TEXTURE_DATA};
    return (CommandClass){.state =
                              STATE_TEXTURE_BINDINGS | (is_cached ? 0 : STATE_SHADER_RESOURCES)};
}

bool track_glBindTexture(Context *context, GLenum target, GLuint texture)
{
    GlStateCache *state = &context->renderer.state;
    state_cache_require(state, STATE_TEXTURE_BINDINGS);
    return track_binding(context, STATE_TEXTURE_BINDINGS,
                         (Binding){find_texture_binding_kind(&context->driver, target),
                                   state->active_unit,
                                   {.name = texture}});
}

bool track_glBindTextureUnit(Context *context, GLuint unit, GLuint texture)
{
    GlStateCache *state = &context->renderer.state;
    if (!texture || unit >= CACHED_BINDING_COUNT || !can_trust_names(context))
        return false;
    GLuint entry = name_cache_get(&state->bindings.textures, texture);
    return entry && track_binding(context, STATE_TEXTURE_BINDINGS,
                                  (Binding){entry - 1, unit, {.name = texture}});
}

bool track_glBindSampler(Context *context, GLuint unit, GLuint sampler)
{
    return track_binding(context, STATE_TEXTURE_BINDINGS,
                         (Binding){BINDING_SAMPLER, unit, {.name = sampler}});
}

/* Buffers */

static CommandClass classify_buffer_binding(GLenum target, bool is_indexed)
{
    switch (target) {
    case GL_ARRAY_BUFFER: return (CommandClass){.state = STATE_BUFFER_BINDINGS};
    case GL_ELEMENT_ARRAY_BUFFER: return (CommandClass){.state = STATE_VERTEX_FORMAT};
    case GL_UNIFORM_BUFFER: return (CommandClass){.state = is_indexed ? STATE_BUFFER_BINDINGS : 0};
    case GL_TRANSFORM_FEEDBACK_BUFFER: return (CommandClass){.state = STATE_TARGET};
    case GL_ATOMIC_COUNTER_BUFFER:
    case GL_DRAW_INDIRECT_BUFFER:
    case GL_SHADER_STORAGE_BUFFER:
    case GL_TEXTURE_BUFFER: return (CommandClass){.state = STATE_SHADER_RESOURCES};
    default: return (CommandClass){0};
    }
}

CommandClass classify_glBindBuffer(Context *context, GLenum target, GLuint buffer)
{
    (void)context, (void)buffer;
    return classify_buffer_binding(target, false);
}

CommandClass classify_glBindBufferBase(Context *context, GLenum target, GLuint index, GLuint buffer)
{
    (void)context, (void)index, (void)buffer;
    return classify_buffer_binding(target, true);
}

CommandClass classify_glBindBufferRange(Context *context, GLenum target, GLuint index,
                                        GLuint buffer, GLintptr offset, GLsizeiptr size)
{
    (void)offset, (void)size;
    return classify_glBindBufferBase(context, target, index, buffer);
}

bool track_glBindBuffer(Context *context, GLenum target, GLuint buffer)
{
    GlStateCache *state = &context->renderer.state;
    if (target != GL_ARRAY_BUFFER)
        return false;
    state_cache_require(state, STATE_BUFFER_BINDINGS);
    state->array_buffer =
        can_trust_names(context) && name_cache_get(&state->bindings.buffers, buffer) ? buffer : 0;
    return true;
}

bool track_glBindBufferBase(Context *context, GLenum target, GLuint index, GLuint buffer)
{
    return target == GL_UNIFORM_BUFFER &&
           track_binding(context, STATE_BUFFER_BINDINGS,
                         (Binding){BINDING_UNIFORM_BUFFER, index, {.name = buffer}});
}

bool track_glBindBufferRange(Context *context, GLenum target, GLuint index, GLuint buffer,
                             GLintptr offset, GLsizeiptr size)
{
    return target == GL_UNIFORM_BUFFER && buffer && size > 0 && offset >= 0 &&
           offset % context->driver.uniform_buffer_alignment == 0 &&
           track_binding(context, STATE_BUFFER_BINDINGS,
                         (Binding){BINDING_UNIFORM_BUFFER, index, {buffer, offset, size}});
}

/* Vertex arrays and framebuffers, which are never shared */

bool track_glBindVertexArray(Context *context, GLuint array)
{
    GlStateCache *state = &context->renderer.state;
    state_cache_require(state, STATE_OBJECT_NAMES);
    if (array && !name_cache_get(&state->vertex_arrays, array))
        return false;
    state->vertex_array = array;
    state_cache_mark_known(state, STATE_VERTEX_ARRAY);
    return true;
}

CommandClass classify_glBindFramebuffer(Context *context, GLenum target, GLuint framebuffer)
{
    (void)framebuffer;
    bool may_find_changes = renderer_shares_objects(&context->renderer);
    return (CommandClass){.state = target == GL_READ_FRAMEBUFFER
                                       ? 0
                                       : STATE_FRAMEBUFFER | (may_find_changes ? STATE_TARGET : 0)};
}

bool track_glBindFramebuffer(Context *context, GLenum target, GLuint framebuffer)
{
    Renderer *renderer = &context->renderer;
    bool is_target = state_cache_knows(&renderer->state, STATE_TARGET) &&
                     framebuffer == renderer->target.framebuffer;
    if (!is_target || (target != GL_FRAMEBUFFER && target != GL_DRAW_FRAMEBUFFER) ||
        (renderer_shares_objects(renderer) && !renderer_has_pending_draws(renderer)))
        return false;
    renderer->state.draw_framebuffer = framebuffer;
    state_cache_mark_known(&renderer->state, STATE_FRAMEBUFFER);
    return true;
}
