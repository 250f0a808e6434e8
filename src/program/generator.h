/* How a cover makes the inputs of fragment shading from a position on the path. */
#pragma once

#include <glad/gl.h>
#include <stdbool.h>

/* GL_MAX_TEXTURE_COORDS on every known driver. */
enum { GENERATED_TEXTURE_SETS = 8 };

/* More than any driver interpolates. */
enum { MAX_GENERATED_INPUTS = 128 };

enum { GENERATED_PRIMARY, GENERATED_SECONDARY };

/* A zeroed generator is off. */
typedef struct {
    GLenum mode;    /* GL_NONE, GL_CONSTANT, GL_*_LINEAR or GL_PATH_OBJECT_BOUNDING_BOX_NV */
    GLenum format;  /* only of a colour: what the components stand for */
    int components; /* 0 if it is off */
    /*
     * Packed, with zeros after them: get_generator_stride for each component. Eye planes have been
     * multiplied by the inverse of the modelview matrix that was current.
     */
    float coefficients[16];
} Generator;

typedef struct {
    Generator colors[2];
    Generator textures[GENERATED_TEXTURE_SETS];
    GLenum fog_mode; /* GL_FRAGMENT_DEPTH or GL_FOG_COORDINATE */
} Generation;

static inline bool is_generating_mode(GLenum mode)
{
    return mode == GL_CONSTANT || mode == GL_OBJECT_LINEAR || mode == GL_EYE_LINEAR ||
           mode == GL_PATH_OBJECT_BOUNDING_BOX_NV;
}

/* The coefficients of one component: a constant, a plane in x, y and 1, or one in eye space. */
static inline int get_generator_stride(GLenum mode)
{
    return mode == GL_CONSTANT ? 1 : mode == GL_EYE_LINEAR ? 4 : 3;
}

static inline bool generation_makes_color(const Generation *generation)
{
    return generation->colors[GENERATED_PRIMARY].mode != GL_NONE ||
           generation->colors[GENERATED_SECONDARY].mode != GL_NONE;
}

/*
 * Over one cover, every mode reduces to a plane equation in path space for each channel, plus none
 * or all of the input's current value. This is a mat4 of shaders/draw/cover.vert.
 */
typedef struct {
    GLfloat x[4], y[4], constant[4], current[4];
} InputCoefficients;

/* The colours, fog, and then the texture coordinate sets. */
enum { BUILT_IN_INPUT_COUNT = 3 + GENERATED_TEXTURE_SETS };
