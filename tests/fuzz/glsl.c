/* The fragment stage reader and the formula compiler. A null byte separates the shaders of a stage.
 */
#include "glsl/formula.h"
#include "glsl/fragment_stage.h"
#include "tests/fuzz/input.h"

static void check_formula(ShaderStage stage, const char *sources, size_t size, const char *output)
{
    Formula formula;
    must(formula_compile(&formula, stage, sources, size, "", output));
    int value_count = 0;
    for (size_t i = 0; i < formula.inputs.count; i++) {
        must(formula.inputs.items[i].first_value == value_count);
        value_count += formula.inputs.items[i].component_count;
    }
    must(value_count <= (formula.is_valid ? MAX_FORMULA_VALUES : 0));
    if (formula.is_valid) {
        float inputs[MAX_FORMULA_VALUES] = {0}, result[4];
        must(formula.component_count >= 1 && formula.component_count <= 4);
        formula_evaluate(&formula, inputs, result);
    }
    formula_free(&formula);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *sources = calloc(size + 1, 1);
    must(sources);
    memcpy(sources, data, size);

    FragmentStage stage;
    if (fragment_stage_read(&stage, sources, size + 1, "#define GL_ARB_gpu_shader5 1\n")) {
        int generated = 0;
        for (size_t i = 0; i < stage.inputs.count; i++) {
            const FragmentInput *input = &stage.inputs.items[i];
            must(input->name && input->array_size >= 0 && input->location >= -1);
            generated += input->components > 0;
        }
        must(stage.vertex_head && stage.vertex_outputs && stage.vertex_feed &&
             generated == stage.generated_count);
    }
    fragment_stage_free(&stage);
    check_formula(SHADER_VERTEX, sources, size + 1, "gl_Position");
    check_formula(SHADER_FRAGMENT, sources, size + 1, "gl_FragColor");
    free(sources);
    return 0;
}
