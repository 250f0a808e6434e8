#include "examples/svg/style.h"

#include "examples/svg/color.h"
#include "examples/svg/css.h"

#include <strings.h>

static const char *const property_names[PROPERTY_COUNT] = {
    [CLIP_RULE] = "clip-rule",
    [COLOR] = "color",
    [FILL] = "fill",
    [FILL_OPACITY] = "fill-opacity",
    [FILL_RULE] = "fill-rule",
    [PAINT_ORDER] = "paint-order",
    [STROKE] = "stroke",
    [STROKE_DASHARRAY] = "stroke-dasharray",
    [STROKE_DASHOFFSET] = "stroke-dashoffset",
    [STROKE_LINECAP] = "stroke-linecap",
    [STROKE_LINEJOIN] = "stroke-linejoin",
    [STROKE_MITERLIMIT] = "stroke-miterlimit",
    [STROKE_OPACITY] = "stroke-opacity",
    [STROKE_WIDTH] = "stroke-width",
    [VISIBILITY] = "visibility",
};

static void skip_effects(Document *document, const Element *element)
{
    static const char *const effects[] = {"filter",         "marker",           "marker-start",
                                          "marker-mid",     "marker-end",       "mask",
                                          "mix-blend-mode", "transform-origin", "vector-effect"};
    for (size_t i = 0; i < sizeof effects / sizeof *effects; i++) {
        const char *value = property(document, element, effects[i]);
        if (value && !is_text(value, "none") && !is_text(value, "normal"))
            skip(document, element, "the %s property", effects[i]);
    }
}

void style_enter(Style *style, Document *document, const Element *element)
{
    for (int i = 0; i < PROPERTY_COUNT; i++) {
        const char *value = property(document, element, property_names[i]);
        if (value && *value && !(i == COLOR && !strcasecmp(value, "currentColor")))
            style->values[i] = value;
    }
    style->opacity *= fraction_or(property(document, element, "opacity"), 1);
    if (!apply_transforms(property(document, element, "transform"), &style->transform))
        skip(document, element, "transforms that cannot be read");
    skip_effects(document, element);
}

const char *property_in_place(const Document *document, const Element *element, const char *name)
{
    const char *value = NULL;
    for (; element && !value; element = element->parent)
        value = property(document, element, name);
    return value;
}

float length_in(Box viewport, const char *name, const char *text, float fallback)
{
    float whole = diagonal_of(viewport);
    if (strchr(name, 'x') || is_text(name, "width"))
        whole = viewport.width;
    else if (strchr(name, 'y') || is_text(name, "height"))
        whole = viewport.height;
    return length_or(text, whole, fallback);
}

bool color_of(Document *document, const Element *element, const char *text, const char *current,
              vec4s *color)
{
    if (text && !strcasecmp(text, "currentColor"))
        text = current;
    text = text ? text : "black";
    if (read_color(text, color))
        return true;
    skip(document, element, "the unknown colour '%.40s'", text);
    return false;
}
