/* One frame drawn with no display, into a PNG file. The first two exit if they fail. */
#pragma once

#include "examples/support/headless.h"
#include "examples/support/target.h"

void snapshot_open_context(Profile profile);

/* Has as many of the samples as the driver allows. */
Target snapshot_create(int width, int height, int samples);

/* Says what it has written, or what went wrong. */
bool snapshot_write(const Target *target, const char *file);
