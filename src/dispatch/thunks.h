/* The generated thunks, through which every GL call passes. */
#pragma once

#include "context/context.h"

typedef struct {
    const char *name;
    Proc function;
    bool is_emulated; /* the emulation provides it, whether or not the driver does */
} Thunk;

/* Sorted by name, in strcmp order. */
extern const Thunk thunks[];
extern const size_t thunk_count;

typedef struct {
    Context *context;   /* NULL if the current context is not emulated */
    const Proc *driver; /* the current driver's function for each thunk */
} DispatchThread;

extern _Thread_local DispatchThread dispatch_thread __attribute__((tls_model("initial-exec")));
