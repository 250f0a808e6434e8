/* GLSL programs for tests, and a square to cover with them. */
#pragma once

#include "tests/support/pictures.h"

#include <stdio.h>

enum { SIDE = 16, BLACK = 0x000000FF };

#define RED 0xFF0000FFu
#define GREEN 0x00FF00FFu
#define BLUE 0x0000FFFFu
#define YELLOW 0xFFFF00FFu

/* A vertex shader that would put everything out of sight. */
#define NOWHERE "void main() { gl_Position = vec4(9, 9, 9, 1); }"
#define TINTED "uniform vec4 tint; out vec4 color; void main() { color = tint; }"

typedef struct {
    Profile profile;
    EGLContext context;
    Target target;
    GLuint square;
} Stage;

static Stage stage;

static inline void open_stage(Profile profile, const char *debug, EGLContext shared)
{
    stage.profile = profile;
    stage.context = open_shared_context(profile, debug, shared);
    stage.target = open_target(SIDE, SIDE, 0);
    stage.square = box_path(0, 0, SIDE, SIDE);
    use_usual_cover();
}

static inline int set_up_stage(void **state)
{
    open_stage(*(const Profile *)*state, NULL, EGL_NO_CONTEXT);
    return 0;
}

static inline int tear_down_stage(void **state)
{
    *state = stage.context;
    return close_after_test(state);
}

// clang-format off
#define test_on(function, PROFILE)                                                                 \
    {#function " (" #PROFILE ")", function, set_up_stage, tear_down_stage,                         \
     &(Profile){PROFILE_##PROFILE}}
// clang-format on
#define test_on_all(function)                                                                      \
    test_on(function, COMPATIBILITY), test_on(function, CORE), test_on(function, ES)

/* As 43 for 4.3. */
static inline void skip_below(int desktop, int es)
{
    int version = 10 * state_integer(GL_MAJOR_VERSION) + state_integer(GL_MINOR_VERSION);
    assert_in_range(version, 30, 99); /* a failed query must not cause a skip */
    if (version < (stage.profile == PROFILE_ES ? es : desktop))
        skip();
}

/* A source with no #version line gets the oldest that every context of the profile has. */
static inline void set_source(GLuint shader, const char *source)
{
    const char *head = strstr(source, "#version")    ? ""
                       : stage.profile == PROFILE_ES ? "#version 300 es\nprecision highp float;\n"
                                                     : "#version 330\n";
    glShaderSource(shader, 2, (const char *[]){head, source}, NULL);
}

static inline GLuint attach(GLuint program, GLenum type, const char *source)
{
    GLuint shader = glCreateShader(type);
    set_source(shader, source);
    glCompileShader(shader);
    glAttachShader(program, shader);
    glDeleteShader(shader);
    return shader;
}

static inline GLint program_integer(GLuint program, GLenum name)
{
    GLint value = -777;
    glGetProgramiv(program, name, &value);
    return value;
}

static inline GLuint link_and_use(GLuint program)
{
    glLinkProgram(program);
    char log[1024];
    glGetProgramInfoLog(program, sizeof log, NULL, log);
    if (!program_integer(program, GL_LINK_STATUS))
        fail_msg("%s", log);
    glUseProgram(program);
    return program;
}

/* Either source may be NULL. */
static inline GLuint use_program(const char *vertex, const char *fragment)
{
    GLuint program = glCreateProgram();
    if (vertex)
        attach(program, GL_VERTEX_SHADER, vertex);
    if (fragment)
        attach(program, GL_FRAGMENT_SHADER, fragment);
    return link_and_use(program);
}

static inline GLint uniform(const char *name)
{
    GLint location = glGetUniformLocation((GLuint)state_integer(GL_CURRENT_PROGRAM), name);
    assert_int_not_equal(location, -1);
    return location;
}

/* ES 3.0 and OpenGL 3.3 have no such query of their own, so glad may not have loaded it. */
static inline GLint input_location(GLuint program, const char *name)
{
    return ((PFNGLGETPROGRAMRESOURCELOCATIONPROC)eglGetProcAddress("glGetProgramResourceLocation"))(
        program, GL_FRAGMENT_INPUT_NV, name);
}

static inline void set_input(GLuint program, const char *name, const float *values, size_t count)
{
    GLint location = input_location(program, name);
    assert_int_not_equal(location, -1);
    glProgramPathFragmentInputGenNV(program, location, GL_CONSTANT, (GLint)count, values);
}

/* Covers the square, and gives the colour at (4, 8). */
static inline uint32_t covered(void)
{
    glClearColor(0, 0, 0, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    fill(stage.square);
    assert_gl_error(GL_NO_ERROR);
    return packed(color_at(&stage.target, 4, 8));
}
