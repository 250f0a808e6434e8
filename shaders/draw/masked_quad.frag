/* Runs the application's fragment shader, whose main has become nvpr, and keeps the covered samples. */
// versions: 400, 320 es
// NVPR_MASKS_SAMPLES: 0, 1
// NVPR_MODULATES: 0, 1
// NVPR_CLIPS: 0, 1
#include "tile_buffers.glsl"

uniform NvprTileBuffer nvpr_texels;
flat in highp ivec2 nvpr_coverage;

void nvpr();

#if NVPR_MODULATES
uniform highp vec2 nvpr_factors[17]; /* for colour and for alpha, by the count of covered samples */
void nvpr_modulate(highp vec4 factors);

/* Of the low 16. GLSL 3.30 has no bitCount. */
highp int nvpr_count_bits(highp int bits)
{
    bits = (bits & 0x5555) + (bits >> 1 & 0x5555);
    bits = (bits & 0x3333) + (bits >> 2 & 0x3333);
    bits = (bits & 0x0F0F) + (bits >> 4 & 0x0F0F);
    return (bits & 0xFF) + (bits >> 8);
}
#endif

#if NVPR_CLIPS
uniform highp sampler2D nvpr_clip_mask; /* see mixed/clip_mask.h */

highp int nvpr_get_unclipped_samples()
{
    highp ivec4 bits = ivec4(texelFetch(nvpr_clip_mask, ivec2(gl_FragCoord.xy), 0) * 15.0 + 0.5);
    return bits.r | bits.g << 4 | bits.b << 8 | bits.a << 12;
}
#endif

void main()
{
    nvpr(); /* first, since its derivatives need the fragments that will be dropped */

    highp ivec2 pixel = ivec2(gl_FragCoord.xy) & 15;
    highp int mask = nvpr_coverage.y;
    if (nvpr_coverage.x >= 0)
        mask = nvpr_fetch(nvpr_texels, nvpr_coverage.x + pixel.y * 16 + pixel.x).r;
#if NVPR_CLIPS
    mask &= nvpr_get_unclipped_samples();
#endif
    if (mask == 0)
        discard;
#if NVPR_MODULATES
    nvpr_modulate(nvpr_factors[nvpr_count_bits(mask)].xxxy);
#elif NVPR_MASKS_SAMPLES
    gl_SampleMask[0] = mask;
#endif
}
