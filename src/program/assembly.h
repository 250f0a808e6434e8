/* The application's programs of ARB_fragment_program. */
#pragma once

#include "gl/driver.h"

/* Whether the bound program may kill fragments, or write their depth or their sample mask. */
bool may_assembly_program_discard(const Driver *driver);
