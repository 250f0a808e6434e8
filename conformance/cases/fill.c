/* What the stencil step of a fill writes. */
#include "conformance/support/calls.h"

/* A five-pointed star with a box across it: the winding numbers are from -1 to 2. */
static Figure specify_star(void)
{
    Figure figure = {0};
    figure_polygon(&figure, POINTS({32, 62}, {50, 6}, {3, 41}, {61, 41}, {14, 6}));
    figure_box(&figure, 4, 12, 56, 8);
    specify_polygons(PATH, &figure);
    return figure;
}

static void check_mode(GLenum mode, uint8_t mask, uint8_t before)
{
    about("mode 0x%X, mask 0x%02X, over 0x%02X", mode, mask, before);
    Figure star = specify_star();
    start_picture(before);
    glStencilFillPathNV(PATH, mode, mask);
    reference_fill(&star, mode, mask);
    expect_stencil();
}

CASE(FILL, clockwise_counts_up, .drawing = DRAWS,
     .follows_driver =
         "counterclockwise counts up; every stencil picture here has the driver's sign")
{
    start_picture(0);
    specify_svg(PATH, "M4 4 V60 H28 V4 Z M36 4 H60 V60 H36 Z");
    glStencilFillPathNV(PATH, GL_COUNT_UP_NV, 0xFF);
    reference_replace_box(4, 4, 24, 56, 1);
    reference_replace_box(36, 4, 24, 56, 255);
    expect_stencil();
    expect_colors();
}

CASE(FILL, counting, .drawing = DRAWS)
{
    check_mode(GL_COUNT_UP_NV, 0xFF, 0);
    check_mode(GL_COUNT_DOWN_NV, 0xFF, 0x40);
}

CASE(FILL, counts_wrap_within_the_mask, .drawing = DRAWS)
{
    check_mode(GL_COUNT_UP_NV, 0x03, 0xA7);
    check_mode(GL_COUNT_DOWN_NV, 0x1F, 0xC0);
}

CASE(FILL, inverting, .drawing = DRAWS)
{
    check_mode(GL_INVERT, 0x01, 0);
    check_mode(GL_INVERT, 0x5A, 0x33);
}

CASE(FILL, steps_accumulate, .drawing = DRAWS)
{
    Figure star = specify_star(), box = {0};
    figure_box(&box, 20, 2, 30, 50);
    specify_polygons(OTHER, &box);
    start_picture(0);
    for (int i = 0; i < 3; i++) {
        glStencilFillPathNV(PATH, GL_COUNT_UP_NV, 0xFF);
        reference_fill(&star, GL_COUNT_UP_NV, 0xFF);
    }
    glStencilFillPathNV(OTHER, GL_COUNT_DOWN_NV, 0x0F);
    reference_fill(&box, GL_COUNT_DOWN_NV, 0x0F);
    expect_stencil();
}

CASE(FILL, high_winding_numbers, .drawing = DRAWS_SINGLE_SAMPLE)
{
    Figure figure = {0};
    for (int i = 0; i < 300; i++)
        figure_box(&figure, i < 100 ? 4 : 20, 4, 40, 50);
    specify_polygons(PATH, &figure);
    start_picture(5);
    glStencilFillPathNV(PATH, GL_COUNT_UP_NV, 0xFF);
    reference_fill(&figure, GL_COUNT_UP_NV, 0xFF);
    expect_stencil();
}

CASE(FILL, mode_and_mask_from_the_path, .drawing = DRAWS_SINGLE_SAMPLE)
{
    Figure star = specify_star();
    start_picture(0x50);
    glPathParameteriNV(PATH, GL_PATH_FILL_MODE_NV, GL_COUNT_DOWN_NV);
    glPathParameteriNV(PATH, GL_PATH_FILL_MASK_NV, 0x07);
    glStencilFillPathNV(PATH, GL_PATH_FILL_MODE_NV, 0);
    reference_fill(&star, GL_COUNT_DOWN_NV, 0x07);
    expect_stencil();
}

CASE(FILL, front_face_flips_the_sign, .drawing = DRAWS_SINGLE_SAMPLE)
{
    Figure star = specify_star();
    start_picture(0);
    glFrontFace(GL_CW);
    glStencilFillPathNV(PATH, GL_COUNT_UP_NV, 0xFF);
    reference_fill(&star, GL_COUNT_DOWN_NV, 0xFF);
    expect_stencil();
}

static void check_view(const double matrix[9])
{
    Figure star = specify_star();
    GLfloat rows[9];
    for (int i = 0; i < 9; i++)
        rows[i] = (GLfloat)matrix[i];
    start_picture(0);
    glMatrixLoadTranspose3x3fNV(GL_PATH_MODELVIEW_NV, rows);
    glStencilFillPathNV(PATH, GL_COUNT_UP_NV, 0xFF);
    figure_transform(&star, matrix);
    reference_fill(&star, GL_COUNT_UP_NV, 0xFF);
    expect_stencil();
}

CASE(FILL, mirrored_and_partly_outside, .drawing = DRAWS)
{
    check_view((double[]){-1.5, 0.25, 70, 0.25, 1.5, -25, 0, 0, 1});
}

CASE(FILL, in_perspective, .drawing = DRAWS)
{
    check_view((double[]){1.25, 0.4, -4, 0, 1.75, 0, 0.002, 0.012, 1});
}

CASE(FILL, magnified_curve_stays_smooth, .drawing = DRAWS_SINGLE_SAMPLE)
{
    specify_svg(PATH, "M0.0625 0.0625 Q0.5 1.75 0.9375 0.125");
    glStencilFillPathNV(PATH, GL_COUNT_UP_NV, 0xFF);
    start_picture(0);
    glMatrixScalefEXT(GL_PATH_MODELVIEW_NV, 64, 64, 1);
    glStencilFillPathNV(PATH, GL_COUNT_UP_NV, 0xFF);
    Figure figure = {0};
    figure_move(&figure, (Point){4, 4});
    figure_conic(&figure, (Point){32, 112}, (Point){60, 8}, 1);
    reference_fill(&figure, GL_COUNT_UP_NV, 0xFF);
    expect_stencil();
}

/* The edges are at odd 32nds of a pixel, and samples are at 16ths. */
CASE(FILL, coverage_is_that_of_the_sample_positions, .drawing = DRAWS)
{
    int samples = integer_state(GL_SAMPLES);
    GLfloat positions[64][2] = {{0.5f, 0.5f}};
    if (samples && !glGetMultisamplefv)
        skip("this context cannot query sample positions");
    for (int i = 0; i < samples; i++)
        glGetMultisamplefv(GL_SAMPLE_POSITION, (GLuint)i, positions[i]);
    samples = samples ? samples : 1;

    use_color(WHITE);
    for (int step = 0; step < 16; step++) {
        GLfloat edge = (GLfloat)(2 * step + 1) / 32;
        int covered = 0;
        for (int i = 0; i < samples; i++)
            covered += positions[i][0] < edge;
        about("an edge %g into a pixel", edge);
        glClear(GL_COLOR_BUFFER_BIT);
        specify_box(PATH, 4, 4, 28 + edge, 56);
        fill(PATH);
        expect_near(pixel_at(32, 32).a, 255.0 * covered / samples, 2);
    }
}

CASE(FILL, neighbours_cover_each_sample_once, .drawing = DRAWS)
{
    start_picture(0);
    specify_svg(PATH, "M0 0 V64 H20 C90 40 -20 20 41 0 Z");
    specify_svg(OTHER, "M64 0 H41 C-20 20 90 40 20 64 H64 Z");
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE);
    use_color((Rgba){100, 100, 100, 100});
    fill(PATH);
    fill(OTHER);
    reference_paint_box(0, 0, SIDE, SIDE, (Rgba){100, 100, 100, 100});
    expect_colors();
}

CASE(FILL, fill_errors, .drawing = DRAWS_SINGLE_SAMPLE)
{
    specify_star();
    start_picture(0);
    expect_error(GL_INVALID_ENUM, glStencilFillPathNV(PATH, BAD_ENUM, 0xFF));
    expect_error(GL_INVALID_VALUE, glStencilFillPathNV(PATH, GL_COUNT_UP_NV, 0x0A));
    expect_error(GL_INVALID_VALUE, glStencilFillPathNV(PATH, GL_COUNT_DOWN_NV, 0x80));
    expect_stencil();
}

CASE(FILL, absent_path_is_no_error, .drawing = DRAWS_SINGLE_SAMPLE)
{
    expect_error(GL_NO_ERROR, glStencilFillPathNV(ABSENT, GL_COUNT_UP_NV, 0xFF));
    expect_error(GL_NO_ERROR, glStencilStrokePathNV(ABSENT, 1, 0xFF));
    expect_error(GL_NO_ERROR, glCoverFillPathNV(ABSENT, GL_BOUNDING_BOX_NV));
    expect_error(GL_NO_ERROR, glCoverStrokePathNV(ABSENT, GL_BOUNDING_BOX_NV));
}
