/* CSS colours. */
#pragma once

#include <cglm/struct.h>
#include <stdbool.h>

/* A name, #rgb or #rrggbb, rgb() or hsl(), each with or without alpha. Not premultiplied. */
bool read_color(const char *text, vec4s *color);
