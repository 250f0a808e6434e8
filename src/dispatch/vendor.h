/* A wrapped GL implementation, and the functions that applications get instead of the driver's. */
#pragma once

#include "gl/driver.h"

typedef struct {
    ProcLoader loader;
    void *user;
    Proc *functions; /* the driver's function for each thunk that has been resolved */
} Vendor;

/* Returns false on allocation failure. A vendor is never freed. */
bool vendor_init(Vendor *vendor, ProcLoader loader, void *user);

static inline Proc vendor_get_driver_function(const Vendor *vendor, const char *name)
{
    return vendor->loader(vendor->user, name);
}

/*
 * Returns the function that the application should call for the GL or window-system command `name`,
 * or NULL if it is unavailable.
 */
Proc vendor_get_dispatch_function(Vendor *vendor, const char *name);
