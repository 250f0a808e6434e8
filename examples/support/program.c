#include "examples/support/program.h"

#include <err.h>
#include <stdlib.h>

GLuint fragment_program(const char *source)
{
    GLuint program = glCreateShaderProgramv(GL_FRAGMENT_SHADER, 1, &source);
    GLint is_linked = GL_FALSE;
    glGetProgramiv(program, GL_LINK_STATUS, &is_linked);
    if (!is_linked) {
        char log[4096];
        glGetProgramInfoLog(program, sizeof log, NULL, log);
        errx(EXIT_FAILURE, "a shader does not build: %s", log);
    }
    return program;
}
