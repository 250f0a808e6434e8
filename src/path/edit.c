#include "path/edit.h"

#include <string.h>

bool coord_type_is_valid(GLenum type)
{
    return type == GL_FLOAT || (type >= GL_BYTE && type <= GL_UNSIGNED_SHORT);
}

static float integer_coord(CoordArray coords, size_t i)
{
    switch (coords.type) {
    case GL_BYTE: return ((const GLbyte *)coords.values)[i];
    case GL_UNSIGNED_BYTE: return ((const GLubyte *)coords.values)[i];
    case GL_SHORT: return ((const GLshort *)coords.values)[i];
    default: return ((const GLushort *)coords.values)[i];
    }
}

void path_set_coords(Path *path, size_t first, CoordArray coords)
{
    if (coords.type != GL_FLOAT)
        for (size_t i = 0; i < coords.count; i++)
            path->coords.items[first + i] = integer_coord(coords, i);
    else if (coords.count)
        memcpy(&path->coords.items[first], coords.values, coords.count * sizeof(float));
    path_outline_changed(path);
}

/* Counts from the nearer end, so that appending does not walk the path. */
static size_t coords_before(const Path *path, size_t command)
{
    size_t after = path->commands.count - command;
    if (command <= after)
        return commands_coord_count(path->commands.items, command);
    return path->coords.count - commands_coord_count(&path->commands.items[command], after);
}

bool path_splice(Path *path, size_t first, size_t deleted, const CommandArray *inserted)
{
    size_t count = path->commands.count;
    first = first < count ? first : count;
    size_t end = deleted < count - first ? first + deleted : count;
    size_t first_coord = coords_before(path, first), end_coord = coords_before(path, end);
    size_t tail = count - end, coord_tail = path->coords.count - end_coord;
    size_t new_end = first + inserted->count, new_end_coord = first_coord + inserted->coords.count;
    if (new_end + tail > MAX_PATH_COMMANDS || !array_reserve(&path->commands, new_end + tail) ||
        !array_reserve(&path->coords, new_end_coord + coord_tail))
        return false;

    GLubyte *commands = path->commands.items;
    float *coords = path->coords.items;
    if (tail)
        memmove(&commands[new_end], &commands[end], tail);
    if (coord_tail)
        memmove(&coords[new_end_coord], &coords[end_coord], coord_tail * sizeof *coords);
    path->commands.count = new_end + tail;
    path->coords.count = new_end_coord + coord_tail;

    for (size_t i = 0; i < inserted->count; i++)
        commands[first + i] = command_table[inserted->bytes[i]].stored;
    path_set_coords(path, first_coord, inserted->coords);
    return true;
}

static bool has_commands(const Path *path, const CommandArray *commands)
{
    const CoordArray *coords = &commands->coords;
    return coords->type == GL_FLOAT && coords->count && coords->count == path->coords.count &&
           commands->count == path->commands.count &&
           !memcmp(coords->values, path->coords.items, coords->count * sizeof(float)) &&
           !memcmp(commands->bytes, path->commands.items, commands->count);
}

bool path_respecify(Path *path, const CommandArray *commands)
{
    if (!has_commands(path, commands) && !path_splice(path, 0, SIZE_MAX, commands))
        return false;
    path_set_origin(path, (PathOrigin){0});
    return true;
}

void path_get_coords(const Path *path, float *coords)
{
    size_t at = 0;
    for (size_t i = 0; i < path->commands.count; i++) {
        const Command *command = &command_table[path->commands.items[i]];
        for (int j = 0; j < command->coord_count; j++, at++) {
            bool is_flag = command->form == FORM_FLAGGED_ARC &&
                           (j == ARC_FLAGS_OFFSET || j == ARC_FLAGS_OFFSET + 1);
            coords[at] = is_flag ? (float)(path->coords.items[at] != 0) : path->coords.items[at];
        }
    }
}
