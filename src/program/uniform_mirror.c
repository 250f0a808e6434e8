#include "program/uniform_mirror.h"

typedef struct {
    UniformMirror *mirror;
    const UniformCache *cache;
    const Driver *driver;
} MirrorBuilder;

static bool pair_uniform(void *data, const char *name, UniformValue element, int index, int count)
{
    (void)index, (void)count;
    const MirrorBuilder *builder = data;
    UniformMirror *mirror = builder->mirror;
    mirror->has_built_ins |= !strncmp(name, "gl_", 3);
    mirror->has_images |= is_image_type(element.type);
    int source = uniform_cache_find(builder->cache,
                                    builder->driver->gl.GetUniformLocation(mirror->original, name));
    if (source < 0 || element.location < 0) /* it is internal, built in, or in a block */
        return true;
    return array_push(&mirror->uniforms,
                      (MirroredUniform){.source = source, .location = element.location}) &&
           (!is_sampler_type(element.type) || array_push(&mirror->samplers, source));
}

bool uniform_mirror_build(UniformMirror *mirror, const Driver *driver, const UniformCache *cache,
                          GLuint cover_program)
{
    uniform_mirror_free(mirror);
    *mirror = (UniformMirror){.original = cache->program, .cover_program = cover_program};
    return visit_uniforms(driver, cover_program, pair_uniform,
                          &(MirrorBuilder){mirror, cache, driver});
}

static void copy_uniform_block_bindings(UniformMirror *mirror, const Driver *driver)
{
    const GladGLContext *gl = &driver->gl;
    mirror->uniform_buffers = 0;
    mirror->has_uncached_blocks = false;
    GLint count =
        driver_get_program_integer(driver, mirror->cover_program, GL_ACTIVE_UNIFORM_BLOCKS);
    for (GLuint to = 0; to < (GLuint)count; to++) {
        char name[UNIFORM_NAME_SIZE];
        gl->GetActiveUniformBlockName(mirror->cover_program, to, sizeof name, NULL, name);
        GLuint from = gl->GetUniformBlockIndex(mirror->original, name);
        if (from == GL_INVALID_INDEX)
            continue;
        GLint binding = 0;
        gl->GetActiveUniformBlockiv(mirror->original, from, GL_UNIFORM_BLOCK_BINDING, &binding);
        gl->UniformBlockBinding(mirror->cover_program, to, (GLuint)binding);
        if (binding < CACHED_BINDING_COUNT)
            mirror->uniform_buffers |= 1u << binding;
        else
            mirror->has_uncached_blocks = true;
    }
}

static void copy_storage_block_bindings(const UniformMirror *mirror, const GladGLContext *gl)
{
    const GLenum blocks = GL_SHADER_STORAGE_BLOCK, property = GL_BUFFER_BINDING;
    GLint count = 0;
    gl->GetProgramInterfaceiv(mirror->cover_program, blocks, GL_ACTIVE_RESOURCES, &count);
    for (GLuint to = 0; to < (GLuint)count; to++) {
        char name[UNIFORM_NAME_SIZE];
        gl->GetProgramResourceName(mirror->cover_program, blocks, to, sizeof name, NULL, name);
        GLuint from = gl->GetProgramResourceIndex(mirror->original, blocks, name);
        if (from == GL_INVALID_INDEX)
            continue;
        GLint binding = 0;
        gl->GetProgramResourceiv(mirror->original, blocks, from, 1, &property, 1, NULL, &binding);
        gl->ShaderStorageBlockBinding(mirror->cover_program, to, (GLuint)binding);
    }
}

void uniform_mirror_update_blocks(UniformMirror *mirror, const Driver *driver, uint32_t epoch)
{
    if (!mirror->original || (mirror->has_block_bindings && mirror->block_epoch == epoch))
        return;
    copy_uniform_block_bindings(mirror, driver);
    if (driver->gl.VERSION_4_3 || driver->gl.ARB_shader_storage_buffer_object)
        copy_storage_block_bindings(mirror, &driver->gl);
    mirror->has_block_bindings = true;
    mirror->block_epoch = epoch;
}

bool uniform_mirror_record(UniformMirror *mirror, const Driver *driver, UniformCache *cache,
                           uint64_t log_id, UniformValues *values)
{
    if (!array_reserve(values, values->count + mirror->uniforms.count))
        return false;
    bool records_all = mirror->log_id != log_id;
    mirror->log_id = log_id;
    for (size_t i = 0; i < mirror->uniforms.count; i++) {
        MirroredUniform *uniform = &mirror->uniforms.items[i];
        const CachedUniform *source = uniform_cache_get(cache, driver, uniform->source);
        if (!records_all && uniform->revision == source->revision)
            continue;
        uniform->revision = source->revision;
        values->items[values->count] = source->value;
        values->items[values->count++].location = uniform->location;
    }
    return true;
}

bool uniform_mirror_has_unit_conflict(const UniformMirror *mirror, const Driver *driver,
                                      UniformCache *cache, GLuint first_reserved_unit)
{
    for (size_t i = 0; i < mirror->samplers.count; i++) {
        const UniformValue *sampler =
            &uniform_cache_get(cache, driver, mirror->samplers.items[i])->value;
        if (sampler->unsigned_integers[0] >= first_reserved_unit)
            return true;
        for (size_t j = 0; j < i; j++) {
            const UniformValue *other = &cache->uniforms.items[mirror->samplers.items[j]].value;
            if (other->type != sampler->type && other->integers[0] == sampler->integers[0])
                return true;
        }
    }
    return false;
}

#define SAMPLER_TYPES(shape)                                                                       \
    case GL_SAMPLER_##shape:                                                                       \
    case GL_INT_SAMPLER_##shape:                                                                   \
    case GL_UNSIGNED_INT_SAMPLER_##shape

BindingKind get_sampler_binding_kind(GLenum type)
{
    // clang-format off
    switch (type) {
    SAMPLER_TYPES(1D): return BINDING_TEXTURE_1D;
    SAMPLER_TYPES(2D): return BINDING_TEXTURE_2D;
    SAMPLER_TYPES(2D_RECT): return BINDING_TEXTURE_RECTANGLE;
    SAMPLER_TYPES(3D): return BINDING_TEXTURE_3D;
    SAMPLER_TYPES(CUBE): return BINDING_TEXTURE_CUBE_MAP;
    SAMPLER_TYPES(2D_ARRAY): return BINDING_TEXTURE_2D_ARRAY;
    default: return BINDING_NONE;
    }
    // clang-format on
}

void uniform_mirror_free(UniformMirror *mirror)
{
    array_free(&mirror->uniforms);
    array_free(&mirror->samplers);
}
