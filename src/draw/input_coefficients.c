#include "draw/input_coefficients.h"

static Plane make_box_plane(const float c[3], Box box)
{
    /* A box with no extent leaves the value undefined, but it should be finite. */
    Point size = point_sub(box.max, box.min);
    double x = size.x > 0 ? c[0] / size.x : 0, y = size.y > 0 ? c[1] / size.y : 0;
    return (Plane){x, y, c[2] - x * box.min.x - y * box.min.y};
}

static Plane get_component_plane(const Generator *generator, int component, const Cover *cover)
{
    const float *c = &generator->coefficients[component * get_generator_stride(generator->mode)];
    switch (generator->mode) {
    case GL_CONSTANT: return (Plane){0, 0, c[0]};
    case GL_OBJECT_LINEAR: return (Plane){c[0], c[1], c[2]};
    case GL_EYE_LINEAR: return combine_rows(&cover->transform->eye, c[0], c[1], c[2], c[3]);
    default: return make_box_plane(c, cover->object_box);
    }
}

/* Returns the generated component that a channel of the input takes, or -1 if it takes none. */
static int get_channel_component(const Generator *generator, int channel)
{
    bool is_alpha = channel == 3;
    switch (generator->format) {
    case GL_INTENSITY: return 0;
    case GL_LUMINANCE: return is_alpha ? -1 : 0;
    case GL_ALPHA: return is_alpha ? 0 : -1;
    case GL_LUMINANCE_ALPHA: return is_alpha;
    default: return channel < generator->components ? channel : -1;
    }
}

InputCoefficients compute_generator_coefficients(const Generator *generator, const Cover *cover)
{
    InputCoefficients result = {.current = {1, 1, 1, 1}};
    if (generator->mode == GL_NONE)
        return result;
    for (int channel = 0; channel < 4; channel++) {
        int component = get_channel_component(generator, channel);
        Plane plane = component < 0 ? (Plane){0} : get_component_plane(generator, component, cover);
        result.x[channel] = (float)plane.x;
        result.y[channel] = (float)plane.y;
        result.constant[channel] = (float)plane.constant;
        result.current[channel] = component < 0 ? 1.0f : 0.0f;
    }
    return result;
}

InputCoefficients compute_current_coefficients(const Generator *generator, const Cover *cover,
                                               const float current[4])
{
    InputCoefficients result = compute_generator_coefficients(generator, cover);
    for (int channel = 0; channel < 4; channel++) {
        if (result.current[channel] != 0)
            result.constant[channel] = current[channel];
        result.current[channel] = 0;
    }
    return result;
}

void compute_built_in_coefficients(const Generation *generation, const Cover *cover,
                                   const float color[4],
                                   InputCoefficients result[BUILT_IN_INPUT_COUNT])
{
    static const Generator off, depth = {GL_EYE_LINEAR, GL_NONE, 1, {0, 0, -1, 0}};
    *result++ = compute_current_coefficients(&generation->colors[GENERATED_PRIMARY], cover, color);
    *result++ = compute_generator_coefficients(&generation->colors[GENERATED_SECONDARY], cover);
    *result++ = compute_generator_coefficients(
        generation->fog_mode == GL_FRAGMENT_DEPTH ? &depth : &off, cover);
    for (size_t i = 0; i < GENERATED_TEXTURE_SETS; i++)
        *result++ = compute_generator_coefficients(&generation->textures[i], cover);
}
