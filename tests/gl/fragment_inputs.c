/* GL_FRAGMENT_INPUT_NV as a program interface, and the errors of generating inputs. */
#include "tests/support/shaders.h"

#define INPUTS(in)                                                                                 \
    "#version 430\n" in " vec3 plain; layout(location = 2) " in " mat2 list[3];" in " vec4 "       \
    "unused;"

static GLuint use_inputs(void)
{
    skip_below(43, 99);
    return use_program(
        INPUTS("out") "layout(location = 0) in vec4 p; void main() {}",
        INPUTS("in") "out vec4 color;"
                     "void main() { color = vec4(plain, list[2][0].x) + gl_FragCoord; }");
}

static GLint property(GLuint program, const char *name, GLenum which)
{
    GLint value = -777;
    GLuint index = glGetProgramResourceIndex(program, GL_FRAGMENT_INPUT_NV, name);
    glGetProgramResourceiv(program, GL_FRAGMENT_INPUT_NV, index, 1, &which, 1, NULL, &value);
    return value;
}

static void inputs_are_listed_behind_a_vertex_shader(void **state)
{
    (void)state;
    GLuint program = use_inputs();
    GLint count, longest;
    glGetProgramInterfaceiv(program, GL_FRAGMENT_INPUT_NV, GL_ACTIVE_RESOURCES, &count);
    glGetProgramInterfaceiv(program, GL_FRAGMENT_INPUT_NV, GL_MAX_NAME_LENGTH, &longest);
    assert_int_equal(count, 3);
    assert_int_equal(longest, sizeof "gl_FragCoord");

    char name[6];
    GLsizei length;
    GLuint index = glGetProgramResourceIndex(program, GL_FRAGMENT_INPUT_NV, "list");
    glGetProgramResourceName(program, GL_FRAGMENT_INPUT_NV, index, sizeof name, &length, name);
    assert_string_equal(name, "list[");
    assert_int_equal(length, 5);
    assert_int_equal(property(program, "list[0]", GL_TYPE), GL_FLOAT_MAT2);
    assert_int_equal(property(program, "list", GL_ARRAY_SIZE), 3);
    assert_int_equal(property(program, "plain", GL_REFERENCED_BY_VERTEX_SHADER), GL_FALSE);
    assert_int_equal(property(program, "gl_FragCoord", GL_LOCATION), -1);

    assert_int_equal(input_location(program, "list[2]"), 6);
    assert_int_equal(input_location(program, "plain"), 8);
    const char *absent[] = {"list[3]", "list[01]", "list[-1]", "plain[0]", "pla", "unused", "p"};
    for (size_t i = 0; i < sizeof absent / sizeof *absent; i++)
        assert_int_equal(input_location(program, absent[i]), -1);
    assert_int_equal(glGetProgramResourceLocation(program, GL_PROGRAM_OUTPUT, "color"), 0);
}

static void generation_reads_back_until_the_next_link(void **state)
{
    (void)state;
    GLuint program = use_inputs();
    set_input(program, "plain", COORDS(1, 2, 3));
    assert_int_equal(property(program, "plain", GL_PATH_GEN_MODE_NV), GL_CONSTANT);
    assert_int_equal(property(program, "plain", GL_PATH_GEN_COMPONENTS_NV), 3);

    float values[17];
    GLsizei length;
    GLuint index = glGetProgramResourceIndex(program, GL_FRAGMENT_INPUT_NV, "plain");
    const GLenum coefficients = GL_PATH_GEN_COEFF_NV;
    glGetProgramResourcefvNV(program, GL_FRAGMENT_INPUT_NV, index, 1, &coefficients, 17, &length,
                             values);
    assert_floats(values, COORDS(1, 2, 3, 0));

    link_and_use(program);
    assert_int_equal(property(program, "plain", GL_PATH_GEN_MODE_NV), GL_NONE);
    glGetProgramResourcefvNV(program, GL_FRAGMENT_INPUT_NV, index, 1, &coefficients, 17, &length,
                             values);
    assert_int_equal(length, 16);
    assert_floats(values, (float[16]){0}, 16);
}

static void bad_calls_raise_errors_and_change_nothing(void **state)
{
    (void)state;
    GLuint program = use_inputs();
    GLint plain = input_location(program, "plain");
    const struct {
        GLuint program;
        GLint location, components;
        GLenum error;
    } calls[] = {
        {program, -1, 3, GL_NO_ERROR},
        {program, plain, 2, GL_INVALID_OPERATION},
        {program, plain, 5, GL_INVALID_VALUE},
        {program, 2, 2, GL_INVALID_OPERATION},
        {program, -2, 4, GL_INVALID_OPERATION},
        {glCreateProgram(), plain, 3, GL_INVALID_OPERATION},
        {glCreateShader(GL_FRAGMENT_SHADER), plain, 3, GL_INVALID_OPERATION},
        {0, plain, 3, GL_INVALID_VALUE},
    };
    for (size_t i = 0; i < sizeof calls / sizeof *calls; i++) {
        glProgramPathFragmentInputGenNV(calls[i].program, calls[i].location, GL_CONSTANT,
                                        calls[i].components, (float[5]){1});
        assert_gl_error(calls[i].error);
    }
    assert_int_equal(property(program, "plain", GL_PATH_GEN_MODE_NV), GL_NONE);

    assert_int_equal(property(program, "plain", GL_OFFSET), -777);
    assert_gl_error(GL_INVALID_OPERATION);
    assert_int_equal(property(program, "plain", GL_PATH_GEN_COEFF_NV), -777);
    assert_gl_error(GL_INVALID_ENUM);
    assert_int_equal(property(program, "absent", GL_TYPE), -777);
    assert_gl_error(GL_INVALID_VALUE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        test_on(inputs_are_listed_behind_a_vertex_shader, CORE),
        test_on(generation_reads_back_until_the_next_link, CORE),
        test_on(bad_calls_raise_errors_and_change_nothing, CORE),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
