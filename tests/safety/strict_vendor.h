/*
 * An EGL vendor library around Mesa's that behaves as the least of drivers may. It reports the
 * limits that the specifications promise, and aborts the process if a call exceeds one.
 */
#pragma once

#include <stdbool.h>

/* Asked before each buffer, texture, renderbuffer or program is made. True refuses it, silently. */
typedef bool Refusal(void);

__attribute__((visibility("default"))) void strict_vendor_refuse_when(Refusal *refusal);
