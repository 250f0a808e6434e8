#include "dispatch/fallback_log.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

void log_fallback(const char *format, ...)
{
    if (!secure_getenv("NVPR_EMU_LAUNCHED"))
        return;
    char reason[512];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(reason, sizeof reason, format, arguments);
    va_end(arguments);
    fprintf(stderr, "nvpr-run: %s: %s\n", program_invocation_short_name, reason);
}
