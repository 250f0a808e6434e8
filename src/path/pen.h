/* Traces path commands into an outline. */
#pragma once

#include "geometry/outline.h"
#include "path/arc.h"
#include "path/commands.h"

typedef struct {
    Outline *outline;
    bool failed; /* memory has run out, or the segments are too many */

    Point at, start;
    bool has_begun;  /* some command has placed the pen, so a circular arc leads in with a line */
    bool is_drawing; /* the outline's last contour is the current subpath */

    const Command *command, *previous;
    uint32_t command_index;
    Point handle; /* the last control point before `at`, if the previous command was a curve */
} Pen;

/* Empties the outline, keeping its memory, and gives a pen at the origin. */
Pen pen_on(Outline *outline);

/* Empties the outline, and leaves the pen where it is. */
void pen_forget_segments(Pen *pen);

void pen_trace(Pen *pen, GLubyte byte, const float *coords);
void pen_trace_all(Pen *pen, const GLubyte *bytes, size_t count, const float *coords);

/* The x and y radii of one corner of a rectangle command, counting from (x, y) along its width. */
Point rect_corner_radii(const Command *command, const float *coords, int corner);

/* The flags of a FORM_NAMED_ARC or FORM_FLAGGED_ARC command. */
bool arc_command_is_large(const Command *command, const float *coords);
bool arc_command_is_counterclockwise(const Command *command, const float *coords);
