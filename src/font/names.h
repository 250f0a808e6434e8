/* Finds typefaces by name. `style` holds GL_BOLD_BIT_NV and GL_ITALIC_BIT_NV, as hints. */
#pragma once

#include "font/library.h"

/* An installed family or full name, in any case. Nothing is substituted for one that is absent. */
FoundTypeface font_find_system(FontLibrary *library, const char *name, GLbitfield style);

bool font_name_is_standard(const char *name);

/* DejaVu, or else the machine's default of that kind. "Missing" is available with no typeface. */
FoundTypeface font_find_standard(FontLibrary *library, const char *name, GLbitfield style);
