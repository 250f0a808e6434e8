/* Colours and gradients for fills and strokes. */
#pragma once

#include "examples/svg/steps.h"
#include "examples/svg/style.h"

/* `text` is the value of the element's fill or stroke. False if nothing is to be painted. */
bool read_paint(SvgScene *scene, Document *document, const Element *element, const Style *style,
                const char *text, GLuint path, Paint *paint);
