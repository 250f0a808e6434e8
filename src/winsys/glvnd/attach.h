/* Makes libglvnd load the library as a vendor, in an application that only links it. */
#pragma once

#include <stdbool.h>

/* Called by anchor.c at the startup of an executable or library that links this library. */
__attribute__((visibility("default"))) void nvprEmuAttach(void);

/* Returns false in a process that only inherited the variables that its parent set. */
bool attach_is_requested(void);
