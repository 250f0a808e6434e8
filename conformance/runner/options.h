/* The command line. */
#pragma once

#include "examples/support/headless.h"

enum { EXIT_CANNOT_TEST = 2, MOST_SAMPLES = 32 };

typedef struct {
    bool is_native, is_listing, is_tap;
    int device;
    int timeout;                    /* for one run, in seconds */
    bool profiles[PROFILE_COUNT];   /* none stands for all */
    bool samples[MOST_SAMPLES + 1]; /* none stands for the usual ones */
    bool has_profiles, has_samples;
    const char *junit, *report;
    char *const *patterns; /* ends with NULL */
} Options;

/* Exits if the line is wrong, or asks only for information. */
Options options_parse(int argc, char **argv);
