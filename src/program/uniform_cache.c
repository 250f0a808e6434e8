#include "program/uniform_cache.h"

#include <stdio.h>

enum { INDEX_SIZE = 16, MAX_LOCATION = 1 << 20 };

#define VECTOR(TYPE, size, kind, field)                                                            \
    case TYPE:                                                                                     \
        if (original)                                                                              \
            gl->GetUniform##kind##v(original, from, value->field);                                 \
        else                                                                                       \
            gl->Uniform##size##kind##v(value->location, 1, value->field);                          \
        break;

#define MATRIX(TYPE, size, kind, field)                                                            \
    case TYPE##size:                                                                               \
        if (original)                                                                              \
            gl->GetUniform##kind##v(original, from, value->field);                                 \
        else                                                                                       \
            gl->UniformMatrix##size##kind##v(value->location, 1, GL_FALSE, value->field);          \
        break;

// clang-format off
#define VECTORS(TYPE, ...)                                                                         \
    VECTOR(TYPE##_VEC2, 2, __VA_ARGS__) VECTOR(TYPE##_VEC3, 3, __VA_ARGS__)                        \
    VECTOR(TYPE##_VEC4, 4, __VA_ARGS__)

#define MATRICES(TYPE, ...)                                                                        \
    MATRIX(TYPE, 2, __VA_ARGS__)   MATRIX(TYPE, 2x3, __VA_ARGS__) MATRIX(TYPE, 2x4, __VA_ARGS__)   \
    MATRIX(TYPE, 3x2, __VA_ARGS__) MATRIX(TYPE, 3, __VA_ARGS__)   MATRIX(TYPE, 3x4, __VA_ARGS__)   \
    MATRIX(TYPE, 4x2, __VA_ARGS__) MATRIX(TYPE, 4x3, __VA_ARGS__) MATRIX(TYPE, 4, __VA_ARGS__)

/* Reads the value from the original, or without one writes it to the program in use. */
static void transfer_value(const GladGLContext *gl, GLuint original, GLint from, UniformValue *value)
{
    switch (value->type) {
        VECTOR(GL_FLOAT, 1, f, floats)
        VECTORS(GL_FLOAT, f, floats)
        MATRICES(GL_FLOAT_MAT, f, floats)
        VECTOR(GL_DOUBLE, 1, d, doubles)
        VECTORS(GL_DOUBLE, d, doubles)
        MATRICES(GL_DOUBLE_MAT, d, doubles)
        VECTOR(GL_UNSIGNED_INT, 1, ui, unsigned_integers)
        VECTORS(GL_UNSIGNED_INT, ui, unsigned_integers)
        VECTORS(GL_BOOL, ui, unsigned_integers)
        VECTORS(GL_INT, i, integers)
    default: /* a bool, or the unit of a sampler or image */
        VECTOR(GL_INT, 1, i, integers)
    }
}
// clang-format on

void set_uniform(const GladGLContext *gl, const UniformValue *value)
{
    transfer_value(gl, 0, 0, (UniformValue *)value);
}

bool is_sampler_type(GLenum type)
{
    return (type >= GL_SAMPLER_1D && type <= GL_SAMPLER_2D_RECT_SHADOW) ||
           (type >= GL_SAMPLER_1D_ARRAY && type <= GL_SAMPLER_CUBE_SHADOW) ||
           (type >= GL_INT_SAMPLER_1D && type <= GL_UNSIGNED_INT_SAMPLER_BUFFER) ||
           (type >= GL_SAMPLER_CUBE_MAP_ARRAY && type <= GL_UNSIGNED_INT_SAMPLER_CUBE_MAP_ARRAY) ||
           (type >= GL_SAMPLER_2D_MULTISAMPLE &&
            type <= GL_UNSIGNED_INT_SAMPLER_2D_MULTISAMPLE_ARRAY);
}

static bool is_transferable(const Driver *driver, GLenum type)
{
    /* Those of NV_gpu_shader5 and ARB_gpu_shader_int64, from GL_INT8_NV to GL_FLOAT16_VEC4_NV. */
    bool has_unusual_width = (type >= 0x8FE0 && type <= 0x8FFB) || type == 0x140E || type == 0x140F;
    return !has_unusual_width &&
           !(is_image_type(type) && driver->is_es); /* where its unit is fixed */
}

bool visit_uniforms(const Driver *driver, GLuint program, UniformVisitor *visit, void *data)
{
    const GladGLContext *gl = &driver->gl;
    GLint uniform_count = driver_get_program_integer(driver, program, GL_ACTIVE_UNIFORMS);
    for (GLuint uniform = 0; uniform < (GLuint)uniform_count; uniform++) {
        char name[UNIFORM_NAME_SIZE + INDEX_SIZE];
        GLsizei length = 0;
        GLint size = 0;
        UniformValue element = {0};
        gl->GetActiveUniform(program, uniform, UNIFORM_NAME_SIZE, &length, &size, &element.type,
                             name);
        if (length > 3 && !strcmp(name + length - 3, "[0]"))
            length -= 3;
        for (int i = 0; i < size && element.location >= 0; i++) {
            if (i > 0)
                snprintf(name + length, INDEX_SIZE, "[%d]", i);
            element.location =
                is_transferable(driver, element.type) ? gl->GetUniformLocation(program, name) : -1;
            if (!visit(data, name, element, i, size))
                return false;
        }
    }
    return true;
}

static bool add_uniform(void *data, const char *name, UniformValue element, int index, int count)
{
    (void)name;
    UniformCache *cache = data;
    if (element.location < 0)
        return true;
    size_t location = (size_t)element.location;
    if (location >= MAX_LOCATION || !array_reserve(&cache->by_location, location + 1))
        return false;
    while (cache->by_location.count <= location)
        cache->by_location.items[cache->by_location.count++] = -1;
    cache->by_location.items[location] = (int)cache->uniforms.count;
    return array_push(&cache->uniforms, (CachedUniform){.value = element,
                                                        .is_array = count > 1,
                                                        .remaining_elements = count - index});
}

bool uniform_cache_build(UniformCache *cache, const Driver *driver, GLuint program)
{
    if (cache->program == program)
        return true;
    if (!visit_uniforms(driver, program, add_uniform, cache)) {
        uniform_cache_free(cache);
        return false;
    }
    cache->program = program;
    return true;
}

void uniform_cache_set_epoch(UniformCache *cache, uint32_t epoch)
{
    for (size_t i = 0; cache->epoch != epoch && i < cache->uniforms.count; i++)
        cache->uniforms.items[i].is_known = false;
    cache->epoch = epoch;
}

static void store_value(CachedUniform *uniform, const void *value, size_t size)
{
    uniform->revision += !is_bitwise_equal(uniform->value.doubles, value, size);
    memcpy(uniform->value.doubles, value, size);
    uniform->is_known = true;
}

void uniform_cache_query(UniformCache *cache, const Driver *driver, int index)
{
    CachedUniform *uniform = &cache->uniforms.items[index];
    UniformValue value = uniform->value;
    transfer_value(&driver->gl, cache->program, value.location, &value);
    store_value(uniform, value.doubles, sizeof value.doubles);
}

/* Whether the command is certain to succeed, and to store its values unconverted. */
static bool is_plain_command(const CachedUniform *uniform, const Driver *driver,
                             const UniformCommand *command)
{
    if (!command->values || (command->count > 1 && !uniform->is_array))
        return false;
    if (command->type == GL_INT && command->count == 1 && is_sampler_type(uniform->value.type))
        return *(const GLuint *)command->values < (GLuint)driver->max_texture_units;
    return command->type == uniform->value.type;
}

void uniform_cache_track(UniformCache *cache, const Driver *driver, const UniformCommand *command)
{
    int index = uniform_cache_find(cache, command->location);
    if (index < 0)
        return;
    CachedUniform *first = &cache->uniforms.items[index];
    bool is_plain = is_plain_command(first, driver, command);
    for (int i = 0; i < command->count && i < first->remaining_elements &&
                    (size_t)index + (size_t)i < cache->uniforms.count;
         i++) {
        if (is_plain)
            store_value(&first[i],
                        (const char *)command->values + (size_t)i * command->element_size,
                        command->element_size);
        else
            first[i].is_known = false;
    }
}

void uniform_cache_free(UniformCache *cache)
{
    array_free(&cache->uniforms);
    array_free(&cache->by_location);
    cache->program = 0;
}
