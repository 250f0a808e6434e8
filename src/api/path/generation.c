/* The generation of colours, texture coordinates and fog, which only fixed function has. */
#include "api/path/generation.h"

#include "api/arguments.h"
#include "api/intercept/get.h"
#include "api/path/matrices.h"
#include "hooks.h"

#include <cglm/mat4.h>
#include <string.h>

static bool require_mode(Context *context, GLenum genMode)
{
    return require_enum(context, genMode == GL_NONE || is_generating_mode(genMode), genMode,
                        "GL_NONE, GL_CONSTANT, GL_OBJECT_LINEAR, GL_EYE_LINEAR or "
                        "GL_PATH_OBJECT_BOUNDING_BOX_NV");
}

/* A singular modelview matrix leaves `coefficients` unchanged. */
static void transform_planes_to_eye_space(Context *context, float coefficients[16])
{
    mat4 modelview, inverse, planes;
    read_matrix(context, GL_MODELVIEW, (float *)modelview);
    if (glm_mat4_det(modelview) == 0)
        return;
    glm_mat4_inv(modelview, inverse);
    glm_mat4_transpose(inverse);
    memcpy(planes, coefficients, sizeof planes);
    glm_mat4_mul(inverse, planes, planes);
    memcpy(coefficients, planes, sizeof planes);
}

bool generator_set(Context *context, Generator *generator, GLenum genMode, GLint components,
                   const GLfloat *coeffs)
{
    bool is_valid_count = genMode == GL_NONE ? components == 0 : components >= 1 && components <= 4;
    if (!require_mode(context, genMode) ||
        !require(context, is_valid_count, GL_INVALID_VALUE,
                 "components is %d, but must be 0 for GL_NONE and otherwise 1 to 4", components) ||
        !require_array(context, coeffs, components))
        return false;

    *generator = (Generator){.mode = genMode, .components = components};
    for (int i = 0; i < components * get_generator_stride(genMode); i++)
        generator->coefficients[i] = coeffs[i];
    if (genMode == GL_EYE_LINEAR)
        transform_planes_to_eye_space(context, generator->coefficients);
    return true;
}

static bool require_fixed_function(Context *context)
{
    return require(context, context->driver.has_fixed_function, GL_INVALID_OPERATION,
                   "requires a compatibility context; use glProgramPathFragmentInputGenNV");
}

static Generator *require_color(Context *context, GLenum color)
{
    bool is_primary = color == GL_PRIMARY_COLOR || color == GL_PRIMARY_COLOR_NV;
    if (!require_fixed_function(context) ||
        !require_enum(context, is_primary || color == GL_SECONDARY_COLOR_NV, color,
                      "GL_PRIMARY_COLOR, GL_PRIMARY_COLOR_NV or GL_SECONDARY_COLOR_NV"))
        return NULL;
    return &context->renderer.generation
                .colors[is_primary ? GENERATED_PRIMARY : GENERATED_SECONDARY];
}

static Generator *require_texture_set(Context *context, GLenum texCoordSet)
{
    GLuint set = texCoordSet - GL_TEXTURE0;
    if (!require_fixed_function(context) ||
        !require_enum(context, set < GENERATED_TEXTURE_SETS, texCoordSet,
                      "GL_TEXTURE0 to GL_TEXTURE7"))
        return NULL;
    return &context->renderer.generation.textures[set];
}

int count_color_format_components(GLenum format)
{
    switch (format) {
    case GL_NONE: return 0;
    case GL_LUMINANCE:
    case GL_INTENSITY:
    case GL_ALPHA: return 1;
    case GL_LUMINANCE_ALPHA: return 2;
    case GL_RGB: return 3;
    case GL_RGBA: return 4;
    default: return -1;
    }
}

void exec_glPathColorGenNV(Context *context, GLenum color, GLenum genMode, GLenum colorFormat,
                           const GLfloat *coeffs)
{
    Generator *generator = require_color(context, color);
    int components = count_color_format_components(colorFormat);
    if (generator &&
        require_enum(context, genMode == GL_NONE ? components == 0 : components > 0, colorFormat,
                     "GL_NONE if genMode is, and otherwise a format such as GL_RGBA") &&
        generator_set(context, generator, genMode, components, coeffs))
        generator->format = colorFormat;
}

void exec_glPathTexGenNV(Context *context, GLenum texCoordSet, GLenum genMode, GLint components,
                         const GLfloat *coeffs)
{
    Generator *generator = require_texture_set(context, texCoordSet);
    if (generator)
        generator_set(context, generator, genMode, components, coeffs);
}

void exec_glPathFogGenNV(Context *context, GLenum genMode)
{
    if (require_fixed_function(context) &&
        require_enum(context, genMode == GL_FRAGMENT_DEPTH || genMode == GL_FOG_COORDINATE, genMode,
                     "GL_FRAGMENT_DEPTH or GL_FOG_COORDINATE"))
        context->renderer.generation.fog_mode = genMode;
}

bool query_generation(Context *context, GLenum name, QueryResult *result)
{
    return name == GL_PATH_FOG_GEN_MODE_NV && context->driver.has_fixed_function &&
           query_result_set_number(result, context->renderer.generation.fog_mode);
}

static bool query_generator(Context *context, const Generator *generator, GLenum pname,
                            QueryResult *result)
{
    if (pname == GL_PATH_GEN_MODE_NV)
        return query_result_set_number(result, generator->mode);
    return require_enum(context, pname == GL_PATH_GEN_COEFF_NV, pname,
                        "a GL_PATH_GEN_* name that applies to this generator") &&
           query_result_set_floats(result, generator->coefficients, 16);
}

static bool query_color(Context *context, GLenum color, GLenum pname, QueryResult *result)
{
    const Generator *generator = require_color(context, color);
    return generator && (pname == GL_PATH_GEN_COLOR_FORMAT_NV
                             ? query_result_set_number(result, generator->format)
                             : query_generator(context, generator, pname, result));
}

static bool query_texture_set(Context *context, GLenum texCoordSet, GLenum pname,
                              QueryResult *result)
{
    const Generator *generator = require_texture_set(context, texCoordSet);
    return generator && (pname == GL_PATH_GEN_COMPONENTS_NV
                             ? query_result_set_number(result, generator->components)
                             : query_generator(context, generator, pname, result));
}

void exec_glGetPathColorGenivNV(Context *context, GLenum color, GLenum pname, GLint *value)
{
    QueryResult result;
    if (query_color(context, color, pname, &result) && require_array(context, value, 1))
        query_result_get_integers(&result, value);
}

void exec_glGetPathColorGenfvNV(Context *context, GLenum color, GLenum pname, GLfloat *value)
{
    QueryResult result;
    if (query_color(context, color, pname, &result) && require_array(context, value, 1))
        query_result_get_floats(&result, value);
}

void exec_glGetPathTexGenivNV(Context *context, GLenum texCoordSet, GLenum pname, GLint *value)
{
    QueryResult result;
    if (query_texture_set(context, texCoordSet, pname, &result) && require_array(context, value, 1))
        query_result_get_integers(&result, value);
}

void exec_glGetPathTexGenfvNV(Context *context, GLenum texCoordSet, GLenum pname, GLfloat *value)
{
    QueryResult result;
    if (query_texture_set(context, texCoordSet, pname, &result) && require_array(context, value, 1))
        query_result_get_floats(&result, value);
}
