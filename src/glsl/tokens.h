/* GLSL text as tokens. Numbers other than integers are split into several tokens. */
#pragma once

#include "util/array.h"

#include <string.h>

typedef struct {
    const char *text;
    int length;
    bool starts_line;
} Token;

typedef ARRAY(Token) Tokens;

/* A run of tokens, which is read from the front. */
typedef struct {
    const Token *next, *end;
} Span;

/* Joins the continued lines of `text`, to which the tokens point. False if memory has run out. */
bool tokenize(char *text, Tokens *tokens);

bool tokens_append(Tokens *tokens, Span span);

static inline Span span_of(const Tokens *tokens)
{
    return tokens->count ? (Span){tokens->items, tokens->items + tokens->count} : (Span){0};
}

static inline bool span_is_empty(Span span)
{
    return span.next == span.end;
}

static inline bool tokens_equal(Token a, Token b)
{
    return a.length == b.length && !memcmp(a.text, b.text, (size_t)a.length);
}

static inline Token token_of(const char *text)
{
    return (Token){text, (int)strlen(text), false};
}

static inline bool token_is(Token token, const char *text)
{
    return tokens_equal(token, token_of(text));
}

bool token_is_among(Token token, const char *const *texts);

#define TOKEN_IS_ANY(token, ...) token_is_among(token, (const char *const[]){__VA_ARGS__, NULL})

bool token_has_prefix(Token token, const char *const *prefixes);

#define TOKEN_HAS_PREFIX(token, ...)                                                               \
    token_has_prefix(token, (const char *const[]){__VA_ARGS__, NULL})

/* Keywords count as identifiers. */
bool token_is_identifier(Token token);

/* For the format "%.*s". */
#define TOKEN_TEXT(token) (token).length, (token).text

/* Both give an empty token at the end. */
Token span_peek(Span span);
Token span_take(Span *span);

/* Takes the next token if it is this one. */
bool span_accept(Span *span, const char *text);

/* Takes an opening bracket of any kind and all up to its partner, and gives what lies between. */
Span span_take_group(Span *span);

/* Gives all up to the next `separator` outside brackets, and takes that too. */
Span span_take_until(Span *span, const char *separator);

size_t span_count(Span span, Token token);
