/* Tracks the application's GLSL programs from link to deletion. */
#pragma once

#include "context/context.h"

/* Returns whether glDeleteProgram was called for `program` but not yet forwarded to the driver. */
bool is_deletion_postponed(const ProgramTracker *tracker, GLuint program);

/* Also returns false between glBegin and glEnd, where the driver cannot be queried. */
bool is_program(const Context *context, GLuint name);

/*
 * Reads the sources of `program` in a context whose calls may bypass dispatch. The share group must
 * be locked.
 */
void infer_untracked_link(Context *context, GLuint program);

/*
 * Takes ownership of `source`. Raises GL_OUT_OF_MEMORY if `is_complete` is false, or on allocation
 * failure.
 */
void register_program_sources(Context *context, const char *call, GLuint program,
                              ShaderSources source, bool is_complete);
