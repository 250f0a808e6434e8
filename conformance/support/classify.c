#include "conformance/support/classify.h"

#include <string.h>
#include <sys/param.h>

enum { SLACK = 3 }; /* how far an edge may stray, in reference points: about a third of a pixel */
enum { STEEPEST = 24 }; /* a pixel whose range is wider lies on an edge, not in a gradient */

typedef struct {
    uint8_t least[4], most[4];
} Range;

/* Without multisampling only the centre counts. Otherwise samples may lie anywhere in the pixel. */
static Range allowed_range(const Rgba *reference, int x, int y)
{
    int reach = SLACK + (current_run->samples ? FINE / 2 : 0);
    int center_x = x * FINE + FINE / 2, center_y = y * FINE + FINE / 2;
    Range range = {.least = {255, 255, 255, 255}};
    for (int v = MAX(center_y - reach, 0); v < MIN(center_y + reach, GRID); v++)
        for (int u = MAX(center_x - reach, 0); u < MIN(center_x + reach, GRID); u++) {
            const uint8_t *channels = (const uint8_t *)&reference[v * GRID + u];
            for (int c = 0; c < 4; c++) {
                range.least[c] = MIN(range.least[c], channels[c]);
                range.most[c] = MAX(range.most[c], channels[c]);
            }
        }
    return range;
}

static bool is_within(const Range *range, const Rgba *pixel, int tolerance)
{
    const uint8_t *channels = (const uint8_t *)pixel;
    for (int c = 0; c < 4; c++)
        if (channels[c] < range->least[c] - tolerance || channels[c] > range->most[c] + tolerance)
            return false;
    return true;
}

static bool is_on_edge(const Range *range)
{
    for (int c = 0; c < 4; c++)
        if (range->most[c] - range->least[c] > STEEPEST)
            return true;
    return false;
}

void classify(Site site, const Rgba reference[GRID * GRID], const Rgba observed[SIDE * SIDE],
              int tolerance)
{
    static const Rgba wrong = {255, 0, 0, 255}, either = {96, 96, 96, 255}, right = {0, 0, 0, 255};
    static Rgba pictures[PICTURE_COUNT][SIDE * SIDE];
    int wrong_count = 0, first = 0;
    for (int i = 0; i < SIDE * SIDE; i++) {
        int x = i % SIDE, y = i / SIDE;
        Range range = allowed_range(reference, x, y);
        pictures[EXPECTED][i] = reference[(y * GRID + x) * FINE + (GRID + 1) * (FINE / 2)];
        pictures[OBSERVED][i] = observed[i];
        pictures[DIFFERENCE][i] = is_on_edge(&range) ? either : right;
        if (!is_within(&range, &observed[i], tolerance)) {
            pictures[DIFFERENCE][i] = wrong;
            first = wrong_count++ ? first : i;
        }
    }
    if (current_run->outcome != FAILED || !current_run->has_pictures)
        memcpy(current_run->pictures, pictures, sizeof pictures);
    current_run->has_pictures = true;

    Rgba want = pictures[EXPECTED][first], got = observed[first];
    if (tolerance)
        check(site, !wrong_count,
              "%d wrong pixels; at (%d, %d) expected RGBA %d %d %d %d, observed %d %d %d %d",
              wrong_count, first % SIDE, first / SIDE, want.r, want.g, want.b, want.a, got.r, got.g,
              got.b, got.a);
    else
        check(site, !wrong_count, "%d wrong pixels; at (%d, %d) expected 0x%02X, observed 0x%02X",
              wrong_count, first % SIDE, first / SIDE, want.r, got.r);
}
