/* The types that a fragment input can have, and the inputs that GLSL builds in. */
#pragma once

#include "glsl/tokens.h"

#include <glad/gl.h>

typedef struct {
    const char *name;
    GLenum code;
    int locations;        /* how many it takes up */
    int float_components; /* 0 unless it is a single-precision scalar or vector */
} GlslType;

/* A type that only some extension has gets the code GL_NONE. */
GlslType glsl_type(Token name);

typedef struct {
    const char *name;
    GLenum type;
    int array_size;    /* 0 if it is no array */
    bool is_generated; /* by glPathColorGenNV, glPathTexGenNV or glPathFogGenNV */
} BuiltInInput;

/* Ends with a null name. */
extern const BuiltInInput built_in_inputs[];
