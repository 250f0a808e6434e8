/* Dispatch without libglvnd: the application registers its contexts and supplies a loader. */
#include "context/flush.h"
#include "dispatch/contexts.h"
#include "dispatch/thunks.h"

#include <GL/nvpr_emu.h>
#include <utlist.h>

/* One per loader function, so that its contexts share function pointers as without the library. */
typedef struct AppLoader {
    Vendor vendor;
    NvprEmuLoader load;
    struct AppLoader *next;
} AppLoader;

struct NvprEmuContext {
    AppLoader *app_loader;
    bool sees_every_call;
};

static pthread_mutex_t loaders_lock = PTHREAD_MUTEX_INITIALIZER;
static AppLoader *loaders;
static _Thread_local AppLoader *current_loader;

/* The ID of `context` is its address. */
static ContextId make_context_id(const NvprEmuContext *context)
{
    return (ContextId){&loaders, context};
}

/* Under libglvnd the loader already returns the thunks, which must not be wrapped again. */
static bool is_under_libglvnd(void)
{
    const ContextId *current = contexts_get_current();
    return current && current->scope != &loaders;
}

static Proc load_driver_function(void *app_loader, const char *name)
{
    return ((AppLoader *)app_loader)->load(name);
}

static AppLoader *find_or_add_loader(NvprEmuLoader load)
{
    AppLoader *app_loader;
    LL_SEARCH_SCALAR(loaders, app_loader, load, load);
    if (app_loader)
        return app_loader;
    app_loader = malloc(sizeof *app_loader);
    if (!app_loader || !vendor_init(&app_loader->vendor, load_driver_function, app_loader)) {
        free(app_loader);
        return NULL;
    }
    app_loader->load = load;
    LL_PREPEND(loaders, app_loader);
    return app_loader;
}

NvprEmuContext *nvprEmuCreateContext(NvprEmuLoader load, NvprEmuContext *shared, unsigned flags)
{
    if (!load || flags & ~(unsigned)NVPR_EMU_SEES_EVERY_CALL)
        return NULL;
    pthread_mutex_lock(&loaders_lock);
    AppLoader *app_loader = find_or_add_loader(load);
    pthread_mutex_unlock(&loaders_lock);
    NvprEmuContext *context = app_loader ? malloc(sizeof *context) : NULL;
    if (!context)
        return NULL;
    *context = (NvprEmuContext){app_loader, flags & NVPR_EMU_SEES_EVERY_CALL};
    contexts_register(make_context_id(context), make_context_id(shared), &loaders);
    return context;
}

void nvprEmuDestroyContext(NvprEmuContext *context)
{
    if (!context)
        return;
    const ContextId *current = contexts_get_current();
    if (current && current->handle == context) {
        nvprEmuFlush();
        nvprEmuMakeCurrent(NULL);
    }
    contexts_unregister(make_context_id(context));
    free(context);
}

void nvprEmuMakeCurrent(NvprEmuContext *context)
{
    current_loader = context ? context->app_loader : NULL;
    if (is_under_libglvnd())
        return;
    if (!context) {
        contexts_release_current();
        return;
    }
    contexts_set_current(&context->app_loader->vendor, make_context_id(context), &loaders, 0);
    if (dispatch_thread.context && !context->sees_every_call)
        context_stop_deferring(dispatch_thread.context);
}

NvprEmuProc nvprEmuGetProcAddress(const char *name)
{
    if (!current_loader || !name)
        return NULL;
    if (is_under_libglvnd())
        return current_loader->load(name);
    pthread_mutex_lock(&loaders_lock);
    Proc function = vendor_get_dispatch_function(&current_loader->vendor, name);
    pthread_mutex_unlock(&loaders_lock);
    return function;
}

void nvprEmuFlush(void)
{
    contexts_suspend_current();
}
