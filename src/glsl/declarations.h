/* Takes apart the declarations of a preprocessed shader, or of a block or structure. */
#pragma once

#include "glsl/expression.h"

typedef struct {
    Span qualifiers;
    bool is_struct;
    Token type;      /* or the name of the block or structure */
    Span members;    /* of that block or structure */
    Span dimensions; /* those that follow the type, with their brackets */
    Span declarators;
} Declaration;

typedef struct {
    Token name;
    Span dimensions, initializer;
} Declarator;

/* Passes over the definitions of functions. False at the end. */
bool take_declaration(Span *span, Declaration *declaration);

Declarator take_declarator(Span *declarators);

bool is_qualified(const Declaration *declaration, const char *qualifier);

/* -1 if no layout qualifier gives one. */
int layout_location(const Declaration *declaration, const Constant *constants);
