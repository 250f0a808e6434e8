#include "program/cover_program.h"

#include "gl/program_cache.h"
#include "program/generator.h"
#include "shaders.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

static void attach_vertex_shader(const Device *device, GLuint program, const char *version,
                                 const char *extensions, const char *defines, const char *shader,
                                 const FragmentStage *stage)
{
    const char *texts[] = {version,
                           extensions,
                           stage->vertex_outputs,
                           defines,
                           shader,
                           "void nvpr_feed_inputs(vec4 nvpr_point)\n{\n",
                           stage->vertex_feed,
                           "}\n"};
    program_attach(device, program, GL_VERTEX_SHADER, COUNT_OF(texts), texts);
}

static void attach_polygon_shaders(const Device *device, GLuint program,
                                   const ShaderSources *source, const FragmentStage *stage)
{
    char defines[128];
    snprintf(defines, sizeof defines, "#define NVPR_BUILT_INS %d\n#define NVPR_INPUTS %d\n",
             stage->reads_generated_built_ins ? BUILT_IN_INPUT_COUNT : 0, stage->generated_count);
    attach_vertex_shader(device, program, stage->vertex_head, "", defines, shader_cover_vert,
                         stage);
    device->gl->BindAttribLocation(program, 0, "nvpr_corner");
    for (size_t at = 0; at < source->text.count; at += strlen(source->text.items + at) + 1)
        program_attach(device, program, GL_FRAGMENT_SHADER, 1,
                       (const char *[]){source->text.items + at});
}

static bool is_in_name(char c)
{
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || isdigit((unsigned char)c) ||
           c == '_';
}

/* Replaces a whole word with another of the same length. */
static void replace_word(char *text, const char *word, const char *replacement)
{
    size_t length = strlen(word);
    for (char *at = text; (at = strstr(at, word)); at += length)
        if ((at == text || !is_in_name(at[-1])) && !is_in_name(at[length]))
            memcpy(at, replacement, length);
}

/* It goes at the end of the application's shader, in that shader's version, to see its output. */
static bool write_modulator(char **text, const Driver *driver, const FragmentStage *stage)
{
    return asprintf(
               text,
               "\nvoid nvpr_modulate(%svec4 nvpr_by) { %s = clamp(%s, 0.0, 1.0) * nvpr_by; }\n",
               driver->is_es ? "highp " : "", stage->sole_output, stage->sole_output) >= 0;
}

/*
 * Desktop GLSL links shaders of different versions, so internal ones are of the newest. In ES a
 * stage is one shader, and both stages are of one version, so the application's is raised to that.
 */
static bool attach_masked_shaders(const Device *device, GLuint program, const ShaderSources *source,
                                  const FragmentStage *stage, CoverProgramVariant variant)
{
    bool modulates = is_modulating_variant(variant);
    const Driver *driver = device->driver;
    char *text = malloc(source->text.count), *modulator = NULL;
    if (!text || (modulates && !write_modulator(&modulator, driver, stage))) {
        free(text);
        return false;
    }
    memcpy(text, source->text.items, source->text.count);
    const char *tail = modulator ? modulator : "";

    char version[64], defines[192];
    snprintf(version, sizeof version, "#version %s%s\n", get_newest_glsl_version(driver),
             driver->has_fixed_function ? " compatibility" : "");
    snprintf(defines, sizeof defines,
             "\n#define NVPR_INPUTS %d\n#define NVPR_MASKS_SAMPLES %d\n"
             "#define NVPR_HAS_BUFFER_TEXTURES %d\n#define NVPR_MODULATES %d\n"
             "#define NVPR_CLIPS %d\n",
             stage->generated_count, driver->shades_samples, driver->has_buffer_textures, modulates,
             variant == COVER_VARIANT_CLIPPED);
    const char *extensions = strstr(stage->vertex_head, "#extension");
    attach_vertex_shader(device, program, version, extensions ? extensions : "", defines,
                         shader_masked_quad_vert, stage);

    for (char *shader = text; shader < text + source->text.count; shader += strlen(shader) + 1) {
        replace_word(shader, "main", "nvpr");
        if (driver->is_es) {
            replace_word(shader, "300 es", get_newest_glsl_version(driver));
            replace_word(shader, "310 es", get_newest_glsl_version(driver));
        } else {
            program_attach(device, program, GL_FRAGMENT_SHADER, 2, (const char *[]){shader, tail});
        }
    }
    const char *fragment[] = {driver->is_es ? text : version, driver->is_es ? tail : "",
                              get_glsl_extensions(driver, GL_FRAGMENT_SHADER), defines,
                              shader_masked_quad_frag};
    program_attach(device, program, GL_FRAGMENT_SHADER, COUNT_OF(fragment), fragment);
    free(text);
    free(modulator);
    return true;
}

/* The original is asked where its outputs went, as bindings made since its link do not count. */
static void bind_outputs(const GladGLContext *gl, GLuint program, GLuint original,
                         const FragmentStage *stage)
{
    PFNGLBINDFRAGDATALOCATIONINDEXEDPROC bind = gl->BindFragDataLocationIndexed;
    PFNGLGETFRAGDATAINDEXPROC get_index = gl->GetFragDataIndex;
    if (gl->EXT_blend_func_extended) {
        bind = gl->BindFragDataLocationIndexedEXT;
        get_index = gl->GetFragDataIndexEXT;
    }
    for (size_t i = 0; bind && i < stage->outputs.count; i++) {
        const char *name = stage->outputs.items[i];
        GLint location = gl->GetFragDataLocation(original, name);
        if (location >= 0)
            bind(program, (GLuint)location, get_index(original, name) == 1, name);
    }
}

static void locate_uniforms(CoverProgram *program, const GladGLContext *gl)
{
    program->coefficients = gl->GetUniformLocation(program->name, "nvpr_coefficients");
    program->corners = gl->GetUniformLocation(program->name, "nvpr_corners");
    program->path_points = gl->GetUniformLocation(program->name, "nvpr_path_points");
    program->quads = gl->GetUniformLocation(program->name, "nvpr_quads");
    program->texels = gl->GetUniformLocation(program->name, "nvpr_texels");
    program->to_clip = gl->GetUniformLocation(program->name, "nvpr_to_clip");
    program->factors = gl->GetUniformLocation(program->name, "nvpr_factors");
    program->clip_mask = gl->GetUniformLocation(program->name, "nvpr_clip_mask");
}

Status cover_program_build(CoverProgram *cover_program, const Device *device,
                           const UniformCache *uniforms, const ShaderSources *source,
                           const FragmentStage *stage, CoverProgramVariant variant)
{
    if (!object_create_for_group(device, GL_PROGRAM, &cover_program->name))
        return STATUS_OUT_OF_MEMORY;
    GLuint name = cover_program->name;
    if (variant == COVER_VARIANT_POLYGON) {
        attach_polygon_shaders(device, name, source, stage);
    } else if (!attach_masked_shaders(device, name, source, stage, variant)) {
        object_delete(device, GL_PROGRAM, name);
        return STATUS_OUT_OF_MEMORY;
    }
    if (uniforms)
        bind_outputs(device->gl, name, uniforms->program, stage);
    if (!program_link(device, name, NULL))
        return STATUS_UNSUPPORTED;

    locate_uniforms(cover_program, device->gl);
    if (!uniforms || uniform_mirror_build(&cover_program->mirror, device->driver, uniforms, name))
        return STATUS_OK;
    object_delete(device, GL_PROGRAM, name);
    return STATUS_OUT_OF_MEMORY;
}
