/* Results as they come, on standard output: for a person, or as TAP. */
#pragma once

#include "conformance/runner/run.h"

void console_list(const Plan *plan);

void console_begin(const Plan *plan, bool as_tap);
void console_result(const Plan *plan, size_t index);
void console_end(const Plan *plan);
