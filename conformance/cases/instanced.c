#include "conformance/support/outline.h"

#include <string.h>

enum { BASE = 100 };

CASE(INSTANCED, each_transform_type, .drawing = DRAWS_SINGLE_SAMPLE)
{
    Figure shapes[2] = {0};
    figure_polygon(&shapes[0], POINTS({2, 2}, {4, 16}, {20, 4}));
    figure_box(&shapes[1], 14, 18, 16, 10);
    specify_polygons(BASE, &shapes[0]);
    specify_polygons(BASE + 1, &shapes[1]);
    glMatrixTranslatefEXT(GL_PATH_MODELVIEW_NV, 3, 5, 0);
    for (const Transform *t = transforms; t < transforms + COUNT_OF(transforms); t++) {
        about("transform type 0x%X", t->type);
        GLfloat values[3 * 12] = {0}; /* the absent path uses up the middle transform */
        memcpy(values, t->values, t->count * sizeof *values);
        memcpy(values + 2 * t->count, t->values, t->count * sizeof *values);
        start_picture(0);
        glStencilFillPathInstancedNV(3, GL_UNSIGNED_BYTE, "\0\7\1", BASE, GL_COUNT_UP_NV, 0xFF,
                                     t->type, values);
        for (int i = 0; i < 2; i++) {
            Figure figure = shapes[i];
            figure_transform(&figure, t->matrix);
            figure_transform(&figure, (double[]){1, 0, 3, 0, 1, 5, 0, 0, 1});
            reference_fill(&figure, GL_COUNT_UP_NV, 0xFF);
        }
        expect_stencil();
    }
    expect_floats(float_state(GL_PATH_MODELVIEW_MATRIX_NV) + 12, 0, 3, 5, 0, 1);
}

static void check_names(GLenum type, const void *names, int first, int second)
{
    about("name type 0x%X", type);
    specify_box((GLuint)(BASE + first), 4, 4, 20, 20);
    specify_box((GLuint)(BASE + second), 30, 30, 20, 30);
    start_picture(0);
    glStencilFillPathInstancedNV(2, type, names, BASE, GL_COUNT_UP_NV, 0xFF, GL_NONE, NULL);
    reference_replace_box(4, 4, 20, 20, 1);
    reference_replace_box(30, 30, 20, 30, 1);
    expect_stencil();
    glDeletePathsNV((GLuint)(BASE + first), 1);
    glDeletePathsNV((GLuint)(BASE + second), 1);
}

CASE(INSTANCED, name_types, .drawing = DRAWS_SINGLE_SAMPLE)
{
    check_names(GL_BYTE, (GLbyte[]){-3, 5}, -3, 5);
    check_names(GL_UNSIGNED_BYTE, (GLubyte[]){200, 5}, 200, 5);
    check_names(GL_SHORT, (GLshort[]){-3, 500}, -3, 500);
    check_names(GL_UNSIGNED_SHORT, (GLushort[]){40000, 5}, 40000, 5);
    check_names(GL_INT, (GLint[]){-3, 70000}, -3, 70000);
    check_names(GL_UNSIGNED_INT, (GLuint[]){70000, 5}, 70000, 5);
    check_names(GL_2_BYTES_NV, "\1\2\3\4", 0x0102, 0x0304);
    check_names(GL_3_BYTES_NV, "\1\2\3\4\5\6", 0x010203, 0x040506);
    check_names(GL_4_BYTES_NV, "\0\1\2\3\0\4\5\6", 0x010203, 0x040506);
    check_names(GL_UTF8_NV, "\xE2\x82\xAC\xC3\xA9", 0x20AC, 0xE9);
    check_names(GL_UTF16_NV, (GLushort[]){0x20AC, 5}, 0x20AC, 5);
}

CASE(INSTANCED, float_names, .drawing = DRAWS_SINGLE_SAMPLE)
{
    check_names(GL_FLOAT, FLOATS(3, 500), 3, 500);
}

CASE(INSTANCED, surrogate_pairs, .drawing = DRAWS_SINGLE_SAMPLE)
{
    check_names(GL_UTF16_NV, (GLushort[8]){0xD834, 0xDD1E, 5}, 0x1D11E, 5);
}

/* Two instances of one square, side by side, in the arguments that every command starts with. */
#define TWO_SQUARES 2, GL_UNSIGNED_BYTE, "\0\0", PATH
#define SIDE_BY_SIDE GL_TRANSLATE_2D_NV, FLOATS(0, 0, 32, 28)

static void start_squares(void)
{
    start_picture(0);
    specify_box(PATH, 6, 6, 20, 20);
    glPathParameterfNV(PATH, GL_PATH_STROKE_WIDTH_NV, 4);
    cover_nonzero();
}

/* Orange fills, under blue strokes. */
static void check_squares(void)
{
    for (int i = 0; i < 2; i++) {
        reference_paint_box(4 + 32 * i, 4 + 28 * i, 24, 24, BLUE);
        reference_paint_box(8 + 32 * i, 8 + 28 * i, 16, 16, ORANGE);
    }
    expect_stencil();
    expect_colors();
}

static const GLenum cover_modes[] = {GL_CONVEX_HULL_NV, GL_BOUNDING_BOX_NV,
                                     GL_BOUNDING_BOX_OF_BOUNDING_BOXES_NV};

CASE(INSTANCED, fills_and_strokes, .drawing = DRAWS)
{
    for (size_t i = 0; i < COUNT_OF(cover_modes); i++) {
        about("cover mode 0x%X", cover_modes[i]);
        start_squares();
        use_color(ORANGE);
        glStencilFillPathInstancedNV(TWO_SQUARES, GL_PATH_FILL_MODE_NV, 0xFF, SIDE_BY_SIDE);
        glCoverFillPathInstancedNV(TWO_SQUARES, cover_modes[i], SIDE_BY_SIDE);
        use_color(BLUE);
        glStencilStrokePathInstancedNV(TWO_SQUARES, 1, 0xFF, SIDE_BY_SIDE);
        glCoverStrokePathInstancedNV(TWO_SQUARES, cover_modes[i], SIDE_BY_SIDE);
        check_squares();
    }
}

CASE(THEN_COVER, instanced_fills_and_strokes, .drawing = DRAWS)
{
    for (size_t i = 0; i < COUNT_OF(cover_modes); i++) {
        about("cover mode 0x%X", cover_modes[i]);
        start_squares();
        use_color(ORANGE);
        glStencilThenCoverFillPathInstancedNV(TWO_SQUARES, GL_COUNT_UP_NV, 0xFF, cover_modes[i],
                                              SIDE_BY_SIDE);
        use_color(BLUE);
        glStencilThenCoverStrokePathInstancedNV(TWO_SQUARES, 1, 0xFF, cover_modes[i], SIDE_BY_SIDE);
        check_squares();
    }
}

CASE(THEN_COVER, all_instances_are_stenciled_first, .drawing = DRAWS)
{
    start_squares();
    use_color(ORANGE);
    glStencilThenCoverFillPathInstancedNV(TWO_SQUARES, GL_INVERT, 0x01, GL_BOUNDING_BOX_NV,
                                          GL_TRANSLATE_X_NV, FLOATS(0, 12));
    reference_paint_box(6, 6, 12, 20, ORANGE);
    reference_paint_box(26, 6, 12, 20, ORANGE);
    expect_colors();
}

CASE(INSTANCED, box_of_boxes, .drawing = DRAWS)
{
    start_squares();
    glDisable(GL_STENCIL_TEST);
    use_color(BLUE);
    glCoverFillPathInstancedNV(TWO_SQUARES, GL_BOUNDING_BOX_OF_BOUNDING_BOXES_NV, SIDE_BY_SIDE);
    reference_paint_box(6, 6, 52, 48, BLUE);
    expect_colors();
}

CASE(INSTANCED, instancing_errors, .drawing = DRAWS_SINGLE_SAMPLE)
{
    const GLenum up = GL_COUNT_UP_NV;
    const GLfloat values[24] = {0};
    start_squares();
    use_color(WHITE);
    expect_error(GL_INVALID_ENUM,
                 glStencilFillPathInstancedNV(1, BAD_ENUM, values, PATH, up, 0xFF, SIDE_BY_SIDE));
    expect_error(GL_INVALID_VALUE,
                 glStencilFillPathInstancedNV(-1, GL_INT, values, PATH, up, 0xFF, SIDE_BY_SIDE));
    expect_error(GL_INVALID_ENUM,
                 glStencilFillPathInstancedNV(TWO_SQUARES, BAD_ENUM, 0xFF, SIDE_BY_SIDE));
    expect_error(GL_INVALID_VALUE,
                 glStencilFillPathInstancedNV(TWO_SQUARES, up, 0x0A, SIDE_BY_SIDE));
    expect_error(GL_INVALID_ENUM,
                 glStencilFillPathInstancedNV(TWO_SQUARES, up, 0xFF, BAD_ENUM, values));
    expect_error(GL_INVALID_ENUM,
                 glStencilStrokePathInstancedNV(TWO_SQUARES, 1, 0xFF, BAD_ENUM, values));
    expect_error(GL_INVALID_ENUM, glCoverFillPathInstancedNV(TWO_SQUARES, BAD_ENUM, SIDE_BY_SIDE));
    expect_error(GL_INVALID_ENUM,
                 glCoverStrokePathInstancedNV(TWO_SQUARES, BAD_ENUM, SIDE_BY_SIDE));
    expect_stencil();
}
