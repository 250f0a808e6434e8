#include "gl/viewport.h"

/* In pixels. A quad holds its corner in two halves of a signed integer. */
enum { MAX_TARGET_SIZE = 1 << 15 };

PixelBox get_drawable_box(const Driver *driver)
{
    int limit = min(driver->max_target_size, MAX_TARGET_SIZE);
    return (PixelBox){0, 0, limit, limit};
}

static int clamp_to_range(double value, int low, int high)
{
    return (int)lesser(greater(ceil(value - 0.5), low), high);
}

/* Returns the pixels of `box` whose centres are inside the rectangle. */
static PixelBox intersect_rectangle(PixelBox box, double x, double y, double width, double height)
{
    return (PixelBox){clamp_to_range(x, box.left, box.right),
                      clamp_to_range(y, box.bottom, box.top),
                      clamp_to_range(x + width, box.left, box.right),
                      clamp_to_range(y + height, box.bottom, box.top)};
}

void viewport_set_rectangle(Viewport *viewport, const Driver *driver, const GLfloat rectangle[4])
{
    const GLfloat *r = rectangle;
    for (int i = 0; i < 4; i++)
        viewport->rectangle[i] = r[i];
    viewport->center = (Point){r[0] + r[2] / 2.0, r[1] + r[3] / 2.0};
    viewport->scale = (Point){r[2] / 2, viewport->is_flipped ? -r[3] / 2 : r[3] / 2};
    viewport->box = intersect_rectangle(get_drawable_box(driver), r[0], r[1], r[2], r[3]);
}

Viewport read_viewport(const Driver *driver)
{
    Viewport viewport = {0};
    if (driver->gl.ClipControl) {
        viewport.depth_starts_at_zero =
            driver_get_integer(driver, GL_CLIP_DEPTH_MODE) == GL_ZERO_TO_ONE;
        viewport.is_flipped = driver_get_integer(driver, GL_CLIP_ORIGIN) == GL_UPPER_LEFT;
    }
    GLfloat rectangle[4];
    driver->gl.GetFloatv(GL_VIEWPORT, rectangle);
    viewport_set_rectangle(&viewport, driver, rectangle);
    return viewport;
}

PixelBox apply_scissor(PixelBox box, const GLint scissor[4])
{
    return intersect_rectangle(box, scissor[0], scissor[1], scissor[2], scissor[3]);
}

PixelBox read_scissored_box(const Driver *driver, PixelBox box)
{
    if (!driver->gl.IsEnabled(GL_SCISSOR_TEST))
        return box;
    GLint scissor[4];
    driver->gl.GetIntegerv(GL_SCISSOR_BOX, scissor);
    return apply_scissor(box, scissor);
}
