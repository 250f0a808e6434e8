/* Finds and opens typefaces, with instances of FreeType and fontconfig that are ours alone. */
#pragma once

#include <glad/gl.h>
#include <stdbool.h>
#include <stddef.h>

typedef struct Typeface Typeface;

/* A zeroed library is ready, and starts each part on first use. One thread may use it at a time. */
typedef struct {
    struct FontEngine *engine;
    struct _FcConfig *fontconfig;
    Typeface *typefaces;   /* those in use, so that one font is opened once and kerns with itself */
    bool has_lost_metrics; /* for want of memory; whoever reports that clears it */
} FontLibrary;

/* All its typefaces must have been released. */
void font_library_free(FontLibrary *library);

typedef struct {
    /* GL_FONT_GLYPHS_AVAILABLE_NV, GL_FONT_UN*_NV or GL_OUT_OF_MEMORY */
    GLenum status;
    Typeface *typeface; /* a new reference, if glyphs are available */
} FoundTypeface;

FoundTypeface font_library_open_file(FontLibrary *library, const char *file, int face_index);

/* Keeps a copy of the data. */
FoundTypeface font_library_open_memory(FontLibrary *library, const void *data, size_t size,
                                       int face_index);

void typeface_release(Typeface *typeface);
