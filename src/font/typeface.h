/* The outlines and metrics of one face, unhinted and in font units. */
#pragma once

#include "font/engine.h"
#include "font/library.h"
#include "font/metrics.h"
#include "path/path.h"

#include <sys/stat.h>

typedef struct {
    bool is_known;
    GlyphMetrics metrics;
} GlyphRecord;

struct Typeface {
    size_t references;
    FontLibrary *library;
    Typeface *next;

    /* What it was opened from. */
    struct stat file; /* zeroed if it came from memory */
    int face_index;
    void *data; /* NULL if FreeType maps the file */
    size_t size;

    FT_Face face;
    GlyphRecord *glyphs; /* by glyph index */
};

/*
 * A glyph that the font's data is too damaged to give has no outline, and metrics of zero. They are
 * zero too if memory has run out, which is noted in the library.
 */
GlyphMetrics typeface_glyph_metrics(Typeface *typeface, FT_UInt glyph);

FaceMetrics typeface_metrics(const Typeface *typeface);

/* Appends the outline and sets the fill mode. False if memory has run out. */
bool typeface_trace(Typeface *typeface, FT_UInt glyph, double scale, Path *path);
