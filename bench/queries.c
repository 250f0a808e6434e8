/* Picking, and the other questions that a path answers, beside the driver's own extension. */
#include "bench/clock.h"
#include "bench/contexts.h"
#include "bench/garden.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { ROUNDS = 5, CALLS_BETWEEN_CLOCKS = 100 };
#define ROUND_SECONDS 0.01

/* The nth question is about a point near the start of this flower. */
static const float *point_near(int n)
{
    return the_garden()->flowers[n % FLOWERS].points[1];
}

static void pick_fill(GLuint path, int n)
{
    glIsPointInFillPathNV(path, 0xFF, point_near(n)[0], point_near(n)[1]);
}

static void pick_stroke(GLuint path, int n)
{
    glIsPointInStrokePathNV(path, point_near(n)[0], point_near(n)[1]);
}

static void pick_elsewhere(GLuint path, int n)
{
    glIsPointInFillPathNV(path, 0xFF, -500, (float)n);
    glIsPointInStrokePathNV(path, -500, (float)n);
}

static void measure(GLuint path, int n)
{
    glGetPathLengthNV(path, 0, 1 + n % (PETALS + 1));
}

static void follow(GLuint path, int n)
{
    float answers[4];
    glPointAlongPathNV(path, 0, PETALS + 1, (float)(n % 40), &answers[0], &answers[1], &answers[2],
                       &answers[3]);
}

static void get_bounds(GLuint path, int n)
{
    float box[4];
    glGetPathParameterfvNV(
        path, n % 2 ? GL_PATH_OBJECT_BOUNDING_BOX_NV : GL_PATH_STROKE_BOUNDING_BOX_NV, box);
}

static void move_a_point(GLuint path, int n)
{
    glPathSubCoordsNV(path, 2, 2, GL_FLOAT, point_near(n + (int)(drand48() * FLOWERS)));
}

static void move_and_pick(GLuint path, int n)
{
    move_a_point(path, n);
    pick_fill(path, n);
}

static void transform(GLuint path, int n)
{
    glTransformPathNV(2 * FLOWERS, path, GL_TRANSLATE_X_NV, (float[]){(float)n});
}

static void interpolate(GLuint path, int n)
{
    glInterpolatePathsNV(2 * FLOWERS, path, path, (float)n / FLOWERS);
}

/* All flowers as one path. */
static GLuint long_path(GLuint flowers)
{
    GLuint path = glGenPathsNV(1);
    GLubyte commands[PETALS + 2];
    glGetPathCommandsNV(flowers, commands);
    glPathCommandsNV(path, 0, commands, 0, GL_FLOAT, point_near(0));
    for (int i = 0; i < FLOWERS; i++)
        glPathSubCommandsNV(path, i * (PETALS + 2), 0, PETALS + 2, commands, 2 * (1 + 3 * PETALS),
                            GL_FLOAT, the_garden()->flowers[i].points);
    return path;
}

/* Of the fastest round. NaN if there is no such implementation. */
static double microseconds_a_call(void (*ask)(GLuint path, int n), bool is_long,
                                  Implementation implementation)
{
    EGLContext context = open_context(PROFILE_COMPATIBILITY, implementation);
    if (context == EGL_NO_CONTEXT)
        return NAN;
    GLuint flowers = paths_of(the_garden()->flowers, FLOWERS), whole = long_path(flowers);
    double best = INFINITY;
    for (int round = 0; round < ROUNDS; round++) {
        double start = seconds();
        int calls = 0;
        do {
            int n = calls++ % FLOWERS;
            ask(is_long ? whole : flowers + (GLuint)n, n);
        } while (calls % CALLS_BETWEEN_CLOCKS || seconds() - start < ROUND_SECONDS);
        glFinish();
        best = fmin(best, 1e6 * (seconds() - start) / calls);
    }
    close_context(context);
    return best;
}

int main(void)
{
    static const struct {
        const char *name;
        void (*ask)(GLuint path, int n);
    } questions[] = {
        {"pick a fill", pick_fill},
        {"pick a stroke", pick_stroke},
        {"pick both, far off", pick_elsewhere},
        {"length", measure},
        {"point along", follow},
        {"bounds", get_bounds},
        {"move a point", move_a_point},
        {"move one and pick", move_and_pick},
        {"transform", transform},
        {"interpolate", interpolate},
    };
    printf("microseconds a call, for a path of %d curves and of %d: the emulation, then any "
           "driver's own\n",
           PETALS, PETALS * FLOWERS);
    for (size_t i = 0; i < sizeof questions / sizeof *questions; i++) {
        printf("%-18s", questions[i].name);
        for (Implementation implementation = 0; implementation < IMPLEMENTATION_COUNT;
             implementation++)
            for (int is_long = 0; is_long < 2; is_long++) {
                double time = microseconds_a_call(questions[i].ask, is_long, implementation);
                if (!isnan(time))
                    printf(" %10.3f", time);
            }
        putchar('\n');
    }
    return EXIT_SUCCESS;
}
