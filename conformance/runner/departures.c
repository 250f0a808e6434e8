#include "conformance/runner/departures.h"

#include <stdio.h>
#include <string.h>

/* Of the Linux driver, version 580. Each of these cases tests little else. */
static const struct {
    const char *case_name, *behaviour;
} departures[] = {
    {"commands.degenerate_arcs", "an arc with no radius or no extent has a length of NaN"},
    {"commands.current_point_after_a_rounded_rectangle", "it is the rectangle's corner"},
    {"postscript.short_and_little_endian_tokens", "tokens 0x87, 0x88 and 0x8B do not parse"},
    {"postscript.fixed_point_tokens", "the fraction is lost"},
    {"postscript.even_number_of_opcodes", "only an odd number of them parses in hexadecimal"},
    {"glyphs.character_codes_as_bytes", "codes of 2, 3 and 4 bytes load the wrong glyphs"},
    {"glyphs.scale_of_zero_gives_font_units", "the outline shrinks to a point"},
    {"glyphs.truetype_counts_down", "the fill mode is COUNT_UP_NV"},
    {"glyphs.data_that_is_no_font", "the status is FONT_TARGET_UNAVAILABLE_NV"},
    {"weighting.result_is_the_second_source", "the coordinates come out wrong"},
    {"transforming.circular_arc", "the arc lands in the wrong place"},
    {"transforming.conic", "the conic is left out"},
    {"transforming.bad_type_creates_nothing", "the result exists despite the error"},
    {"fill.absent_path_is_no_error", "it is INVALID_OPERATION"},
    {"stroke.client_length_scales_dashes", "dashes ignore the client length"},
    {"generation.constant_color", "alpha is 0"},
    {"generation.secondary_color_is_summed", "without a texture it is not added"},
    {"instanced.float_names", "they name the wrong paths"},
    {"instanced.surrogate_pairs", "the path is not drawn"},
    {"queries.box_of_an_empty_path_is_ordered", "the box is (0, 0, -1, -1)"},
    {"queries.arc_flags_read_back_as_booleans", "they come back as they were given"},
    {"metrics.kerning_has_the_scale_of_advances", "kerning is in font units divided by 65536"},
    {"metrics.path_without_metrics_advances_by_its_width", "it does not advance"},
    {"geometry.tangent_has_unit_length", "the tangent is not normalised"},
    {"geometry.point_beyond_an_end", "the result is true, and too many segments are no error"},
    {"state.attribute_stack", "PushAttrib leaves out the extension's state"},
    {"mixed.sample_buffers_with_only_stencil_samples", "SAMPLE_BUFFERS is 0"},
};

void departures_excuse(const Subject *subject, Run *run)
{
    if (run->outcome != FAILED || !subject->is_native || !strstr(subject->vendor, "NVIDIA"))
        return;
    for (size_t i = 0; i < COUNT_OF(departures); i++)
        if (!strcmp(departures[i].case_name, run->case_name)) {
            run->outcome = DEPARTED;
            run_say(run, "known of NVIDIA's driver: %s", departures[i].behaviour);
        }
}

void departures_print(void)
{
    for (size_t i = 0; i < COUNT_OF(departures); i++)
        printf("%-52s %s\n", departures[i].case_name, departures[i].behaviour);
}
