/* Conservative tests for memory accesses: unreachable code counts, and so does an #include. */
#pragma once

#include "glsl/preprocess.h"

/* Image stores, atomic operations and buffer blocks. */
bool shader_has_side_effects(const Preprocessed *source);

/* Framebuffer fetch. */
bool shader_reads_framebuffer(const Preprocessed *source);
