#include "tests/unit/tile_image.h"

#include "tests/testing.h"

#include <string.h>

void tile_image_clear(TileImage *image, ImageSize size)
{
    assert_in_range(count_samples(size), 1, MAX_IMAGE_SAMPLES);
    image->size = size;
    memset(image->values, 0, count_samples(size) * sizeof *image->values);
}

/* Here and below, `pixel` is an index within the tile. */
static int read_texel(const Tiler *tiler, TileQuad quad, int block, int pixel)
{
    return tiler->texels.items[quad.first_texel + block * TILE_PIXELS + pixel];
}

static int read_byte(const Tiler *tiler, TileQuad quad, int sample, int pixel)
{
    int texel = read_texel(tiler, quad, sample / SAMPLES_PER_TEXEL, pixel);
    return texel >> sample % SAMPLES_PER_TEXEL * 8 & 0xFF;
}

static int decode_delta(const Tiler *tiler, ListedQuad listed, int sample, int pixel)
{
    TileQuad quad = listed.quad;
    int increments = quad.value & 0xFFFF, decrements = quad.value >> 16;
    int delta = increments - decrements;
    if (quad.first_texel != NO_TEXELS)
        delta = (read_byte(tiler, quad, sample, pixel) ^ 0x80) - 0x80;
    assert_true(delta <= increments && -delta <= decrements);
    assert_true(increments + decrements <= tiler->lists.items[listed.list].instance_count);
    return delta;
}

static int decode_color(const Tiler *tiler, TileQuad quad, int kind, int sample, int pixel)
{
    if (kind == QUAD_SOLID)
        return quad.value;
    if (kind == QUAD_SAMPLED)
        return read_texel(tiler, quad, sample, pixel);
    return read_texel(tiler, quad, 0, pixel) >> sample & 1 ? quad.value : 0;
}

static void decode_quad(TileImage *image, const Tiler *tiler, ListedQuad listed, int kind,
                        ListFormat format)
{
    TileQuad quad = listed.quad;
    int left = quad.start & 0xFFFF, bottom = quad.start >> 16;
    ImageSize size = {.width = quad.size & 0xFFFF,
                      .height = quad.size >> 16,
                      .sample_count = image->size.sample_count};
    assert_true(left + size.width <= image->size.width);
    assert_true(bottom + size.height <= image->size.height);
    EACH_SAMPLE (size) {
        int pixel = (bottom + y) % TILE_SIZE * TILE_SIZE + (left + x) % TILE_SIZE;
        int *value = &image->values[get_sample_index(image->size, sample, left + x, bottom + y)];
        if (format == LIST_COLOR)
            *value = decode_color(tiler, quad, kind, sample, pixel);
        else if (format == LIST_STENCIL_DELTA)
            *value = decode_delta(tiler, listed, sample, pixel);
        else
            *value = read_byte(tiler, quad, sample, pixel);
    }
}

void tile_image_decode(TileImage *image, const Tiler *tiler, int list, ListFormat format)
{
    int list_count = format == LIST_COLOR ? LISTS_ALPHA : 1;
    for (size_t i = 0; i < tiler->quads.count; i++) {
        int offset = tiler->quads.items[i].list - list;
        if (offset >= 0 && offset < list_count)
            decode_quad(image, tiler, tiler->quads.items[i], offset % QUAD_KIND_COUNT, format);
    }
}

bool tile_image_equals(const TileImage *image, const TileImage *other)
{
    return !memcmp(&image->size, &other->size, sizeof image->size) &&
           !memcmp(image->values, other->values, count_samples(image->size) * sizeof(int));
}
