/*
 * Records ordinary triangles, rectangles and clears as draws of the list, so that they need no
 * flush. Each function returns false, having drawn nothing, if the driver must run the command.
 */
#pragma once

#include "draw/renderer.h"

enum { MAX_PRIMITIVE_VERTICES = 6 };

/* Whether the state allows a primitive to be recorded, as far as it can without the vertices. */
bool renderer_may_record_primitive(Renderer *renderer);

/* The attributes of a vertex for fixed function. */
typedef struct {
    float position[4], color[4], texcoord[4];
} FixedVertex;

/* Runs the vertex stage of fixed function. Returns false if it does more than transform the
 * position. */
bool renderer_transform_vertices(Renderer *renderer, const FixedVertex *input, int count,
                                 ShadedVertex *output);

/* Runs the vertex shader on a vertex of the bound vertex array. Returns false without a GLSL
 * program. */
bool renderer_fetch_vertex(Renderer *renderer, GLuint index, ShadedVertex *vertex);

/* Records vertices that form one triangle or one convex quadrilateral. */
bool renderer_record_primitive(Renderer *renderer, GLenum mode, const ShadedVertex *vertices,
                               int count, Status *status);

/* `color` and `stencil` are NULL for a buffer that is not cleared. */
bool renderer_record_clear(Renderer *renderer, const GLfloat *color, const GLint *stencil,
                           Status *status);
