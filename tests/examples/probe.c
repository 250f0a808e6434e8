/*
 * usage: probe FILE.png X,Y[,WIDTH,HEIGHT]=RRGGBB...
 *
 * Prints each pixel, or mean of a box of pixels, that is not close to the colour given for it.
 */
#include <err.h>
#include <png.h>
#include <stdio.h>
#include <stdlib.h>

enum { TOLERANCE = 4 };

typedef struct {
    unsigned long x, y, width, height, color;
} Probe;

static Probe read_probe(char *text)
{
    unsigned long box[4] = {0, 0, 1, 1};
    for (int i = 0; i < 4 && *text != '='; i++)
        box[i] = strtoul(text + (i > 0), &text, 10);
    return (Probe){box[0], box[1], box[2], box[3], strtoul(text + 1, NULL, 16)};
}

static long mean(const png_image *image, const png_byte *pixels, Probe probe, unsigned channel)
{
    unsigned long sum = 0, area = probe.width * probe.height;
    if (!area || probe.x + probe.width > image->width || probe.y + probe.height > image->height)
        errx(EXIT_FAILURE, "the picture is only %u by %u", image->width, image->height);
    for (size_t y = probe.y; y < probe.y + probe.height; y++)
        for (size_t x = probe.x; x < probe.x + probe.width; x++)
            sum += pixels[(y * image->width + x) * 3 + channel];
    return (long)(sum / area);
}

int main(int count, char **arguments)
{
    png_image image = {.version = PNG_IMAGE_VERSION};
    if (count < 3 || !png_image_begin_read_from_file(&image, arguments[1]))
        errx(EXIT_FAILURE, "no picture, or nothing to look for: %s", image.message);
    image.format = PNG_FORMAT_RGB;
    png_byte *pixels = calloc(image.height, image.width * 3);
    if (!pixels || !png_image_finish_read(&image, NULL, pixels, 0, NULL))
        errx(EXIT_FAILURE, "%s", image.message);
    for (int i = 2; i < count; i++) {
        Probe probe = read_probe(arguments[i]);
        long found = 0, misses = 0;
        for (unsigned channel = 0; channel < 3; channel++) {
            long level = mean(&image, pixels, probe, channel);
            misses += labs(level - (long)(probe.color >> (16 - 8 * channel) & 0xFF)) > TOLERANCE;
            found = found << 8 | level;
        }
        if (misses)
            printf("%s is %06lX\n", arguments[i], found);
    }
    free(pixels);
    return EXIT_SUCCESS;
}
