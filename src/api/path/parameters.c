/* Setting and querying the parameters and the dash array of a path. */
#include "path/parameters.h"
#include "api/arguments.h"
#include "api/query_result.h"
#include "hooks.h"
#include "path/queries.h"

#include <string.h>

static void set_parameter(Context *context, GLuint name, GLenum pname, double value)
{
    Path *path = require_path(context, name);
    switch (path ? path_set_parameter(path, pname, value) : PARAMETER_SET) {
    case PARAMETER_SET: break;
    case PARAMETER_UNKNOWN:
        raise_error(context, GL_INVALID_ENUM,
                    "pname is 0x%04X, but must be a path parameter that can be set", pname);
        break;
    case PARAMETER_NEGATIVE:
        raise_error(context, GL_INVALID_VALUE,
                    "value is %g, but parameter 0x%04X must not be negative", value, pname);
        break;
    case PARAMETER_NOT_A_CHOICE:
        raise_error(context, GL_INVALID_ENUM,
                    "value is %g, but must be one of the tokens for parameter 0x%04X", value,
                    pname);
        break;
    }
}

void exec_glPathParameteriNV(Context *context, GLuint path, GLenum pname, GLint value)
{
    set_parameter(context, path, pname, value);
}

void exec_glPathParameterfNV(Context *context, GLuint path, GLenum pname, GLfloat value)
{
    set_parameter(context, path, pname, value);
}

void exec_glPathParameterivNV(Context *context, GLuint path, GLenum pname, const GLint *value)
{
    if (require_array(context, value, 1))
        set_parameter(context, path, pname, *value);
}

void exec_glPathParameterfvNV(Context *context, GLuint path, GLenum pname, const GLfloat *value)
{
    if (require_array(context, value, 1))
        set_parameter(context, path, pname, *value);
}

void exec_glPathDashArrayNV(Context *context, GLuint path, GLsizei dashCount,
                            const GLfloat *dashArray)
{
    Path *object = require_path(context, path);
    if (!object || !require_not_negative(context, dashCount) ||
        !require_at_most(context, dashCount, MAX_DASHES) ||
        !require_array(context, dashArray, dashCount))
        return;
    for (GLsizei i = 0; i < dashCount; i++)
        if (!require(context, dashArray[i] >= 0, GL_INVALID_VALUE,
                     "dashArray[%d] is %g, but must not be negative", i, dashArray[i]))
            return;
    if (!path_set_dashes(object, dashArray, (size_t)dashCount))
        raise_out_of_memory(context);
}

void exec_glGetPathDashArrayNV(Context *context, GLuint path, GLfloat *dashArray)
{
    const Path *object = require_path(context, path);
    size_t count = object ? object->parameters.stroke.dashes.count : 0;
    if (count && require_array(context, dashArray, count))
        memcpy(dashArray, object->parameters.stroke.dashes.items, count * sizeof *dashArray);
}

/* An empty path reports a zero-size box at the origin, so that min never exceeds max. */
static bool query_bounding_box(Context *context, Path *path, PathShape shape, QueryResult *result)
{
    Box box = path_bounds(path, shape);
    if (box_is_empty(box))
        box = (Box){0};
    return require_memory(context, path->has_bounds[shape]) &&
           query_result_set_numbers(result, (double[]){box.min.x, box.min.y, box.max.x, box.max.y},
                                    4);
}

static bool query_parameter(Context *context, GLuint name, GLenum pname, QueryResult *result)
{
    Path *path = require_path(context, name);
    if (!path)
        return false;
    const PathParameters *parameters = &path->parameters;
    double value = 0;
    switch (pname) {
    case GL_PATH_COMMAND_COUNT_NV:
        return query_result_set_number(result, (double)path->commands.count);
    case GL_PATH_COORD_COUNT_NV: return query_result_set_number(result, (double)path->coords.count);
    case GL_PATH_FILL_MASK_NV: return query_result_set_mask(result, parameters->masks[PATH_FILL]);
    case GL_PATH_STROKE_MASK_NV:
        return query_result_set_mask(result, parameters->masks[PATH_STROKE]);
    case GL_PATH_OBJECT_BOUNDING_BOX_NV:
    case GL_PATH_FILL_BOUNDING_BOX_NV: return query_bounding_box(context, path, PATH_FILL, result);
    case GL_PATH_STROKE_BOUNDING_BOX_NV:
        return query_bounding_box(context, path, PATH_STROKE, result);
    case GL_PATH_DASH_ARRAY_COUNT_NV:
        return query_result_set_number(result, (double)parameters->stroke.dashes.count);
    case GL_PATH_COMPUTED_LENGTH_NV:
        return require_memory(context,
                              path_length(path, (CommandRange){0, path->commands.count}, &value)) &&
               query_result_set_number(result, value);
    default:
        return require_enum(context, path_get_parameter(path, pname, &value), pname,
                            "a path parameter that can be queried") &&
               query_result_set_number(result, value);
    }
}

void exec_glGetPathParameterivNV(Context *context, GLuint path, GLenum pname, GLint *value)
{
    QueryResult result;
    if (query_parameter(context, path, pname, &result) && require_array(context, value, 1))
        query_result_get_integers(&result, value);
}

void exec_glGetPathParameterfvNV(Context *context, GLuint path, GLenum pname, GLfloat *value)
{
    QueryResult result;
    if (query_parameter(context, path, pname, &result) && require_array(context, value, 1))
        query_result_get_floats(&result, value);
}
