#include "conformance/runner/plan.h"

#include "conformance/runner/isolation.h"

#include <err.h>
#include <fnmatch.h>
#include <stdio.h>

static bool matches(const char *pattern, const char *name)
{
    char anywhere[512];
    snprintf(anywhere, sizeof anywhere, "*%s*", pattern);
    return !fnmatch(anywhere, name, 0);
}

static bool is_chosen(const Options *options, const char *name)
{
    for (char *const *pattern = options->patterns; *pattern; pattern++)
        if (matches(*pattern, name))
            return true;
    return !*options->patterns;
}

static bool runs_in(const Options *options, const Case *test, Profile profile)
{
    return (!options->has_profiles || options->profiles[profile]) &&
           (!test->is_compatibility_only || profile == PROFILE_COMPATIBILITY);
}

static bool runs_at(const Options *options, const Plan *plan, const Case *test, int samples)
{
    if (test->drawing != DRAWS)
        return samples == 0;
    if (options->has_samples)
        return options->samples[samples];
    return (samples == 0 || samples == 4 || samples == 8) && samples <= plan->subject->max_samples;
}

/* Only counts, until the plan has memory. */
static void consider(const Options *options, Plan *plan, const Case *test, Profile profile,
                     int samples)
{
    Run run = {.test = test, .profile = profile, .samples = samples};
    snprintf(run.case_name, sizeof run.case_name, "%s.%s", citations[test->section].prefix,
             test->name);
    snprintf(run.name, sizeof run.name, test->drawing == DRAWS ? "%s/%s/%dx" : "%s/%s",
             run.case_name, profile_names[profile], samples);
    if (!is_chosen(options, run.name))
        return;
    if (plan->runs)
        plan->runs[plan->count] = run;
    plan->count++;
}

static void consider_all(const Options *options, Plan *plan)
{
    plan->count = 0;
    for (const Case *test = case_first(); test; test = test->next)
        for (Profile profile = 0; profile < PROFILE_COUNT; profile++)
            for (int samples = 0; samples <= MOST_SAMPLES; samples++)
                if (runs_in(options, test, profile) && runs_at(options, plan, test, samples))
                    consider(options, plan, test, profile, samples);
}

Plan plan_make(const Options *options, Subject *subject)
{
    Plan plan = {.subject = subject};
    consider_all(options, &plan);
    plan.runs = isolation_share((plan.count + 1) * sizeof *plan.runs);
    consider_all(options, &plan);
    for (char *const *pattern = options->patterns; *pattern; pattern++) {
        size_t i = 0;
        while (i < plan.count && !matches(*pattern, plan.runs[i].name))
            i++;
        if (i == plan.count)
            errx(EXIT_CANNOT_TEST, "no run matches '%s'; --list names the cases", *pattern);
    }
    return plan;
}
