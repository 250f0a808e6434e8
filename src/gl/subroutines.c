#include "gl/subroutines.h"

#include <stdlib.h>

enum { NAME_SIZE = 1024 };

static GLint get_stage_integer(const Driver *driver, GLuint program, GLenum stage, GLenum name)
{
    GLint value = 0;
    driver->gl.GetProgramStageiv(program, stage, name, &value);
    return value;
}

static Subroutines *allocate_subroutines(const Driver *driver, GLuint program, GLenum stage)
{
    /* Mesa rejects the query of the location count for an absent stage. */
    if (!program || !get_stage_integer(driver, program, stage, GL_ACTIVE_SUBROUTINE_UNIFORMS))
        return NULL;
    GLint count = get_stage_integer(driver, program, stage, GL_ACTIVE_SUBROUTINE_UNIFORM_LOCATIONS);
    Subroutines *subroutines = calloc(1, sizeof *subroutines + (size_t)count * sizeof(GLuint));
    if (subroutines)
        *subroutines = (Subroutines){stage, count};
    return subroutines;
}

Subroutines *subroutines_read(const Driver *driver, GLenum stage)
{
    Subroutines *selection =
        allocate_subroutines(driver, driver_get_stage_program(driver, stage), stage);
    for (GLint i = 0; selection && i < selection->count; i++)
        driver->gl.GetUniformSubroutineuiv(stage, i, &selection->indices[i]);
    return selection;
}

void subroutines_copy(const Driver *driver, const Subroutines *selection, GLuint original,
                      GLuint cover_program)
{
    const GladGLContext *gl = &driver->gl;
    GLenum stage = selection->stage;
    Subroutines *copy = allocate_subroutines(driver, cover_program, stage);
    if (!copy)
        return;
    GLint count = get_stage_integer(driver, cover_program, stage, GL_ACTIVE_SUBROUTINE_UNIFORMS);
    for (GLuint uniform = 0; uniform < (GLuint)count; uniform++) {
        char name[NAME_SIZE];
        GLint size = 0;
        gl->GetActiveSubroutineUniformiv(cover_program, stage, uniform, GL_UNIFORM_SIZE, &size);
        gl->GetActiveSubroutineUniformName(cover_program, stage, uniform, sizeof name, NULL, name);
        GLint from = gl->GetSubroutineUniformLocation(original, stage, name);
        GLint to = gl->GetSubroutineUniformLocation(cover_program, stage, name);
        if (from < 0 || to < 0 || from + size > selection->count || to + size > copy->count)
            continue;
        for (GLint i = 0; i < size; i++) {
            gl->GetActiveSubroutineName(original, stage, selection->indices[from + i], sizeof name,
                                        NULL, name);
            copy->indices[to + i] = gl->GetSubroutineIndex(cover_program, stage, name);
        }
    }
    gl->UniformSubroutinesuiv(stage, copy->count, copy->indices);
    free(copy);
}
