#include "glsl/types.h"

// clang-format off
#define VECTORS(scalar, prefix, CODE, wide, is_float)                                              \
    {scalar, CODE, 1, (is_float)},                                                                 \
    {prefix "vec2", CODE##_VEC2, 1, 2 * (is_float)},                                               \
    {prefix "vec3", CODE##_VEC3, wide, 3 * (is_float)},                                            \
    {prefix "vec4", CODE##_VEC4, wide, 4 * (is_float)}

#define MATRICES(prefix, CODE, wide)                                                               \
    {prefix "mat2", CODE##2, 2, 0},              {prefix "mat2x2", CODE##2, 2, 0},                 \
    {prefix "mat2x3", CODE##2x3, 2 * (wide), 0}, {prefix "mat2x4", CODE##2x4, 2 * (wide), 0},      \
    {prefix "mat3", CODE##3, 3 * (wide), 0},     {prefix "mat3x2", CODE##3x2, 3, 0},               \
    {prefix "mat3x3", CODE##3, 3 * (wide), 0},   {prefix "mat3x4", CODE##3x4, 3 * (wide), 0},      \
    {prefix "mat4", CODE##4, 4 * (wide), 0},     {prefix "mat4x2", CODE##4x2, 4, 0},               \
    {prefix "mat4x3", CODE##4x3, 4 * (wide), 0}, {prefix "mat4x4", CODE##4, 4 * (wide), 0}
// clang-format on

/* `wide` is the number of locations for a vector of three or four. */
static const GlslType types[] = {
    VECTORS("float", "", GL_FLOAT, 1, true),
    VECTORS("int", "i", GL_INT, 1, false),
    VECTORS("uint", "u", GL_UNSIGNED_INT, 1, false),
    VECTORS("double", "d", GL_DOUBLE, 2, false),
    MATRICES("", GL_FLOAT_MAT, 1),
    MATRICES("d", GL_DOUBLE_MAT, 2),
};

GlslType glsl_type(Token name)
{
    for (size_t i = 0; i < COUNT_OF(types); i++)
        if (token_is(name, types[i].name))
            return types[i];
    return (GlslType){.locations = 1};
}

const BuiltInInput built_in_inputs[] = {
    {"gl_Color", GL_FLOAT_VEC4, 0, true},
    {"gl_SecondaryColor", GL_FLOAT_VEC4, 0, true},
    {"gl_TexCoord", GL_FLOAT_VEC4, 8, true},
    {"gl_FogFragCoord", GL_FLOAT, 0, true},
    {"gl_FragCoord", GL_FLOAT_VEC4, 0, false},
    {"gl_FrontFacing", GL_BOOL, 0, false},
    {"gl_HelperInvocation", GL_BOOL, 0, false},
    {"gl_PointCoord", GL_FLOAT_VEC2, 0, false},
    {"gl_PrimitiveID", GL_INT, 0, false},
    {"gl_Layer", GL_INT, 0, false},
    {"gl_ViewportIndex", GL_INT, 0, false},
    {"gl_SampleID", GL_INT, 0, false},
    {"gl_SamplePosition", GL_FLOAT_VEC2, 0, false},
    {"gl_SampleMaskIn", GL_INT, 1, false},
    {0},
};
