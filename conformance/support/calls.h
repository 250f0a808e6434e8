/* Shorthands for the GL calls that many cases make. */
#pragma once

#include "conformance/support/reference.h"

#ifndef GL_PATH_STROKE_BOUND_NV
#define GL_PATH_STROKE_BOUND_NV 0x9086 /* missing from the Khronos registry */
#endif

enum { PATH = 1, OTHER, RESULT, ABSENT = 999 }; /* path names; none needs generating */
enum { BAD_ENUM = GL_TEXTURE_2D };

#define COMMANDS(...) LIST(GLubyte, __VA_ARGS__)
#define COORDS(...) LIST(GLfloat, __VA_ARGS__)

void specify(GLuint path, const GLubyte *commands, size_t command_count, const GLfloat *coords,
             size_t coord_count);
void specify_svg(GLuint path, const char *text);
void specify_polygons(GLuint path, const Figure *figure);

/* Clockwise, so it counts up. */
void specify_box(GLuint path, GLfloat x, GLfloat y, GLfloat width, GLfloat height);

GLint integer_state(GLenum name);
GLint integer_parameter(GLuint path, GLenum name);
GLfloat float_parameter(GLuint path, GLenum name);

/* These return up to 16 values, which last until the next call. */
const GLfloat *float_state(GLenum name);
const GLfloat *float_parameters(GLuint path, GLenum name);

/* Takes a path, COMMANDS and COORDS. */
#define expect_path(...) check_path(SITE("the path"), __VA_ARGS__)
void check_path(Site site, GLuint path, const GLubyte *commands, size_t command_count,
                const GLfloat *coords, size_t coord_count);

/* Links and uses a program. The sources have no #version line. */
GLuint use_program(const char *vertex, const char *fragment);

/* Makes covers this colour: with glColor if the profile has it, and otherwise with a program. */
void use_color(Rgba color);

/* The usual state for a cover: it paints where the stencil value is not zero, and zeroes it. */
void cover_nonzero(void);

/* Stencils and covers with that state. */
void fill(GLuint path);
