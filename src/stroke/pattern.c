#include "stroke/pattern.h"

#include "geometry/measure.h"

#include <float.h>

bool pattern_is_dashed(const StrokeStyle *style)
{
    for (size_t i = 0; i < style->dashes.count; i++)
        if (style->dashes.items[i] > 0)
            return true;
    return false;
}

double pattern_element_length(const Pattern *pattern, size_t element)
{
    size_t index = element < pattern->length_count ? element : element - pattern->length_count;
    return pattern->factor * lesser(greater(pattern->lengths[index], 0), FLT_MAX);
}

bool pattern_init(Pattern *pattern, const StrokeStyle *style, const Outline *outline)
{
    size_t count = style->dashes.count;
    double factor = style->client_length > 0 ? style->client_length / outline_length(outline) : 1;
    *pattern = (Pattern){.lengths = style->dashes.items,
                         .length_count = count,
                         .factor = isnormal(factor) ? factor : 1};

    size_t elements = count % 2 ? 2 * count : count;
    if (!array_reserve(&pattern->ends, elements))
        return false;
    double end = 0;
    for (size_t i = 0; i < elements; i++) {
        end += pattern_element_length(pattern, i);
        pattern->ends.items[pattern->ends.count++] = end;
    }
    return true;
}

void pattern_free(Pattern *pattern)
{
    array_free(&pattern->ends);
}

double pattern_pitch(const Pattern *pattern)
{
    return 2 * array_last(&pattern->ends) / (double)pattern->ends.count;
}

Phase pattern_seek(const Pattern *pattern, double distance)
{
    const double *ends = pattern->ends.items;
    double period = array_last(&pattern->ends);
    double position = isfinite(distance) ? fmod(distance, period) : 0;
    if (position < 0)
        position += period;

    /* The first element that is not yet over. One of no length is still to come at its start. */
    size_t low = 0, high = pattern->ends.count - 1;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (ends[middle] > position || (middle ? ends[middle - 1] : 0) == position)
            high = middle;
        else
            low = middle + 1;
    }
    return (Phase){low, ends[low] - position};
}

Phase pattern_skip(const Pattern *pattern, Phase phase, double distance)
{
    if (distance < phase.left)
        return (Phase){phase.element, phase.left - distance};
    return pattern_seek(pattern, pattern->ends.items[phase.element] + (distance - phase.left));
}

Phase pattern_next(const Pattern *pattern, Phase phase)
{
    size_t element = phase.element + 1 < pattern->ends.count ? phase.element + 1 : 0;
    return (Phase){element, pattern_element_length(pattern, element)};
}
