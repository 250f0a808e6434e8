/*
 * Program binaries, which must include the fragment source from which a cover program is built:
 *
 *     the driver's binary | ShaderSources.text | Trailer
 *
 * Applications store these binaries, so a change to the layout needs a new version in SIGNATURE.
 */
#include "api/arguments.h"
#include "api/intercept/programs.h"
#include "hooks.h"

#include <string.h>

#define SIGNATURE "nvpr-emu src v1"

typedef struct {
    uint32_t text_size, is_binary; /* in the machine's byte order, like the driver's own data */
    char signature[sizeof SIGNATURE];
} Trailer;

/* The share group must be locked. */
static const ShaderSources *find_sources(const Context *context, GLuint program)
{
    const LinkedProgram *linked =
        program_registry_find(&context->group->rendering.programs, program);
    return linked && is_program(context, program) ? &linked->source : NULL;
}

static GLsizei get_appended_size(const ShaderSources *source)
{
    return source ? (GLsizei)(source->text.count + sizeof(Trailer)) : 0;
}

void after_glGetProgramiv(Context *context, GLuint program, GLenum pname, GLint *params)
{
    if (pname != GL_PROGRAM_BINARY_LENGTH && pname != GL_DELETE_STATUS)
        return;
    const ProgramTracker *tracker = &context_lock(context)->programs;
    if (pname == GL_DELETE_STATUS && is_deletion_postponed(tracker, program))
        *params = GL_TRUE;
    if (pname == GL_PROGRAM_BINARY_LENGTH && context->driver.gl.GetProgramBinary && *params > 0)
        *params += get_appended_size(find_sources(context, program));
    context_unlock(context);
}

void exec_glGetProgramBinary(Context *context, GLuint program, GLsizei bufSize, GLsizei *length,
                             GLenum *binaryFormat, void *binary)
{
    if (!require_from_driver(context, GetProgramBinary))
        return;
    context_lock(context);
    const ShaderSources *source = find_sources(context, program);
    GLsizei appended_size = get_appended_size(source), written = 0;

    /*
     * Reserve space for the appended data, so that the driver rejects a `bufSize` that is too
     * small.
     */
    GLsizei driver_capacity = bufSize < 0 ? bufSize : max(bufSize - appended_size, 0);
    context->driver.gl.GetProgramBinary(program, driver_capacity, &written, binaryFormat, binary);
    if (source && written > 0) {
        Trailer trailer = {(uint32_t)source->text.count, source->is_binary, SIGNATURE};
        char *end = (char *)binary + written;
        if (source->text.count)
            end = mempcpy(end, source->text.items, source->text.count);
        memcpy(end, &trailer, sizeof trailer);
        written += appended_size;
    }
    if (length)
        *length = written;
    context_unlock(context);
}

/* Returns the start of the source text, or NULL if `binary` has no valid trailer. */
static const char *read_trailer(const char *binary, size_t size, Trailer *trailer)
{
    if (size < sizeof *trailer)
        return NULL;
    const char *end = binary + size - sizeof *trailer;
    memcpy(trailer, end, sizeof *trailer);
    bool is_valid = !memcmp(trailer->signature, SIGNATURE, sizeof SIGNATURE) &&
                    trailer->text_size <= (size_t)(end - binary) &&
                    (!trailer->text_size || !end[-1]);
    return is_valid ? end - trailer->text_size : NULL;
}

void exec_glProgramBinary(Context *context, GLuint program, GLenum binaryFormat, const void *binary,
                          GLsizei length)
{
    if (!require_from_driver(context, ProgramBinary))
        return;
    const GladGLContext *gl = &context->driver.gl;
    if (!binary || length < 0 || !is_program(context, program)) {
        gl->ProgramBinary(program, binaryFormat, binary, length);
        return;
    }

    Trailer trailer;
    const char *text = read_trailer(binary, (size_t)length, &trailer);
    if (!text) { /* fail as after a driver update, so that the application recompiles */
        static const char invalid_binary[64];
        gl->ProgramBinary(program, binaryFormat, invalid_binary, sizeof invalid_binary);
        if (!driver_get_program_integer(&context->driver, program, GL_LINK_STATUS))
            register_program_sources(context, "glProgramBinary", program, (ShaderSources){0}, true);
        return;
    }
    gl->ProgramBinary(program, binaryFormat, binary, (GLsizei)(text - (const char *)binary));

    ShaderSources source = {.is_binary = trailer.is_binary};
    bool ok = array_reserve(&source.text, (size_t)trailer.text_size + 1);
    if (ok)
        memcpy(source.text.items, text, source.text.count = trailer.text_size);
    register_program_sources(context, "glProgramBinary", program, source, ok);
}
