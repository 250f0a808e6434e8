/* A list of path objects with their paints, made from SVG path data. */
#pragma once

#include "examples/support/gl.h"

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

typedef uint32_t Color; /* 0xRRGGBBAA */

typedef struct {
    double x, y, scale, degrees;
} Placement;

#define IN_PLACE ((Placement){.scale = 1})

typedef struct {
    GLuint path;
    Color color;
    bool is_stroke;
    Placement placement;
} Mark;

typedef struct {
    Mark *marks;
    size_t count;
    Placement placement; /* of the marks to come */
    FILE *pen;           /* takes the path data of the next mark */
    char *data;
    size_t length;
} Sketch;

void sketch_open(Sketch *sketch);
void sketch_close(Sketch *sketch);

/* Each makes a mark of what has been written to the pen. */
void sketch_fill(Sketch *sketch, Color color);
void sketch_stroke(Sketch *sketch, Color color, double width);

void sketch_draw(const Sketch *sketch);
