#pragma once

#include <stdbool.h>
#include <stdlib.h>

/* `make check THOROUGH=1` asks for the long runs. */
static inline bool is_thorough(void)
{
    return getenv("THOROUGH");
}
