/* Counts the covered raster samples of one colour sample, and modulates its colour. */
// versions: 330, 310 es
// KIND: 0, 1, 2
// MULTISAMPLED: 0, 1
// LOCATION: 0, 1
// COVERAGE_COUNT: 1, 4
#define SIGNED 1
#define UNSIGNED 2
#define ADVANCED 3

#if MULTISAMPLED
uniform int sample_index;
#define SAMPLER sampler2DMS
#define SIGNED_SAMPLER isampler2DMS
#define UNSIGNED_SAMPLER usampler2DMS
#else
const int sample_index = 0; /* used as the mipmap level */
#define SAMPLER sampler2D
#define SIGNED_SAMPLER isampler2D
#define UNSIGNED_SAMPLER usampler2D
#endif

#define FETCH(texture) texelFetch(texture, ivec2(gl_FragCoord.xy), sample_index)

/* The first COVERAGE_COUNT are used. Each channel is one slice, and is 0 if covered. */
uniform highp SAMPLER coverage[4];
uniform float factors[17];     /* indexed by the number of covered samples */
uniform bvec2 modulated;       /* red, green and blue; alpha */
uniform vec2 range;

#if KIND == SIGNED
uniform highp SIGNED_SAMPLER colors;
layout(location = LOCATION) out ivec4 color;
#elif KIND == UNSIGNED
uniform highp UNSIGNED_SAMPLER colors;
layout(location = LOCATION) out uvec4 color;
#else
uniform highp SAMPLER colors;
layout(location = LOCATION) out vec4 color;
#endif

#if KIND == ADVANCED
layout(blend_support_all_equations) out;
#endif

void main()
{
    vec4 uncovered = FETCH(coverage[0]);
    if (COVERAGE_COUNT > 1)
        uncovered += FETCH(coverage[1]);
    if (COVERAGE_COUNT > 2)
        uncovered += FETCH(coverage[2]) + FETCH(coverage[3]);
    int covered = 4 * COVERAGE_COUNT - int(dot(uncovered, vec4(1)) + 0.5);
    if (covered == 0)
        discard;

    color = FETCH(colors);
#if KIND != SIGNED && KIND != UNSIGNED
    color = clamp(color, range.x, range.y) * mix(vec2(1), vec2(factors[covered]), modulated).xxxy;
#endif
}
