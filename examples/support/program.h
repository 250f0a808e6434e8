/* GLSL for covers, which need no vertex shader. */
#pragma once

#include "examples/support/gl.h"

/* A program of one fragment shader. Exits with the driver's log if it does not build. */
GLuint fragment_program(const char *source);
