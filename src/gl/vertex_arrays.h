/* The vertex arrays of internal draws. Each function returns false on allocation failure. */
#pragma once

#include "gl/objects.h"

enum { MAX_COUNTED_VERTICES = 32 };

/* Binds a vertex array for draws that read only gl_VertexID, and creates it if `name` is 0. */
bool bind_bare_vertex_array(const Device *device, GLuint *name);

/* The same for GLSL without gl_VertexID: attribute 0 is the index of the vertex. */
bool bind_counting_vertex_array(const Device *device, GLuint *name);
