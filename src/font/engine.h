/* An instance of FreeType whose allocations we see, since it passes over many that fail. */
#pragma once

#include <ft2build.h>
#include FT_FREETYPE_H
#include <stdbool.h>

typedef struct FontEngine {
    FT_Library freetype;
    struct FT_MemoryRec_ memory;
    bool has_run_out;
} FontEngine;

/* NULL if memory has run out. */
FontEngine *font_engine_create(void);
void font_engine_destroy(FontEngine *engine);

/* Whether an allocation has failed since the last call. What FreeType gave is then not to be kept.
 */
bool font_engine_take_failure(FontEngine *engine);
