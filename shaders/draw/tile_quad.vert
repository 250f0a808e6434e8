/*
 * Two triangles for each TileQuad.
 *
 * Stencil operations add only +-1, so with STENCIL_DELTAS a quad has an instance for each increment
 * and decrement that any of its samples needs. Increments face the front and decrements the back.
 */
// versions: 330, 320 es
// STENCIL_DELTAS: 0, 1
#include "tile_buffers.glsl"
#include "../dialect.glsl"

uniform NvprTileBuffer quads;
uniform vec4 to_clip; /* from window space: scale and offset */
uniform vec3 depth;   /* a plane equation over window space */

flat out int value;
flat out int first_texel;

const int corners[6] = int[](0, 1, 2, 2, 1, 3);

void main()
{
    ivec4 fields = nvpr_fetch(quads, gl_VertexID / 6);
    TileQuad quad = TileQuad(fields.x, fields.y, fields.z, fields.w);
    int corner_index = corners[gl_VertexID % 6];
    ivec2 corner = ivec2(corner_index & 1, corner_index >> 1);

    first_texel = quad.first_texel;
#if STENCIL_DELTAS
    int up = quad.value & 0xFFFF, down = quad.value >> 16;
    value = gl_InstanceID < up ? gl_InstanceID + 1 : up - gl_InstanceID - 1;
    if (value < 0)
        corner = -value <= down ? corner.yx : ivec2(0);
#else
    value = quad.value;
#endif

    ivec2 start = ivec2(quad.start & 0xFFFF, quad.start >> 16);
    ivec2 size = ivec2(quad.size & 0xFFFF, quad.size >> 16);
    vec2 position = vec2(start + corner * size);
    gl_Position = vec4(position * to_clip.xy + to_clip.zw, dot(depth, vec3(position, 1)), 1);
}
