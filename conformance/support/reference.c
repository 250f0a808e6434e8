#include "conformance/support/reference.h"

#include "conformance/runner/subject.h"
#include "conformance/support/classify.h"

#include <assert.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { COLOR_TOLERANCE = 2 };

static Rgba colors[GRID * GRID];
static uint8_t stencils[GRID * GRID];
static int windings[GRID * GRID];

void start_picture(uint8_t stencil)
{
    memset(colors, 0, sizeof colors);
    memset(stencils, stencil, sizeof stencils);
    glClearStencil(stencil);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
}

/* The first row or column of points that lies at or beyond a coordinate. */
static int first_beyond(double coordinate)
{
    return (int)fmin(fmax(ceil(coordinate * FINE - 0.5), 0), GRID);
}

static void mark_crossings(Point a, Point b)
{
    int end = first_beyond(fmax(a.y, b.y));
    for (int row = first_beyond(fmin(a.y, b.y)); row < end; row++) {
        double t = ((row + 0.5) / FINE - a.y) / (b.y - a.y);
        int column = first_beyond(a.x + t * (b.x - a.x));
        if (column < GRID)
            windings[row * GRID + column] += b.y > a.y ? 1 : -1;
    }
}

/* A clockwise outline goes up on its left side, so summing from the left gives it +1. */
static void wind(const Figure *figure)
{
    memset(windings, 0, sizeof windings);
    for (size_t i = 0, start = 0; i < figure->count; i++) {
        start = figure->starts_polygon[i] ? i : start;
        bool is_last = i + 1 == figure->count || figure->starts_polygon[i + 1];
        mark_crossings(figure->points[i], figure->points[is_last ? start : i + 1]);
    }
    for (int i = 0; i < GRID * GRID; i++)
        if (i % GRID)
            windings[i] += windings[i - 1];
}

static void write_stencil(int i, int value, uint8_t mask)
{
    stencils[i] = (uint8_t)((stencils[i] & ~mask) | (value & mask));
}

void reference_fill(const Figure *figure, GLenum mode, uint8_t mask)
{
    wind(figure);
    for (int i = 0; i < GRID * GRID; i++) {
        if (mode == GL_INVERT)
            write_stencil(i, windings[i] % 2 ? ~stencils[i] : stencils[i], mask);
        else
            write_stencil(i, stencils[i] + (mode == GL_COUNT_UP_NV ? 1 : -1) * windings[i], mask);
    }
}

void reference_replace(const Figure *figure, uint8_t value, uint8_t mask)
{
    wind(figure);
    for (int i = 0; i < GRID * GRID; i++)
        if (windings[i])
            write_stencil(i, value, mask);
}

void reference_paint(const Figure *figure, Rgba color)
{
    wind(figure);
    for (int i = 0; i < GRID * GRID; i++)
        if (windings[i])
            colors[i] = color;
}

void reference_shade(const Figure *figure, Rgba (*shade)(Point point))
{
    wind(figure);
    for (int y = 0; y < GRID; y++)
        for (int x = 0; x < GRID; x++)
            if (windings[y * GRID + x])
                colors[y * GRID + x] = shade((Point){(x + 0.5) / FINE, (y + 0.5) / FINE});
}

static uint8_t level(double component)
{
    return component <= 0 ? 0 : component >= 1 ? 255 : (uint8_t)lround(255 * component);
}

Rgba rgba(double r, double g, double b, double a)
{
    return (Rgba){level(r), level(g), level(b), level(a)};
}

void reference_paint_box(double x, double y, double width, double height, Rgba color)
{
    Figure box = {0};
    figure_box(&box, x, y, width, height);
    reference_paint(&box, color);
}

void reference_replace_box(double x, double y, double width, double height, uint8_t value)
{
    Figure box = {0};
    figure_box(&box, x, y, width, height);
    reference_replace(&box, value, 0xFF);
}

Rgba pixel_at(int x, int y)
{
    Rgba *pixels = target_read_color(&current_target);
    assert(pixels);
    Rgba pixel = pixels[y * SIDE + x];
    free(pixels);
    return pixel;
}

void compare_colors(Site site)
{
    Rgba *observed = target_read_color(&current_target);
    assert(observed);
    classify(site, colors, observed, COLOR_TOLERANCE);
    free(observed);
}

/* Red is the value. Green and blue make neighbouring values look different. */
static void show_stencil(Rgba *picture, const uint8_t *values, int count)
{
    for (int i = 0; i < count; i++)
        picture[i] = (Rgba){values[i], (uint8_t)(values[i] * 151), (uint8_t)(values[i] * 219), 255};
}

void compare_stencil(Site site)
{
    static Rgba expected[GRID * GRID], observed[SIDE * SIDE];
    if (current_run->profile == PROFILE_ES && !subject_advertises("NV_read_stencil"))
        skip("this context cannot read its stencil buffer");
    uint8_t *values = target_read_stencil(&current_target);
    assert(values);
    show_stencil(expected, stencils, GRID * GRID);
    show_stencil(observed, values, SIDE * SIDE);
    classify(site, expected, observed, 0);
    free(values);
}
