/* Draws the quad lists of a back end with the library's own shaders. */
#pragma once

#include "backend/tile_backend.h"

/* The uniforms of those shaders. Without padding, so that two can be compared as bytes. */
typedef struct {
    GLfloat to_clip[4]; /* from window space: scale and offset */
    GLfloat depth[3];   /* a plane equation over window space */
    GLint first_sample; /* the sample of the quads that is the framebuffer's sample 0 */
    GLint stencil_bit;
} QuadUniforms;

/* The caller sets the fragment state. Each function changes the program and the vertex array. */
typedef struct {
    const Device *device;
    const TileBackend *backend;
    int sample_count; /* of the framebuffer */
    bool shows_tiles;
    QuadUniforms uniforms;

    GLuint program;      /* the current one, if it has both a vertex and a fragment stage; else 0 */
    GLuint vertex_array; /* the bound one, if it is internal; else 0 */
    GLuint bare_vertex_array, counting_vertex_array;
} QuadRenderer;

/* `has_both_stages` is false for a program that leaves the fragment stage to fixed function. */
void quad_renderer_use_program(QuadRenderer *renderer, GLuint program, bool has_both_stages);

/* Binds the bare vertex array, or with `counts` the counting one; see gl/vertex_arrays.h. */
Status quad_renderer_bind_vertex_array(QuadRenderer *renderer, bool counts);

/* `kind` is a QUAD_* constant. */
Status draw_color_quads(QuadRenderer *renderer, int list, int kind, bool is_alpha);

/* Draws a list of OUTPUT_STENCIL_DELTA, or else the store list for uniforms.stencil_bit. */
Status draw_stencil_quads(QuadRenderer *renderer, int list, bool has_deltas);

/* Draws vertices of a TriangleMesh in the bound quad buffer. `color` is NULL if it does not matter.
 */
Status draw_mesh_strip(QuadRenderer *renderer, int first, int count, const GLfloat color[4]);
