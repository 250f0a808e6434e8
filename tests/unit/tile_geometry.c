#include "tests/unit/tile_geometry.h"

#include <string.h>

void geometry_clear(Geometry *geometry)
{
    while (geometry->shape_count)
        polyline_release(geometry->shapes[--geometry->shape_count].polyline);
    geometry->polygon.corner_count = geometry->reference.count = 0;
}

void geometry_add_ring(Geometry *geometry, const Spot *corners, int count, bool reversed)
{
    assert_true(geometry->shape_count < MAX_GEOMETRY_SHAPES);
    figure_add_ring(&geometry->reference, corners, count);

    Polygon polygon = {0};
    for (int i = 0; i < count; i++) {
        Spot corner = corners[reversed ? count - 1 - i : i];
        polygon_add(&polygon, (Point){corner.x, corner.y});
    }
    polygon_close(&polygon);
    Polyline *polyline = polyline_from(&polygon);
    assert_non_null(polyline);
    polygon_free(&polygon);
    if (!polyline->count) { /* the ring is degenerate, and a batch takes no empty polyline */
        polyline_release(polyline);
        return;
    }
    geometry->shapes[geometry->shape_count++] = (TransformedShape){
        .polyline = polyline,
        .transform = {.xx = PIXEL_UNITS, .x0 = 0.5f, .yy = PIXEL_UNITS, .y0 = 0.5f},
        .scale = 1,
        .reversed = reversed};
}

static Spot make_random_center(Random *random, ImageSize size)
{
    double x = random_between(random, -10, size.width + 10);
    return (Spot){x, random_between(random, -10, size.height)};
}

/* The corners are near one point, so that no edge is longer than MAX_EDGE_UNITS. */
void geometry_add_random_ring(Geometry *geometry, Random *random, ImageSize size)
{
    Spot center = make_random_center(random, size), corners[MAX_RING_CORNERS] = {0};
    int count = 3 + random_below(random, MAX_RING_CORNERS - 2);
    for (int i = 0; i < count; i++) {
        corners[i].x = random_awkward(random, center.x - 23, center.x + 23);
        corners[i].y = random_awkward(random, center.y - 23, center.y + 23);
    }
    if (random_below(random, 3) == 0) {
        Spot low = {corners[0].x - 25, corners[0].y - 25}, high = {low.x + 50, low.y + 50};
        memcpy(corners, (Spot[]){low, {low.x, high.y}, high, {high.x, low.y}}, 4 * sizeof(Spot));
        count = 4;
    }
    geometry_add_ring(geometry, corners, count, random_below(random, 2));
}

void geometry_set_polygon(Geometry *geometry, const Spot *corners, int count)
{
    geometry_clear(geometry);
    figure_add_ring(&geometry->reference, corners, count);
    geometry->polygon.corner_count = count;
    for (int i = 0; i < count; i++) {
        geometry->polygon.x[i] = (int)(corners[i].x * PIXEL_UNITS);
        geometry->polygon.y[i] = (int)(corners[i].y * PIXEL_UNITS);
    }
}

static bool is_strictly_convex(const Spot *corners, int count)
{
    for (int i = 0; i < count; i++) {
        Spot a = corners[i], b = corners[(i + 1) % count], c = corners[(i + 2) % count];
        if ((b.x - a.x) * (c.y - b.y) <= (b.y - a.y) * (c.x - b.x))
            return false;
    }
    return true;
}

/* Rounds points of a circle to a grid. The coarse grids give many axis-aligned edges. */
void geometry_set_random_polygon(Geometry *geometry, Random *random, ImageSize size)
{
    static const double grids[] = {16, 4, 1, 0.125};
    Spot corners[MAX_POLYGON_CORNERS];
    int count;
    do {
        Spot center = make_random_center(random, size);
        double radius = random_between(random, 4, 60), phase = random_between(random, 0, 1);
        double grid = grids[random_below(random, COUNT_OF(grids))];
        count = 3 + random_below(random, MAX_POLYGON_CORNERS - 2);
        for (int i = 0; i < count; i++) {
            double angle = 2 * M_PI * (i + phase) / count;
            corners[i] = (Spot){grid * round((center.x + radius * cos(angle)) / grid),
                                grid * round((center.y + radius * sin(angle)) / grid)};
        }
    } while (!is_strictly_convex(corners, count));
    geometry_set_polygon(geometry, corners, count);
}

void geometry_compute_windings(const Geometry *geometry, const SamplePattern *samples,
                               ImageSize size, int *windings)
{
    int sign = geometry->polygon.corner_count ? -1 : 1;
    EACH_SAMPLE (size) {
        const int *offset = samples->positions[sample];
        Spot position = {x + offset[0] / (double)PIXEL_UNITS, y + offset[1] / (double)PIXEL_UNITS};
        windings[get_sample_index(size, sample, x, y)] =
            sign * figure_winding(&geometry->reference, position);
    }
}

SamplePattern make_random_samples(Random *random, int count)
{
    SamplePattern samples = {.count = count, .color_count = count};
    for (int i = 0; i < count; i++)
        for (int axis = 0; axis < 2; axis++)
            samples.positions[i][axis] = random_below(random, 8) * PIXEL_UNITS / 8;
    return samples;
}
