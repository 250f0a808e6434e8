/* Counts the reasons for which drawing has been slower than it could be. */
#pragma once

#include <stddef.h>
#include <stdint.h>

enum { MAX_PERF_REASONS = 64 };

/* The message is `event` followed by `cause`. Both are string literals. */
typedef struct {
    const char *event, *cause;
    uint64_t count;
} PerfReason;

/* Zeroed, it is empty. */
typedef struct {
    PerfReason reasons[MAX_PERF_REASONS];
    size_t count;
    size_t reported_count; /* the reasons before this index have been sent to the debug output */
} PerfLog;

/* A new reason is dropped if the log is full. */
void perf_log_add(PerfLog *log, const char *event, const char *cause);
