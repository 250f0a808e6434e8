/* nvpr-svg: shows an SVG file. */
#include "examples/support/viewer.h"
#include "examples/svg/scene.h"

#include <math.h>

static SvgScene *scene;

static bool load(Drawing *drawing, const char *file)
{
    scene = svg_scene_load(file);
    if (scene)
        drawing->width = svg_scene_width(scene), drawing->height = svg_scene_height(scene);
    return scene;
}

static GLint to_pixels(const Frame *frame, double units, int most)
{
    return (GLint)fmin(fmax(round(units / frame->units_per_pixel), 0), most);
}

/* Editors keep spare artwork beside the page. */
static void draw_page(const Frame *frame)
{
    GLint left = to_pixels(frame, -frame->left, frame->width);
    GLint top = to_pixels(frame, -frame->top, frame->height);
    GLint right = to_pixels(frame, svg_scene_width(scene) - frame->left, frame->width);
    GLint bottom = to_pixels(frame, svg_scene_height(scene) - frame->top, frame->height);
    glScissor(left, frame->height - bottom, right - left, bottom - top);
    glEnable(GL_SCISSOR_TEST);
    svg_scene_draw(scene);
    glDisable(GL_SCISSOR_TEST);
}

static void unload(void)
{
    svg_scene_free(scene);
}

int main(int count, char **arguments)
{
    Drawing drawing = {.name = "nvpr-svg",
                       .operand = "FILE.svg",
                       .background = 0xFFFFFF,
                       .open = load,
                       .draw = draw_page,
                       .close = unload};
    return viewer_main(&drawing, count, arguments);
}
