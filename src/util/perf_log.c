#include "util/perf_log.h"

#include <string.h>

void perf_log_add(PerfLog *log, const char *event, const char *cause)
{
    PerfReason *reason = log->reasons, *end = reason + log->count;
    while (reason < end && (reason->event != event || reason->cause != cause))
        reason++;
    if (reason == end) /* equal literals need not have one address */
        for (reason = log->reasons; reason < end && (strcmp(reason->event, event) != 0 ||
                                                     strcmp(reason->cause, cause) != 0);)
            reason++;
    if (reason == end && log->count == MAX_PERF_REASONS)
        return;
    if (reason == end)
        log->reasons[log->count++] = (PerfReason){.event = event, .cause = cause};
    reason->count++;
}
