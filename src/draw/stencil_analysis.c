#include "draw/stencil_analysis.h"

#include "tile/cpu/lanes.h"
#include "util/array.h"

#include "shaders/shared/stencil.glsl"

enum { ALL_BITS = 0xFF };

StencilTest make_stencil_test(GLenum func, GLint reference, GLuint mask, GLuint stencil_bits)
{
    if (func == GL_ALWAYS)
        return make_passing_test();
    int bits = (int)(mask & stencil_bits);
    return (StencilTest){.func = (int)(func - GL_NEVER),
                         .reference = min(max(reference, 0), (int)stencil_bits) & bits,
                         .mask = bits};
}

static int convert_operation(GLenum operation)
{
    switch (operation) {
    case GL_KEEP: return STENCIL_KEEP;
    case GL_ZERO: return STENCIL_ZERO;
    case GL_REPLACE: return STENCIL_REPLACE;
    case GL_INVERT: return STENCIL_INVERT;
    case GL_INCR: return STENCIL_INCREMENT;
    case GL_DECR: return STENCIL_DECREMENT;
    case GL_INCR_WRAP: return STENCIL_INCREMENT_WRAP;
    default: return STENCIL_DECREMENT_WRAP;
    }
}

StencilCover make_stencil_cover(const StencilFace *face, GLenum pass, GLuint stencil_bits)
{
    return (StencilCover){
        .test = make_stencil_test(face->func, face->ref, face->value_mask, stencil_bits),
        .fail_operation = convert_operation(face->fail),
        .pass_operation = convert_operation(pass),
        .write_mask = (int)(face->write_mask & stencil_bits),
        .reference = min(max(face->ref, 0), (int)stencil_bits)};
}

int find_disturbed_bits(const StencilFace *face, int value)
{
    const GLenum operations[] = {face->fail, face->depth_fail, face->pass};
    int bits = 0;
    for (size_t i = 0; i < COUNT_OF(operations); i++)
        bits |= operations[i] == GL_KEEP      ? 0
                : operations[i] == GL_ZERO    ? value
                : operations[i] == GL_REPLACE ? value ^ min(max(face->ref, 0), ALL_BITS)
                                              : ALL_BITS;
    return bits & (int)face->write_mask & ALL_BITS;
}

static int find_written_bits(const StencilCover *cover)
{
    return cover->fail_operation == STENCIL_KEEP && cover->pass_operation == STENCIL_KEEP
               ? 0
               : cover->write_mask;
}

static int find_accessed_bits(const StencilProblem *problem)
{
    const StencilCover *cover = &problem->cover;
    bool counts =
        cover->write_mask && max(cover->fail_operation, cover->pass_operation) >= STENCIL_INCREMENT;
    return problem->step.mask | problem->step.test.mask | cover->test.mask |
           (counts ? ALL_BITS : find_written_bits(cover));
}

/* The stencil values that a sample may start with, and whether the cover passes inside the shape.
 */
typedef struct {
    int count;
    int values[ALL_BITS + 1];
    bool passes[ALL_BITS + 1];
} Cases;

static bool test_value(StencilTest test, int value)
{
    return passes_test(test, lane_of_int(value))[0];
}

static bool is_clip_test(const Cases *cases, StencilTest test)
{
    for (int i = 0; i < cases->count; i++)
        if (test_value(test, cases->values[i]) != cases->passes[i])
            return false;
    return true;
}

/* Looks for one stencil test that selects the cases that pass. */
static void find_clip(const StencilProblem *problem, const Cases *cases, int free_bits,
                      StencilEffect *effect)
{
    int always_set = ALL_BITS, ever_set = 0, pass_count = 0;
    for (int i = 0; i < cases->count; i++) {
        always_set &= cases->passes[i] ? cases->values[i] : ALL_BITS;
        ever_set |= cases->passes[i] ? cases->values[i] : 0;
        pass_count += cases->passes[i];
    }
    int fixed_bits = ~(always_set ^ ever_set) & free_bits;
    const StencilTest candidates[] = {
        make_passing_test(),
        {.func = COMPARE_EQUAL, .reference = always_set & fixed_bits, .mask = fixed_bits},
        problem->step.test,
        problem->cover.test};
    effect->coverage = pass_count ? COVERS_OTHER : COVERS_NOTHING;
    for (size_t i = 0; effect->coverage == COVERS_OTHER && i < COUNT_OF(candidates); i++) {
        if (is_clip_test(cases, candidates[i])) {
            effect->coverage = COVERS_INSIDE;
            effect->clip = candidates[i];
        }
    }
}

/* Runs one sample, and returns whether the cover passes. */
static bool run_case(const StencilProblem *problem, int value, int winding, StencilEffect *effect)
{
    const LaneBool is_reached = ~(LaneBool){0};
    StencilResult first = apply_cover(
        problem->cover, apply_step(problem->step, lane_of_int(value), lane_of_int(winding)),
        is_reached);
    StencilResult second = apply_cover(problem->cover, first.stencil, is_reached);
    int result = first.stencil[0];
    effect->changed_bits |= result ^ value;
    effect->reset_bits &= ~(result ^ problem->known_value);
    effect->affects_outside |= !winding && (first.is_covered[0] || result != value);
    effect->is_idempotent &= !second.is_covered[0] && second.stencil[0] == result;
    return first.is_covered[0];
}

static void run_cases(const StencilProblem *problem, StencilEffect *effect)
{
    const StencilStep *step = &problem->step;
    bool counts = step->mask && step->operation <= STEP_COUNT_DOWN;
    if (counts && step->mask & problem->cover.test.mask) /* an even-odd test of a full count, say */
        effect->rule = step->mask & problem->cover.test.mask;

    Cases cases = {0};
    bool follows_rule = true;
    int free_bits = problem->unknown_bits & effect->accessed_bits,
        inside = effect->rule & -effect->rule;
    effect->reset_bits = step->mask ? 0 : find_written_bits(&problem->cover);
    effect->is_idempotent = true;
    for (int bits = free_bits;; bits = (bits - 1) & free_bits) {
        int value = (problem->known_value & ~problem->unknown_bits) | bits;
        bool passes = run_case(problem, value, inside, effect);
        for (int winding = 0; step->mask && winding <= (counts ? step->mask : 1); winding++)
            follows_rule &=
                run_case(problem, value, winding, effect) == (passes && winding & effect->rule);
        cases.values[cases.count] = value;
        cases.passes[cases.count++] = passes;
        if (!bits)
            break;
    }
    if (follows_rule)
        find_clip(problem, &cases, free_bits, effect);
}

StencilEffect analyze_stencil(const StencilProblem *problem)
{
    const StencilStep *step = &problem->step;
    StencilEffect effect = {.coverage = problem->has_cover ? COVERS_OTHER : COVERS_NOTHING,
                            .rule = step->mask ? get_step_rule(step) : RULE_NONZERO,
                            .clip = make_passing_test(),
                            .accessed_bits = find_accessed_bits(problem)};
    if (problem->has_cover && !(step->mask & problem->unknown_bits) &&
        effect.accessed_bits <= ALL_BITS) {
        run_cases(problem, &effect);
    } else {
        effect.changed_bits = step->mask | find_written_bits(&problem->cover);
        effect.affects_outside = problem->has_cover;
    }
    return effect;
}

const StencilEffect *stencil_memo_analyze(StencilMemo *memo, const StencilProblem *problem)
{
    const StencilStep *step = &problem->step;
    const StencilCover *cover = &problem->cover;
    unsigned key = (unsigned)(step->operation | cover->test.func << 2 | cover->pass_operation << 5 |
                              step->mask << 8) +
                   (unsigned)(problem->unknown_bits ^ cover->test.mask << 4) * 0x10000u +
                   (unsigned)(step->test.reference + cover->reference) * 0x800000u;
    for (size_t index = key * 0x9E3779B1u >> 24;; index++) {
        struct StencilMemoEntry *entry = &memo->entries[index % STENCIL_MEMO_SIZE];
        if (is_bitwise_equal(&entry->problem, problem, sizeof *problem))
            return &entry->effect;
        if (entry->is_used)
            continue;
        if (++memo->used_count > STENCIL_MEMO_SIZE / 2)
            *memo = (StencilMemo){.used_count = 1};
        *entry = (struct StencilMemoEntry){
            .problem = *problem, .effect = analyze_stencil(problem), .is_used = true};
        return &entry->effect;
    }
}
