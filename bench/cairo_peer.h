/* The workloads that Cairo can draw too: antialiased its own way, into memory, with no upload. */
#pragma once

/* NaN if it has no such workload. */
double milliseconds_in_cairo(const char *workload);
