/* The stroke as the specification defines it, by brute force, sharing no logic with src/stroke. */
#pragma once

#include "stroke/stroke.h"

typedef struct Model Model;

Model *model_create(const Outline *outline, const StrokeStyle *style);
void model_destroy(Model *model);

/* `radius` stands for half the width of the style. */
bool model_contains(const Model *model, double radius, Point p);
