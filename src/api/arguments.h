/* Argument validation that many commands share. A failed check raises the GL error. */
#pragma once

#include "context/errors.h"

/* Raises `error` with the message if `condition` is false. Evaluates to `condition`. */
#define require(context, condition, error, ...)                                                    \
    ((condition) || (raise_error(context, error, __VA_ARGS__), false))

/* `expected` completes "... must be". */
#define require_enum(context, is_valid, argument, expected)                                        \
    require(context, is_valid, GL_INVALID_ENUM, #argument " is 0x%04X, but must be " expected,     \
            argument)

#define require_not_negative(context, argument)                                                    \
    require(context, (argument) >= 0, GL_INVALID_VALUE,                                            \
            #argument " is %.10g, but must not be negative", (double)(argument))

#define require_at_most(context, argument, limit)                                                  \
    require(context, (argument) <= (limit), GL_INVALID_VALUE,                                      \
            #argument " is %d, but the limit is %d", argument, limit)

/* `argument` may be null only if `count` is 0. */
#define require_array(context, argument, count)                                                    \
    require(context, (argument) || (count) == 0, GL_INVALID_VALUE, #argument " must not be null")

#define require_memory(context, succeeded) ((succeeded) || (raise_out_of_memory(context), false))

/* For an intercepted `command` that the driver may not implement. */
#define require_from_driver(context, command)                                                      \
    ((context)->call = "gl" #command, require(context, (context)->driver.gl.command,               \
                                              GL_INVALID_OPERATION, "unsupported by the driver"))

/* Raises an error and returns NULL if `name` is not a path object. */
Path *require_path(Context *context, GLuint name);

/* Validates the arguments of a command that takes a list of path names. */
bool require_name_list(Context *context, GLsizei numPaths, GLenum pathNameType, const void *paths);

/* Validates `transformType` and `transformValues` for `count` transforms. */
bool require_transforms(Context *context, GLsizei count, GLenum transformType,
                        const GLfloat *transformValues);
