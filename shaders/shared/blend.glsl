/* Blends the paints of a tile's draws into one colour for each sample. */

/* Premultiplied. */
STRUCT(LaneColor)
{
    LaneFloat red, green, blue, opacity;
};

FUNCTION LaneColor get_transparent_color(void)
{
    LaneColor color;
    color.red = color.green = color.blue = color.opacity = lane_of(0.0f);
    return color;
}

/* Returns the paint whose red channel accumulates the alpha of `paint`; see LISTS_ALPHA. */
FUNCTION Paint get_alpha_paint(Paint paint)
{
    paint.red = paint.alpha;
    paint.green = paint.blue = 0.0f;
    paint.rgb_power = paint.alpha_power;
    return paint;
}

/* Makes the covered samples transparent. */
FUNCTION LaneColor erase_color(LaneColor color, LaneBool is_covered)
{
    LaneFloat kept = 1.0f - where(is_covered, 1.0f);
    color.red *= kept;
    color.green *= kept;
    color.blue *= kept;
    color.opacity *= kept;
    return color;
}

FUNCTION LaneFloat compute_weight(LaneBool is_covered, LaneFloat factor, int power)
{
    precise LaneFloat weight = where(is_covered, 1.0f);
    if (power > 0)
        weight *= factor;
    if (power > 1)
        weight *= factor;
    return weight;
}

FUNCTION LaneColor blend_paint(LaneColor color, Paint paint, LaneBool is_covered, LaneFloat factor)
{
    LaneFloat weight = compute_weight(is_covered, factor, paint.rgb_power);
    precise LaneFloat opacity =
        paint.opacity * compute_weight(is_covered, factor, paint.opacity_power);
    precise LaneFloat transparency = 1.0f - opacity;
    precise LaneColor result;
    result.red = color.red * transparency + paint.red * weight;
    result.green = color.green * transparency + paint.green * weight;
    result.blue = color.blue * transparency + paint.blue * weight;
    result.opacity = color.opacity * transparency + opacity;
    return result;
}

FUNCTION LaneUint quantize_channel(LaneFloat channel)
{
    precise LaneFloat level = channel * 255.0f + 0.5f;
    return lane_to_uint(lane_to_int(level));
}

FUNCTION LaneInt pack_color(LaneColor color)
{
    return lane_to_int(quantize_channel(color.red) | quantize_channel(color.green) << 8 |
                       quantize_channel(color.blue) << 16 | quantize_channel(color.opacity) << 24);
}
