/* The subroutine selection, which is context state and which every glUseProgram resets. */
#pragma once

#include "gl/driver.h"

typedef struct {
    GLenum stage;
    GLsizei count;
    GLuint indices[]; /* by location */
} Subroutines;

/*
 * Returns the selection for `stage`, which the caller must free. Returns NULL if `stage` has no
 * subroutine uniforms, or on allocation failure.
 */
Subroutines *subroutines_read(const Driver *driver, GLenum stage);

/* Applies `selection`, read from `original`, by name to `cover_program`, which must be current. */
void subroutines_copy(const Driver *driver, const Subroutines *selection, GLuint original,
                      GLuint cover_program);
