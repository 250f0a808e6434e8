/* Logs why an application runs without the emulation. Prints only under nvpr-run. */
#pragma once

__attribute__((cold, format(printf, 1, 2))) void log_fallback(const char *format, ...);
