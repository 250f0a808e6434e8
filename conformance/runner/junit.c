#include "conformance/runner/documents.h"

static void write_run(FILE *file, const Run *run)
{
    fprintf(file, "  <testcase classname=\"%s\" name=\"%s\" time=\"%.3f\">",
            citations[run->test->section].prefix, run->name, run->seconds);
    if (run->outcome == FAILED)
        write_escaped(file, "<failure>", run->message, "</failure>");
    else if (run->outcome != PASSED)
        write_escaped(file, "<skipped message=\"", run->message, "\"/>");
    fputs("</testcase>\n", file);
}

void write_junit(FILE *file, const Plan *plan)
{
    const Subject *subject = plan->subject;
    fprintf(file,
            "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
            "<testsuite name=\"nvpr-conformance\" tests=\"%zu\" failures=\"%zu\" errors=\"0\""
            " skipped=\"%zu\">\n  <properties>\n    <property name=\"native\" value=\"%s\"/>\n",
            plan->count, plan_count(plan, SECTION_COUNT, FAILED),
            plan_count(plan, SECTION_COUNT, SKIPPED) + plan_count(plan, SECTION_COUNT, DEPARTED),
            subject->is_native ? "true" : "false");
    write_escaped(file, "    <property name=\"renderer\" value=\"", subject->renderer, "\"/>\n");
    write_escaped(file, "    <property name=\"version\" value=\"", subject->version, "\"/>\n");
    fputs("  </properties>\n", file);
    for (size_t i = 0; i < plan->count; i++)
        write_run(file, &plan->runs[i]);
    fputs("</testsuite>\n", file);
}
