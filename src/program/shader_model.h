/*
 * Runs simple shaders of the application on the CPU. A fragment shader whose colour is constant
 * over a cover is then a solid paint, and a few vertices are then a polygon in window space.
 */
#pragma once

#include "gl/state_cache.h"
#include "glsl/formula.h"
#include "program/generator.h"

typedef struct LinkedProgram LinkedProgram;

/* A formula, and where each of its inputs comes from. */
typedef struct {
    Formula formula;
    /* An index into the UniformCache, an attribute location, or the index of a generated input. */
    ARRAY(int) sources;
} BoundFormula;

enum { MAX_MODELED_INPUTS = 8 };

/* Each part is compiled when it is first needed. Zeroed, it has none. */
typedef struct {
    bool has_examined_color, has_examined_vertices;
    bool color_reads_inputs, can_run_vertices;
    BoundFormula color, position;
    BoundFormula inputs[MAX_MODELED_INPUTS]; /* the vertex outputs for the generated inputs */
} ShaderModel;

/* All these functions require linked_program_prepare. */

/* Whether the fragment colour is a function of uniforms and generated inputs alone. */
bool shader_model_has_color(LinkedProgram *program, const Driver *driver);

/*
 * Returns false if the colour reads an input that varies. `inputs` has one element for each
 * generated input, and may be NULL unless ShaderModel.color_reads_inputs.
 */
bool shader_model_compute_color(LinkedProgram *program, const Driver *driver,
                                const InputCoefficients *inputs, float color[4]);

typedef struct {
    float position[4]; /* in clip space */
    float inputs[MAX_MODELED_INPUTS][4];
} ShadedVertex;

/* Runs the vertex stage on a vertex of the bound vertex array. Returns false if it cannot. */
bool shader_model_run_vertex(LinkedProgram *program, GlStateCache *state, GLuint index,
                             ShadedVertex *vertex);

void shader_model_free(ShaderModel *model);
