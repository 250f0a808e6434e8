#include "winsys/glvnd/libraries.h"

#include <dlfcn.h>
#include <string.h>

void *open_vendor_library(const char *file)
{
    void *library = dlopen(file, RTLD_LAZY);
    if (library && dlsym(library, "nvprEmuVersion")) {
        dlclose(library);
        return NULL;
    }
    dlerror(); /* clear the error, so that the application does not see it */
    return library;
}

const char *get_library_path(const void *address)
{
    Dl_info info;
    return dladdr(address, &info) && info.dli_fname ? info.dli_fname : "";
}

void pin_library(const void *address)
{
    dlopen(get_library_path(address), RTLD_LAZY | RTLD_NOLOAD);
}

void *resolve_function(Vendor *vendor, const Override *overrides, const char *name)
{
    for (; overrides->name; overrides++)
        if (!strcmp(overrides->name, name))
            return vendor_get_driver_function(vendor, name) ? (void *)overrides->function : NULL;
    return (void *)vendor_get_dispatch_function(vendor, name);
}
