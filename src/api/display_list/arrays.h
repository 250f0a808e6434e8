/*
 * The size in bytes of each kind of array that a display list copies. Arguments are validated only
 * when the list runs. For invalid arguments the size is 0, and the command fails before it reads
 * the array.
 */
#pragma once

#include <glad/gl.h>
#include <stddef.h>

size_t get_array_size(GLsizei count, size_t item_size);
size_t get_coords_size(GLsizei count, GLenum type);
size_t get_names_size(GLsizei count, GLenum type, const void *names);
size_t get_transforms_size(GLsizei count, GLenum type);
size_t get_font_name_size(GLenum target, const void *name);
size_t get_coefficients_size(GLenum mode, GLint components);
