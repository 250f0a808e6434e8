/* The emulation's state for the GL contexts that share objects. */
#pragma once

#include "context/list_table.h"
#include "draw/renderer.h"
#include "font/library.h"
#include "path/path.h"

#include <pthread.h>

/* The text that a shader was compiled from, if it has been given another source since. */
typedef struct {
    GLuint shader;
    char *text;
} CompiledSource;

typedef struct {
    GLuint name;
    bool is_postponed; /* otherwise the driver has deleted it, but a pipeline still holds it */
} DeletedProgram;

/* Follows the application's GLSL programs from compilation to deletion. */
typedef struct {
    ARRAY(CompiledSource) compiled_sources;
    ARRAY(DeletedProgram) deleted;
    atomic_bool postpones_any;
} ProgramTracker;

typedef struct {
    pthread_mutex_t lock; /* recursive; held during every path command and every flush */
    PathTable *paths;
    FontLibrary fonts;
    ListTable lists;
    SharedRendering rendering; /* its context_count is the group's reference count */
    ProgramTracker programs;
    Context *contexts;
} ShareGroup;

/* Returns a group with one reference and no contexts, or NULL on allocation failure. */
ShareGroup *share_group_create(void);
ShareGroup *share_group_retain(ShareGroup *group);
void share_group_release(ShareGroup *group);
