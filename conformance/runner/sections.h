/* The parts of the specifications that cases cite. */
#pragma once

typedef enum {
    MATRICES,
    INPUTS,
    COMMANDS,
    EXPLICIT,
    SVG,
    POSTSCRIPT,
    GLYPHS,
    EDITING,
    PARAMETERS,
    WEIGHTING,
    TRANSFORMING,
    NAMES,
    FILL,
    ACCESS,
    STROKE,
    COVER,
    GENERATION,
    INSTANCED,
    THEN_COVER,
    LISTS,
    QUERIES,
    METRICS,
    GEOMETRY,
    STATE,
    RASTER,
    MIXED,
    MODULATION,
    SHARED_EDGE,
    SECTION_COUNT
} Section;

typedef struct {
    const char *prefix;    /* of its cases' names */
    const char *extension; /* without GL_; the cases are skipped where it is not advertised */
    const char *number, *title;
} Citation;

extern const Citation citations[SECTION_COUNT];
