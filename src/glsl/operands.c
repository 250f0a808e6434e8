/* Compiles expressions. None that is accepted here modifies a variable. */
#include "glsl/compiler.h"

#include "glsl/types.h"

#include <math.h>
#include <stdio.h>

/* Literals. The tokenizer splits them, so they are parsed from the text of their first token. */

enum { MAX_LITERAL_DIGITS = 100, MAX_LITERAL_EXPONENT = 1000 };

static size_t count_digits(const char *text)
{
    return strspn(text, "0123456789");
}

/* Returns a value that is not finite if the literal is out of range or too long. */
static float parse_float(const char *text, char **end)
{
    size_t integer_length = count_digits(text);
    const char *fraction = text + integer_length + (text[integer_length] == '.');
    size_t fraction_length = count_digits(fraction);
    *end = (char *)fraction + fraction_length;
    long exponent = **end == 'e' || **end == 'E' ? strtol(*end + 1, end, 10) : 0;
    if (integer_length + fraction_length > MAX_LITERAL_DIGITS || exponent < -MAX_LITERAL_EXPONENT ||
        exponent > MAX_LITERAL_EXPONENT)
        return NAN;

    /* Text without a decimal point means the same in every locale. */
    char scaled[MAX_LITERAL_DIGITS + 32];
    snprintf(scaled, sizeof scaled, "%.*s%.*se%ld", (int)integer_length, text, (int)fraction_length,
             fraction, exponent - (long)fraction_length);
    return strtof(scaled, NULL);
}

static Value compile_literal(Compiler *compiler, Span *tokens)
{
    const char *text = span_peek(*tokens).text;
    char *end, after_digits = text[count_digits(text)];
    Value value;
    if (after_digits == '.' || after_digits == 'e' || after_digits == 'E') {
        float constant = parse_float(text, &end);
        end += *end == 'f' || *end == 'F';
        value = isfinite(constant) ? value_make_float(&compiler->graph, constant) : OPAQUE_VALUE;
    } else {
        value = value_make_integer(&compiler->graph, strtoll(text, &end, 0));
    }
    size_t suffix_length = strspn(end, "uUlLhHfF");
    end += suffix_length;

    /* The tokens differ from the text if a piece of the literal was expanded as a macro. */
    while (text < end && span_peek(*tokens).text == text)
        text += span_take(tokens).length;
    compiler_require(compiler, text == end);
    return suffix_length ? OPAQUE_VALUE : value;
}

/* Names and calls */

Token take_variable_name(Span *tokens)
{
    Token name = span_take(tokens);
    Span rest = *tokens;
    if (token_is(name, "gl_FragData") && span_accept(&rest, "[") && span_accept(&rest, "0") &&
        span_accept(&rest, "]")) {
        *tokens = rest;
        return token_of("gl_FragData[0]");
    }
    return name;
}

bool is_type_name(Compiler *compiler, Token name)
{
    const Symbol *symbol = compiler_find_symbol(compiler, name);
    if (symbol)
        return symbol->kind == SYMBOL_STRUCT;
    return glsl_type(name).code != GL_NONE || TOKEN_IS_ANY(name, "bool", "bvec2", "bvec3", "bvec4");
}

bool is_pure_built_in(Token name)
{
    if (TOKEN_HAS_PREFIX(name, "textureFootprint")) /* has an out parameter */
        return false;
    return TOKEN_HAS_PREFIX(name, "texture", "texelFetch", "shadow1D", "shadow2D", "dFd", "fwidth",
                            "interpolateAt", "pack", "unpack", "floatBitsTo", "lessThan",
                            "greaterThan") ||
           TOKEN_IS_ANY(name, "abs", "acos", "acosh", "all", "any", "asin", "asinh", "atan",
                        "atanh", "ceil", "clamp", "cos", "cosh", "cross", "degrees", "determinant",
                        "distance", "dot", "equal", "exp", "exp2", "faceforward", "floor", "fma",
                        "fract", "ftransform", "intBitsToFloat", "inverse", "inversesqrt", "isinf",
                        "isnan", "ldexp", "length", "log", "log2", "matrixCompMult", "max", "min",
                        "mix", "mod", "normalize", "not", "notEqual", "outerProduct", "pow",
                        "radians", "reflect", "refract", "round", "roundEven", "sign", "sin",
                        "sinh", "smoothstep", "sqrt", "step", "tan", "tanh", "transpose", "trunc",
                        "uintBitsToFloat");
}

/* Compiles the arguments after the opening parenthesis, and returns their count. */
static int compile_arguments(Compiler *compiler, Span *tokens, Value arguments[MAX_COMPONENTS])
{
    int count = 0;
    if (span_accept(tokens, ")"))
        return 0;
    do
        arguments[count++] = compile_expression(compiler, tokens);
    while (count < MAX_COMPONENTS && span_accept(tokens, ","));
    compiler_require(compiler, span_accept(tokens, ")"));
    return count;
}

static Value compile_name(Compiler *compiler, Span *tokens)
{
    Token name = take_variable_name(tokens);
    const Symbol *symbol = compiler_find_symbol(compiler, name);
    bool is_type = is_type_name(compiler, name);
    bool is_array = is_type && compile_dimensions(compiler, tokens);
    if (!span_accept(tokens, "(")) /* Built-in state and block members have no symbol. */
        return symbol ? symbol->value : OPAQUE_VALUE;

    Value arguments[MAX_COMPONENTS];
    int count = compile_arguments(compiler, tokens, arguments);
    if (is_type)
        return is_array || symbol ? OPAQUE_VALUE
                                  : value_construct(shape_parse(name), arguments, count);
    compiler_require(compiler, !symbol && is_pure_built_in(name));
    return value_call_built_in(&compiler->graph, name, arguments, count);
}

/* Operators */

static Value compile_enclosed(Compiler *compiler, Span *tokens, const char *closing_bracket)
{
    Value value = compile_expression(compiler, tokens);
    compiler_require(compiler, span_accept(tokens, closing_bracket));
    return value;
}

bool compile_dimensions(Compiler *compiler, Span *tokens)
{
    bool is_array = false;
    for (; span_accept(tokens, "["); is_array = true)
        if (!span_accept(tokens, "]"))
            compile_enclosed(compiler, tokens, "]");
    return is_array;
}

Value compile_selectors(Compiler *compiler, Span *tokens, Value value)
{
    while (!compiler->is_rejected) {
        if (span_accept(tokens, "."))
            value = value_swizzle(value, span_take(tokens));
        else if (span_accept(tokens, "["))
            value = value_index(value, compile_enclosed(compiler, tokens, "]"));
        else
            break;
    }
    return value;
}

static Value compile_primary(Compiler *compiler, Span *tokens)
{
    if (span_accept(tokens, "("))
        return compile_enclosed(compiler, tokens, ")");
    Token token = span_peek(*tokens);
    if (count_digits(token.text + (*token.text == '.')))
        return compile_literal(compiler, tokens);
    if (compiler_require(compiler, token_is_identifier(token)))
        return compile_name(compiler, tokens);
    return OPAQUE_VALUE;
}

/* Rejects ++ and --, which the tokenizer splits. */
static char take_operator(Compiler *compiler, Span *tokens)
{
    const char *text = span_take(tokens).text;
    compiler_require(compiler, strncmp(text, "++", 2) != 0 && strncmp(text, "--", 2) != 0);
    return *text;
}

static Value compile_operand(Compiler *compiler, Span *tokens);

static Value compile_unary(Compiler *compiler, Span *tokens)
{
    if (!TOKEN_IS_ANY(span_peek(*tokens), "+", "-", "!", "~"))
        return compile_selectors(compiler, tokens, compile_primary(compiler, tokens));
    char symbol = take_operator(compiler, tokens);
    Value value = compile_operand(compiler, tokens);
    if (symbol != '-')
        return symbol == '+' ? value : OPAQUE_VALUE;
    Graph *graph = &compiler->graph;
    return value_apply_operator(graph, '*', value, value_make_integer(graph, -1));
}

/* Every recursion of the expression parser passes through this depth check. */
static Value compile_operand(Compiler *compiler, Span *tokens)
{
    if (!compiler_require(compiler, compiler->nesting_depth < MAX_NESTING_DEPTH))
        return OPAQUE_VALUE;
    compiler->nesting_depth++;
    Value value = compile_unary(compiler, tokens);
    compiler->nesting_depth--;
    return value;
}

static Value compile_product(Compiler *compiler, Span *tokens)
{
    Value value = compile_operand(compiler, tokens);
    while (TOKEN_IS_ANY(span_peek(*tokens), "*", "/")) {
        char symbol = take_operator(compiler, tokens);
        Value factor = compile_operand(compiler, tokens);
        value = value_apply_operator(&compiler->graph, symbol, value, factor);
    }
    return value;
}

static Value compile_sum(Compiler *compiler, Span *tokens)
{
    Value value = compile_product(compiler, tokens);
    while (TOKEN_IS_ANY(span_peek(*tokens), "+", "-")) {
        char symbol = take_operator(compiler, tokens);
        Value term = compile_product(compiler, tokens);
        value = value_apply_operator(&compiler->graph, symbol, value, term);
    }
    return value;
}

/* Any other operator makes the whole expression opaque, so its precedence is irrelevant. */
Value compile_expression(Compiler *compiler, Span *tokens)
{
    Value value = compile_sum(compiler, tokens);
    while (TOKEN_IS_ANY(span_peek(*tokens), "%", "<<", ">>", "<", ">", "<=", ">=", "==", "!=", "&",
                        "^", "|", "&&", "||", "?", ":")) {
        span_take(tokens);
        compile_sum(compiler, tokens);
        value = OPAQUE_VALUE;
    }
    return value;
}
