#include "font/font.h"

#include "font/typeface.h"
#include "path/edit.h"

#include <string.h>

enum { LATIN_1_END = 256 };

/* The bits of the metrics that are not lengths. */
enum {
    UNSCALED_METRICS = GL_GLYPH_HAS_KERNING_BIT_NV | GL_FONT_UNITS_PER_EM_BIT_NV |
                       GL_FONT_HAS_KERNING_BIT_NV | GL_FONT_NUM_GLYPH_INDICES_BIT_NV
};

struct Font {
    PathSource source; /* first, so that a source can be cast back */
    Typeface *typeface;
    FontKind kind;
    bool skips_missing_glyphs;
    double scale; /* from font units to path space */
    PathParameters parameters;
};

/* The font of no typeface: a hollow box, with the proportions of DejaVu's missing glyph. */
enum { BOX_LEFT = 102, BOX_WIDTH = 1024, BOX_HEIGHT = 1444, BOX_WALL = 114, BOX_EM = 2048 };

static const Metrics box_metrics = {
    .glyph = {.width = BOX_WIDTH,
              .height = BOX_HEIGHT,
              .bearing_x = BOX_LEFT,
              .bearing_y = BOX_HEIGHT,
              .advance = BOX_WIDTH + 2 * BOX_LEFT,
              .vertical_bearing_x = -0.5f * BOX_WIDTH,
              .vertical_bearing_y = 0.5f * (BOX_EM - BOX_HEIGHT),
              .vertical_advance = BOX_EM},
    .face = {.min_x = BOX_LEFT,
             .max_x = BOX_LEFT + BOX_WIDTH,
             .max_y = BOX_HEIGHT,
             .units_per_em = BOX_EM,
             .ascender = BOX_HEIGHT,
             .height = BOX_EM,
             .max_advance_width = BOX_WIDTH + 2 * BOX_LEFT,
             .max_advance_height = BOX_EM,
             .underline_position = -2 * BOX_WALL,
             .underline_thickness = BOX_WALL},
};

static bool trace_box(double scale, Path *path)
{
    float rects[2][COMMAND_MAX_COORDS] = {
        {BOX_LEFT, 0, BOX_WIDTH, BOX_HEIGHT},
        {BOX_LEFT + BOX_WALL, BOX_HEIGHT - BOX_WALL, BOX_WIDTH - 2 * BOX_WALL,
         2 * BOX_WALL - BOX_HEIGHT},
    };
    for (int i = 0; i < 8; i++)
        rects[i / 4][i % 4] *= (float)scale;
    return path_append(path, GL_RECT_NV, rects[0]) && path_append(path, GL_RECT_NV, rects[1]);
}

/* 0, the index of the missing glyph, for a character that the typeface lacks. */
static FT_UInt glyph_index(const Font *font, uint32_t item)
{
    return font->kind == FONT_BY_INDEX ? item : FT_Get_Char_Index(font->typeface->face, item);
}

/* A standard font must have the control characters. They take no room and show nothing. */
static bool is_blank(const Font *font, uint32_t item)
{
    return font->kind == FONT_STANDARD && (item < 0x20 || (item >= 0x7F && item < 0xA0));
}

static bool make_glyph(PathSource *source, uint32_t item, Path *path)
{
    const Font *font = (const Font *)source;
    path->parameters = font->parameters;
    if (!font->typeface)
        return trace_box(font->scale, path);
    return is_blank(font, item) ||
           typeface_trace(font->typeface, glyph_index(font, item), font->scale, path);
}

static void destroy(PathSource *source)
{
    typeface_release(((Font *)source)->typeface);
    free(source);
}

Font *font_create(Typeface *typeface, FontOptions options)
{
    Font *font = malloc(sizeof *font);
    if (!font) {
        typeface_release(typeface);
        return NULL;
    }
    double units_per_em = typeface ? typeface->face->units_per_EM : BOX_EM;
    *font = (Font){
        .source = {.references = 1, .make = make_glyph, .destroy = destroy},
        .typeface = typeface,
        .kind = options.kind,
        .skips_missing_glyphs = typeface && options.skips_missing_glyphs,
        .scale = options.em_scale == 0 ? 1 : options.em_scale / units_per_em,
        .parameters = options.model ? options.model->parameters : path_empty().parameters,
    };
    memset(&font->parameters.stroke.dashes, 0, sizeof font->parameters.stroke.dashes);
    font->parameters.fill_mode = GL_COUNT_UP_NV;
    return font;
}

void font_release(Font *font)
{
    path_source_release(&font->source);
}

uint32_t font_glyph_count(const Font *font)
{
    return (uint32_t)font->typeface->face->num_glyphs;
}

static bool has_character(const Font *font, uint32_t code)
{
    return (font->kind == FONT_STANDARD && code < LATIN_1_END) || glyph_index(font, code);
}

/* The end of the run of items from `first` on that the font gives, which may be empty. */
static uint64_t end_of_run(const Font *font, uint64_t first, uint64_t limit)
{
    if (font->kind == FONT_BY_INDEX) {
        uint64_t end = font_glyph_count(font) < limit ? font_glyph_count(font) : limit;
        return end > first ? end : first;
    }
    if (!font->skips_missing_glyphs)
        return limit;
    while (first < limit && has_character(font, (uint32_t)first))
        first++;
    return first;
}

/* The next item that the font gives after one that it lacks. */
static uint64_t start_of_run(const Font *font, uint64_t lacking, uint64_t limit)
{
    FT_UInt glyph = 0;
    FT_ULong next = 0;
    if (font->kind != FONT_BY_INDEX && lacking + 1 < limit)
        next = FT_Get_Next_Char(font->typeface->face, lacking, &glyph);
    return glyph && next > lacking ? next : limit;
}

bool font_promise(Font *font, PathTable *table, GLuint first_name, uint32_t first_item,
                  uint32_t count)
{
    /* Neither the names nor the items wrap round. */
    uint32_t highest = first_name > first_item ? first_name : first_item;
    uint64_t limit = first_item + (count > ~highest ? ~highest + UINT64_C(1) : count);
    uint32_t offset = first_item - first_name;

    for (uint64_t first = first_item, end; first < limit; first = start_of_run(font, end, limit)) {
        end = end_of_run(font, first, limit);
        NameRange run = {(GLuint)first - offset, (GLuint)end - 1 - offset};
        if (end > first && !path_table_promise(table, run, (NameSource){&font->source, offset}))
            return false;
    }
    return true;
}

/* NULL if the origin is no glyph. */
static const Font *font_of(PathOrigin origin)
{
    return origin.source && origin.source->make == make_glyph ? (const Font *)origin.source : NULL;
}

static GlyphMetrics unscaled_glyph_metrics(const Font *font, uint32_t item)
{
    if (!font->typeface)
        return box_metrics.glyph;
    return is_blank(font, item) ? (GlyphMetrics){0}
                                : typeface_glyph_metrics(font->typeface, glyph_index(font, item));
}

Metrics glyph_metrics(PathOrigin glyph)
{
    const Font *font = font_of(glyph);
    Metrics metrics = {0};
    if (!font) {
        for (size_t bit = 0; bit < COUNT_OF(metrics.by_bit); bit++)
            metrics.by_bit[bit] = -1;
        return metrics;
    }

    metrics.glyph = unscaled_glyph_metrics(font, glyph.item);
    metrics.face = font->typeface ? typeface_metrics(font->typeface) : box_metrics.face;
    if (font->kind == FONT_BY_INDEX)
        metrics.face.has_kerning = 0;
    if (font->kind == FONT_STANDARD)
        metrics.face.glyph_count = -1;
    metrics.glyph.has_kerning = metrics.face.has_kerning;
    for (size_t bit = 0; bit < COUNT_OF(metrics.by_bit); bit++)
        if (!((unsigned)UNSCALED_METRICS >> bit & 1))
            metrics.by_bit[bit] = (float)(metrics.by_bit[bit] * font->scale);
    return metrics;
}

float glyph_advance(PathOrigin glyph)
{
    const Font *font = font_of(glyph);
    return font ? (float)(unscaled_glyph_metrics(font, glyph.item).advance * font->scale) : -1;
}

static bool can_kern(const Font *font)
{
    return font && font->typeface && font->kind != FONT_BY_INDEX;
}

Point glyph_kerning(PathOrigin first, PathOrigin second)
{
    const Font *left = font_of(first), *right = font_of(second);
    FT_Vector kerning = {0, 0};
    if (!can_kern(left) || !can_kern(right) || left->typeface != right->typeface ||
        FT_Get_Kerning(left->typeface->face, glyph_index(left, first.item),
                       glyph_index(right, second.item), FT_KERNING_UNSCALED, &kerning))
        return (Point){0, 0};
    return point_scale((Point){(double)kerning.x, (double)kerning.y}, left->scale);
}
