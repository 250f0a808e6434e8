#include "conformance/runner/check.h"

#include "conformance/runner/subject.h"

#include <math.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

Run *current_run;
Target current_target;

static jmp_buf end_of_case;
static unsigned check_count;
static char topic[160];

void about(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(topic, sizeof topic, format, arguments);
    va_end(arguments);
}

bool check(Site site, bool holds, const char *format, ...)
{
    check_count++;
    if (holds)
        return true;
    char values[512];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(values, sizeof values, format, arguments);
    va_end(arguments);
    run_say(current_run, "%s:%d: %s%s%s: %s", basename(site.file), site.line, topic,
            *topic ? ": " : "", site.text, values);
    current_run->outcome = FAILED;
    return false;
}

bool check_equal(Site site, long long observed, long long expected)
{
    return check(site, observed == expected, "expected %lld (0x%X), observed %lld (0x%X)", expected,
                 (unsigned)expected, observed, (unsigned)observed);
}

bool check_between(Site site, double observed, double least, double most)
{
    return check(site, observed >= least && observed <= most, "expected %g to %g, observed %g",
                 least, most, observed);
}

bool check_floats(Site site, const GLfloat *observed, const GLfloat *expected, size_t count,
                  double tolerance)
{
    for (size_t i = 0; i < count; i++)
        if (!check(site, fabsf(observed[i] - expected[i]) <= tolerance,
                   "at index %zu expected %g within %g, observed %g", i, expected[i], tolerance,
                   observed[i]))
            return false;
    return true;
}

static const char *error_name(GLenum error)
{
    switch (error) {
    case GL_NO_ERROR: return "no error";
    case GL_INVALID_ENUM: return "INVALID_ENUM";
    case GL_INVALID_VALUE: return "INVALID_VALUE";
    case GL_INVALID_OPERATION: return "INVALID_OPERATION";
    case GL_INVALID_FRAMEBUFFER_OPERATION: return "INVALID_FRAMEBUFFER_OPERATION";
    case GL_STACK_OVERFLOW: return "STACK_OVERFLOW";
    case GL_STACK_UNDERFLOW: return "STACK_UNDERFLOW";
    case GL_OUT_OF_MEMORY: return "OUT_OF_MEMORY";
    default: return "an unknown error";
    }
}

bool check_error(Site site, GLenum expected)
{
    GLenum observed = glGetError();
    return check(site, observed == expected, "expected %s, observed %s", error_name(expected),
                 error_name(observed));
}

void skip(const char *reason)
{
    if (current_run->outcome == PASSED)
        current_run->outcome = SKIPPED;
    run_say(current_run, "%s", reason);
    longjmp(end_of_case, 1);
}

/* One unit of path space is one pixel, and y is up. */
static void prepare_target(const Subject *subject, int samples)
{
    if (samples > subject->max_samples)
        skip("the driver has too few samples");
    current_target = target_create(SIDE, SIDE, samples);
    glMatrixOrthoEXT(GL_PATH_PROJECTION_NV, 0, SIDE, 0, SIDE, -1, 1);
}

static void run_case(const Subject *subject, const Run *run)
{
    const Case *test = run->test;
    if (setjmp(end_of_case))
        return;
    if (!subject_advertises(citations[test->section].extension))
        skip("the extension is not advertised");
    if (test->drawing != DRAWS_NOTHING)
        prepare_target(subject, run->samples);
    test->run();
    *topic = '\0';
    Site whole = {test->file, test->line, "by the end of the case"};
    check(whole, check_count > 0, "expected a check, observed none");
    check_error(whole, GL_NO_ERROR);
}

static double now(void)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + 1e-9 * (double)time.tv_nsec;
}

void perform(const Subject *subject, Run *run)
{
    double start = now();
    current_run = run;
    check_count = 0;
    *topic = '\0';
    const char *fault = subject_open(subject, run->profile);
    if (fault) {
        /* A driver need not have every profile, but the emulation must be in each that it has. */
        run->outcome = subject->is_native || !eglGetCurrentContext() ? SKIPPED : FAILED;
        run_say(run, "%s", fault);
    } else {
        run->outcome = PASSED;
        run_case(subject, run);
    }
    subject_close();
    run->seconds = now() - start;
}
