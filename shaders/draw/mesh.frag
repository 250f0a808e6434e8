/* The solid colour of a cover in a TriangleMesh. */
// versions: 330, 320 es
uniform highp vec4 paint;

out highp vec4 color;

void main()
{
    color = paint;
}
