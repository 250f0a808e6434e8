/* Synchronises the renderer's cached GL state around a drawing command. */
#pragma once

#include "context/context.h"

/* Raises an error and returns false if the command must not draw. */
bool begin_drawing(Context *context);

/* Raises an error if `status` is a failure. */
void end_drawing(Context *context, Status status);
