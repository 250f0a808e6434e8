/* Lists a fragment stage's inputs, and writes the vertex shader's outputs to match. */
#pragma once

#include "glsl/declarations.h"
#include "glsl/fragment_stage.h"

#include <stdio.h>

typedef struct {
    Declaration declaration;
    bool is_written;
} Struct;

typedef struct {
    FragmentStage *stage;
    Span tokens;
    Constant *constants;
    ARRAY(Struct) structs;
    Tokens declared; /* the inputs so far, which each shader of the stage may declare again */
    FILE *declarations, *assignments;

    int location; /* of the next variable, or -1 if we are to choose */
    int steps;
    bool ok;
} Reader;

void read_input(Reader *r, const Declaration *input, Declarator declarator);

/* Takes note of the declaration if it only makes earlier inputs invariant. */
void read_invariance(Reader *r, const Declaration *declaration);

/* Gives a location to each input that has none, and adds the built-in ones. */
void finish_inputs(Reader *r);
