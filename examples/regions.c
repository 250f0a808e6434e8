#include "examples/regions.h"

#include <math.h>

enum { CELLS = 7, REGIONS = CELLS * CELLS, CURVES_PER_BORDER = 3, CURVES = 4 * CURVES_PER_BORDER };

/*
 * The regions are the cells of a grid, bent by this function. Its arguments are whole steps, so
 * that two neighbours get the very same points for their border.
 */
enum { STEPS_PER_CELL = 3 * CURVES_PER_BORDER };

static void place(int column, int row, GLfloat point[2])
{
    double u = 2.0 * column / (CELLS * STEPS_PER_CELL) - 1;
    double v = 2.0 * row / (CELLS * STEPS_PER_CELL) - 1;
    double x = u * sqrt(1 - 0.4 * v * v) + 0.07 * sin(4.3 * v + 1) + 0.022 * sin(19 * v + 7 * u);
    double y = v * sqrt(1 - 0.4 * u * u) + 0.07 * sin(3.7 * u + 4) + 0.022 * sin(23 * u - 5 * v);
    point[0] = (GLfloat)(MAP_SIZE * (0.5 + 0.41 * x));
    point[1] = (GLfloat)(MAP_SIZE * (0.47 + 0.39 * y));
}

static void specify_region(GLuint path, int x, int y, bool marks_borders)
{
    static const int ways[4][2] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    const bool is_coast[4] = {y == 0, x == CELLS - 1, y == CELLS - 1, x == 0};
    GLubyte commands[1 + CURVES] = {GL_MOVE_TO_NV};
    for (int curve = 0; curve < CURVES; curve++) {
        bool is_shared = marks_borders && !is_coast[curve / CURVES_PER_BORDER];
        commands[1 + curve] = GL_CUBIC_CURVE_TO_NV | (is_shared ? GL_SHARED_EDGE_NV : 0);
    }

    GLfloat points[1 + 3 * CURVES][2];
    int column = x * STEPS_PER_CELL, row = y * STEPS_PER_CELL;
    place(column, row, points[0]);
    for (int step = 0; step < 3 * CURVES; step++) {
        column += ways[step / STEPS_PER_CELL][0];
        row += ways[step / STEPS_PER_CELL][1];
        place(column, row, points[1 + step]);
    }
    glPathCommandsNV(path, 1 + CURVES, commands, 2 * (1 + 3 * CURVES), GL_FLOAT, points);
}

GLuint regions_create(bool marks_borders)
{
    GLuint first = glGenPathsNV(REGIONS);
    for (int i = 0; i < REGIONS; i++)
        specify_region(first + (GLuint)i, i % CELLS, i / CELLS, marks_borders);
    return first;
}

void regions_draw(GLuint first_path)
{
    static const GLubyte colors[][3] = {
        {246, 226, 170}, {200, 224, 168}, {244, 196, 164}, {226, 208, 232}, {250, 240, 208}};
    for (GLuint i = 0; i < REGIONS; i++) {
        glColor3ubv(colors[i * i / 13 % 5]);
        glStencilThenCoverFillPathNV(first_path + i, GL_COUNT_UP_NV, 0xFF, GL_BOUNDING_BOX_NV);
    }
}
