/* The strips of a TriangleMesh, which has two vertices in each element of the quad buffer. */
// versions: 330, 320 es
#include "tile_buffers.glsl"
#include "../dialect.glsl"

uniform NvprTileBuffer quads;
uniform vec4 to_clip; /* from window space: scale and offset */
uniform vec3 depth;   /* a plane equation over window space */

void main()
{
    ivec4 pair = nvpr_fetch(quads, gl_VertexID >> 1);
    vec2 position = vec2((gl_VertexID & 1) == 0 ? pair.xy : pair.zw) / float(PIXEL_UNITS);
    gl_Position = vec4(position * to_clip.xy + to_clip.zw, dot(depth, vec3(position, 1)), 1);
}
