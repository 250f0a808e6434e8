/*
 * Commands of every class, interleaved with path draws, give the same results as without batching.
 * `interleaving FIRST COUNT [TEST]` runs those seeds. With a COUNT of 1, it reduces a failing
 * sequence to the commands that matter.
 */
#include "tests/support/interleaving/sequence.h"
#include "tests/support/thorough.h"

#include <stdio.h>

enum {
    COLOR_TOLERANCE = 4,   /* in 8-bit levels: composited colours are rounded only once */
    DEPTH_TOLERANCE = 256, /* in 24-bit levels: techniques interpolate from different vertices */
    MESSAGE_SIZE = 200
};

typedef struct {
    Profile profile;
    int samples;
} Variant;

static unsigned first_seed, seed_count = 3;
static unsigned gpu_interval = 3; /* in seeds: a software driver compiles and runs compute slowly */
static bool reduces_failures;

static bool are_values_equal(ValueKind kind, uint32_t a, uint32_t b)
{
    if (kind == VALUES_DEPTH_STENCIL)
        return (uint8_t)a == (uint8_t)b && abs((int)(a >> 8) - (int)(b >> 8)) <= DEPTH_TOLERANCE;
    for (int shift = 0; kind == VALUES_COLOR && shift < 32; shift += 8)
        if (abs((uint8_t)(a >> shift) - (uint8_t)(b >> shift)) > COLOR_TOLERANCE)
            return false;
    return kind == VALUES_COLOR || a == b;
}

/* Returns true, and describes the first difference in `message`, if there is one. */
static bool find_difference(const Scene *actual, const Scene *expected, char *message)
{
    assert_int_equal(actual->observation_count, expected->observation_count);
    for (size_t i = 0; i < actual->observation_count; i++) {
        const Observation *a = &actual->observations[i], *b = &expected->observations[i];
        size_t count = 0, first = 0;
        for (size_t k = a->count; k-- > 0;)
            if (!are_values_equal(a->kind, a->values[k], b->values[k]))
                count++, first = k;
        if (count) {
            snprintf(message, MESSAGE_SIZE,
                     "command %d: %zu values of %s differ; (%zu, %zu) is %08X, expected %08X",
                     a->command_index, count, a->name, first % SCENE_SIZE, first / SCENE_SIZE,
                     a->values[first], b->values[first]);
            return true;
        }
    }
    return false;
}

static bool has_drawn(const Scene *scene)
{
    for (const Observation *o = scene->observations;
         o < scene->observations + scene->observation_count; o++)
        if (o->kind == VALUES_COLOR &&
            memcmp(o->values, o->values + 1, (o->count - 1) * sizeof *o->values) != 0)
            return true;
    return false;
}

/* Adds the number of batched covers to `batched_count`. */
static Scene *render_sequence(Variant variant, const char *debug, const Sequence *sequence,
                              uint64_t *batched_count)
{
    Scene *scene = open_scene(variant.profile, (Setting){debug, variant.samples});
    run_sequence(scene, sequence);
    finish_scene(scene);
    *batched_count += nvprEmuCounter(NVPR_EMU_BATCHED_COVERS);
    close_context(scene->context);
    return scene;
}

static bool does_sequence_fail(Variant variant, const char *debug, const Sequence *sequence,
                               char *message)
{
    uint64_t batched_count = 0;
    Scene *expected = render_sequence(variant, "nobatch", sequence, &batched_count);
    Scene *actual = render_sequence(variant, debug, sequence, &batched_count);
    bool fails = find_difference(actual, expected, message);
    free_scene(expected);
    free_scene(actual);
    return fails;
}

static void print_reduced_sequence(Variant variant, const char *debug, Sequence sequence)
{
    char message[MESSAGE_SIZE];
    for (int length = 32; length > 0; length /= 2) {
        for (int end = SEQUENCE_LENGTH; end > 0; end -= length) {
            Sequence reduced = sequence;
            bool is_shorter = false;
            for (int i = end > length ? end - length : 0; i < end; i++) {
                is_shorter |= reduced.commands[i].type != NULL;
                reduced.commands[i].type = NULL;
            }
            if (is_shorter && does_sequence_fail(variant, debug, &reduced, message))
                sequence = reduced;
        }
    }
    for (int i = 0; i < SEQUENCE_LENGTH; i++)
        if (sequence.commands[i].type)
            print_error("  %2d %s\n", i, sequence.commands[i].type->name);
    if (does_sequence_fail(variant, debug, &sequence, message))
        print_error("  %s\n", message);
}

static void interleaved_commands_match_nobatch(void **state)
{
    static const char *const backends[] = {"cpu", "triangles", "gpu"};
    Variant variant = *(Variant *)*state;
    unsigned failure_count = 0, drawn_count = 0;
    uint64_t batched_count = 0, reference_batched_count = 0;
    for (unsigned seed = first_seed; seed < first_seed + seed_count; seed++) {
        Sequence sequence = generate_sequence(variant.profile, seed * 6 + variant.profile * 2 +
                                                                   (variant.samples > 0));
        Scene *expected = render_sequence(variant, "nobatch", &sequence, &reference_batched_count);
        drawn_count += has_drawn(expected);
        bool has_failed = false;
        for (int i = 0; i < (seed % gpu_interval ? 2 : 3) && !has_failed; i++) {
            char message[MESSAGE_SIZE];
            Scene *actual = render_sequence(variant, backends[i], &sequence, &batched_count);
            has_failed = find_difference(actual, expected, message);
            free_scene(actual);
            if (has_failed)
                print_error("seed %u, %s, %s\n", seed, backends[i], message);
            if (has_failed && reduces_failures)
                print_reduced_sequence(variant, backends[i], sequence);
        }
        failure_count += has_failed;
        free_scene(expected);
    }
    assert_int_equal(failure_count, 0);
    assert_true(drawn_count > seed_count / 2);
    assert_true(batched_count >= seed_count);
    assert_int_equal(reference_batched_count, 0);
}

// clang-format off
#define test_variant(PROFILE, samples)                                                             \
    {#PROFILE " " #samples, interleaved_commands_match_nobatch,                                    \
     .initial_state = &(Variant){PROFILE_##PROFILE, samples}}
// clang-format on

int main(int argc, char **argv)
{
    const struct CMUnitTest tests[] = {
        test_variant(COMPATIBILITY, 0),
        test_variant(COMPATIBILITY, 4),
        test_variant(CORE, 0),
        test_variant(CORE, 4),
        test_variant(ES, 0),
        test_variant(ES, 4),
    };
    seed_count = is_thorough() ? 40 : seed_count;
    gpu_interval = is_thorough() || argc > 2 ? 1 : gpu_interval;
    if (argc > 2) {
        first_seed = (unsigned)strtoul(argv[1], NULL, 10);
        seed_count = (unsigned)strtoul(argv[2], NULL, 10);
        reduces_failures = seed_count == 1;
    }
    if (argc > 3)
        cmocka_set_test_filter(argv[3]);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
