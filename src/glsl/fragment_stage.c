#include "glsl/fragment_stage.h"

#include "glsl/effects.h"
#include "glsl/inputs.h"
#include "glsl/preprocess.h"

static void read_constant(Reader *r, Declarator declarator)
{
    int value;
    if (!evaluate(declarator.initializer, r->constants, &value))
        return;
    Constant *constant = malloc(sizeof *constant);
    if (constant) {
        constant->value = value;
        hash_add_or_free(r->constants, declarator.name.text, declarator.name.length, constant);
    }
    r->ok &= constant != NULL;
}

static void read_output(Reader *r, Token name)
{
    char *text = strndup(name.text, (size_t)name.length);
    if (text && array_push(&r->stage->outputs, text))
        return;
    free(text);
    r->ok = false;
}

static void read_declaration(Reader *r, Declaration d)
{
    if (d.is_struct)
        r->ok &= array_push(&r->structs, (Struct){d, false});
    if (is_qualified(&d, "invariant"))
        read_invariance(r, &d);
    do {
        Declarator declarator = take_declarator(&d.declarators);
        if (is_qualified(&d, "out"))
            read_output(r, declarator.name);
        else if (is_qualified(&d, "in") || is_qualified(&d, "varying"))
            read_input(r, &d, declarator);
        else if (is_qualified(&d, "const") && TOKEN_IS_ANY(d.type, "int", "uint"))
            read_constant(r, declarator);
    } while (r->ok && !span_is_empty(d.declarators));
}

static bool may_discard(Span tokens)
{
    while (!span_is_empty(tokens))
        if (TOKEN_IS_ANY(span_take(&tokens), "discard", "demote", "terminateInvocation",
                         "gl_SampleMask", "gl_FragStencilRefARB", "gl_FragDepth", "gl_FragDepthEXT",
                         "early_fragment_tests"))
            return true;
    return false;
}

static const char *sole_output(const FragmentStage *stage, Span tokens)
{
    if (stage->outputs.count)
        return stage->outputs.count == 1 ? stage->outputs.items[0] : NULL;
    return span_count(tokens, token_of("gl_FragData")) ? "gl_FragData[0]" : "gl_FragColor";
}

static bool close_text(FILE *text)
{
    bool is_whole = text && !ferror(text);
    return text && fclose(text) == 0 && is_whole;
}

/* Where a vertex shader has no use for an extension, enabling it is no error. */
static bool write_head(FragmentStage *stage, const Preprocessed *source)
{
    size_t size;
    FILE *head = open_memstream(&stage->vertex_head, &size);
    if (head && source->version)
        fprintf(head, "#version %d %.*s\n", source->version, TOKEN_TEXT(source->profile));
    for (size_t i = 0; head && i < source->extensions.count; i++)
        fprintf(head, "#extension %.*s : enable\n", TOKEN_TEXT(source->extensions.items[i]));
    return close_text(head) && stage->vertex_head;
}

static bool read_tokens(FragmentStage *stage, Span tokens)
{
    size_t sizes[2];
    Reader r = {stage, tokens, .declarations = open_memstream(&stage->vertex_outputs, &sizes[0]),
                .assignments = open_memstream(&stage->vertex_feed, &sizes[1])};
    r.ok = r.declarations && r.assignments;
    for (Declaration declaration; r.ok && take_declaration(&tokens, &declaration);)
        read_declaration(&r, declaration);
    finish_inputs(&r);

    r.ok &= close_text(r.assignments) && stage->vertex_feed;
    r.ok &= close_text(r.declarations) && stage->vertex_outputs;
    hash_dispose(r.constants, free);
    array_free(&r.structs);
    array_free(&r.declared);
    return r.ok;
}

bool fragment_stage_read(FragmentStage *stage, const char *sources, size_t size,
                         const char *predefined)
{
    *stage = (FragmentStage){0};
    Preprocessed source = {0};
    bool ok = preprocess_stage(&source, predefined, sources, size);
    ok = ok && write_head(stage, &source) && read_tokens(stage, span_of(&source.tokens));
    stage->may_discard = may_discard(span_of(&source.tokens));
    stage->has_side_effects = shader_has_side_effects(&source);
    stage->reads_framebuffer = shader_reads_framebuffer(&source);
    stage->supports_all_blends =
        span_count(span_of(&source.tokens), token_of("blend_support_all_equations"));
    stage->sole_output = sole_output(stage, span_of(&source.tokens));
    preprocessed_free(&source);
    if (!ok)
        fragment_stage_free(stage);
    return ok;
}

void fragment_stage_free(FragmentStage *stage)
{
    for (size_t i = 0; i < stage->inputs.count; i++)
        free(stage->inputs.items[i].name);
    for (size_t i = 0; i < stage->outputs.count; i++)
        free(stage->outputs.items[i]);
    array_free(&stage->inputs);
    array_free(&stage->outputs);
    free(stage->vertex_head);
    free(stage->vertex_outputs);
    free(stage->vertex_feed);
    *stage = (FragmentStage){0};
}
