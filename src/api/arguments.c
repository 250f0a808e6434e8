#include "api/arguments.h"

#include "path/name_list.h"
#include "path/table.h"
#include "path/transform_type.h"

Path *require_path(Context *context, GLuint name)
{
    Path *path = path_table_find(context->group->paths, name);
    if (path)
        return path;
    if (path_table_take_failure(context->group->paths))
        raise_out_of_memory(context);
    else
        raise_error(context, GL_INVALID_OPERATION, "%u is not the name of a path object", name);
    return NULL;
}

bool require_name_list(Context *context, GLsizei numPaths, GLenum pathNameType, const void *paths)
{
    return require_not_negative(context, numPaths) &&
           require_enum(context, name_type_is_valid(pathNameType), pathNameType,
                        "an integer type, GL_FLOAT, GL_n_BYTES, GL_UTF8_NV or GL_UTF16_NV") &&
           require_array(context, paths, numPaths);
}

bool require_transforms(Context *context, GLsizei count, GLenum transformType,
                        const GLfloat *transformValues)
{
    int size = transform_type_size(transformType);
    return require_enum(context, size >= 0, transformType,
                        "GL_NONE, or a GL_TRANSLATE_*, GL_AFFINE_* or GL_TRANSPOSE_AFFINE_*") &&
           require_array(context, transformValues, size ? count : 0);
}
