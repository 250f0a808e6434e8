/* Results as files. */
#pragma once

#include "conformance/runner/run.h"

#include <stdio.h>

void write_junit(FILE *file, const Plan *plan);
void write_report(FILE *file, const Plan *plan);

/* Writes `before`, then `text` so that it stays text in XML and HTML, then `after`. */
void write_escaped(FILE *file, const char *before, const char *text, const char *after);
