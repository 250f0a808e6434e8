#include "context/errors.h"

#include <stdarg.h>
#include <stdio.h>

enum { MESSAGE_SIZE = 256, DEBUG_MESSAGE_SIZE = 1024 /* accepted by all desktop drivers */ };

void send_debug_message(Context *context, GLenum type, GLuint id, GLenum severity,
                        const char *format, ...)
{
    if (!context->driver.has_debug_output || context->inside_begin_end)
        return;
    char text[DEBUG_MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    const char *call = context->call; /* the application's callback may call GL */
    context->driver.gl.DebugMessageInsert(GL_DEBUG_SOURCE_THIRD_PARTY, type, id, severity, -1,
                                          text);
    context->call = call;
}

bool save_driver_error(Context *context)
{
    GLenum error = context->driver.gl.GetError();
    if (!context->error)
        context->error = error;
    return error;
}

void raise_error(Context *context, GLenum error, const char *format, ...)
{
    /* A pending driver error takes precedence. glGetError is invalid between glBegin and glEnd. */
    if (!context->error && !context->inside_begin_end)
        save_driver_error(context);
    if (!context->error)
        context->error = error;

    char message[MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    send_debug_message(context, GL_DEBUG_TYPE_ERROR, error, GL_DEBUG_SEVERITY_HIGH, "%s: %s",
                       context->call, message);
}

void raise_out_of_memory(Context *context)
{
    raise_error(context, GL_OUT_OF_MEMORY, "out of memory, or the geometry exceeds the limits");
}

void raise_warning(Context *context, const char *message)
{
    send_debug_message(context, GL_DEBUG_TYPE_OTHER, 0, GL_DEBUG_SEVERITY_MEDIUM, "%s: %s",
                       context->call, message);
}
