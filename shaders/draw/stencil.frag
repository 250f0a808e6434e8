/*
 * Keeps the samples of a stencil quad that need the current stencil operation. With STENCIL_DELTAS
 * that is this instance's increment or decrement, and otherwise the inversion of `stencil_bit`.
 */
// versions: 400, 320 es
// STENCIL_DELTAS: 0, 1
// SAMPLES: 1, 8
#include "tile_buffers.glsl"
#include "../dialect.glsl"

uniform NvprTileBuffer texels;
uniform int first_sample; /* the sample of the quad that is the framebuffer's sample 0 */
uniform int stencil_bit;

flat in int value; /* the number of the operation: from 1 up, or from -1 down */
flat in int first_texel;

out vec4 color;

bool needs_operation(int sample_byte)
{
#if STENCIL_DELTAS
    return value > 0 ? sample_byte >= value : sample_byte <= value;
#else
    return (sample_byte & stencil_bit) != 0;
#endif
}

void main()
{
    ivec2 pixel = ivec2(gl_FragCoord.xy) & (TILE_SIZE - 1);
    int index = first_texel + pixel.y * TILE_SIZE + pixel.x, mask = -1;
    if (first_texel != NO_TEXELS) {
        int texel = mask = 0;
        for (int s = 0; s < SAMPLES; s++) {
            int sample_index = first_sample + s, byte_index = sample_index % SAMPLES_PER_TEXEL;
            /* Slices of four or eight samples start at a texel boundary. */
            if (SAMPLES % SAMPLES_PER_TEXEL != 0 || s % SAMPLES_PER_TEXEL == 0)
                texel = nvpr_fetch(texels, index + sample_index / SAMPLES_PER_TEXEL * TILE_PIXELS).r;
            mask |= int(needs_operation(texel << (24 - 8 * byte_index) >> 24)) << s;
        }
    }
    if (mask == 0)
        discard;
#if SAMPLES > 1
    gl_SampleMask[0] = mask;
#endif
    color = vec4(0);
}
