#include "program/shader_model.h"

#include "program/predefined_macros.h"
#include "program/registry.h"

/* Binding */

/* Returns 0 for a type that no formula reads. */
static int count_float_components(GLenum type)
{
    switch (type) {
    case GL_FLOAT: return 1;
    case GL_FLOAT_VEC2: return 2;
    case GL_FLOAT_VEC3: return 3;
    case GL_FLOAT_VEC4:
    case GL_FLOAT_MAT2: return 4;
    case GL_FLOAT_MAT3: return 9;
    case GL_FLOAT_MAT4: return 16;
    default: return 0;
    }
}

/* Returns the index of the input among those that can be generated, or -1. */
static int find_generated_input(const FragmentStage *stage, const char *name)
{
    int index = 0;
    for (size_t i = 0; i < stage->inputs.count; i++) {
        const FragmentInput *input = &stage->inputs.items[i];
        if (input->components && !strcmp(input->name, name))
            return index;
        index += input->components > 0;
    }
    return -1;
}

/* Returns -1 if the program has no such source. */
static int find_source(const LinkedProgram *program, const Driver *driver, ShaderStage stage,
                       const FormulaInput *input)
{
    if (input->is_uniform) {
        int index = uniform_cache_find(&program->uniforms,
                                       driver->gl.GetUniformLocation(program->name, input->name));
        GLenum type = index < 0 ? GL_NONE : program->uniforms.uniforms.items[index].value.type;
        return count_float_components(type) == input->component_count ? index : -1;
    }
    if (stage == SHADER_FRAGMENT)
        return find_generated_input(&program->stage, input->name);
    return input->component_count <= 4 ? driver->gl.GetAttribLocation(program->name, input->name)
                                       : -1;
}

/* An allocation failure only leaves the formula invalid, since the driver can still run the shader.
 */
static bool bind_formula(BoundFormula *bound, const LinkedProgram *program, const Driver *driver,
                         ShaderStage stage, const char *output)
{
    const StageText *text =
        stage == SHADER_VERTEX ? &program->source.vertex_text : &program->source.text;
    Formula *formula = &bound->formula;
    char *predefined = text->count && output ? list_predefined_macros(driver) : NULL;
    bool ok = predefined &&
              formula_compile(formula, stage, text->items, text->count, predefined, output) &&
              formula->is_valid;
    free(predefined);
    for (size_t i = 0; ok && i < formula->inputs.count; i++) {
        int source = find_source(program, driver, stage, &formula->inputs.items[i]);
        ok = source >= 0 && array_push(&bound->sources, source);
    }
    formula->is_valid = ok;
    return ok;
}

static void load_uniforms(const BoundFormula *bound, LinkedProgram *program, const Driver *driver,
                          float values[MAX_FORMULA_VALUES])
{
    for (size_t i = 0; i < bound->sources.count; i++) {
        const FormulaInput *input = &bound->formula.inputs.items[i];
        if (!input->is_uniform)
            continue;
        const float *uniform =
            uniform_cache_get(&program->uniforms, driver, bound->sources.items[i])->value.floats;
        for (int component = 0; component < input->component_count; component++)
            values[input->first_value + component] = uniform[component];
    }
}

/* The fragment colour */

/* The application may have bound the output to another draw buffer, or to the second blend source.
 */
static bool is_first_output(const LinkedProgram *program, const Driver *driver)
{
    const GladGLContext *gl = &driver->gl;
    const char *name = program->stage.sole_output;
    PFNGLGETFRAGDATAINDEXPROC get_index =
        gl->EXT_blend_func_extended ? gl->GetFragDataIndexEXT : gl->GetFragDataIndex;
    return !program->stage.outputs.count || (gl->GetFragDataLocation(program->name, name) == 0 &&
                                             (!get_index || get_index(program->name, name) <= 0));
}

bool shader_model_has_color(LinkedProgram *program, const Driver *driver)
{
    ShaderModel *model = &program->model;
    if (model->has_examined_color)
        return model->color.formula.is_valid;
    model->has_examined_color = true;
    if (!program->stage.sole_output || !is_first_output(program, driver) ||
        !bind_formula(&model->color, program, driver, SHADER_FRAGMENT, program->stage.sole_output))
        return false;
    for (size_t i = 0; i < model->color.formula.inputs.count; i++)
        model->color_reads_inputs |= !model->color.formula.inputs.items[i].is_uniform;
    return true;
}

bool shader_model_compute_color(LinkedProgram *program, const Driver *driver,
                                const InputCoefficients *inputs, float color[4])
{
    const BoundFormula *bound = &program->model.color;
    float values[MAX_FORMULA_VALUES];
    load_uniforms(bound, program, driver, values);
    for (size_t i = 0; program->model.color_reads_inputs && i < bound->sources.count; i++) {
        const FormulaInput *input = &bound->formula.inputs.items[i];
        for (int component = 0; !input->is_uniform && component < input->component_count;
             component++) {
            const InputCoefficients *coefficients = &inputs[bound->sources.items[i]];
            if (coefficients->x[component] != 0 || coefficients->y[component] != 0)
                return false;
            values[input->first_value + component] = coefficients->constant[component];
        }
    }
    formula_evaluate(&bound->formula, values, color);
    return true;
}

/* The vertex stage */

/* Whether a cover program interpolates the inputs as the application's own program would. */
static bool has_plain_inputs(const FragmentStage *stage)
{
    static const char *const qualifiers[] = {"flat", "noperspective", "centroid", "sample",
                                             "location"};
    for (size_t i = 0; i < COUNT_OF(qualifiers); i++)
        if (strstr(stage->vertex_outputs, qualifiers[i]))
            return false;
    for (size_t i = 0; i < stage->inputs.count; i++) {
        const FragmentInput *input = &stage->inputs.items[i];
        if (!input->components && strcmp(input->name, "gl_FragCoord") != 0 &&
            strcmp(input->name, "gl_FrontFacing") != 0)
            return false;
    }
    return stage->generated_count <= MAX_MODELED_INPUTS && !stage->reads_generated_built_ins;
}

static bool bind_vertex_stage(LinkedProgram *program, const Driver *driver)
{
    ShaderModel *model = &program->model;
    const FragmentStage *stage = &program->stage;
    if (!has_plain_inputs(stage) ||
        !bind_formula(&model->position, program, driver, SHADER_VERTEX, "gl_Position"))
        return false;
    BoundFormula *output = model->inputs;
    for (size_t i = 0; i < stage->inputs.count; i++)
        if (stage->inputs.items[i].components &&
            !bind_formula(output++, program, driver, SHADER_VERTEX, stage->inputs.items[i].name))
            return false;
    return true;
}

static bool compute_vertex_output(const BoundFormula *bound, LinkedProgram *program,
                                  GlStateCache *state, GLuint index, float result[4])
{
    float values[MAX_FORMULA_VALUES];
    load_uniforms(bound, program, state->driver, values);
    for (size_t i = 0; i < bound->sources.count; i++) {
        const FormulaInput *input = &bound->formula.inputs.items[i];
        float attribute[4];
        if (input->is_uniform)
            continue;
        if (!vertex_fetch_attribute(&state->vertices, state->driver, state->vertex_array,
                                    (GLuint)bound->sources.items[i], index, attribute))
            return false;
        memcpy(&values[input->first_value], attribute,
               (size_t)input->component_count * sizeof(float));
    }
    formula_evaluate(&bound->formula, values, result);
    for (int i = bound->formula.component_count; i < 4; i++)
        result[i] = 0;
    return true;
}

bool shader_model_run_vertex(LinkedProgram *program, GlStateCache *state, GLuint index,
                             ShadedVertex *vertex)
{
    ShaderModel *model = &program->model;
    if (!model->has_examined_vertices)
        model->can_run_vertices = bind_vertex_stage(program, state->driver);
    model->has_examined_vertices = true;

    state_cache_require(state, STATE_VERTEX_ARRAY | STATE_VERTEX_FORMAT | STATE_BUFFER_DATA);
    bool ok = model->can_run_vertices &&
              compute_vertex_output(&model->position, program, state, index, vertex->position);
    for (int i = 0; ok && i < program->stage.generated_count; i++)
        ok = compute_vertex_output(&model->inputs[i], program, state, index, vertex->inputs[i]);
    return ok;
}

static void free_bound_formula(BoundFormula *bound)
{
    formula_free(&bound->formula);
    array_free(&bound->sources);
}

void shader_model_free(ShaderModel *model)
{
    free_bound_formula(&model->color);
    free_bound_formula(&model->position);
    for (size_t i = 0; i < MAX_MODELED_INPUTS; i++)
        free_bound_formula(&model->inputs[i]);
}
