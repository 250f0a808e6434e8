/* The geometric queries: lengths, points along a path, and points within it. */
#include "api/arguments.h"
#include "hooks.h"
#include "path/queries.h"

static bool require_range(Context *context, const Path *path, GLsizei startSegment,
                          GLsizei numSegments, CommandRange *range)
{
    *range = (CommandRange){(size_t)startSegment, (size_t)numSegments};
    return require_not_negative(context, startSegment) &&
           require_not_negative(context, numSegments) &&
           require(context, range->first + range->count <= path->commands.count, GL_INVALID_VALUE,
                   "startSegment + numSegments is %zu, but the path has %zu commands",
                   range->first + range->count, path->commands.count);
}

GLfloat exec_glGetPathLengthNV(Context *context, GLuint path, GLsizei startSegment,
                               GLsizei numSegments)
{
    Path *object = require_path(context, path);
    CommandRange range;
    double length = -1;
    if (object && require_range(context, object, startSegment, numSegments, &range) &&
        !path_length(object, range, &length))
        raise_out_of_memory(context);
    return (GLfloat)length;
}

static void store_if_not_null(GLfloat *destination, double value)
{
    if (destination)
        *destination = (GLfloat)value;
}

GLboolean exec_glPointAlongPathNV(Context *context, GLuint path, GLsizei startSegment,
                                  GLsizei numSegments, GLfloat distance, GLfloat *x, GLfloat *y,
                                  GLfloat *tangentX, GLfloat *tangentY)
{
    Path *object = require_path(context, path);
    CommandRange range;
    Place pos_tan;
    double length = 0;
    if (!object || !require_range(context, object, startSegment, numSegments, &range) ||
        !require(context, range.count || (range.first && range.first < object->commands.count),
                 GL_INVALID_VALUE, "an empty range must lie between two commands") ||
        !require_memory(context, path_length(object, range, &length) &&
                                     path_place_along(object, range, distance, &pos_tan)))
        return GL_FALSE;

    store_if_not_null(x, pos_tan.point.x);
    store_if_not_null(y, pos_tan.point.y);
    store_if_not_null(tangentX, pos_tan.tangent.x);
    store_if_not_null(tangentY, pos_tan.tangent.y);
    return distance >= 0 && distance <= (GLfloat)length;
}

static GLuint compute_winding(Context *context, Path *path, PathShape shape, Point point)
{
    int winding = 0;
    if (!path_winding(path, shape, point, &winding))
        raise_out_of_memory(context);
    return (GLuint)winding;
}

GLboolean exec_glIsPointInFillPathNV(Context *context, GLuint path, GLuint mask, GLfloat x,
                                     GLfloat y)
{
    Path *object = require_path(context, path);
    return object && (compute_winding(context, object, PATH_FILL, (Point){x, y}) &
                      (mask ? mask : object->parameters.masks[PATH_FILL]));
}

GLboolean exec_glIsPointInStrokePathNV(Context *context, GLuint path, GLfloat x, GLfloat y)
{
    Path *object = require_path(context, path);
    return object && compute_winding(context, object, PATH_STROKE, (Point){x, y});
}
