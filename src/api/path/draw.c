/* The stencil and cover commands. Each applies one or both steps to a list of instances. */
#include "api/arguments.h"
#include "api/path/draw_state.h"
#include "context/flush.h"
#include "hooks.h"
#include "path/name_list.h"
#include "path/table.h"
#include "path/transform_type.h"

typedef struct {
    PathShape shape;
    bool stencils, covers;
    GLenum fill_mode;
    GLint reference;
    GLuint mask;
    GLenum cover_mode;
} Steps;

static bool is_counting_mode(GLenum fillMode)
{
    return fillMode == GL_COUNT_UP_NV || fillMode == GL_COUNT_DOWN_NV;
}

static bool is_low_bit_mask(GLuint mask)
{
    return !(mask & (mask + 1));
}

static bool require_steps(Context *context, const Steps *steps, bool is_instanced)
{
    GLenum fillMode = steps->fill_mode, coverMode = steps->cover_mode;
    if (steps->stencils && steps->shape == PATH_FILL &&
        !(require_enum(context,
                       is_counting_mode(fillMode) || fillMode == GL_INVERT ||
                           fillMode == GL_PATH_FILL_MODE_NV,
                       fillMode,
                       "GL_COUNT_UP_NV, GL_COUNT_DOWN_NV, GL_INVERT or GL_PATH_FILL_MODE_NV") &&
          require(context, !is_counting_mode(fillMode) || is_low_bit_mask(steps->mask),
                  GL_INVALID_VALUE,
                  "mask is 0x%X, but for counting must be one less than a power of two",
                  steps->mask)))
        return false;

    GLenum path_cover_mode =
        steps->shape == PATH_FILL ? GL_PATH_FILL_COVER_MODE_NV : GL_PATH_STROKE_COVER_MODE_NV;
    return !steps->covers ||
           require_enum(
               context,
               coverMode == GL_CONVEX_HULL_NV || coverMode == GL_BOUNDING_BOX_NV ||
                   coverMode == path_cover_mode ||
                   (is_instanced && coverMode == GL_BOUNDING_BOX_OF_BOUNDING_BOXES_NV),
               coverMode,
               "GL_CONVEX_HULL_NV, GL_BOUNDING_BOX_NV, the path's cover mode, or for instances "
               "GL_BOUNDING_BOX_OF_BOUNDING_BOXES_NV");
}

static Status stencil_instance(Context *context, const Instance *instance, const Steps *steps)
{
    const PathParameters *parameters = &instance->path->parameters;
    GLuint mask = steps->mask ? steps->mask : parameters->masks[steps->shape];
    GLenum operation = steps->shape == PATH_STROKE                ? GL_REPLACE
                       : steps->fill_mode == GL_PATH_FILL_MODE_NV ? parameters->fill_mode
                                                                  : steps->fill_mode;
    if (is_counting_mode(operation) && !is_low_bit_mask(mask))
        return STATUS_OK;
    return renderer_stencil(&context->renderer, instance, operation, mask, steps->reference);
}

/* Records `steps` and calls end_drawing. The caller must have called begin_drawing. */
static void record_steps(Context *context, const Instance *instances, size_t count,
                         const Steps *steps)
{
    Status status = STATUS_OK;
    for (size_t i = 0; steps->stencils && i < count; i++)
        status = status_combine(status, stencil_instance(context, &instances[i], steps));
    if (steps->covers && !context->renderer.defers)
        context_flush(context);
    if (steps->covers)
        status = status_combine(
            status, renderer_cover(&context->renderer, instances, count, steps->shape,
                                   steps->cover_mode == GL_BOUNDING_BOX_OF_BOUNDING_BOXES_NV));
    end_drawing(context, status);
}

static void draw_path(Context *context, GLuint name, const Steps *steps)
{
    Instance instance;
    instance.path = path_table_find(context->group->paths, name);
    instance.has_transform = false;
    path_table_prefetch_after(context->group->paths, name);
    if (!require_steps(context, steps, false) || !instance.path || !begin_drawing(context))
        return;
    if (steps->stencils && awaits_redraw(instance.path, steps->shape))
        renderer_look_ahead(&context->renderer, context->group->paths, name, steps->shape);
    record_steps(context, &instance, 1, steps);
}

static void draw_instances(Context *context, GLsizei numPaths, NameList names, GLenum transformType,
                           const GLfloat *transformValues, const Steps *steps)
{
    if (!require_name_list(context, numPaths, names.type, names.next) ||
        !require_at_most(context, numPaths, MAX_INSTANCES) ||
        !require_steps(context, steps, true) ||
        !require_transforms(context, numPaths, transformType, transformValues) ||
        !require_memory(context, array_reserve(&context->instances, (size_t)numPaths)))
        return;

    size_t count = 0, stride = (size_t)transform_type_size(transformType);
    GLuint name;
    for (size_t i = 0; i < (size_t)numPaths && name_list_next(&names, &name); i++) {
        Instance *instance = &context->instances.items[count];
        instance->path = path_table_find(context->group->paths, name);
        instance->has_transform = stride > 0;
        if (instance->has_transform)
            transform_type_matrix(transformType, &transformValues[i * stride], instance->transform);
        count += instance->path != NULL;
    }
    if (begin_drawing(context))
        record_steps(context, context->instances.items, count, steps);
}

#define STENCIL_FILL .stencils = true, .fill_mode = fillMode, .mask = mask
#define STENCIL_STROKE .stencils = true, .reference = reference, .mask = mask
#define COVER .covers = true, .cover_mode = coverMode

void exec_glStencilFillPathNV(Context *context, GLuint path, GLenum fillMode, GLuint mask)
{
    draw_path(context, path, &(Steps){PATH_FILL, STENCIL_FILL});
}

void exec_glStencilStrokePathNV(Context *context, GLuint path, GLint reference, GLuint mask)
{
    draw_path(context, path, &(Steps){PATH_STROKE, STENCIL_STROKE});
}

void exec_glCoverFillPathNV(Context *context, GLuint path, GLenum coverMode)
{
    draw_path(context, path, &(Steps){PATH_FILL, COVER});
}

void exec_glCoverStrokePathNV(Context *context, GLuint path, GLenum coverMode)
{
    draw_path(context, path, &(Steps){PATH_STROKE, COVER});
}

void exec_glStencilThenCoverFillPathNV(Context *context, GLuint path, GLenum fillMode, GLuint mask,
                                       GLenum coverMode)
{
    draw_path(context, path, &(Steps){PATH_FILL, STENCIL_FILL, COVER});
}

void exec_glStencilThenCoverStrokePathNV(Context *context, GLuint path, GLint reference,
                                         GLuint mask, GLenum coverMode)
{
    draw_path(context, path, &(Steps){PATH_STROKE, STENCIL_STROKE, COVER});
}

void exec_glStencilFillPathInstancedNV(Context *context, GLsizei numPaths, GLenum pathNameType,
                                       const void *paths, GLuint pathBase, GLenum fillMode,
                                       GLuint mask, GLenum transformType,
                                       const GLfloat *transformValues)
{
    draw_instances(context, numPaths, (NameList){pathNameType, paths, pathBase}, transformType,
                   transformValues, &(Steps){PATH_FILL, STENCIL_FILL});
}

void exec_glStencilStrokePathInstancedNV(Context *context, GLsizei numPaths, GLenum pathNameType,
                                         const void *paths, GLuint pathBase, GLint reference,
                                         GLuint mask, GLenum transformType,
                                         const GLfloat *transformValues)
{
    draw_instances(context, numPaths, (NameList){pathNameType, paths, pathBase}, transformType,
                   transformValues, &(Steps){PATH_STROKE, STENCIL_STROKE});
}

void exec_glCoverFillPathInstancedNV(Context *context, GLsizei numPaths, GLenum pathNameType,
                                     const void *paths, GLuint pathBase, GLenum coverMode,
                                     GLenum transformType, const GLfloat *transformValues)
{
    draw_instances(context, numPaths, (NameList){pathNameType, paths, pathBase}, transformType,
                   transformValues, &(Steps){PATH_FILL, COVER});
}

void exec_glCoverStrokePathInstancedNV(Context *context, GLsizei numPaths, GLenum pathNameType,
                                       const void *paths, GLuint pathBase, GLenum coverMode,
                                       GLenum transformType, const GLfloat *transformValues)
{
    draw_instances(context, numPaths, (NameList){pathNameType, paths, pathBase}, transformType,
                   transformValues, &(Steps){PATH_STROKE, COVER});
}

void exec_glStencilThenCoverFillPathInstancedNV(Context *context, GLsizei numPaths,
                                                GLenum pathNameType, const void *paths,
                                                GLuint pathBase, GLenum fillMode, GLuint mask,
                                                GLenum coverMode, GLenum transformType,
                                                const GLfloat *transformValues)
{
    draw_instances(context, numPaths, (NameList){pathNameType, paths, pathBase}, transformType,
                   transformValues, &(Steps){PATH_FILL, STENCIL_FILL, COVER});
}

void exec_glStencilThenCoverStrokePathInstancedNV(Context *context, GLsizei numPaths,
                                                  GLenum pathNameType, const void *paths,
                                                  GLuint pathBase, GLint reference, GLuint mask,
                                                  GLenum coverMode, GLenum transformType,
                                                  const GLfloat *transformValues)
{
    draw_instances(context, numPaths, (NameList){pathNameType, paths, pathBase}, transformType,
                   transformValues, &(Steps){PATH_STROKE, STENCIL_STROKE, COVER});
}
