/* The cases that NVIDIA's driver is known to fail. */
#pragma once

#include "conformance/runner/run.h"

/* Turns a failure that is on the list into a departure, if the subject is that driver. */
void departures_excuse(const Subject *subject, Run *run);

void departures_print(void);
