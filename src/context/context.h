/* The emulation's state for one GL context. */
#pragma once

#include "context/share_group.h"
#include "draw/primitive.h"
#include "util/options.h"

/* The library's part of one level of the attribute stack. */
typedef struct {
    GLbitfield mask;
    StepState step_state;
    Generation generation;
    ExplicitRaster raster;

    bool is_uncertain; /* unseen commands may have replaced the level, so the rest is not valid */
    GlAttributes cached;
    unsigned unknown;  /* the StateGroup bits for which `cached` is not valid */
    unsigned modified; /* GlStateCache.modified of the level below */
} SavedAttributes;

/* The reported extensions. Each form is built on first use, and lasts as long as the context. */
typedef struct {
    ARRAY(const char *) names;
    char *string;
} Extensions;

/* A glBegin and its vertices, which the driver has not received because they may be recorded. */
typedef struct {
    bool is_active;
    GLenum mode;
    int vertex_count;
    FixedVertex vertices[MAX_PRIMITIVE_VERTICES];
    FixedVertex current; /* its colour and texture coordinates */
    bool sets_color, sets_texcoord;
} PrimitiveCapture;

typedef struct Context {
    const char *call; /* the name of the current command, for messages */
    bool uses_paths;
    bool tracks_state; /* see context_tracks_state */
    bool inside_begin_end;
    PrimitiveCapture capture;
    OpenList open_list;
    int list_depth;         /* of the lists that are being replayed */
    bool is_in_driver_list; /* the current command is a driver list of one */

    Driver driver;
    Options options;
    ShareGroup *group;
    Context *next;               /* in the group */
    _Atomic GLuint used_program; /* the last argument of glUseProgram, for other contexts to read */

    GLenum error;
    GLint error_position;              /* of the last path string, or -1 */
    ARRAY(SavedAttributes) attributes; /* one for each level of the driver's attribute stack */
    Extensions extensions;

    Renderer renderer;
    ARRAY(Instance) instances; /* of the current command */
    bool is_replaying;         /* an ordinary draw, for mixed samples */
    GLuint primitive_list;     /* receives the commands between glBegin and glEnd, to replay them */
    unsigned limitations_reported;
    bool has_warned_of_no_stencil;
    int clears_without_paths, buffer_writes_without_paths;
} Context;

/*
 * Starts to emulate in the current GL context, which must hold a reference to `group`. Otherwise
 * returns NULL, and sets `error_message` to the reason, or to NULL if the driver has the extension.
 */
Context *context_create(ShareGroup *group, ProcLoader loader, void *user,
                        const char **error_message);

/* Needs no current context, and calls no GL. */
void context_destroy(Context *context);

/* These bracket a path command. If the first returns false, it has raised an error. */
bool context_enter(Context *context, const char *call);
void context_end_command(Context *context);

static inline ShareGroup *context_lock(Context *context)
{
    pthread_mutex_lock(&context->group->lock);
    return context->group;
}

static inline void context_unlock(Context *context)
{
    pthread_mutex_unlock(&context->group->lock);
}

/*
 * Whether commands update the state cache from their arguments, which may need queries. Otherwise
 * they only invalidate it, which is all that an application without paths should pay for.
 */
static inline bool context_tracks_state(const Context *context)
{
    return context->tracks_state && !context->open_list.name && !context->inside_begin_end;
}

void context_yield_name(Context *context, GLenum kind, GLuint name);

/* The application is about to use `name`, so no internal object may keep it. */
static inline void context_claim_name(Context *context, GLenum kind, GLuint name)
{
    if (objects_may_include(&context->group->rendering.objects, name))
        context_yield_name(context, kind, name);
}
