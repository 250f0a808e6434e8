/* Compiling and evaluating shader outputs on the CPU. */
#include "glsl/formula.h"
#include "glsl/fragment_stage.h"
#include "tests/testing.h"

#include <locale.h>

typedef struct {
    const char *source;
    float expected[4];
} Case;

static Formula compile_source(ShaderStage stage, const char *source, const char *output)
{
    Formula formula;
    assert_true(formula_compile(&formula, stage, source, strlen(source) + 1, "", output));
    return formula;
}

/* The input values are 1, 2, 3 and so on, in the order of declaration. */
static void assert_output(ShaderStage stage, const char *output, Case test)
{
    Formula formula = compile_source(stage, test.source, output);
    if (!formula.is_valid)
        fail_msg("%s is not evaluable in: %s", output, test.source);
    float inputs[MAX_FORMULA_VALUES], result[4];
    for (int i = 0; i < MAX_FORMULA_VALUES; i++)
        inputs[i] = (float)(i + 1);
    formula_evaluate(&formula, inputs, result);
    for (int i = 0; i < formula.component_count; i++)
        if (result[i] != test.expected[i])
            fail_msg("%s[%d] is %g, expected %g, in: %s", output, i, result[i], test.expected[i],
                     test.source);
    formula_free(&formula);
}

static void assert_invalid(ShaderStage stage, const char *output, const char *source)
{
    Formula formula = compile_source(stage, source, output);
    if (formula.is_valid)
        fail_msg("%s is evaluable in: %.200s", output, source);
    assert_int_equal(formula.inputs.count, 0);
}

/* A fragment shader whose output `o` starts as the uniform `u`, which is (1, 2, 3, 4). */
#define SHADER(globals, body)                                                                      \
    "uniform vec4 u; out vec4 o;\n" globals "\nvoid main() { o = u; " body " }"
#define BODY(body) SHADER("", body)

static void assert_cases(const Case *cases, size_t count)
{
    for (size_t i = 0; i < count; i++)
        assert_output(SHADER_FRAGMENT, "o", cases[i]);
}

static void test_expressions(void **state)
{
    (void)state;
    static const Case cases[] = {
        {BODY("o = -u * 2 + +u / 0.5 - -u.wzyx;"), {4, 3, 2, 1}},
        {BODY("o = vec4(8. - 4. - 2., 8. / 4. / 2., (u.x + 1) * 2, u[1 + 1]);"), {2, 1, 4, 3}},
        {BODY("o = vec4(1 / 2, 7 / 2 * 1.0, float(1) / 2, 010 + 0x1e);"), {0, 3, 0.5f, 38}},
        {BODY("o = vec4(vec2(u).ts, vec3(u.b));"), {2, 1, 3, 3}},
        {BODY("o = vec4(mat2(u) * u.xy, u.xy * mat2(u));"), {7, 10, 5, 11}},
        {BODY("o = vec4(mat2(u) * mat2(0, 1, 2, 0));"), {3, 4, 2, 4}},
        {BODY("o = vec4(mat2(3) + 2 * mat2(u) / mat2(u));"), {5, 2, 2, 5}},
        {BODY("mat3 m = mat3(mat2(u)); o = vec4(m[1], m[2][2]);"), {3, 4, 0, 1}},
        {BODY("o = vec4(mat2(mat3(u, u, 9)));"), {1, 2, 4, 1}},
        {BODY("o = vec4(dot(u, u), min(u.xw, 2), max(u.x, u.y));"), {30, 1, 2, 2}},
        {BODY("o = clamp(u, 1.5, 3.5);"), {1.5f, 2, 3, 3.5f}},
        {BODY("o = mix(u, vec4(5), 0.25);"), {2, 2.75f, 3.5f, 4.25f}},
    };
    assert_cases(cases, COUNT_OF(cases));
}

static void test_statements(void **state)
{
    (void)state;
    static const Case cases[] = {
        {BODY("o.xy = o.yx; o.wz.x += 1; o[2] /= 2;"), {2, 1, 1.5f, 5}},
        {BODY("o.xy *= mat2(u); o -= 1.0;"), {4, 10, 2, 3}},
        {BODY("mat2 m = mat2(1); m[1].x = 5; o = vec4(m);"), {1, 0, 5, 1}},
        {BODY("{ vec4 u = u * 2, o = u; o.x = 0; }; o += u;"), {2, 4, 6, 8}},
        {BODY("highp float sample = 1; sample /= 2; o *= sample;"), {0.5f, 1, 1.5f, 2}},
        {SHADER("const float k = 2; float g = k;", "g += k; o *= g;"), {4, 8, 12, 16}},
        {SHADER("uniform float opacity = 1.0;", "o *= opacity;"), {5, 10, 15, 20}},
        {SHADER("#define K -.5\nprecision lowp float;", "o.x = u.x-K;"), {1.5f, 2, 3, 4}},
        {"layout(location = 0) uniform vec4 u; layout(location = 0, index = 0) out vec4 o;"
         "void main(void) { o = u; }",
         {1, 2, 3, 4}},
    };
    assert_cases(cases, COUNT_OF(cases));
}

static void test_literals_ignore_locale(void **state)
{
    (void)state;
    setenv("LOCPATH", "generated/locales", true);
    setlocale(LC_NUMERIC, "comma");
    assert_output(SHADER_FRAGMENT, "o",
                  (Case){BODY("o = vec4(0.1, 25e-2, 1.E+2f, .5F);"), {0.1f, 0.25f, 100, 0.5f}});
    setlocale(LC_NUMERIC, "C");
}

static void test_unknown_values_matter_only_if_used(void **state)
{
    (void)state;
#define UNKNOWN_CASE(globals, expression)                                                          \
    {                                                                                              \
        SHADER(globals, "vec4 t = vec4(u.x, " expression ", 0, 0); o.x = t.x;"),                   \
            SHADER(globals, "o.x = " expression ";")                                               \
    }
    static const char *const sources[][2] = {
        UNKNOWN_CASE("uniform sampler2D s;", "texture(s, u.xy).x"),
        UNKNOWN_CASE("layout(origin_upper_left) in vec4 gl_FragCoord;", "gl_FragCoord.x"),
        UNKNOWN_CASE("layout(std140) uniform B { float m; };", "m"),
        UNKNOWN_CASE("uniform B { vec4 x; } b;", "b.x.x"),
        UNKNOWN_CASE("uniform vec4 a[2];", "a[1].x"),
        UNKNOWN_CASE("uniform vec2[2] a;", "a[1].x"),
        UNKNOWN_CASE("struct S { float x; };", "S(1.0).x"),
        UNKNOWN_CASE("uniform int n;", "u[n]"),
        UNKNOWN_CASE("uniform bool b;", "mix(0.0, 1.0, b)"),
        UNKNOWN_CASE("uniform mat3x2 m;", "m[0].x"),
        UNKNOWN_CASE("layout(location = 0, component = 1) in float v;", "v"),
        UNKNOWN_CASE("float unset;", "unset"),
        UNKNOWN_CASE("", "u.x > 0.0 ? 1.0 : 2.0"),
        UNKNOWN_CASE("", "1.0 + 5 % 2"),
        UNKNOWN_CASE("", "float[](1.0, 2.0)[0]"),
        UNKNOWN_CASE("", "int(1.5)"),
        UNKNOWN_CASE("", "max(1, 3) / 2"),
        UNKNOWN_CASE("", "(1).x / 2"),
        UNKNOWN_CASE("", "-3 / 2"),
        UNKNOWN_CASE("", "-1u"),
        UNKNOWN_CASE("", "65536 * 65536"),
        UNKNOWN_CASE("", "1e99"),
    };
    for (size_t i = 0; i < COUNT_OF(sources); i++) {
        assert_output(SHADER_FRAGMENT, "o", (Case){sources[i][0], {1, 2, 3, 4}});
        assert_invalid(SHADER_FRAGMENT, "o", sources[i][1]);
    }
}

static void test_unsupported_fragment_shaders(void **state)
{
    (void)state;
    static const char *const sources[] = {
        BODY("if (u.x > 0.0) { o.x = 0.0; }"),
        BODY("if (u.x > 0.0) { o.x = 0.0; } float t = 1.0;"),
        SHADER("struct precision { float x; };", "precision u = precision(0.0); o = vec4(u.x);"),
        BODY("for (;;) {}"),
        BODY("return; o.x = 0.0;"),
        BODY("discard;"),
        BODY("o.x++;"),
        BODY("float t = --o.x;"),
        BODY("float t = o.x++ + 1.0;"),
        BODY("float t = sin(o.x = 0.0);"),
        BODY("float t; t = o.x = 0.0;"),
        BODY("float t; t = 0.0, o.x = 0.0;"),
        BODY("float(o.x = 0.0);"),
        BODY("float t = modf(u.x, o.x);"),
        BODY("int u = 1; o = vec4(u);"),
        BODY("gl_FragDepth = 0.0;"),
        BODY("gl_SampleMask[0] = 0;"),
        SHADER("uniform int n;", "o[n] = 0.0;"),
        SHADER("float f() { discard; }", "float t = f();"),
        SHADER("vec4 min(vec4 a, vec4 b);", "o = min(u, u);"),
        SHADER("subroutine void T(); subroutine uniform T t;", ""),
        SHADER("layout(std430) buffer B { float m; };", ""),
        SHADER("out vec4 second;", ""),
        SHADER("#include \"a\"", ""),
        SHADER("#define L __LINE__\n#if L\n#define u u.wzyx\n#endif", ""),
        "layout(location = 1) out vec4 o; void main() { o = vec4(1); }",
        "layout(location = 0, index = 1) out vec4 o; void main() { o = vec4(1); }",
        "out vec3 o; void main() { o = vec3(1); }",
        "inout vec4 o; void main() { o = vec4(1); }",
        "out vec4 o; void main() { o.rgb = vec3(1); }",
        "vec4 o; void main() { o = vec4(1); }",
        "",
    };
    for (size_t i = 0; i < COUNT_OF(sources); i++)
        assert_invalid(SHADER_FRAGMENT, "o", sources[i]);
}

static void test_built_in_colors(void **state)
{
    (void)state;
    assert_output(SHADER_FRAGMENT, "gl_FragColor",
                  (Case){"uniform vec4 uColor; void main() { vec4 outputColor, coverage;"
                         "{ outputColor = uColor; } { coverage = vec4(1); }"
                         "gl_FragColor = outputColor * coverage; }",
                         {1, 2, 3, 4}});
    assert_output(SHADER_FRAGMENT, "gl_FragData[0]",
                  (Case){"void main() { gl_FragData[0] = gl_Color; }", {1, 2, 3, 4}});
    assert_invalid(SHADER_FRAGMENT, "gl_FragData[0]",
                   "void main() { gl_FragData[0] = gl_Color; gl_FragData[1] = gl_Color; }");
}

static void test_vertex_shaders(void **state)
{
    (void)state;
    const char *source = "uniform mat4 matrix; uniform vec3 plane; in vec2 position;"
                         "out float offset; out gl_PerVertex { vec4 gl_Position; };"
                         "void main() { gl_Position = matrix * vec4(position, 0, 1);"
                         "offset = dot(plane, vec3(position, 1)); }";
    assert_output(SHADER_VERTEX, "gl_Position", (Case){source, {120, 156, 192, 228}});
    assert_output(SHADER_VERTEX, "offset", (Case){source, {17}});

    source = "uniform mat3 view; uniform vec4 rt; attribute highp vec2 inPosition; varying vec2 v;"
             "invariant gl_Position; void main() { vec2 pos = (view * vec3(inPosition, 1)).xy;"
             "v = pos; gl_TexCoord[0] = gl_MultiTexCoord0; gl_PointSize = 1.0;"
             "gl_Position = vec4(pos.x * rt.x + rt.y, pos.y * rt.z + rt.w, 0, 1); }";
    assert_output(SHADER_VERTEX, "gl_Position", (Case){source, {821, 1345, 0, 1}});
    assert_output(SHADER_VERTEX, "v", (Case){source, {61, 83}});

    assert_invalid(SHADER_VERTEX, "gl_Position", "void main() { gl_Position = gl_Color; }");
    assert_invalid(SHADER_VERTEX, "gl_Position",
                   "out float gl_ClipDistance[1];"
                   "void main() { gl_Position = vec4(1); gl_ClipDistance[0] = 1.0; }");
}

static void test_inputs_of_several_shaders(void **state)
{
    (void)state;
    static const char sources[] =
        "uniform mat2 m; uniform float unused; in vec3 v;\0"
        "uniform mat2 m; in vec3 v;"
        "void main() { gl_FragColor = vec4(m[0], vec3(v.xy, unused).xy); }";
    Formula formula;
    assert_true(
        formula_compile(&formula, SHADER_FRAGMENT, sources, sizeof sources, "", "gl_FragColor"));
    assert_int_equal(formula.inputs.count, 2);
    const FormulaInput *inputs = formula.inputs.items;
    assert_string_equal(inputs[0].name, "m");
    assert_true(inputs[0].is_uniform && inputs[0].component_count == 4 &&
                inputs[0].first_value == 0);
    assert_string_equal(inputs[1].name, "v");
    assert_true(!inputs[1].is_uniform && inputs[1].component_count == 3 &&
                inputs[1].first_value == 4);
    formula_free(&formula);
}

static void test_limits(void **state)
{
    (void)state;
#define REPEAT "#define R(x) x x x x x x x x\n"
    static const char *const sources[] = {
        SHADER(REPEAT, "o = R(R(R(R(- )))) u;"),
        SHADER(REPEAT, "R(R(R({}))) R(R(R(float a;)))"),
        SHADER(REPEAT, "R(R(o *= u; o += u; o *= u;))"),
        SHADER(REPEAT, "R(R(R(R(o *= u;))))"),
        SHADER(REPEAT, "R(R(R(R(R(R(R(R(R(;)))))))))"),
        SHADER("uniform mat4 a, b, c, d, e, f, g, h;", "o *= a + b + c + d + e + f + g + h;"),
    };
    for (size_t i = 0; i < COUNT_OF(sources); i++)
        assert_invalid(SHADER_FRAGMENT, "o", sources[i]);

    for (const char *bracket = "({"; *bracket; bracket++) {
        char source[60000] = {0};
        memset(source, *bracket, sizeof source - 1);
        const char *start = *bracket == '(' ? "void main() { float t = " : "void main() ";
        memcpy(source, start, strlen(start)); // NOLINT(bugprone-not-null-terminated-result)
        assert_invalid(SHADER_FRAGMENT, "gl_FragColor", source);
    }
}

static void test_fragment_stage_effects(void **state)
{
    (void)state;
    static const struct {
        const char *source;
        bool has_side_effects, reads_framebuffer;
    } cases[] = {
        {.source = "void f(inout float buffer) { float atomicMass = buffer; }"},
        {.source = "void main() { imageStore(i, p, c); }", .has_side_effects = true},
        {.source = "void main() { atomicCounterIncrement(c); }", .has_side_effects = true},
        {.source = "layout(std430) buffer B { float m; };", .has_side_effects = true},
        {.source = "layout(location = 0) inout vec4 o;", .reads_framebuffer = true},
        {.source = "void main() { o = gl_LastFragData[0]; }", .reads_framebuffer = true},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        FragmentStage stage;
        assert_true(fragment_stage_read(&stage, cases[i].source, strlen(cases[i].source) + 1, ""));
        assert_int_equal(stage.has_side_effects, cases[i].has_side_effects);
        assert_int_equal(stage.reads_framebuffer, cases[i].reads_framebuffer);
        fragment_stage_free(&stage);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_expressions),
        cmocka_unit_test(test_statements),
        cmocka_unit_test(test_literals_ignore_locale),
        cmocka_unit_test(test_unknown_values_matter_only_if_used),
        cmocka_unit_test(test_unsupported_fragment_shaders),
        cmocka_unit_test(test_built_in_colors),
        cmocka_unit_test(test_vertex_shaders),
        cmocka_unit_test(test_inputs_of_several_shaders),
        cmocka_unit_test(test_limits),
        cmocka_unit_test(test_fragment_stage_effects),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
