/* nvpr-conformance: runs the cases that are linked with it. */
#include "conformance/runner/check.h"
#include "conformance/runner/console.h"
#include "conformance/runner/departures.h"
#include "conformance/runner/documents.h"
#include "conformance/runner/isolation.h"
#include "conformance/runner/plan.h"
#include "conformance/runner/subject.h"

#include <err.h>
#include <stdlib.h>

static void work(void *user, size_t job)
{
    Plan *plan = user;
    perform(plan->subject, &plan->runs[job]);
}

static void finish(void *user, size_t job, const char *accident)
{
    Plan *plan = user;
    Run *run = &plan->runs[job];
    if (accident) {
        run->outcome = FAILED;
        run_say(run, "%s", accident);
    } else {
        departures_excuse(plan->subject, run);
    }
    console_result(plan, job);
}

static FILE *open_document(const char *name)
{
    FILE *file = name ? fopen(name, "we") : NULL;
    if (name && !file)
        err(EXIT_CANNOT_TEST, "cannot write %s", name);
    return file;
}

static void write_document(FILE *file, const char *name, void (*write)(FILE *, const Plan *),
                           const Plan *plan)
{
    if (!file)
        return;
    write(file, plan);
    if (ferror(file) || fclose(file))
        err(EXIT_CANNOT_TEST, "cannot write %s", name);
}

int main(int argc, char **argv)
{
    Options options = options_parse(argc, argv);
    if (options.is_listing) {
        Subject any = {.max_samples = MOST_SAMPLES};
        Plan plan = plan_make(&options, &any);
        console_list(&plan);
        return EXIT_SUCCESS;
    }
    Plan plan = plan_make(&options, subject_find(&options));
    FILE *junit = open_document(options.junit), *report = open_document(options.report);

    console_begin(&plan, options.is_tap);
    isolation_run(&(Jobs){plan.count, options.timeout, &plan, work, finish});
    console_end(&plan);

    write_document(junit, options.junit, write_junit, &plan);
    write_document(report, options.report, write_report, &plan);
    if (plan_count(&plan, SECTION_COUNT, SKIPPED) == plan.count)
        errx(EXIT_CANNOT_TEST, "nothing could be tested");
    return plan_count(&plan, SECTION_COUNT, FAILED) ? EXIT_FAILURE : EXIT_SUCCESS;
}
