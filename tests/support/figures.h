/* Outlines whose winding numbers are counted by brute force, with none of the library's code. */
#pragma once

#include "tests/testing.h"

#include <math.h>
#include <stdbool.h>

typedef struct {
    double x, y;
} Spot;

/* Closed rings of straight sides. A zeroed figure is empty. */
typedef struct {
    int count;
    struct {
        Spot from, to;
    } sides[1024];
} Figure;

static inline void figure_add_ring(Figure *figure, const Spot *corners, int count)
{
    assert_in_range(figure->count + count, 0, sizeof figure->sides / sizeof *figure->sides);
    for (int i = 0; i < count; i++, figure->count++) {
        figure->sides[figure->count].from = corners[i];
        figure->sides[figure->count].to = corners[(i + 1) % count];
    }
}

/*
 * Clockwise turns, with y up. A spot on a side lies right of it and above it. Exact for coordinates
 * that are modest multiples of 1/256.
 */
static inline int figure_winding(const Figure *figure, Spot p)
{
    int winding = 0;
    for (int i = 0; i < figure->count; i++) {
        Spot a = figure->sides[i].from, b = figure->sides[i].to;
        if ((a.y <= p.y) == (b.y <= p.y))
            continue;
        int direction = a.y < b.y ? 1 : -1;
        if (direction * ((p.x - a.x) * (b.y - a.y) - (p.y - a.y) * (b.x - a.x)) >= 0)
            winding += direction;
    }
    return winding;
}

static inline double figure_distance(const Figure *figure, Spot p)
{
    double least = INFINITY;
    for (int i = 0; i < figure->count; i++) {
        Spot a = figure->sides[i].from, b = figure->sides[i].to, d = {b.x - a.x, b.y - a.y};
        double t = ((p.x - a.x) * d.x + (p.y - a.y) * d.y) / (d.x * d.x + d.y * d.y);
        t = fmin(fmax(t, 0), 1);
        least = fmin(least, hypot(a.x + t * d.x - p.x, a.y + t * d.y - p.y));
    }
    return least;
}

/* Often on a tile's border, a pixel's border or a pixel's centre, or 1/256 from one. */
static inline double random_awkward(Random *random, double low, double high)
{
    static const double grids[] = {16, 16, 1, 0.5, 0.125, 1.0 / 256};
    double grid = grids[random_below(random, sizeof grids / sizeof *grids)];
    double value = grid * round(random_between(random, low, high) / grid);
    return random_below(random, 4) ? value : value + (random_below(random, 3) - 1) / 256.0;
}
