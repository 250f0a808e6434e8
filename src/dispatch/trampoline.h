/* Wrappers for functions of unknown signature: window-system calls, and GL newer than gl.xml. */
#pragma once

#include "context/context.h"

/*
 * Returns a function that prepares the current context for a command of `class`, and then forwards
 * its arguments to `target`. If all trampolines are in use, returns `target`, and contexts stop
 * deferring.
 */
Proc trampoline_create(Proc target, const char *name, CommandClass class);

/* Stops the current context from deferring if trampoline_create has run out of trampolines. */
void trampoline_report_bypass(void);
