/* Values that covers generate: colours, texture coordinates, fog, and the inputs of shaders. */
#include "conformance/support/calls.h"

#define FIXED_CASE(name, ...) CASE(GENERATION, name, .is_compatibility_only = true, __VA_ARGS__)

/* Coefficients for two components that rise with x and y. Each mode gives the same ramp. */
static const struct {
    GLenum mode;
    GLfloat coefficients[16];
} ramps[] = {
    {GL_OBJECT_LINEAR_NV, {1 / 24.0f, 0, -2 / 24.0f, 0, 1 / 20.0f, -4 / 20.0f}},
    {GL_PATH_OBJECT_BOUNDING_BOX_NV, {1, 0, 0, 0, 1, 0}},
    {GL_EYE_LINEAR_NV, {1 / 48.0f, 0, 0, -8 / 48.0f, 0, 1 / 40.0f, 0, -12 / 40.0f}},
};

static Rgba ramp(Point p)
{
    return rgba((p.x - 8) / 48, (p.y - 12) / 40, 0, 1);
}

static Rgba swapped_ramp(Point p)
{
    Rgba color = ramp(p);
    return (Rgba){color.g, color.r, 0, 255};
}

/* Draws under a modelview matrix other than the one that generation was set up with. */
static void check_box(Rgba (*shade)(Point))
{
    start_picture(0);
    specify_box(PATH, 2, 4, 24, 20);
    glMatrixLoad3x2fNV(GL_PATH_MODELVIEW_NV, FLOATS(2, 0, 0, 2, 4, 4));
    fill(PATH);
    glMatrixLoadIdentityEXT(GL_PATH_MODELVIEW_NV);
    Figure box = {0};
    figure_box(&box, 8, 12, 48, 40);
    reference_shade(&box, shade);
    expect_colors();
}

static Rgba uniform_color;

static Rgba uniform(Point p)
{
    (void)p;
    return uniform_color;
}

static void check_uniform_box(Rgba color)
{
    uniform_color = color;
    check_box(uniform);
}

FIXED_CASE(color_modes, .drawing = DRAWS)
{
    for (size_t i = 0; i < COUNT_OF(ramps); i++) {
        about("mode 0x%X", ramps[i].mode);
        glPathColorGenNV(GL_PRIMARY_COLOR, ramps[i].mode, GL_RGB, ramps[i].coefficients);
        check_box(ramp);
    }
}

FIXED_CASE(color_formats, .drawing = DRAWS_SINGLE_SAMPLE)
{
    static const struct {
        GLenum format;
        Rgba color;
    } formats[] = {{GL_LUMINANCE, {51, 51, 51, 40}}, {GL_INTENSITY, {51, 51, 51, 51}},
                   {GL_ALPHA, {10, 20, 30, 51}},     {GL_LUMINANCE_ALPHA, {51, 51, 51, 102}},
                   {GL_RGB, {51, 102, 153, 40}},     {GL_RGBA, {51, 102, 153, 204}}};
    use_color((Rgba){10, 20, 30, 40});
    for (size_t i = 0; i < COUNT_OF(formats); i++) {
        about("format 0x%X", formats[i].format);
        glPathColorGenNV(GL_PRIMARY_COLOR_NV, GL_OBJECT_LINEAR, formats[i].format,
                         FLOATS(0, 0, 0.2f, 0, 0, 0.4f, 0, 0, 0.6f, 0, 0, 0.8f));
        check_uniform_box(formats[i].color);
    }
}

FIXED_CASE(constant_color, .drawing = DRAWS_SINGLE_SAMPLE)
{
    glPathColorGenNV(GL_PRIMARY_COLOR, GL_CONSTANT, GL_RGBA, FLOATS(0.2f, 0.4f, 0.6f, 0.8f));
    check_uniform_box((Rgba){51, 102, 153, 204});
}

FIXED_CASE(secondary_color_is_summed, .drawing = DRAWS_SINGLE_SAMPLE)
{
    use_color((Rgba){0, 0, 0, 255});
    glEnable(GL_COLOR_SUM);
    glPathColorGenNV(GL_SECONDARY_COLOR_NV, ramps[0].mode, GL_RGB, ramps[0].coefficients);
    check_box(ramp);
}

FIXED_CASE(texture_coordinates, .drawing = DRAWS)
{
    static Rgba texels[256][256];
    for (int t = 0; t < 256; t++)
        for (int s = 0; s < 256; s++)
            texels[t][s] = (Rgba){(uint8_t)t, (uint8_t)s, 0, 255};
    glActiveTexture(GL_TEXTURE1);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, 256, 256, 0, GL_RGBA, GL_UNSIGNED_BYTE, texels);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    glEnable(GL_TEXTURE_2D);
    for (size_t i = 0; i < COUNT_OF(ramps); i++) {
        about("mode 0x%X", ramps[i].mode);
        glPathTexGenNV(GL_TEXTURE1, ramps[i].mode, 2, ramps[i].coefficients);
        check_box(swapped_ramp);
    }
}

FIXED_CASE(fog, .drawing = DRAWS_SINGLE_SAMPLE)
{
    glEnable(GL_FOG);
    glFogi(GL_FOG_MODE, GL_LINEAR);
    glFogi(GL_FOG_COORDINATE_SOURCE, GL_FOG_COORDINATE);
    glFogCoordf(0.75f);
    glPathFogGenNV(GL_FOG_COORDINATE);
    check_uniform_box(rgba(0.25, 0.25, 0.25, 1));

    start_picture(0);
    glFogi(GL_FOG_COORDINATE_SOURCE, GL_FRAGMENT_DEPTH);
    glPathFogGenNV(GL_FRAGMENT_DEPTH);
    glTranslatef(0, 0, -0.5f);
    fill(PATH);
    reference_paint_box(2, 4, 24, 20, rgba(0.5, 0.5, 0.5, 1));
    expect_colors();
}

static GLint generation_state(PFNGLGETPATHTEXGENIVNVPROC query, GLenum which, GLenum name)
{
    GLint value = -1;
    query(which, name, &value);
    return value;
}

FIXED_CASE(generation_reads_back)
{
    const GLenum color = GL_SECONDARY_COLOR_NV, set = GL_TEXTURE2;
    GLfloat values[16];
    expect_equal(generation_state(glGetPathColorGenivNV, color, GL_PATH_GEN_MODE_NV), GL_NONE);
    expect_equal(generation_state(glGetPathTexGenivNV, set, GL_PATH_GEN_COMPONENTS_NV), 0);
    expect_equal(integer_state(GL_PATH_FOG_GEN_MODE_NV), GL_FRAGMENT_DEPTH);

    glScalef(2, 4, 1);
    glPathColorGenNV(color, GL_OBJECT_LINEAR, GL_ALPHA, FLOATS(1, 2, 3));
    glPathTexGenNV(set, GL_EYE_LINEAR, 1, FLOATS(1, 2, 3, 4));
    glPathFogGenNV(GL_FOG_COORDINATE);
    expect_equal(generation_state(glGetPathColorGenivNV, color, GL_PATH_GEN_MODE_NV),
                 GL_OBJECT_LINEAR);
    expect_equal(generation_state(glGetPathColorGenivNV, color, GL_PATH_GEN_COLOR_FORMAT_NV),
                 GL_ALPHA);
    expect_equal(generation_state(glGetPathTexGenivNV, set, GL_PATH_GEN_MODE_NV), GL_EYE_LINEAR);
    expect_equal(generation_state(glGetPathTexGenivNV, set, GL_PATH_GEN_COMPONENTS_NV), 1);
    expect_equal(integer_state(GL_PATH_FOG_GEN_MODE_NV), GL_FOG_COORDINATE);
    glGetPathColorGenfvNV(color, GL_PATH_GEN_COEFF_NV, values);
    expect_array(values, ((GLfloat[16]){1, 2, 3}), 16, 0);
    glGetPathTexGenfvNV(set, GL_PATH_GEN_COEFF_NV, values);
    expect_array(values, ((GLfloat[16]){0.5f, 0.5f, 3, 4}), 16, 1e-6);
}

FIXED_CASE(generation_errors)
{
    const GLfloat *some = ramps[0].coefficients;
    GLenum beyond = GL_TEXTURE0 + (GLenum)integer_state(GL_MAX_TEXTURE_COORDS);
    expect_error(GL_INVALID_ENUM, glPathColorGenNV(BAD_ENUM, GL_OBJECT_LINEAR, GL_RGB, some));
    expect_error(GL_INVALID_ENUM, glPathColorGenNV(GL_PRIMARY_COLOR, BAD_ENUM, GL_RGB, some));
    expect_error(GL_INVALID_ENUM,
                 glPathColorGenNV(GL_PRIMARY_COLOR, GL_EYE_LINEAR, BAD_ENUM, some));
    expect_error(GL_INVALID_ENUM, glPathColorGenNV(GL_PRIMARY_COLOR, GL_NONE, GL_RGB, some));
    expect_error(GL_INVALID_ENUM, glPathTexGenNV(beyond, GL_OBJECT_LINEAR, 2, some));
    expect_error(GL_INVALID_ENUM, glPathTexGenNV(GL_TEXTURE0, BAD_ENUM, 2, some));
    expect_error(GL_INVALID_VALUE, glPathTexGenNV(GL_TEXTURE0, GL_OBJECT_LINEAR, 5, some));
    expect_error(GL_INVALID_VALUE, glPathTexGenNV(GL_TEXTURE0, GL_NONE, 1, some));
    expect_error(GL_INVALID_ENUM, glPathFogGenNV(BAD_ENUM));
    expect_error(GL_INVALID_ENUM,
                 generation_state(glGetPathColorGenivNV, BAD_ENUM, GL_PATH_GEN_MODE_NV));
    expect_error(GL_INVALID_ENUM, generation_state(glGetPathTexGenivNV, GL_TEXTURE0, BAD_ENUM));
}

/* The vertex shader would give other values, and no area, if a cover ran it. */
static GLuint use_ramp_program(void)
{
    if (!glGetProgramResourceLocation)
        skip("this context has no program interface queries");
    return use_program("in vec3 vertex; out vec2 ramp; out float blue;"
                       "void main() { gl_Position = vec4(0); ramp = vertex.xy; blue = vertex.z; }",
                       "in vec2 ramp; in float blue; uniform bool swap; out vec4 color;"
                       "void main() { color = vec4(swap ? ramp.yx : ramp, blue, 1); }");
}

static GLint input(GLuint program, const char *name)
{
    return glGetProgramResourceLocation(program, GL_FRAGMENT_INPUT_NV, name);
}

CASE(INPUTS, input_modes, .drawing = DRAWS)
{
    GLuint program = use_ramp_program();
    for (size_t i = 0; i < COUNT_OF(ramps); i++) {
        about("mode 0x%X", ramps[i].mode);
        glProgramPathFragmentInputGenNV(program, input(program, "ramp"), ramps[i].mode, 2,
                                        ramps[i].coefficients);
        glUniform1i(glGetUniformLocation(program, "swap"), i == 1);
        check_box(i == 1 ? swapped_ramp : ramp);
    }
}

CASE(INPUTS, constant_and_unset_inputs, .drawing = DRAWS_SINGLE_SAMPLE)
{
    GLuint program = use_ramp_program();
    glProgramPathFragmentInputGenNV(program, input(program, "blue"), GL_CONSTANT_NV, 1,
                                    FLOATS(0.6f));
    check_uniform_box((Rgba){0, 0, 153, 255});
}

CASE(INPUTS, built_in_inputs, .drawing = DRAWS_SINGLE_SAMPLE, .is_compatibility_only = true)
{
    use_program("void main() { gl_Position = gl_Vertex; gl_FrontColor = gl_Color;"
                "gl_TexCoord[1] = gl_MultiTexCoord1; }",
                "void main() { gl_FragColor = vec4(gl_TexCoord[1].s, gl_Color.gba); }");
    glPathTexGenNV(GL_TEXTURE1, ramps[0].mode, 1, ramps[0].coefficients);
    glPathColorGenNV(GL_PRIMARY_COLOR, ramps[1].mode, GL_RGB, ramps[1].coefficients);
    check_box(ramp);
}

CASE(INPUTS, inputs_read_back)
{
    const GLenum interface = GL_FRAGMENT_INPUT_NV;
    GLuint program = use_ramp_program();
    GLuint index = glGetProgramResourceIndex(program, interface, "ramp");
    GLint count = 0, state[4] = {0}, location = input(program, "ramp");
    glGetProgramInterfaceiv(program, interface, GL_ACTIVE_RESOURCES, &count);
    expect_equal(count, 2);
    expect_equal(input(program, "absent"), -1);

    glProgramPathFragmentInputGenNV(program, location, GL_OBJECT_LINEAR_NV, 2,
                                    FLOATS(1, 2, 3, 4, 5, 6));
    const GLenum properties[] = {GL_PATH_GEN_MODE_NV, GL_PATH_GEN_COMPONENTS_NV, GL_TYPE,
                                 GL_LOCATION};
    glGetProgramResourceiv(program, interface, index, 4, properties, 4, NULL, state);
    expect_equal(state[0], GL_OBJECT_LINEAR_NV);
    expect_equal(state[1], 2);
    expect_equal(state[2], GL_FLOAT_VEC2);
    expect_equal(state[3], location);

    const GLenum property = GL_PATH_GEN_COEFF_NV;
    GLfloat values[16] = {0};
    glGetProgramResourcefvNV(program, interface, index, 1, &property, 16, &count, values);
    expect_equal(count, 16);
    expect_array(values, ((GLfloat[16]){1, 2, 3, 4, 5, 6}), 16, 0);
    expect_error(GL_INVALID_ENUM, glGetProgramResourcefvNV(program, GL_UNIFORM, 0, 1, &property, 16,
                                                           &count, values));
}

CASE(INPUTS, input_errors)
{
    const GLfloat *some = ramps[0].coefficients;
    const GLenum linear = GL_OBJECT_LINEAR_NV;
    GLuint program = use_ramp_program(), unlinked = glCreateProgram();
    GLint location = input(program, "ramp");
    expect_error(GL_NO_ERROR, glProgramPathFragmentInputGenNV(program, -1, linear, 2, some));
    expect_error(GL_INVALID_OPERATION,
                 glProgramPathFragmentInputGenNV(unlinked, 0, linear, 2, some));
    expect_error(GL_INVALID_OPERATION,
                 glProgramPathFragmentInputGenNV(program, location, linear, 3, some));
    expect_error(GL_INVALID_OPERATION,
                 glProgramPathFragmentInputGenNV(program, 20, linear, 2, some));
    expect_error(GL_INVALID_ENUM,
                 glProgramPathFragmentInputGenNV(program, location, BAD_ENUM, 2, some));
}
