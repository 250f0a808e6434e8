#include "draw/blend_fold.h"

#include "geometry/point.h"

/* value * coverage factor ^ power */
typedef struct {
    float value;
    int power;
} Term;

/* The value is NaN for a factor of any other form. */
static Term get_source_factor(GLenum factor, Term alpha)
{
    switch (factor) {
    case GL_ZERO: return (Term){0, 0};
    case GL_ONE: return (Term){1, 0};
    case GL_SRC_ALPHA: return alpha;
    default: return (Term){NAN, 0};
    }
}

static Term get_opacity(GLenum dst_factor, Term alpha)
{
    switch (dst_factor) {
    case GL_ZERO: return (Term){1, 0};
    case GL_ONE_MINUS_SRC_ALPHA: return alpha;
    default: return (Term){NAN, 0};
    }
}

static Term multiply_terms(Term a, Term b)
{
    return (Term){a.value * b.value, a.power + b.power};
}

/* Premultiplying in floats may leave a channel this much above its alpha. */
#define ROUNDING 1e-5f

/* Whether adding `added` can never exceed 1, where the framebuffer would have clamped. */
static bool stays_in_range(Term added, Term opacity)
{
    return added.value <= opacity.value + ROUNDING &&
           (added.value == 0 || added.power >= opacity.power);
}

bool fold_blend(const Blend *blend, const float unclamped[4], const RenderTarget *target,
                Paint *paint)
{
    const Modulation *modulation = &target->modulation;
    float color[4];
    for (int i = 0; i < 4; i++)
        color[i] = (float)lesser(greater(unclamped[i], 0), 1);

    Term alpha = {color[3], modulation->scales_alpha};
    Term rgb =
        multiply_terms((Term){1, modulation->scales_rgb}, get_source_factor(blend->src_rgb, alpha));
    Term opacity = get_opacity(blend->dst_rgb, alpha), added = opacity;
    if (target->has_alpha) {
        Term alpha_opacity = get_opacity(blend->dst_alpha, alpha);
        if (blend->equation_alpha != GL_FUNC_ADD || alpha_opacity.value != opacity.value ||
            alpha_opacity.power != opacity.power)
            return false;
        added = multiply_terms(alpha, get_source_factor(blend->src_alpha, alpha));
        if (fabsf(added.value - opacity.value) <= ROUNDING)
            added.value = opacity.value;
    }

    int blend_power = modulation->scales_blend;
    *paint = (Paint){.red = color[0] * rgb.value,
                     .green = color[1] * rgb.value,
                     .blue = color[2] * rgb.value,
                     .alpha = added.value,
                     .opacity = opacity.value,
                     .rgb_power = rgb.power + blend_power,
                     .alpha_power = added.power + blend_power,
                     .opacity_power = opacity.power + blend_power};
    rgb.value *= (float)greater(color[0], greater(color[1], color[2]));
    return blend->equation_rgb == GL_FUNC_ADD && stays_in_range(rgb, opacity) &&
           stays_in_range(added, opacity);
}
