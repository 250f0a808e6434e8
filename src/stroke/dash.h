/* Cuts contours into dashes, at a cost that depends on what shows. */
#pragma once

#include "stroke/brush.h"
#include "stroke/pattern.h"

typedef enum {
    DASH_NONE_YET, /* in this contour */
    DASH_DRAWING,
    DASH_ENDED, /* the brush stays down until it is known whether this dash is the last */
} DashState;

typedef struct {
    Brush *brush;
    Pattern pattern;
    Phase initial_phase, phase;
    size_t work; /* points written, elements passed and pieces halved */

    DashState state;
    bool starts_at_seam; /* the contour is closed, and its first dash may have to join its last */
    bool is_touching;    /* a dash of some length reaches as far as the contour has been walked */
} Dasher;

/* For a brush whose style has dashes. False if memory has run out. */
bool dasher_init(Dasher *dasher, Brush *brush, const Outline *outline);
void dasher_free(Dasher *dasher);

/* `start` is where the contour starts, with its first tangent. */
void dash_contour(Dasher *dasher, const Outline *outline, Contour contour, Place start);
