#include "examples/svg/color.h"

#include "examples/svg/values.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

typedef struct {
    const char *name;
    uint32_t rgb;
} NamedColor;

/* Those of CSS Color 4, in alphabetical order. */
// clang-format off
static const NamedColor named_colors[] = {
    {"gray", 0x808080}, {"grey", 0x808080}, {"rebeccapurple", 0x663399},
};
// clang-format on

/* From channels of `bits` each, with red the highest. Three channels are opaque. */
static vec4s unpacked(unsigned long value, unsigned channels, unsigned bits)
{
    vec4s color = {{0, 0, 0, 1}};
    unsigned most = (1u << bits) - 1;
    for (unsigned i = channels; i-- > 0; value >>= bits)
        color.raw[i] = (float)(value & most) / (float)most;
    return color;
}

static bool read_hex(const char *digits, vec4s *color)
{
    size_t count = strspn(digits, "0123456789abcdefABCDEF");
    if (count != 3 && count != 4 && count != 6 && count != 8)
        return false;
    *color = unpacked(strtoul(digits, NULL, 16), count % 3 ? 4 : 3, count > 4 ? 8 : 4);
    return true;
}

static float hsl_channel(const float hsl[3], float phase)
{
    float k = fmodf(fmodf(hsl[0] / 30, 12) + 12 + phase, 12);
    float saturation = glm_clamp_zo(hsl[1] / 100), lightness = glm_clamp_zo(hsl[2] / 100);
    float reach = saturation * fminf(lightness, 1 - lightness);
    return lightness - reach * glm_clamp(fminf(k - 3, 9 - k), -1, 1);
}

static bool read_function(const char *text, bool is_hsl, vec4s *color)
{
    float values[3], alpha = 1;
    const char *next = strchr(text, '(');
    if (!next)
        return false;
    next++;
    for (int i = 0; i < 3; i++)
        if (!next_length(&next, is_hsl ? 100 : 255, &values[i]))
            return false;
    next += *next == '/';
    next_length(&next, 1, &alpha);
    static const float phases[] = {0, 8, 4};
    for (int i = 0; i < 3; i++)
        color->raw[i] = is_hsl ? hsl_channel(values, phases[i]) : glm_clamp_zo(values[i] / 255);
    color->w = glm_clamp_zo(alpha);
    return true;
}

static int compare_with_name(const void *text, const void *color)
{
    return strcasecmp(text, ((const NamedColor *)color)->name);
}

bool read_color(const char *text, vec4s *color)
{
    bool is_hsl = !strncasecmp(text, "hsl", 3);
    if (is_hsl || !strncasecmp(text, "rgb", 3))
        return read_function(text, is_hsl, color);
    if (*text == '#')
        return read_hex(text + 1, color);
    if (!strcasecmp(text, "transparent"))
        return read_hex("0000", color);
    const NamedColor *named = bsearch(text, named_colors, sizeof named_colors / sizeof *named,
                                      sizeof *named, compare_with_name);
    if (named)
        *color = unpacked(named->rgb, 3, 8);
    return named;
}
