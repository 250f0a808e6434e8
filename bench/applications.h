/* Workloads that reproduce the GL call sequences of several classes of application. */
#pragma once

#include "bench/workloads.h"

/* Each name starts with "app ", so `drawing 'app *'` selects all of them. */
extern const Workload application_workloads[];
extern const size_t application_workload_count;
