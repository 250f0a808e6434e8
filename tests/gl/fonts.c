/* Glyphs, metrics and spacing. The figures are those of DejaVu Sans, with 2048 units to the em. */
#include "tests/support/path_objects.h"

#include <fontconfig/fontconfig.h>
#include <stdio.h>
#include <unistd.h>

enum { ADVANCE_OF_A = 1401, ADVANCE_OF_BOLD_A = 1585, KERNING_OF_AV = -131 };
enum { INDEX_OF_A = 36, ABSENT = 0x4E2D, NONE = 0 };

enum { EXIT_SKIPPED = 77 }; /* to Automake */

#define ADVANCE GL_GLYPH_HORIZONTAL_BEARING_ADVANCE_BIT_NV

static char sans_file[4096];
static char sans_data[2 << 20];
static GLsizeiptr sans_size;

static bool read_dejavu_sans(void)
{
    FcPattern *pattern = FcNameParse((const FcChar8 *)"DejaVu Sans:style=Book:width=100");
    FcResult result = FcResultNoMatch;
    FcPattern *match = FcFontMatch(NULL, pattern, &result);
    FcPatternDestroy(pattern);
    if (!match)
        return false;
    FcChar8 *file = NULL;
    if (FcPatternGetString(match, FC_FILE, 0, &file) == FcResultMatch)
        snprintf(sans_file, sizeof sans_file, "%s", file);
    FcPatternDestroy(match);

    FILE *stream = strstr(sans_file, "DejaVuSans.ttf") ? fopen(sans_file, "rb") : NULL;
    if (!stream)
        return false;
    sans_size = (GLsizeiptr)fread(sans_data, 1, sizeof sans_data, stream);
    return fclose(stream) == 0;
}

static GLuint load(GLenum target, const char *name, GLsizei count, float em_scale)
{
    GLuint base = glGenPathsNV(count);
    glPathGlyphRangeNV(base, target, name, 0, 0, count, GL_SKIP_MISSING_GLYPH_NV, NONE, em_scale);
    return base;
}

static float metric(GLuint path, GLbitfield bit)
{
    float value = NAN;
    glGetPathMetricRangeNV(bit, path, 1, 0, &value);
    return value;
}

static float spacing(GLuint first, GLuint second, float advance_scale, float kerning_scale)
{
    float value = NAN;
    glGetPathSpacingNV(GL_ADJACENT_PAIRS_NV, 2, GL_UNSIGNED_INT, (GLuint[]){first, second}, 0,
                       advance_scale, kerning_scale, GL_TRANSLATE_X_NV, &value);
    return value;
}

static void kerning_has_the_scale_of_the_advances(void **state)
{
    (void)state;
    GLuint file = load(GL_FILE_NAME_NV, sans_file, 128, 512);
    assert_near(spacing(file + 'A', file + 'V', 1, 1), (ADVANCE_OF_A + KERNING_OF_AV) / 4.0, 0);

    GLuint standard = load(GL_STANDARD_FONT_NAME_NV, "Sans", 128, 2048), copy = glGenPathsNV(1);
    glCopyPathNV(copy, standard + 'A');
    assert_near(spacing(standard + 'A', standard + 'V', 0, 1), KERNING_OF_AV, 0);
    assert_near(spacing(copy, standard + 'V', 0, 1), KERNING_OF_AV, 0);
    GLuint serif = load(GL_STANDARD_FONT_NAME_NV, "Serif", 128, 2048);
    assert_near(spacing(copy, serif + 'V', 0, 1), 0, 0);
}

static void a_path_without_metrics_advances_by_its_width(void **state)
{
    (void)state;
    GLuint path = path_of_svg("M10 0h25v5");
    assert_near(spacing(path, path, 2, 1), 50, 0);
    assert_near(spacing(path + 1, path, 2, 1), 0, 0);
}

static void an_em_scale_of_zero_gives_font_units(void **state)
{
    (void)state;
    GLuint base = load(GL_SYSTEM_FONT_NAME_NV, "dejavu sans", 128, 0);
    assert_near(metric(base + 'A', ADVANCE), ADVANCE_OF_A, 0);
    assert_box(base + 'L', GL_PATH_OBJECT_BOUNDING_BOX_NV, COORDS(201, 0, 1130, 1493));
}

static float advance_of_a(const char *system_name, GLbitfield style)
{
    GLuint glyph = glGenPathsNV(1);
    glPathGlyphRangeNV(glyph, GL_SYSTEM_FONT_NAME_NV, system_name, style, 'A', 1,
                       GL_USE_MISSING_GLYPH_NV, NONE, 2048);
    return metric(glyph, ADVANCE);
}

static void the_style_or_the_full_name_chooses_the_face(void **state)
{
    (void)state;
    assert_near(advance_of_a("DejaVu Sans", 0), ADVANCE_OF_A, 0);
    assert_near(advance_of_a("DejaVu Sans", GL_BOLD_BIT_NV), ADVANCE_OF_BOLD_A, 0);
    assert_near(advance_of_a("DejaVu Sans Bold", 0), ADVANCE_OF_BOLD_A, 0);
    assert_near(advance_of_a("DejaVu", 0), -1, 0);
}

static void a_template_gives_all_but_its_fill_mode_and_dashes(void **state)
{
    (void)state;
    GLuint template = path_of_svg(""), glyph = glGenPathsNV(1);
    glPathParameteriNV(template, GL_PATH_FILL_MODE_NV, GL_INVERT);
    glPathParameteriNV(template, GL_PATH_STROKE_WIDTH_NV, 9);
    glPathDashArrayNV(template, 1, (float[]){2});
    glPathGlyphRangeNV(glyph, GL_FILE_NAME_NV, sans_file, 0, 'A', 1, GL_USE_MISSING_GLYPH_NV,
                       template, 16);
    glDeletePathsNV(template, 1);
    assert_int_equal(path_integer(glyph, GL_PATH_FILL_MODE_NV), GL_COUNT_DOWN_NV);
    assert_int_equal(path_integer(glyph, GL_PATH_STROKE_WIDTH_NV), 9);
    assert_int_equal(path_integer(glyph, GL_PATH_DASH_ARRAY_COUNT_NV), 0);
}

static void only_copies_and_edits_keep_metrics(void **state)
{
    (void)state;
    GLuint base = load(GL_FILE_NAME_NV, sans_file, 128, 2048);
    glPathSubCoordsNV(base + 'A', 0, 1, GL_FLOAT, (float[]){-500});
    glInterpolatePathsNV(base + 'B', base + 'B', base + 'B', 0.5f);
    glTransformPathNV(base + 'C', base + 'C', GL_NONE, NULL);
    glPathStringNV(base + 'D', GL_PATH_FORMAT_SVG_NV, 4, "M1 2");
    float advances[4];
    glGetPathMetricsNV(ADVANCE, 4, GL_UTF8_NV, "ABCD", base, 0, advances);
    assert_floats(advances, COORDS(ADVANCE_OF_A, -1, -1, -1));
}

static GLenum load_from_memory(GLuint first, GLsizeiptr size, const void *data, GLsizei face)
{
    return glPathMemoryGlyphIndexArrayNV(first, GL_STANDARD_FONT_FORMAT_NV, size, data, face,
                                         INDEX_OF_A, 30, NONE, 2048);
}

static void glyphs_by_index_have_no_kerning(void **state)
{
    (void)state;
    assert_int_equal(load_from_memory(100, sans_size, sans_data, 0), GL_FONT_GLYPHS_AVAILABLE_NV);
    assert_near(metric(100, GL_GLYPH_HAS_KERNING_BIT_NV), 0, 0);
    assert_near(metric(100, GL_FONT_HAS_KERNING_BIT_NV), 0, 0);
    assert_near(spacing(100, 100 + 'V' - 'A', 1, 1), ADVANCE_OF_A, 0);
}

static void a_font_that_cannot_be_loaded_says_why(void **state)
{
    (void)state;
    assert_int_equal(load_from_memory(100, 10, "not a font", 0), GL_FONT_UNINTELLIGIBLE_NV);
    assert_int_equal(load_from_memory(100, 200, sans_data, 0), GL_FONT_UNINTELLIGIBLE_NV);
    assert_int_equal(load_from_memory(100, sans_size, sans_data, 1), GL_FONT_UNINTELLIGIBLE_NV);
    assert_int_equal(
        glPathGlyphIndexArrayNV(100, GL_SYSTEM_FONT_NAME_NV, "No Such Font", 0, 0, 9, NONE, 1),
        GL_FONT_UNAVAILABLE_NV);
    assert_gl_error(GL_NO_ERROR);
    assert_int_equal(load_from_memory(100, -1, sans_data, 0), GL_INVALID_VALUE);
    assert_gl_error(GL_INVALID_VALUE);
    assert_false(glIsPathNV(100));
}

static void the_standard_fonts_have_all_of_latin_1(void **state)
{
    (void)state;
    const char *const names[] = {"Sans", "Serif", "Mono", "Missing"};
    for (int i = 0; i < 4; i++) {
        GLuint base = load(GL_STANDARD_FONT_NAME_NV, names[i], 256, 2048);
        for (GLuint code = 0; code < 256; code++)
            assert_true(glIsPathNV(base + code));
        assert_true(path_integer(base + 0xE9, GL_PATH_COMMAND_COUNT_NV) > 0);
        assert_near(metric(base, GL_FONT_NUM_GLYPH_INDICES_BIT_NV), -1, 0);
    }
}

static void characters_come_in_every_type(void **state)
{
    (void)state;
    const struct {
        GLenum type;
        const void *codes;
    } lists[] = {{GL_2_BYTES, "\0i\0A"},
                 {GL_3_BYTES, "\0\0i\0\0A"},
                 {GL_4_BYTES, "\0\0\0i\0\0\0A"},
                 {GL_UTF16_NV, u"\U00010300A"}};
    for (int i = 0; i < 4; i++) {
        GLuint base = glGenPathsNV(2);
        glPathGlyphsNV(base, GL_FILE_NAME_NV, sans_file, 0, 2, lists[i].type, lists[i].codes,
                       GL_SKIP_MISSING_GLYPH_NV, NONE, 2048);
        assert_true(glIsPathNV(base));
        assert_near(metric(base + 1, ADVANCE), ADVANCE_OF_A, 0);
    }
}

static void later_fonts_fill_only_the_gaps(void **state)
{
    (void)state;
    enum { UNICODE = 0x110000, ALEF = 0x5D0 };
    GLuint base = load(GL_STANDARD_FONT_NAME_NV, "Mono", UNICODE, 1);
    assert_false(glIsPathNV(base + ALEF));
    glPathGlyphRangeNV(base, GL_FILE_NAME_NV, sans_file, 0, 0, UNICODE, GL_SKIP_MISSING_GLYPH_NV,
                       NONE, 1);
    assert_false(glIsPathNV(base + ABSENT));
    glPathGlyphRangeNV(base, GL_STANDARD_FONT_NAME_NV, "Missing", 0, 0, UNICODE,
                       GL_USE_MISSING_GLYPH_NV, NONE, 1);
    assert_near(metric(base + 'i', ADVANCE), metric(base + 'W', ADVANCE), 0);
    assert_near(metric(base + ALEF, GL_FONT_HAS_KERNING_BIT_NV), 1, 0);
    assert_int_equal(path_integer(base + ABSENT, GL_PATH_COMMAND_COUNT_NV), 2);
    glDeletePathsNV(base + 'i', 1);
    assert_false(glIsPathNV(base + 'i'));
    assert_true(glIsPathNV(base + 'j'));
}

static FILE *create_temporary(char *name)
{
    FILE *stream = fdopen(mkstemp(name), "wb");
    assert_non_null(stream);
    return stream;
}

static void glyphs_outlive_their_file(void **state)
{
    (void)state;
    char name[] = "/tmp/nvpr-font-XXXXXX";
    FILE *stream = create_temporary(name);
    fwrite(sans_data, 1, (size_t)sans_size, stream);
    fclose(stream);
    GLuint base = load(GL_FILE_NAME_NV, name, 128, 2048);
    assert_int_equal(truncate(name, 0), 0);
    unlink(name);
    assert_box(base + 'L', GL_PATH_OBJECT_BOUNDING_BOX_NV, COORDS(201, 0, 1130, 1493));
}

static void a_standard_name_works_without_its_dejavu_font(void **state)
{
    (void)state;
    char name[] = "/tmp/nvpr-fonts-XXXXXX";
    FILE *stream = create_temporary(name);
    fprintf(stream,
            "<fontconfig><dir>%.*s</dir><cachedir>/var/cache/fontconfig</cachedir><selectfont>"
            "<rejectfont><glob>*Serif*</glob></rejectfont></selectfont></fontconfig>",
            (int)(strrchr(sans_file, '/') - sans_file), sans_file);
    fclose(stream);
    setenv("FONTCONFIG_FILE", name, true);
    GLuint system = load(GL_SYSTEM_FONT_NAME_NV, "DejaVu Serif", 128, 1);
    GLuint standard = load(GL_STANDARD_FONT_NAME_NV, "Serif", 128, 1);
    unsetenv("FONTCONFIG_FILE");
    unlink(name);
    assert_false(glIsPathNV(system + 'A'));
    assert_true(path_integer(standard + 'A', GL_PATH_COMMAND_COUNT_NV) > 0);
}

/* Gives the count of bytes that went to the standard error meanwhile. */
static long load_sans_under(const char *configuration, GLuint *base)
{
    FILE *printed = tmpfile();
    assert_non_null(printed);
    int saved = dup(STDERR_FILENO);
    dup2(fileno(printed), STDERR_FILENO);
    setenv("FONTCONFIG_FILE", configuration, true);
    *base = load(GL_STANDARD_FONT_NAME_NV, "Sans", 128, 2048);
    unsetenv("FONTCONFIG_FILE");
    dup2(saved, STDERR_FILENO);
    close(saved);
    long size = lseek(fileno(printed), 0, SEEK_END);
    fclose(printed);
    return size;
}

static void fonts_are_found_quietly_without_a_configuration(void **state)
{
    (void)state;
    GLuint base;
    assert_int_equal(load_sans_under("/nonexistent/fonts.conf", &base), 0);
    if (strstr(sans_file, "/usr/share/fonts/") != sans_file)
        skip();
    assert_near(metric(base + 'A', ADVANCE), ADVANCE_OF_A, 0);
}

static void a_configuration_without_fonts_or_caches_gives_none_quietly(void **state)
{
    (void)state;
    char name[] = "/tmp/nvpr-fonts-XXXXXX";
    FILE *stream = create_temporary(name);
    fputs("<fontconfig/>", stream);
    fclose(stream);
    GLuint base;
    long printed = load_sans_under(name, &base);
    unlink(name);
    assert_int_equal(printed, 0);
    assert_false(glIsPathNV(base + 'A'));
}

/* FreeType knows such fonts by their family names. */
static void a_font_that_needs_hinting_keeps_its_units(void **state)
{
    (void)state;
    static const char family[] = "\0D\0e\0j\0a\0V\0u\0 ", tricky[] = "\0M\0i\0n\0g\0L\0i\0U";
    static char data[sizeof sans_data];
    size_t size = (size_t)sans_size, length = sizeof family - 1;
    for (char *at = memcpy(data, sans_data, size);
         (at = memmem(at, size - (size_t)(at - data), family, length));)
        memcpy(at, tricky, length);
    assert_non_null(memmem(data, size, tricky, length));

    GLuint glyph = glGenPathsNV(1);
    glPathMemoryGlyphIndexArrayNV(glyph, GL_STANDARD_FONT_FORMAT_NV, sans_size, data, 0, INDEX_OF_A,
                                  1, NONE, 2048);
    float box[4];
    glGetPathParameterfvNV(glyph, GL_PATH_OBJECT_BOUNDING_BOX_NV, box);
    assert_near(box[3], 1493, 2);
    assert_near(metric(glyph, ADVANCE), ADVANCE_OF_A, 2);
}

int main(void)
{
    if (!read_dejavu_sans()) {
        puts("DejaVu Sans is not installed");
        return EXIT_SKIPPED;
    }
    const struct CMUnitTest tests[] = {
        context_test(kerning_has_the_scale_of_the_advances),
        context_test(a_path_without_metrics_advances_by_its_width),
        context_test(an_em_scale_of_zero_gives_font_units),
        context_test(the_style_or_the_full_name_chooses_the_face),
        context_test(a_template_gives_all_but_its_fill_mode_and_dashes),
        context_test(only_copies_and_edits_keep_metrics),
        context_test(glyphs_by_index_have_no_kerning),
        context_test(a_font_that_cannot_be_loaded_says_why),
        context_test(the_standard_fonts_have_all_of_latin_1),
        context_test(characters_come_in_every_type),
        context_test(later_fonts_fill_only_the_gaps),
        context_test(glyphs_outlive_their_file),
        context_test(a_standard_name_works_without_its_dejavu_font),
        context_test(fonts_are_found_quietly_without_a_configuration),
        context_test(a_configuration_without_fonts_or_caches_gives_none_quietly),
        context_test(a_font_that_needs_hinting_keeps_its_units),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
