/* Computes the generated inputs of a cover. */
#pragma once

#include "draw/cover.h"
#include "program/generator.h"

InputCoefficients compute_generator_coefficients(const Generator *generator, const Cover *cover);

/* The same, with `current` as the input's current value, so that the driver's is not read. */
InputCoefficients compute_current_coefficients(const Generator *generator, const Cover *cover,
                                               const float current[4]);

/* `color` is the current primary colour. */
void compute_built_in_coefficients(const Generation *generation, const Cover *cover,
                                   const float color[4],
                                   InputCoefficients result[BUILT_IN_INPUT_COUNT]);
