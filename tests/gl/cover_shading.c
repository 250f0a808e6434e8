/* Covers are shaded by whatever is bound, with generated inputs. */
#include "tests/support/shaders.h"

/* Each is 1 in the pixel that `covered` reads, and far from that in its neighbours. */
#define ONE_AT_X 1, 0, -3.5f
#define ONE_AT_Y 0, 1, -7.5f

static void fixed_function_mixes_generated_and_current_values(void **state)
{
    (void)state;
    glColor4f(0, 0, 1, 1);
    glShadeModel(GL_FLAT);
    glPathColorGenNV(GL_PRIMARY_COLOR, GL_OBJECT_LINEAR, GL_ALPHA, (float[]){0.4f, 0, -1.6f});
    assert_int_equal(covered(), 0x0000FF33);
    glPathColorGenNV(GL_PRIMARY_COLOR, GL_PATH_OBJECT_BOUNDING_BOX_NV, GL_LUMINANCE,
                     (float[]){0, 0.4f * SIDE, -3});
    assert_int_equal(covered(), 0x666666FF);

    /* An eye plane stays where it was given, while the path moves. */
    glPathColorGenNV(GL_PRIMARY_COLOR, GL_EYE_LINEAR, GL_INTENSITY, (float[]){0.4f, 0, 1, -1.6f});
    glMatrixTranslatefEXT(GL_MODELVIEW, 2, 0, 0.2f);
    assert_int_equal(covered(), 0x66666666);
    assert_int_equal(state_integer(GL_SHADE_MODEL), GL_FLAT);
}

static void fog_is_the_depth_or_the_current_coordinate(void **state)
{
    (void)state;
    glEnable(GL_FOG);
    glFogi(GL_FOG_MODE, GL_LINEAR);
    glFogCoordf(0.8f);
    glMatrixTranslatefEXT(GL_MODELVIEW, 0, 0, -0.6f);
    assert_int_equal(covered(), 0x666666FF);
    glPathFogGenNV(GL_FOG_COORDINATE);
    assert_int_equal(covered(), 0x333333FF);
}

static void built_in_inputs_reach_a_shader(void **state)
{
    (void)state;
    use_program(NULL, "#version 110\nvoid main() { gl_FragColor = vec4(gl_TexCoord[5].xy, "
                      "gl_FogFragCoord + gl_SecondaryColor.b, gl_Color.a); }");
    glPathTexGenNV(GL_TEXTURE5, GL_OBJECT_LINEAR, 1, (float[]){ONE_AT_X});
    glMultiTexCoord2f(GL_TEXTURE5, 0, 0.2f);
    glSecondaryColor3f(0, 0, 0.2f);
    glMatrixTranslatefEXT(GL_MODELVIEW, 0, 0, -0.2f);
    assert_int_equal(covered(), 0xFF3366FF);

    use_program(NULL, "#version 130\nflat in vec4 gl_Color;"
                      "void main() { gl_FragColor = gl_Color; }");
    glColor3f(0, 1, 0);
    assert_int_equal(covered(), GREEN);
}

static void a_program_with_no_fragment_shader_leaves_fixed_function(void **state)
{
    (void)state;
    use_program(NOWHERE, NULL);
    glColor3f(1, 1, 0);
    assert_int_equal(covered(), YELLOW);
}

static void with_no_program_a_cover_still_resets_the_stencil(void **state)
{
    (void)state;
    glStencilFillPathNV(stage.square, GL_INVERT, 0x05);
    assert_int_equal(stencil_at(&stage.target, 4, 8), 5);
    glCoverFillPathNV(stage.square, GL_BOUNDING_BOX_NV);
    assert_int_equal(stencil_at(&stage.target, 4, 8), 0);
}

/* Both sources pass `uv`, which the fragment shader shows as red and green. */
static void assert_uv_is_generated(const char *vertex, const char *fragment, const char *name)
{
    GLuint program = use_program(vertex, fragment);
    assert_int_equal(covered(), BLACK);
    glProgramPathFragmentInputGenNV(program, input_location(program, name), GL_OBJECT_LINEAR, 2,
                                    (float[]){ONE_AT_X, ONE_AT_Y});
    assert_int_equal(covered(), YELLOW);
    assert_int_equal(packed(color_at(&stage.target, 3, 8)), GREEN);
    assert_int_equal(packed(color_at(&stage.target, 4, 7)), RED);
}

#define SET_UV "void main() { uv = vec2(1); gl_Position = vec4(9, 9, 9, 1); }"
#define SHOW_UV "out vec4 color; void main() { color = vec4(uv, 0, 1); }"

static void the_vertex_shader_is_ignored(void **state)
{
    (void)state;
    assert_uv_is_generated("out vec2 uv;" SET_UV, "in vec2 uv;" SHOW_UV, "uv");
    assert_uv_is_generated("centroid out vec2 uv;" SET_UV, "centroid in vec2 uv;" SHOW_UV, "uv");
}

static void the_oldest_glsl_works(void **state)
{
    (void)state;
#define OLD(head)                                                                                  \
    head "varying vec2 uv; invariant uv;" SET_UV,                                                  \
        head "varying vec2 uv; invariant uv; void main() { gl_FragColor = vec4(uv, 0, 1); }"
    if (stage.profile == PROFILE_ES)
        assert_uv_is_generated(OLD("#version 100\nprecision mediump float;"), "uv");
    else
        assert_uv_is_generated(OLD("#version 120\n"), "uv");
}

static void inputs_may_come_from_macros(void **state)
{
    (void)state;
    assert_uv_is_generated("out vec2 uv;" SET_UV,
                           "#if __VERSION__ >= 130 && !defined(GL_no_such_extension)\n"
                           "#define INPUT(type, name) in type name;\n"
                           "#else\n"
                           "#define INPUT(type, name) varying float name;\n"
                           "#endif\n"
                           "INPUT(vec2, uv) /* in vec3 uv; */" SHOW_UV,
                           "uv");
}

static void blocks_are_fed_past_a_geometry_shader(void **state)
{
    (void)state;
#define BLOCK "Data { flat int id; noperspective vec2 uv; }"
    GLuint program = glCreateProgram();
    attach(program, GL_VERTEX_SHADER, NOWHERE);
    attach(program, GL_GEOMETRY_SHADER,
           "layout(points) in; layout(points, max_vertices = 1) out; out " BLOCK ";"
           "void main() { id = 1; uv = vec2(0); EmitVertex(); }");
    attach(program, GL_FRAGMENT_SHADER,
           "in " BLOCK " data; out vec4 color; void main() { color = vec4(data.uv, data.id, 1); }");
    set_input(link_and_use(program), "Data.uv", COORDS(0, 1));
    assert_int_equal(covered(), GREEN);

    assert_uv_is_generated("out " BLOCK ";" SET_UV, "in " BLOCK ";" SHOW_UV, "uv");
}

static void other_types_of_input_are_zero(void **state)
{
    (void)state;
#define TYPES(in)                                                                                  \
    "const int N = 1 + 1; struct S { vec2 p; float q; }; flat " in " ivec2 i; " in " mat2 m; " in  \
    " float a[N], v; " in " S s;"
    GLuint program = use_program(
        TYPES("out") "void main() { i = ivec2(1); m = mat2(1); a[1] = v = s.q = 1.0; }",
        TYPES("in") "out vec4 color;"
                    "void main() { color = vec4(float(i.y) + m[1][1] + a[1] + s.q, v, 0, 1); }");
    set_input(program, "v", COORDS(1));
    assert_int_equal(covered(), GREEN);
}

static void a_stage_may_have_several_shaders(void **state)
{
    (void)state;
    GLuint program = glCreateProgram();
    attach(program, GL_VERTEX_SHADER, "out vec2 uv;" SET_UV);
    attach(program, GL_FRAGMENT_SHADER, "in vec2 uv; float green() { return uv.y; }");
    attach(program, GL_FRAGMENT_SHADER,
           "in vec2 uv; float green(); out vec4 c; void main() { c = vec4(uv.x, green(), 0, 1); }");
    set_input(link_and_use(program), "uv", COORDS(1, 1));
    assert_int_equal(covered(), YELLOW);
}

static void a_pipeline_lends_its_fragment_stage(void **state)
{
    (void)state;
    skip_below(41, 31);
    const char *texts[] = {
        stage.profile == PROFILE_ES ? "#version 310 es\n" : "#version 410\n",
        "precision highp float; layout(location = 5) in vec2 uv; uniform float blue;",
        "out vec4 color; void main() { color = vec4(uv, blue, 1); }"};
    GLuint program = glCreateShaderProgramv(GL_FRAGMENT_SHADER, 3, texts), pipeline;
    glGenProgramPipelines(1, &pipeline);
    glBindProgramPipeline(pipeline);
    glUseProgramStages(pipeline, GL_FRAGMENT_SHADER_BIT, program);
    glProgramPathFragmentInputGenNV(program, 5, GL_CONSTANT, 2, (float[]){1, 0});
    assert_int_equal(covered(), RED);

    glActiveShaderProgram(pipeline, program);
    glUniform1f(glGetUniformLocation(program, "blue"), 1);
    glDeleteProgram(program);
    assert_int_equal(covered(), 0xFF00FFFF);
    assert_int_equal(state_integer(GL_CURRENT_PROGRAM), 0);
}

/* A plain colour is batched only where the stencil buffer is known to be clear. */
static bool stencil_is_known_after(const char *fragment)
{
    glClear(GL_STENCIL_BUFFER_BIT);
    use_program(NULL, fragment);
    fill(stage.square);
    glUseProgram(0);
    uint64_t before = nvprEmuCounter(NVPR_EMU_BATCHED_COVERS);
    fill(stage.square);
    return nvprEmuCounter(NVPR_EMU_BATCHED_COVERS) > before;
}

static void only_a_shader_that_can_discard_loses_track_of_the_stencil(void **state)
{
    (void)state;
    close_context(stage.context);
    open_stage(PROFILE_COMPATIBILITY, "cpu",
               EGL_NO_CONTEXT); /* whatever else the environment asks for */
    assert_true(stencil_is_known_after("// discard\n#if 0\ndiscard\n#endif\n" TINTED));
    assert_false(
        stencil_is_known_after("#define DROP(a, b) a##b\nvoid main() { DROP(dis, card); }"));
}

static void use_tint(float red, float green)
{
    use_program(NOWHERE, TINTED);
    glUniform4f(uniform("tint"), red, green, 0, 1);
}

static void the_program_in_use_may_come_from_a_list(void **state)
{
    (void)state;
    use_tint(1, 0);
    GLuint red = (GLuint)state_integer(GL_CURRENT_PROGRAM);
    use_tint(0, 1);
    glNewList(1, GL_COMPILE);
    glUseProgram(red);
    glEndList();
    assert_int_equal(covered(), GREEN);
    glCallList(1);
    assert_int_equal(covered(), RED);
}

static void calls_that_failed_do_not_affect_a_cover(void **state)
{
    (void)state;
    use_tint(0, 1);
    glUseProgram(777);
    assert_gl_error(GL_INVALID_VALUE);
    glActiveTexture(GL_TEXTURE0 - 1);
    assert_gl_error(GL_INVALID_ENUM);
    assert_int_equal(covered(), GREEN);
}

static void a_buffer_that_could_not_be_bound_is_not_bound_again(void **state)
{
    (void)state;
    if (!(state_integer(GL_CONTEXT_PROFILE_MASK) & GL_CONTEXT_CORE_PROFILE_BIT))
        skip(); /* Mesa has been told to give another profile, in which any name can be bound */
    use_program(NULL, "out vec4 color;"
                      "void main() { if (gl_FragCoord.x > 9) discard; color = vec4(0, 1, 0, 1); }");
    glBindBuffer(GL_ARRAY_BUFFER, 777);
    assert_gl_error(GL_INVALID_OPERATION);
    assert_int_equal(covered(), GREEN);
}

static void a_blend_may_be_enabled_by_index(void **state)
{
    (void)state;
    glColor4f(1, 0, 0, 1);
    glBlendFunc(GL_ZERO, GL_ONE);
    glEnablei(GL_BLEND, 0);
    assert_int_equal(covered(), BLACK);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        test_on(fixed_function_mixes_generated_and_current_values, COMPATIBILITY),
        test_on(fog_is_the_depth_or_the_current_coordinate, COMPATIBILITY),
        test_on(built_in_inputs_reach_a_shader, COMPATIBILITY),
        test_on(a_program_with_no_fragment_shader_leaves_fixed_function, COMPATIBILITY),
        test_on_all(with_no_program_a_cover_still_resets_the_stencil),
        test_on_all(the_vertex_shader_is_ignored),
        test_on(the_oldest_glsl_works, COMPATIBILITY),
        test_on(the_oldest_glsl_works, ES),
        test_on_all(inputs_may_come_from_macros),
        test_on(blocks_are_fed_past_a_geometry_shader, CORE),
        test_on_all(other_types_of_input_are_zero),
        test_on(a_stage_may_have_several_shaders, CORE),
        test_on_all(a_pipeline_lends_its_fragment_stage),
        test_on(only_a_shader_that_can_discard_loses_track_of_the_stencil, COMPATIBILITY),
        test_on(the_program_in_use_may_come_from_a_list, COMPATIBILITY),
        test_on_all(calls_that_failed_do_not_affect_a_cover),
        test_on(a_buffer_that_could_not_be_bound_is_not_bound_again, CORE),
        test_on(a_blend_may_be_enabled_by_index, COMPATIBILITY),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
