/*
 * Jobs in a child process, so that a crash or a hang costs one job. The child lasts as long as it
 * behaves, because starting a driver takes longer than most cases do.
 */
#pragma once

#include <stddef.h>

typedef struct {
    size_t count;
    int timeout; /* for each job, in seconds */
    void *user;
    void (*work)(void *user, size_t job); /* in the child */
    /* In the parent, in order. The accident is NULL if the work returned. */
    void (*finish)(void *user, size_t job, const char *accident);
} Jobs;

void isolation_run(const Jobs *jobs);

/* Zeroed memory, in which the parent sees what a child has written. */
void *isolation_share(size_t size);
