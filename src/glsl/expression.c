#include "glsl/expression.h"

#include <stdint.h>

enum { MAX_NESTING = 256 };

/* Operands have 32 bits, so no operation overflows these. */
typedef int64_t Wide;

typedef struct {
    Span rest;
    const Constant *constants;
    int nesting;
    bool is_known;
} Evaluation;

const Constant *constant_find(const Constant *constants, Token name)
{
    const Constant *constant;
    HASH_FIND(hh, constants, name.text, (unsigned)name.length, constant);
    return constant;
}

/* 0 if it is no binary operator. */
static int precedence_of(Token token)
{
    static const char *const levels[][5] = {{"||"},
                                            {"&&"},
                                            {"|"},
                                            {"^"},
                                            {"&"},
                                            {"==", "!="},
                                            {"<", ">", "<=", ">="},
                                            {"<<", ">>"},
                                            {"+", "-"},
                                            {"*", "/", "%"}};
    for (size_t i = 0; i < COUNT_OF(levels); i++)
        if (token_is_among(token, levels[i]))
            return (int)i + 1;
    return 0;
}

static Wide apply(Token operation, Wide a, Wide b)
{
    int second = operation.length > 1 ? operation.text[1] : 0;
    switch (operation.text[0]) {
    case '|': return second ? a || b : a | b;
    case '&': return second ? a && b : a & b;
    case '^': return a ^ b;
    case '=': return a == b;
    case '!': return a != b;
    case '<': return second == '<' ? a * (INT64_C(1) << (b & 31)) : a < b + (second == '=');
    case '>': return second == '>' ? a >> (b & 31) : a + (second == '=') > b;
    case '+': return a + b;
    case '-': return a - b;
    case '*': return a * b;
    case '/': return b ? a / b : 0;
    default: return b ? a % b : 0;
    }
}

static int read_operations(Evaluation *e, int lowest_precedence);

static Wide read_operand(Evaluation *e)
{
    const int unary_precedence = 11;
    Token token = span_take(&e->rest);
    if (TOKEN_IS_ANY(token, "+", "int", "uint"))
        return read_operations(e, unary_precedence);
    if (token_is(token, "-"))
        return -(Wide)read_operations(e, unary_precedence);
    if (token_is(token, "~"))
        return ~read_operations(e, unary_precedence);
    if (token_is(token, "!"))
        return !read_operations(e, unary_precedence);
    if (token_is(token, "(")) {
        int value = read_operations(e, 1);
        e->is_known &= span_accept(&e->rest, ")");
        return value;
    }
    if (*token.text >= '0' && *token.text <= '9')
        return strtoll(token.text, NULL, 0);

    const Constant *constant = constant_find(e->constants, token);
    e->is_known &= constant != NULL;
    return constant ? constant->value : 0;
}

static int read_operations(Evaluation *e, int lowest_precedence)
{
    if (e->nesting == MAX_NESTING) {
        e->is_known = false;
        return 0;
    }
    e->nesting++;
    int value = (int)read_operand(e), precedence;
    while ((precedence = precedence_of(span_peek(e->rest))) >= lowest_precedence) {
        Token operation = span_take(&e->rest);
        value = (int)apply(operation, value, read_operations(e, precedence + 1));
    }
    e->nesting--;
    return value;
}

bool evaluate(Span expression, const Constant *constants, int *value)
{
    Evaluation e = {expression, constants, 0, true};
    *value = read_operations(&e, 1);
    return e.is_known && span_is_empty(e.rest);
}
