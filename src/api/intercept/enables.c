/* The class of glEnable and glDisable depends on the capability. */
#include "api/intercept/command.h"
#include "hooks.h"

/* Returns BINDING_NONE unless `capability` is a texture target that fixed function can enable. */
static BindingKind find_texture_enable(const Driver *driver, GLenum capability)
{
    BindingKind kind =
        driver->has_fixed_function ? find_texture_binding_kind(driver, capability) : BINDING_NONE;
    return kind <= BINDING_TEXTURE_CUBE_MAP ? kind : BINDING_NONE;
}

static bool is_irrelevant_capability(GLenum capability)
{
    switch (capability) {
    case GL_AUTO_NORMAL:
    case GL_COLOR_MATERIAL:
    case GL_DEBUG_OUTPUT_SYNCHRONOUS:
    case GL_LINE_SMOOTH:
    case GL_LINE_STIPPLE:
    case GL_NORMALIZE:
    case GL_POINT_SMOOTH:
    case GL_POINT_SPRITE:
    case GL_POLYGON_OFFSET_LINE:
    case GL_POLYGON_OFFSET_POINT:
    case GL_PROGRAM_POINT_SIZE:
    case GL_RESCALE_NORMAL: return true;
    default:
        return (capability >= GL_LIGHT0 && capability <= GL_LIGHT7) ||
               (capability >= GL_MAP1_COLOR_4 && capability <= GL_MAP2_VERTEX_4);
    }
}

static unsigned find_enabled_state(const Driver *driver, GLenum capability)
{
    switch (find_capability(capability)) {
    case CAP_MULTISAMPLE:
    case CAP_FRAMEBUFFER_SRGB: return STATE_ENABLES | STATE_TARGET;
    case CAP_STENCIL_TEST: return STATE_ENABLES | STATE_STENCIL; /* so that a display list knows */
    case CAP_NONE: break;
    default: return STATE_ENABLES;
    }
    if (find_texture_enable(driver, capability) != BINDING_NONE)
        return STATE_TEXTURING;
    if (capability >= GL_TEXTURE_GEN_S && capability <= GL_TEXTURE_GEN_Q)
        return STATE_FIXED_FUNCTION;
    return is_irrelevant_capability(capability) ? 0 : STATE_UNKNOWN;
}

CommandClass classify_glEnable(Context *context, GLenum cap)
{
    return (CommandClass){.state = find_enabled_state(&context->driver, cap)};
}

CommandClass classify_glDisable(Context *context, GLenum cap)
{
    return classify_glEnable(context, cap);
}

static bool track_texture_enable(Context *context, GLenum target, bool is_enabled)
{
    GlStateCache *state = &context->renderer.state;
    BindingKind kind = find_texture_enable(&context->driver, target);
    if (kind == BINDING_NONE)
        return false;
    state_cache_require(state, STATE_TEXTURE_BINDINGS);
    if (state->active_unit >=
        (GLuint)min(context->driver.fixed_texture_units, MAX_FIXED_TEXTURE_UNITS))
        return false;
    uint8_t *targets = &state->attributes.texturing.enabled_targets[state->active_unit];
    if (!state_cache_knows(state, STATE_TEXTURING) || (*targets >> kind & 1) != is_enabled) {
        begin_state_change(context, STATE_TEXTURING);
        *targets = (uint8_t)((*targets & ~(1 << kind)) | is_enabled << kind);
    }
    return true;
}

static bool track_enable(Context *context, GLenum name, bool is_enabled)
{
    GlStateCache *state = &context->renderer.state;
    Capability capability = find_capability(name);
    if (capability == CAP_NONE)
        return track_texture_enable(context, name, is_enabled);
    if (!(state->supported_enables >> capability & 1))
        return false;
    Enables *enables = &state->attributes.fragment.enables;
    bool is_unchanged =
        state_cache_knows(state, STATE_ENABLES) && (*enables >> capability & 1) == is_enabled;
    if (capability == CAP_MULTISAMPLE || capability == CAP_FRAMEBUFFER_SRGB) {
        if (is_unchanged)
            return true;
        invalidate_state(context, STATE_TARGET);
    }
    begin_state_change(context, STATE_ENABLES);
    *enables = (*enables & ~ENABLE_BIT(capability)) | (Enables)is_enabled << capability;
    return true;
}

bool track_glEnable(Context *context, GLenum cap)
{
    return track_enable(context, cap, true);
}

bool track_glDisable(Context *context, GLenum cap)
{
    return track_enable(context, cap, false);
}
