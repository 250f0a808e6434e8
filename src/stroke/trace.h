/* Leads the brush along a segment, in as few steps as the tolerance allows. */
#pragma once

#include "stroke/brush.h"

/* The brush must be down at the segment's start. A segment of no length changes nothing. */
void trace_segment(Brush *brush, const Segment *segment);

static inline bool place_has_tangent(Place place)
{
    return place.tangent.x != 0 || place.tangent.y != 0;
}
