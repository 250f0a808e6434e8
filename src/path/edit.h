/* Changing and reading the commands of a path. What fails for want of room changes nothing. */
#pragma once

#include "path/commands.h"
#include "path/path.h"

/* Arrays as the program passes them. */
typedef struct {
    const void *values;
    size_t count;
    GLenum type;
} CoordArray;

typedef struct {
    const GLubyte *bytes; /* valid, but perhaps aliases */
    size_t count;
    CoordArray coords; /* as many as the commands take */
} CommandArray;

bool coord_type_is_valid(GLenum type);

static inline CommandArray path_command_array(const Path *path)
{
    return (CommandArray){path->commands.items,
                          path->commands.count,
                          {path->coords.items, path->coords.count, GL_FLOAT}};
}

/* Replaces `deleted` commands from `first` on. Both numbers are cut to what the path has. */
bool path_splice(Path *path, size_t first, size_t deleted, const CommandArray *inserted);

/* Replaces all commands and forgets the origin. The same commands again keep what was derived. */
bool path_respecify(Path *path, const CommandArray *commands);

/* The range must lie within the path's coordinates. */
void path_set_coords(Path *path, size_t first, CoordArray coords);

/* Writes all coordinates, with each flag of an arc as 0 or 1. */
void path_get_coords(const Path *path, float *coords);

/* Adds one command to a path that is being built, and from which nothing is derived yet. */
static inline bool path_append(Path *path, GLubyte byte, const float *coords)
{
    const Command *command = &command_table[byte];
    if (path->commands.count == MAX_PATH_COMMANDS ||
        !array_reserve(&path->coords, path->coords.count + command->coord_count) ||
        !array_push(&path->commands, command->stored))
        return false;
    for (int i = 0; i < command->coord_count; i++)
        path->coords.items[path->coords.count++] = coords[i];
    return true;
}
