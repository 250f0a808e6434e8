#include "glsl/tokens.h"

#include <limits.h>

static const char word_characters[] =
    "abcdefghijklmnopqrstuvwxyz_ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";

static void join_continued_lines(char *text)
{
    char *to = text;
    for (const char *from = text; *from; from++) {
        if (from[0] == '\\' && (from[1] == '\n' || from[1] == '\r'))
            from += from[1] == '\r' && from[2] == '\n' ? 2 : 1;
        else
            *to++ = *from;
    }
    *to = '\0';
}

/* 0 if no comment starts here. */
static size_t comment_length(const char *text)
{
    if (text[0] != '/' || (text[1] != '/' && text[1] != '*'))
        return 0;
    if (text[1] == '/')
        return strcspn(text, "\r\n");
    const char *end = strstr(text + 2, "*/");
    return end ? (size_t)(end + 2 - text) : strlen(text);
}

static int token_length(const char *text)
{
    size_t word = strspn(text, word_characters);
    if (word)
        return word < INT_MAX ? (int)word : INT_MAX;
    Token pair = {text, 2, false};
    return TOKEN_IS_ANY(pair, "##", "&&", "||", "==", "!=", "<=", ">=", "<<", ">>") ? 2 : 1;
}

bool tokenize(char *text, Tokens *tokens)
{
    join_continued_lines(text);
    bool starts_line = true;
    while (*text) {
        size_t comment = comment_length(text);
        if (comment) {
            text += comment;
        } else if (strchr(" \t\v\f\r\n", *text)) {
            starts_line |= *text == '\n' || *text == '\r';
            text++;
        } else {
            if (!array_push(tokens, (Token){text, token_length(text), starts_line}))
                return false;
            text += array_last(tokens).length;
            starts_line = false;
        }
    }
    return true;
}

bool tokens_append(Tokens *tokens, Span span)
{
    while (!span_is_empty(span))
        if (!array_push(tokens, span_take(&span)))
            return false;
    return true;
}

bool token_is_among(Token token, const char *const *texts)
{
    while (*texts && !token_is(token, *texts))
        texts++;
    return *texts;
}

bool token_has_prefix(Token token, const char *const *prefixes)
{
    for (; *prefixes; prefixes++) {
        Token prefix = token_of(*prefixes);
        if (prefix.length <= token.length &&
            !memcmp(token.text, prefix.text, (size_t)prefix.length))
            return true;
    }
    return false;
}

bool token_is_identifier(Token token)
{
    return token.length && *token.text > '9' && strchr(word_characters, *token.text);
}

Token span_peek(Span span)
{
    return span_is_empty(span) ? token_of("") : *span.next;
}

Token span_take(Span *span)
{
    return span_is_empty(*span) ? token_of("") : *span->next++;
}

bool span_accept(Span *span, const char *text)
{
    if (!token_is(span_peek(*span), text))
        return false;
    span_take(span);
    return true;
}

static int change_of_depth(Token token)
{
    return strchr("([{", *token.text) ? 1 : strchr(")]}", *token.text) ? -1 : 0;
}

Span span_take_group(Span *span)
{
    span_take(span);
    Span inside = *span;
    for (long depth = 1; depth > 0 && !span_is_empty(*span);) {
        inside.end = span->next;
        depth += change_of_depth(span_take(span));
    }
    return inside;
}

Span span_take_until(Span *span, const char *separator)
{
    Span before = *span;
    for (long depth = 0; !span_is_empty(*span); depth += change_of_depth(span_take(span))) {
        if (depth == 0 && token_is(*span->next, separator)) {
            before.end = span->next++;
            break;
        }
    }
    return before;
}

size_t span_count(Span span, Token token)
{
    size_t count = 0;
    while (!span_is_empty(span))
        count += tokens_equal(span_take(&span), token);
    return count;
}
