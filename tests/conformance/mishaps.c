/* Cases that go wrong on purpose, to be linked with the runner. */
#include "conformance/support/calls.h"

#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

CASE(NAMES, crashes)
{
    raise(SIGKILL);
}

CASE(NAMES, hangs)
{
    pause();
}

CASE(NAMES, exits)
{
    _Exit(EXIT_SUCCESS);
}

CASE(NAMES, checks_nothing)
{
}

CASE(NAMES, leaves_an_error)
{
    expect_equal(glIsPathNV(PATH), GL_FALSE);
    glEnable(GL_PATH_JOIN_STYLE_NV);
}

CASE(NAMES, writes_markup)
{
    about("<script>&\1\xFF");
    expect_equal(1 + 1, 3);
}

CASE(NAMES, draws_half_a_pixel_off, .drawing = DRAWS_SINGLE_SAMPLE)
{
    start_picture(0);
    specify_box(PATH, 4, 4, 20.55f, 20);
    use_color(WHITE);
    fill(PATH);
    reference_paint_box(4, 4, 20.05, 20, WHITE);
    expect_colors();
}

CASE(NAMES, skips)
{
    skip("on purpose");
}

CASE(NAMES, passes)
{
    expect_equal(glIsPathNV(PATH), GL_FALSE);
}
