#pragma once

#include "gl/driver.h"

/*
 * Returns #define lines for the macros of a shader with no #version line, for the caller to free,
 * or NULL on allocation failure. Each extension of GLSL has a macro of its own name.
 */
char *list_predefined_macros(const Driver *driver);
