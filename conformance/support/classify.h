/* Judges a picture, pixel by pixel, against a finer one. */
#pragma once

#include "conformance/runner/check.h"

enum { FINE = 8, GRID = SIDE * FINE }; /* reference points along a pixel, and along the target */

/*
 * Each channel may be off by `tolerance`, which is 0 only for stencil values. The run keeps its
 * first wrong picture, or else its last.
 */
void classify(Site site, const Rgba reference[GRID * GRID], const Rgba observed[SIDE * SIDE],
              int tolerance);
