/* Reads the arrays of path names, or of character codes, that commands take. */
#pragma once

#include <glad/gl.h>
#include <stdbool.h>

typedef struct {
    GLenum type; /* must be valid */
    const void *next;
    GLuint base; /* added to each name */
} NameList;

bool name_type_is_valid(GLenum type);

/* False at malformed UTF-8 or UTF-16, where every command stops early. */
bool name_list_next(NameList *list, GLuint *name);
