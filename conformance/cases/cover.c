#include "conformance/support/calls.h"

static Figure specify_triangle(void)
{
    Figure triangle = {0};
    figure_polygon(&triangle, POINTS({10, 12}, {26, 54}, {54, 20}));
    specify_polygons(PATH, &triangle);
    return triangle;
}

static Figure specify_crossed_stroke(void)
{
    Figure stroke = {0};
    figure_stroke(&stroke, &(Pen){.width = 8, .join = GL_MITER_REVERT_NV, .miter_limit = 4},
                  POINTS({8, 14}, {48, 48}, {48, 14}, {8, 48}));
    specify_svg(OTHER, "M8 14 L48 48 V14 L8 48");
    glPathParameterfNV(OTHER, GL_PATH_STROKE_WIDTH_NV, 8);
    return stroke;
}

CASE(COVER, each_mode_reaches_the_whole_fill, .drawing = DRAWS)
{
    const GLenum modes[] = {GL_CONVEX_HULL_NV, GL_BOUNDING_BOX_NV, GL_PATH_FILL_COVER_MODE_NV};
    Figure triangle = specify_triangle();
    use_color(ORANGE);
    cover_nonzero();
    for (size_t i = 0; i < COUNT_OF(modes); i++) {
        about("cover mode 0x%X", modes[i]);
        start_picture(0);
        glStencilFillPathNV(PATH, GL_COUNT_UP_NV, 0xFF);
        glCoverFillPathNV(PATH, modes[i]);
        reference_paint(&triangle, ORANGE);
        expect_stencil();
        expect_colors();
    }
}

CASE(COVER, each_mode_reaches_the_whole_stroke_once, .drawing = DRAWS)
{
    const GLenum modes[] = {GL_CONVEX_HULL_NV, GL_BOUNDING_BOX_NV, GL_PATH_STROKE_COVER_MODE_NV};
    const Rgba dim = {100, 50, 20, 100};
    Figure stroke = specify_crossed_stroke();
    use_color(dim);
    cover_nonzero();
    glStencilOp(GL_KEEP, GL_KEEP, GL_KEEP);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE);
    for (size_t i = 0; i < COUNT_OF(modes); i++) {
        about("cover mode 0x%X", modes[i]);
        start_picture(0);
        glStencilStrokePathNV(OTHER, 1, 0xFF);
        glCoverStrokePathNV(OTHER, modes[i]);
        reference_paint(&stroke, dim);
        expect_colors();
    }
}

CASE(COVER, bounding_box_is_the_one_queried, .drawing = DRAWS)
{
    specify_triangle();
    start_picture(0);
    use_color(BLUE);
    glCoverFillPathNV(PATH, GL_BOUNDING_BOX_NV);
    const GLfloat *box = float_parameters(PATH, GL_PATH_FILL_BOUNDING_BOX_NV);
    reference_paint_box(box[0], box[1], box[2] - box[0], box[3] - box[1], BLUE);
    expect_colors();
}

CASE(COVER, even_odd_rule_and_stencil_operations, .drawing = DRAWS)
{
    start_picture(0);
    specify_svg(PATH, "M4 4 V60 H60 V4 Z M20 20 V44 H44 V20 Z");
    use_color(ORANGE);
    glEnable(GL_STENCIL_TEST);
    glStencilFunc(GL_EQUAL, 0x31, 0x01);
    glStencilOp(GL_INCR, GL_KEEP, GL_REPLACE);
    glStencilFillPathNV(PATH, GL_COUNT_UP_NV, 0xFF);
    glCoverFillPathNV(PATH, GL_BOUNDING_BOX_NV);
    reference_replace_box(4, 4, 56, 56, 0x31);
    reference_replace_box(20, 20, 24, 24, 3);
    expect_stencil();
    reference_paint_box(4, 4, 56, 56, ORANGE);
    reference_paint_box(20, 20, 24, 24, CLEAR);
    expect_colors();
}

CASE(COVER, layers_blend_in_order, .drawing = DRAWS)
{
    start_picture(0);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    specify_box(PATH, 0, 0, 50, 50);
    specify_box(OTHER, 12, 12, 52, 52);
    specify_box(RESULT, 30, 0, 6, 64);
    use_color(BLUE);
    fill(RESULT);
    use_color(ORANGE);
    fill(PATH);
    use_color((Rgba){0, 0, 128, 128});
    fill(OTHER);
    reference_paint_box(12, 12, 52, 52, (Rgba){0, 0, 128, 128});
    reference_paint_box(30, 50, 6, 14, (Rgba){0, 32, 255, 255});
    reference_paint_box(0, 0, 50, 50, ORANGE);
    reference_paint_box(12, 12, 38, 38, (Rgba){127, 64, 128, 255});
    expect_colors();
}

CASE(COVER, write_masks, .drawing = DRAWS)
{
    Figure triangle = specify_triangle();
    start_picture(0);
    use_color(WHITE);
    glColorMask(GL_FALSE, GL_TRUE, GL_FALSE, GL_TRUE);
    cover_nonzero();
    glStencilFillPathNV(PATH, GL_COUNT_DOWN_NV, 0xFF);
    glStencilMask(0x0F);
    glCoverFillPathNV(PATH, GL_CONVEX_HULL_NV);
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    glStencilMask(0xFF);
    reference_replace(&triangle, 0xF0, 0xFF);
    reference_paint(&triangle, (Rgba){0, 255, 0, 255});
    expect_stencil();
    expect_colors();
}

CASE(COVER, faces_the_front_unless_mirrored, .drawing = DRAWS_SINGLE_SAMPLE)
{
    start_picture(0);
    specify_box(PATH, 4, 4, 20, 50);
    use_color(BLUE);
    glEnable(GL_CULL_FACE);
    glCoverFillPathNV(PATH, GL_BOUNDING_BOX_NV);
    glMatrixLoad3x2fNV(GL_PATH_MODELVIEW_NV, FLOATS(-1, 0, 0, 1, SIDE, 0));
    glCoverFillPathNV(PATH, GL_BOUNDING_BOX_NV);
    reference_paint_box(4, 4, 20, 50, BLUE);
    expect_colors();
}

/* An implementation may fuse a stencil step with its cover, and must then keep to the same rules.
 */
CASE(COVER, culled_cover_leaves_the_stencil_values, .drawing = DRAWS)
{
    Figure triangle = specify_triangle();
    start_picture(0);
    use_color(BLUE);
    glEnable(GL_CULL_FACE);
    glFrontFace(GL_CW);
    fill(PATH);
    reference_fill(&triangle, GL_COUNT_DOWN_NV, 0xFF);
    expect_colors();
    expect_stencil();
}

CASE(COVER, keeps_within_the_scissor_box, .drawing = DRAWS_SINGLE_SAMPLE)
{
    start_picture(0);
    specify_box(PATH, 4, 4, 56, 40);
    use_color(ORANGE);
    glEnable(GL_SCISSOR_TEST);
    glScissor(9, 21, 30, 40);
    fill(PATH);
    reference_paint_box(9, 21, 30, 23, ORANGE);
    expect_stencil();
    expect_colors();
}

CASE(COVER, has_its_own_depth_function, .drawing = DRAWS)
{
    start_picture(0);
    specify_box(PATH, 4, 4, 36, 36);
    specify_box(OTHER, 20, 20, 40, 40);
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_NEVER);
    use_color(ORANGE);
    glCoverFillPathNV(PATH, GL_BOUNDING_BOX_NV);
    glMatrixTranslatefEXT(GL_PATH_MODELVIEW_NV, 0, 0, -0.5f);
    glPathCoverDepthFuncNV(GL_GREATER);
    use_color(BLUE);
    glCoverFillPathNV(OTHER, GL_BOUNDING_BOX_NV);
    reference_paint_box(4, 4, 36, 36, ORANGE);
    reference_paint_box(20, 20, 20, 20, BLUE);
    expect_colors();
}

CASE(COVER, mixes_with_ordinary_drawing, .drawing = DRAWS, .is_compatibility_only = true)
{
    Figure triangle = specify_triangle();
    start_picture(0);
    use_color(ORANGE);
    glPolygonMode(GL_FRONT_AND_BACK, GL_LINE);
    fill(PATH);
    glPolygonMode(GL_FRONT_AND_BACK, GL_FILL);
    glDisable(GL_STENCIL_TEST);
    use_color(BLUE);
    glRectf(0, 24, SIDE, 32);
    reference_paint(&triangle, ORANGE);
    reference_paint_box(0, 24, SIDE, 8, BLUE);
    expect_colors();
}

CASE(COVER, cover_errors, .drawing = DRAWS_SINGLE_SAMPLE)
{
    specify_triangle();
    start_picture(0);
    use_color(WHITE);
    expect_error(GL_INVALID_ENUM, glCoverFillPathNV(PATH, BAD_ENUM));
    expect_error(GL_INVALID_ENUM, glCoverStrokePathNV(PATH, BAD_ENUM));
    expect_error(GL_INVALID_ENUM, glCoverFillPathNV(PATH, GL_BOUNDING_BOX_OF_BOUNDING_BOXES_NV));
    expect_colors();
}

CASE(THEN_COVER, fill_and_stroke, .drawing = DRAWS)
{
    Figure triangle = specify_triangle(), stroke = specify_crossed_stroke();
    start_picture(0);
    cover_nonzero();
    use_color(ORANGE);
    glStencilThenCoverFillPathNV(PATH, GL_INVERT, 0x01, GL_CONVEX_HULL_NV);
    use_color(BLUE);
    glStencilThenCoverStrokePathNV(OTHER, 1, 0xFF, GL_BOUNDING_BOX_NV);
    reference_paint(&triangle, ORANGE);
    reference_paint(&stroke, BLUE);
    expect_stencil();
    expect_colors();
}

CASE(THEN_COVER, then_cover_errors, .drawing = DRAWS_SINGLE_SAMPLE)
{
    const GLenum box = GL_BOUNDING_BOX_NV;
    specify_triangle();
    use_color(WHITE);
    expect_error(GL_INVALID_ENUM, glStencilThenCoverFillPathNV(PATH, BAD_ENUM, 0xFF, box));
    expect_error(GL_INVALID_VALUE, glStencilThenCoverFillPathNV(PATH, GL_COUNT_UP_NV, 0x0A, box));
    expect_error(GL_INVALID_ENUM, glStencilThenCoverFillPathNV(PATH, GL_INVERT, 0xFF, BAD_ENUM));
    expect_error(GL_INVALID_ENUM, glStencilThenCoverStrokePathNV(PATH, 1, 0xFF, BAD_ENUM));
}
