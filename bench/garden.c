#include "bench/garden.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static float random_up_to(double limit)
{
    return (float)(drand48() * limit);
}

static Flower random_flower(float x, float y, float radius)
{
    Flower flower;
    for (int i = 0; i <= 3 * PETALS; i++) {
        float reach = radius * (i % 3 ? 0.7f + random_up_to(0.6) : 0.5f);
        float angle = 2 * (float)M_PI * (float)(i % (3 * PETALS)) / (3 * PETALS);
        flower.points[i][0] = x + reach * cosf(angle);
        flower.points[i][1] = y + reach * sinf(angle);
    }
    return flower;
}

static void plant(Garden *garden)
{
    srand48(1);
    for (int i = 0; i < FLOWERS; i++) {
        float x = random_up_to(SCENE_SIZE), y = random_up_to(SCENE_SIZE);
        garden->flowers[i] = random_flower(x, y, 8 + 150 * powf(random_up_to(1), 6));
        float *color = garden->colors[i];
        color[3] = i % 4 ? 1 : 0.5f;
        for (int channel = 0; channel < 3; channel++)
            color[channel] = random_up_to(color[3]);
    }
    for (int i = 0; i < CLIPS; i++)
        garden->clips[i] = random_flower(SCENE_SIZE / 2.0f, SCENE_SIZE / 2.0f, 300 + 30 * (float)i);
    garden->speck = random_flower(0, 0, 2);
}

const Garden *the_garden(void)
{
    static Garden garden;
    static bool is_planted;
    if (!is_planted)
        plant(&garden);
    is_planted = true;
    return &garden;
}

GLuint paths_of(const Flower *flowers, GLuint count)
{
    GLubyte commands[PETALS + 2] = {GL_MOVE_TO_NV};
    memset(&commands[1], GL_CUBIC_CURVE_TO_NV, PETALS);
    commands[PETALS + 1] = GL_CLOSE_PATH_NV;
    GLuint first = glGenPathsNV((GLsizei)count);
    for (GLuint i = 0; i < count; i++)
        glPathCommandsNV(first + i, sizeof commands, commands, 2 * (1 + 3 * PETALS), GL_FLOAT,
                         flowers[i].points);
    return first;
}
