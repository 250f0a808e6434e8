/* Decodes the quads of a tiler into one value for each sample, as GL would draw them. */
#pragma once

#include "tile/cpu/tiler.h"

enum { MAX_IMAGE_COLUMNS = 4, MAX_IMAGE_ROWS = 3 };
enum { MAX_IMAGE_SAMPLES = MAX_SAMPLES * MAX_IMAGE_COLUMNS * MAX_IMAGE_ROWS * TILE_PIXELS };

/* Its lower left corner is that of the window. */
typedef struct {
    int width, height, sample_count;
} ImageSize;

typedef struct {
    ImageSize size;
    int values[MAX_IMAGE_SAMPLES]; /* by get_sample_index */
} TileImage;

typedef enum {
    LIST_COLOR,         /* decoded as RGBA8 */
    LIST_STENCIL_DELTA, /* as a signed count of increments */
    LIST_STORED_STENCIL /* as the bits that differ from the initial stencil value */
} ListFormat;

/* Declares `sample`, `x` and `y`. */
#define EACH_SAMPLE(size)                                                                          \
    for (int sample = 0; sample < (size).sample_count; sample++)                                   \
        for (int y = 0; y < (size).height; y++)                                                    \
            for (int x = 0; x < (size).width; x++)

static inline int get_sample_index(ImageSize size, int sample, int x, int y)
{
    return (sample * size.height + y) * size.width + x;
}

static inline size_t count_samples(ImageSize size)
{
    return (size_t)get_sample_index(size, size.sample_count, 0, 0);
}

static inline TileBox get_image_tiles(ImageSize size)
{
    return pixel_box_to_tiles((PixelBox){.right = size.width, .top = size.height});
}

void tile_image_clear(TileImage *image, ImageSize size);

/* Overwrites the samples of the quads in the list with index `list`. */
void tile_image_decode(TileImage *image, const Tiler *tiler, int list, ListFormat format);

bool tile_image_equals(const TileImage *image, const TileImage *other);
