/* A dash pattern, and positions in it. */
#pragma once

#include "stroke/stroke.h"

/* An element is one dash or one gap. Those of even index are the dashes. */
typedef struct {
    const float *lengths;
    size_t length_count;
    double factor;      /* from the style's units to path space */
    ARRAY(double) ends; /* of the elements of one period, in which an odd array comes twice */
} Pattern;

typedef struct {
    size_t element;
    double left; /* of that element */
} Phase;

/* Whether the style has dashes. It has none unless they add up to a length. */
bool pattern_is_dashed(const StrokeStyle *style);

/* For a style that has dashes. False if memory has run out. */
bool pattern_init(Pattern *pattern, const StrokeStyle *style, const Outline *outline);
void pattern_free(Pattern *pattern);

/* The mean distance from one dash to the next. */
double pattern_pitch(const Pattern *pattern);

/* The phase at any distance from the pattern's start, also a negative one. */
Phase pattern_seek(const Pattern *pattern, double distance);

/* The phase `distance` further on, at a cost that does not grow with the distance. */
Phase pattern_skip(const Pattern *pattern, Phase phase, double distance);

/* The start of the element after this one. */
Phase pattern_next(const Pattern *pattern, Phase phase);

double pattern_element_length(const Pattern *pattern, size_t element);

static inline bool phase_is_on(Phase phase)
{
    return phase.element % 2 == 0;
}
