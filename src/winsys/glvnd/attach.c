/*
 * libglvnd selects its vendors by environment variables. The library exports a getenv that returns
 * values naming this library to libglvnd only, so the environment is not modified. That getenv
 * interposes libc's only if the executable itself links the library. Otherwise the variables must
 * be set in the environment.
 */
#include "winsys/glvnd/attach.h"

#include "util/array.h"
#include "winsys/glvnd/egl_vendors.h"
#include "winsys/glvnd/glx_vendor.h"
#include "winsys/glvnd/libraries.h"

#include <EGL/egl.h>
#include <dlfcn.h>
#include <execinfo.h>
#include <link.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { X_MAX_SCREENS = 16 };

static atomic_bool is_requested;

static bool starts_with(const char *text, const char *prefix)
{
    return !strncmp(text, prefix, strlen(prefix));
}

static char *find_environment_value(const char *name)
{
    size_t length = strlen(name);
    for (char **entry = environ; length && entry && *entry; entry++)
        if (!strncmp(*entry, name, length) && (*entry)[length] == '=')
            return *entry + length + 1;
    return NULL;
}

static bool is_in_library(const void *address, const char *name)
{
    return starts_with(basename(get_library_path(address)), name);
}

/*
 * Selects this library for every screen except those that the user assigned to a second vendor.
 * GLX_VENDOR_VARIABLE stays unset if possible, or libGLX would load the vendor before the
 * application has a display.
 */
static const char *override_glx_variable(const char *name, const char *value)
{
    const char *wrapped = glx_vendor_get_user_choice();
    if (value ? !wrapped || strcmp(value, wrapped) != 0 : !starts_with(name, GLX_SCREEN_VARIABLE))
        return value;
    is_requested = true;
    return NVPR_VENDOR_NAME;
}

EXPORTED char *getenv(const char *name)
{
    char *value = find_environment_value(name);
    const void *caller = __builtin_return_address(0);
    if ((starts_with(name, GLX_SCREEN_VARIABLE) || !strcmp(name, GLX_VENDOR_VARIABLE)) &&
        is_in_library(caller, "libGLX.so"))
        return (char *)override_glx_variable(name, value);
    if (!strcmp(name, EGL_VENDORS_VARIABLE) && is_in_library(caller, "libEGL.so")) {
        const char *substitute = egl_vendors_create_substitutes();
        return substitute ? (char *)substitute : value;
    }
    return value;
}

/* libEGL reads its variable once, so this triggers that read and then restores the variable. */
static void attach_to_egl(void)
{
    void *libegl = dlopen("libEGL.so.1", RTLD_LAZY);
    PFNEGLQUERYSTRINGPROC query =
        libegl ? (PFNEGLQUERYSTRINGPROC)dlsym(libegl, "eglQueryString") : NULL;
    const char *substitute = query ? egl_vendors_create_substitutes() : NULL;
    if (!substitute)
        return;
    const char *value = find_environment_value(EGL_VENDORS_VARIABLE);
    char *saved = value ? strdup(value) : NULL;
    if ((saved || !value) && !setenv(EGL_VENDORS_VARIABLE, substitute, true)) {
        query(EGL_NO_DISPLAY, EGL_EXTENSIONS);
        if (saved)
            setenv(EGL_VENDORS_VARIABLE, saved, true);
        else
            unsetenv(EGL_VENDORS_VARIABLE);
    }
    free(saved);
    egl_vendors_close_substitutes();
}

static int is_real_glx_vendor(struct dl_phdr_info *library, size_t size, void *user)
{
    (void)size, (void)user;
    const char *name = basename(library->dlpi_name);
    return starts_with(name, "libGLX_") && !starts_with(name, "libGLX_" NVPR_VENDOR_NAME ".");
}

/*
 * libGLX reads its variables for each display, so they stay set. In a child process that inherits
 * them, __glx_Main fails and libglvnd falls back to the X server's vendor, which is the default.
 * That would be wrong if the user had selected another vendor. A vendor that is already loaded
 * cannot be wrapped.
 */
static void attach_to_glx(void)
{
    if (glx_vendor_get_user_choice() || dl_iterate_phdr(is_real_glx_vendor, NULL))
        return;
    for (unsigned screen = 0; screen < X_MAX_SCREENS; screen++) {
        char name[sizeof GLX_SCREEN_VARIABLE "00"];
        snprintf(name, sizeof name, GLX_SCREEN_VARIABLE "%u", screen);
        setenv(name, NVPR_VENDOR_NAME, false);
    }
}

static bool is_getenv_interposed(void)
{
    return is_in_library(dlsym(RTLD_DEFAULT, "getenv"), "libGLX_" NVPR_VENDOR_NAME ".");
}

void nvprEmuAttach(void)
{
    if (atomic_exchange(&is_requested, true) || is_getenv_interposed())
        return;
    attach_to_egl();
    attach_to_glx();
}

bool attach_is_requested(void)
{
    return is_requested || secure_getenv("NVPR_EMU_LAUNCHED");
}

static bool may_be_loaded_by_libglvnd(void)
{
    void *callers[64];
    int count = backtrace(callers, COUNT_OF(callers));
    for (int i = 0; i < count; i++)
        if (is_in_library(callers[i], "libEGL.so") || is_in_library(callers[i], "libGLX.so"))
            return true;
    return count == 0;
}

/*
 * For an application that loads the library with dlopen, and so does not link anchor.c. A call into
 * libglvnd while it is loading a vendor would deadlock.
 */
__attribute__((constructor)) static void attach_when_opened(void)
{
    if (!is_getenv_interposed() && !may_be_loaded_by_libglvnd())
        nvprEmuAttach();
}
