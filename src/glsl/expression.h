/* Integer expressions, as in #if, array sizes and layout qualifiers. */
#pragma once

#include "glsl/tokens.h"
#include "util/hash.h"

typedef struct {
    int value;
    UT_hash_handle hh; /* by name */
} Constant;

/* NULL if the name is not among them. */
const Constant *constant_find(const Constant *constants, Token name);

/* False if it could not be worked out. Unknown names then count as 0 in `value`, as in #if. */
bool evaluate(Span expression, const Constant *constants, int *value);
