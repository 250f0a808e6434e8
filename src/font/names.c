#include "font/names.h"

#include "util/array.h"

#include <fontconfig/fontconfig.h>
#include <string.h>

typedef struct {
    const char *name, *family, *generic_family;
} StandardFont;

static const StandardFont standard_fonts[] = {
    {"Sans", "DejaVu Sans", "sans-serif"},
    {"Serif", "DejaVu Serif", "serif"},
    {"Mono", "DejaVu Sans Mono", "monospace"},
    {"Missing", NULL, NULL},
};

/* Takes the list. */
static bool is_empty(FcStrList *list)
{
    bool has_any = list && FcStrListNext(list);
    if (list)
        FcStrListDone(list);
    return !has_any;
}

static bool add_settings(FcConfig *config, const char *text)
{
    return FcConfigParseAndLoadFromMemory(config, (const FcChar8 *)text, FcFalse);
}

/* As FcInitLoadConfigAndFonts, which prints a complaint when it has to fall back on these folders.
 */
static bool configure(FcConfig *config)
{
    static const char fonts[] = "<fontconfig><dir>/usr/share/fonts</dir>"
                                "<dir>/usr/local/share/fonts</dir>"
                                "<dir prefix='xdg'>fonts</dir></fontconfig>";
    static const char caches[] = "<fontconfig><cachedir>/var/cache/fontconfig</cachedir>"
                                 "<cachedir prefix='xdg'>fontconfig</cachedir></fontconfig>";
    bool is_configured =
        FcConfigParseAndLoad(config, NULL, FcFalse) && !is_empty(FcConfigGetConfigFiles(config));
    return (is_configured || add_settings(config, fonts)) &&
           (!is_empty(FcConfigGetCacheDirs(config)) || add_settings(config, caches)) &&
           FcConfigBuildFonts(config);
}

static bool start_fontconfig(FontLibrary *library)
{
    if (library->fontconfig)
        return true;
    FcConfig *config = FcConfigCreate();
    if (config && configure(config))
        library->fontconfig = config;
    else if (config)
        FcConfigDestroy(config);
    return library->fontconfig;
}

static FcPattern *pattern_of_name(const char *property, const char *name)
{
    return FcPatternBuild(NULL, property, FcTypeString, name, FC_OUTLINE, FcTypeBool, FcTrue, NULL);
}

/* Adds to the pattern, or to a new one. */
static FcPattern *with_style(FcPattern *pattern, GLbitfield style)
{
    int weight = style & GL_BOLD_BIT_NV ? FC_WEIGHT_BOLD : FC_WEIGHT_REGULAR;
    int slant = style & GL_ITALIC_BIT_NV ? FC_SLANT_ITALIC : FC_SLANT_ROMAN;
    return FcPatternBuild(pattern, FC_WEIGHT, FcTypeInteger, weight, FC_SLANT, FcTypeInteger, slant,
                          FC_WIDTH, FcTypeInteger, FC_WIDTH_NORMAL, NULL);
}

static void destroy_pattern(FcPattern *pattern)
{
    if (pattern)
        FcPatternDestroy(pattern);
}

/* Takes the match, which may be NULL. */
static FoundTypeface open_match(FontLibrary *library, FcPattern *match)
{
    FoundTypeface found = {.status = GL_FONT_UNAVAILABLE_NV};
    FcChar8 *file = NULL;
    int face_index = 0;
    if (match && FcPatternGetString(match, FC_FILE, 0, &file) == FcResultMatch) {
        FcPatternGetInteger(match, FC_INDEX, 0, &face_index);
        found = font_library_open_file(library, (const char *)file, face_index);
    }
    destroy_pattern(match);
    return found;
}

/* Matching alone always finds something, so it chooses only among the fonts listed by the name. */
static FcPattern *match_exactly(FcConfig *config, const char *property, const char *name,
                                GLbitfield style)
{
    FcPattern *named = pattern_of_name(property, name), *styled = with_style(NULL, style);
    FcObjectSet *kept = FcObjectSetBuild(FC_FILE, FC_INDEX, FC_WEIGHT, FC_SLANT, FC_WIDTH, NULL);
    FcFontSet *fonts = named && styled && kept ? FcFontList(config, named, kept) : NULL;
    FcResult result = FcResultNoMatch;
    FcPattern *match = fonts ? FcFontSetMatch(config, &fonts, 1, styled, &result) : NULL;
    if (fonts)
        FcFontSetDestroy(fonts);
    if (kept)
        FcObjectSetDestroy(kept);
    destroy_pattern(styled);
    destroy_pattern(named);
    return match;
}

static FcPattern *match_generic(FcConfig *config, const char *family, GLbitfield style)
{
    FcPattern *pattern = pattern_of_name(FC_FAMILY, family), *match = NULL;
    if (pattern && with_style(pattern, style) &&
        FcConfigSubstitute(config, pattern, FcMatchPattern)) {
        FcResult result = FcResultNoMatch;
        FcDefaultSubstitute(pattern);
        match = FcFontMatch(config, pattern, &result);
    }
    destroy_pattern(pattern);
    return match;
}

FoundTypeface font_find_system(FontLibrary *library, const char *name, GLbitfield style)
{
    if (!start_fontconfig(library))
        return (FoundTypeface){.status = GL_FONT_TARGET_UNAVAILABLE_NV};
    FcPattern *match = match_exactly(library->fontconfig, FC_FAMILY, name, style);
    if (!match)
        match = match_exactly(library->fontconfig, FC_FULLNAME, name, style);
    return open_match(library, match);
}

static const StandardFont *standard_font_named(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(standard_fonts); i++)
        if (!strcmp(standard_fonts[i].name, name))
            return &standard_fonts[i];
    return NULL;
}

bool font_name_is_standard(const char *name)
{
    return standard_font_named(name);
}

FoundTypeface font_find_standard(FontLibrary *library, const char *name, GLbitfield style)
{
    const StandardFont *standard = standard_font_named(name);
    if (!standard->family)
        return (FoundTypeface){.status = GL_FONT_GLYPHS_AVAILABLE_NV};
    FoundTypeface found = font_find_system(library, standard->family, style);
    if (found.status != GL_FONT_UNAVAILABLE_NV)
        return found;
    return open_match(library, match_generic(library->fontconfig, standard->generic_family, style));
}
