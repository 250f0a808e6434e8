#include "glsl/values.h"

/* Every integer up to this magnitude converts to float exactly. */
enum { MAX_EXACT_INTEGER = 1 << 24 };

/* Scalars */

typedef Scalar ScalarOperation(Graph *graph, Scalar a, Scalar b);

void graph_init(Graph *graph)
{
    graph->nodes[ZERO] = (Node){.opcode = OP_CONSTANT, .constant = 0.0f};
    graph->nodes[NEGATIVE_ZERO] = (Node){.opcode = OP_CONSTANT, .constant = -0.0f};
    graph->nodes[ONE] = (Node){.opcode = OP_CONSTANT, .constant = 1.0f};
    graph->nodes[MINUS_ONE] = (Node){.opcode = OP_CONSTANT, .constant = -1.0f};
    graph->node_count = MINUS_ONE + 1;
}

static Scalar add_node(Graph *graph, Node node)
{
    if (graph->node_count == MAX_NODES)
        return UNKNOWN;
    graph->nodes[graph->node_count] = node;
    return (Scalar)graph->node_count++;
}

/* A binary operation repeats `b` as `c`. */
static Scalar emit_operation(Graph *graph, Opcode opcode, Scalar a, Scalar b, Scalar c)
{
    if (a == UNKNOWN || b == UNKNOWN || c == UNKNOWN)
        return UNKNOWN;
    return add_node(graph, (Node){.opcode = opcode, .operands = {a, b, c}});
}

static Scalar emit_add(Graph *graph, Scalar a, Scalar b)
{
    return emit_operation(graph, OP_MULTIPLY_ADD, b, ONE, a);
}

static Scalar emit_subtract(Graph *graph, Scalar a, Scalar b)
{
    return emit_operation(graph, OP_MULTIPLY_ADD, b, MINUS_ONE, a);
}

static Scalar emit_multiply(Graph *graph, Scalar a, Scalar b)
{
    return emit_operation(graph, OP_MULTIPLY_ADD, a, b, NEGATIVE_ZERO);
}

static Scalar emit_divide(Graph *graph, Scalar a, Scalar b)
{
    return emit_operation(graph, OP_DIVIDE, a, b, b);
}

static Scalar emit_min(Graph *graph, Scalar a, Scalar b)
{
    return emit_operation(graph, OP_MIN, a, b, b);
}

static Scalar emit_max(Graph *graph, Scalar a, Scalar b)
{
    return emit_operation(graph, OP_MAX, a, b, b);
}

static Scalar emit_dot(Graph *graph, const Scalar *a, int a_stride, const Scalar *b, int count)
{
    Scalar sum = NEGATIVE_ZERO;
    for (int i = 0; i < count; i++)
        sum = emit_operation(graph, OP_MULTIPLY_ADD, a[i * a_stride], b[i], sum);
    return sum;
}

/* Construction and selection */

Shape shape_parse(Token type_name)
{
    static const char *const names[] = {"float", "vec2", "vec3", "vec4"};
    static const char *const matrix_names[][3] = {
        {0}, {"mat2", "mat2x2"}, {"mat3", "mat3x3"}, {"mat4", "mat4x4"}};
    for (int i = 0; i < 4; i++) {
        bool is_matrix = token_is_among(type_name, matrix_names[i]);
        if (is_matrix || token_is(type_name, names[i]))
            return (Shape){.row_count = i + 1, .is_matrix = is_matrix};
    }
    return (Shape){0};
}

static bool is_same_shape(Shape a, Shape b)
{
    return a.row_count == b.row_count && a.is_matrix == b.is_matrix;
}

static bool is_scalar(Value value)
{
    return value.shape.row_count == 1;
}

static Value wrap_scalar(Scalar scalar)
{
    return (Value){.shape.row_count = 1, .components = {scalar}};
}

Value value_make_input(Graph *graph, Shape shape)
{
    Value result = {.shape = shape};
    for (int i = 0; i < shape_count_components(shape); i++)
        result.components[i] = add_node(graph, (Node){.opcode = OP_INPUT});
    return result;
}

Value value_make_float(Graph *graph, float constant)
{
    return wrap_scalar(add_node(graph, (Node){.opcode = OP_CONSTANT, .constant = constant}));
}

Value value_make_integer(Graph *graph, int64_t constant)
{
    if (constant < -MAX_EXACT_INTEGER || constant > MAX_EXACT_INTEGER)
        return OPAQUE_VALUE;
    Value result = value_make_float(graph, (float)constant);
    result.is_integer = true;
    result.integer = (int)constant;
    return result;
}

Value value_convert(Value value, Shape shape)
{
    value.is_integer = false;
    return is_same_shape(value.shape, shape) ? value : (Value){.shape = shape};
}

/* Converts `value` to `shape`, replicating a scalar. */
static Value broadcast_value(Value value, Shape shape)
{
    if (!is_scalar(value))
        return value_convert(value, shape);
    Value result = {.shape = shape};
    for (int i = 0; i < shape_count_components(shape); i++)
        result.components[i] = value.components[0];
    return result;
}

/* `source` is a scalar for the diagonal, or a matrix to truncate or to extend with the identity. */
static Value construct_matrix(Shape shape, Value source)
{
    int source_size = source.shape.is_matrix ? source.shape.row_count : 0;
    Scalar diagonal = source.shape.is_matrix ? ONE : source.components[0];
    Value result = {.shape = shape};
    Scalar *component = result.components;
    for (int column = 0; column < shape.row_count; column++)
        for (int row = 0; row < shape.row_count; row++)
            if (column < source_size && row < source_size)
                *component++ = source.components[column * source_size + row];
            else
                *component++ = row == column ? diagonal : ZERO;
    return result;
}

Value value_construct(Shape shape, const Value *arguments, int argument_count)
{
    if (argument_count == 1) {
        if (shape.is_matrix && (is_scalar(arguments[0]) || arguments[0].shape.is_matrix))
            return construct_matrix(shape, arguments[0]);
        if (is_scalar(arguments[0]))
            return broadcast_value(arguments[0], shape);
    }
    /* An opaque argument has an unknown size, so all components from there on are unknown. */
    Value result = {.shape = shape};
    int count = 0, capacity = shape_count_components(shape);
    for (int i = 0; i < argument_count && arguments[i].shape.row_count; i++)
        for (int j = 0; j < shape_count_components(arguments[i].shape) && count < capacity; j++)
            result.components[count++] = arguments[i].components[j];
    return result;
}

Value value_swizzle(Value vector, Token selector)
{
    static const char letters[] = "xyzwrgbastpq";
    if (vector.shape.is_matrix || vector.is_integer || selector.length > 4)
        return OPAQUE_VALUE;
    Value result = {.shape.row_count = selector.length};
    for (int i = 0; i < selector.length; i++) {
        const char *letter = strchr(letters, selector.text[i]);
        if (!letter || (letter - letters) % 4 >= vector.shape.row_count)
            return OPAQUE_VALUE;
        result.components[i] = vector.components[(letter - letters) % 4];
    }
    return result;
}

Value value_index(Value value, Value index)
{
    if (is_scalar(value) || !index.is_integer || index.integer < 0 ||
        index.integer >= value.shape.row_count)
        return OPAQUE_VALUE;
    int count = value.shape.is_matrix ? value.shape.row_count : 1;
    Value result = {.shape.row_count = count};
    for (int i = 0; i < count; i++)
        result.components[i] = value.components[index.integer * count + i];
    return result;
}

/* Arithmetic */

static Value apply_componentwise(Graph *graph, ScalarOperation *emit, Value a, Value b)
{
    Shape shape = is_scalar(a) ? b.shape : a.shape;
    a = broadcast_value(a, shape);
    b = broadcast_value(b, shape);
    for (int i = 0; i < shape_count_components(shape); i++)
        a.components[i] = emit(graph, a.components[i], b.components[i]);
    return a;
}

/* A vector is a row on the left and a column on the right. */
static Value multiply_matrices(Graph *graph, Value a, Value b)
{
    int size = a.shape.row_count;
    if (b.shape.row_count != size)
        return OPAQUE_VALUE;
    int row_count = a.shape.is_matrix ? size : 1, column_count = b.shape.is_matrix ? size : 1;
    Value result = {.shape = a.shape.is_matrix ? b.shape : a.shape};
    for (int column = 0; column < column_count; column++)
        for (int row = 0; row < row_count; row++)
            result.components[column * row_count + row] =
                emit_dot(graph, &a.components[row], row_count, &b.components[column * size], size);
    return result;
}

static Value fold_integers(Graph *graph, char symbol, int64_t a, int64_t b)
{
    switch (symbol) {
    case '+': return value_make_integer(graph, a + b);
    case '-': return value_make_integer(graph, a - b);
    case '*': return value_make_integer(graph, a * b);
    default: /* GLSL does not define how a negative quotient rounds. */
        return a >= 0 && b > 0 ? value_make_integer(graph, a / b) : OPAQUE_VALUE;
    }
}

Value value_apply_operator(Graph *graph, char symbol, Value a, Value b)
{
    if (a.is_integer && b.is_integer)
        return fold_integers(graph, symbol, a.integer, b.integer);
    if (!a.shape.row_count || !b.shape.row_count)
        return OPAQUE_VALUE;
    switch (symbol) {
    case '+': return apply_componentwise(graph, emit_add, a, b);
    case '-': return apply_componentwise(graph, emit_subtract, a, b);
    case '/': return apply_componentwise(graph, emit_divide, a, b);
    default:
        if ((a.shape.is_matrix || b.shape.is_matrix) && !is_scalar(a) && !is_scalar(b))
            return multiply_matrices(graph, a, b);
        return apply_componentwise(graph, emit_multiply, a, b);
    }
}

static Value mix_values(Graph *graph, Value x, Value y, Value weight)
{
    Value complement = apply_componentwise(graph, emit_subtract, wrap_scalar(ONE), weight);
    x = apply_componentwise(graph, emit_multiply, x, complement);
    y = apply_componentwise(graph, emit_multiply, y, weight);
    return apply_componentwise(graph, emit_add, x, y);
}

/* Integer arguments alone may select an overload that returns an int. */
static bool is_float_overload(const Value *arguments, int argument_count)
{
    bool has_float = false;
    for (int i = 0; i < argument_count; i++) {
        if (!arguments[i].shape.row_count)
            return false;
        has_float |= !arguments[i].is_integer;
    }
    return has_float;
}

Value value_call_built_in(Graph *graph, Token name, const Value *arguments, int argument_count)
{
    if (argument_count != (TOKEN_IS_ANY(name, "clamp", "mix") ? 3 : 2) ||
        !is_float_overload(arguments, argument_count))
        return OPAQUE_VALUE;
    Value x = arguments[0], y = arguments[1];
    if (token_is(name, "dot"))
        return wrap_scalar(emit_dot(graph, x.components, 1, y.components, x.shape.row_count));
    if (token_is(name, "min"))
        return apply_componentwise(graph, emit_min, x, y);
    if (token_is(name, "max"))
        return apply_componentwise(graph, emit_max, x, y);
    if (token_is(name, "clamp")) {
        x = apply_componentwise(graph, emit_max, x, y);
        return apply_componentwise(graph, emit_min, x, arguments[2]);
    }
    return token_is(name, "mix") ? mix_values(graph, x, y, arguments[2]) : OPAQUE_VALUE;
}
