/* Reading a fragment stage from its source. */
#include "glsl/fragment_stage.h"
#include "glsl/preprocess.h"
#include "tests/testing.h"

static void assert_preprocessed(const char *source, const char *expected)
{
    Preprocessed got = {0}, wanted = {0};
    assert_true(preprocess(&got, "#define GL_ES 1\n", source));
    assert_true(preprocess(&wanted, "", expected));
    assert_true(wanted.tokens.count > 0);
    assert_int_equal(got.tokens.count, wanted.tokens.count);
    for (size_t i = 0; i < got.tokens.count; i++)
        if (!tokens_equal(got.tokens.items[i], wanted.tokens.items[i]))
            fail_msg("token %zu is not that of \"%s\"", i, expected);
    preprocessed_free(&got);
    preprocessed_free(&wanted);
}

static void macros_expand(void **state)
{
    (void)state;
    assert_preprocessed("#define A (x)\n#define F(x) [x]\nA F F(F((1, 2)))", "(x) F [[(1, 2)]]");
    assert_preprocessed("#define F(a, b) b a\n#define G F\nG(1,\n2)", "2 1");
    assert_preprocessed("#define A A B\n#define B A\nA\n#undef A\nB", "A A A");
    assert_preprocessed("#define C(a, b) a##b\n#define D(a, b) C(a, b)\n#define N 2\n"
                        "C(vec, N) D(vec, N) x C(, y) C(z, )",
                        "vecN vec2 x y z");
    assert_preprocessed("  # /* a\n */ define A 1 \\\r\n 2 // 3\r\nA # A", "1 2 # 1 2");
}

static void conditions_choose_one_branch(void **state)
{
    (void)state;
    assert_preprocessed("#if 0\n#if 1\na\n#else\nb\n#endif\n#elif GL_ES\nc\n#elif 1\nd\n#else\ne\n"
                        "#endif\nf",
                        "c f");
    assert_preprocessed("#ifndef GL_ES\n#define A\n#else\n#ifdef A\na\n#endif\nb\n#endif", "b");
    assert_preprocessed("#version 310 es\n#if __VERSION__ >= 300 && !defined GL_core_profile && "
                        "1 + 2 * 3 == 0x7 && (-8 >> 1) <= -4 && 010 - 4 - 4 == UNKNOWN\na\n#endif",
                        "a");
}

static const char shader[] =
    "#version 440\n#extension GL_ARB_gpu_shader5 : require\n#define IN(q) q in\n"
    "layout(early_fragment_tests) in; const int N = 2, AT = N * 2;\n"
    "struct A { float x[N]; }; struct B { A a[2]; dvec4 d; };\n"
    "void f(in vec2 parameter) { if (true) { } } void g(out float o);\n"
    "layout(location = AT) IN(flat) B b; in vec2[2] grid[3], idle; out vec4 color;\n"
    "layout(location = 20) in Block { vec2 first; layout(location = 30) float second; } block;\n"
    "void main() { color = vec4(b.d.x, grid[0][0], block.second); }";

static void aggregates_are_taken_apart(void **state)
{
    (void)state;
    const FragmentInput expected[] = {
        {"b.a[0].x[0]", GL_FLOAT, 2, 4, 1, 0},       {"b.a[1].x[0]", GL_FLOAT, 2, 6, 1, 0},
        {"b.d", GL_DOUBLE_VEC4, 0, 8, 2, 0},         {"grid[0][0]", GL_FLOAT_VEC2, 2, 31, 1, 0},
        {"grid[1][0]", GL_FLOAT_VEC2, 2, 33, 1, 0},  {"grid[2][0]", GL_FLOAT_VEC2, 2, 35, 1, 0},
        {"Block.first", GL_FLOAT_VEC2, 0, 20, 1, 2}, {"Block.second", GL_FLOAT, 0, 30, 1, 1},
    };
    FragmentStage stage;
    assert_true(fragment_stage_read(&stage, shader, sizeof shader, ""));
    assert_int_equal(stage.inputs.count, COUNT_OF(expected));
    for (size_t i = 0; i < COUNT_OF(expected); i++) {
        const FragmentInput *input = &stage.inputs.items[i];
        assert_string_equal(input->name, expected[i].name);
        assert_int_equal(input->type, expected[i].type);
        assert_int_equal(input->array_size, expected[i].array_size);
        assert_int_equal(input->location, expected[i].location);
        assert_int_equal(input->components, expected[i].components);
    }
    assert_int_equal(stage.outputs.count, 1);
    assert_string_equal(stage.vertex_head,
                        "#version 440 \n#extension GL_ARB_gpu_shader5 : enable\n");
    fragment_stage_free(&stage);
}

/* A stored binary may be damaged, so the source is not always one that a driver has accepted. */
static void damaged_sources_are_read_in_bounds(void **state)
{
    (void)state;
    for (size_t at = 0; at < sizeof shader - 1; at++) {
        for (size_t i = 0; i < sizeof "#({[;,"; i++) {
            char damaged[sizeof shader];
            memcpy(damaged, shader, sizeof shader);
            damaged[at] = "#({[;,"[i];
            FragmentStage stage;
            if (fragment_stage_read(&stage, damaged, sizeof damaged, ""))
                assert_true(stage.vertex_outputs && stage.vertex_feed);
            fragment_stage_free(&stage);
        }
    }
}

static void sources_without_end_are_refused(void **state)
{
    (void)state;
    const char *sources[] = {
        "#define F(x) x x x x x x x x\nF(F(F(F(F(F(F(F(F(F(F(F(a))))))))))))",
        "struct S { S a, b; }; in S s; s",
        "in float a[1000][1000][1000]; a",
    };
    for (size_t i = 0; i < COUNT_OF(sources); i++) {
        FragmentStage stage;
        assert_false(fragment_stage_read(&stage, sources[i], strlen(sources[i]) + 1, ""));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(macros_expand),
        cmocka_unit_test(conditions_choose_one_branch),
        cmocka_unit_test(aggregates_are_taken_apart),
        cmocka_unit_test(damaged_sources_are_read_in_bounds),
        cmocka_unit_test(sources_without_end_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
