/* Transforms a path command by command, keeping each command's kind where that can be exact. */
#pragma once

#include "path/path.h"

/* Appends to `result`, which is being built. The matrix is affine and column-major. */
bool path_append_transformed(Path *result, const Path *source, const float matrix[16]);
