#include "gl/fragment_state.h"

#include "util/array.h"

/* Capabilities */

// clang-format off
#define FOR_EACH_CAPABILITY(X)                                                                     \
    X(CAP_BLEND,                   GL_BLEND,                         GL_COLOR_BUFFER_BIT)          \
    X(CAP_STENCIL_TEST,            GL_STENCIL_TEST,                  GL_STENCIL_BUFFER_BIT)        \
    X(CAP_DEPTH_TEST,              GL_DEPTH_TEST,                    GL_DEPTH_BUFFER_BIT)          \
    X(CAP_DEPTH_CLAMP,             GL_DEPTH_CLAMP,                   0)                            \
    X(CAP_DEPTH_BOUNDS,            GL_DEPTH_BOUNDS_TEST_EXT,         0)                            \
    X(CAP_POLYGON_OFFSET,          GL_POLYGON_OFFSET_FILL,           GL_POLYGON_BIT)               \
    X(CAP_DITHER,                  GL_DITHER,                        GL_COLOR_BUFFER_BIT)          \
    X(CAP_ALPHA_TEST,              GL_ALPHA_TEST,                    GL_COLOR_BUFFER_BIT)          \
    X(CAP_LOGIC_OP,                GL_COLOR_LOGIC_OP,                GL_COLOR_BUFFER_BIT)          \
    X(CAP_POLYGON_STIPPLE,         GL_POLYGON_STIPPLE,               GL_POLYGON_BIT)               \
    X(CAP_ALPHA_TO_COVERAGE,       GL_SAMPLE_ALPHA_TO_COVERAGE,      0)                            \
    X(CAP_ALPHA_TO_ONE,            GL_SAMPLE_ALPHA_TO_ONE,           0)                            \
    X(CAP_SAMPLE_COVERAGE,         GL_SAMPLE_COVERAGE,               0)                            \
    X(CAP_SAMPLE_MASK,             GL_SAMPLE_MASK,                   0)                            \
    X(CAP_SAMPLE_SHADING,          GL_SAMPLE_SHADING,                0)                            \
    X(CAP_FOG,                     GL_FOG,                           GL_FOG_BIT)                   \
    X(CAP_COLOR_SUM,               GL_COLOR_SUM,                     0)                            \
    X(CAP_FRAGMENT_PROGRAM,        GL_FRAGMENT_PROGRAM_ARB,          0)                            \
    X(CAP_ATI_FRAGMENT_SHADER,     GL_FRAGMENT_SHADER_ATI,           0)                            \
    X(CAP_VERTEX_PROGRAM,          GL_VERTEX_PROGRAM_ARB,            0)                            \
    X(CAP_LIGHTING,                GL_LIGHTING,                      GL_LIGHTING_BIT)              \
    X(CAP_PRIMITIVE_RESTART,       GL_PRIMITIVE_RESTART,             0)                            \
    X(CAP_FIXED_PRIMITIVE_RESTART, GL_PRIMITIVE_RESTART_FIXED_INDEX, 0)                            \
    X(CAP_MULTISAMPLE,             GL_MULTISAMPLE,                   0)                            \
    X(CAP_FRAMEBUFFER_SRGB,        GL_FRAMEBUFFER_SRGB,              0)                            \
    X(CAP_SCISSOR_TEST,            GL_SCISSOR_TEST,                  GL_SCISSOR_BIT)               \
    X(CAP_CULL_FACE,               GL_CULL_FACE,                     GL_POLYGON_BIT)               \
    X(CAP_RASTERIZER_DISCARD,      GL_RASTERIZER_DISCARD,            0)                            \
    X(CAP_POLYGON_SMOOTH,          GL_POLYGON_SMOOTH,                GL_POLYGON_BIT)               \
    X(CAP_DEBUG_OUTPUT,            GL_DEBUG_OUTPUT,                  0)
// clang-format on

#define CAPABILITY_ROW(capability, name, groups) [capability] = {name, groups},
#define CAPABILITY_CASE(capability, name, groups)                                                  \
    case name: return capability;

static const struct {
    GLenum name;
    GLbitfield attribute_groups; /* besides GL_ENABLE_BIT */
} capabilities[CAP_COUNT] = {FOR_EACH_CAPABILITY(CAPABILITY_ROW)};

Capability find_capability(GLenum name)
{
    switch (name) {
        FOR_EACH_CAPABILITY(CAPABILITY_CASE)
    default:
        return name - GL_CLIP_PLANE0 < 8 ? CAP_CLIP_PLANE0 + (name - GL_CLIP_PLANE0) : CAP_NONE;
    }
}

static GLenum get_capability_name(Capability capability)
{
    return capability >= CAP_CLIP_PLANE0 ? GL_CLIP_PLANE0 + (capability - CAP_CLIP_PLANE0)
                                         : capabilities[capability].name;
}

GLbitfield get_attribute_groups(Capability capability)
{
    GLbitfield groups = capabilities[capability].attribute_groups;
    return groups ? groups | GL_ENABLE_BIT : 0;
}

Enables get_supported_enables(const Driver *driver)
{
    const GladGLContext *gl = &driver->gl;
    Enables enables = ENABLED(BLEND) | ENABLED(STENCIL_TEST) | ENABLED(DEPTH_TEST) |
                      ENABLED(POLYGON_OFFSET) | ENABLED(DITHER) | ENABLED(ALPHA_TO_COVERAGE) |
                      ENABLED(SAMPLE_COVERAGE) | ENABLED(SCISSOR_TEST) | ENABLED(CULL_FACE) |
                      ENABLED(RASTERIZER_DISCARD);
    enables |= (ENABLE_BIT(min(driver->max_clip_planes, 8)) - 1) << CAP_CLIP_PLANE0;
    if (!driver->is_es)
        enables |= ENABLED(DEPTH_CLAMP) | ENABLED(LOGIC_OP) | ENABLED(ALPHA_TO_ONE) |
                   ENABLED(PRIMITIVE_RESTART) | ENABLED(MULTISAMPLE) | ENABLED(FRAMEBUFFER_SRGB) |
                   ENABLED(POLYGON_SMOOTH);
    if (driver->has_fixed_function)
        enables |= ENABLED(ALPHA_TEST) | ENABLED(POLYGON_STIPPLE) | ENABLED(FOG) |
                   ENABLED(COLOR_SUM) | ENABLED(LIGHTING) |
                   (gl->ARB_fragment_program ? ENABLED(FRAGMENT_PROGRAM) : 0) |
                   (gl->ARB_vertex_program ? ENABLED(VERTEX_PROGRAM) : 0) |
                   (gl->ATI_fragment_shader ? ENABLED(ATI_FRAGMENT_SHADER) : 0);
    return enables | (gl->EXT_depth_bounds_test && !driver->is_es ? ENABLED(DEPTH_BOUNDS) : 0) |
           (gl->SampleMaski ? ENABLED(SAMPLE_MASK) : 0) |
           (gl->VERSION_4_0 || gl->ES_VERSION_3_2 || gl->ARB_sample_shading
                ? ENABLED(SAMPLE_SHADING)
                : 0) |
           (gl->VERSION_4_3 || driver->is_es ? ENABLED(FIXED_PRIMITIVE_RESTART) : 0) |
           (driver->has_debug_output ? ENABLED(DEBUG_OUTPUT) : 0);
}

Enables read_enables(const Driver *driver, Enables supported)
{
    Enables enables = driver_blends(driver) ? ENABLED(BLEND) : 0;
    for (Capability capability = CAP_BLEND + 1; capability < CAP_COUNT; capability++)
        if (supported >> capability & 1 && driver->gl.IsEnabled(get_capability_name(capability)))
            enables |= ENABLE_BIT(capability);
    return enables;
}

/* Stencil */

StencilFace read_stencil_face(const Driver *driver, GLenum face)
{
    static const GLenum names[2][7] = {
        {GL_STENCIL_FUNC, GL_STENCIL_REF, GL_STENCIL_VALUE_MASK, GL_STENCIL_WRITEMASK,
         GL_STENCIL_FAIL, GL_STENCIL_PASS_DEPTH_FAIL, GL_STENCIL_PASS_DEPTH_PASS},
        {GL_STENCIL_BACK_FUNC, GL_STENCIL_BACK_REF, GL_STENCIL_BACK_VALUE_MASK,
         GL_STENCIL_BACK_WRITEMASK, GL_STENCIL_BACK_FAIL, GL_STENCIL_BACK_PASS_DEPTH_FAIL,
         GL_STENCIL_BACK_PASS_DEPTH_PASS}};
    GLint values[7];
    driver_get_integers(driver, names[face == GL_BACK], COUNT_OF(values), values);
    StencilFace state;
    memcpy(&state, values, sizeof state);
    return state;
}

void set_stencil_face(const GladGLContext *gl, GLenum face, StencilFace state)
{
    gl->StencilFuncSeparate(face, state.func, state.ref, state.value_mask);
    gl->StencilMaskSeparate(face, state.write_mask);
    gl->StencilOpSeparate(face, state.fail, state.depth_fail, state.pass);
}

/* Blending */

static bool reads_second_color(GLenum factor)
{
    return factor == GL_SRC1_COLOR || factor == GL_ONE_MINUS_SRC1_COLOR ||
           factor == GL_SRC1_ALPHA || factor == GL_ONE_MINUS_SRC1_ALPHA;
}

bool blend_reads_second_color(Blend blend)
{
    return reads_second_color(blend.src_rgb) || reads_second_color(blend.dst_rgb) ||
           reads_second_color(blend.src_alpha) || reads_second_color(blend.dst_alpha);
}

Blend read_blend(const Driver *driver)
{
    static const GLenum names[] = {GL_BLEND_SRC_RGB,      GL_BLEND_DST_RGB,
                                   GL_BLEND_SRC_ALPHA,    GL_BLEND_DST_ALPHA,
                                   GL_BLEND_EQUATION_RGB, GL_BLEND_EQUATION_ALPHA};
    GLint values[COUNT_OF(names)];
    driver_get_integers(driver, names, COUNT_OF(names), values);
    Blend blend;
    memcpy(&blend, values, sizeof blend);
    return blend;
}

/* The commands that set both equations at once are the only ones that take advanced equations. */
void set_blend(const GladGLContext *gl, Blend b, bool is_indexed)
{
    if (is_indexed && gl->BlendFuncSeparatei) {
        gl->BlendFuncSeparatei(0, b.src_rgb, b.dst_rgb, b.src_alpha, b.dst_alpha);
        if (b.equation_rgb == b.equation_alpha)
            gl->BlendEquationi(0, b.equation_rgb);
        else
            gl->BlendEquationSeparatei(0, b.equation_rgb, b.equation_alpha);
        return;
    }
    gl->BlendFuncSeparate(b.src_rgb, b.dst_rgb, b.src_alpha, b.dst_alpha);
    if (b.equation_rgb == b.equation_alpha)
        gl->BlendEquation(b.equation_rgb);
    else
        gl->BlendEquationSeparate(b.equation_rgb, b.equation_alpha);
}

/* Applying a FragmentState */

/* Copies the member from `next` to `current`. True if that has changed it. */
#define UPDATE(member)                                                                             \
    (!is_bitwise_equal(&current->member, &next->member, sizeof next->member) &&                    \
     (current->member = next->member, true))

static void apply_enables(const Driver *driver, FragmentState *current, Enables enables)
{
    const GladGLContext *gl = &driver->gl;
    for (Enables changed = current->enables ^ enables; changed; changed &= changed - 1) {
        Capability capability = (Capability)__builtin_ctzll(changed);
        bool is_enabled = enables >> capability & 1;
        bool is_indexed =
            driver->has_indexed_state && gl->Enablei &&
            (capability == CAP_BLEND || (capability == CAP_SCISSOR_TEST && gl->ScissorIndexedv));
        if (is_indexed)
            (is_enabled ? gl->Enablei : gl->Disablei)(get_capability_name(capability), 0);
        else
            (is_enabled ? gl->Enable : gl->Disable)(get_capability_name(capability));
    }
    current->enables = enables;
}

static void set_color_mask(const Driver *driver, GLuint mask)
{
    if (driver->has_indexed_state && driver->gl.ColorMaski)
        driver->gl.ColorMaski(0, mask & 1, mask >> 1 & 1, mask >> 2 & 1, mask >> 3 & 1);
    else
        driver->gl.ColorMask(mask & 1, mask >> 1 & 1, mask >> 2 & 1, mask >> 3 & 1);
}

static void apply_operations(const Driver *driver, FragmentState *current,
                             const FragmentState *next)
{
    const GladGLContext *gl = &driver->gl;
    const GLfloat *color = next->operations.blend_color;
    if (!is_bitwise_equal(current->operations.blend_color, color, sizeof(GLfloat[4])))
        gl->BlendColor(color[0], color[1], color[2], color[3]);
    if (current->operations.alpha_func != next->operations.alpha_func ||
        current->operations.alpha_reference != next->operations.alpha_reference)
        gl->AlphaFunc(next->operations.alpha_func, next->operations.alpha_reference);
    if (current->operations.logic_op != next->operations.logic_op)
        gl->LogicOp(next->operations.logic_op);
    current->operations = next->operations;
}

/* Returns the faces for a stencil command that takes the members at `offset` from face `index`, or
 * GL_NONE. */
static GLenum select_faces(const StencilFace current[2], const StencilFace next[2], int index,
                           size_t offset, size_t size)
{
    const char *front = (const char *)&next[0] + offset, *back = (const char *)&next[1] + offset;
    bool changes_front = !is_bitwise_equal((const char *)&current[0] + offset, front, size);
    bool changes_back = !is_bitwise_equal((const char *)&current[1] + offset, back, size);
    if (is_bitwise_equal(front, back, size))
        return !index && (changes_front || changes_back) ? GL_FRONT_AND_BACK : GL_NONE;
    return index ? (changes_back ? GL_BACK : GL_NONE) : (changes_front ? GL_FRONT : GL_NONE);
}

static void apply_stencil(const GladGLContext *gl, StencilFace current[2],
                          const StencilFace next[2])
{
    for (int i = 0; i < 2; i++) {
        GLenum faces =
            select_faces(current, next, i, offsetof(StencilFace, func), 3 * sizeof(GLuint));
        if (faces)
            gl->StencilFuncSeparate(faces, next[i].func, next[i].ref, next[i].value_mask);
        faces = select_faces(current, next, i, offsetof(StencilFace, write_mask), sizeof(GLuint));
        if (faces)
            gl->StencilMaskSeparate(faces, next[i].write_mask);
        faces = select_faces(current, next, i, offsetof(StencilFace, fail), 3 * sizeof(GLenum));
        if (faces)
            gl->StencilOpSeparate(faces, next[i].fail, next[i].depth_fail, next[i].pass);
    }
    memcpy(current, next, 2 * sizeof *next);
}

/* Applies the parameters of the capabilities in `relevant`. */
static void apply_state(const Driver *driver, FragmentState *current, const FragmentState *next,
                        Enables relevant)
{
    const GladGLContext *gl = &driver->gl;
    apply_enables(driver, current, next->enables);
    if (UPDATE(color_mask))
        set_color_mask(driver, next->color_mask);
    if (UPDATE(polygon.front_face))
        gl->FrontFace(next->polygon.front_face);
    /* Mesa checks shaders against an advanced equation while any draw buffer has blending enabled.
     */
    if ((relevant & ENABLED(BLEND) || blend_is_advanced(current->blend)) && UPDATE(blend))
        set_blend(gl, next->blend, driver->has_indexed_state);
    if (relevant & (ENABLED(BLEND) | ENABLED(ALPHA_TEST) | ENABLED(LOGIC_OP)))
        apply_operations(driver, current, next);
    if (relevant & ENABLED(DEPTH_TEST) && UPDATE(depth.func))
        gl->DepthFunc(next->depth.func);
    if (relevant & ENABLED(DEPTH_TEST) && UPDATE(depth.writes))
        gl->DepthMask(next->depth.writes != 0);
    if (relevant & ENABLED(POLYGON_OFFSET) &&
        (int)UPDATE(polygon.offset_factor) | (int)UPDATE(polygon.offset_units))
        gl->PolygonOffset(next->polygon.offset_factor, next->polygon.offset_units);
    if (relevant & ENABLED(STENCIL_TEST))
        apply_stencil(gl, current->stencil, next->stencil);
}

void fragment_state_apply(const Driver *driver, FragmentState *current, const FragmentState *next)
{
    apply_state(driver, current, next, ~(Enables)0);
}

void fragment_state_apply_enabled(const Driver *driver, FragmentState *current,
                                  const FragmentState *next)
{
    apply_state(driver, current, next, next->enables);
}
