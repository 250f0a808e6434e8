/* A typeface at a size, as a source of paths. Its items are character codes or glyph indices. */
#pragma once

#include "font/library.h"
#include "font/metrics.h"
#include "path/table.h"

typedef enum {
    FONT_BY_CHARACTER,
    FONT_STANDARD, /* by character too, but with all of Latin-1, and no glyph indices */
    FONT_BY_INDEX,
} FontKind;

typedef struct {
    FontKind kind;
    float em_scale;    /* 0 for font units */
    const Path *model; /* gives its parameters but not its dashes; may be NULL */
    bool skips_missing_glyphs;
} FontOptions;

typedef struct Font Font;

/*
 * Takes the reference to the typeface. Without one, every glyph is the same box. NULL if memory has
 * run out.
 */
Font *font_create(Typeface *typeface, FontOptions options);
void font_release(Font *font);

uint32_t font_glyph_count(const Font *font);

/* Promises `count` glyphs, for the names that are no paths yet. False if memory has run out. */
bool font_promise(Font *font, PathTable *table, GLuint first_name, uint32_t first_item,
                  uint32_t count);

/* In path space. All are -1 if the origin is no glyph. */
Metrics glyph_metrics(PathOrigin glyph);
float glyph_advance(PathOrigin glyph);

/* Zero unless both are characters of one typeface. At the size of the first. */
Point glyph_kerning(PathOrigin first, PathOrigin second);
