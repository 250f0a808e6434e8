#include "api/intercept/programs.h"

#include "context/errors.h"
#include "context/flush.h"
#include "hooks.h"

#include <string.h>

static GLint get_shader_integer(const Context *context, GLuint shader, GLenum name)
{
    GLint value = 0;
    context->driver.gl.GetShaderiv(shader, name, &value);
    return value;
}

/* Returns GL_NONE if `shader` is not a shader. */
static GLenum get_shader_type(const Context *context, GLuint shader)
{
    return !context->inside_begin_end && context->driver.gl.IsShader(shader)
               ? (GLenum)get_shader_integer(context, shader, GL_SHADER_TYPE)
               : GL_NONE;
}

/* Compiling */

static CompiledSource *find_compiled_source(const ProgramTracker *tracker, GLuint shader)
{
    for (size_t i = 0; i < tracker->compiled_sources.count; i++)
        if (tracker->compiled_sources.items[i].shader == shader)
            return &tracker->compiled_sources.items[i];
    return NULL;
}

/*
 * Returns the source of `shader`, which the caller must free. It is empty if `shader` has no
 * source, and NULL on allocation failure.
 */
static char *read_source(const Context *context, GLuint shader)
{
    const CompiledSource *compiled = find_compiled_source(&context->group->programs, shader);
    if (compiled)
        return strdup(compiled->text);
    GLint size = get_shader_integer(context, shader, GL_SHADER_SOURCE_LENGTH);
    char *text = calloc((size_t)size + 1, 1);
    if (text && size)
        context->driver.gl.GetShaderSource(shader, size, NULL, text);
    return text;
}

void before_glShaderSource(Context *context, GLuint shader, GLsizei count,
                           const GLchar *const *string, const GLint *length)
{
    (void)count, (void)string, (void)length;
    GLenum type = get_shader_type(context, shader);
    if ((type != GL_FRAGMENT_SHADER && type != GL_VERTEX_SHADER) ||
        !get_shader_integer(context, shader, GL_SHADER_SOURCE_LENGTH))
        return;
    ProgramTracker *tracker = &context_lock(context)->programs;
    if (!find_compiled_source(tracker, shader)) {
        CompiledSource compiled = {shader, read_source(context, shader)};
        if (!compiled.text || !array_push(&tracker->compiled_sources, compiled)) {
            free(compiled.text);
            context->call = "glShaderSource";
            raise_out_of_memory(context);
        }
    }
    context_unlock(context);
}

void after_glCompileShader(Context *context, GLuint shader)
{
    ProgramTracker *tracker = &context_lock(context)->programs;
    CompiledSource *compiled = find_compiled_source(tracker, shader);
    if (compiled) {
        free(compiled->text);
        *compiled = array_last(&tracker->compiled_sources);
        tracker->compiled_sources.count--;
    }
    context_unlock(context);
}

/* Linking */

/* Appends `text` to `stage`, with a null terminator only if `ends_shader` is set. */
static bool add_text(StageText *stage, const char *text, bool ends_shader)
{
    size_t size = strlen(text) + ends_shader;
    if (!array_reserve(stage, stage->count + size + 1))
        return false;
    memcpy(stage->items + stage->count, text, size);
    stage->count += size;
    return true;
}

/* Sets `is_binary` if the shader has no source. */
static bool add_shader(const Context *context, StageText *stage, GLuint shader, bool *is_binary)
{
    char *text = read_source(context, shader);
    bool ok = text && (!*text || add_text(stage, text, true));
    *is_binary |= text && !*text;
    free(text);
    return ok;
}

void register_program_sources(Context *context, const char *call, GLuint program,
                              ShaderSources source, bool is_complete)
{
    ProgramRegistry *linked = &context_lock(context)->rendering.programs;
    const Device *device = &context->renderer.device;
    if (!is_complete) {
        shader_sources_free(&source);
        program_registry_remove(linked, device, program);
    }
    if (!is_complete || !program_registry_add(linked, device, program, source)) {
        context->call = call;
        raise_out_of_memory(context);
    }
    context_unlock(context);
}

bool is_program(const Context *context, GLuint name)
{
    return !context->inside_begin_end && context->driver.gl.IsProgram(name);
}

/* Returns false on allocation failure. */
static bool add_attached_shaders(Context *context, ShaderSources *source, GLuint program)
{
    GLsizei count = driver_get_program_integer(&context->driver, program, GL_ATTACHED_SHADERS);
    GLuint *shaders = calloc((size_t)count + 1, sizeof *shaders);
    bool ok = shaders;
    if (ok)
        context->driver.gl.GetAttachedShaders(program, count, NULL, shaders);
    context_lock(context);
    bool hides_vertex_stage = source->is_inferred;
    for (GLsizei i = 0; ok && i < count; i++) {
        GLenum type = get_shader_type(context, shaders[i]);
        if (type == GL_FRAGMENT_SHADER)
            ok = add_shader(context, &source->text, shaders[i], &source->is_binary);
        else if (type == GL_VERTEX_SHADER)
            ok = add_shader(context, &source->vertex_text, shaders[i], &hides_vertex_stage);
        else
            hides_vertex_stage = true;
    }
    if (hides_vertex_stage)
        array_free(&source->vertex_text);
    context_unlock(context);
    free(shaders);
    return ok;
}

/* Runs before the link, because a later query would block on the driver's asynchronous link. */
void before_glLinkProgram(Context *context, GLuint program)
{
    if (!is_program(context, program))
        return;
    ShaderSources source = {0};
    bool ok = add_attached_shaders(context, &source, program);
    register_program_sources(context, "glLinkProgram", program, source, ok);
}

static bool is_same_source(const ShaderSources *a, const ShaderSources *b)
{
    return a->text.count == b->text.count && !memcmp(a->text.items, b->text.items, a->text.count);
}

void infer_untracked_link(Context *context, GLuint program)
{
    const LinkedProgram *registered =
        program_registry_find(&context->group->rendering.programs, program);
    if (!program || (registered && !registered->source.is_inferred))
        return;
    ShaderSources source = {.is_inferred = true};
    bool ok = add_attached_shaders(context, &source, program);
    if (ok && (!source.text.count || (registered && is_same_source(&registered->source, &source))))
        shader_sources_free(&source);
    else
        register_program_sources(context, context->call, program, source, ok);
}

void after_glCreateShaderProgramv(Context *context, GLenum type, GLsizei count,
                                  const GLchar *const *strings, GLuint result)
{
    ShaderSources source = {0};
    bool ok = true;
    for (GLsizei i = 0; result && type == GL_FRAGMENT_SHADER && ok && i < count; i++)
        ok = add_text(&source.text, strings[i], i == count - 1);
    if (result)
        register_program_sources(context, "glCreateShaderProgramv", result, source, ok);
}

void after_glCreateShaderProgramvEXT(Context *context, GLenum type, GLsizei count,
                                     const GLchar **strings, GLuint result)
{
    after_glCreateShaderProgramv(context, type, count, strings, result);
}

void after_glCreateShaderProgramEXT(Context *context, GLenum type, const GLchar *string,
                                    GLuint result)
{
    after_glCreateShaderProgramv(context, type, 1, &string, result);
}

void after_glUniformSubroutinesuiv(Context *context, GLenum shadertype, GLsizei count,
                                   const GLuint *indices)
{
    (void)shadertype, (void)count, (void)indices;
    context->driver.uses_subroutines = context->driver.gl.UniformSubroutinesuiv != NULL;
}

/*
 * Deletion. A deleted program exists until it is no longer current, and every internal pass changes
 * the current program. The deletion is therefore forwarded to the driver only when no context uses
 * the program.
 */

static bool is_in_use(const Context *context, GLuint program)
{
    for (const Context *other = context->group->contexts; other; other = other->next)
        if (other != context && other->used_program == program)
            return true;
    return (GLuint)driver_get_integer(&context->driver, GL_CURRENT_PROGRAM) == program;
}

static void finish_deletions(Context *context)
{
    ShareGroup *group = context_lock(context);
    ProgramTracker *tracker = &group->programs;
    bool postpones_any = false;
    for (size_t i = tracker->deleted.count; i-- > 0;) {
        DeletedProgram *deleted = &tracker->deleted.items[i];
        if (deleted->is_postponed && !is_in_use(context, deleted->name)) {
            if (draw_list_uses_program(&context->renderer.list, deleted->name))
                context_flush(context);
            context->driver.gl.DeleteProgram(deleted->name);
            context->renderer.state.invalid |= STATE_OBJECT_NAMES;
            deleted->is_postponed = false;
        }
        postpones_any |= deleted->is_postponed;
        if (!is_program(context, deleted->name)) {
            program_registry_remove(&group->rendering.programs, &context->renderer.device,
                                    deleted->name);
            *deleted = array_last(&tracker->deleted);
            tracker->deleted.count--;
        }
    }
    tracker->postpones_any = postpones_any;
    context_unlock(context);
}

bool is_deletion_postponed(const ProgramTracker *tracker, GLuint program)
{
    for (size_t i = 0; i < tracker->deleted.count; i++)
        if (tracker->deleted.items[i].name == program && tracker->deleted.items[i].is_postponed)
            return true;
    return false;
}

void exec_glDeleteProgram(Context *context, GLuint program)
{
    ProgramTracker *tracker = &context_lock(context)->programs;
    LinkedProgram *linked = program_registry_find(&context->group->rendering.programs, program);
    if (linked)
        linked->is_deleted = true;
    if (is_program(context, program) &&
        (is_deletion_postponed(tracker, program) ||
         array_push(&tracker->deleted, (DeletedProgram){program, true})))
        finish_deletions(context);
    else
        context->driver.gl.DeleteProgram(program);
    context_unlock(context);
}

void exec_glDeleteObjectARB(Context *context, GLhandleARB obj)
{
    if (is_program(context, obj))
        exec_glDeleteProgram(context, obj);
    else
        context->driver.gl.DeleteShader(obj);
}

static void finish_postponed_deletions(Context *context)
{
    if (context->group->programs.postpones_any && !context->inside_begin_end)
        finish_deletions(context);
}

void after_glUseProgram(Context *context, GLuint program)
{
    atomic_store_explicit(&context->used_program, program, memory_order_relaxed);
    finish_postponed_deletions(context);
}

GLboolean exec_glIsProgram(Context *context, GLuint program)
{
    /* A display list or a destroyed context may have unbound it. */
    finish_postponed_deletions(context);
    bool is_internal =
        object_is_internal(&context_lock(context)->rendering.objects, GL_PROGRAM, program);
    context_unlock(context);
    return context->driver.gl.IsProgram(program) && !is_internal;
}
