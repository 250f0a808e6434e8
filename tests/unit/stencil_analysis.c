/* The claims of the stencil analysis, against the model on every value and winding number. */
#include "tests/unit/stencil_states.h"

enum { PROBLEM_COUNT = 60000 };

typedef struct {
    PathStep step; /* its mask is 0 if there is none */
    StencilFace face;
    StencilProblem problem;
} TestCase;

typedef struct {
    int value;
    bool is_covered;
} SampleResult;

#define check_claim(test_case, condition)                                                          \
    ((condition) ? (void)0 : report_false_claim(test_case, #condition))

static void report_false_claim(const TestCase *test_case, const char *condition)
{
    const StencilProblem *problem = &test_case->problem;
    print_stencil_state(test_case->step.mask ? &test_case->step : NULL,
                        problem->has_cover ? &test_case->face : NULL);
    fail_msg("with unknown bits %#x and known value %#x, this is false: %s", problem->unknown_bits,
             problem->known_value, condition);
}

/* Half of the covers resemble those of applications, since few random ones follow a rule. */
static TestCase make_random_case(Random *random)
{
    TestCase result = {.face = make_random_face(random)};
    StencilProblem *problem = &result.problem;
    bool has_step = random_below(random, 4), is_typical = random_below(random, 2);
    if (has_step) {
        result.step = make_random_step(random, RANDOM_ITEM(random, step_modes));
        problem->step = convert_step(&result.step);
    }
    problem->unknown_bits = (int)make_random_mask(random) & 0xFF;
    problem->known_value = random_below(random, 2) ? 0 : random_below(random, 256);
    if (is_typical) {
        problem->unknown_bits &= ~problem->step.mask;
        result.face.fail = GL_KEEP;
        result.face.pass = random_below(random, 2) ? GL_ZERO : result.face.pass;
        result.face.ref = random_below(random, 2) ? problem->known_value : result.face.ref;
        result.face.write_mask = has_step ? result.step.mask : result.face.write_mask;
    }
    problem->has_cover = !has_step || random_below(random, 8);
    if (problem->has_cover)
        problem->cover = convert_cover(&result.face);
    return result;
}

static SampleResult run_model(const TestCase *test_case, int value, int winding)
{
    if (test_case->step.mask)
        value = model_apply_step(&test_case->step, value, winding);
    if (!test_case->problem.has_cover)
        return (SampleResult){.value = value};
    return (SampleResult){.value = model_apply_cover(&test_case->face, value),
                          .is_covered = model_passes_face(&test_case->face, value)};
}

/* What the model has done on all samples, in the terms of StencilEffect. */
typedef struct {
    int changed_bits;
    bool affects_outside, is_idempotent;
} Observations;

static void check_sample(const TestCase *test_case, const StencilEffect *effect, int value,
                         int winding, Observations *observed)
{
    SampleResult result = run_model(test_case, value, winding);
    observed->changed_bits |= result.value ^ value;
    if (test_case->step.mask && !model_is_inside(&test_case->step, winding))
        observed->affects_outside |= result.is_covered || result.value != value;
    observed->is_idempotent &= !model_passes_face(&test_case->face, result.value) &&
                               model_apply_cover(&test_case->face, result.value) == result.value;
    check_claim(test_case, !((result.value ^ test_case->problem.known_value) & effect->reset_bits));

    StencilTest clip = effect->clip;
    bool is_predicted =
        effect->coverage == COVERS_INSIDE && winding & effect->rule &&
        model_passes_test(GL_NEVER + (GLenum)clip.func, clip.reference, (GLuint)clip.mask, value);
    check_claim(test_case, effect->coverage == COVERS_OTHER || result.is_covered == is_predicted);

    int other_bits = ~effect->accessed_bits & 0xFF;
    SampleResult flipped = run_model(test_case, value ^ other_bits, winding);
    check_claim(test_case, !((result.value ^ value) & other_bits));
    check_claim(test_case, flipped.value == (result.value ^ other_bits));
    check_claim(test_case, flipped.is_covered == result.is_covered);
}

static void check_effect(const TestCase *test_case, const StencilEffect *effect)
{
    const StencilProblem *problem = &test_case->problem;
    bool is_exact = problem->has_cover && !(problem->step.mask & problem->unknown_bits);
    int max_winding =
        is_exact && is_counting_mode(test_case->step.mode) ? problem->step.mask + 1 : 2;
    Observations observed = {.is_idempotent = true};
    for (int value = 0; value < 256; value++) {
        if ((value ^ problem->known_value) & ~problem->unknown_bits)
            continue;
        check_sample(test_case, effect, value, 1, &observed);
        for (int winding = -max_winding; problem->step.mask && winding <= max_winding; winding++)
            check_sample(test_case, effect, value, winding, &observed);
    }
    check_claim(test_case, !(observed.changed_bits & ~effect->changed_bits));
    check_claim(test_case, effect->affects_outside || !observed.affects_outside);
    check_claim(test_case, !effect->is_idempotent || observed.is_idempotent);
    if (is_exact) {
        check_claim(test_case, effect->changed_bits == observed.changed_bits);
        check_claim(test_case, effect->affects_outside == observed.affects_outside);
        check_claim(test_case, effect->is_idempotent == observed.is_idempotent);
    }
}

static void effects_hold_for_every_sample(void **state)
{
    (void)state;
    Random random = random_from(1);
    int coverage_counts[COVERS_OTHER + 1] = {0}, clipped_count = 0, reset_count = 0;
    for (int i = 0; i < PROBLEM_COUNT; i++) {
        TestCase test_case = make_random_case(&random);
        StencilEffect effect = analyze_stencil(&test_case.problem);
        check_effect(&test_case, &effect);
        coverage_counts[effect.coverage]++;
        clipped_count += effect.clip.func != COMPARE_ALWAYS;
        reset_count += effect.reset_bits != 0;
    }
    /* An analysis that claims nothing would be sound too. */
    EACH_ITEM (count, coverage_counts)
        assert_true(*count > PROBLEM_COUNT / 20);
    assert_true(clipped_count > PROBLEM_COUNT / 100);
    assert_true(reset_count > PROBLEM_COUNT / 100);
}

static void memoized_effects_hold_for_every_sample(void **state)
{
    (void)state;
    static StencilMemo memo;
    static TestCase cases[2 * STENCIL_MEMO_SIZE];
    Random random = random_from(2);
    for (size_t i = 0; i < COUNT_OF(cases); i += 2) {
        cases[i] = cases[i + 1] = make_random_case(&random);
        cases[i + 1].problem.known_value ^= 0xFF; /* which the hash does not include */
    }
    for (int i = 0; i < 2000; i++) {
        const TestCase *test_case = &RANDOM_ITEM(&random, cases);
        check_effect(test_case, stencil_memo_analyze(&memo, &test_case->problem));
    }
}

/* A sample may already differ from `value`, through this face or through earlier drawing. */
static int compute_disturbed_bits(const StencilFace *face, int value)
{
    const GLenum operations[] = {face->fail, face->depth_fail, face->pass};
    int bits = 0;
    EACH_ITEM (operation, operations)
        for (int stored = 0; stored < 256; stored++)
            bits |= (model_apply_operation(face, *operation, stored) ^ value) & ~(stored ^ value);
    return bits;
}

static bool has_saturating_operation(const StencilFace *face)
{
    return face->fail == GL_INCR || face->depth_fail == GL_INCR || face->pass == GL_INCR ||
           face->fail == GL_DECR || face->depth_fail == GL_DECR || face->pass == GL_DECR;
}

static void disturbed_bits_are_those_that_an_operation_can_change(void **state)
{
    (void)state;
    Random random = random_from(3);
    EACH_ITEM (fail_operation, stencil_operations)
        EACH_ITEM (depth_fail_operation, stencil_operations)
            EACH_ITEM (pass_operation, stencil_operations)
                for (int value = 0; value < 256; value++) {
                    StencilFace face = make_random_face(&random);
                    face.fail = *fail_operation;
                    face.depth_fail = *depth_fail_operation;
                    face.pass = *pass_operation;
                    int bits = find_disturbed_bits(&face, value);
                    int expected = compute_disturbed_bits(&face, value);
                    if (has_saturating_operation(&face) ? expected & ~bits : expected != bits) {
                        print_stencil_state(NULL, &face);
                        fail_msg("bits %#x for value %#x, expected %#x", bits, value, expected);
                    }
                }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(effects_hold_for_every_sample),
        cmocka_unit_test(memoized_effects_hold_for_every_sample),
        cmocka_unit_test(disturbed_bits_are_those_that_an_operation_can_change),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
