/* Metrics and spacing queries. Neither loads the outline of an unused glyph. */
#include "api/arguments.h"
#include "font/font.h"
#include "hooks.h"
#include "path/name_list.h"

/* Validates the arguments, and sets `float_stride` to the stride in floats. */
static bool require_metrics(Context *context, GLbitfield metricQueryMask, GLsizei numPaths,
                            GLsizei stride, const GLfloat *metrics, size_t *float_stride)
{
    size_t count = (size_t)__builtin_popcount(metricQueryMask);
    *float_stride = stride ? (size_t)stride / sizeof(GLfloat) : count;
    return require(context,
                   !(metricQueryMask & ~(GLbitfield)(GLYPH_METRIC_BITS | FACE_METRIC_BITS)),
                   GL_INVALID_VALUE,
                   "metricQueryMask is 0x%X, but may contain only GL_GLYPH_* and GL_FONT_* bits",
                   metricQueryMask) &&
           require_not_negative(context, numPaths) && require_not_negative(context, stride) &&
           require(context, (size_t)stride % sizeof(GLfloat) == 0, GL_INVALID_VALUE,
                   "stride is %d, but must be a multiple of the size of a float", stride) &&
           require(context, *float_stride >= count, GL_INVALID_OPERATION,
                   "stride is %d, but must be 0 or at least the size of %zu floats", stride,
                   count) &&
           require_array(context, metrics, metricQueryMask ? numPaths : 0);
}

static void write_metrics(Context *context, GLuint name, GLbitfield mask, GLfloat *out)
{
    Metrics metrics = glyph_metrics(path_table_origin(context->group->paths, name));
    for (; mask; mask &= mask - 1)
        *out++ = metrics.by_bit[__builtin_ctz(mask)];
}

void exec_glGetPathMetricsNV(Context *context, GLbitfield metricQueryMask, GLsizei numPaths,
                             GLenum pathNameType, const void *paths, GLuint pathBase,
                             GLsizei stride, GLfloat *metrics)
{
    size_t float_stride = 0;
    if (!require_name_list(context, numPaths, pathNameType, paths) ||
        !require_metrics(context, metricQueryMask, numPaths, stride, metrics, &float_stride))
        return;
    NameList list = {pathNameType, paths, pathBase};
    GLuint name = 0;
    for (size_t i = 0; metricQueryMask && i < (size_t)numPaths && name_list_next(&list, &name); i++)
        write_metrics(context, name, metricQueryMask, &metrics[i * float_stride]);
}

void exec_glGetPathMetricRangeNV(Context *context, GLbitfield metricQueryMask, GLuint firstPathName,
                                 GLsizei numPaths, GLsizei stride, GLfloat *metrics)
{
    size_t float_stride = 0;
    if (!require_metrics(context, metricQueryMask, numPaths, stride, metrics, &float_stride))
        return;
    for (GLuint i = 0; metricQueryMask && i < (GLuint)numPaths; i++)
        write_metrics(context, firstPathName + i, metricQueryMask, &metrics[i * float_stride]);
}

/* The advance of a non-glyph path is its width, and that of an unused `name` is 0. */
static double get_advance(PathTable *table, GLuint name, PathOrigin origin)
{
    if (origin.source)
        return glyph_advance(origin);
    Path *path = path_table_find(table, name);
    Box box = path ? path_bounds(path, PATH_FILL) : EMPTY_BOX;
    return box_is_empty(box) ? 0 : box.max.x - box.min.x;
}

static Point compute_spacing(PathTable *table, GLuint first, GLuint second, double advance_scale,
                             double kerning_scale)
{
    PathOrigin origin = path_table_origin(table, first);
    Point kerning = glyph_kerning(origin, path_table_origin(table, second));
    return (Point){advance_scale * get_advance(table, first, origin) + kerning_scale * kerning.x,
                   kerning_scale * kerning.y};
}

void exec_glGetPathSpacingNV(Context *context, GLenum pathListMode, GLsizei numPaths,
                             GLenum pathNameType, const void *paths, GLuint pathBase,
                             GLfloat advanceScale, GLfloat kerningScale, GLenum transformType,
                             GLfloat *returnedSpacing)
{
    bool accumulates = pathListMode == GL_ACCUM_ADJACENT_PAIRS_NV;
    bool is_adjacent = accumulates || pathListMode == GL_ADJACENT_PAIRS_NV;
    bool has_y = transformType == GL_TRANSLATE_2D_NV;
    if (!require_enum(context, is_adjacent || pathListMode == GL_FIRST_TO_REST_NV, pathListMode,
                      "GL_ADJACENT_PAIRS_NV, GL_ACCUM_ADJACENT_PAIRS_NV or GL_FIRST_TO_REST_NV") ||
        !require_name_list(context, numPaths, pathNameType, paths) ||
        !require_enum(context, has_y || transformType == GL_TRANSLATE_X_NV, transformType,
                      "GL_TRANSLATE_X_NV or GL_TRANSLATE_2D_NV") ||
        numPaths < 2 || !require_array(context, returnedSpacing, 1))
        return;

    NameList list = {pathNameType, paths, pathBase};
    GLuint first = 0, second = 0;
    if (!name_list_next(&list, &first))
        return;
    Point spacing = {0, 0};
    for (GLsizei i = 1; i < numPaths && name_list_next(&list, &second); i++) {
        Point pair =
            compute_spacing(context->group->paths, first, second, advanceScale, kerningScale);
        spacing = accumulates ? point_add(spacing, pair) : pair;
        *returnedSpacing++ = (GLfloat)spacing.x;
        if (has_y)
            *returnedSpacing++ = (GLfloat)spacing.y;
        if (is_adjacent)
            first = second;
    }
}
