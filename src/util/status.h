/* The result of an operation that can fail for more than one reason. */
#pragma once

#include <stdbool.h>

typedef enum {
    STATUS_OK,
    STATUS_OUT_OF_MEMORY,
    STATUS_LIMIT_EXCEEDED, /* the input is too large to index */
    STATUS_SHADER_FAILED,  /* an internal shader did not compile or link */
    STATUS_UNSUPPORTED,    /* the application's shader cannot shade a cover */
} Status;

static inline Status status_from_allocation(bool succeeded)
{
    return succeeded ? STATUS_OK : STATUS_OUT_OF_MEMORY;
}

/* Returns the first failure of two results. */
static inline Status status_combine(Status first, Status second)
{
    return first ? first : second;
}
