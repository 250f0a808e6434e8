/* The specification models its standard fonts on DejaVu, so the numbers are from those files. */
#include "conformance/support/calls.h"

#include <fcntl.h>
#include <glob.h>
#include <math.h>
#include <sys/mman.h>
#include <unistd.h>

enum { BASE = 1000, EM = 2048, NO_CHARACTER = 0x10FFF0, INDEX_OF_H = 43 };
enum { H_ADVANCE = 1540, H_HEIGHT = 1493, I_ADVANCE = 604, MONO_ADVANCE = 1233 };

#define ADVANCE GL_GLYPH_HORIZONTAL_BEARING_ADVANCE_BIT_NV
#define STANDARD GL_STANDARD_FONT_NAME_NV

static const char *sans_file(void)
{
    static glob_t found;
    if (!found.gl_pathc &&
        glob("/usr/share/fonts/{,*/,*/*/}DejaVuSans.ttf", GLOB_BRACE, NULL, &found))
        skip("DejaVuSans.ttf is not under /usr/share/fonts");
    return found.gl_pathv[0];
}

static void load_ascii(GLenum target, const char *name, GLbitfield style, GLfloat em_scale)
{
    glDeletePathsNV(BASE, 128);
    glPathGlyphRangeNV(BASE, target, name, style, 0, 128, GL_SKIP_MISSING_GLYPH_NV, ABSENT,
                       em_scale);
}

static GLfloat metric(GLuint path, GLbitfield bit)
{
    GLfloat value = NAN;
    glGetPathMetricRangeNV(bit, path, 1, 0, &value);
    return value;
}

CASE(GLYPHS, standard_fonts)
{
    load_ascii(STANDARD, "Sans", 0, EM);
    expect_near(metric(BASE + 'H', ADVANCE), H_ADVANCE, 1);
    expect_near(metric(BASE + 'H', GL_FONT_NUM_GLYPH_INDICES_BIT_NV), -1, 0);
    load_ascii(STANDARD, "Sans", GL_BOLD_BIT_NV, EM);
    expect_near(metric(BASE + 'H', ADVANCE), 1714, 1);
    load_ascii(STANDARD, "Serif", 0, EM);
    expect_near(metric(BASE + 'H', ADVANCE), 1786, 1);
    load_ascii(STANDARD, "Mono", GL_ITALIC_BIT_NV, EM);
    expect_near(metric(BASE + 'H', ADVANCE), MONO_ADVANCE, 1);
    expect_near(metric(BASE + 'i', ADVANCE), MONO_ADVANCE, 1);
    load_ascii(STANDARD, "Missing", 0, EM);
    expect_between(metric(BASE + 'H', GL_GLYPH_WIDTH_BIT_NV), 1, 2 * EM);
    expect_near(metric(BASE + 'H', ADVANCE), metric(BASE + 'i', ADVANCE), 0);
}

CASE(GLYPHS, glyph_is_drawn, .drawing = DRAWS)
{
    const double scale = 64.0 / EM;
    start_picture(0);
    load_ascii(GL_FILE_NAME_NV, sans_file(), 0, 64);
    use_color(WHITE);
    fill(BASE + 'H');
    reference_paint_box(201 * scale, 0, 202 * scale, H_HEIGHT * scale, WHITE);
    reference_paint_box(1137 * scale, 0, 202 * scale, H_HEIGHT * scale, WHITE);
    reference_paint_box(201 * scale, 711 * scale, 1138 * scale, 170 * scale, WHITE);
    expect_colors();
}

CASE(GLYPHS, system_font)
{
    load_ascii(GL_SYSTEM_FONT_NAME_NV, "No Such Typeface", 0, EM);
    expect_equal(glIsPathNV(BASE + 'H'), GL_FALSE);
    load_ascii(GL_SYSTEM_FONT_NAME_NV, "DejaVu Sans", 0, EM);
    if (!glIsPathNV(BASE + 'H'))
        skip("the system has no font named DejaVu Sans");
    expect_near(metric(BASE + 'H', ADVANCE), H_ADVANCE, 1);
}

static void check_codes(GLenum type, const void *h_and_i)
{
    about("type 0x%X", type);
    glDeletePathsNV(BASE, 2);
    glPathGlyphsNV(BASE, STANDARD, "Sans", 0, 2, type, h_and_i, GL_SKIP_MISSING_GLYPH_NV, ABSENT,
                   EM);
    expect_near(metric(BASE, ADVANCE), H_ADVANCE, 1);
    expect_near(metric(BASE + 1, ADVANCE), I_ADVANCE, 1);
}

CASE(GLYPHS, character_code_types)
{
    check_codes(GL_UNSIGNED_BYTE, "HI");
    check_codes(GL_UNSIGNED_SHORT, (GLushort[]){'H', 'I'});
    check_codes(GL_UNSIGNED_INT, (GLuint[]){'H', 'I'});
    check_codes(GL_UTF8_NV, "H\xC3\x8C"); /* I with a grave accent */
    check_codes(GL_UTF16_NV, (GLushort[]){'H', 0xCC});
}

CASE(GLYPHS, character_codes_as_bytes)
{
    check_codes(GL_2_BYTES_NV, (GLubyte[16]){0, 'H', 0, 'I'});
    check_codes(GL_3_BYTES_NV, (GLubyte[16]){0, 0, 'H', 0, 0, 'I'});
    check_codes(GL_4_BYTES_NV, (GLubyte[16]){0, 0, 0, 'H', 0, 0, 0, 'I'});
}

CASE(GLYPHS, missing_glyphs)
{
    const char *file = sans_file();
    glPathGlyphRangeNV(BASE, GL_FILE_NAME_NV, file, 0, NO_CHARACTER, 1, GL_SKIP_MISSING_GLYPH_NV,
                       ABSENT, EM);
    expect_equal(glIsPathNV(BASE), GL_FALSE);
    glPathGlyphRangeNV(BASE, GL_FILE_NAME_NV, file, 0, NO_CHARACTER, 1, GL_USE_MISSING_GLYPH_NV,
                       ABSENT, EM);
    expect_equal(glIsPathNV(BASE), GL_TRUE);
}

CASE(GLYPHS, template_and_existing_paths)
{
    specify_svg(BASE, "M1 2");
    glPathParameterfNV(BASE, GL_PATH_STROKE_WIDTH_NV, 7);
    glPathGlyphRangeNV(BASE, STANDARD, "Sans", 0, 'H', 2, GL_USE_MISSING_GLYPH_NV, BASE, EM);
    expect_path(BASE, COMMANDS(GL_MOVE_TO_NV), COORDS(1, 2));
    expect_near(metric(BASE + 1, ADVANCE), I_ADVANCE, 1);
    expect_near(float_parameter(BASE + 1, GL_PATH_STROKE_WIDTH_NV), 7, 0);
}

CASE(GLYPHS, scale_of_zero_gives_font_units)
{
    load_ascii(GL_FILE_NAME_NV, sans_file(), 0, 0);
    expect_near(float_parameters(BASE + 'H', GL_PATH_OBJECT_BOUNDING_BOX_NV)[3], H_HEIGHT, 1);
}

CASE(GLYPHS, truetype_counts_down)
{
    load_ascii(GL_FILE_NAME_NV, sans_file(), 0, EM);
    expect_equal(integer_parameter(BASE + 'H', GL_PATH_FILL_MODE_NV), GL_COUNT_DOWN_NV);
}

CASE(GLYPHS, by_index)
{
    const char *file = sans_file();
    expect_equal(glPathGlyphIndexArrayNV(BASE, GL_FILE_NAME_NV, file, 0, INDEX_OF_H, 2, ABSENT, EM),
                 GL_FONT_GLYPHS_AVAILABLE_NV);
    expect_near(metric(BASE + 1, ADVANCE), I_ADVANCE, 1);

    GLuint range[2] = {0, 0};
    expect_equal(glPathGlyphIndexRangeNV(GL_FILE_NAME_NV, file, 0, ABSENT, EM, range),
                 GL_FONT_GLYPHS_AVAILABLE_NV);
    expect_near(metric(range[0] + INDEX_OF_H, ADVANCE), H_ADVANCE, 1);
    expect_near(metric(BASE, GL_FONT_NUM_GLYPH_INDICES_BIT_NV), range[1], 0);
    expect_equal(glPathGlyphIndexRangeNV(GL_FILE_NAME_NV, "no such file.ttf", 0, ABSENT, EM, range),
                 GL_FONT_UNAVAILABLE_NV);
    expect_equal(range[0] | range[1], 0);
}

static GLenum load_memory(GLenum target, const void *data, GLsizeiptr size, GLsizei face)
{
    return glPathMemoryGlyphIndexArrayNV(BASE, target, size, data, face, INDEX_OF_H, 2, ABSENT, EM);
}

CASE(GLYPHS, from_memory)
{
    int file = open(sans_file(), O_RDONLY | O_CLOEXEC);
    off_t size = lseek(file, 0, SEEK_END);
    void *data = mmap(NULL, (size_t)size, PROT_READ, MAP_PRIVATE, file, 0);
    close(file);
    if (data == MAP_FAILED)
        skip("DejaVuSans.ttf cannot be read");
    expect_error(GL_INVALID_ENUM,
                 expect_equal(load_memory(GL_FILE_NAME_NV, data, size, 0), GL_INVALID_ENUM));
    expect_error(GL_INVALID_VALUE, load_memory(GL_STANDARD_FONT_FORMAT_NV, data, size, -1));
    expect_equal(load_memory(GL_STANDARD_FONT_FORMAT_NV, data, size, 0),
                 GL_FONT_GLYPHS_AVAILABLE_NV);
    expect_near(metric(BASE, ADVANCE), H_ADVANCE, 1);
    glDeletePathsNV(BASE, 2);
    munmap(data, (size_t)size);
}

CASE(GLYPHS, data_that_is_no_font)
{
    static const char text[256] = "This is no font.";
    GLenum status = load_memory(GL_STANDARD_FONT_FORMAT_NV, text, sizeof text, 0);
    if (status == GL_FONT_TARGET_UNAVAILABLE_NV)
        about("the whole font target is said to be unavailable");
    expect_equal(status, GL_FONT_UNINTELLIGIBLE_NV);
    expect_equal(glIsPathNV(BASE), GL_FALSE);
}

CASE(GLYPHS, glyph_errors)
{
    const GLenum use = GL_USE_MISSING_GLYPH_NV;
    expect_error(GL_INVALID_ENUM, load_ascii(BAD_ENUM, "Sans", 0, EM));
    expect_error(GL_INVALID_VALUE, load_ascii(STANDARD, "Cursive", 0, EM));
    expect_error(GL_INVALID_VALUE, load_ascii(STANDARD, "Sans", 0x80, EM));
    expect_error(GL_INVALID_VALUE, load_ascii(STANDARD, "Sans", 0, -1));
    expect_error(GL_INVALID_VALUE,
                 glPathGlyphRangeNV(BASE, STANDARD, "Sans", 0, 'H', -1, use, ABSENT, EM));
    expect_error(GL_INVALID_ENUM,
                 glPathGlyphRangeNV(BASE, STANDARD, "Sans", 0, 'H', 1, BAD_ENUM, ABSENT, EM));
    expect_error(GL_INVALID_ENUM,
                 glPathGlyphsNV(BASE, STANDARD, "Sans", 0, 1, BAD_ENUM, "HHHH", use, ABSENT, EM));
    expect_error(GL_INVALID_ENUM,
                 glPathGlyphIndexArrayNV(BASE, STANDARD, "Sans", 0, 0, 1, ABSENT, EM));
    expect_equal(glIsPathNV(BASE), GL_FALSE);
}

CASE(METRICS, of_a_glyph)
{
    load_ascii(GL_FILE_NAME_NV, sans_file(), 0, EM / 2.0f);
    GLfloat values[5] = {0};
    glGetPathMetricsNV(GL_GLYPH_WIDTH_BIT_NV | GL_GLYPH_HEIGHT_BIT_NV |
                           GL_GLYPH_HORIZONTAL_BEARING_X_BIT_NV |
                           GL_GLYPH_HORIZONTAL_BEARING_Y_BIT_NV | ADVANCE,
                       1, GL_UNSIGNED_BYTE, "H", BASE, 0, values);
    expect_floats(values, 0.5, 569, H_HEIGHT / 2.0f, 100.5f, H_HEIGHT / 2.0f, H_ADVANCE / 2.0f);
    expect_near(metric(BASE + 'A', GL_GLYPH_HAS_KERNING_BIT_NV), 1, 0);

    /* The font has no vertical metrics, so any that centre the glyph in a line will do. */
    expect_between(metric(BASE + 'H', GL_GLYPH_VERTICAL_BEARING_X_BIT_NV), -H_ADVANCE / 2.0, 0);
    expect_between(metric(BASE + 'H', GL_GLYPH_VERTICAL_BEARING_Y_BIT_NV), 0, EM / 2.0);
    expect_between(metric(BASE + 'H', GL_GLYPH_VERTICAL_BEARING_ADVANCE_BIT_NV), H_HEIGHT / 2.0,
                   EM);
}

CASE(METRICS, of_a_font, .follows_driver = "the descender is positive")
{
    static const struct {
        GLbitfield bit;
        double least, most; /* in font units; the bounds vary between releases of the font */
    } metrics[] = {{GL_FONT_X_MIN_BOUNDS_BIT_NV, -2200, -2000},
                   {GL_FONT_Y_MIN_BOUNDS_BIT_NV, -1000, -700},
                   {GL_FONT_X_MAX_BOUNDS_BIT_NV, 3400, 3800},
                   {GL_FONT_Y_MAX_BOUNDS_BIT_NV, 2300, 2600},
                   {GL_FONT_ASCENDER_BIT_NV, 1900, 1902},
                   {GL_FONT_DESCENDER_BIT_NV, -484, -482},
                   {GL_FONT_HEIGHT_BIT_NV, 2383, 2385},
                   {GL_FONT_MAX_ADVANCE_WIDTH_BIT_NV, 3500, 3900},
                   {GL_FONT_MAX_ADVANCE_HEIGHT_BIT_NV, 2383, 2385},
                   {GL_FONT_UNDERLINE_POSITION_BIT_NV, -200, -60},
                   {GL_FONT_UNDERLINE_THICKNESS_BIT_NV, 89, 91}};
    load_ascii(GL_FILE_NAME_NV, sans_file(), 0, EM / 2.0f);
    expect_near(metric(BASE + 'H', GL_FONT_UNITS_PER_EM_BIT_NV), EM, 0);
    expect_near(metric(BASE + 'H', GL_FONT_HAS_KERNING_BIT_NV), 1, 0);
    for (size_t i = 0; i < COUNT_OF(metrics); i++) {
        about("metric 0x%X", metrics[i].bit);
        expect_between(2 * metric(BASE + 'H', metrics[i].bit), metrics[i].least, metrics[i].most);
    }
}

CASE(METRICS, stride_and_paths_without_metrics)
{
    GLfloat values[6] = {7, 7, 7, 7, 7, 7};
    load_ascii(STANDARD, "Sans", 0, EM);
    specify_svg(PATH, "M0 0 H5");
    glGetPathMetricsNV(ADVANCE, 3, GL_UNSIGNED_INT, (GLuint[]){BASE + 'H', PATH, ABSENT}, 0,
                       2 * sizeof *values, values);
    expect_floats(values, 0.5, H_ADVANCE, 7, -1, 7, -1, 7);
}

static const GLfloat *spacing(GLenum mode, const char three[3], GLfloat advance_scale,
                              GLfloat kerning_scale, GLenum type)
{
    static GLfloat values[6];
    for (size_t i = 0; i < COUNT_OF(values); i++)
        values[i] = 7;
    glGetPathSpacingNV(mode, 3, GL_UNSIGNED_BYTE, three, BASE, advance_scale, kerning_scale, type,
                       values);
    return values;
}

CASE(METRICS, spacing_modes, .follows_driver = "the spacing starts with a zero")
{
    const GLenum x = GL_TRANSLATE_X_NV;
    load_ascii(GL_FILE_NAME_NV, sans_file(), 0, EM);
    expect_floats(spacing(GL_ADJACENT_PAIRS_NV, "HIH", 1, 0, x), 0.5, H_ADVANCE, I_ADVANCE, 7);
    expect_floats(spacing(GL_ACCUM_ADJACENT_PAIRS_NV, "HIH", 1, 0, x), 0.5, H_ADVANCE,
                  H_ADVANCE + I_ADVANCE, 7);
    expect_floats(spacing(GL_FIRST_TO_REST_NV, "HIH", 2, 0, x), 0.5, 2 * H_ADVANCE, 2 * H_ADVANCE,
                  7);
    expect_floats(spacing(GL_ADJACENT_PAIRS_NV, "HIH", 1, 0, GL_TRANSLATE_2D_NV), 0.5, H_ADVANCE, 0,
                  I_ADVANCE, 0, 7);
}

CASE(METRICS, kerning_has_the_scale_of_advances)
{
    load_ascii(GL_FILE_NAME_NV, sans_file(), 0, EM);
    expect_floats(spacing(GL_ADJACENT_PAIRS_NV, "AVH", 0, 2, GL_TRANSLATE_X_NV), 1, 2 * -131, 0);
}

CASE(METRICS, path_without_metrics_advances_by_its_width)
{
    specify_svg(BASE + 'a', "M2 0 L12 5");
    expect_floats(spacing(GL_ADJACENT_PAIRS_NV, "aba", 1, 0, GL_TRANSLATE_X_NV), 0.01, 10, 0);
}

CASE(METRICS, metrics_errors)
{
    GLfloat values[8];
    load_ascii(STANDARD, "Sans", 0, EM);
    expect_error(GL_INVALID_VALUE, metric(BASE + 'H', 0x8000));
    expect_error(GL_INVALID_VALUE, glGetPathMetricRangeNV(ADVANCE, BASE, 1, -4, values));
    expect_error(GL_INVALID_VALUE, glGetPathMetricRangeNV(ADVANCE, BASE, 1, 6, values));
    expect_error(GL_INVALID_OPERATION,
                 glGetPathMetricRangeNV(ADVANCE | GL_GLYPH_WIDTH_BIT_NV, BASE, 1, 4, values));
    expect_error(GL_INVALID_ENUM,
                 glGetPathMetricsNV(ADVANCE, 1, BAD_ENUM, "HHHH", BASE, 0, values));
    expect_error(GL_INVALID_ENUM, spacing(BAD_ENUM, "HIH", 1, 1, GL_TRANSLATE_X_NV));
    expect_error(GL_INVALID_ENUM, spacing(GL_ADJACENT_PAIRS_NV, "HIH", 1, 1, GL_TRANSLATE_Y_NV));
}
