#include "gl/program_cache.h"

#include <stdio.h>
#include <utlist.h>

const char *get_newest_glsl_version(const Driver *driver)
{
    if (driver->is_es)
        return driver->gl.ES_VERSION_3_2   ? "320 es"
               : driver->gl.ES_VERSION_3_1 ? "310 es"
                                           : "300 es";
    return driver->gl.VERSION_4_3 ? "430" : driver->gl.VERSION_4_0 ? "400" : "330";
}

#define ENABLE(extension) "#extension GL_ARB_" #extension " : enable\n"

const char *get_glsl_extensions(const Driver *driver, GLenum stage)
{
    if (driver->is_es || driver->gl.VERSION_4_3)
        return "";
    // clang-format off
    if (stage == GL_COMPUTE_SHADER)
        return ENABLE(compute_shader) ENABLE(shader_storage_buffer_object) ENABLE(gpu_shader5)
               ENABLE(shader_image_load_store) ENABLE(shading_language_420pack);
    // clang-format on
    return driver->gl.ARB_sample_shading ? ENABLE(sample_shading) : "";
}

void program_attach(const Device *device, GLuint program, GLenum stage, GLsizei count,
                    const char *const *texts)
{
    const GladGLContext *gl = device->gl;
    GLuint shader = gl->CreateShader(stage);
    gl->ShaderSource(shader, count, texts, NULL);
    gl->CompileShader(shader);
    gl->AttachShader(program, shader);
    gl->DeleteShader(shader);
}

/* Also frees the names of the shaders. Appends their info logs to `log`, unless that is NULL. */
static void detach_shaders(const Device *device, GLuint program, char *log)
{
    const GladGLContext *gl = device->gl;
    for (GLint i = driver_get_program_integer(device->driver, program, GL_ATTACHED_SHADERS); i > 0;
         i--) {
        GLuint shader = 0;
        gl->GetAttachedShaders(program, 1, NULL, &shader);
        if (log)
            gl->GetShaderInfoLog(shader, INFO_LOG_SIZE - (GLsizei)strlen(log), NULL,
                                 log + strlen(log));
        gl->DetachShader(program, shader);
    }
}

bool program_link(const Device *device, GLuint program, char log[INFO_LOG_SIZE])
{
    const GladGLContext *gl = device->gl;
    gl->LinkProgram(program);
    if (driver_get_program_integer(device->driver, program, GL_LINK_STATUS)) {
        detach_shaders(device, program, NULL);
        return true;
    }
    if (log) {
        *log = '\0';
        detach_shaders(device, program, log);
        gl->GetProgramInfoLog(program, INFO_LOG_SIZE - (GLsizei)strlen(log), NULL,
                              log + strlen(log));
    }
    object_delete(device, GL_PROGRAM, program);
    return false;
}

static void attach_stage(const Device *device, GLuint program, GLenum stage, const char *head,
                         const char *body)
{
    if (body)
        program_attach(device, program, stage, 2, (const char *[]){head, body});
}

static Status build_program(const Device *device, Program *program)
{
    const Driver *driver = device->driver;
    const ProgramSource *source = program->source;
    if (!object_create(device, GL_PROGRAM, &program->name))
        return STATUS_OUT_OF_MEMORY;

    char head[1024], extension[96] = "";
    if (source->extension)
        snprintf(extension, sizeof extension, "#extension %s : enable\n", source->extension);
    int length = snprintf(
        head, sizeof head,
        "#version %s\n%s%sprecision highp float;\nprecision highp int;\n"
        "#define NVPR_HAS_BUFFER_TEXTURES %d\n",
        get_newest_glsl_version(driver),
        get_glsl_extensions(driver, source->compute ? GL_COMPUTE_SHADER : GL_FRAGMENT_SHADER),
        extension, driver->has_buffer_textures);
    for (size_t i = 0; i < MAX_PROGRAM_FEATURES && source->features[i]; i++)
        length += snprintf(head + length, sizeof head - (size_t)length, "#define %s %d\n",
                           source->features[i], program->features.values[i]);
    attach_stage(device, program->name, GL_COMPUTE_SHADER, head, source->compute);
    attach_stage(device, program->name, GL_VERTEX_SHADER, head, source->vertex);
    attach_stage(device, program->name, GL_FRAGMENT_SHADER, head, source->fragment);

    program->has_failed = !program_link(device, program->name, device->programs->info_log);
    if (program->has_failed) {
        device->programs->unreported_failure = source->name;
        return STATUS_SHADER_FAILED;
    }
    for (size_t i = 0; i < MAX_PROGRAM_UNIFORMS && source->uniforms[i]; i++)
        program->uniforms[i] = device->gl->GetUniformLocation(program->name, source->uniforms[i]);
    return STATUS_OK;
}

Status program_cache_get(const Device *device, const ProgramSource *source,
                         ProgramFeatures features, Program **result)
{
    Program *program = device->programs->programs;
    while (program && (program->source != source ||
                       !is_bitwise_equal(&program->features, &features, sizeof features)))
        program = program->next;
    if (!program) {
        program = malloc(sizeof *program);
        if (!program)
            return STATUS_OUT_OF_MEMORY;
        *program = (Program){.source = source, .features = features};
        LL_PREPEND(device->programs->programs, program);
    }
    *result = program;
    return program->name         ? STATUS_OK
           : program->has_failed ? STATUS_SHADER_FAILED
                                 : build_program(device, program);
}

const Program *program_cache_use(const Device *device, const ProgramSource *source,
                                 ProgramFeatures features)
{
    Program *program;
    if (program_cache_get(device, source, features, &program) != STATUS_OK)
        return NULL;
    switch_program(device->gl, program->name);
    return program;
}

void program_cache_free(ProgramCache *cache)
{
    while (cache->programs) {
        Program *first = cache->programs;
        cache->programs = first->next;
        free(first);
    }
}
