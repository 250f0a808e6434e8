/* The generation of GLSL fragment inputs, and GL_FRAGMENT_INPUT_NV as a program interface. */
#include "api/arguments.h"
#include "api/intercept/programs.h"
#include "api/path/generation.h"
#include "hooks.h"

#include <stdio.h>
#include <string.h>

/*
 * Returns NULL after raising an error. If `must_be_linked` is false, an unlinked `program` is
 * treated as having no inputs.
 */
static LinkedProgram *require_program(Context *context, GLuint program, bool must_be_linked)
{
    static LinkedProgram empty_program;
    const Driver *driver = &context->driver;
    LinkedProgram *linked = program_registry_find(&context->group->rendering.programs, program);
    if (context->renderer.defers && linked && linked->is_known_linked &&
        !linked->is_deleted) /* fast path without driver queries */
        return require_memory(context, linked_program_read(linked, driver)) ? linked : NULL;
    if (!require(context, is_program(context, program),
                 driver->gl.IsShader(program) ? GL_INVALID_OPERATION : GL_INVALID_VALUE,
                 "program is %u, but must name a program", program))
        return NULL;
    bool is_linked = driver_get_program_integer(driver, program, GL_LINK_STATUS);
    if (!require(context, is_linked || !must_be_linked, GL_INVALID_OPERATION,
                 "program %u must have been linked successfully", program))
        return NULL;

    if (!context->renderer.defers)
        infer_untracked_link(context, program);
    linked = program_registry_find(&context->group->rendering.programs, program);
    if (!is_linked || !linked)
        return &empty_program;
    linked->is_known_linked = true;
    return require_memory(context, linked_program_read(linked, driver)) ? linked : NULL;
}

static LinkedProgram *require_input(Context *context, GLuint program, GLuint index)
{
    LinkedProgram *linked = require_program(context, program, false);
    return linked && require(context, index < linked->stage.inputs.count, GL_INVALID_VALUE,
                             "index is %u, but the program has %zu fragment inputs", index,
                             linked->stage.inputs.count)
               ? linked
               : NULL;
}

/* Several inputs can share `location`, in which case `components` selects one of them. */
static const FragmentInput *find_input(const FragmentStage *stage, GLint location, GLint components)
{
    const FragmentInput *found = NULL;
    for (size_t i = 0; location >= 0 && i < stage->inputs.count; i++) {
        const FragmentInput *input = &stage->inputs.items[i];
        if (input->location == location && (!found || found->components != components))
            found = input;
    }
    return found;
}

void exec_glProgramPathFragmentInputGenNV(Context *context, GLuint program, GLint location,
                                          GLenum genMode, GLint components, const GLfloat *coeffs)
{
    LinkedProgram *linked = require_program(context, program, true);
    Generator generator;
    if (!linked || location == -1 ||
        !generator_set(context, &generator, genMode, components, coeffs))
        return;
    const FragmentInput *input = find_input(&linked->stage, location, components);
    if (require(context, input && input->components, GL_INVALID_OPERATION,
                "location is %d, but must be that of a float, vec2, vec3 or vec4 input",
                location) &&
        require(context, genMode == GL_NONE || components == input->components,
                GL_INVALID_OPERATION, "components is %d, but %s has %d", components, input->name,
                input->components))
        linked->generators[input - linked->stage.inputs.items] = generator;
}

/* Names */

/* Returns the array index in `name`, 0 if it has none, or -1 if `name` does not match `input`. */
static long parse_element_index(const FragmentInput *input, const char *name)
{
    size_t length = strlen(input->name) - (input->array_size ? strlen("[0]") : 0);
    if (!name || strncmp(name, input->name, length) != 0)
        return -1;
    const char *index = name + length;
    if (*index != '[')
        return *index ? -1 : 0;
    long element = strtol(index + 1, NULL, 10);
    char canonical[32];
    snprintf(canonical, sizeof canonical, "[%ld]", element);
    return !strcmp(index, canonical) && element < input->array_size ? element : -1;
}

GLuint exec_glGetProgramResourceIndex(Context *context, GLuint program, GLenum programInterface,
                                      const GLchar *name)
{
    if (programInterface != GL_FRAGMENT_INPUT_NV)
        return require_from_driver(context, GetProgramResourceIndex)
                   ? context->driver.gl.GetProgramResourceIndex(program, programInterface, name)
                   : GL_INVALID_INDEX;
    GLuint index = GL_INVALID_INDEX;
    if (!context_enter(context, "glGetProgramResourceIndex"))
        return index;
    const LinkedProgram *linked = require_program(context, program, false);
    for (GLuint i = 0; linked && i < linked->stage.inputs.count; i++)
        if (parse_element_index(&linked->stage.inputs.items[i], name) == 0)
            index = i;
    context_unlock(context);
    return index;
}

GLint exec_glGetProgramResourceLocation(Context *context, GLuint program, GLenum programInterface,
                                        const GLchar *name)
{
    if (programInterface != GL_FRAGMENT_INPUT_NV)
        return require_from_driver(context, GetProgramResourceLocation)
                   ? context->driver.gl.GetProgramResourceLocation(program, programInterface, name)
                   : -1;
    GLint location = -1;
    if (!context_enter(context, "glGetProgramResourceLocation"))
        return location;
    const LinkedProgram *linked = require_program(context, program, true);
    for (size_t i = 0; linked && i < linked->stage.inputs.count; i++) {
        const FragmentInput *input = &linked->stage.inputs.items[i];
        long element = parse_element_index(input, name);
        if (element >= 0)
            location = input->location + (GLint)element * input->locations_per_element;
    }
    context_unlock(context);
    return location;
}

void exec_glGetProgramResourceName(Context *context, GLuint program, GLenum programInterface,
                                   GLuint index, GLsizei bufSize, GLsizei *length, GLchar *name)
{
    if (programInterface != GL_FRAGMENT_INPUT_NV) {
        if (require_from_driver(context, GetProgramResourceName))
            context->driver.gl.GetProgramResourceName(program, programInterface, index, bufSize,
                                                      length, name);
    } else if (context_enter(context, "glGetProgramResourceName")) {
        const LinkedProgram *linked = require_input(context, program, index);
        if (linked && require_not_negative(context, bufSize) &&
            require_array(context, name, bufSize)) {
            int full_length =
                snprintf(name, (size_t)bufSize, "%s", linked->stage.inputs.items[index].name);
            if (length)
                *length = min(full_length, max(bufSize - 1, 0));
        }
        context_unlock(context);
    }
}

/* Properties */

static GLint get_name_size(const FragmentInput *input)
{
    return (GLint)strlen(input->name) + 1;
}

static void query_interface(Context *context, GLuint program, GLenum pname, GLint *params)
{
    const LinkedProgram *linked = require_program(context, program, false);
    bool is_other_interface_pname =
        pname == GL_MAX_NUM_ACTIVE_VARIABLES || pname == GL_MAX_NUM_COMPATIBLE_SUBROUTINES;
    if (!linked ||
        !require(context, pname == GL_ACTIVE_RESOURCES || pname == GL_MAX_NAME_LENGTH,
                 is_other_interface_pname ? GL_INVALID_OPERATION : GL_INVALID_ENUM,
                 "pname is 0x%04X, but must be GL_ACTIVE_RESOURCES or GL_MAX_NAME_LENGTH", pname) ||
        !require_array(context, params, 1))
        return;
    GLint max_name_size = 0;
    for (size_t i = 0; i < linked->stage.inputs.count; i++)
        max_name_size = max(max_name_size, get_name_size(&linked->stage.inputs.items[i]));
    *params = pname == GL_ACTIVE_RESOURCES ? (GLint)linked->stage.inputs.count : max_name_size;
}

void exec_glGetProgramInterfaceiv(Context *context, GLuint program, GLenum programInterface,
                                  GLenum pname, GLint *params)
{
    if (programInterface != GL_FRAGMENT_INPUT_NV) {
        if (require_from_driver(context, GetProgramInterfaceiv))
            context->driver.gl.GetProgramInterfaceiv(program, programInterface, pname, params);
    } else if (context_enter(context, "glGetProgramInterfaceiv")) {
        query_interface(context, program, pname, params);
        context_unlock(context);
    }
}

static bool is_resource_property(GLenum property)
{
    return (property >= GL_NAME_LENGTH && property <= GL_LOCATION_INDEX) ||
           (property >= GL_LOCATION_COMPONENT && property <= GL_TRANSFORM_FEEDBACK_BUFFER_STRIDE) ||
           property == GL_NUM_COMPATIBLE_SUBROUTINES || property == GL_COMPATIBLE_SUBROUTINES;
}

static bool query_property(Context *context, const LinkedProgram *linked, GLuint index,
                           GLenum property, GLint *value)
{
    const FragmentInput *input = &linked->stage.inputs.items[index];
    switch (property) {
    case GL_NAME_LENGTH: *value = get_name_size(input); break;
    case GL_TYPE: *value = (GLint)input->type; break;
    case GL_ARRAY_SIZE: *value = max(input->array_size, 1); break;
    case GL_LOCATION: *value = input->location; break;
    case GL_PATH_GEN_MODE_NV: *value = (GLint)linked->generators[index].mode; break;
    case GL_PATH_GEN_COMPONENTS_NV: *value = linked->generators[index].components; break;
    case GL_REFERENCED_BY_FRAGMENT_SHADER: *value = GL_TRUE; break;
    case GL_REFERENCED_BY_VERTEX_SHADER:
    case GL_REFERENCED_BY_TESS_CONTROL_SHADER:
    case GL_REFERENCED_BY_TESS_EVALUATION_SHADER:
    case GL_REFERENCED_BY_GEOMETRY_SHADER:
    case GL_REFERENCED_BY_COMPUTE_SHADER:
    case GL_IS_PER_PATCH: *value = GL_FALSE; break;
    default:
        raise_error(context,
                    is_resource_property(property) ? GL_INVALID_OPERATION : GL_INVALID_ENUM,
                    "props contains 0x%04X, which is not an integer property of a fragment input",
                    property);
        return false;
    }
    return true;
}

/* Validates the arguments that the two property queries share. */
static LinkedProgram *require_query(Context *context, GLuint program, GLuint index,
                                    GLsizei propCount, const GLenum *props, GLsizei count,
                                    const void *params)
{
    LinkedProgram *linked = require_input(context, program, index);
    return linked &&
                   require(context, propCount > 0, GL_INVALID_VALUE,
                           "propCount is %d, but must be positive", propCount) &&
                   require_array(context, props, propCount) &&
                   require_not_negative(context, count) && require_array(context, params, count)
               ? linked
               : NULL;
}

void exec_glGetProgramResourceiv(Context *context, GLuint program, GLenum programInterface,
                                 GLuint index, GLsizei propCount, const GLenum *props,
                                 GLsizei count, GLsizei *length, GLint *params)
{
    if (programInterface != GL_FRAGMENT_INPUT_NV) {
        if (require_from_driver(context, GetProgramResourceiv))
            context->driver.gl.GetProgramResourceiv(program, programInterface, index, propCount,
                                                    props, count, length, params);
    } else if (context_enter(context, "glGetProgramResourceiv")) {
        const LinkedProgram *linked =
            require_query(context, program, index, propCount, props, count, params);
        bool ok = linked;
        for (GLsizei i = 0; ok && i < propCount; i++) /* a failed query writes nothing */
            ok = query_property(context, linked, index, props[i], &(GLint){0});
        for (GLsizei i = 0; ok && i < min(propCount, count); i++)
            query_property(context, linked, index, props[i], &params[i]);
        if (ok && length)
            *length = min(propCount, count);
        context_unlock(context);
    }
}

void exec_glGetProgramResourcefvNV(Context *context, GLuint program, GLenum programInterface,
                                   GLuint index, GLsizei propCount, const GLenum *props,
                                   GLsizei count, GLsizei *length, GLfloat *params)
{
    if (!require_enum(context, programInterface == GL_FRAGMENT_INPUT_NV, programInterface,
                      "GL_FRAGMENT_INPUT_NV"))
        return;
    const LinkedProgram *linked =
        require_query(context, program, index, propCount, props, count, params);
    if (!linked)
        return;
    for (GLsizei i = 0; i < propCount; i++)
        if (!require_enum(context, props[i] == GL_PATH_GEN_COEFF_NV, props[i],
                          "GL_PATH_GEN_COEFF_NV"))
            return;

    const Generator *generator = &linked->generators[index];
    const GLsizei coefficient_count = COUNT_OF(generator->coefficients);
    GLsizei written = 0;
    for (; written < count && written / coefficient_count < propCount; written++)
        params[written] = generator->coefficients[written % coefficient_count];
    if (length)
        *length = written;
}
