/* Which runs the command line asks for. */
#pragma once

#include "conformance/runner/options.h"
#include "conformance/runner/run.h"

/* Exits if a pattern matches nothing. The runs are in memory that child processes share. */
Plan plan_make(const Options *options, Subject *subject);
