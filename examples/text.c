/* Text as instanced glyph paths: with and without kerning, and along a curve. */
#include "examples/support/viewer.h"

#include <string.h>

enum { GLYPH_COUNT = 128, MOST_LETTERS = 64, FONT_SIZE = 64 };

static GLuint glyphs, curve;

static bool make_paths(Drawing *drawing, const char *operand)
{
    (void)drawing, (void)operand;
    glyphs = glGenPathsNV(GLYPH_COUNT);
    /* The second font fills in only what the first has left undefined. */
    glPathGlyphRangeNV(glyphs, GL_STANDARD_FONT_NAME_NV, "Sans", GL_BOLD_BIT_NV, 0, GLYPH_COUNT,
                       GL_SKIP_MISSING_GLYPH_NV, 0, FONT_SIZE);
    glPathGlyphRangeNV(glyphs, GL_STANDARD_FONT_NAME_NV, "Missing", 0, 0, GLYPH_COUNT,
                       GL_USE_MISSING_GLYPH_NV, 0, FONT_SIZE);

    static const char wave[] = "M40 440 C200 250 330 300 450 390 S720 520 860 320";
    curve = glGenPathsNV(1);
    glPathStringNV(curve, GL_PATH_FORMAT_SVG_NV, sizeof wave - 1, wave);
    glPathParameterfNV(curve, GL_PATH_STROKE_WIDTH_NV, 3);
    glPathDashArrayNV(curve, 2, (GLfloat[]){10, 6});
    return true;
}

/* Where each letter starts, and then where the last one ends. Gives the number of letters. */
static GLsizei lay_out(const char *text, GLfloat scale, GLfloat kerning, GLfloat *starts)
{
    GLsizei count = (GLsizei)strnlen(text, MOST_LETTERS);
    starts[0] = 0;
    /* Spacing is between pairs, so the null that ends the text is counted too. */
    glGetPathSpacingNV(GL_ACCUM_ADJACENT_PAIRS_NV, count + 1, GL_UNSIGNED_BYTE, text, glyphs, scale,
                       scale * kerning, GL_TRANSLATE_X_NV, starts + 1);
    return count;
}

static void fill_letters(const char *text, GLsizei count, GLenum type, const GLfloat *transforms)
{
    glStencilThenCoverFillPathInstancedNV(count, GL_UNSIGNED_BYTE, text, glyphs, GL_COUNT_UP_NV,
                                          0xFF, GL_BOUNDING_BOX_OF_BOUNDING_BOXES_NV, type,
                                          transforms);
}

static void draw_line(const char *text, GLfloat x, GLfloat y, GLfloat scale, GLfloat kerning)
{
    GLfloat starts[MOST_LETTERS + 1];
    GLsizei count = lay_out(text, 1, kerning, starts);
    /* A glyph's y axis points up. */
    glMatrixLoad3x2fNV(GL_PATH_MODELVIEW_NV, (GLfloat[]){scale, 0, 0, -scale, x, y});
    fill_letters(text, count, GL_TRANSLATE_X_NV, starts);
    glMatrixLoadIdentityEXT(GL_PATH_MODELVIEW_NV);
}

/* Centres the text on the curve. Each letter stands on the tangent under its middle. */
static void draw_along_curve(const char *text, GLfloat scale)
{
    GLfloat starts[MOST_LETTERS + 1], transforms[MOST_LETTERS][6];
    GLsizei count = lay_out(text, scale, 1, starts);
    GLint segments;
    glGetPathParameterivNV(curve, GL_PATH_COMMAND_COUNT_NV, &segments);
    GLfloat margin = (glGetPathLengthNV(curve, 0, segments) - starts[count]) / 2, lift = 10;
    for (GLsizei i = 0; i < count; i++) {
        GLfloat half = (starts[i + 1] - starts[i]) / 2, x, y, dx, dy;
        glPointAlongPathNV(curve, 0, segments, margin + starts[i] + half, &x, &y, &dx, &dy);
        const GLfloat columns[6] = {scale * dx,
                                    scale * dy,
                                    scale * dy,
                                    -scale * dx,
                                    x - half * dx + lift * dy,
                                    y - half * dy - lift * dx};
        memcpy(transforms[i], columns, sizeof columns);
    }
    fill_letters(text, count, GL_AFFINE_2D_NV, *transforms);
}

static void draw(const Frame *frame)
{
    (void)frame;
    glColor3ub(0x9C, 0x94, 0xC8);
    draw_line("without kerning", 40, 86, 0.3f, 1);
    draw_line("with kerning", 40, 186, 0.3f, 1);
    glStencilThenCoverStrokePathNV(curve, 1, 0xFF, GL_BOUNDING_BOX_NV);
    glColor3ub(0xFF, 0xF1, 0xCF);
    draw_line("AVATAR Today", 250, 105, 1.1f, 0);
    draw_line("AVATAR Today", 250, 205, 1.1f, 1);
    glColor3ub(0xFF, 0xC4, 0x6B);
    draw_along_curve("Every glyph is a path, and can follow one", 0.6f);
}

int main(int count, char **arguments)
{
    Drawing drawing = {.name = "text",
                       .width = 900,
                       .height = 500,
                       .background = 0x120F2E,
                       .open = make_paths,
                       .draw = draw};
    return viewer_main(&drawing, count, arguments);
}
