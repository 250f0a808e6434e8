#include "tile/samples.h"

#include <limits.h>

enum { SIXTEENTH = PIXEL_UNITS / 16 };

SamplePattern get_standard_samples(int count)
{
    /* In sixteenths, as Vulkan and Direct3D have them. The pattern of n starts at n - 1. */
    /* clang-format off */
    static const unsigned char sixteenths[][2] = {
        {8, 8},
        {12, 12}, {4, 4},
        {6, 2}, {14, 6}, {2, 10}, {10, 14},
        {9, 5}, {7, 11}, {13, 9}, {5, 3}, {3, 13}, {1, 7}, {11, 15}, {15, 1},
        {9, 9}, {7, 5}, {5, 10}, {12, 7}, {3, 6}, {10, 13}, {13, 11}, {11, 3},
        {6, 14}, {8, 1}, {4, 2}, {2, 12}, {0, 8}, {15, 4}, {14, 15}, {1, 0},
    };
    /* clang-format on */
    /* Sixteen samples take every sixteenth, so they move off the pixel's border. */
    int offset = count == 16 ? SIXTEENTH / 2 : 0;
    SamplePattern samples = {.count = count, .color_count = 1};
    for (int i = 0; i < count; i++)
        for (int axis = 0; axis < 2; axis++)
            samples.positions[i][axis] = sixteenths[count - 1 + i][axis] * SIXTEENTH + offset;
    return samples;
}

int find_central_slice(const SamplePattern *samples)
{
    int central = 0, min_spread = INT_MAX;
    for (int first = 0; first < samples->count; first += samples->color_count) {
        int spread = 0;
        for (int other = 0; other < samples->count; other += samples->color_count) {
            int dx = samples->positions[other][0] - samples->positions[first][0];
            int dy = samples->positions[other][1] - samples->positions[first][1];
            spread += dx * dx + dy * dy;
        }
        if (spread < min_spread) {
            min_spread = spread;
            central = first / samples->color_count;
        }
    }
    return central;
}

Modulation get_linear_modulation(int slices)
{
    Modulation modulation = {0};
    for (int covered = 1; covered <= slices; covered++)
        modulation.factors[covered] = (float)covered / (float)slices;
    return modulation;
}

int get_slice_offset(int slices, int slice, int color_count, int axis)
{
    int offset =
        (get_standard_samples(slices).positions[slice][axis] - PIXEL_UNITS / 2) / color_count;
    /* Two samples lie on a diagonal, and two slices would put all four on it. */
    return color_count == 2 && axis == 1 ? -offset : offset;
}
