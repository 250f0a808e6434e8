/* How a frame's time and memory grow with ten times the paths, the edges or the pixels. */
#include "bench/contexts.h"
#include "bench/garden.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static GLuint first_path, path_count;

static void draw_paths(int frame)
{
    (void)frame;
    for (GLuint i = 0; i < path_count; i++) {
        glColor4fv(the_garden()->colors[i % FLOWERS]);
        glStencilThenCoverFillPathNV(first_path + i, GL_COUNT_UP_NV, 0xFF, GL_BOUNDING_BOX_NV);
    }
}

static void load_flowers(int count)
{
    path_count = (GLuint)count;
    first_path = glGenPathsNV(count);
    GLuint originals = paths_of(the_garden()->flowers, FLOWERS);
    for (GLuint i = 0; i < path_count; i++)
        glTransformPathNV(first_path + i, originals + i % FLOWERS, GL_TRANSLATE_X_NV,
                          (float[]){(float)(i % 97) - 48});
    glDeletePathsNV(originals, FLOWERS);
}

/* One ring with a ragged rim, as a coast has. */
static void load_coast(int edges)
{
    GLubyte *commands = malloc((size_t)edges);
    float(*points)[2] = malloc((size_t)edges * sizeof *points);
    if (!commands || !points)
        exit(EXIT_FAILURE);
    memset(commands, GL_LINE_TO_NV, (size_t)edges);
    commands[0] = GL_MOVE_TO_NV;
    for (int i = 0; i < edges; i++) {
        double angle = 2 * M_PI * i / edges, radius = 400 + 60 * sin(40 * angle) + 3 * drand48();
        points[i][0] = (float)(SCENE_SIZE / 2.0 + radius * cos(angle));
        points[i][1] = (float)(SCENE_SIZE / 2.0 + radius * sin(angle));
    }
    first_path = glGenPathsNV((GLsizei)(path_count = 1));
    glPathCommandsNV(first_path, edges, commands, 2 * edges, GL_FLOAT, points);
    free(commands);
    free(points);
}

typedef struct {
    double milliseconds, megabytes;
} Cost;

/* The memory is what is added to a context that has drawn one path into the same target. */
static Cost cost_of(void (*load)(int count), int count, int pixels)
{
    EGLContext context = open_context(PROFILE_COMPATIBILITY, EMULATION);
    if (context == EGL_NO_CONTEXT) {
        fputs("no context with NV_path_rendering could be made\n", stderr);
        exit(EXIT_FAILURE);
    }
    Target target = start_scene((int)sqrt(pixels));
    load_flowers(1);
    milliseconds_a_gl_frame(draw_paths);
    double megabytes = allocated_megabytes();
    load(count);
    Cost cost = {milliseconds_a_gl_frame(draw_paths), 0};
    cost.megabytes = allocated_megabytes() - megabytes;
    target_destroy(&target);
    close_context(context);
    return cost;
}

static void report(const char *unit, int least, void (*load)(int count), bool grows_pixels)
{
    Cost last = {NAN, NAN};
    for (int size = least; size <= 100 * least; size *= 10) {
        Cost cost = grows_pixels ? cost_of(load, FLOWERS, size)
                                 : cost_of(load, size, SCENE_SIZE * SCENE_SIZE);
        printf("%8d %-6s %9.3f ms %7.1f MB", size, unit, cost.milliseconds, cost.megabytes);
        if (size > least)
            printf("   times %4.1f and %4.1f", cost.milliseconds / last.milliseconds,
                   cost.megabytes / last.megabytes);
        putchar('\n');
        last = cost;
    }
}

int main(void)
{
    report("paths", 1000, load_flowers, false);
    report("edges", 10000, load_coast, false);
    report("pixels", 100000, load_flowers, true);
    return EXIT_SUCCESS;
}
