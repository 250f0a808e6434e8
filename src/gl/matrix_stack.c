#include "gl/matrix_stack.h"

#include <string.h>

void matrix_stack_init(MatrixStack *stack)
{
    *stack = (MatrixStack){.levels = {{[0] = 1, [5] = 1, [10] = 1, [15] = 1}},
                           .max_depth = MATRIX_STACK_DEPTH,
                           .known_levels = 1};
}

/* A driver's stack may be deeper than the mirror, whose levels then wrap around. */
static int get_level(int top)
{
    return top % MATRIX_STACK_DEPTH;
}

void matrix_stack_read(MatrixStack *stack, const Driver *driver, GLenum mode)
{
    bool is_modelview = mode == GL_MODELVIEW;
    GLint64 depth = 1; /* a 64-bit query bypasses the notes of Mesa's threaded dispatch */
    driver->gl.GetInteger64v(is_modelview ? GL_MODELVIEW_STACK_DEPTH : GL_PROJECTION_STACK_DEPTH,
                             &depth);
    stack->top = (int)depth - 1;
    stack->max_depth = driver_get_integer(driver, is_modelview ? GL_MAX_MODELVIEW_STACK_DEPTH
                                                               : GL_MAX_PROJECTION_STACK_DEPTH);
    stack->known_levels = 0;
}

const float *matrix_stack_get_top(MatrixStack *stack, const Driver *driver, GLenum mode)
{
    int level = get_level(stack->top);
    if (!(stack->known_levels >> level & 1))
        driver->gl.GetFloatv(mode == GL_MODELVIEW ? GL_MODELVIEW_MATRIX : GL_PROJECTION_MATRIX,
                             stack->levels[level]);
    stack->known_levels |= 1u << level;
    return stack->levels[level];
}

void multiply_matrices(const float left[16], const float right[16], float product[16])
{
    float result[16];
    for (int column = 0; column < 16; column += 4)
        for (int row = 0; row < 4; row++)
            result[column + row] = left[row] * right[column] + left[4 + row] * right[column + 1] +
                                   left[8 + row] * right[column + 2] +
                                   left[12 + row] * right[column + 3];
    memcpy(product, result, sizeof result);
}

static void set_known(MatrixStack *stack, int level, bool is_known)
{
    stack->known_levels = (stack->known_levels & ~(1u << level)) | (uint32_t)is_known << level;
}

bool matrix_stack_apply(MatrixStack *stack, MatrixAction action, const float *matrix)
{
    int level = get_level(stack->top);
    float *top = stack->levels[level];
    bool is_known = stack->known_levels >> level & 1;
    switch (action) {
    case MATRIX_LOAD:
        if (matrix)
            memcpy(top, matrix, sizeof *stack->levels);
        set_known(stack, level, matrix);
        return true;
    case MATRIX_MULTIPLY:
        if (matrix)
            multiply_matrices(top, matrix, top);
        set_known(stack, level, matrix && is_known);
        return true;
    case MATRIX_PUSH:
        if (stack->top + 1 >= stack->max_depth)
            return false;
        level = get_level(++stack->top);
        memcpy(stack->levels[level], top, sizeof *stack->levels);
        set_known(stack, level, is_known);
        return true;
    default:
        if (!stack->top)
            return false;
        set_known(stack, level, false);
        stack->top--;
        return true;
    }
}
