/* Compiles declarations and the statements of main(). Other functions' bodies are skipped. */
#include "glsl/compiler.h"

#include "glsl/declarations.h"

static const Shape vec4_shape = {.row_count = 4};

/* Symbols */

Symbol *compiler_find_symbol(Compiler *compiler, Token name)
{
    for (int i = compiler->symbol_count - 1; i >= 0; i--)
        if (tokens_equal(compiler->symbols[i].name, name))
            return &compiler->symbols[i];
    return NULL;
}

static void add_symbol(Compiler *compiler, Token name, SymbolKind kind, Value value)
{
    Symbol symbol = {.name = name, .kind = kind, .value = value};
    if (kind == SYMBOL_UNIFORM || kind == SYMBOL_INPUT)
        symbol.value = symbol.input = value_make_input(&compiler->graph, value.shape);
    if (compiler_require(compiler, compiler->symbol_count < MAX_SYMBOLS))
        compiler->symbols[compiler->symbol_count++] = symbol;
}

static void add_built_in(Compiler *compiler, const char *name, SymbolKind kind, Shape shape)
{
    add_symbol(compiler, token_of(name), kind, (Value){.shape = shape});
}

/* Assignments to built-in variables not listed here, such as gl_FragDepth, are rejected. */
static void add_built_in_outputs(Compiler *compiler)
{
    static const char *const opaque_outputs[] = {
        "gl_PointSize",           "gl_TexCoord",           "gl_FogFragCoord", "gl_FrontColor",
        "gl_FrontSecondaryColor", "gl_BackSecondaryColor", "gl_BackColor"};
    if (compiler->stage == SHADER_VERTEX) {
        add_built_in(compiler, "gl_Position", SYMBOL_OUTPUT, vec4_shape);
        for (size_t i = 0; i < COUNT_OF(opaque_outputs); i++)
            add_built_in(compiler, opaque_outputs[i], SYMBOL_OUTPUT, (Shape){0});
    } else if (!compiler->has_fragment_output) {
        add_built_in(compiler, "gl_FragColor", SYMBOL_OUTPUT, vec4_shape);
        add_built_in(compiler, "gl_FragData[0]", SYMBOL_OUTPUT, vec4_shape);
    }
}

static void declare_function(Compiler *compiler, Token name)
{
    compiler_require(compiler, !is_pure_built_in(name));
    add_symbol(compiler, name, SYMBOL_FUNCTION, OPAQUE_VALUE);
}

/* Declarations */

static bool is_global_scope(const Compiler *compiler)
{
    return compiler->nesting_depth == 0;
}

static SymbolKind get_symbol_kind(const Compiler *compiler, const Declaration *declaration)
{
    if (is_qualified(declaration, "uniform"))
        return SYMBOL_UNIFORM;
    if (is_qualified(declaration, "out"))
        return SYMBOL_OUTPUT;
    if (is_qualified(declaration, "in") || is_qualified(declaration, "attribute"))
        return SYMBOL_INPUT;
    if (is_qualified(declaration, "varying"))
        return compiler->stage == SHADER_VERTEX ? SYMBOL_OUTPUT : SYMBOL_INPUT;
    return SYMBOL_VARIABLE;
}

/* Whether every layout qualifier is location = 0 or index = 0. */
static bool has_default_output_layout(const Declaration *declaration)
{
    for (Span rest = declaration->qualifiers; !span_is_empty(rest);) {
        Span list = token_is(span_take(&rest), "layout") ? span_take_group(&rest) : (Span){0};
        while (!span_is_empty(list)) {
            Span item = span_take_until(&list, ",");
            int value;
            if (!TOKEN_IS_ANY(span_take(&item), "location", "index") || !span_accept(&item, "=") ||
                !evaluate(item, NULL, &value) || value != 0)
                return false;
        }
    }
    return true;
}

static void declare_global(Compiler *compiler, const Declaration *declaration, Token name,
                           Value value)
{
    SymbolKind kind = get_symbol_kind(compiler, declaration);
    if (kind == SYMBOL_OUTPUT && compiler->stage == SHADER_FRAGMENT) {
        compiler_require(compiler, !compiler->has_fragment_output &&
                                       has_default_output_layout(declaration) &&
                                       value.shape.row_count == 4 && !value.shape.is_matrix);
        compiler->has_fragment_output = true;
    }
    if (TOKEN_HAS_PREFIX(name, "gl_")) /* a redeclaration, which only adds qualifiers */
        return;
    if (is_qualified(declaration, "component")) /* shares its location with other variables */
        value = OPAQUE_VALUE;

    /* Each shader of the stage may declare the same uniforms and inputs. */
    const Symbol *previous = compiler_find_symbol(compiler, name);
    if (previous)
        compiler_require(compiler, previous->kind == kind &&
                                       (kind == SYMBOL_UNIFORM || kind == SYMBOL_INPUT));
    else
        add_symbol(compiler, name, kind, value);
}

static void compile_declarator(Compiler *compiler, const Declaration *declaration, Span *tokens)
{
    Token name = span_take(tokens);
    compiler_require(compiler, token_is_identifier(name));
    if (is_global_scope(compiler) && token_is(span_peek(*tokens), "(")) {
        span_take_group(tokens);
        declare_function(compiler, name);
        return;
    }
    bool is_array = compile_dimensions(compiler, tokens) || !span_is_empty(declaration->dimensions);
    Value value = span_accept(tokens, "=") ? compile_expression(compiler, tokens) : OPAQUE_VALUE;
    value = value_convert(value, is_array ? (Shape){0} : shape_parse(declaration->type));
    if (is_global_scope(compiler))
        declare_global(compiler, declaration, name, value);
    else
        add_symbol(compiler, name, SYMBOL_VARIABLE, value);
}

/* Whether a declaration of no variables leaves the outputs and their destination unchanged. */
static bool is_neutral_declaration(const Compiler *compiler, const Declaration *declaration)
{
    if (declaration->is_struct)
        return true;
    if (!is_global_scope(compiler))
        return false;
    switch (get_symbol_kind(compiler, declaration)) {
    case SYMBOL_INPUT: return !span_is_empty(declaration->members);
    case SYMBOL_OUTPUT: return compiler->stage == SHADER_VERTEX;
    default: return true;
    }
}

static bool is_precision_statement(Span statement)
{
    return span_accept(&statement, "precision") &&
           TOKEN_IS_ANY(span_peek(statement), "lowp", "mediump", "highp");
}

static void compile_declaration(Compiler *compiler, Span statement)
{
    Declaration declaration;
    const Token *first_token = statement.next;
    if (is_precision_statement(statement) || !take_declaration(&statement, &declaration))
        return;
    /* take_declaration skips whatever resembles a function definition, such as `if (x) {}`. */
    compiler_require(compiler, declaration.qualifiers.next == first_token);
    if (declaration.is_struct) {
        compiler_require(compiler, token_is_identifier(declaration.type) &&
                                       !shape_parse(declaration.type).row_count);
        add_symbol(compiler, declaration.type, SYMBOL_STRUCT, OPAQUE_VALUE);
    }
    /* In main(), this rejects every statement that is neither a declaration nor an assignment. */
    compiler_require(compiler,
                     is_global_scope(compiler) || is_type_name(compiler, declaration.type));

    Span tokens = declaration.declarators;
    if (span_is_empty(tokens)) {
        compiler_require(compiler, is_neutral_declaration(compiler, &declaration));
        return;
    }
    do
        compile_declarator(compiler, &declaration, &tokens);
    while (!compiler->is_rejected && span_accept(&tokens, ","));
    compiler_require(compiler, span_is_empty(tokens));
}

/* Statements */

/* Returns a value whose components are the indices, in `variable`, of the selected components. */
static Value compile_target(Compiler *compiler, Span *tokens, const Value *variable)
{
    Value indices = {.shape = variable->shape};
    for (int i = 0; i < MAX_COMPONENTS; i++)
        indices.components[i] = (Scalar)i;
    return compile_selectors(compiler, tokens, indices);
}

static void compile_assignment(Compiler *compiler, Value *variable, Span tokens)
{
    Value target = compile_target(compiler, &tokens, variable);
    int component_count = shape_count_components(target.shape);
    bool is_compound = TOKEN_IS_ANY(span_peek(tokens), "+", "-", "*", "/");
    const char *symbol = is_compound ? span_take(&tokens).text : NULL;
    compiler_require(compiler, span_accept(&tokens, "="));
    Value value = compile_expression(compiler, &tokens);
    compiler_require(compiler, span_is_empty(tokens));

    if (is_compound) {
        Value current = {.shape = target.shape};
        for (int i = 0; i < component_count; i++)
            current.components[i] = variable->components[target.components[i]];
        value = value_apply_operator(&compiler->graph, *symbol, current, value);
    }
    value = value_convert(value, target.shape);
    for (int i = 0; i < component_count; i++)
        variable->components[target.components[i]] = value.components[i];
    if (component_count == 0) /* A subscript of unknown value may select any component. */
        *variable = (Value){.shape = variable->shape};
}

static void compile_statement(Compiler *compiler, Span statement)
{
    Span rest = statement;
    Symbol *symbol = compiler_find_symbol(compiler, take_variable_name(&rest));
    if (symbol && symbol->kind != SYMBOL_STRUCT)
        compile_assignment(compiler, &symbol->value, rest);
    else
        compile_declaration(compiler, statement);
}

static void compile_block(Compiler *compiler, Span tokens)
{
    int outer_symbol_count = compiler->symbol_count;
    compiler_require(compiler, ++compiler->nesting_depth < MAX_NESTING_DEPTH);
    while (!compiler->is_rejected && !span_is_empty(tokens)) {
        if (token_is(span_peek(tokens), "{"))
            compile_block(compiler, span_take_group(&tokens));
        else
            compile_statement(compiler, span_take_until(&tokens, ";"));
    }
    compiler->nesting_depth--;
    compiler->symbol_count = outer_symbol_count;
}

/* If `tokens` starts with a function definition, consumes it and returns true. */
static bool take_function(Span *tokens, Token *name, Span *body)
{
    for (Span rest = *tokens; !span_is_empty(rest) && !TOKEN_IS_ANY(*rest.next, ";", "{");) {
        *name = span_take(&rest);
        if (!token_is(span_peek(rest), "("))
            continue;
        span_take_group(&rest);
        if (token_is(span_peek(rest), "{")) {
            *body = span_take_group(&rest);
            *tokens = rest;
            return true;
        }
    }
    return false;
}

void compile_shader(Compiler *compiler, Span tokens)
{
    graph_init(&compiler->graph);
    if (compiler->stage == SHADER_FRAGMENT)
        add_built_in(compiler, "gl_Color", SYMBOL_INPUT, vec4_shape);

    Span main_body = {0};
    while (!compiler->is_rejected && !span_is_empty(tokens)) {
        Token name;
        Span body;
        if (!take_function(&tokens, &name, &body))
            compile_declaration(compiler, span_take_until(&tokens, ";"));
        else if (!token_is(name, "main"))
            declare_function(compiler, name);
        else if (compiler_require(compiler, !main_body.next))
            main_body = body;
    }
    add_built_in_outputs(compiler);
    compile_block(compiler, main_body);
}
