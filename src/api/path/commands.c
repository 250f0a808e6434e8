/* Specifying, editing and reading back the commands and coordinates of a path. */
#include "api/arguments.h"
#include "api/intercept/get.h"
#include "hooks.h"
#include "path/edit.h"
#include "path/ps.h"
#include "path/svg.h"
#include "path/table.h"

#include <stdio.h>
#include <string.h>

static bool require_coords(Context *context, GLsizei numCoords, GLenum coordType,
                           const void *coords, CoordArray *array)
{
    *array = (CoordArray){coords, (size_t)numCoords, coordType};
    return require_not_negative(context, numCoords) &&
           require_enum(context, coord_type_is_valid(coordType), coordType,
                        "GL_FLOAT, or a signed or unsigned byte or short") &&
           require_array(context, coords, numCoords);
}

static bool require_coord_count(Context *context, size_t actual, size_t expected)
{
    return require(context, actual == expected, GL_INVALID_OPERATION,
                   "numCoords is %zu, but the commands take %zu", actual, expected);
}

/* Validates `commands` and stores them in `array`, whose coordinates are already validated. */
static bool require_commands(Context *context, GLsizei numCommands, const GLubyte *commands,
                             CommandArray *array)
{
    if (!require_not_negative(context, numCommands) ||
        !require_at_most(context, numCommands, MAX_PATH_COMMANDS) ||
        !require_array(context, commands, numCommands))
        return false;
    size_t expected = 0;
    for (GLsizei i = 0; i < numCommands; i++) {
        const Command *command = &command_table[commands[i]];
        if (!require(context, command->form != FORM_INVALID, GL_INVALID_ENUM,
                     "commands[%d] is 0x%02X, but must be a path command", i, commands[i]))
            return false;
        expected += command->coord_count;
    }
    array->bytes = commands;
    array->count = (size_t)numCommands;
    return require_coord_count(context, array->coords.count, expected);
}

/* As in NVIDIA's driver, a path that is specified again keeps its parameters. */
static bool specify_path(Context *context, GLuint name, const CommandArray *commands)
{
    Path *existing = path_table_find(context->group->paths, name);
    if (existing)
        return path_respecify(existing, commands);
    Path path = path_empty();
    if (path_respecify(&path, commands))
        return path_table_put(context->group->paths, name, &path);
    path_free(&path);
    return false;
}

void exec_glPathCommandsNV(Context *context, GLuint path, GLsizei numCommands,
                           const GLubyte *commands, GLsizei numCoords, GLenum coordType,
                           const void *coords)
{
    CommandArray array;
    if (require_coords(context, numCoords, coordType, coords, &array.coords) &&
        require_commands(context, numCommands, commands, &array) &&
        !specify_path(context, path, &array))
        raise_out_of_memory(context);
}

/* The specification defines no GL error for a malformed string, so this raises a warning. */
static void report_malformed(Context *context, GLint position)
{
    char message[96];
    snprintf(message, sizeof message, "pathString is malformed at offset %d; the path is unchanged",
             position);
    raise_warning(context, message);
    context->error_position = position;
}

void exec_glPathStringNV(Context *context, GLuint path, GLenum format, GLsizei length,
                         const void *pathString)
{
    bool is_svg = format == GL_PATH_FORMAT_SVG_NV;
    if (!require_enum(context, is_svg || format == GL_PATH_FORMAT_PS_NV, format,
                      "GL_PATH_FORMAT_SVG_NV or GL_PATH_FORMAT_PS_NV") ||
        !require_not_negative(context, length) ||
        !require_at_most(context, length, MAX_STRING_LENGTH) ||
        !require_array(context, pathString, length))
        return;

    const uint8_t *text = pathString ? pathString : "";
    Scanner scanner = {text, text + length};
    Path parsed = path_empty();
    ParseResult result = is_svg ? parse_svg(&scanner, &parsed) : parse_ps(&scanner, &parsed);
    CommandArray commands = path_command_array(&parsed);
    if (result == PARSE_MALFORMED)
        report_malformed(context, (GLint)(scanner.at - text));
    else if (require_memory(context, result == PARSE_OK && specify_path(context, path, &commands)))
        context->error_position = -1;
    path_free(&parsed);
}

bool query_error_position(Context *context, GLenum name, QueryResult *result)
{
    return name == GL_PATH_ERROR_POSITION_NV &&
           query_result_set_number(result, context->error_position);
}

void exec_glPathSubCommandsNV(Context *context, GLuint path, GLsizei commandStart,
                              GLsizei commandsToDelete, GLsizei numCommands,
                              const GLubyte *commands, GLsizei numCoords, GLenum coordType,
                              const void *coords)
{
    Path *object = require_path(context, path);
    CommandArray array;
    if (object && require_not_negative(context, commandStart) &&
        require_not_negative(context, commandsToDelete) &&
        require_coords(context, numCoords, coordType, coords, &array.coords) &&
        require_commands(context, numCommands, commands, &array) &&
        !path_splice(object, (size_t)commandStart, (size_t)commandsToDelete, &array))
        raise_out_of_memory(context);
}

void exec_glPathCoordsNV(Context *context, GLuint path, GLsizei numCoords, GLenum coordType,
                         const void *coords)
{
    Path *object = require_path(context, path);
    CoordArray array;
    if (object && require_coords(context, numCoords, coordType, coords, &array) &&
        require_coord_count(context, array.count, object->coords.count))
        path_set_coords(object, 0, array);
}

void exec_glPathSubCoordsNV(Context *context, GLuint path, GLsizei coordStart, GLsizei numCoords,
                            GLenum coordType, const void *coords)
{
    Path *object = require_path(context, path);
    CoordArray array;
    if (!object || !require_not_negative(context, coordStart) ||
        !require_coords(context, numCoords, coordType, coords, &array))
        return;
    size_t end = (size_t)coordStart + array.count;
    if (require(context, end <= object->coords.count, GL_INVALID_OPERATION,
                "coordStart + numCoords is %zu, but the path has %zu coordinates", end,
                object->coords.count))
        path_set_coords(object, (size_t)coordStart, array);
}

void exec_glGetPathCommandsNV(Context *context, GLuint path, GLubyte *commands)
{
    const Path *object = require_path(context, path);
    if (object && object->commands.count && require_array(context, commands, 1))
        memcpy(commands, object->commands.items, object->commands.count);
}

void exec_glGetPathCoordsNV(Context *context, GLuint path, GLfloat *coords)
{
    const Path *object = require_path(context, path);
    if (object && require_array(context, coords, object->coords.count))
        path_get_coords(object, coords);
}
