/* Outputs a constant colour. */
// versions: 330, 300 es

uniform vec4 solid;

out vec4 color;

void main()
{
    color = solid;
}
