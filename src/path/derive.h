/* Paths made from others. Each function fills in an empty path, or is false for want of memory. */
#pragma once

#include "path/path.h"

bool derive_copy(Path *result, const Path *source);

/* The matrix is affine and column-major. */
bool derive_transformed(Path *result, const Path *source, const float matrix[16]);

/* Arcs cannot be weighted. */
bool path_has_arcs(const Path *path);

/* Whether the commands are the same, but for marks of shared edges. */
bool paths_are_consistent(const Path *a, const Path *b);

/* The first term of a weighted sum, which gives the commands and the parameters. */
bool derive_weighted(Path *result, const Path *source, float weight);

/* A later term, which must be consistent with the first. */
void derive_add_weighted(Path *result, const Path *source, float weight);
