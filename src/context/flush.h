/*
 * Hands pending draws to the driver.
 *
 * Nothing is pending, and no stencil value is dirty, while a display list is open or the driver is
 * between glBegin and glEnd, because the library could make no GL calls there.
 */
#pragma once

#include "context/context.h"

/* Context.call is the cause in the performance log. */
void context_flush(Context *context);

/* The same, and brings the real stencil buffer up to date. */
void context_flush_stencil(Context *context);

/* Some GL calls will bypass the library, so from now on nothing may be deferred or cached. */
void context_stop_deferring(Context *context);

/* Raises the error for `status`, and sends the renderer's new messages to the debug output. */
void context_report_status(Context *context, Status status);
