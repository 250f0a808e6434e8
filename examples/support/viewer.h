/* Shows a drawing in a window, with pan and zoom, or writes it to a PNG file. */
#pragma once

#include "examples/support/gl.h"
#include "examples/support/headless.h"

#include <stdint.h>

typedef struct {
    int width, height; /* in pixels */
    double left, top;  /* the point of the drawing at the top left corner */
    double units_per_pixel;
    double seconds; /* 0 in a PNG file */
} Frame;

typedef struct Drawing {
    const char *name;
    const char *operand; /* what the usage calls the one operand, if there is to be one */
    Profile profile;
    double width, height; /* the y axis points down */
    uint32_t background;  /* 0xRRGGBB */
    bool is_animated;

    /* The context is current. This may set the size; if it fails, it has said why. */
    bool (*open)(struct Drawing *drawing, const char *operand);
    /*
     * The frame has been cleared, and the projection set. Each cover paints where its stencil step
     * left a value, and clears that for the next; it blends by its alpha.
     */
    void (*draw)(const Frame *frame);
    void (*close)(void); /* may be NULL */
} Drawing;

/* Reads the command line, and gives the exit status. */
int viewer_main(Drawing *drawing, int count, char **arguments);
