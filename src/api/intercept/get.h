/* The functions that implement glGet* for emulated state. Also list a new one in get.c. */
#pragma once

#include "api/query_result.h"
#include "context/context.h"

/* Returns false if the function does not handle `name` in this context. */
typedef bool StateQuery(Context *context, GLenum name, QueryResult *result);

StateQuery query_coverage_state, query_samples, query_error_position, query_extensions,
    query_generation, query_matrices, query_open_list, query_step_state;
