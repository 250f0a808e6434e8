#include "font/typeface.h"

#include "path/edit.h"

#include FT_OUTLINE_H

/* Doubling the coordinates keeps the midpoints that TrueType implies exact. */
enum { OUTLINE_SHIFT = 1 };

/* A tricky font puts its glyphs together by hinting, so it is hinted at a pixel to the font unit.
 */
static FT_Error load_glyph(const Typeface *typeface, FT_UInt glyph)
{
    FT_Face face = typeface->face;
    bool is_tricky = FT_IS_TRICKY(face);
    FT_Error error = is_tricky && !face->size->metrics.y_ppem
                         ? FT_Set_Pixel_Sizes(face, 0, face->units_per_EM)
                         : FT_Err_Ok;
    if (!error)
        error = FT_Load_Glyph(face, glyph, is_tricky ? FT_LOAD_NO_BITMAP : FT_LOAD_NO_SCALE);
    return font_engine_take_failure(typeface->library->engine) ? FT_Err_Out_Of_Memory : error;
}

/* The font units in one of a loaded glyph's. */
static float loaded_unit(const Typeface *typeface)
{
    return FT_IS_TRICKY(typeface->face) ? 1.0f / 64 : 1;
}

GlyphMetrics typeface_glyph_metrics(Typeface *typeface, FT_UInt glyph)
{
    GlyphRecord *record = &typeface->glyphs[glyph];
    if (record->is_known)
        return record->metrics;
    FT_Error error = load_glyph(typeface, glyph);
    typeface->library->has_lost_metrics |= error == FT_Err_Out_Of_Memory;
    if (!error) {
        const FT_Glyph_Metrics *loaded = &typeface->face->glyph->metrics;
        float unit = loaded_unit(typeface);
        record->is_known = true;
        record->metrics = (GlyphMetrics){
            .width = unit * (float)loaded->width,
            .height = unit * (float)loaded->height,
            .bearing_x = unit * (float)loaded->horiBearingX,
            .bearing_y = unit * (float)loaded->horiBearingY,
            .advance = unit * (float)loaded->horiAdvance,
            .vertical_bearing_x = unit * (float)loaded->vertBearingX,
            .vertical_bearing_y = unit * (float)loaded->vertBearingY,
            .vertical_advance = unit * (float)loaded->vertAdvance,
        };
    }
    return record->metrics;
}

FaceMetrics typeface_metrics(const Typeface *typeface)
{
    FT_Face face = typeface->face;
    return (FaceMetrics){
        .min_x = (float)face->bbox.xMin,
        .min_y = (float)face->bbox.yMin,
        .max_x = (float)face->bbox.xMax,
        .max_y = (float)face->bbox.yMax,
        .units_per_em = face->units_per_EM,
        .ascender = face->ascender,
        .descender = face->descender,
        .height = face->height,
        .max_advance_width = face->max_advance_width,
        .max_advance_height = face->max_advance_height,
        .underline_position = face->underline_position,
        .underline_thickness = face->underline_thickness,
        .has_kerning = (float)FT_HAS_KERNING(face),
        .glyph_count = (float)face->num_glyphs,
    };
}

typedef struct {
    Path *path;
    double scale;
} Tracing;

static int append(const Tracing *tracing, GLubyte command, const FT_Vector *const points[3])
{
    float coords[COMMAND_MAX_COORDS] = {0};
    for (size_t i = 0; i < 3 && points[i]; i++) {
        coords[2 * i] = (float)((double)points[i]->x * tracing->scale);
        coords[2 * i + 1] = (float)((double)points[i]->y * tracing->scale);
    }
    return path_append(tracing->path, command, coords) ? FT_Err_Ok : FT_Err_Out_Of_Memory;
}

static int close_contour(const Tracing *tracing)
{
    if (!tracing->path->commands.count)
        return FT_Err_Ok;
    return append(tracing, GL_CLOSE_PATH_NV, (const FT_Vector *[3]){NULL});
}

static int move_to(const FT_Vector *to, void *tracing)
{
    int error = close_contour(tracing);
    return error ? error : append(tracing, GL_MOVE_TO_NV, (const FT_Vector *[3]){to});
}

static int line_to(const FT_Vector *to, void *tracing)
{
    return append(tracing, GL_LINE_TO_NV, (const FT_Vector *[3]){to});
}

static int quadratic_to(const FT_Vector *control, const FT_Vector *to, void *tracing)
{
    return append(tracing, GL_QUADRATIC_CURVE_TO_NV, (const FT_Vector *[3]){control, to});
}

static int cubic_to(const FT_Vector *first, const FT_Vector *second, const FT_Vector *to,
                    void *tracing)
{
    return append(tracing, GL_CUBIC_CURVE_TO_NV, (const FT_Vector *[3]){first, second, to});
}

/* TrueType's outlines run clockwise, and PostScript's the reverse. */
static GLenum fill_mode_of(const FT_Outline *outline)
{
    if (outline->flags & FT_OUTLINE_EVEN_ODD_FILL)
        return GL_INVERT;
    return outline->flags & FT_OUTLINE_REVERSE_FILL ? GL_COUNT_UP_NV : GL_COUNT_DOWN_NV;
}

bool typeface_trace(Typeface *typeface, FT_UInt glyph, double scale, Path *path)
{
    static const FT_Outline_Funcs steps = {move_to,  line_to,       quadratic_to,
                                           cubic_to, OUTLINE_SHIFT, 0};
    FT_GlyphSlot slot = typeface->face->glyph;
    FT_Error error = load_glyph(typeface, glyph);
    if (!error && slot->format == FT_GLYPH_FORMAT_OUTLINE) {
        Tracing tracing = {path, ldexp(scale * loaded_unit(typeface), -OUTLINE_SHIFT)};
        path->parameters.fill_mode = fill_mode_of(&slot->outline);
        error = FT_Outline_Decompose(&slot->outline, &steps, &tracing);
        if (!error)
            error = close_contour(&tracing);
    }
    if (error)
        path->commands.count = path->coords.count = 0;
    return FT_ERROR_BASE(error) != FT_Err_Out_Of_Memory;
}
