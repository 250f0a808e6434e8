/* Loads vendor libraries as libglvnd does, and overrides their functions. */
#pragma once

#include "dispatch/vendor.h"

#define EXPORTED __attribute__((visibility("default")))

/* Returns NULL if `file` fails to load, or is this library, which must not wrap itself. */
void *open_vendor_library(const char *file);

/*
 * Prevents the library that contains `address` from being unloaded. Toolkits unload and reload
 * libglvnd, but this library's state persists, and Mesa's GLX can be initialised only once.
 */
void pin_library(const void *address);

/* Returns the path of the library that contains `address`, or "". */
const char *get_library_path(const void *address);

typedef struct {
    const char *name; /* NULL terminates a list */
    Proc function;
} Override;

/*
 * Returns the entry of `overrides` for `name`, or NULL if the vendor lacks that function. Without
 * such an entry, returns the result of vendor_get_dispatch_function.
 */
void *resolve_function(Vendor *vendor, const Override *overrides, const char *name);
