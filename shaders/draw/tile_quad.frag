/* Gives each sample of a colour quad its colour. */
// versions: 400, 320 es
// STENCIL_DELTAS: 0
// KIND: 0, 1, 2
// IS_ALPHA: 0, 1
// SHADES_SAMPLES: 0, 1
// SHOWS_TILES: 0, 1
#include "tile_buffers.glsl"
#include "../dialect.glsl"

uniform NvprTileBuffer texels;
uniform int first_sample; /* the one being drawn, if they are drawn in turn */

flat in int value;
flat in int first_texel;

out vec4 color;

void main()
{
    ivec2 pixel = ivec2(gl_FragCoord.xy) & (TILE_SIZE - 1);
    int index = first_texel + pixel.y * TILE_SIZE + pixel.x;
    int texel = value;

#if KIND == QUAD_MASKED
    int sample_mask = nvpr_fetch(texels, index).r >> first_sample;
#if SHADES_SAMPLES
    gl_SampleMask[0] = sample_mask;
#else
    if ((sample_mask & 1) == 0)
        discard;
#endif
#elif KIND == QUAD_SAMPLED
    int sample_index = first_sample;
#if SHADES_SAMPLES
    sample_index = gl_SampleID; /* which is lowp in ES */
#endif
    /* A merged list has solid quads too. A fetch that they ignore costs less than a branch. */
    int fetched = nvpr_fetch(texels, max(index, 0) + sample_index * TILE_PIXELS).r;
    texel = first_texel == NO_TEXELS ? value : fetched;
    if (texel == 0)
        discard;
#endif

    color = vec4(ivec4(texel) >> ivec4(0, 8, 16, 24) & 0xFF) * (1.0 / 255.0);
#if IS_ALPHA
    color = vec4(0, 0, 0, color.r);
#elif SHOWS_TILES
    vec4 tint = first_texel == NO_TEXELS ? vec4(0.1, 1, 0.2, 1) : vec4(1, 0.1, 0.1, 1);
    color = mix(color, tint, pixel.x == 0 || pixel.y == 0 ? 0.6 : 0.2);
#endif
}
