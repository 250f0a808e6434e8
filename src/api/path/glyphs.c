/* The five commands that create paths from the glyphs of a font. */
#include "api/arguments.h"
#include "font/font.h"
#include "font/names.h"
#include "hooks.h"
#include "path/name_list.h"

/* The arguments that select a font, named as in the specification. */
typedef struct {
    GLenum fontTarget;
    const char *fontName;
    GLbitfield fontStyle;
    GLuint pathParameterTemplate;
    GLfloat emScale;
} FontRequest;

/* Commands that return a status also return their GL error in it, so each check returns one. */
typedef GLenum FontStatus;
#define OK GL_FONT_GLYPHS_AVAILABLE_NV

static FontStatus check_font_name(Context *context, GLenum fontTarget, const char *fontName,
                                  GLbitfield fontStyle, bool by_index)
{
    bool is_standard = fontTarget == GL_STANDARD_FONT_NAME_NV;
    bool has_indices = fontTarget == GL_SYSTEM_FONT_NAME_NV || fontTarget == GL_FILE_NAME_NV;
    if (!require_enum(context, has_indices || (is_standard && !by_index), fontTarget,
                      "GL_SYSTEM_FONT_NAME_NV, GL_FILE_NAME_NV or, for characters, "
                      "GL_STANDARD_FONT_NAME_NV"))
        return GL_INVALID_ENUM;
    bool is_valid =
        require_array(context, fontName, 1) &&
        require(context, !is_standard || font_name_is_standard(fontName), GL_INVALID_VALUE,
                "fontName is \"%.64s\", but must be Sans, Serif, Mono or Missing", fontName) &&
        require(context, fontStyle <= (GL_BOLD_BIT_NV | GL_ITALIC_BIT_NV), GL_INVALID_VALUE,
                "fontStyle is 0x%X, but may contain only GL_BOLD_BIT_NV and GL_ITALIC_BIT_NV",
                fontStyle);
    return is_valid ? OK : GL_INVALID_VALUE;
}

static FontStatus check_memory(Context *context, bool succeeded)
{
    return require_memory(context, succeeded) ? OK : GL_OUT_OF_MEMORY;
}

static FontStatus create_font(Context *context, FoundTypeface found, GLuint template,
                              FontOptions options, Font **font)
{
    if (found.status == OK) {
        options.model = path_table_find(context->group->paths, template);
        *font = font_create(found.typeface, options);
        return check_memory(context, *font);
    }
    if (found.status == GL_OUT_OF_MEMORY)
        raise_out_of_memory(context);
    else if (found.status == GL_FONT_UNINTELLIGIBLE_NV)
        raise_warning(context, "the font has no readable outlines; no paths were created");
    else
        raise_warning(context, "the font was not found; no paths were created");
    return found.status;
}

static FontStatus open_font(Context *context, FontRequest request, FontOptions options, Font **font)
{
    FontStatus status = check_font_name(context, request.fontTarget, request.fontName,
                                        request.fontStyle, options.kind == FONT_BY_INDEX);
    if (status != OK)
        return status;
    GLfloat emScale = options.em_scale = request.emScale;
    if (!require_not_negative(context, emScale))
        return GL_INVALID_VALUE;

    FontLibrary *library = &context->group->fonts;
    FoundTypeface found;
    if (request.fontTarget == GL_FILE_NAME_NV) {
        found = font_library_open_file(library, request.fontName, 0);
    } else if (request.fontTarget == GL_SYSTEM_FONT_NAME_NV) {
        found = font_find_system(library, request.fontName, request.fontStyle);
    } else {
        found = font_find_standard(library, request.fontName, request.fontStyle);
        options.kind = FONT_STANDARD;
    }
    return create_font(context, found, request.pathParameterTemplate, options, font);
}

static bool open_character_font(Context *context, FontRequest request, GLsizei numGlyphs,
                                GLenum handleMissingGlyphs, Font **font)
{
    FontOptions options = {.kind = FONT_BY_CHARACTER,
                           .skips_missing_glyphs = handleMissingGlyphs == GL_SKIP_MISSING_GLYPH_NV};
    return require_not_negative(context, numGlyphs) &&
           require_enum(
               context,
               options.skips_missing_glyphs || handleMissingGlyphs == GL_USE_MISSING_GLYPH_NV,
               handleMissingGlyphs, "GL_SKIP_MISSING_GLYPH_NV or GL_USE_MISSING_GLYPH_NV") &&
           open_font(context, request, options, font) == OK;
}

/* Creates `count` lazy glyph entries from `first_name`, and releases `font`. */
static FontStatus add_lazy_glyph_range(Context *context, Font *font, GLuint first_name,
                                       GLuint first_item, GLsizei count)
{
    bool succeeded =
        font_promise(font, context->group->paths, first_name, first_item, (uint32_t)count);
    font_release(font);
    return check_memory(context, succeeded);
}

void exec_glPathGlyphsNV(Context *context, GLuint firstPathName, GLenum fontTarget,
                         const void *fontName, GLbitfield fontStyle, GLsizei numGlyphs, GLenum type,
                         const void *charcodes, GLenum handleMissingGlyphs,
                         GLuint pathParameterTemplate, GLfloat emScale)
{
    FontRequest request = {.fontTarget = fontTarget,
                           .fontName = fontName,
                           .fontStyle = fontStyle,
                           .pathParameterTemplate = pathParameterTemplate,
                           .emScale = emScale};
    Font *font = NULL;
    if (!require_enum(context, name_type_is_valid(type), type,
                      "an integer type, GL_n_BYTES, GL_UTF8_NV or GL_UTF16_NV") ||
        !require_array(context, charcodes, numGlyphs) ||
        !open_character_font(context, request, numGlyphs, handleMissingGlyphs, &font))
        return;

    NameList codes = {.type = type, .next = charcodes};
    GLuint code = 0;
    for (GLuint i = 0; i < (GLuint)numGlyphs && i <= ~firstPathName; i++)
        if (!name_list_next(&codes, &code) ||
            !require_memory(context,
                            font_promise(font, context->group->paths, firstPathName + i, code, 1)))
            break;
    font_release(font);
}

void exec_glPathGlyphRangeNV(Context *context, GLuint firstPathName, GLenum fontTarget,
                             const void *fontName, GLbitfield fontStyle, GLuint firstGlyph,
                             GLsizei numGlyphs, GLenum handleMissingGlyphs,
                             GLuint pathParameterTemplate, GLfloat emScale)
{
    FontRequest request = {.fontTarget = fontTarget,
                           .fontName = fontName,
                           .fontStyle = fontStyle,
                           .pathParameterTemplate = pathParameterTemplate,
                           .emScale = emScale};
    Font *font = NULL;
    if (open_character_font(context, request, numGlyphs, handleMissingGlyphs, &font))
        add_lazy_glyph_range(context, font, firstPathName, firstGlyph, numGlyphs);
}

GLenum exec_glPathGlyphIndexArrayNV(Context *context, GLuint firstPathName, GLenum fontTarget,
                                    const void *fontName, GLbitfield fontStyle,
                                    GLuint firstGlyphIndex, GLsizei numGlyphs,
                                    GLuint pathParameterTemplate, GLfloat emScale)
{
    if (!require_not_negative(context, numGlyphs))
        return GL_INVALID_VALUE;
    FontRequest request = {.fontTarget = fontTarget,
                           .fontName = fontName,
                           .fontStyle = fontStyle,
                           .pathParameterTemplate = pathParameterTemplate,
                           .emScale = emScale};
    Font *font = NULL;
    FontStatus status = open_font(context, request, (FontOptions){.kind = FONT_BY_INDEX}, &font);
    return font ? add_lazy_glyph_range(context, font, firstPathName, firstGlyphIndex, numGlyphs)
                : status;
}

GLenum exec_glPathMemoryGlyphIndexArrayNV(Context *context, GLuint firstPathName, GLenum fontTarget,
                                          GLsizeiptr fontSize, const void *fontData,
                                          GLsizei faceIndex, GLuint firstGlyphIndex,
                                          GLsizei numGlyphs, GLuint pathParameterTemplate,
                                          GLfloat emScale)
{
    if (!require_enum(context, fontTarget == GL_STANDARD_FONT_FORMAT_NV, fontTarget,
                      "GL_STANDARD_FONT_FORMAT_NV"))
        return GL_INVALID_ENUM;
    if (!require_not_negative(context, fontSize) || !require_array(context, fontData, fontSize) ||
        !require_not_negative(context, faceIndex) || !require_not_negative(context, numGlyphs) ||
        !require_not_negative(context, emScale))
        return GL_INVALID_VALUE;

    FoundTypeface found =
        font_library_open_memory(&context->group->fonts, fontData, (size_t)fontSize, faceIndex);
    Font *font = NULL;
    FontStatus status =
        create_font(context, found, pathParameterTemplate,
                    (FontOptions){.kind = FONT_BY_INDEX, .em_scale = emScale}, &font);
    return font ? add_lazy_glyph_range(context, font, firstPathName, firstGlyphIndex, numGlyphs)
                : status;
}

GLenum exec_glPathGlyphIndexRangeNV(Context *context, GLenum fontTarget, const void *fontName,
                                    GLbitfield fontStyle, GLuint pathParameterTemplate,
                                    GLfloat emScale, GLuint *baseAndCount)
{
    if (!require_array(context, baseAndCount, 2))
        return GL_INVALID_VALUE;
    baseAndCount[0] = baseAndCount[1] = 0;
    FontRequest request = {.fontTarget = fontTarget,
                           .fontName = fontName,
                           .fontStyle = fontStyle,
                           .pathParameterTemplate = pathParameterTemplate,
                           .emScale = emScale};
    Font *font = NULL;
    FontStatus status = open_font(context, request, (FontOptions){.kind = FONT_BY_INDEX}, &font);
    if (!font)
        return status;

    GLuint count = font_glyph_count(font), base = path_table_reserve(context->group->paths, count);
    if (base && font_promise(font, context->group->paths, base, 0, count)) {
        baseAndCount[0] = base;
        baseAndCount[1] = count;
    }
    font_release(font);
    return check_memory(context, baseAndCount[0]);
}
