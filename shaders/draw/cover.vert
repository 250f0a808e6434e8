/*
 * Positions the polygon of a cover, and generates the inputs of its fragment shading. It takes
 * the version of the fragment shader, so it keeps to what every version of GLSL has.
 */
// versions: 330 compatibility, 100, 300 es
// NVPR_BUILT_INS: 0, 11
// NVPR_INPUTS: 0, 2

#define NVPR_MAX_CORNERS 20

#if __VERSION__ < 130
attribute float nvpr_corner;
#else
in float nvpr_corner;
#endif

uniform vec4 nvpr_corners[NVPR_MAX_CORNERS];     /* in clip space */
uniform vec2 nvpr_path_points[NVPR_MAX_CORNERS]; /* the same corners in path space */

#if NVPR_BUILT_INS + NVPR_INPUTS > 0
uniform mat4 nvpr_coefficients[NVPR_BUILT_INS + NVPR_INPUTS]; /* each is an InputCoefficients */
#endif

#define NVPR_BUILT_IN(i, current) (nvpr_coefficients[i] * nvpr_point + nvpr_coefficients[i][3] * current)
#define NVPR_INPUT(i) (nvpr_coefficients[NVPR_BUILT_INS + i] * nvpr_point)

/* Written for each fragment stage by src/glsl/inputs.c. It sets the outputs from NVPR_INPUT. */
void nvpr_feed_inputs(vec4 nvpr_point);

void main()
{
    gl_Position = nvpr_corners[int(nvpr_corner)];
    vec4 nvpr_point = vec4(nvpr_path_points[int(nvpr_corner)], 1, 0);
    nvpr_feed_inputs(nvpr_point);

#if NVPR_BUILT_INS > 0 && !defined(GL_ES)
    gl_FrontColor = gl_BackColor = nvpr_coefficients[0] * nvpr_point;
    gl_FrontSecondaryColor = gl_BackSecondaryColor = NVPR_BUILT_IN(1, gl_SecondaryColor);
    gl_FogFragCoord = NVPR_BUILT_IN(2, gl_FogCoord).x;
    gl_TexCoord[0] = NVPR_BUILT_IN(3, gl_MultiTexCoord0);
    gl_TexCoord[1] = NVPR_BUILT_IN(4, gl_MultiTexCoord1);
    gl_TexCoord[2] = NVPR_BUILT_IN(5, gl_MultiTexCoord2);
    gl_TexCoord[3] = NVPR_BUILT_IN(6, gl_MultiTexCoord3);
    gl_TexCoord[4] = NVPR_BUILT_IN(7, gl_MultiTexCoord4);
    gl_TexCoord[5] = NVPR_BUILT_IN(8, gl_MultiTexCoord5);
    gl_TexCoord[6] = NVPR_BUILT_IN(9, gl_MultiTexCoord6);
    gl_TexCoord[7] = NVPR_BUILT_IN(10, gl_MultiTexCoord7);
#endif
}
