#include "glsl/inputs.h"

#include "glsl/types.h"

#include <stdarg.h>

/* Drivers have about 32 locations for inputs. */
enum { MAX_LOCATIONS = 1024, MAX_STEPS = 16 * MAX_LOCATIONS, MAX_NESTING = 64 };

/* A variable, or a part of one. */
typedef struct {
    const char *name, *lvalue; /* in queries and in GLSL, which differ in a block */
    Token type;
    Span members;       /* of a block */
    Span dimensions[2]; /* outermost first: those after the name, then those after the type */
    bool is_in_aggregate;
    int nesting;
} Variable;

__attribute__((format(printf, 2, 3))) static char *new_text(Reader *r, const char *format, ...)
{
    char *text;
    va_list arguments;
    va_start(arguments, format);
    int length = vasprintf(&text, format, arguments);
    va_end(arguments);
    r->ok &= length >= 0;
    return length >= 0 ? text : NULL;
}

/* Writing for the vertex shader, which has outputs for inputs and knows none of the constants */

static void write_tokens(Reader *r, Span span)
{
    while (!span_is_empty(span)) {
        Token token = span_take(&span), after = span_peek(span);
        const Constant *constant = constant_find(r->constants, token);
        if (constant && !TOKEN_IS_ANY(after, "=", ";", "["))
            fprintf(r->declarations, "%d ", constant->value);
        else
            fprintf(r->declarations, "%.*s ",
                    TOKEN_TEXT(token_is(token, "in") ? token_of("out") : token));
    }
}

static void write_type(Reader *r, Token type, Span members)
{
    fprintf(r->declarations, "%.*s ", TOKEN_TEXT(type));
    if (!span_is_empty(members)) {
        fputs("{ ", r->declarations);
        write_tokens(r, members);
        fputs("} ", r->declarations);
    }
}

static void write_output(Reader *r, const Declaration *input, const Variable *variable, Token name)
{
    write_tokens(r, input->qualifiers);
    write_type(r, variable->type, variable->members);
    write_tokens(r, variable->dimensions[1]);
    fprintf(r->declarations, "%.*s ", TOKEN_TEXT(name));
    write_tokens(r, variable->dimensions[0]);
    fputs(";\n", r->declarations);
}

/* Taking a variable apart */

static void add_input(Reader *r, const char *name, FragmentInput input)
{
    input.name = new_text(r, "%s%s", name, input.array_size ? "[0]" : "");
    if (input.name && array_push(&r->stage->inputs, input))
        return;
    free(input.name);
    r->ok = false;
}

static void add_leaf(Reader *r, const Variable *v, int array_size)
{
    GlslType type = glsl_type(v->type);
    int components = array_size || v->is_in_aggregate ? 0 : type.float_components;
    add_input(
        r, v->name,
        (FragmentInput){NULL, type.code, array_size, r->location, type.locations, components});
    if (r->location >= 0)
        r->location += type.locations * (array_size ? array_size : 1);

    if (components)
        fprintf(r->assignments, "%s = %s(NVPR_INPUT(%d));\n", v->lvalue, type.name,
                r->stage->generated_count++);
    else if (!array_size)
        fprintf(r->assignments, "%s = %.*s(0);\n", v->lvalue, TOKEN_TEXT(v->type));
    for (int i = 0; i < array_size; i++)
        fprintf(r->assignments, "%s[%d] = %.*s(0);\n", v->lvalue, i, TOKEN_TEXT(v->type));
}

static void add_variable(Reader *r, Variable v);

/* `part` is the whole but for its type. An empty lvalue is that of a block with no instance name.
 */
static void add_part(Reader *r, Variable part, const char *separator, Token suffix)
{
    bool is_global = !*part.lvalue;
    char *name = new_text(r, "%s%s%.*s", is_global ? "" : part.name, is_global ? "" : separator,
                          TOKEN_TEXT(suffix));
    char *lvalue =
        new_text(r, "%s%s%.*s", part.lvalue, is_global ? "" : separator, TOKEN_TEXT(suffix));
    part.name = name;
    part.lvalue = lvalue;
    part.nesting++;
    if (name && lvalue)
        add_variable(r, part);
    free(name);
    free(lvalue);
}

static void set_location(Reader *r, const Declaration *declaration)
{
    int location = layout_location(declaration, r->constants);
    if (location >= 0 && location < MAX_LOCATIONS)
        r->location = location;
}

static void add_members(Reader *r, Variable v, Span members)
{
    v.members = (Span){0};
    for (Declaration member; r->ok && take_declaration(&members, &member);) {
        set_location(r, &member);
        v.type = member.type;
        v.dimensions[1] = member.dimensions;
        while (!span_is_empty(member.declarators)) {
            Declarator declarator = take_declarator(&member.declarators);
            v.dimensions[0] = declarator.dimensions;
            add_part(r, v, ".", declarator.name);
        }
    }
}

static Struct *find_struct(const Reader *r, Token name)
{
    for (size_t i = 0; i < r->structs.count; i++)
        if (tokens_equal(r->structs.items[i].declaration.type, name))
            return &r->structs.items[i];
    return NULL;
}

static void add_struct(Reader *r, Variable v, Struct *definition)
{
    v.is_in_aggregate = true;
    add_members(r, v, definition->declaration.members);
    if (!definition->is_written) { /* after the structures among its members */
        fputs("struct ", r->declarations);
        write_type(r, v.type, definition->declaration.members);
        fputs(";\n", r->declarations);
    }
    definition->is_written = true;
}

/* Takes the outermost dimension. 0 if there is none, or it has no size that we can work out. */
static int take_size(Reader *r, Variable *v)
{
    Span *dimensions = &v->dimensions[span_is_empty(v->dimensions[0])];
    int size;
    if (!evaluate(span_take_group(dimensions), r->constants, &size) || size < 0)
        return 0;
    r->ok &= size <= MAX_LOCATIONS;
    return size;
}

static void add_variable(Reader *r, Variable v)
{
    int size = take_size(r, &v);
    r->ok &= ++r->steps < MAX_STEPS && v.nesting < MAX_NESTING;
    if (!r->ok)
        return;
    Struct *definition = find_struct(r, v.type);
    if (!definition && span_is_empty(v.members) && span_is_empty(v.dimensions[0]) &&
        span_is_empty(v.dimensions[1])) {
        add_leaf(r, &v, size);
    } else if (size) {
        v.is_in_aggregate = true;
        for (int i = 0; i < size; i++) {
            char index[16];
            snprintf(index, sizeof index, "[%d]", i);
            add_part(r, v, "", token_of(index));
        }
    } else if (definition) {
        add_struct(r, v, definition);
    } else {
        add_members(r, v, v.members);
    }
}

/* Global declarations */

void read_input(Reader *r, const Declaration *input, Declarator declarator)
{
    Variable v = {.type = input->type,
                  .members = input->is_struct ? (Span){0} : input->members,
                  .dimensions = {declarator.dimensions, input->dimensions}};
    bool is_block = !span_is_empty(v.members);
    Token name = is_block ? input->type : declarator.name;
    if (span_count(span_of(&r->declared), name) || (!is_block && span_count(r->tokens, name) < 2))
        return;

    if (TOKEN_IS_ANY(name, "gl_Color", "gl_SecondaryColor")) { /* their qualifiers must match */
        bool is_primary = token_is(name, "gl_Color");
        write_output(r, input, &v,
                     token_of(is_primary ? "gl_FrontColor" : "gl_FrontSecondaryColor"));
        write_output(r, input, &v, token_of(is_primary ? "gl_BackColor" : "gl_BackSecondaryColor"));
    }
    if (!name.length || !strncmp(name.text, "gl_", 3))
        return;

    char *query_name = new_text(r, "%.*s", TOKEN_TEXT(name));
    char *lvalue = new_text(r, "%.*s", TOKEN_TEXT(declarator.name));
    v.name = query_name;
    v.lvalue = lvalue;
    r->ok &= array_push(&r->declared, name);
    r->location = -1;
    set_location(r, input);
    add_variable(r, v);
    write_output(r, input, &v, declarator.name);
    free(query_name);
    free(lvalue);
}

void read_invariance(Reader *r, const Declaration *declaration)
{
    if (!span_is_empty(declaration->members))
        return;
    for (Span names = {declaration->qualifiers.end, declaration->declarators.end};
         !span_is_empty(names);) {
        Token name = span_peek(span_take_until(&names, ","));
        if (!span_count(span_of(&r->declared), name))
            return;
        fprintf(r->declarations, "invariant %.*s;\n", TOKEN_TEXT(name));
    }
}

static int locations_of(const FragmentInput *input)
{
    return input->locations_per_element * (input->array_size ? input->array_size : 1);
}

/* Inputs with no location of their own come after all those with one. */
static void choose_locations(FragmentStage *stage)
{
    int free_location = 0;
    for (size_t i = 0; i < stage->inputs.count; i++) {
        const FragmentInput *input = &stage->inputs.items[i];
        if (input->location >= 0 && input->location + locations_of(input) > free_location)
            free_location = input->location + locations_of(input);
    }
    for (size_t i = 0; i < stage->inputs.count; i++) {
        FragmentInput *input = &stage->inputs.items[i];
        if (input->location < 0) {
            input->location = free_location;
            free_location += locations_of(input);
        }
    }
}

static void read_built_ins(Reader *r)
{
    for (const BuiltInInput *input = built_in_inputs; input->name; input++) {
        if (span_count(r->tokens, token_of(input->name))) {
            add_input(r, input->name,
                      (FragmentInput){NULL, input->type, input->array_size, -1, 0, 0});
            r->stage->reads_generated_built_ins |= input->is_generated;
        }
    }
}

void finish_inputs(Reader *r)
{
    choose_locations(r->stage);
    read_built_ins(r);
}
