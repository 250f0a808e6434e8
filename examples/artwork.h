/* Balloons over a mountain lake at dusk. The y axis points down. */
#pragma once

#include "examples/sketch.h"

enum { ARTWORK_WIDTH = 1200, ARTWORK_HEIGHT = 675 };

void artwork_compose(Sketch *sketch);
