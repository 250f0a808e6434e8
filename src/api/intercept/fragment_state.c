/*
 * Takes frequently changed state from the arguments of its commands. A hook returns false unless
 * its command is certain to succeed in every context.
 */
#include "api/intercept/command.h"
#include "hooks.h"

static FragmentState *change_fragment_state(Context *context, unsigned group)
{
    return &begin_state_change(context, group)->attributes.fragment;
}

static bool is_comparison(GLenum func)
{
    return func >= GL_NEVER && func <= GL_ALWAYS;
}

/* Colour */

bool track_glColor4f(Context *context, GLfloat red, GLfloat green, GLfloat blue, GLfloat alpha)
{
    GlStateCache *state = &context->renderer.state;
    /* Unless a draw comes between them, Mesa 22 can keep the alpha of glColor4 after glColor3. */
    if (alpha == 1 && (state->attributes.color[3] != 1 || !state_cache_knows(state, STATE_COLOR)) &&
        context->driver.has_fixed_function)
        context->driver.gl.Color4f(red, green, blue, 1);
    memcpy(state->attributes.color, (GLfloat[]){red, green, blue, alpha},
           sizeof state->attributes.color);
    state_cache_mark_known(state, STATE_COLOR);
    return true;
}

bool track_glColor4fv(Context *context, const GLfloat *v)
{
    return track_glColor4f(context, v[0], v[1], v[2], v[3]);
}

bool track_glColor3f(Context *context, GLfloat red, GLfloat green, GLfloat blue)
{
    return track_glColor4f(context, red, green, blue, 1);
}

bool track_glColor3fv(Context *context, const GLfloat *v)
{
    return track_glColor4f(context, v[0], v[1], v[2], 1);
}

bool track_glColor4d(Context *context, GLdouble red, GLdouble green, GLdouble blue, GLdouble alpha)
{
    return track_glColor4f(context, (GLfloat)red, (GLfloat)green, (GLfloat)blue, (GLfloat)alpha);
}

bool track_glColor3d(Context *context, GLdouble red, GLdouble green, GLdouble blue)
{
    return track_glColor4d(context, red, green, blue, 1);
}

bool track_glColor4ub(Context *context, GLubyte red, GLubyte green, GLubyte blue, GLubyte alpha)
{
    return track_glColor4f(context, (GLfloat)red / 255, (GLfloat)green / 255, (GLfloat)blue / 255,
                           (GLfloat)alpha / 255);
}

bool track_glColor4ubv(Context *context, const GLubyte *v)
{
    return track_glColor4ub(context, v[0], v[1], v[2], v[3]);
}

bool track_glColor3ub(Context *context, GLubyte red, GLubyte green, GLubyte blue)
{
    return track_glColor4ub(context, red, green, blue, 255);
}

bool track_glColor3ubv(Context *context, const GLubyte *v)
{
    return track_glColor4ub(context, v[0], v[1], v[2], 255);
}

bool track_glColorMask(Context *context, GLboolean red, GLboolean green, GLboolean blue,
                       GLboolean alpha)
{
    change_fragment_state(context, STATE_COLOR_MASK)->color_mask =
        make_color_mask(red, green, blue, alpha);
    return true;
}

/* Blending */

static bool is_common_blend_factor(GLenum factor)
{
    return factor == GL_ZERO || factor == GL_ONE ||
           (factor >= GL_SRC_COLOR && factor <= GL_ONE_MINUS_DST_COLOR) ||
           (factor >= GL_CONSTANT_COLOR && factor <= GL_ONE_MINUS_CONSTANT_ALPHA);
}

bool track_glBlendFuncSeparate(Context *context, GLenum sfactorRGB, GLenum dfactorRGB,
                               GLenum sfactorAlpha, GLenum dfactorAlpha)
{
    if (!is_common_blend_factor(sfactorRGB) || !is_common_blend_factor(dfactorRGB) ||
        !is_common_blend_factor(sfactorAlpha) || !is_common_blend_factor(dfactorAlpha))
        return false;
    Blend *blend = &change_fragment_state(context, STATE_BLEND)->blend;
    *blend = (Blend){sfactorRGB,   dfactorRGB,          sfactorAlpha,
                     dfactorAlpha, blend->equation_rgb, blend->equation_alpha};
    return true;
}

bool track_glBlendFunc(Context *context, GLenum sfactor, GLenum dfactor)
{
    return track_glBlendFuncSeparate(context, sfactor, dfactor, sfactor, dfactor);
}

static bool is_common_blend_equation(GLenum mode)
{
    return mode == GL_FUNC_ADD || mode == GL_FUNC_SUBTRACT || mode == GL_FUNC_REVERSE_SUBTRACT ||
           mode == GL_MIN || mode == GL_MAX;
}

bool track_glBlendEquationSeparate(Context *context, GLenum modeRGB, GLenum modeAlpha)
{
    if (!is_common_blend_equation(modeRGB) || !is_common_blend_equation(modeAlpha))
        return false;
    Blend *blend = &change_fragment_state(context, STATE_BLEND)->blend;
    blend->equation_rgb = modeRGB;
    blend->equation_alpha = modeAlpha;
    return true;
}

bool track_glBlendEquation(Context *context, GLenum mode)
{
    return track_glBlendEquationSeparate(context, mode, mode);
}

/* Depth */

bool track_glDepthMask(Context *context, GLboolean flag)
{
    change_fragment_state(context, STATE_DEPTH)->depth.writes = flag != GL_FALSE;
    return true;
}

bool track_glDepthFunc(Context *context, GLenum func)
{
    if (is_comparison(func))
        change_fragment_state(context, STATE_DEPTH)->depth.func = func;
    return true;
}

/* Stencil */

/* Returns a bit for each face that changes, or 0 if the command must invalidate them. */
static unsigned select_faces(Context *context, GLenum face)
{
    GlStateCache *state = begin_state_change(context, STATE_STENCIL);
    return state->attributes.has_selected_faces ? 0
           : face == GL_FRONT_AND_BACK          ? 3
           : face == GL_FRONT                   ? 1
           : face == GL_BACK                    ? 2
                                                : 0;
}

static StencilFace *get_face(Context *context, unsigned faces)
{
    return &context->renderer.state.attributes.fragment.stencil[lowest_bit(faces)];
}

bool track_glStencilFuncSeparate(Context *context, GLenum face, GLenum func, GLint ref, GLuint mask)
{
    unsigned faces = is_comparison(func) ? select_faces(context, face) : 0;
    for (unsigned rest = faces; rest; rest &= rest - 1) {
        StencilFace *state = get_face(context, rest);
        state->func = func;
        state->ref = ref;
        state->value_mask = mask;
    }
    return faces;
}

static bool is_stencil_operation(GLenum operation)
{
    return operation == GL_ZERO || operation == GL_INVERT ||
           (operation >= GL_KEEP && operation <= GL_DECR) || operation == GL_INCR_WRAP ||
           operation == GL_DECR_WRAP;
}

bool track_glStencilOpSeparate(Context *context, GLenum face, GLenum sfail, GLenum dpfail,
                               GLenum dppass)
{
    bool is_valid =
        is_stencil_operation(sfail) && is_stencil_operation(dpfail) && is_stencil_operation(dppass);
    unsigned faces = is_valid ? select_faces(context, face) : 0;
    for (unsigned rest = faces; rest; rest &= rest - 1) {
        StencilFace *state = get_face(context, rest);
        state->fail = sfail;
        state->depth_fail = dpfail;
        state->pass = dppass;
    }
    return faces;
}

bool track_glStencilMaskSeparate(Context *context, GLenum face, GLuint mask)
{
    unsigned faces = select_faces(context, face);
    for (unsigned rest = faces; rest; rest &= rest - 1)
        get_face(context, rest)->write_mask = mask;
    return faces;
}

bool track_glStencilFunc(Context *context, GLenum func, GLint ref, GLuint mask)
{
    return track_glStencilFuncSeparate(context, GL_FRONT_AND_BACK, func, ref, mask);
}

bool track_glStencilOp(Context *context, GLenum fail, GLenum zfail, GLenum zpass)
{
    return track_glStencilOpSeparate(context, GL_FRONT_AND_BACK, fail, zfail, zpass);
}

bool track_glStencilMask(Context *context, GLuint mask)
{
    return track_glStencilMaskSeparate(context, GL_FRONT_AND_BACK, mask);
}

/* The viewport, the scissor box and the clear values */

bool track_glViewport(Context *context, GLint x, GLint y, GLsizei width, GLsizei height)
{
    /* A driver clamps values beyond its limits, which are at least these. */
    int limit = min(context->driver.max_texture_size, 16384);
    if (width < 0 || height < 0 || width > limit || height > limit || x < -limit || y < -limit ||
        x > limit || y > limit)
        return false;
    viewport_set_rectangle(&begin_state_change(context, STATE_VIEWPORT)->attributes.viewport,
                           &context->driver,
                           (GLfloat[]){(GLfloat)x, (GLfloat)y, (GLfloat)width, (GLfloat)height});
    return true;
}

bool track_glScissor(Context *context, GLint x, GLint y, GLsizei width, GLsizei height)
{
    if (width >= 0 && height >= 0)
        memcpy(begin_state_change(context, STATE_SCISSOR)->attributes.scissor,
               (GLint[]){x, y, width, height}, sizeof(GLint[4]));
    return true;
}

bool track_glClearColor(Context *context, GLfloat red, GLfloat green, GLfloat blue, GLfloat alpha)
{
    memcpy(begin_state_change(context, STATE_CLEAR_VALUES)->attributes.clear_color,
           (GLfloat[]){red, green, blue, alpha}, sizeof(GLfloat[4]));
    return true;
}

bool track_glClearStencil(Context *context, GLint s)
{
    begin_state_change(context, STATE_CLEAR_VALUES)->attributes.clear_stencil = s;
    return true;
}

/* The texture environment */

CommandClass classify_glTexEnvi(Context *context, GLenum target, GLenum pname, GLint param)
{
    (void)context, (void)param;
    return (CommandClass){.state = target == GL_TEXTURE_FILTER_CONTROL
                                       ? STATE_SAMPLE_OPERATIONS | STATE_FIXED_FUNCTION
                                   : pname == GL_TEXTURE_ENV_MODE ? STATE_TEXTURING
                                                                  : STATE_FIXED_FUNCTION};
}

CommandClass classify_glTexEnvf(Context *context, GLenum target, GLenum pname, GLfloat param)
{
    (void)param;
    return classify_glTexEnvi(context, target, pname, 0);
}

CommandClass classify_glTexEnvfv(Context *context, GLenum target, GLenum pname,
                                 const GLfloat *params)
{
    (void)params;
    return classify_glTexEnvi(context, target, pname, 0);
}

bool track_glTexEnvi(Context *context, GLenum target, GLenum pname, GLint param)
{
    GlStateCache *state = &context->renderer.state;
    state_cache_require(state, STATE_TEXTURE_BINDINGS);
    if (target != GL_TEXTURE_ENV || pname != GL_TEXTURE_ENV_MODE || state->active_unit ||
        (param != GL_MODULATE && param != GL_REPLACE && param != GL_DECAL))
        return false;
    if (!state_cache_knows(state, STATE_TEXTURING) ||
        state->attributes.texturing.function != (GLenum)param)
        begin_state_change(context, STATE_TEXTURING)->attributes.texturing.function = (GLenum)param;
    return true;
}

bool track_glTexEnvf(Context *context, GLenum target, GLenum pname, GLfloat param)
{
    return param >= 0 && param <= UINT16_MAX &&
           track_glTexEnvi(context, target, pname, (GLint)param);
}
