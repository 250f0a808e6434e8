/* One case in one profile at one sample count, and what came of it. */
#pragma once

#include "conformance/runner/case.h"
#include "examples/support/headless.h"
#include "examples/support/target.h"

enum { SIDE = 64 }; /* of every target, in pixels */

typedef enum { FAILED, PASSED, SKIPPED, DEPARTED, OUTCOME_COUNT } Outcome;
typedef enum { EXPECTED, OBSERVED, DIFFERENCE, PICTURE_COUNT } PictureKind;

typedef struct {
    const Case *test;
    Profile profile;
    int samples;
    char case_name[96]; /* fill.invert */
    char name[128];     /* fill.invert/core/4x */

    Outcome outcome;
    double seconds;
    char message[2048]; /* lines, each with its newline */
    bool has_pictures;
    Rgba pictures[PICTURE_COUNT][SIDE * SIDE]; /* bottom row first */
} Run;

typedef struct {
    bool is_native;
    int device; /* an EGL device, or HEADLESS_ANY_DEVICE */
    char vendor[128], renderer[256], version[256];
    int max_samples;
    char fault[512]; /* why it cannot be tested, or empty */
} Subject;

typedef struct {
    Subject *subject;
    Run *runs;
    size_t count;
} Plan;

extern const char *const profile_names[PROFILE_COUNT];
extern const char *const outcome_names[OUTCOME_COUNT];

/* Adds a line to the message, or as much of it as fits. */
__attribute__((format(printf, 2, 3))) void run_say(Run *run, const char *format, ...);

/* How many runs have the outcome. SECTION_COUNT stands for every section. */
size_t plan_count(const Plan *plan, Section section, Outcome outcome);
