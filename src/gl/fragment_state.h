/* The GL state that decides what happens to the fragments of a draw. */
#pragma once

#include "gl/driver.h"
#include "tile/dialect.h"

#include <stdint.h>

/* The capabilities of glEnable that the library follows, as bit indices. */
typedef enum {
    CAP_BLEND,
    CAP_STENCIL_TEST,
    CAP_DEPTH_TEST,
    CAP_DEPTH_CLAMP,
    CAP_DEPTH_BOUNDS,
    CAP_POLYGON_OFFSET,
    CAP_DITHER,
    CAP_ALPHA_TEST,
    CAP_LOGIC_OP,
    CAP_POLYGON_STIPPLE,
    CAP_ALPHA_TO_COVERAGE,
    CAP_ALPHA_TO_ONE,
    CAP_SAMPLE_COVERAGE,
    CAP_SAMPLE_MASK,
    CAP_SAMPLE_SHADING,
    CAP_FOG,
    CAP_COLOR_SUM,
    CAP_FRAGMENT_PROGRAM,
    CAP_ATI_FRAGMENT_SHADER,
    CAP_VERTEX_PROGRAM,
    CAP_LIGHTING,
    CAP_PRIMITIVE_RESTART,
    CAP_FIXED_PRIMITIVE_RESTART,
    CAP_MULTISAMPLE,
    CAP_FRAMEBUFFER_SRGB,
    CAP_SCISSOR_TEST,
    CAP_CULL_FACE,
    CAP_RASTERIZER_DISCARD,
    CAP_POLYGON_SMOOTH,
    CAP_DEBUG_OUTPUT,
    CAP_CLIP_PLANE0,
    CAP_COUNT = CAP_CLIP_PLANE0 + 8,
    CAP_NONE = CAP_COUNT
} Capability;

typedef uint64_t Enables;

#define ENABLE_BIT(capability) ((Enables)1 << (capability))
#define ENABLED(name) ENABLE_BIT(CAP_##name)
#define CLIP_PLANE_ENABLES ((Enables)0xFF << CAP_CLIP_PLANE0)

/* Returns CAP_NONE if the library does not follow `name`. */
Capability find_capability(GLenum name);

/* Returns the capabilities that the context has. */
Enables get_supported_enables(const Driver *driver);

/* Returns the attribute groups that contain the capability, or 0 if drivers may differ in that. */
GLbitfield get_attribute_groups(Capability capability);

Enables read_enables(const Driver *driver, Enables supported);

typedef struct {
    GLenum func;
    GLint ref;
    GLuint value_mask, write_mask;
    GLenum fail, depth_fail, pass;
} StencilFace;

/* Returns a face that leaves the stencil value unchanged wherever a test fails. */
static inline StencilFace make_stencil_face(StencilTest test, GLuint write_mask, GLenum pass)
{
    return (StencilFace){.func = GL_NEVER + (GLenum)test.func,
                         .ref = test.reference,
                         .value_mask = (GLuint)test.mask,
                         .write_mask = write_mask,
                         .fail = GL_KEEP,
                         .depth_fail = GL_KEEP,
                         .pass = pass};
}

StencilFace read_stencil_face(const Driver *driver, GLenum face);
void set_stencil_face(const GladGLContext *gl, GLenum face, StencilFace state);

typedef struct {
    GLenum src_rgb, dst_rgb, src_alpha, dst_alpha;
    GLenum equation_rgb, equation_alpha;
} Blend;

static inline Blend make_additive_blend(GLenum src_rgb, GLenum dst_rgb, GLenum src_alpha,
                                        GLenum dst_alpha)
{
    return (Blend){src_rgb, dst_rgb, src_alpha, dst_alpha, GL_FUNC_ADD, GL_FUNC_ADD};
}

static inline bool blend_is_advanced(Blend blend)
{
    return blend.equation_rgb < GL_FUNC_ADD || blend.equation_rgb > GL_FUNC_REVERSE_SUBTRACT;
}

bool blend_reads_second_color(Blend blend);

/* Of the first draw buffer. */
Blend read_blend(const Driver *driver);

/* With `is_indexed`, only the first draw buffer changes, if the driver can do that. */
void set_blend(const GladGLContext *gl, Blend blend, bool is_indexed);

enum { NO_CHANNELS = 0, ALL_CHANNELS = 0xF }; /* as a colour mask, with red in bit 0 */

static inline GLuint make_color_mask(bool red, bool green, bool blue, bool alpha)
{
    return (GLuint)(red | green << 1 | blue << 2 | alpha << 3);
}

/*
 * The state that each pass of a draw list sets. Where GL has a value for each draw buffer or
 * viewport, this is the first. It has no padding, so that two can be compared as bytes.
 */
typedef struct {
    Enables enables;
    GLuint color_mask;
    Blend blend;
    struct {
        GLfloat blend_color[4], alpha_reference;
        GLenum alpha_func, logic_op;
    } operations;
    struct {
        GLenum func;
        GLuint writes;
    } depth;
    struct {
        GLenum front_face, cull_face;
        GLfloat offset_factor, offset_units;
    } polygon;
    StencilFace stencil[2]; /* front and back */
} FragmentState;

/* Changes the driver's state, which `current` describes, and updates `current`. */
void fragment_state_apply(const Driver *driver, FragmentState *current, const FragmentState *next);

/* The same, but skips the parameters of the tests and operations that `next` disables. */
void fragment_state_apply_enabled(const Driver *driver, FragmentState *current,
                                  const FragmentState *next);
