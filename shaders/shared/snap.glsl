/* Applies a Transform. Multiplying and adding are exactly rounded, so all back ends agree. */

FUNCTION float evaluate_row(float x_factor, float y_factor, float offset, float x, float y)
{
    precise float value = (x_factor * x + y_factor * y) + offset;
    return value;
}

FUNCTION bool is_projective(Transform t)
{
    return t.wx != 0.0f || t.wy != 0.0f;
}

/* GLSL does not require division to be exactly rounded, so this iterates with Newton's method. */
FUNCTION float compute_reciprocal_w(Transform t, float x, float y)
{
    float w = evaluate_row(t.wx, t.wy, t.w0, x, y);
    precise float reciprocal = intBitsToFloat(0x7EF311C7 - floatBitsToInt(w));
    for (int i = 0; i < 3; i++)
        reciprocal = reciprocal * (2.0f - w * reciprocal);
    return reciprocal;
}

STRUCT(SnappedVertex)
{
    int x, y;
};

/* `projective` is is_projective(t), which a loop over vertices evaluates once. */
FUNCTION SnappedVertex snap_vertex(Transform t, bool projective, float x, float y)
{
    precise float window_x = evaluate_row(t.xx, t.xy, t.x0, x, y);
    precise float window_y = evaluate_row(t.yx, t.yy, t.y0, x, y);
    if (projective) {
        float reciprocal = compute_reciprocal_w(t, x, y);
        window_x *= reciprocal;
        window_y *= reciprocal;
    }
    SnappedVertex vertex;
    vertex.x = floor_to_int(window_x);
    vertex.y = floor_to_int(window_y);
    return vertex;
}
