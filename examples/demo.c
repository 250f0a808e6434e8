/* Draws artwork with NV_path_rendering: in a window, with pan and zoom, or to a PNG file. */
#include "examples/artwork.h"
#include "examples/support/viewer.h"

static Sketch sketch;

static bool compose(Drawing *drawing, const char *operand)
{
    (void)drawing, (void)operand;
    sketch_open(&sketch);
    artwork_compose(&sketch);
    return true;
}

static void draw(const Frame *frame)
{
    (void)frame;
    sketch_draw(&sketch);
}

static void discard(void)
{
    sketch_close(&sketch);
}

int main(int count, char **arguments)
{
    Drawing drawing = {.name = "demo",
                       .width = ARTWORK_WIDTH,
                       .height = ARTWORK_HEIGHT,
                       .background = 0x120F2E,
                       .open = compose,
                       .draw = draw,
                       .close = discard};
    return viewer_main(&drawing, count, arguments);
}
