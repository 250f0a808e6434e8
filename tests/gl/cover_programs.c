/* The copy of a program that draws its covers follows it in everything, and never shows. */
#include "tests/support/shaders.h"

static GLuint use_tinted(float red, float green, float blue)
{
    GLuint program = use_program(NOWHERE, TINTED);
    glUniform4f(uniform("tint"), red, green, blue, 1);
    return program;
}

static void uniforms_of_every_kind_follow(void **state)
{
    (void)state;
    use_program(NOWHERE, "struct S { float f[3]; bvec2 b; }; uniform S s[2]; uniform mat2x3 m;"
                         "uniform highp uvec2 u; uniform highp int i; out vec4 color; void main() {"
                         "color = vec4(s[1].f[2] + m[1][2], u.y + uint(i), s[1].b.y, 1); }");
    glUniform1f(uniform("s[1].f[2]"), 1);
    assert_int_equal(covered(), RED);
    glUniform1fv(uniform("s[1].f[1]"), 2, (float[]){1, 0});
    assert_int_equal(covered(), BLACK);
    glUniformMatrix2x3fv(uniform("m"), 1, GL_FALSE, (float[]){0, 0, 0, 0, 0, 1});
    glUniform2ui(uniform("u"), 0, 1);
    assert_int_equal(covered(), YELLOW);
    glUniform1i(uniform("i"), -1);
    glUniform2i(uniform("s[1].b"), 0, 7);
    assert_int_equal(covered(), 0xFF00FFFF);
}

static void each_cover_sees_the_uniforms_of_its_time(void **state)
{
    (void)state;
    use_tinted(0, 0, 0);
    GLint tint = uniform("tint");
    for (int x = 0; x < SIDE; x++) {
        GLuint column = box_path((float)x, 0, 1, SIDE);
        glStencilFillPathNV(column, GL_COUNT_UP_NV, 0xFF);
        glUniform4f(tint, (float)x / 255, 0, 0, 1);
        glCoverFillPathNV(column, GL_BOUNDING_BOX_NV);
    }
    for (int x = 0; x < SIDE; x++)
        assert_int_equal(color_at(&stage.target, x, 8).r, x);
}

static void a_display_list_may_set_uniforms(void **state)
{
    (void)state;
    use_tinted(1, 0, 0);
    glNewList(1, GL_COMPILE);
    glUniform4f(uniform("tint"), 0, 1, 0, 1);
    glEndList();
    assert_int_equal(covered(), RED);
    glCallList(1);
    assert_int_equal(covered(), GREEN);
}

static void bind_color_buffer(GLenum target, GLuint index, const float *color, size_t count)
{
    GLuint buffer;
    glGenBuffers(1, &buffer);
    glBindBufferBase(target, index, buffer);
    glBufferData(target, (GLsizeiptr)(count * sizeof *color), color, GL_STATIC_DRAW);
}

static void samplers_and_blocks_follow(void **state)
{
    (void)state;
    for (GLuint unit = 0; unit < 2; unit++) {
        glActiveTexture(GL_TEXTURE0 + unit);
        glBindTexture(GL_TEXTURE_2D, 0);
        if (unit == 1) {
            GLuint texture;
            glGenTextures(1, &texture);
            glBindTexture(GL_TEXTURE_2D, texture);
        }
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, 1, 1, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                     &(Rgba){unit ? 255 : 0, 0, 0, 255});
        bind_color_buffer(GL_UNIFORM_BUFFER, unit, COORDS(0, (float)unit, 0, 0));
    }
    GLuint program =
        use_program(NOWHERE, "uniform sampler2D image; uniform B { vec4 base; }; out vec4 color;"
                             "void main() { color = base + texture(image, vec2(0)); }");
    assert_int_equal(covered(), BLACK);
    glUniform1i(uniform("image"), 1);
    assert_int_equal(covered(), RED);
    glUniformBlockBinding(program, 0, 1);
    assert_int_equal(covered(), YELLOW);
}

static void storage_blocks_and_doubles_follow(void **state)
{
    (void)state;
    skip_below(43, 99);
    bind_color_buffer(GL_SHADER_STORAGE_BUFFER, 0, COORDS(1, 0, 0, 1));
    bind_color_buffer(GL_SHADER_STORAGE_BUFFER, 3, COORDS(0, 0, 1, 1));
    GLuint program = use_program(NULL, "#version 430\nbuffer B { vec4 base; }; uniform dvec4 d;"
                                       "out vec4 color; void main() { color = base + vec4(d); }");
    assert_int_equal(covered(), RED);
    glShaderStorageBlockBinding(program, 0, 3);
    glProgramUniform4d(program, uniform("d"), 0, 1, 0, 0);
    assert_int_equal(covered(), 0x00FFFFFF);
}

static void subroutines_follow_and_stay_chosen(void **state)
{
    (void)state;
    skip_below(40, 99);
    GLuint program = use_program("#version 400\n" NOWHERE,
                                 "#version 400\nsubroutine float F(); subroutine uniform F f[2];"
                                 "subroutine(F) float off() { return 0.0; }"
                                 "subroutine(F) float on() { return 1.0; } out vec4 color;"
                                 "void main() { color = vec4(f[0](), f[1](), 0, 1); }");
    GLuint on = glGetSubroutineIndex(program, GL_FRAGMENT_SHADER, "on"),
           off = glGetSubroutineIndex(program, GL_FRAGMENT_SHADER, "off");
    glUniformSubroutinesuiv(GL_FRAGMENT_SHADER, 2, (GLuint[]){on, off});
    assert_int_equal(covered(), RED);
    glUniformSubroutinesuiv(GL_FRAGMENT_SHADER, 2, (GLuint[]){off, on});
    assert_int_equal(covered(), GREEN);
    assert_int_equal(covered(), GREEN);
}

static void only_the_link_counts(void **state)
{
    (void)state;
    GLuint program = glCreateProgram();
    attach(program, GL_VERTEX_SHADER, NOWHERE);
    GLuint shader = attach(program, GL_FRAGMENT_SHADER,
                           "out vec4 a, b; void main() { a = vec4(1, 0, 0, 1); b = a.grba; }");
    set_source(shader, "out vec4 a; void main() { a = vec4(0, 0, 1, 1); }");
    glBindFragDataLocation(program, 1, "a");
    glBindFragDataLocation(program, 0, "b");
    link_and_use(program);
    glBindFragDataLocation(program, 0, "a");
    glBindFragDataLocation(program, 1, "b");
    glCompileShader(shader);
    assert_int_equal(covered(), GREEN);
    link_and_use(program);
    assert_int_equal(covered(), BLUE);
}

static void a_failed_link_leaves_no_program_of_ours_in_use(void **state)
{
    (void)state;
    GLuint program = use_tinted(1, 0, 0);
    attach(program, GL_FRAGMENT_SHADER, "does not compile");
    glLinkProgram(program);
    assert_false(program_integer(program, GL_LINK_STATUS));
    fill(stage.square);
    assert_gl_error(GL_INVALID_OPERATION);
    glFlush();
    assert_int_equal(state_integer(GL_CURRENT_PROGRAM), 0);
}

static void a_deleted_program_lives_while_it_is_in_use(void **state)
{
    (void)state;
    GLuint program = use_tinted(0, 1, 0);
    assert_false(program_integer(program, GL_DELETE_STATUS));
    glDeleteProgram(program);
    glDeleteProgram(program);
    assert_int_equal(covered(), GREEN);
    assert_int_equal(covered(), GREEN);
    assert_int_equal(state_integer(GL_CURRENT_PROGRAM), program);
    assert_true(program_integer(program, GL_DELETE_STATUS));
    glUseProgram(0);
    glUseProgram(program);
    assert_gl_error(GL_INVALID_VALUE);
}

static void programs_belong_to_the_share_group(void **state)
{
    (void)state;
    GLuint program = use_tinted(1, 0, 0);
    assert_int_equal(covered(), RED);
    EGLContext first = stage.context;
    open_stage(stage.profile, NULL, first);
    glUseProgram(program);
    glUniform4f(uniform("tint"), 0, 0, 1, 1);

    assert_true(headless_make_current(first));
    glUseProgram(0);
    glDeleteProgram(program);
    close_context(first);
    assert_true(headless_make_current(stage.context));
    assert_int_equal(covered(), BLUE);
    assert_true(glIsProgram(program));
    glUseProgram(0);
    assert_false(glIsProgram(program));
}

static void a_program_without_a_vertex_shader_can_be_deleted(void **state)
{
    (void)state;
    GLuint program = use_program(NULL, TINTED);
    glUniform4f(uniform("tint"), 0, 1, 0, 1);
    assert_int_equal(covered(), GREEN);
    glUseProgram(0);
    glDeleteProgram(program);
    assert_false(glIsProgram(program));
}

static void no_name_of_ours_can_be_seen(void **state)
{
    (void)state;
    GLuint program = use_tinted(1, 1, 0);
    assert_int_equal(covered(), YELLOW);
    for (GLuint name = program + 3; name < program + 40; name++)
        assert_false(glIsProgram(name) || glIsShader(name));
    assert_int_equal(covered(), YELLOW);
}

static bool loads(GLuint program, GLenum format, const char *binary, GLsizei length)
{
    glProgramBinary(program, format, binary, length);
    return program_integer(program, GL_LINK_STATUS);
}

static void binaries_carry_what_a_cover_needs(void **state)
{
    (void)state;
    skip_below(41, 30);
    if (!state_integer(GL_NUM_PROGRAM_BINARY_FORMATS))
        skip();
    GLuint original = use_program("out vec4 v; void main() { gl_Position = v = vec4(9); }",
                                  "in vec4 v; out vec4 color; void main() { color = v; }");
    GLsizei size = program_integer(original, GL_PROGRAM_BINARY_LENGTH), length = 0;
    char *binary = test_malloc((size_t)size);
    GLenum format;
    glGetProgramBinary(original, size - 1, &length, &format, binary);
    assert_gl_error(GL_INVALID_OPERATION);
    glGetProgramBinary(original, size, &length, &format, binary);
    assert_int_equal(length, size);

    GLuint program = glCreateProgram();
    assert_false(loads(program, format, binary, size - 1));
    assert_false(loads(program, format, binary, 3));
    binary[size - 2]++; /* another version of the format */
    assert_false(loads(program, format, binary, size));
    binary[size - 2]--;
    assert_true(loads(program, format, binary, size));
    test_free(binary);

    glUseProgram(program);
    set_input(program, "v", COORDS(0, 1, 0, 1));
    assert_int_equal(covered(), GREEN);
    assert_true(program_integer(program, GL_PROGRAM_BINARY_LENGTH) > 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        test_on_all(uniforms_of_every_kind_follow),
        test_on_all(each_cover_sees_the_uniforms_of_its_time),
        test_on(a_display_list_may_set_uniforms, COMPATIBILITY),
        test_on_all(samplers_and_blocks_follow),
        test_on(storage_blocks_and_doubles_follow, CORE),
        test_on(subroutines_follow_and_stay_chosen, CORE),
        test_on(only_the_link_counts, CORE),
        test_on(a_failed_link_leaves_no_program_of_ours_in_use, CORE),
        test_on_all(a_deleted_program_lives_while_it_is_in_use),
        test_on_all(programs_belong_to_the_share_group),
        test_on(a_program_without_a_vertex_shader_can_be_deleted, COMPATIBILITY),
        test_on(no_name_of_ours_can_be_seen, COMPATIBILITY),
        test_on_all(binaries_carry_what_a_cover_needs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
