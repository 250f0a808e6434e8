/* The application's GL contexts: which exist, which share objects, and which is current. */
#pragma once

#include "dispatch/vendor.h"

typedef struct {
    const void *scope; /* the namespace in which `handle` is unique */
    const void *handle;
} ContextId;

/* `shared` has no handle if the context starts a share group. */
void contexts_register(ContextId id, ContextId shared, const void *display);

/* Call before the driver destroys the context. A current context exists until it is released. */
void contexts_unregister(ContextId id);
void contexts_unregister_display(const void *display);

/* Returns NULL if the thread has no registered current context. */
const ContextId *contexts_get_current(void);

/* Flushes the pending draws. Call before anything that may change the current context. */
void contexts_suspend_current(void);

/*
 * Call these after the driver's function succeeds. An `id` without a handle releases the current
 * context. `drawable` is the window system's handle of the default draw framebuffer, or 0 if there
 * is none or it is unknown.
 */
void contexts_set_current(const Vendor *vendor, ContextId id, const void *display,
                          uintptr_t drawable);
void contexts_release_current(void);
