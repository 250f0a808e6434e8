#include "gl/bindings.h"

static const struct {
    GLenum target, query;
} kinds[BINDING_KIND_COUNT] = {
    [BINDING_TEXTURE_1D] = {GL_TEXTURE_1D, GL_TEXTURE_BINDING_1D},
    [BINDING_TEXTURE_2D] = {GL_TEXTURE_2D, GL_TEXTURE_BINDING_2D},
    [BINDING_TEXTURE_RECTANGLE] = {GL_TEXTURE_RECTANGLE, GL_TEXTURE_BINDING_RECTANGLE},
    [BINDING_TEXTURE_3D] = {GL_TEXTURE_3D, GL_TEXTURE_BINDING_3D},
    [BINDING_TEXTURE_CUBE_MAP] = {GL_TEXTURE_CUBE_MAP, GL_TEXTURE_BINDING_CUBE_MAP},
    [BINDING_TEXTURE_2D_ARRAY] = {GL_TEXTURE_2D_ARRAY, GL_TEXTURE_BINDING_2D_ARRAY},
    [BINDING_SAMPLER] = {GL_SAMPLER, GL_SAMPLER_BINDING},
    [BINDING_UNIFORM_BUFFER] = {GL_UNIFORM_BUFFER, GL_UNIFORM_BUFFER_BINDING},
};

BufferRange read_buffer_range(const Driver *driver, GLenum target, GLuint index)
{
    static const GLenum queries[][3] = {
        {GL_UNIFORM_BUFFER_BINDING, GL_UNIFORM_BUFFER_START, GL_UNIFORM_BUFFER_SIZE},
        {GL_SHADER_STORAGE_BUFFER_BINDING, GL_SHADER_STORAGE_BUFFER_START,
         GL_SHADER_STORAGE_BUFFER_SIZE},
        {GL_ATOMIC_COUNTER_BUFFER_BINDING, GL_ATOMIC_COUNTER_BUFFER_START,
         GL_ATOMIC_COUNTER_BUFFER_SIZE}};
    const GLenum *names = queries[target == GL_UNIFORM_BUFFER          ? 0
                                  : target == GL_SHADER_STORAGE_BUFFER ? 1
                                                                       : 2];
    BufferRange range = {0};
    driver->gl.GetInteger64i_v(names[0], index, &range.name);
    if (range.name) {
        driver->gl.GetInteger64i_v(names[1], index, &range.start);
        driver->gl.GetInteger64i_v(names[2], index, &range.size);
    }
    return range;
}

void bind_buffer_range(const GladGLContext *gl, GLenum target, GLuint index, BufferRange range)
{
    if (range.size)
        gl->BindBufferRange(target, index, (GLuint)range.name, range.start, range.size);
    else
        gl->BindBufferBase(target, index, (GLuint)range.name);
}

BindingKind find_texture_binding_kind(const Driver *driver, GLenum target)
{
    if (driver->is_es && (target == GL_TEXTURE_1D || target == GL_TEXTURE_RECTANGLE))
        return BINDING_NONE;
    for (BindingKind kind = 0; kind < BINDING_SAMPLER; kind++)
        if (kinds[kind].target == target)
            return kind;
    return BINDING_NONE;
}

GLenum get_binding_target(BindingKind kind)
{
    return kinds[kind].target;
}

static NameCache *get_names(BindingCache *cache, BindingKind kind)
{
    return kind == BINDING_UNIFORM_BUFFER ? &cache->buffers
           : kind == BINDING_SAMPLER      ? &cache->samplers
                                          : &cache->textures;
}

void binding_cache_read(BindingCache *cache, const Driver *driver, BindingKind kind, GLuint index,
                        GLuint active_unit)
{
    BufferRange *object = &cache->objects[kind][index];
    if (kind == BINDING_UNIFORM_BUFFER) {
        *object = read_buffer_range(driver, GL_UNIFORM_BUFFER, index);
    } else {
        if (index != active_unit)
            driver->gl.ActiveTexture(GL_TEXTURE0 + index);
        *object = (BufferRange){.name = (GLuint)driver_get_integer(driver, kinds[kind].query)};
        if (index != active_unit)
            driver->gl.ActiveTexture(GL_TEXTURE0 + active_unit);
    }
    cache->known[kind] |= 1u << index;
    if (object->name)
        name_cache_set(get_names(cache, kind), (GLuint)object->name, 1 + kind);
}

void binding_cache_track(BindingCache *cache, Binding binding)
{
    GLuint name = (GLuint)binding.object.name;
    cache->objects[binding.kind][binding.index] = binding.object;
    cache->known[binding.kind] &= ~(1u << binding.index);
    if (!name || name_cache_get(get_names(cache, binding.kind), name) == 1 + binding.kind)
        cache->known[binding.kind] |= 1u << binding.index;
}

void set_binding(const GladGLContext *gl, Binding binding)
{
    if (binding.kind == BINDING_UNIFORM_BUFFER) {
        bind_buffer_range(gl, GL_UNIFORM_BUFFER, binding.index, binding.object);
    } else if (binding.kind == BINDING_SAMPLER) {
        gl->BindSampler(binding.index, (GLuint)binding.object.name);
    } else {
        gl->ActiveTexture(GL_TEXTURE0 + binding.index);
        gl->BindTexture(kinds[binding.kind].target, (GLuint)binding.object.name);
    }
}
