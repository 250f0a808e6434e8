/* The front end of formula_compile: executes a preprocessed shader on symbolic values. */
#pragma once

#include "glsl/formula.h"
#include "glsl/values.h"

enum { MAX_SYMBOLS = 512, MAX_NESTING_DEPTH = 64 };

typedef enum {
    SYMBOL_VARIABLE,
    SYMBOL_UNIFORM,
    SYMBOL_INPUT,
    SYMBOL_OUTPUT,
    SYMBOL_STRUCT,
    SYMBOL_FUNCTION,
} SymbolKind;

typedef struct {
    Token name;
    SymbolKind kind;
    Value value; /* after the statements compiled so far */
    Value input; /* the OP_INPUT nodes of a uniform or input; otherwise opaque */
} Symbol;

typedef struct {
    ShaderStage stage;
    Graph graph;
    Symbol symbols[MAX_SYMBOLS]; /* a stack, with the innermost scope last */
    int symbol_count;
    int nesting_depth; /* of blocks and expressions */
    bool has_fragment_output;
    bool is_rejected; /* no output is evaluable, and parsing stops */
} Compiler;

/* Rejects the shader unless `condition` holds. Returns whether compilation continues. */
static inline bool compiler_require(Compiler *compiler, bool condition)
{
    compiler->is_rejected |= !condition;
    return !compiler->is_rejected;
}

/* statements.c */

/* `compiler` is zeroed but for its stage. On return its symbols are the globals after main(). */
void compile_shader(Compiler *compiler, Span tokens);

/* Returns NULL if `name` is not in scope. */
Symbol *compiler_find_symbol(Compiler *compiler, Token name);

/* operands.c. The functions that take a `Span *` consume the tokens that they compile. */

/* Stops at an assignment or a comma operator, which the caller then rejects. */
Value compile_expression(Compiler *compiler, Span *tokens);

/* Applies any swizzles, member selections and subscripts to `value`. */
Value compile_selectors(Compiler *compiler, Span *tokens, Value value);

/* Consumes any array dimensions, and returns whether there were some. */
bool compile_dimensions(Compiler *compiler, Span *tokens);

/* Returns "gl_FragData[0]" as one name. */
Token take_variable_name(Span *tokens);

bool is_type_name(Compiler *compiler, Token name);

/* Whether `name` is a built-in function with neither side effects nor out parameters. */
bool is_pure_built_in(Token name);
