#include "mixed/reduction.h"

#include "gl/vertex_arrays.h"
#include "shaders.h"

#include <float.h>

enum { COLOR_UNIT = MAX_COVERAGE_TEXTURES };

/* The draw buffers */

static DrawBuffer make_normalized_buffer(const Driver *driver, GLenum name, int bits, bool is_srgb)
{
    bool has_floats = !driver->is_es || driver->gl.ES_VERSION_3_2;
    GLenum format = bits <= 8 && !is_srgb ? GL_RGBA8
                    : has_floats          ? bits <= 10 ? GL_RGBA16F : GL_RGBA32F
                    : is_srgb             ? GL_SRGB8_ALPHA8
                                          : GL_RGBA8;
    return (DrawBuffer){
        .name = name, .format = format, .kind = COLOR_FLOAT, .min_value = 0, .max_value = 1};
}

static DrawBuffer read_draw_buffer(const Driver *driver, GLenum name)
{
    bool encodes_srgb = driver->is_es || driver->gl.IsEnabled(GL_FRAMEBUFFER_SRGB);
    if (name != GL_NONE && name < GL_COLOR_ATTACHMENT0) /* a buffer of the default framebuffer */
        return make_normalized_buffer(driver, name, 8, encodes_srgb);
    if (name == GL_NONE || read_attached_image(driver, name).type == GL_NONE)
        return (DrawBuffer){.name = GL_NONE};

    int bits = max(get_attachment_parameter(driver, name, GL_FRAMEBUFFER_ATTACHMENT_RED_SIZE),
                   get_attachment_parameter(driver, name, GL_FRAMEBUFFER_ATTACHMENT_ALPHA_SIZE));
    GLint encoding =
        get_attachment_parameter(driver, name, GL_FRAMEBUFFER_ATTACHMENT_COLOR_ENCODING);
    switch (get_attachment_parameter(driver, name, GL_FRAMEBUFFER_ATTACHMENT_COMPONENT_TYPE)) {
    case GL_INT: return (DrawBuffer){.name = name, .format = GL_RGBA32I, .kind = COLOR_SIGNED};
    case GL_UNSIGNED_INT:
        return (DrawBuffer){.name = name, .format = GL_RGBA32UI, .kind = COLOR_UNSIGNED};
    case GL_SIGNED_NORMALIZED:
        return (DrawBuffer){.name = name,
                            .format = GL_RGBA32F,
                            .kind = COLOR_FLOAT,
                            .min_value = -1,
                            .max_value = 1};
    case GL_FLOAT:
        return (DrawBuffer){.name = name,
                            .format = bits <= 16 ? GL_RGBA16F : GL_RGBA32F,
                            .kind = COLOR_FLOAT,
                            .min_value = -FLT_MAX,
                            .max_value = FLT_MAX};
    default: return make_normalized_buffer(driver, name, bits, encodes_srgb && encoding == GL_SRGB);
    }
}

static bool is_writable(const Driver *driver, int buffer)
{
    GLint mask[4] = {0};
    if (driver->gl.ColorMaski)
        driver->gl.GetIntegeri_v(GL_COLOR_WRITEMASK, (GLuint)buffer, mask);
    else
        driver->gl.GetIntegerv(GL_COLOR_WRITEMASK, mask);
    return mask[0] || mask[1] || mask[2] || mask[3];
}

static void inspect_blend_state(DrawBuffer *first, MixedResources *resources)
{
    Blend blend = read_blend(resources->device.driver);
    if (blend_is_advanced(blend) && first->kind == COLOR_FLOAT)
        first->kind = COLOR_ADVANCED;
    if (blend_reads_second_color(blend))
        record_limitation(resources, LIMITATION_DUAL_SOURCE_BLEND);
}

bool reduction_read_buffers(Reduction *reduction, MixedResources *resources)
{
    const Driver *driver = resources->device.driver;
    bool writes_color = false;
    reduction->buffer_count = 0;
    for (int i = 0; i < min(driver->max_draw_buffers, MAX_COLOR_BUFFERS); i++) {
        reduction->buffers[i] = read_draw_buffer(
            driver, (GLenum)driver_get_integer(driver, GL_DRAW_BUFFER0 + (GLenum)i));
        if (reduction->buffers[i].name != GL_NONE) {
            reduction->buffer_count = i + 1;
            writes_color |= is_writable(driver, i);
        }
    }
    if (writes_color && driver_blends(driver))
        inspect_blend_state(&reduction->buffers[0], resources);
    return writes_color;
}

/* The scratch textures */

void reduction_attach_coverage(const Reduction *reduction, const Driver *driver, int slice)
{
    scratch_attach(&reduction->coverage[slice / SLICES_PER_TEXTURE], driver, 0);
    driver->gl.DrawBuffers(1, &(GLenum){GL_COLOR_ATTACHMENT0});
}

void reduction_attach_colors(const Reduction *reduction, const Driver *driver)
{
    GLenum points[MAX_COLOR_BUFFERS];
    for (int i = 0; i < reduction->buffer_count; i++) {
        bool is_used = reduction->buffers[i].name != GL_NONE;
        scratch_attach(is_used ? &reduction->colors[i] : NULL, driver, i);
        points[i] = is_used ? GL_COLOR_ATTACHMENT0 + (GLenum)i : GL_NONE;
    }
    driver->gl.DrawBuffers(reduction->buffer_count, points);
}

static int count_coverage_textures(const Raster *raster)
{
    return (get_slice_count(&raster->samples) + SLICES_PER_TEXTURE - 1) / SLICES_PER_TEXTURE;
}

bool reduction_prepare(Reduction *reduction, const Device *device, const Raster *raster,
                       PixelBox area, PixelBox box)
{
    int samples = raster->samples.color_count;
    bool ok = true;
    for (int i = 0; ok && i < reduction->buffer_count; i++)
        ok = reduction->buffers[i].name == GL_NONE ||
             scratch_reserve(&reduction->colors[i], device, reduction->buffers[i].format, samples,
                             area);

    StateGuard guard;
    guard_begin(&guard, device->driver);
    override_with_new_framebuffer(&guard, GL_DRAW_FRAMEBUFFER);
    override_scissor(&guard, box.left, box.bottom, box.right - box.left, box.top - box.bottom);
    override_color_masks(&guard, ALL_CHANNELS);
    for (int i = 0; ok && i < count_coverage_textures(raster); i++) {
        ok = scratch_reserve(&reduction->coverage[i], device, GL_RGBA8, samples, area);
        reduction_attach_coverage(reduction, device->driver, i * SLICES_PER_TEXTURE);
        ok = ok &&
             device->gl->CheckFramebufferStatus(GL_DRAW_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE;
        if (ok)
            device->gl->ClearBufferfv(GL_COLOR, 0, (const GLfloat[]){1, 1, 1, 1});
    }
    guard_end(&guard);
    return ok;
}

/* The reduction pass */

void override_to_fill_viewport(StateGuard *guard)
{
    static const GLenum capabilities[] = {
        GL_CULL_FACE,       GL_DEPTH_TEST, GL_STENCIL_TEST, GL_SAMPLE_ALPHA_TO_COVERAGE,
        GL_SAMPLE_COVERAGE,
    };
    const Driver *driver = guard->driver;
    for (size_t i = 0; i < COUNT_OF(capabilities); i++)
        override_enable(guard, capabilities[i], false);
    if (driver->gl.SampleMaski)
        override_enable(guard, GL_SAMPLE_MASK, false);
    if (!driver->is_es) {
        override_enable(guard, GL_SAMPLE_ALPHA_TO_ONE, false);
        override_enable(guard, GL_MULTISAMPLE, true);
    }
    if (driver->has_fixed_function) {
        override_enable(guard, GL_ALPHA_TEST, false);
        override_enable(guard, GL_POLYGON_STIPPLE, false);
    }
    override_default_polygon_state(guard);
    save_program_binding(guard);
    save_vertex_array_binding(guard);
}

void override_to_fill_box(StateGuard *guard, PixelBox box)
{
    override_to_fill_viewport(guard);
    override_viewport(guard, (const GLfloat[]){(float)box.left, (float)box.bottom,
                                               (float)(box.right - box.left),
                                               (float)(box.top - box.bottom)});
}

enum { COVERAGE, COLORS, SAMPLE, FACTORS, MODULATED, RANGE };

#define REDUCE_SOURCE                                                                              \
    .name = "reduce.frag", .vertex = shader_viewport_vert, .fragment = shader_reduce_frag,         \
    .features = {"LOCATION", "KIND", "MULTISAMPLED", "COVERAGE_COUNT"},                            \
    .uniforms = {"coverage", "colors", "sample_index", "factors", "modulated", "range"}

/*
 * Returns NULL if the program fails to build. It runs on every pixel, so it is specialised to fetch
 * only the coverage textures in use.
 */
static const Program *use_program(Reduction *reduction, const Device *device, const Raster *raster,
                                  int index)
{
    ColorKind kind = reduction->buffers[index].kind;
    bool is_multisampled = raster->samples.color_count > 1;
    static const ProgramSource sources[] = {
        {REDUCE_SOURCE}, {REDUCE_SOURCE, .extension = "GL_KHR_blend_equation_advanced"}};
    return program_cache_use(
        device, &sources[kind == COLOR_ADVANCED && !device->gl->ES_VERSION_3_2],
        (ProgramFeatures){{index, (int)kind, is_multisampled, count_coverage_textures(raster)}});
}

static bool reduce_buffer(Reduction *reduction, const Device *device, const Raster *raster,
                          int index)
{
    const GladGLContext *gl = device->gl;
    const DrawBuffer *buffer = &reduction->buffers[index];
    const Modulation *modulation = &raster->modulation;
    int samples = raster->samples.color_count;
    const Program *program = use_program(reduction, device, raster, index);
    if (!program)
        return false;
    const GLint *uniforms = program->uniforms;
    gl->Uniform1iv(uniforms[COVERAGE], MAX_COVERAGE_TEXTURES, (const GLint[]){0, 1, 2, 3});
    gl->Uniform1i(uniforms[COLORS], COLOR_UNIT);
    gl->Uniform1fv(uniforms[FACTORS], MAX_RASTER_SAMPLES + 1, modulation->factors);
    gl->Uniform2i(uniforms[MODULATED], modulation->scales_rgb, modulation->scales_alpha);
    gl->Uniform2f(uniforms[RANGE], buffer->min_value, buffer->max_value);
    gl->BindTexture(get_texture_target(samples), reduction->colors[index].name);

    for (int sample = 0; sample < samples; sample++) {
        if (samples > 1)
            gl->SampleMaski(0, 1u << sample);
        gl->Uniform1i(uniforms[SAMPLE], sample);
        gl->DrawArrays(GL_TRIANGLE_STRIP, 0, 4);
    }
    return true;
}

/* Selects draw buffer `selected_index`, or all draw buffers if it is negative. */
static void select_buffers(const Reduction *reduction, const GladGLContext *gl, int selected_index)
{
    GLenum names[MAX_COLOR_BUFFERS];
    for (int i = 0; i < reduction->buffer_count; i++)
        names[i] = selected_index < 0 || i == selected_index ? reduction->buffers[i].name : GL_NONE;
    if (reduction->buffer_count > 1)
        gl->DrawBuffers(reduction->buffer_count, names);
}

bool reduction_draw(Reduction *reduction, const Device *device, const Raster *raster, PixelBox box)
{
    int samples = raster->samples.color_count;
    StateGuard guard;
    guard_begin(&guard, device->driver);
    override_to_fill_box(&guard, box);
    if (samples > 1)
        override_sample_mask(&guard, 1);
    save_texture_bindings(&guard, GL_TEXTURE_2D, 0, COLOR_UNIT + 1);
    for (int unit = 0; unit <= COLOR_UNIT; unit++) {
        device->gl->ActiveTexture(GL_TEXTURE0 + (GLenum)unit);
        override_texture(&guard, get_texture_target(samples),
                         reduction->coverage[min(unit, count_coverage_textures(raster) - 1)].name);
    }

    bool ok = bind_bare_vertex_array(device, &reduction->vertex_array);
    for (int i = 0; ok && i < reduction->buffer_count; i++) {
        if (reduction->buffers[i].name != GL_NONE) {
            select_buffers(reduction, device->gl, i);
            ok = reduce_buffer(reduction, device, raster, i);
        }
    }
    select_buffers(reduction, device->gl, -1);
    guard_end(&guard);
    return ok;
}
