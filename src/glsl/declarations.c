#include "glsl/declarations.h"

static Span take_statement(Span *span)
{
    Span statement = *span;
    while (!span_is_empty(*span) && !token_is(*span->next, ";")) {
        if (!TOKEN_IS_ANY(*span->next, "(", "{")) {
            span->next++;
            continue;
        }
        span_take_group(span);
        if (token_is(span_peek(*span), "{")) { /* those were a function's parameters */
            span_take_group(span);
            statement = *span;
        }
    }
    statement.end = span->next;
    span_take(span);
    return statement;
}

static Span take_qualifiers(Span *span)
{
    const Token *start = span->next;
    while (TOKEN_IS_ANY(span_peek(*span), "layout", "const", "in", "attribute", "varying", "out",
                        "inout", "uniform", "flat", "smooth", "noperspective", "centroid", "sample",
                        "invariant", "precise", "highp", "mediump", "lowp"))
        if (token_is(span_take(span), "layout"))
            span_take_group(span);
    return (Span){start, span->next};
}

static Span take_dimensions(Span *span)
{
    const Token *start = span->next;
    while (token_is(span_peek(*span), "["))
        span_take_group(span);
    return (Span){start, span->next};
}

bool take_declaration(Span *span, Declaration *declaration)
{
    if (span_is_empty(*span))
        return false;
    Span rest = take_statement(span);
    declaration->qualifiers = take_qualifiers(&rest);
    declaration->is_struct = span_accept(&rest, "struct");
    declaration->type = span_take(&rest);
    declaration->members = token_is(span_peek(rest), "{") ? span_take_group(&rest) : (Span){0};
    declaration->dimensions = take_dimensions(&rest);
    declaration->declarators = rest;
    return true;
}

Declarator take_declarator(Span *declarators)
{
    Span rest = span_take_until(declarators, ",");
    Declarator declarator = {.name = span_take(&rest)};
    declarator.dimensions = take_dimensions(&rest);
    if (span_accept(&rest, "="))
        declarator.initializer = rest;
    return declarator;
}

bool is_qualified(const Declaration *declaration, const char *qualifier)
{
    return span_count(declaration->qualifiers, token_of(qualifier));
}

int layout_location(const Declaration *declaration, const Constant *constants)
{
    int location = -1;
    for (Span rest = declaration->qualifiers; !span_is_empty(rest);) {
        Span list = token_is(span_take(&rest), "layout") ? span_take_group(&rest) : (Span){0};
        while (!span_is_empty(list)) {
            Span item = span_take_until(&list, ",");
            if (span_accept(&item, "location") && span_accept(&item, "="))
                evaluate(item, constants, &location);
        }
    }
    return location;
}
