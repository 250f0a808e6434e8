/* Typographic metrics, in the order of their bits in a metricQueryMask. */
#pragma once

typedef struct {
    float width, height;
    float bearing_x, bearing_y, advance;
    float vertical_bearing_x, vertical_bearing_y, vertical_advance;
    float has_kerning;
} GlyphMetrics;

typedef struct {
    float min_x, min_y, max_x, max_y;
    float units_per_em;
    float ascender, descender, height;
    float max_advance_width, max_advance_height;
    float underline_position, underline_thickness;
    float has_kerning;
    float glyph_count;
} FaceMetrics;

enum { GLYPH_METRIC_BITS = 0x1FF, FACE_METRIC_BITS = 0x3FFF0000, FIRST_FACE_METRIC = 16 };

/* Indexed by bit number. */
typedef union {
    float by_bit[32];
    struct {
        GlyphMetrics glyph;
        float unassigned[FIRST_FACE_METRIC - sizeof(GlyphMetrics) / sizeof(float)];
        FaceMetrics face;
    };
} Metrics;
