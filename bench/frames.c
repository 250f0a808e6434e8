#include "bench/frames.h"

#include "bench/clock.h"

#include <math.h>

enum { WARM_UP_FRAMES = 3, LAPS = 5, MOST_FRAMES_IN_A_LAP = 40 };
#define LAP_SECONDS 0.05

static GLbitfield frame_clear_mask;

void set_frame_clear_mask(GLbitfield mask)
{
    frame_clear_mask = mask;
}

Target start_scene(int pixels)
{
    set_frame_clear_mask(GL_COLOR_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
    Target target = target_create(pixels, pixels, SAMPLES);
    glMatrixOrthoEXT(GL_PATH_PROJECTION_NV, 0, SCENE_SIZE, 0, SCENE_SIZE, -1, 1);
    glClearColor(1, 1, 1, 1);
    glEnable(GL_STENCIL_TEST);
    glStencilFunc(GL_NOTEQUAL, 0, 0xFF);
    glStencilOp(GL_KEEP, GL_KEEP, GL_ZERO);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    return target;
}

float degrees_turned(int frame)
{
    return 10 * sinf(0.37f * (float)frame);
}

double milliseconds_a_frame(DrawFrame *draw, void (*finish)(void))
{
    int frame = 0;
    while (frame < WARM_UP_FRAMES)
        draw(frame++);
    double best = INFINITY;
    for (int lap = 0; lap < LAPS; lap++) {
        finish();
        double start = seconds();
        int first = frame;
        do
            draw(frame++);
        while (frame - first < MOST_FRAMES_IN_A_LAP && seconds() - start < LAP_SECONDS);
        finish();
        best = fmin(best, 1e3 * (seconds() - start) / (frame - first));
    }
    return best;
}

static DrawFrame *draw_paths;

static void draw_gl_frame(int frame)
{
    const float middle = SCENE_SIZE / 2.0f;
    glClear(frame_clear_mask);
    glMatrixLoadIdentityEXT(GL_PATH_MODELVIEW_NV);
    glMatrixTranslatefEXT(GL_PATH_MODELVIEW_NV, middle, middle, 0);
    glMatrixRotatefEXT(GL_PATH_MODELVIEW_NV, degrees_turned(frame), 0, 0, 1);
    glMatrixTranslatefEXT(GL_PATH_MODELVIEW_NV, -middle, -middle, 0);
    draw_paths(frame);
    glFlush();
}

double milliseconds_a_gl_frame(DrawFrame *draw)
{
    draw_paths = draw;
    return milliseconds_a_frame(draw_gl_frame, glFinish);
}
