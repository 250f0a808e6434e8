/* composite.c is compiled once for each instruction set, under these names. */
#pragma once

#include "tile/cpu/tiler.h"

BandCompositor composite_band_baseline, composite_band_avx2, composite_band_avx512;
