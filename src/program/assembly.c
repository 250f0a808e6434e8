#include "program/assembly.h"

#include <stdlib.h>
#include <string.h>

bool may_assembly_program_discard(const Driver *driver)
{
    GLint length = 0;
    driver->gl.GetProgramivARB(GL_FRAGMENT_PROGRAM_ARB, GL_PROGRAM_LENGTH_ARB, &length);
    char *text = length > 0 ? calloc((size_t)length + 1, 1) : NULL;
    if (!text) /* without a valid program, nothing is drawn */
        return true;
    driver->gl.GetProgramStringARB(GL_FRAGMENT_PROGRAM_ARB, GL_PROGRAM_STRING_ARB, text);
    bool may_discard = strstr(text, "KIL") || strstr(text, "depth") || strstr(text, "samplemask");
    free(text);
    return may_discard;
}
