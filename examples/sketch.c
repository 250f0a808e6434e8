#include "examples/sketch.h"

#include <err.h>
#include <stdlib.h>

void sketch_open(Sketch *sketch)
{
    *sketch = (Sketch){.placement = IN_PLACE};
    sketch->pen = open_memstream(&sketch->data, &sketch->length);
    if (!sketch->pen)
        err(EXIT_FAILURE, "cannot start a sketch");
}

void sketch_close(Sketch *sketch)
{
    for (size_t i = 0; i < sketch->count; i++)
        glDeletePathsNV(sketch->marks[i].path, 1);
    fclose(sketch->pen);
    free(sketch->data);
    free(sketch->marks);
}

static GLuint add_mark(Sketch *sketch, Color color, bool is_stroke)
{
    Mark *marks = reallocarray(sketch->marks, sketch->count + 1, sizeof *marks);
    if (!marks || fflush(sketch->pen))
        err(EXIT_FAILURE, "cannot add to the sketch");
    GLuint path = glGenPathsNV(1);
    glPathStringNV(path, GL_PATH_FORMAT_SVG_NV, (GLsizei)sketch->length, sketch->data);
    rewind(sketch->pen);
    sketch->marks = marks;
    marks[sketch->count++] = (Mark){path, color, is_stroke, sketch->placement};
    return path;
}

void sketch_fill(Sketch *sketch, Color color)
{
    add_mark(sketch, color, false);
}

void sketch_stroke(Sketch *sketch, Color color, double width)
{
    GLuint path = add_mark(sketch, color, true);
    glPathParameterfNV(path, GL_PATH_STROKE_WIDTH_NV, (GLfloat)width);
    glPathParameteriNV(path, GL_PATH_END_CAPS_NV, GL_ROUND_NV);
    glPathParameteriNV(path, GL_PATH_JOIN_STYLE_NV, GL_ROUND_NV);
}

static void draw_mark(const Mark *mark)
{
    const Placement *place = &mark->placement;
    glPushMatrix();
    glTranslated(place->x, place->y, 0);
    glRotated(place->degrees, 0, 0, 1);
    glScaled(place->scale, place->scale, 1);
    glColor4ub((GLubyte)(mark->color >> 24), (GLubyte)(mark->color >> 16),
               (GLubyte)(mark->color >> 8), (GLubyte)mark->color);
    if (mark->is_stroke)
        glStencilThenCoverStrokePathNV(mark->path, 1, 0xFF, GL_BOUNDING_BOX_NV);
    else
        glStencilThenCoverFillPathNV(mark->path, GL_COUNT_UP_NV, 0xFF, GL_BOUNDING_BOX_NV);
    glPopMatrix();
}

void sketch_draw(const Sketch *sketch)
{
    for (size_t i = 0; i < sketch->count; i++)
        draw_mark(&sketch->marks[i]);
}
