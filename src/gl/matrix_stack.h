/* The modelview and projection matrix stacks. All matrices are column-major. */
#pragma once

#include "gl/driver.h"

#include <stdint.h>

enum { MATRIX_STACK_DEPTH = 32 };

/*
 * In core and ES contexts this is the only copy. In a compatibility context it mirrors the driver's
 * stack, and some levels may be unknown.
 */
typedef struct {
    float levels[MATRIX_STACK_DEPTH][16];
    int top, max_depth;
    uint32_t known_levels;
} MatrixStack;

/* What every matrix command reduces to. */
typedef enum { MATRIX_LOAD, MATRIX_MULTIPLY, MATRIX_PUSH, MATRIX_POP } MatrixAction;

/* Leaves one level, which is the identity. */
void matrix_stack_init(MatrixStack *stack);

/* `mode` is GL_MODELVIEW or GL_PROJECTION. Reads the depth, and marks all levels unknown. */
void matrix_stack_read(MatrixStack *stack, const Driver *driver, GLenum mode);

/* Returns the top matrix, and queries it first if it is unknown. */
const float *matrix_stack_get_top(MatrixStack *stack, const Driver *driver, GLenum mode);

/*
 * Returns false, with the stack unchanged, on overflow or underflow. Pushing and popping take no
 * matrix. Otherwise NULL stands for an unknown matrix.
 */
bool matrix_stack_apply(MatrixStack *stack, MatrixAction action, const float *matrix);

/* `product` may be either factor. It rounds as Mesa does, so a mirror equals Mesa's stack. */
void multiply_matrices(const float left[16], const float right[16], float product[16]);
