#include "conformance/support/calls.h"

static void specify_stroke(const char *text, const Pen *pen)
{
    specify_svg(PATH, text);
    glPathParameterfNV(PATH, GL_PATH_STROKE_WIDTH_NV, (GLfloat)pen->width);
    glPathParameteriNV(PATH, GL_PATH_INITIAL_END_CAP_NV,
                       pen->initial_cap ? (GLint)pen->initial_cap : GL_FLAT);
    glPathParameteriNV(PATH, GL_PATH_TERMINAL_END_CAP_NV,
                       pen->terminal_cap ? (GLint)pen->terminal_cap : GL_FLAT);
    glPathParameteriNV(PATH, GL_PATH_JOIN_STYLE_NV, (GLint)pen->join);
    glPathParameterfNV(PATH, GL_PATH_MITER_LIMIT_NV, (GLfloat)pen->miter_limit);
    glPathParameterfNV(PATH, GL_PATH_STROKE_BOUND_NV, 0.01f);
}

#define expect_stroke(figure) check_stroke(SITE("the stroke"), figure)

static void check_stroke(Site site, const Figure *figure)
{
    start_picture(0);
    glStencilStrokePathNV(PATH, 1, 0xFF);
    reference_replace(figure, 1, 0xFF);
    compare_stencil(site);
}

static void check_polyline(const char *text, Pen pen, const Point *points, size_t count)
{
    about("%s with caps 0x%X and 0x%X, join 0x%X, limit %g", text, pen.initial_cap,
          pen.terminal_cap, pen.join, pen.miter_limit);
    Figure figure = {0};
    figure_stroke(&figure, &pen, points, count);
    specify_stroke(text, &pen);
    expect_stroke(&figure);
}

CASE(STROKE, end_caps, .drawing = DRAWS)
{
    const GLenum caps[] = {GL_FLAT, GL_SQUARE_NV, GL_ROUND_NV, GL_TRIANGULAR_NV};
    for (size_t i = 0; i < COUNT_OF(caps); i++) {
        Pen pen = {.width = 20, .initial_cap = caps[i], .terminal_cap = caps[(i + 1) % 4]};
        check_polyline("M18 22 L46 40", pen, POINTS({18, 22}, {46, 40}));
    }
}

/* It turns each way. Its miters are 1.87 and 1.92 times half the width. */
static void check_zigzag(GLenum join, double limit)
{
    check_polyline("M6 16 L22 44 L40 18 L54 46",
                   (Pen){.width = 12, .join = join, .miter_limit = limit},
                   POINTS({6, 16}, {22, 44}, {40, 18}, {54, 46}));
}

CASE(STROKE, joins, .drawing = DRAWS)
{
    check_zigzag(GL_NONE, 4);
    check_zigzag(GL_BEVEL_NV, 4);
    check_zigzag(GL_MITER_REVERT_NV, 4);
    check_zigzag(GL_MITER_TRUNCATE_NV, 4);
    check_zigzag(GL_ROUND_NV, 4);
}

CASE(STROKE, miter_reverts_beyond_its_limit, .drawing = DRAWS_SINGLE_SAMPLE,
     .follows_driver = "the limit is compared with the stroke width, not with a ratio as in SVG")
{
    check_zigzag(GL_MITER_REVERT_NV, 1.8);
    check_zigzag(GL_MITER_REVERT_NV, 2.05);
}

CASE(STROKE, truncated_miter, .drawing = DRAWS_SINGLE_SAMPLE,
     .follows_driver = "it is not said from where the limit is measured")
{
    check_polyline("M4 22 L36 32 L4 42",
                   (Pen){.width = 10, .join = GL_MITER_TRUNCATE_NV, .miter_limit = 1},
                   POINTS({4, 22}, {36, 32}, {4, 42}));
}

CASE(STROKE, closed_contour_has_a_join_and_no_caps, .drawing = DRAWS)
{
    Pen pen = {8, GL_SQUARE_NV, GL_SQUARE_NV, GL_BEVEL_NV, 4, .is_closed = true};
    check_polyline("M12 12 L54 18 L28 52 Z", pen, POINTS({12, 12}, {54, 18}, {28, 52}));
    pen.is_closed = false;
    check_polyline("M12 12 L54 18 L28 52 L12 12", pen,
                   POINTS({12, 12}, {54, 18}, {28, 52}, {12, 12}));
}

CASE(STROKE, curves, .drawing = DRAWS)
{
    Pen pen = {.width = 8, GL_ROUND_NV, GL_ROUND_NV, GL_ROUND_NV};
    Figure spine = {0}, figure = {0};
    figure_move(&spine, (Point){8, 10});
    figure_cubic(&spine, (Point){70, 0}, (Point){0, 50}, (Point){30, 54});
    figure_conic(&spine, (Point){60, 58}, (Point){56, 20}, 1);
    figure_stroke(&figure, &pen, spine.points, spine.count);
    specify_stroke("M8 10 C70 0 0 50 30 54 Q60 58 56 20", &pen);
    expect_stroke(&figure);
}

CASE(STROKE, circle, .drawing = DRAWS)
{
    Figure ring = {0};
    figure_arc(&ring, (Point){32, 32}, (Point){25, 25}, 0, 0, 360);
    figure_arc(&ring, (Point){32, 32}, (Point){15, 15}, 0, 360, 0);
    specify_stroke("M52 32 A20 20 0 0 1 12 32 A20 20 0 0 1 52 32 Z",
                   &(Pen){.width = 10, .join = GL_ROUND_NV});
    expect_stroke(&ring);
}

CASE(STROKE, width_is_in_path_space, .drawing = DRAWS)
{
    Pen pen = {.width = 6, GL_ROUND_NV, GL_SQUARE_NV, GL_ROUND_NV};
    Figure figure = {0};
    figure_stroke(&figure, &pen, POINTS({5, 10}, {14, 50}, {16, 14}));
    figure_transform(&figure, (double[]){2.5, 0.25, 0, 0, 1, 2, 0, 0, 1});
    specify_stroke("M5 10 L14 50 L16 14", &pen);
    glMatrixLoad3x2fNV(GL_PATH_MODELVIEW_NV, FLOATS(2.5f, 0, 0.25f, 1, 0, 2));
    expect_stroke(&figure);
}

CASE(STROKE, reference_and_mask, .drawing = DRAWS)
{
    Pen pen = {.width = 8, .join = GL_BEVEL_NV};
    Figure figure = {0};
    figure_stroke(&figure, &pen, POINTS({8, 8}, {52, 52}, {52, 8}, {8, 52}));
    specify_stroke("M8 8 L52 52 V8 L8 52", &pen);
    start_picture(0x96);
    glStencilStrokePathNV(PATH, 0x5B, 0x0F);
    reference_replace(&figure, 0x5B, 0x0F);
    expect_stencil();
    glPathParameteriNV(PATH, GL_PATH_STROKE_MASK_NV, 0xC0);
    glStencilStrokePathNV(PATH, 0x64, 0);
    reference_replace(&figure, 0x64, 0xC0);
    expect_stencil();
}

CASE(STROKE, zero_width_draws_nothing, .drawing = DRAWS_SINGLE_SAMPLE)
{
    specify_stroke("M4 32.5 H60", &(Pen){.width = 0});
    expect_stroke(&(Figure){0});
}

/* Each pair of numbers is the start and the end of a horizontal dash. */
static void add_dashes(Figure *figure, const Pen *pen, double y, const Point *dashes, size_t count)
{
    for (size_t i = 0; i < count; i++)
        figure_stroke(figure, pen, POINTS({dashes[i].x, y}, {dashes[i].y, y}));
}

static void check_dashes(GLfloat offset, const GLfloat *array, size_t length, const Point *dashes,
                         size_t count)
{
    about("offset %g", offset);
    Pen pen = {.width = 10};
    Figure figure = {0};
    add_dashes(&figure, &pen, 32, dashes, count);
    specify_stroke("M4 32 H60", &pen);
    glPathDashArrayNV(PATH, (GLsizei)length, array);
    glPathParameterfNV(PATH, GL_PATH_DASH_OFFSET_NV, offset);
    expect_stroke(&figure);
}

CASE(STROKE, dashes_and_offsets, .drawing = DRAWS)
{
    check_dashes(0, COORDS(12, 4, 4, 10), POINTS({4, 16}, {20, 24}, {34, 46}, {50, 54}));
    check_dashes(5, COORDS(12, 8), POINTS({4, 11}, {19, 31}, {39, 51}, {59, 60}));
    check_dashes(-5, COORDS(12, 8), POINTS({9, 21}, {29, 41}, {49, 60}));
}

CASE(STROKE, odd_dash_array, .drawing = DRAWS_SINGLE_SAMPLE)
{
    check_dashes(0, COORDS(10, 4, 6), POINTS({4, 14}, {18, 24}, {34, 38}, {44, 54}, {58, 60}));
}

CASE(STROKE, client_length_scales_dashes, .drawing = DRAWS_SINGLE_SAMPLE)
{
    specify_svg(PATH, "M4 32 H60");
    glPathParameterfNV(PATH, GL_PATH_CLIENT_LENGTH_NV, 112);
    check_dashes(0, COORDS(6, 4), POINTS({4, 16}, {24, 36}, {44, 56}));
}

CASE(STROKE, dash_caps, .drawing = DRAWS)
{
    Figure figure = {0};
    add_dashes(&figure, &(Pen){12, GL_SQUARE_NV, GL_TRIANGULAR_NV, .join = GL_NONE}, 32,
               POINTS({8, 14}));
    add_dashes(&figure, &(Pen){12, GL_ROUND_NV, GL_TRIANGULAR_NV, .join = GL_NONE}, 32,
               POINTS({30, 36}));
    add_dashes(&figure, &(Pen){12, GL_ROUND_NV, GL_FLAT, .join = GL_NONE}, 32, POINTS({52, 56}));
    specify_stroke("M8 32 H56", &(Pen){.width = 12, .initial_cap = GL_SQUARE_NV});
    glPathParameteriNV(PATH, GL_PATH_INITIAL_DASH_CAP_NV, GL_ROUND_NV);
    glPathParameteriNV(PATH, GL_PATH_TERMINAL_DASH_CAP_NV, GL_TRIANGULAR_NV);
    glPathDashArrayNV(PATH, 2, FLOATS(6, 16));
    expect_stroke(&figure);
}

CASE(STROKE, dash_turns_a_corner, .drawing = DRAWS_SINGLE_SAMPLE)
{
    Pen pen = {.width = 8, .join = GL_ROUND_NV};
    Figure figure = {0};
    figure_stroke(&figure, &pen, POINTS({4, 10}, {24, 10}));
    figure_stroke(&figure, &pen, POINTS({34, 10}, {44, 10}, {44, 20}));
    figure_stroke(&figure, &pen, POINTS({44, 30}, {44, 50}));
    specify_stroke("M4 10 H44 V56", &pen);
    glPathDashArrayNV(PATH, 2, FLOATS(20, 10));
    expect_stroke(&figure);
}

CASE(STROKE, dash_offset_after_a_move, .drawing = DRAWS_SINGLE_SAMPLE)
{
    Pen pen = {.width = 8};
    Figure continued = {0};
    add_dashes(&continued, &pen, 16, POINTS({4, 24}, {34, 42}));
    Figure reset = continued;
    add_dashes(&continued, &pen, 48, POINTS({4, 16}, {26, 42}));
    add_dashes(&reset, &pen, 48, POINTS({4, 24}, {34, 42}));
    specify_stroke("M4 16 H42 M4 48 H42", &pen);
    glPathDashArrayNV(PATH, 2, FLOATS(20, 10));
    expect_stroke(&continued);
    glPathParameteriNV(PATH, GL_PATH_DASH_OFFSET_RESET_NV, GL_MOVE_TO_RESETS_NV);
    expect_stroke(&reset);
}
