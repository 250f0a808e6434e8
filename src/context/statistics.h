/* What a context reports about its own work. */
#pragma once

#include "context/context.h"

/* Flushes, and waits for the GPU. Returns 0 between glBegin and glEnd. */
uint64_t context_get_counter(Context *context, NvprEmuCounter counter);

/* Prints what NVPR_EMU_DEBUG asks for, unless the context has drawn no paths. Calls no GL. */
void context_print_statistics(const Context *context);

/* These send what has not been sent yet to the debug output. */
void report_perf_reasons(Context *context);
void report_shader_failure(Context *context);
