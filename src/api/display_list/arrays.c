#include "api/display_list/arrays.h"

#include "path/edit.h"
#include "path/name_list.h"
#include "path/transform_type.h"
#include "program/generator.h"

#include <string.h>

size_t get_array_size(GLsizei count, size_t item_size)
{
    return count > 0 ? (size_t)count * item_size : 0;
}

size_t get_coords_size(GLsizei count, GLenum type)
{
    size_t size = type == GL_FLOAT ? sizeof(GLfloat) : type >= GL_SHORT ? sizeof(GLshort) : 1;
    return coord_type_is_valid(type) ? get_array_size(count, size) : 0;
}

size_t get_names_size(GLsizei count, GLenum type, const void *names)
{
    if (!names || !name_type_is_valid(type))
        return 0;
    NameList list = {.type = type, .next = names};
    GLuint name;
    while (count > 0 && name_list_next(&list, &name))
        count--;
    return (size_t)((const char *)list.next - (const char *)names);
}

size_t get_transforms_size(GLsizei count, GLenum type)
{
    return get_array_size(count, get_array_size(transform_type_size(type), sizeof(GLfloat)));
}

size_t get_font_name_size(GLenum target, const void *name)
{
    bool is_string = target == GL_STANDARD_FONT_NAME_NV || target == GL_SYSTEM_FONT_NAME_NV ||
                     target == GL_FILE_NAME_NV;
    return name && is_string ? strlen(name) + 1 : 0;
}

size_t get_coefficients_size(GLenum mode, GLint components)
{
    if (!is_generating_mode(mode) || components > 4)
        return 0;
    return get_array_size(components, (size_t)get_generator_stride(mode) * sizeof(GLfloat));
}
