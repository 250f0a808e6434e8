#include "conformance/support/calls.h"

enum { DISPLAY_LIST = 1 };

#define LIST_CASE(name, ...) CASE(LISTS, name, .is_compatibility_only = true, __VA_ARGS__)

LIST_CASE(draws_are_compiled, .drawing = DRAWS)
{
    start_picture(0);
    specify_box(PATH, 1, 1, 2, 2);
    glNewList(DISPLAY_LIST, GL_COMPILE);
    use_color(ORANGE);
    fill(PATH);
    glTranslatef(30, 30, 0);
    glEndList();
    expect_colors();

    specify_box(PATH, 4, 4, 20, 24); /* the list holds the name, and not the outline */
    glCallList(DISPLAY_LIST);
    glCallList(DISPLAY_LIST);
    reference_paint_box(4, 4, 20, 24, ORANGE);
    reference_paint_box(34, 34, 20, 24, ORANGE);
    expect_colors();
}

LIST_CASE(arrays_are_copied, .drawing = DRAWS_SINGLE_SAMPLE)
{
    GLfloat box[] = {4, 4, 20, 24}, offsets[] = {0, 30};
    GLubyte names[] = {PATH, PATH};
    start_picture(0);
    glNewList(DISPLAY_LIST, GL_COMPILE);
    specify(PATH, COMMANDS(GL_RECT_NV), box, 4);
    glStencilFillPathInstancedNV(2, GL_UNSIGNED_BYTE, names, 0, GL_INVERT, 1, GL_TRANSLATE_X_NV,
                                 offsets);
    glEndList();
    expect_equal(glIsPathNV(PATH), GL_FALSE);
    *(volatile GLfloat *)box = *(volatile GLfloat *)offsets = 9;
    *(volatile GLubyte *)names = OTHER;
    glCallList(DISPLAY_LIST);
    reference_replace_box(4, 4, 20, 24, 1);
    reference_replace_box(34, 4, 20, 24, 1);
    expect_stencil();
}

LIST_CASE(compile_and_execute)
{
    glNewList(DISPLAY_LIST, GL_COMPILE_AND_EXECUTE);
    glPathCoverDepthFuncNV(GL_EQUAL);
    glEndList();
    expect_equal(integer_state(GL_PATH_COVER_DEPTH_FUNC_NV), GL_EQUAL);
    glPathCoverDepthFuncNV(GL_LESS);
    glNewList(DISPLAY_LIST + 1, GL_COMPILE);
    glCallList(DISPLAY_LIST);
    glEndList();
    expect_equal(integer_state(GL_PATH_COVER_DEPTH_FUNC_NV), GL_LESS);
    glCallList(DISPLAY_LIST + 1);
    expect_equal(integer_state(GL_PATH_COVER_DEPTH_FUNC_NV), GL_EQUAL);
}

LIST_CASE(name_management_is_not_compiled)
{
    specify_svg(PATH, "M0 0");
    glNewList(DISPLAY_LIST, GL_COMPILE);
    glDeletePathsNV(PATH, 1);
    expect_equal(glGenPathsNV(1) != 0, true);
    glEndList();
    expect_equal(glIsPathNV(PATH), GL_FALSE);
    specify_svg(PATH, "M0 0");
    glCallList(DISPLAY_LIST);
    expect_equal(glIsPathNV(PATH), GL_TRUE);
}
