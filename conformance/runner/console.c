#include "conformance/runner/console.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

static bool is_tap;

void console_list(const Plan *plan)
{
    for (const Run *run = plan->runs; run < plan->runs + plan->count; run++) {
        const Citation *citation = &citations[run->test->section];
        if (run == plan->runs || run->test != run[-1].test)
            printf("%-60s %s %s\n", run->case_name, citation->extension, citation->number);
    }
}

static const char *comment_mark(void)
{
    return is_tap ? "# " : "";
}

static void print_lines(const char *margin, const char *text)
{
    while (*text) {
        int length = (int)strcspn(text, "\n");
        printf("%s%.*s\n", margin, length, text);
        text += length + (text[length] == '\n');
    }
}

void console_begin(const Plan *plan, bool as_tap)
{
    is_tap = as_tap;
    const Subject *subject = plan->subject;
    char heading[1024];
    snprintf(heading, sizeof heading, "Testing %s on %s, %s",
             subject->is_native ? "the driver's own extension" : "the emulation", subject->renderer,
             subject->version);
    if (is_tap)
        printf("1..%zu\n", plan->count);
    print_lines(comment_mark(), heading);
}

static void print_tap(const Run *run, size_t number)
{
    bool is_ok = run->outcome == PASSED || run->outcome == SKIPPED;
    printf("%s %zu - %s", is_ok ? "ok" : "not ok", number, run->name);
    if (run->outcome == SKIPPED)
        printf(" # SKIP %.*s", (int)strcspn(run->message, "\n"), run->message);
    puts(run->outcome == DEPARTED ? " # TODO a known departure" : "");
    if (!is_ok)
        print_lines("# ", run->message);
}

/* A terminal gets one line that is written over, and a log gets one for each section. */
static void print_progress(const Plan *plan, size_t done)
{
    if (done == plan->count)
        return;
    const Run *next = &plan->runs[done];
    if (isatty(STDOUT_FILENO))
        printf("[%zu/%zu] %.64s", done + 1, plan->count, next->name);
    else if (next->test->section != next[-1].test->section)
        printf("[%zu/%zu] %s\n", done + 1, plan->count, citations[next->test->section].title);
}

void console_result(const Plan *plan, size_t index)
{
    const Run *run = &plan->runs[index];
    if (is_tap) {
        print_tap(run, index + 1);
    } else {
        if (isatty(STDOUT_FILENO))
            fputs("\r\033[K", stdout);
        if (run->outcome == FAILED || run->outcome == DEPARTED) {
            printf("%s %s\n", run->outcome == FAILED ? "FAILED" : "departed", run->name);
            print_lines("    ", run->message);
        }
        print_progress(plan, index + 1);
    }
    fflush(stdout);
}

void console_end(const Plan *plan)
{
    size_t departed = plan_count(plan, SECTION_COUNT, DEPARTED);
    if (departed)
        printf("%s%zu known departures of this driver count as skipped\n", comment_mark(),
               departed);
    printf("%s%zu passed, %zu failed, %zu skipped\n", comment_mark(),
           plan_count(plan, SECTION_COUNT, PASSED), plan_count(plan, SECTION_COUNT, FAILED),
           plan_count(plan, SECTION_COUNT, SKIPPED) + departed);
}
