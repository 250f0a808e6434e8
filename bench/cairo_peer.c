#include "bench/cairo_peer.h"

#include "bench/garden.h"

#include <cairo.h>
#include <math.h>
#include <string.h>

static cairo_t *cairo;
static DrawFrame *draw_paths;

static void trace(const Flower *flower)
{
    const float(*p)[2] = flower->points;
    cairo_move_to(cairo, p[0][0], p[0][1]);
    for (int petal = 0; petal < PETALS; petal++, p += 3)
        cairo_curve_to(cairo, p[1][0], p[1][1], p[2][0], p[2][1], p[3][0], p[3][1]);
    cairo_close_path(cairo);
}

static void use_color(int index)
{
    const float *c = the_garden()->colors[index % FLOWERS];
    cairo_set_source_rgba(cairo, c[0] / c[3], c[1] / c[3], c[2] / c[3], c[3]);
}

static void fill_flowers(int first, int count)
{
    for (int i = first; i < first + count; i++) {
        use_color(i);
        trace(&the_garden()->flowers[i]);
        cairo_fill(cairo);
    }
}

static void draw_all(int frame)
{
    (void)frame;
    fill_flowers(0, FLOWERS);
}

static void draw_one(int frame)
{
    fill_flowers(frame % FLOWERS, 1);
}

static void draw_text(int frame)
{
    (void)frame;
    cairo_set_source_rgb(cairo, 0, 0, 0);
    cairo_set_font_size(cairo, TEXT_SIZE);
    for (int line = 1; line <= TEXT_LINES; line++) {
        cairo_move_to(cairo, 0, LINE_HEIGHT * (double)line);
        cairo_text_path(cairo, TEXT);
        cairo_fill(cairo);
    }
}

static void draw_strokes(int frame)
{
    (void)frame;
    cairo_set_line_width(cairo, 2);
    cairo_set_line_cap(cairo, CAIRO_LINE_CAP_ROUND);
    cairo_set_dash(cairo, (double[]){6, 4}, 2, 0);
    for (int i = 0; i < FLOWERS; i++) {
        use_color(i);
        trace(&the_garden()->flowers[i]);
        cairo_stroke(cairo);
    }
}

static void draw_gradients(int frame)
{
    (void)frame;
    for (int i = 0; i < FLOWERS; i++) {
        double left, top, right, bottom;
        trace(&the_garden()->flowers[i]);
        cairo_path_extents(cairo, &left, &top, &right, &bottom);
        cairo_pattern_t *ramp = cairo_pattern_create_linear(left, top, right, bottom);
        double alpha = the_garden()->colors[i][3];
        cairo_pattern_add_color_stop_rgba(ramp, 0, 0, 0, 0.3, alpha);
        cairo_pattern_add_color_stop_rgba(ramp, 1, 0.5, 0.5, 0.3, alpha);
        cairo_set_source(cairo, ramp);
        cairo_pattern_destroy(ramp);
        cairo_fill(cairo);
    }
}

static void draw_clipped(int frame)
{
    (void)frame;
    for (int i = 0; i < CLIPS; i++) {
        trace(&the_garden()->clips[i]);
        cairo_clip(cairo);
        fill_flowers(i * FLOWERS / CLIPS, FLOWERS / CLIPS);
        cairo_reset_clip(cairo);
    }
}

static void draw_specks(int frame)
{
    (void)frame;
    for (int i = 0; i < SPECKS; i++) {
        cairo_save(cairo);
        cairo_translate(cairo, speck_x(i), speck_y(i));
        use_color(i);
        trace(&the_garden()->speck);
        cairo_fill(cairo);
        cairo_restore(cairo);
    }
}

static void draw_frame(int frame)
{
    cairo_set_source_rgb(cairo, 1, 1, 1);
    cairo_paint(cairo);
    cairo_identity_matrix(cairo);
    cairo_translate(cairo, SCENE_SIZE / 2.0, SCENE_SIZE / 2.0);
    cairo_rotate(cairo, degrees_turned(frame) * M_PI / 180);
    cairo_translate(cairo, -SCENE_SIZE / 2.0, -SCENE_SIZE / 2.0);
    draw_paths(frame);
}

static void finish(void)
{
    cairo_surface_flush(cairo_get_target(cairo));
}

double milliseconds_in_cairo(const char *workload)
{
    static const struct {
        const char *name;
        DrawFrame *draw;
    } peers[] = {
        {"combined calls", draw_all},     {"page of text", draw_text},
        {"mixed samples", draw_all},      {"mixed gradients", draw_gradients},
        {"dashed strokes", draw_strokes}, {"fixed gradients", draw_gradients},
        {"clip paths", draw_clipped},     {"one small path", draw_one},
        {"100,000 paths", draw_specks},   {"mixed clip paths", draw_clipped},
    };
    draw_paths = NULL;
    for (size_t i = 0; i < sizeof peers / sizeof *peers; i++)
        if (!strcmp(peers[i].name, workload))
            draw_paths = peers[i].draw;
    if (!draw_paths)
        return NAN;

    cairo_surface_t *image =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, SCENE_SIZE, SCENE_SIZE);
    cairo = cairo_create(image);
    cairo_surface_destroy(image);
    double milliseconds = milliseconds_a_frame(draw_frame, finish);
    if (cairo_status(cairo) != CAIRO_STATUS_SUCCESS)
        milliseconds = NAN;
    cairo_destroy(cairo);
    return milliseconds;
}
