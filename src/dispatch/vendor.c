#include "dispatch/vendor.h"

#include "dispatch/thunks.h"
#include "dispatch/trampoline.h"

#include <fnmatch.h>
#include <stdlib.h>
#include <string.h>

/* The stub for a command that only the emulation has, in contexts that are not emulated. */
static intptr_t do_nothing(void)
{
    return 0;
}

bool vendor_init(Vendor *vendor, ProcLoader loader, void *user)
{
    *vendor = (Vendor){loader, user, calloc(thunk_count, sizeof(Proc))};
    return vendor->functions;
}

static int compare_with_thunk(const void *name, const void *thunk)
{
    return strcmp(name, ((const Thunk *)thunk)->name);
}

/* As for GL commands, a function flushes the pending draws unless it is known not to need that. */
static Proc wrap_unknown_function(const char *name, Proc driver_function)
{
    if (!fnmatch("@(egl|glX)@(Get|Query|Choose|Is|BindAPI)*", name, FNM_EXTMATCH))
        return driver_function;
    if (strstr(name, "SwapBuffers"))
        return trampoline_create(driver_function, name,
                                 (CommandClass){.effects = EFFECT_PUBLISHES});
    unsigned state =
        strncmp(name, "gl", 2) != 0 || !strncmp(name, "glX", 3) ? STATE_UNKNOWN : STATE_ALL;
    return trampoline_create(driver_function, name,
                             (CommandClass){state, EFFECT_OBSERVES_STENCIL | EFFECT_PUBLISHES});
}

Proc vendor_get_dispatch_function(Vendor *vendor, const char *name)
{
    Proc driver_function = vendor_get_driver_function(vendor, name);
    const Thunk *thunk = bsearch(name, thunks, thunk_count, sizeof *thunks, compare_with_thunk);
    if (!thunk)
        return driver_function ? wrap_unknown_function(name, driver_function) : NULL;
    if (!driver_function && !thunk->is_emulated)
        return NULL;
    vendor->functions[thunk - thunks] = driver_function ? driver_function : (Proc)do_nothing;
    return thunk->function;
}
