#include "glsl/formula.h"

#include "glsl/compiler.h"
#include "glsl/effects.h"

enum { MAX_REGISTERS = 512, MAX_SHADER_TOKENS = 1 << 16 };

/* Copies the nodes that the output depends on from the graph to the formula. */
typedef struct {
    Formula *formula;
    bool is_live[MAX_NODES];
    uint16_t registers[MAX_NODES]; /* of the live nodes */
    uint16_t register_count;
} Linker;

static void mark_live_nodes(Linker *linker, const Graph *graph, const Value *output)
{
    for (int i = 0; i < output->shape.row_count; i++)
        linker->is_live[output->components[i]] = true;
    for (int i = graph->node_count - 1; i > UNKNOWN; i--) {
        const Node *node = &graph->nodes[i];
        if (linker->is_live[i] && node->opcode != OP_INPUT && node->opcode != OP_CONSTANT)
            for (size_t j = 0; j < COUNT_OF(node->operands); j++)
                linker->is_live[node->operands[j]] = true;
    }
}

static bool link_input(Linker *linker, const Symbol *symbol)
{
    FormulaInput input = {.is_uniform = symbol->kind == SYMBOL_UNIFORM,
                          .component_count = shape_count_components(symbol->input.shape),
                          .first_value = linker->register_count};
    bool is_live = false;
    for (int i = 0; i < input.component_count; i++)
        is_live |= linker->is_live[symbol->input.components[i]];
    if (!is_live)
        return true;

    for (int i = 0; i < input.component_count; i++)
        linker->registers[symbol->input.components[i]] = linker->register_count++;
    input.name = strndup(symbol->name.text, (size_t)symbol->name.length);
    if (input.name && array_push(&linker->formula->inputs, input))
        return true;
    free(input.name);
    return false;
}

static bool link_constants(Linker *linker, const Graph *graph)
{
    for (int i = 0; i < graph->node_count; i++) {
        if (!linker->is_live[i] || graph->nodes[i].opcode != OP_CONSTANT)
            continue;
        linker->registers[i] = linker->register_count++;
        if (!array_push(&linker->formula->constants, graph->nodes[i].constant))
            return false;
    }
    return true;
}

static bool link_instructions(Linker *linker, const Graph *graph)
{
    for (int i = 0; i < graph->node_count; i++) {
        const Node *node = &graph->nodes[i];
        if (!linker->is_live[i] || node->opcode == OP_INPUT || node->opcode == OP_CONSTANT)
            continue;
        FormulaInstruction instruction = {.opcode = (uint16_t)node->opcode};
        for (size_t j = 0; j < COUNT_OF(node->operands); j++)
            instruction.operands[j] = linker->registers[node->operands[j]];
        linker->registers[i] = linker->register_count++;
        if (!array_push(&linker->formula->instructions, instruction))
            return false;
    }
    return true;
}

/* Returns false on allocation failure. */
static bool link_formula(Formula *formula, const Compiler *compiler, const Value *output)
{
    Linker linker = {.formula = formula};
    mark_live_nodes(&linker, &compiler->graph, output);
    if (linker.is_live[UNKNOWN])
        return true;

    for (int i = 0; i < compiler->symbol_count; i++)
        if (!link_input(&linker, &compiler->symbols[i]))
            return false;
    formula->value_count = linker.register_count;
    if (!link_constants(&linker, &compiler->graph) || !link_instructions(&linker, &compiler->graph))
        return false;

    formula->component_count = output->shape.row_count;
    for (int i = 0; i < formula->component_count; i++)
        formula->output_registers[i] = linker.registers[output->components[i]];
    formula->is_valid =
        formula->value_count <= MAX_FORMULA_VALUES && linker.register_count <= MAX_REGISTERS;
    return true;
}

/* Returns false on allocation failure. */
static bool compile_output(Formula *formula, ShaderStage stage, const Preprocessed *source,
                           const char *name)
{
    if (source->is_approximate || source->tokens.count > MAX_SHADER_TOKENS ||
        shader_has_side_effects(source) || shader_reads_framebuffer(source))
        return true;
    Compiler *compiler = calloc(1, sizeof *compiler);
    if (!compiler)
        return false;
    compiler->stage = stage;
    compile_shader(compiler, span_of(&source->tokens));

    const Symbol *output = compiler_find_symbol(compiler, token_of(name));
    bool ok = true;
    if (!compiler->is_rejected && output && output->kind == SYMBOL_OUTPUT &&
        output->value.shape.row_count && !output->value.shape.is_matrix)
        ok = link_formula(formula, compiler, &output->value);
    free(compiler);
    return ok;
}

bool formula_compile(Formula *formula, ShaderStage stage, const char *sources, size_t size,
                     const char *predefined, const char *output)
{
    *formula = (Formula){0};
    Preprocessed source = {0};
    bool ok = preprocess_stage(&source, predefined, sources, size)
                  ? compile_output(formula, stage, &source, output)
                  : source.exceeds_limits;
    preprocessed_free(&source);
    if (!formula->is_valid)
        formula_free(formula);
    return ok;
}

static inline float execute_instruction(FormulaInstruction instruction, const float *registers)
{
    float a = registers[instruction.operands[0]], b = registers[instruction.operands[1]];
    if (instruction.opcode == OP_MULTIPLY_ADD)
        return a * b + registers[instruction.operands[2]];
    if (instruction.opcode == OP_DIVIDE)
        return a / b;
    return (instruction.opcode == OP_MIN ? b < a : a < b) ? b : a;
}

void formula_evaluate(const Formula *formula, const float *inputs, float result[4])
{
    float registers[MAX_REGISTERS], *next = registers;
    for (size_t i = 0; i < formula->value_count; i++)
        *next++ = inputs[i];
    for (size_t i = 0; i < formula->constants.count; i++)
        *next++ = formula->constants.items[i];
    for (size_t i = 0; i < formula->instructions.count; i++)
        *next++ = execute_instruction(formula->instructions.items[i], registers);
    for (int i = 0; i < 4; i++)
        result[i] = registers[formula->output_registers[i]];
}

void formula_free(Formula *formula)
{
    for (size_t i = 0; i < formula->inputs.count; i++)
        free(formula->inputs.items[i].name);
    array_free(&formula->inputs);
    array_free(&formula->constants);
    array_free(&formula->instructions);
    *formula = (Formula){0};
}
