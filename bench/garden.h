/* The generated art that every renderer draws, as plain data. */
#pragma once

#include "bench/frames.h"

enum { FLOWERS = 1000, PETALS = 6, SPECKS = 100000, CLIPS = 10, TEXT_LINES = 70 };

#define TEXT                                                                                       \
    "Sphinx of black quartz, judge my vow. Pack my box with five dozen liquor jugs. "              \
    "How vexingly quick daft zebras jump! The five boxing wizards jump quickly."
#define TEXT_SIZE 13.0f
#define LINE_HEIGHT 14.3f

/* A start, and a cubic for each petal. */
typedef struct {
    float points[1 + 3 * PETALS][2];
} Flower;

typedef struct {
    Flower flowers[FLOWERS];  /* most are small, and a few span much of the scene */
    float colors[FLOWERS][4]; /* premultiplied */
    Flower clips[CLIPS], speck;
} Garden;

/* The same every time. */
const Garden *the_garden(void);

static inline float speck_x(int index)
{
    return (float)(index % 317) * 3.2f;
}

static inline float speck_y(int index)
{
    return (float)index * 0.01f;
}

/* Gives the first of so many new path objects. */
GLuint paths_of(const Flower *flowers, GLuint count);
