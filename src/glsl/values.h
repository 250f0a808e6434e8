/* Symbolic GLSL values. Operations on them append scalar nodes to a data-flow graph. */
#pragma once

#include "glsl/tokens.h"

#include <stdint.h>

enum { MAX_NODES = 4096, MAX_COMPONENTS = 16 };

/* The index of a node. Operations with an unknown operand, or in a full graph, return UNKNOWN. */
typedef uint16_t Scalar;
enum { UNKNOWN, ZERO, NEGATIVE_ZERO, ONE, MINUS_ONE };

/* OP_MULTIPLY_ADD rounds twice, so it also expresses addition and multiplication exactly. */
typedef enum { OP_INPUT, OP_CONSTANT, OP_MULTIPLY_ADD, OP_DIVIDE, OP_MIN, OP_MAX } Opcode;

typedef struct {
    Opcode opcode;
    Scalar operands[3]; /* earlier nodes */
    float constant;
} Node;

typedef struct {
    Node nodes[MAX_NODES];
    int node_count;
} Graph;

/* A float, a vector or a square matrix. Every other type is opaque, with a row_count of 0. */
typedef struct {
    int row_count;
    bool is_matrix;
} Shape;

typedef struct {
    Shape shape;
    Scalar components[MAX_COMPONENTS]; /* column-major */
    bool is_integer;                   /* a constant int, which components[0] holds as a float */
    int integer;
} Value;

/* Neither its type nor its components are known. */
#define OPAQUE_VALUE ((Value){0})

static inline int shape_count_components(Shape shape)
{
    return shape.is_matrix ? shape.row_count * shape.row_count : shape.row_count;
}

Shape shape_parse(Token type_name);

void graph_init(Graph *graph);

Value value_make_input(Graph *graph, Shape shape);
Value value_make_float(Graph *graph, float constant);
Value value_make_integer(Graph *graph, int64_t constant);

/* The implicit conversion of an assignment. All components are unknown if the shapes differ. */
Value value_convert(Value value, Shape shape);

Value value_construct(Shape shape, const Value *arguments, int argument_count);
Value value_swizzle(Value vector, Token selector);
Value value_index(Value value, Value index);

/* `symbol` is '+', '-', '*' or '/'. */
Value value_apply_operator(Graph *graph, char symbol, Value a, Value b);

/* Returns an opaque value unless `name` is dot, min, max, clamp or mix. */
Value value_call_built_in(Graph *graph, Token name, const Value *arguments, int argument_count);
