/*
 * The stencil test and operations, as the specifications define them, for 8-bit values. A lane is
 * one sample in GLSL and a vector of samples in C.
 */

FUNCTION LaneBool is_inside(LaneFloat winding, int rule)
{
    return (lane_to_int(winding) & rule) != 0;
}

FUNCTION LaneBool passes_test(StencilTest test, LaneInt stencil)
{
    LaneInt value = stencil & test.mask;
    LaneInt order = choose(test.reference < value, lane_of_int(COMPARE_LESS),
                           choose(test.reference > value, lane_of_int(COMPARE_GREATER),
                                  lane_of_int(COMPARE_EQUAL)));
    return (order & test.func) != 0;
}

FUNCTION LaneInt write_bits(LaneInt stencil, LaneInt value, int mask)
{
    return (stencil & ~mask) | (value & mask);
}

FUNCTION LaneInt apply_step(StencilStep step, LaneInt stencil, LaneInt winding)
{
    LaneInt value = step.operation == STEP_COUNT_UP     ? stencil + winding
                    : step.operation == STEP_COUNT_DOWN ? stencil - winding
                    : step.operation == STEP_INVERT
                        ? stencil ^ -(winding & 1)
                        : choose(winding != 0, lane_of_int(step.reference), stencil);
    return choose(passes_test(step.test, stencil), write_bits(stencil, value, step.mask), stencil);
}

FUNCTION LaneInt apply_operation(int operation, int reference, LaneInt stencil)
{
    switch (operation) {
    case STENCIL_KEEP: return stencil;
    case STENCIL_ZERO: return lane_of_int(0);
    case STENCIL_REPLACE: return lane_of_int(reference);
    case STENCIL_INVERT: return ~stencil;
    case STENCIL_INCREMENT: return choose(stencil == 0xFF, stencil, stencil + 1);
    case STENCIL_DECREMENT: return choose(stencil == 0, stencil, stencil - 1);
    case STENCIL_INCREMENT_WRAP: return stencil + 1;
    default: return stencil - 1;
    }
}

STRUCT(StencilResult)
{
    LaneInt stencil;
    LaneBool is_covered;
};

/* `is_reached` is true for the samples that the cover's geometry contains. */
FUNCTION StencilResult apply_cover(StencilCover cover, LaneInt stencil, LaneBool is_reached)
{
    LaneBool passes = passes_test(cover.test, stencil);
    LaneInt value = choose(passes, apply_operation(cover.pass_operation, cover.reference, stencil),
                           apply_operation(cover.fail_operation, cover.reference, stencil));
    StencilResult result;
    result.stencil = choose(is_reached, write_bits(stencil, value, cover.write_mask), stencil);
    result.is_covered = lane_and(is_reached, passes);
    return result;
}

/*
 * Runs a draw on samples. `winding` is 0 outside its scissor box, and 0 or 1 for a polygon. A cover
 * that comes with a step is known to have no effect where the winding is outside `rule`.
 */
FUNCTION StencilResult run_draw(TileDraw draw, StencilStep step, StencilCover cover, LaneInt stencil,
                                LaneInt winding)
{
    StencilResult result;
    result.stencil = has_flags(draw, DRAW_STEP) ? apply_step(step, stencil, winding) : stencil;
    result.is_covered = (winding & draw.rule) != 0;
    if (has_flags(draw, DRAW_COVER))
        return apply_cover(cover, result.stencil, result.is_covered);
    if (has_flags(draw, DRAW_CLIPPED))
        result.is_covered = lane_and(result.is_covered, passes_test(draw.clip, stencil));
    return result;
}

/* Returns the fewest increments or decrements that add `winding` to the bits of `rule`. */
FUNCTION LaneInt compute_stencil_delta(LaneInt winding, int rule)
{
    if (rule == RULE_NONZERO)
        return choose(winding != 0, lane_of_int(1), lane_of_int(0));
    int half_range = (rule + 1) >> 1;
    return ((winding + half_range) & rule) - half_range;
}

/* Moves the low byte of `value` to the position of its sample within a texel. */
FUNCTION LaneInt pack_sample_byte(LaneInt value, int sample_index)
{
    return lane_to_int((lane_to_uint(value) & 0xFFu) << (sample_index % SAMPLES_PER_TEXEL * 8));
}
