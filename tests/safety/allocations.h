/* Watches, and can refuse, the allocations that the library itself makes; not the driver's. */
#pragma once

#include "tests/safety/strict_vendor.h"

#include <stddef.h>

/* Redirects the library's imports of malloc and its kin. One thread may run at a time. */
void allocations_watch(void);

/* NULL refuses nothing. */
void allocations_refuse_when(Refusal *refusal);

/* The blocks that it has allocated since it was first watched, and has not freed. */
size_t allocations_live(void);
