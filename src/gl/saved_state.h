/* Helpers for the files that implement StateGuard functions. */
#pragma once

#include "gl/state_guard.h"

#include "util/assert.h"

typedef void RestoreFunction(const GladGLContext *gl, const SavedState *saved);

static inline SavedState *push_saved_state(StateGuard *guard, RestoreFunction *restore,
                                           GLenum target, GLuint index)
{
    ASSERT(guard->count < MAX_SAVED_STATES);
    SavedState *saved = &guard->saved_states[guard->count++];
    *saved = (SavedState){.restore = restore, .target = target, .index = index};
    return saved;
}

/* Saves the integer state `query`, which `restore` receives as SavedState.index. */
static inline void save_integer(StateGuard *guard, RestoreFunction *restore, GLenum target,
                                GLenum query)
{
    push_saved_state(guard, restore, target, (GLuint)driver_get_integer(guard->driver, query));
}
