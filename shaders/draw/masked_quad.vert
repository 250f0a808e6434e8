/*
 * Replaces cover.vert in a masked pass: two triangles for each quad of OUTPUT_MASK. It shares its
 * namespace with the application's fragment inputs, so all internal names have a prefix.
 */
// versions: 330, 320 es
// NVPR_INPUTS: 0, 2
#include "tile_buffers.glsl"

uniform NvprTileBuffer nvpr_quads;
uniform vec4 nvpr_to_clip; /* from window space: scale and offset */

/*
 * The first maps window space to path x / w, path y / w, depth and 1 / w; its last column has 1 in
 * x if the path is mirrored. The rest are InputCoefficients.
 */
uniform mat4 nvpr_coefficients[1 + NVPR_INPUTS];

flat out ivec2 nvpr_coverage; /* its first texel, and the sample mask if it has none */

#define NVPR_INPUT(i) (nvpr_coefficients[1 + i] * nvpr_point)
void nvpr_feed_inputs(vec4 nvpr_point);

ivec2 nvpr_unpack(int pair, int low_bit_count)
{
    return ivec2(pair & ((1 << low_bit_count) - 1), pair >> low_bit_count);
}

void main()
{
    const int corners[6] = int[](0, 1, 2, 2, 1, 3);
    ivec4 fields = nvpr_fetch(nvpr_quads, gl_VertexID / 6);
    nvpr_coverage = fields.wz;

    /* A cover faces as its path's plane does. */
    ivec2 corner = nvpr_unpack(corners[gl_VertexID % 6], 1);
    if (nvpr_coefficients[0][3].x > 0.0)
        corner = corner.yx;
    vec2 position = vec2(nvpr_unpack(fields.x, 16) + corner * nvpr_unpack(fields.y, 16));

    vec4 mapped = nvpr_coefficients[0] * vec4(position, 1, 0);
    float w = 1.0 / mapped.w;
    gl_Position = vec4(position * nvpr_to_clip.xy + nvpr_to_clip.zw, mapped.z, 1) * w;
    nvpr_feed_inputs(vec4(mapped.xy * w, 1, 0));
}
