#include "conformance/runner/run.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

const char *const profile_names[PROFILE_COUNT] = {
    [PROFILE_COMPATIBILITY] = "compatibility", [PROFILE_CORE] = "core", [PROFILE_ES] = "es"};

const char *const outcome_names[OUTCOME_COUNT] = {
    [FAILED] = "failed", [PASSED] = "passed", [SKIPPED] = "skipped", [DEPARTED] = "departed"};

void run_say(Run *run, const char *format, ...)
{
    size_t used = strlen(run->message);
    if (used + sizeof "\n" >= sizeof run->message)
        return;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(run->message + used, sizeof run->message - used - 1, format, arguments);
    va_end(arguments);
    memcpy(strchr(run->message, '\0'), "\n", sizeof "\n");
}

size_t plan_count(const Plan *plan, Section section, Outcome outcome)
{
    size_t count = 0;
    for (const Run *run = plan->runs; run < plan->runs + plan->count; run++)
        count +=
            run->outcome == outcome && (section == SECTION_COUNT || run->test->section == section);
    return count;
}
