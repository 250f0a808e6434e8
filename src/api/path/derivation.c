/* Copying, transforming and weighting paths. The result may be one of the sources. */
#include "api/arguments.h"
#include "hooks.h"
#include "path/derive.h"
#include "path/table.h"
#include "path/transform_type.h"

static void store_result(Context *context, GLuint name, Path *result, bool was_derived)
{
    if (!was_derived)
        path_free(result);
    if (!was_derived || !path_table_put(context->group->paths, name, result))
        raise_out_of_memory(context);
}

void exec_glCopyPathNV(Context *context, GLuint resultPath, GLuint srcPath)
{
    const Path *source = require_path(context, srcPath);
    if (!source)
        return;
    Path result = path_empty();
    store_result(context, resultPath, &result, derive_copy(&result, source));
}

void exec_glTransformPathNV(Context *context, GLuint resultPath, GLuint srcPath,
                            GLenum transformType, const GLfloat *transformValues)
{
    const Path *source = require_path(context, srcPath);
    if (!source || !require_transforms(context, 1, transformType, transformValues))
        return;
    float matrix[16];
    transform_type_matrix(transformType, transformValues, matrix);
    Path result = path_empty();
    store_result(context, resultPath, &result, derive_transformed(&result, source, matrix));
}

/* Returns the first path of `names` if all can be weighted together, and otherwise NULL. */
static const Path *require_consistent(Context *context, GLsizei count, const GLuint *names)
{
    const Path *first = require_path(context, names[0]);
    if (!first || !require(context, !path_has_arcs(first), GL_INVALID_OPERATION,
                           "path %u has arcs, which cannot be weighted", names[0]))
        return NULL;
    for (GLsizei i = 1; i < count; i++) {
        const Path *other = require_path(context, names[i]);
        if (!other || !require(context, paths_are_consistent(first, other), GL_INVALID_OPERATION,
                               "paths %u and %u must have the same commands", names[0], names[i]))
            return NULL;
    }
    return first;
}

void exec_glWeightPathsNV(Context *context, GLuint resultPath, GLsizei numPaths,
                          const GLuint *paths, const GLfloat *weights)
{
    if (!require(context, numPaths >= 2, GL_INVALID_VALUE, "numPaths is %d, but must be 2 or more",
                 numPaths) ||
        !require_array(context, paths, numPaths) || !require_array(context, weights, numPaths))
        return;
    const Path *first = require_consistent(context, numPaths, paths);
    if (!first)
        return;
    Path result = path_empty();
    bool was_derived = derive_weighted(&result, first, weights[0]);
    for (GLsizei i = 1; was_derived && i < numPaths; i++)
        derive_add_weighted(&result, path_table_find(context->group->paths, paths[i]), weights[i]);
    store_result(context, resultPath, &result, was_derived);
}

void exec_glInterpolatePathsNV(Context *context, GLuint resultPath, GLuint pathA, GLuint pathB,
                               GLfloat weight)
{
    exec_glWeightPathsNV(context, resultPath, 2, (GLuint[]){pathA, pathB},
                         (GLfloat[]){1 - weight, weight});
}
