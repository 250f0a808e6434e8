/* The arguments of any command that clears the draw framebuffer. */
#pragma once

#include "context/context.h"

typedef enum { CLEAR, CLEAR_FLOATS, CLEAR_INTEGERS, CLEAR_UNSIGNED, CLEAR_BOTH } ClearForm;

typedef struct {
    ClearForm form;
    GLenum buffer; /* for glClear, the mask */
    GLint drawbuffer;
    const void *value;
    GLfloat depth;
    GLint stencil;
} ClearCall;

/* Passes the ClearCall to the driver. */
void forward_clear(Context *context, const void *call);
