/*
 * Computes one output of an application's shader on the CPU.
 *
 * The compiler executes a straight-line main() symbolically, one scalar at a time. An expression
 * that it does not support, but that has no side effects, has an unknown value, which invalidates
 * the formula only if the output depends on it. Any other unsupported construct always does.
 */
#pragma once

#include "util/array.h"

#include <stdint.h>

typedef enum { SHADER_VERTEX, SHADER_FRAGMENT } ShaderStage;

typedef struct {
    char *name;          /* as for glGetUniformLocation or glGetAttribLocation, or as declared */
    bool is_uniform;     /* else a vertex attribute or fragment input */
    int component_count; /* 1-4, or 4, 9 or 16 for mat2, mat3 or mat4 in column-major order */
    int first_value;     /* index in the `inputs` array of formula_evaluate */
} FormulaInput;

/* The limit on the sum of component_count over the inputs. */
enum { MAX_FORMULA_VALUES = 128 };

typedef struct {
    uint16_t opcode, operands[3];
} FormulaInstruction;

typedef struct {
    bool is_valid;
    ARRAY(FormulaInput) inputs; /* only those that the output depends on */
    int component_count;        /* of the output, 1-4 */

    /* Private. The registers hold the input values, the constants, then each instruction's result.
     */
    size_t value_count;
    ARRAY(float) constants;
    ARRAY(FormulaInstruction) instructions;
    uint16_t output_registers[4];
} Formula;

/*
 * `sources`, `size` and `predefined` are as for fragment_stage_read; the driver must have accepted
 * the sources. `output` is "gl_Position", "gl_FragColor", "gl_FragData[0]", or the name of a
 * varying or fragment output. Returns false only on allocation failure. formula->is_valid reports
 * whether the output is evaluable; an invalid formula is empty.
 */
bool formula_compile(Formula *formula, ShaderStage stage, const char *sources, size_t size,
                     const char *predefined, const char *output);

/*
 * `formula` must be valid. Elements of `result` beyond formula->component_count are unspecified.
 * Thread-safe, and does not allocate.
 */
void formula_evaluate(const Formula *formula, const float *inputs, float result[4]);

void formula_free(Formula *formula);
