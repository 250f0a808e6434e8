/* The parameters of a path that a program can set, by their GL names. */
#pragma once

#include "path/path.h"

/* The specification has this token, but the Khronos registry lacks it. */
#ifndef GL_PATH_STROKE_BOUND_NV
#define GL_PATH_STROKE_BOUND_NV 0x9086
#endif

typedef enum {
    PARAMETER_SET,
    PARAMETER_UNKNOWN,
    PARAMETER_NEGATIVE,
    PARAMETER_NOT_A_CHOICE,
} ParameterResult;

/* A double holds every int and float. Setting the value that is there outdates nothing. */
ParameterResult path_set_parameter(Path *path, GLenum name, double value);

/* False if there is no such parameter. A mask is given as unsigned. */
bool path_get_parameter(const Path *path, GLenum name, double *value);

/* These two are false if memory has run out. */
bool path_set_dashes(Path *path, const float *dashes, size_t count);
bool path_copy_parameters(Path *path, const Path *model);
