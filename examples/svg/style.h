/* What an element inherits from those that it is drawn within. */
#pragma once

#include "examples/svg/document.h"
#include "examples/svg/values.h"

typedef enum {
    CLIP_RULE,
    COLOR,
    FILL,
    FILL_OPACITY,
    FILL_RULE,
    PAINT_ORDER,
    STROKE,
    STROKE_DASHARRAY,
    STROKE_DASHOFFSET,
    STROKE_LINECAP,
    STROKE_LINEJOIN,
    STROKE_MITERLIMIT,
    STROKE_OPACITY,
    STROKE_WIDTH,
    VISIBILITY,
    PROPERTY_COUNT
} Property;

typedef struct {
    const char *values[PROPERTY_COUNT]; /* NULL for the initial value */
    float opacity;                      /* the product of all on the way */
    mat3s transform;                    /* to the page */
    Box viewport;
} Style;

/* Takes in the element's properties and its transform. */
void style_enter(Style *style, Document *document, const Element *element);

/* A property as it is where the element stands in the file, whoever refers to it. */
const char *property_in_place(const Document *document, const Element *element, const char *name);

/* One of the element's lengths, whose name tells what a percentage is of. */
float length_in(Box viewport, const char *name, const char *text, float fallback);

/* As read_color, but knows currentColor, and says what it cannot read. NULL is black. */
bool color_of(Document *document, const Element *element, const char *text, const char *current,
              vec4s *color);
