/* The real GLX vendor, and the variables through which libglvnd chooses one. */
#pragma once

#include <stdbool.h>

/* libglvnd loads libGLX_<name>.so.0, which for this name is this library. */
#define NVPR_VENDOR_NAME "nvpr"

/* The vendor for all screens, which libGLX also loads when it starts. */
#define GLX_VENDOR_VARIABLE "__GLX_VENDOR_LIBRARY_NAME"

/* Followed by a screen number, selects the vendor of that screen. It is read on first use. */
#define GLX_SCREEN_VARIABLE "__GLX_FORCE_VENDOR_LIBRARY_"

/* Returns the vendor name that the user set in the environment, or NULL. */
const char *glx_vendor_get_user_choice(void);

/* Calls `try_vendor` with each name that libglvnd would try, until it returns true. */
bool glx_vendor_search(bool (*try_vendor)(const char *name, void *user), void *user);
