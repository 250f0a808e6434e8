#include "path/derive.h"

#include "path/edit.h"
#include "path/parameters.h"
#include "path/transform.h"

#include <string.h>

static bool copy_without_origin(Path *result, const Path *source)
{
    CommandArray commands = path_command_array(source);
    return path_respecify(result, &commands) && path_copy_parameters(result, source);
}

bool derive_copy(Path *result, const Path *source)
{
    if (!copy_without_origin(result, source))
        return false;
    path_set_origin(result, source->origin);
    return true;
}

bool derive_transformed(Path *result, const Path *source, const float matrix[16])
{
    return path_append_transformed(result, source, matrix) && path_copy_parameters(result, source);
}

bool path_has_arcs(const Path *path)
{
    for (size_t i = 0; i < path->commands.count; i++)
        if (command_is_arc(&command_table[path->commands.items[i]]))
            return true;
    return false;
}

bool paths_are_consistent(const Path *a, const Path *b)
{
    if (a->commands.count != b->commands.count)
        return false;
    if (!a->commands.count || !memcmp(a->commands.items, b->commands.items, a->commands.count))
        return true;
    for (size_t i = 0; i < a->commands.count; i++) {
        int difference = a->commands.items[i] ^ b->commands.items[i];
        if (difference && difference != GL_SHARED_EDGE_NV)
            return false;
    }
    return true;
}

bool derive_weighted(Path *result, const Path *source, float weight)
{
    if (!copy_without_origin(result, source))
        return false;
    float *coords = result->coords.items;
#pragma omp simd
    for (size_t i = 0; i < result->coords.count; i++)
        coords[i] *= weight;
    return true;
}

void derive_add_weighted(Path *result, const Path *source, float weight)
{
    float *sums = result->coords.items;
    const float *coords = source->coords.items;
#pragma omp simd
    for (size_t i = 0; i < result->coords.count; i++)
        sums[i] += weight * coords[i];
}
