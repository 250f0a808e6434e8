/* Generating, deleting and testing path names. */
#include "api/arguments.h"
#include "hooks.h"
#include "path/table.h"

GLuint exec_glGenPathsNV(Context *context, GLsizei range)
{
    if (!require_not_negative(context, range) || range == 0)
        return 0;
    GLuint first = path_table_reserve(context->group->paths, (uint32_t)range);
    if (!first)
        raise_error(context, GL_OUT_OF_MEMORY, "cannot allocate a range of %d path names", range);
    return first;
}

void exec_glDeletePathsNV(Context *context, GLuint path, GLsizei range)
{
    if (require_not_negative(context, range) && range > 0 &&
        !path_table_delete(context->group->paths, name_range(path, (uint32_t)range)))
        raise_out_of_memory(context);
}

GLboolean exec_glIsPathNV(Context *context, GLuint path)
{
    return path_table_has(context->group->paths, path);
}
