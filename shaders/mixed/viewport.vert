/* A strip of two triangles that fills the viewport. */
// versions: 330, 300 es

void main()
{
    gl_Position = vec4(vec2(gl_VertexID & 1, gl_VertexID >> 1 & 1) * 2.0 - 1.0, 0.5, 1);
}
