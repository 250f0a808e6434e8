/* The library as an EGL vendor of libglvnd, registered once for each real vendor. */
#include "dispatch/contexts.h"
#include "dispatch/fallback_log.h"
#include "winsys/glvnd/egl_vendors.h"
#include "winsys/glvnd/libraries.h"

#include <dlfcn.h>
#include <glvnd/libeglabi.h>
#include <string.h>

typedef struct {
    Vendor vendor;
    void *library;
    const __EGLvendorInfo *identity;
    void *(*get_proc_address)(const char *name);
    PFNEGLMAKECURRENTPROC make_current; /* cached, because it is called frequently */
} EglVendor;

#define DRIVER_FUNCTION(egl, name)                                                                 \
    ((__typeof__(&(name)))vendor_get_driver_function(&(egl)->vendor, #name))

static const __EGLapiExports *libglvnd;
static EglVendor vendors[EGL_VENDOR_SLOTS];
static size_t vendor_count;

/* libglvnd only passes on displays that belong to the vendor that it is calling. */
static EglVendor *find_vendor(EGLDisplay display)
{
    const __EGLvendorInfo *identity = libglvnd->getVendorFromDisplay(display);
    size_t i = vendor_count - 1;
    while (i && vendors[i].identity != identity)
        i--;
    return &vendors[i];
}

static EGLContext create_context(EGLDisplay display, EGLConfig config, EGLContext shared,
                                 const EGLint *attributes)
{
    EGLContext context = DRIVER_FUNCTION(find_vendor(display),
                                         eglCreateContext)(display, config, shared, attributes);
    contexts_register((ContextId){display, context}, (ContextId){display, shared}, display);
    return context;
}

static EGLBoolean destroy_context(EGLDisplay display, EGLContext context)
{
    contexts_unregister((ContextId){display, context});
    return DRIVER_FUNCTION(find_vendor(display), eglDestroyContext)(display, context);
}

static EGLBoolean make_current(EGLDisplay display, EGLSurface draw, EGLSurface read,
                               EGLContext context)
{
    EglVendor *egl = find_vendor(display);
    contexts_suspend_current();
    if (!egl->make_current(display, draw, read, context))
        return EGL_FALSE;
    contexts_set_current(&egl->vendor, (ContextId){display, context}, display, (uintptr_t)draw);
    return EGL_TRUE;
}

/*
 * A reference-counted display is destroyed only by the eglTerminate that matches its first
 * eglInitialize.
 */
static bool counts_references(EglVendor *egl, EGLDisplay display)
{
    const char *extensions = DRIVER_FUNCTION(egl, eglQueryString)(EGL_NO_DISPLAY, EGL_EXTENSIONS);
    if (!extensions || !strstr(extensions, "EGL_KHR_display_reference"))
        return false;
    PFNEGLQUERYDISPLAYATTRIBKHRPROC query = egl->get_proc_address("eglQueryDisplayAttribKHR");
    EGLAttrib is_counting = EGL_FALSE;
    return query && query(display, EGL_TRACK_REFERENCES_KHR, &is_counting) && is_counting;
}

static bool is_initialised(EglVendor *egl, EGLDisplay display)
{
    bool has_version = DRIVER_FUNCTION(egl, eglQueryString)(display, EGL_VERSION);
    DRIVER_FUNCTION(egl, eglGetError)();
    return has_version;
}

static EGLBoolean terminate_display(EGLDisplay display)
{
    EglVendor *egl = find_vendor(display);
    contexts_suspend_current();
    bool is_reference_counted = counts_references(egl, display);
    if (!DRIVER_FUNCTION(egl, eglTerminate)(display))
        return EGL_FALSE;
    if (!is_reference_counted || !is_initialised(egl, display))
        contexts_unregister_display(display);
    return EGL_TRUE;
}

/* libglvnd calls this for every vendor, even if the current context is one of GLX. */
static EGLBoolean release_thread(EglVendor *egl)
{
    bool is_current = libglvnd->getCurrentVendor() == egl->identity;
    contexts_suspend_current();
    if (!DRIVER_FUNCTION(egl, eglReleaseThread)())
        return EGL_FALSE;
    if (is_current)
        contexts_release_current();
    return EGL_TRUE;
}

static void *resolve_egl_function(EglVendor *egl, const char *name, EGLBoolean (*release)(void))
{
    const Override overrides[] = {
        {"eglCreateContext", (Proc)create_context}, {"eglDestroyContext", (Proc)destroy_context},
        {"eglMakeCurrent", (Proc)make_current},     {"eglReleaseThread", (Proc)release},
        {"eglTerminate", (Proc)terminate_display},  {0},
    };
    return resolve_function(&egl->vendor, overrides, name);
}

/* These two functions have no parameter that identifies the vendor, so each slot has its own. */
#define DEFINE_SLOT(n)                                                                             \
    static EGLBoolean release_thread_##n(void)                                                     \
    {                                                                                              \
        return release_thread(&vendors[n]);                                                        \
    }                                                                                              \
    static void *get_proc_address_##n(const char *name)                                            \
    {                                                                                              \
        return resolve_egl_function(&vendors[n], name, release_thread_##n);                        \
    }

DEFINE_SLOT(0)
DEFINE_SLOT(1)
DEFINE_SLOT(2)
DEFINE_SLOT(3)

static void *(*const slot_loaders[EGL_VENDOR_SLOTS])(const char *) = {
    get_proc_address_0, get_proc_address_1, get_proc_address_2, get_proc_address_3};

static Proc load_driver_function(void *egl, const char *name)
{
    return (Proc)((EglVendor *)egl)->get_proc_address(name);
}

static bool is_wrapped(const void *library)
{
    for (size_t i = 0; i < vendor_count; i++)
        if (vendors[i].library == library)
            return true;
    return false;
}

static void wrap_vendor(void *library, const __EGLvendorInfo *identity, __EGLapiImports *imports)
{
    EglVendor *egl = &vendors[vendor_count];
    *egl = (EglVendor){
        .library = library, .identity = identity, .get_proc_address = imports->getProcAddress};
    if (!vendor_init(&egl->vendor, load_driver_function, egl))
        return;
    egl->make_current = DRIVER_FUNCTION(egl, eglMakeCurrent);
    imports->getProcAddress = slot_loaders[vendor_count++];
    /* Patched entry points would bypass the thunks. */
    imports->isPatchSupported = NULL;
    imports->initiatePatch = NULL;
}

EXPORTED EGLBoolean __egl_Main(uint32_t version, const __EGLapiExports *exports,
                               __EGLvendorInfo *identity, __EGLapiImports *imports)
{
    if (EGL_VENDOR_ABI_GET_MAJOR_VERSION(version) != EGL_VENDOR_ABI_MAJOR_VERSION)
        return EGL_FALSE;
    bool is_first_call = !libglvnd;
    libglvnd = exports;
    pin_library(exports);
    egl_vendors_close_next_substitute();

    for (const char *file; vendor_count < EGL_VENDOR_SLOTS && (file = egl_vendors_get_next());) {
        void *library = open_vendor_library(file);
        if (!library)
            continue;
        __PFNEGLMAINPROC vendor_main = (__PFNEGLMAINPROC)dlsym(library, __EGL_MAIN_PROTO_NAME);
        *imports = (__EGLapiImports){0};
        if (vendor_main && !is_wrapped(library) &&
            vendor_main(version, exports, identity, imports) && imports->getProcAddress) {
            wrap_vendor(library, identity, imports);
            return EGL_TRUE;
        }
        dlclose(library);
    }
    if (is_first_call)
        log_fallback("no EGL vendor library of libglvnd could be loaded");
    return EGL_FALSE;
}
