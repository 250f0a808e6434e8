/* Which samples a stencil step can reach. */
#include "conformance/support/calls.h"

/* Stencils a path that is larger than the target. */
static void stencil_everything(void)
{
    specify_box(PATH, -100, -100, 300, 300);
    glStencilFillPathNV(PATH, GL_COUNT_UP_NV, 0x0F);
}

CASE(ACCESS, scissor, .drawing = DRAWS_SINGLE_SAMPLE)
{
    start_picture(0);
    glEnable(GL_SCISSOR_TEST);
    glScissor(5, 9, 30, 41);
    stencil_everything();
    reference_replace_box(5, 9, 30, 41, 1);
    expect_stencil();
}

CASE(ACCESS, viewport, .drawing = DRAWS_SINGLE_SAMPLE)
{
    start_picture(0);
    glViewport(8, 16, 32, 16);
    specify_box(PATH, 16, -100, 300, 132);
    glStencilFillPathNV(PATH, GL_COUNT_UP_NV, 0xFF);
    reference_replace_box(16, 16, 24, 8, 1);
    expect_stencil();
}

CASE(ACCESS, near_and_far_planes, .drawing = DRAWS)
{
    start_picture(0);
    glMatrixLoadfEXT(GL_PATH_MODELVIEW_NV,
                     FLOATS(1, 0, 0.0625f, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, -2, 1));
    stencil_everything();
    reference_replace_box(16, 0, 32, SIDE, 1);
    expect_stencil();
}

CASE(ACCESS, clip_plane, .drawing = DRAWS, .is_compatibility_only = true)
{
    start_picture(0);
    glClipPlane(GL_CLIP_PLANE0, (GLdouble[]){0, -1, 0, 20});
    glEnable(GL_CLIP_PLANE0);
    stencil_everything();
    reference_replace_box(0, 0, SIDE, 20, 1);
    expect_stencil();
}

CASE(ACCESS, polygon_stipple, .drawing = DRAWS_SINGLE_SAMPLE, .is_compatibility_only = true)
{
    GLubyte pattern[32 * 4];
    for (size_t i = 0; i < sizeof pattern; i++)
        pattern[i] = i % 4 ? 0 : 0xFF;
    glPolygonStipple(pattern);
    glEnable(GL_POLYGON_STIPPLE);
    glRectf(0, 0, SIDE, SIDE);
    if (!pixel_at(4, 4).a || pixel_at(12, 4).a)
        skip("the driver does not stipple ordinary polygons");
    start_picture(0);
    stencil_everything();

    /* A cover shows the result, because softpipe's stencil blits fail after a stippled draw. */
    glDisable(GL_POLYGON_STIPPLE);
    cover_nonzero();
    glCoverFillPathNV(PATH, GL_BOUNDING_BOX_NV);
    reference_paint_box(0, 0, 8, SIDE, WHITE);
    reference_paint_box(32, 0, 8, SIDE, WHITE);
    expect_colors();
}

CASE(ACCESS, path_stencil_function, .drawing = DRAWS)
{
    start_picture(0x01);
    specify_box(OTHER, 10, 10, 30, 40);
    glStencilFillPathNV(OTHER, GL_INVERT, 0x80);
    glPathStencilFuncNV(GL_EQUAL, 0x80, 0xFF); /* the bits being written are not compared */
    stencil_everything();
    reference_replace_box(10, 10, 30, 40, 0x82);
    expect_stencil();
}

CASE(ACCESS, ordinary_stencil_and_cull_state_is_ignored, .drawing = DRAWS_SINGLE_SAMPLE)
{
    start_picture(0);
    glEnable(GL_STENCIL_TEST);
    glStencilFunc(GL_NEVER, 7, 0xFF);
    glStencilOp(GL_REPLACE, GL_REPLACE, GL_REPLACE);
    glEnable(GL_CULL_FACE);
    glCullFace(GL_FRONT_AND_BACK);
    stencil_everything();
    reference_replace_box(0, 0, SIDE, SIDE, 1);
    expect_stencil();
}

static void clear_depth(GLfloat depth)
{
    glClearBufferfv(GL_DEPTH, 0, &depth);
}

CASE(ACCESS, depth_is_tested_and_not_written, .drawing = DRAWS_SINGLE_SAMPLE)
{
    start_picture(0);
    glEnable(GL_SCISSOR_TEST);
    glScissor(0, 0, 24, SIDE);
    clear_depth(0.25f);
    glDisable(GL_SCISSOR_TEST);
    glEnable(GL_DEPTH_TEST);
    stencil_everything();
    stencil_everything();
    reference_replace_box(24, 0, 40, SIDE, 2);
    expect_stencil();
}

CASE(ACCESS, depth_offset, .drawing = DRAWS)
{
    start_picture(0);
    clear_depth(0.5f);
    glEnable(GL_DEPTH_TEST);
    glPathStencilDepthOffsetNV(0, 256);
    stencil_everything();
    expect_stencil();
    glPathStencilDepthOffsetNV(0, -256);
    stencil_everything();
    reference_replace_box(0, 0, SIDE, SIDE, 1);
    expect_stencil();
}
