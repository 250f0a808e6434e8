#include "conformance/support/calls.h"

#include <string.h>

void specify(GLuint path, const GLubyte *commands, size_t command_count, const GLfloat *coords,
             size_t coord_count)
{
    glPathCommandsNV(path, (GLsizei)command_count, commands, (GLsizei)coord_count, GL_FLOAT,
                     coords);
}

void specify_svg(GLuint path, const char *text)
{
    glPathStringNV(path, GL_PATH_FORMAT_SVG_NV, (GLsizei)strlen(text), text);
}

void specify_polygons(GLuint path, const Figure *figure)
{
    GLubyte commands[COUNT_OF(figure->points)];
    GLfloat coords[2 * COUNT_OF(figure->points)];
    for (size_t i = 0; i < figure->count; i++) {
        commands[i] = figure->starts_polygon[i] ? GL_MOVE_TO_NV : GL_LINE_TO_NV;
        coords[2 * i] = (GLfloat)figure->points[i].x;
        coords[2 * i + 1] = (GLfloat)figure->points[i].y;
    }
    specify(path, commands, figure->count, coords, 2 * figure->count);
}

void specify_box(GLuint path, GLfloat x, GLfloat y, GLfloat width, GLfloat height)
{
    specify(path, COMMANDS('M', 'L', 'L', 'L', 'Z'),
            COORDS(x, y, x, y + height, x + width, y + height, x + width, y));
}

enum { UNWRITTEN = -12345 }; /* what a query that writes nothing seems to return */

static GLfloat *unwritten_floats(void)
{
    static GLfloat values[16];
    for (size_t i = 0; i < COUNT_OF(values); i++)
        values[i] = UNWRITTEN;
    return values;
}

GLint integer_state(GLenum name)
{
    GLint value = UNWRITTEN;
    glGetIntegerv(name, &value);
    return value;
}

GLint integer_parameter(GLuint path, GLenum name)
{
    GLint value = UNWRITTEN;
    glGetPathParameterivNV(path, name, &value);
    return value;
}

GLfloat float_parameter(GLuint path, GLenum name)
{
    return *float_parameters(path, name);
}

const GLfloat *float_state(GLenum name)
{
    GLfloat *values = unwritten_floats();
    glGetFloatv(name, values);
    return values;
}

const GLfloat *float_parameters(GLuint path, GLenum name)
{
    GLfloat *values = unwritten_floats();
    glGetPathParameterfvNV(path, name, values);
    return values;
}

void check_path(Site site, GLuint path, const GLubyte *commands, size_t command_count,
                const GLfloat *coords, size_t coord_count)
{
    GLint has_commands = integer_parameter(path, GL_PATH_COMMAND_COUNT_NV);
    GLint has_coords = integer_parameter(path, GL_PATH_COORD_COUNT_NV);
    if (!check(site, (size_t)has_commands == command_count && (size_t)has_coords == coord_count,
               "expected %zu commands and %zu coordinates, observed %d and %d", command_count,
               coord_count, has_commands, has_coords))
        return;
    GLubyte observed_commands[256] = {0};
    GLfloat observed_coords[256] = {0};
    glGetPathCommandsNV(path, observed_commands);
    glGetPathCoordsNV(path, observed_coords);
    for (size_t i = 0; i < command_count; i++)
        check(site, observed_commands[i] == commands[i],
              "for command %zu expected 0x%02X, observed 0x%02X", i, commands[i],
              observed_commands[i]);
    check_floats(site, observed_coords, coords, coord_count, 1e-4);
}

static void attach(GLuint program, GLenum stage, const char *source)
{
    static const char *const headers[PROFILE_COUNT] = {
        [PROFILE_COMPATIBILITY] = "#version 330 compatibility\n",
        [PROFILE_CORE] = "#version 330 core\n",
        [PROFILE_ES] = "#version 300 es\nprecision highp float;\n"};
    GLuint shader = glCreateShader(stage);
    glShaderSource(shader, 2, (const char *[]){headers[current_run->profile], source}, NULL);
    glCompileShader(shader);
    glAttachShader(program, shader);
    glDeleteShader(shader);
}

GLuint use_program(const char *vertex, const char *fragment)
{
    GLuint program = glCreateProgram();
    attach(program, GL_VERTEX_SHADER, vertex);
    attach(program, GL_FRAGMENT_SHADER, fragment);
    glLinkProgram(program);
    GLint is_linked = GL_FALSE;
    char log[400] = "";
    glGetProgramiv(program, GL_LINK_STATUS, &is_linked);
    glGetProgramInfoLog(program, sizeof log, NULL, log);
    if (!is_linked)
        check(SITE("glLinkProgram"), false, "expected success, observed: %s", log);
    glUseProgram(program);
    return program;
}

void use_color(Rgba color)
{
    if (current_run->profile == PROFILE_COMPATIBILITY) {
        glColor4ub(color.r, color.g, color.b, color.a);
        return;
    }
    GLuint program = (GLuint)integer_state(GL_CURRENT_PROGRAM);
    if (!program)
        program = use_program("void main() { gl_Position = vec4(0); }",
                              "uniform vec4 paint; out vec4 color;"
                              "void main() { color = paint / 255.0; }");
    glUniform4f(glGetUniformLocation(program, "paint"), color.r, color.g, color.b, color.a);
}

void cover_nonzero(void)
{
    glEnable(GL_STENCIL_TEST);
    glStencilFunc(GL_NOTEQUAL, 0, 0xFF);
    glStencilOp(GL_KEEP, GL_KEEP, GL_ZERO);
}

void fill(GLuint path)
{
    cover_nonzero();
    glStencilFillPathNV(path, GL_COUNT_UP_NV, 0xFF);
    glCoverFillPathNV(path, GL_BOUNDING_BOX_NV);
}
