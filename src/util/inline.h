#pragma once

/* For a function that is compiled once for each kind of input, or that takes several structures. */
#define ALWAYS_INLINE static inline __attribute__((always_inline))
