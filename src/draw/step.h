/* The pending stencil step. */
#pragma once

#include "draw/renderer.h"

/* Adds the step, if any, to the draw list without a cover. */
Status record_pending_step(Renderer *renderer);

void drop_step(PendingStep *step);

/* Whether the step was given just these instances and this shape, under the current camera. */
bool step_has_instances(const Renderer *renderer, const Instance *instances, size_t count,
                        PathShape shape);

/* Whether the polygon contains the step's shapes, to within the precision of rasterisation. */
bool step_is_within_polygon(const PendingStep *step, const ConvexPolygon *polygon);

/* Whether the step has the area and the depth test that a cover would have now. */
bool step_has_current_tests(const Renderer *renderer);
