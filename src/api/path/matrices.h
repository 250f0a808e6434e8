/*
 * The modelview and projection matrices. Compatibility contexts use the driver's stacks, and core
 * and ES contexts use emulated stacks. All matrices are column-major.
 */
#pragma once

#include "context/context.h"

/* `mode` is GL_MODELVIEW or GL_PROJECTION. */
void read_matrix(Context *context, GLenum mode, float matrix[16]);

/* Applies `action` to the stack `mode`, or raises an error. Push and pop ignore `matrix`. */
void apply_matrix(Context *context, GLenum mode, MatrixAction action, const float *matrix);

/* Returns whether the driver has the glMatrix*EXT commands and fixed-function matrices. */
static inline bool has_direct_matrices(const Context *context)
{
    return context->driver.has_fixed_function && context->driver.gl.EXT_direct_state_access;
}

/*
 * Updates the state cache before a command for one of the driver's stacks. If `matrix` is NULL, the
 * driver's result is unpredictable and is queried on demand.
 */
void track_matrix_command(Context *context, GLenum mode, MatrixAction action, const float *matrix);
