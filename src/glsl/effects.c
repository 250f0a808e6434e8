#include "glsl/effects.h"

bool shader_has_side_effects(const Preprocessed *source)
{
    for (Span rest = span_of(&source->tokens); !span_is_empty(rest);) {
        Token token = span_take(&rest), next = span_peek(rest);
        if (token_is(next, "(") && TOKEN_HAS_PREFIX(token, "imageStore", "imageAtomic", "atomic"))
            return true;
        /* Before GLSL 4.30, a variable may be named "buffer". */
        if (token_is(token, "buffer") && token_is_identifier(next))
            return true;
    }
    return source->is_approximate;
}

bool shader_reads_framebuffer(const Preprocessed *source)
{
    long depth = 0; /* Within parentheses, inout qualifies a parameter. */
    for (Span rest = span_of(&source->tokens); !span_is_empty(rest);) {
        Token token = span_take(&rest);
        depth += token_is(token, "(") - token_is(token, ")");
        if (TOKEN_HAS_PREFIX(token, "gl_LastFrag") || (depth == 0 && token_is(token, "inout")))
            return true;
    }
    return source->is_approximate;
}
