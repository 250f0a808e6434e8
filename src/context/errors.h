/* Reports all GL errors and debug messages. Each message starts with the command's name. */
#pragma once

#include "context/context.h"

/* Sets the error flag to `error`, unless the context or the driver already has an error. */
__attribute__((cold, format(printf, 3, 4))) void raise_error(Context *context, GLenum error,
                                                             const char *format, ...);

__attribute__((cold)) void raise_out_of_memory(Context *context);

/* Reports valid usage that the application is unlikely to intend. */
__attribute__((cold)) void raise_warning(Context *context, const char *message);

/*
 * Moves the driver's error to the context's error flag, so that the next driver error can be
 * detected. Returns whether the driver had an error.
 */
bool save_driver_error(Context *context);

__attribute__((cold, format(printf, 5, 6))) void send_debug_message(Context *context, GLenum type,
                                                                    GLuint id, GLenum severity,
                                                                    const char *format, ...);
