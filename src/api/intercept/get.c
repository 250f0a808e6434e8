/* glGet* for each type. Returns emulated state, and forwards all other names to the driver. */
#include "api/intercept/get.h"

#include "hooks.h"

static StateQuery *const queries[] = {query_coverage_state, query_samples,    query_error_position,
                                      query_extensions,     query_generation, query_matrices,
                                      query_open_list,      query_step_state};

/* Returns false between glBegin and glEnd, so that the driver raises the error. */
static bool query_emulated_state(Context *context, GLenum name, const void *data,
                                 QueryResult *result)
{
    for (size_t i = 0; i < COUNT_OF(queries) && data && !context->inside_begin_end; i++)
        if (queries[i](context, name, result))
            return true;
    return false;
}

void exec_glGetBooleanv(Context *context, GLenum pname, GLboolean *data)
{
    QueryResult result;
    if (query_emulated_state(context, pname, data, &result))
        query_result_get_booleans(&result, data);
    else
        context->driver.gl.GetBooleanv(pname, data);
}

void exec_glGetIntegerv(Context *context, GLenum pname, GLint *data)
{
    QueryResult result;
    if (query_emulated_state(context, pname, data, &result))
        query_result_get_integers(&result, data);
    else
        context->driver.gl.GetIntegerv(pname, data);
}

void exec_glGetInteger64v(Context *context, GLenum pname, GLint64 *data)
{
    QueryResult result;
    if (query_emulated_state(context, pname, data, &result))
        query_result_get_integers64(&result, data);
    else
        context->driver.gl.GetInteger64v(pname, data);
}

void exec_glGetFloatv(Context *context, GLenum pname, GLfloat *data)
{
    QueryResult result;
    if (query_emulated_state(context, pname, data, &result))
        query_result_get_floats(&result, data);
    else
        context->driver.gl.GetFloatv(pname, data);
}

void exec_glGetDoublev(Context *context, GLenum pname, GLdouble *data)
{
    QueryResult result;
    if (query_emulated_state(context, pname, data, &result))
        query_result_get_doubles(&result, data);
    else if (context->driver.gl.GetDoublev) /* ES lacks it, but the extension adds it */
        context->driver.gl.GetDoublev(pname, data);
}

GLenum exec_glGetError(Context *context)
{
    if (!context->error || context->inside_begin_end)
        return context->driver.gl.GetError();
    GLenum error = context->error;
    context->error = GL_NO_ERROR;
    return error;
}
