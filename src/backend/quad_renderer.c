#include "backend/quad_renderer.h"

#include "gl/program_cache.h"
#include "gl/vertex_arrays.h"
#include "shaders.h"

enum { QUADS, TEXELS, TO_CLIP, DEPTH, FIRST_SAMPLE, STENCIL_BIT, PAINT };

#define QUAD_UNIFORMS                                                                              \
    .uniforms = {"quads", "texels", "to_clip", "depth", "first_sample", "stencil_bit", "paint"}

_Static_assert(sizeof(QuadUniforms) <= sizeof((Program *)0)->uniform_values, "it is kept there");

void quad_renderer_use_program(QuadRenderer *renderer, GLuint program, bool has_both_stages)
{
    if (program == renderer->program)
        return;
    if (renderer->program && has_both_stages)
        renderer->device->gl->UseProgram(program);
    else
        switch_program(renderer->device->gl, program);
    renderer->program = has_both_stages ? program : 0;
}

Status quad_renderer_bind_vertex_array(QuadRenderer *renderer, bool counts)
{
    GLuint *name = counts ? &renderer->counting_vertex_array : &renderer->bare_vertex_array;
    if (*name && *name == renderer->vertex_array)
        return STATUS_OK;
    bool ok =
        (counts ? bind_counting_vertex_array : bind_bare_vertex_array)(renderer->device, name);
    renderer->vertex_array = *name;
    return status_from_allocation(ok);
}

/* A new program has zeros, which no to_clip equals. */
static void set_uniforms(const Device *device, Program *program, const QuadUniforms *values)
{
    const GladGLContext *gl = device->gl;
    if (is_bitwise_equal(program->uniform_values, values, sizeof *values))
        return;
    memcpy(program->uniform_values, values, sizeof *values);
    gl->Uniform1i(program->uniforms[QUADS],
                  (GLint)get_tile_buffer_unit(device->driver, TILE_BUFFER_QUADS));
    gl->Uniform1i(program->uniforms[TEXELS],
                  (GLint)get_tile_buffer_unit(device->driver, TILE_BUFFER_TEXELS));
    gl->Uniform4fv(program->uniforms[TO_CLIP], 1, values->to_clip);
    gl->Uniform3fv(program->uniforms[DEPTH], 1, values->depth);
    gl->Uniform1i(program->uniforms[FIRST_SAMPLE], values->first_sample);
    gl->Uniform1i(program->uniforms[STENCIL_BIT], values->stencil_bit);
}

static Status use_quad_program(QuadRenderer *renderer, const ProgramSource *source,
                               ProgramFeatures features, Program **program)
{
    Status status = program_cache_get(renderer->device, source, features, program);
    status = status ? status : quad_renderer_bind_vertex_array(renderer, false);
    if (status == STATUS_OK)
        quad_renderer_use_program(renderer, (*program)->name, true);
    return status;
}

/* With a `pass_count` above 1, each pass draws one sample under a sample mask. */
static Status draw_quads(QuadRenderer *renderer, const ProgramSource *source,
                         ProgramFeatures features, int list, int pass_count)
{
    Program *program;
    Status status = use_quad_program(renderer, source, features, &program);
    if (status != STATUS_OK)
        return status;

    QuadUniforms uniforms = renderer->uniforms;
    for (int sample = 0; sample < pass_count; sample++, uniforms.first_sample++) {
        StateGuard guard;
        guard_begin_nested(&guard, renderer->device->driver);
        if (pass_count > 1)
            override_sample_mask(&guard, 1u << sample);
        set_uniforms(renderer->device, program, &uniforms);
        renderer->backend->functions->draw_list(renderer->backend, list);
        guard_end(&guard);
    }
    return STATUS_OK;
}

Status draw_color_quads(QuadRenderer *renderer, int list, int kind, bool is_alpha)
{
    static const ProgramSource source = {
        .name = "tile_quad.frag",
        .vertex = shader_tile_quad_vert,
        .fragment = shader_tile_quad_frag,
        .features = {"STENCIL_DELTAS", "KIND", "IS_ALPHA", "SHADES_SAMPLES", "SHOWS_TILES"},
        QUAD_UNIFORMS};
    int sample_count = kind == QUAD_SOLID ? 1 : renderer->sample_count;
    bool shades_samples = sample_count > 1 && renderer->device->driver->shades_samples;
    ProgramFeatures features = {{false, kind, is_alpha, shades_samples, renderer->shows_tiles}};
    return draw_quads(renderer, &source, features, list, shades_samples ? 1 : sample_count);
}

Status draw_stencil_quads(QuadRenderer *renderer, int list, bool has_deltas)
{
    static const ProgramSource source = {.name = "stencil.frag",
                                         .vertex = shader_tile_quad_vert,
                                         .fragment = shader_stencil_frag,
                                         .features = {"STENCIL_DELTAS", "SAMPLES"},
                                         QUAD_UNIFORMS};
    int samples_per_pass = renderer->device->driver->shades_samples ? renderer->sample_count : 1;
    return draw_quads(renderer, &source, (ProgramFeatures){{has_deltas, samples_per_pass}}, list,
                      renderer->sample_count / samples_per_pass);
}

Status draw_mesh_strip(QuadRenderer *renderer, int first, int count, const GLfloat color[4])
{
    static const ProgramSource source = {.name = "mesh.vert",
                                         .vertex = shader_mesh_vert,
                                         .fragment = shader_mesh_frag,
                                         QUAD_UNIFORMS};
    Program *program;
    Status status = use_quad_program(renderer, &source, (ProgramFeatures){0}, &program);
    if (status != STATUS_OK)
        return status;
    set_uniforms(renderer->device, program, &renderer->uniforms);
    if (color)
        renderer->device->gl->Uniform4fv(program->uniforms[PAINT], 1, color);
    renderer->device->gl->DrawArrays(GL_TRIANGLE_STRIP, first, count);
    return STATUS_OK;
}
