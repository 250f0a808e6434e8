/* The library never aborts an application, so invariants are checked only in test builds. */
#pragma once

#ifdef NVPR_EMU_ASSERTIONS
#include <assert.h>
#define ASSERT(condition) assert(condition)
#else
#define ASSERT(condition) ((void)sizeof(condition))
#endif
