/* The library as a GLX vendor of libglvnd. */
#include "dispatch/contexts.h"
#include "dispatch/fallback_log.h"
#include "winsys/glvnd/attach.h"
#include "winsys/glvnd/glx_vendor.h"
#include "winsys/glvnd/libraries.h"

#include <X11/Xlibint.h>
#include <dlfcn.h>
#include <limits.h>
#include <stdio.h>

#define GLX_GLXEXT_PROTOTYPES
#include <glvnd/libglxabi.h>

#define DRIVER_FUNCTION(name) ((__typeof__(&(name)))vendor_get_driver_function(&vendor, #name))

static const __GLXapiExports *libglvnd;
static void *(*driver_get_proc_address)(const GLubyte *name);
static Vendor vendor;
static _Thread_local const Display *current_display;

/* A context is usable through any connection to its server, so the ID excludes the display. */
static ContextId make_context_id(GLXContext context)
{
    return (ContextId){&vendor, context};
}

/* libglvnd releases the current context when its display closes, without notifying the vendor. */
static int on_close_display(Display *display, XExtCodes *codes)
{
    (void)codes;
    GLXContext current = libglvnd->getCurrentContext();
    if (current && current_display == display)
        contexts_release_current();
    contexts_unregister_display(display);
    return 0;
}

/*
 * Xlib calls the newest close handler first, so this one runs before libglvnd's and the vendor's.
 */
static void register_close_handler(Display *display)
{
    LockDisplay(display);
    const _XExtension *extension = display->ext_procs;
    while (extension && extension->close_display != on_close_display)
        extension = extension->next;
    UnlockDisplay(display);
    const XExtCodes *codes = extension ? NULL : XAddExtension(display);
    if (codes)
        XESetCloseDisplay(display, codes->extension, on_close_display);
}

static GLXContext register_context(Display *display, GLXContext shared, GLXContext context)
{
    register_close_handler(display);
    contexts_register(make_context_id(context), make_context_id(shared), display);
    return context;
}

static GLXContext create_context(Display *display, XVisualInfo *visual, GLXContext shared,
                                 Bool direct)
{
    return register_context(display, shared,
                            DRIVER_FUNCTION(glXCreateContext)(display, visual, shared, direct));
}

static GLXContext create_new_context(Display *display, GLXFBConfig config, int type,
                                     GLXContext shared, Bool direct)
{
    return register_context(
        display, shared,
        DRIVER_FUNCTION(glXCreateNewContext)(display, config, type, shared, direct));
}

static GLXContext create_context_with_config(Display *display, GLXFBConfig config, int type,
                                             GLXContext shared, Bool direct)
{
    return register_context(
        display, shared,
        DRIVER_FUNCTION(glXCreateContextWithConfigSGIX)(display, config, type, shared, direct));
}

static GLXContext create_context_attribs(Display *display, GLXFBConfig config, GLXContext shared,
                                         Bool direct, const int *attributes)
{
    return register_context(
        display, shared,
        DRIVER_FUNCTION(glXCreateContextAttribsARB)(display, config, shared, direct, attributes));
}

static void destroy_context(Display *display, GLXContext context)
{
    contexts_unregister(make_context_id(context));
    DRIVER_FUNCTION(glXDestroyContext)(display, context);
}

static Bool finish_make_current(Display *display, GLXDrawable drawable, GLXContext context,
                                Bool has_succeeded)
{
    if (!has_succeeded)
        return False;
    if (context)
        register_close_handler(display);
    current_display = display;
    contexts_set_current(&vendor, make_context_id(context), display, drawable);
    return True;
}

static Bool make_current(Display *display, GLXDrawable drawable, GLXContext context)
{
    contexts_suspend_current();
    return finish_make_current(display, drawable, context,
                               DRIVER_FUNCTION(glXMakeCurrent)(display, drawable, context));
}

static Bool make_context_current(Display *display, GLXDrawable draw, GLXDrawable read,
                                 GLXContext context)
{
    contexts_suspend_current();
    return finish_make_current(
        display, draw, context,
        DRIVER_FUNCTION(glXMakeContextCurrent)(display, draw, read, context));
}

static void *get_proc_address(const GLubyte *name)
{
    static const Override overrides[] = {
        {"glXCreateContext", (Proc)create_context},
        {"glXCreateContextAttribsARB", (Proc)create_context_attribs},
        {"glXCreateContextWithConfigSGIX", (Proc)create_context_with_config},
        {"glXCreateNewContext", (Proc)create_new_context},
        {"glXDestroyContext", (Proc)destroy_context},
        {"glXMakeContextCurrent", (Proc)make_context_current},
        {"glXMakeCurrent", (Proc)make_current},
        {"glXMakeCurrentReadSGI", (Proc)make_context_current},
        {0},
    };
    return resolve_function(&vendor, overrides, (const char *)name);
}

static Proc load_driver_function(void *user, const char *name)
{
    (void)user;
    return (Proc)driver_get_proc_address((const GLubyte *)name);
}

typedef struct {
    uint32_t version;
    __GLXvendorInfo *identity;
    __GLXapiImports *imports;
} VendorMainArguments;

static bool load_vendor(const char *name, void *user)
{
    const VendorMainArguments *arguments = user;
    char file[NAME_MAX];
    if (strchr(name, '/') || snprintf(file, sizeof file, "libGLX_%s.so.0", name) >= NAME_MAX)
        return false;
    void *library = open_vendor_library(file);
    if (!library)
        return false;
    __PFNGLXMAINPROC vendor_main = (__PFNGLXMAINPROC)dlsym(library, __GLX_MAIN_PROTO_NAME);
    *arguments->imports = (__GLXapiImports){0};
    if (vendor_main &&
        vendor_main(arguments->version, libglvnd, arguments->identity, arguments->imports) &&
        arguments->imports->getProcAddress)
        return true;
    dlclose(library);
    return false;
}

/* If this fails, libglvnd tries the vendors that the X server names. */
EXPORTED Bool __glx_Main(uint32_t version, const __GLXapiExports *exports,
                         __GLXvendorInfo *identity, __GLXapiImports *imports)
{
    if (GLX_VENDOR_ABI_GET_MAJOR_VERSION(version) != GLX_VENDOR_ABI_MAJOR_VERSION || libglvnd ||
        !attach_is_requested() || !vendor_init(&vendor, load_driver_function, NULL))
        return False;
    libglvnd = exports;
    pin_library(exports);
    if (!glx_vendor_search(load_vendor, &(VendorMainArguments){version, identity, imports})) {
        log_fallback("no GLX vendor library of libglvnd could be loaded");
        return False;
    }
    driver_get_proc_address = imports->getProcAddress;
    imports->getProcAddress = get_proc_address;
    /* Patched entry points would bypass the thunks. */
    imports->isPatchSupported = NULL;
    imports->initiatePatch = NULL;
    return True;
}
