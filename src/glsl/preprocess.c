#include "glsl/preprocess.h"

#include "glsl/expression.h"
#include "util/limits.h"

#include <stdio.h>

/* Far more than a real shader needs. */
enum { MAX_EXPANSION_DEPTH = 200, MAX_EXPANDED_TOKENS = (1 << 22) / LIMIT_DIVISOR };

typedef struct {
    bool has_parameters, is_expanding;
    Span parameters, body;
    UT_hash_handle hh; /* by name */
} Macro;

typedef struct {
    Preprocessed *result;
    Macro *macros;
    ARRAY(Tokens) sources; /* which the macros point into */
    int depth;
    size_t expanded_tokens;

    /* Within the outermost group that is being skipped: how deep, and whether a branch may run. */
    size_t skip_depth;
    bool awaits_branch;
} Preprocessor;

/* Takes over a text, which may be NULL, for as long as tokens may point into it. */
static char *keep(Preprocessor *p, char *text)
{
    if (text && array_push(&p->result->texts, text))
        return text;
    free(text);
    return NULL;
}

/* Macros */

static Macro *find_macro(const Preprocessor *p, Token name)
{
    Macro *macro;
    HASH_FIND(hh, p->macros, name.text, (unsigned)name.length, macro);
    return macro;
}

static void undefine(Preprocessor *p, Token name)
{
    Macro *macro = find_macro(p, name);
    if (macro)
        HASH_DEL(p->macros, macro);
    free(macro);
}

static bool define(Preprocessor *p, Span line)
{
    Token name = span_take(&line);
    undefine(p, name);
    Macro *macro = calloc(1, sizeof *macro);
    if (!macro)
        return false;
    macro->has_parameters = name.text[name.length] == '(';
    if (macro->has_parameters)
        macro->parameters = span_take_group(&line);
    macro->body = line;
    hash_add_or_free(p->macros, name.text, name.length, macro);
    return macro;
}

static bool expand(Preprocessor *p, Span input, Tokens *output);

static bool find_argument(Span parameters, Span arguments, Token name, Span *found)
{
    while (!span_is_empty(parameters)) {
        Span argument = span_take_until(&arguments, ",");
        if (tokens_equal(span_peek(span_take_until(&parameters, ",")), name)) {
            *found = argument;
            return true;
        }
    }
    return false;
}

static bool paste(Preprocessor *p, Token *left, Token right)
{
    char *text;
    left->length = asprintf(&text, "%.*s%.*s", TOKEN_TEXT(*left), TOKEN_TEXT(right));
    if (left->length < 0)
        return false;
    left->text = keep(p, text);
    p->expanded_tokens += (size_t)left->length;
    return left->text && p->expanded_tokens < MAX_EXPANDED_TOKENS;
}

static bool substitute(Preprocessor *p, const Macro *macro, Span arguments, Tokens *output)
{
    bool ok = true, pastes = false;
    size_t start = 0; /* of the operand to the left */
    for (Span body = macro->body; ok && !span_is_empty(body);) {
        Span piece = {body.next, body.next + 1};
        bool is_argument = find_argument(macro->parameters, arguments, span_take(&body), &piece);
        bool pastes_next = span_accept(&body, "##");
        if (!pastes)
            start = output->count;
        if (output->count > start && !span_is_empty(piece))
            ok = paste(p, &array_last(output), span_take(&piece));
        ok = ok && (is_argument && !pastes && !pastes_next ? expand(p, piece, output)
                                                           : tokens_append(output, piece));
        pastes = pastes_next;
    }
    return ok;
}

static bool invoke(Preprocessor *p, Macro *macro, Span arguments, Tokens *output)
{
    Tokens replacement = {0};
    p->result->exceeds_limits |= ++p->depth >= MAX_EXPANSION_DEPTH;
    bool ok = p->depth < MAX_EXPANSION_DEPTH && substitute(p, macro, arguments, &replacement);
    macro->is_expanding = true;
    ok = ok && expand(p, span_of(&replacement), output);
    macro->is_expanding = false;
    p->depth--;
    array_free(&replacement);
    return ok;
}

static Macro *expandable(const Preprocessor *p, Token name, bool with_parameters)
{
    Macro *macro = find_macro(p, name);
    return macro && !macro->is_expanding && macro->has_parameters == with_parameters ? macro : NULL;
}

/* A call is noticed at its bracket, because its name may have come out of another macro. */
static bool expand(Preprocessor *p, Span input, Tokens *output)
{
    size_t start = output->count;
    bool ok = true;
    while (ok && !span_is_empty(input)) {
        Macro *macro = NULL;
        if (token_is(*input.next, "(") && output->count > start)
            macro = expandable(p, array_last(output), true);
        if (macro) {
            output->count--;
            ok = invoke(p, macro, span_take_group(&input), output);
        } else {
            Token token = span_take(&input);
            macro = expandable(p, token, false);
            ok = macro ? invoke(p, macro, (Span){0}, output) : array_push(output, token);
        }
        ok &= !p->depth || ++p->expanded_tokens < MAX_EXPANDED_TOKENS;
    }
    return ok;
}

/* Directives */

/* Records whether a condition names a macro that the driver defines but this preprocessor does not.
 */
static void check_missing_macros(Preprocessor *p, Span condition)
{
    while (!span_is_empty(condition)) {
        Token name = span_take(&condition);
        if (TOKEN_IS_ANY(name, "__LINE__", "__FILE__", "__VERSION__") && !find_macro(p, name))
            p->result->is_approximate = true;
    }
}

static bool test_condition(Preprocessor *p, Token directive, Span line, int *holds)
{
    check_missing_macros(p, line);
    if (TOKEN_IS_ANY(directive, "ifdef", "ifndef")) {
        *holds = (find_macro(p, span_peek(line)) != NULL) == token_is(directive, "ifdef");
        return true;
    }
    Tokens resolved = {0}, expanded = {0};
    bool ok = true;
    while (ok && !span_is_empty(line)) {
        Token token = span_take(&line);
        if (token_is(token, "defined")) {
            Token name = token_is(span_peek(line), "(") ? span_peek(span_take_group(&line))
                                                        : span_take(&line);
            token = token_of(find_macro(p, name) ? "1" : "0");
        }
        ok = array_push(&resolved, token);
    }
    ok = ok && expand(p, span_of(&resolved), &expanded);
    check_missing_macros(p, span_of(&expanded));
    if (ok)
        evaluate(span_of(&expanded), NULL, holds);
    array_free(&resolved);
    array_free(&expanded);
    return ok;
}

static bool branch(Preprocessor *p, Token directive, Span line)
{
    bool opens = *directive.text == 'i';
    if (token_is(directive, "endif")) {
        p->skip_depth -= p->skip_depth > 0;
    } else if (opens && p->skip_depth) {
        p->skip_depth++;
    } else if (!opens && !p->skip_depth) {
        p->skip_depth = 1;
        p->awaits_branch = false;
    } else if (opens || (p->skip_depth == 1 && p->awaits_branch)) {
        int holds = true;
        if (!token_is(directive, "else") && !test_condition(p, directive, line, &holds))
            return false;
        p->skip_depth = !holds;
        p->awaits_branch = true;
    }
    return true;
}

static bool run(Preprocessor *p, const char *source);

static bool set_version(Preprocessor *p, Span line)
{
    int version;
    evaluate(line, NULL, &version);
    span_take(&line);
    Token profile = span_peek(line);
    bool is_compatible = token_is(profile, "compatibility");
    if (version > p->result->version || (version == p->result->version && is_compatible)) {
        p->result->version = version;
        p->result->profile = profile;
    }

    char macros[256];
    snprintf(macros, sizeof macros, "#define __VERSION__ %d\n%s%s%s", version,
             version >= 130 ? "#define GL_FRAGMENT_PRECISION_HIGH 1\n" : "",
             version >= 150 && !token_is(profile, "es") ? "#define GL_core_profile 1\n" : "",
             is_compatible ? "#define GL_compatibility_profile 1\n" : "");
    return run(p, macros);
}

static bool obey(Preprocessor *p, Span line)
{
    Token directive = span_take(&line);
    if (TOKEN_IS_ANY(directive, "if", "ifdef", "ifndef", "elif", "else", "endif"))
        return branch(p, directive, line);
    if (p->skip_depth)
        return true;
    p->result->is_approximate |= token_is(directive, "include");
    if (token_is(directive, "define"))
        return define(p, line);
    if (token_is(directive, "undef"))
        undefine(p, span_peek(line));
    if (token_is(directive, "version"))
        return set_version(p, line);
    if (token_is(directive, "extension") && !token_is(span_peek(line), "all") &&
        !span_count(line, token_of("disable")))
        return array_push(&p->result->extensions, span_peek(line));
    return true;
}

/* One directive, or all the lines up to the next. */
static Span take_lines(Span *rest)
{
    Span lines = *rest;
    bool is_directive = token_is(span_take(rest), "#");
    while (!span_is_empty(*rest) &&
           !(rest->next->starts_line && (is_directive || token_is(*rest->next, "#"))))
        rest->next++;
    lines.end = rest->next;
    return lines;
}

static bool run(Preprocessor *p, const char *source)
{
    char *text = keep(p, strdup(source));
    Tokens tokens = {0};
    if (!text || !tokenize(text, &tokens) || !array_push(&p->sources, tokens)) {
        array_free(&tokens);
        return false;
    }
    bool ok = true;
    for (Span rest = span_of(&tokens); ok && !span_is_empty(rest);) {
        Span lines = take_lines(&rest);
        ok = span_accept(&lines, "#") ? obey(p, lines)
                                      : p->skip_depth || expand(p, lines, &p->result->tokens);
    }
    return ok;
}

bool preprocess(Preprocessed *result, const char *predefined, const char *source)
{
    Preprocessor p = {.result = result};
    bool ok = run(&p, predefined) && run(&p, source);
    result->exceeds_limits |= p.expanded_tokens >= MAX_EXPANDED_TOKENS;
    hash_dispose(p.macros, free);
    for (size_t i = 0; i < p.sources.count; i++)
        array_free(&p.sources.items[i]);
    array_free(&p.sources);
    return ok;
}

bool preprocess_stage(Preprocessed *result, const char *predefined, const char *sources,
                      size_t size)
{
    for (size_t offset = 0; offset < size; offset += strlen(sources + offset) + 1)
        if (!preprocess(result, predefined, sources + offset))
            return false;
    return true;
}

void preprocessed_free(Preprocessed *result)
{
    for (size_t i = 0; i < result->texts.count; i++)
        free(result->texts.items[i]);
    array_free(&result->texts);
    array_free(&result->tokens);
    array_free(&result->extensions);
}
