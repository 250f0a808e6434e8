/* A context that has one implementation of the extension or the other. */
#pragma once

#include "examples/support/gl.h"
#include "examples/support/headless.h"

typedef enum { EMULATION, DRIVERS_OWN, IMPLEMENTATION_COUNT } Implementation;

/* Makes it current, and loads glad for it. EGL_NO_CONTEXT if there is no such implementation. */
EGLContext open_context(Profile profile, Implementation implementation);

/* Ends the program if GL has an error, as the figures would mean nothing. */
void close_context(EGLContext context);

/* The bytes that malloc has handed out. On a software driver, that includes all GL objects. */
double allocated_megabytes(void);
