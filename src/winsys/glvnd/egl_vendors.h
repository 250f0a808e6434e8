/*
 * Enumerates the real EGL vendors, and replaces them with this library in libglvnd's list.
 *
 * libglvnd loads each library once. So this library wraps the first vendor, and each further vendor
 * gets an empty shim that depends on this library, through which libglvnd finds __egl_Main.
 */
#pragma once

#define EGL_VENDORS_VARIABLE "__EGL_VENDOR_LIBRARY_FILENAMES"

/* The library and its shims. nvpr-run and local.mk have this number too. */
enum { EGL_VENDOR_SLOTS = 4 };

/* Returns the library of the next vendor that libglvnd would load, or NULL after the last. */
const char *egl_vendors_get_next(void);

/* Returns a value for EGL_VENDORS_VARIABLE that lists the substitute manifests, or NULL. */
const char *egl_vendors_create_substitutes(void);

/* These close the substitute manifests: the one just read, and all that remain. */
void egl_vendors_close_next_substitute(void);
void egl_vendors_close_substitutes(void);
