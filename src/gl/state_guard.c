#include "gl/state_guard.h"

#include "gl/saved_state.h"
#include "util/array.h"

#include <string.h>

static void resume_feedback(const GladGLContext *gl, const SavedState *saved)
{
    (void)saved;
    gl->ResumeTransformFeedback();
}

void guard_begin(StateGuard *guard, const Driver *driver)
{
    guard_begin_nested(guard, driver);
    if (driver->has_debug_output)
        override_enable(guard, GL_DEBUG_OUTPUT, false);
    override_feedback_paused(guard);
}

void override_feedback_paused(StateGuard *guard)
{
    const Driver *driver = guard->driver;
    if (driver->gl.PauseTransformFeedback &&
        driver_get_integer(driver, GL_TRANSFORM_FEEDBACK_ACTIVE) &&
        !driver_get_integer(driver, GL_TRANSFORM_FEEDBACK_PAUSED)) {
        driver->gl.PauseTransformFeedback();
        push_saved_state(guard, resume_feedback, 0, 0);
    }
}

void guard_restore(const StateGuard *guard)
{
    for (int i = guard->count; i-- > 0;)
        guard->saved_states[i].restore(&guard->driver->gl, &guard->saved_states[i]);
}

void guard_end(StateGuard *guard)
{
    guard_restore(guard);
    guard->count = 0;
}

static void set_enable(const GladGLContext *gl, const SavedState *saved)
{
    (saved->index ? gl->Enable : gl->Disable)(saved->target);
}

void override_enable(StateGuard *guard, GLenum capability, bool enabled)
{
    const GladGLContext *gl = &guard->driver->gl;
    if (gl->IsEnabled(capability) == enabled)
        return;
    push_saved_state(guard, set_enable, capability, !enabled);
    (enabled ? gl->Enable : gl->Disable)(capability);
}

/* Stencil */

static void restore_stencil_face(const GladGLContext *gl, const SavedState *saved)
{
    StencilFace state;
    memcpy(&state, saved->integers, sizeof state);
    set_stencil_face(gl, saved->target, state);
}

static void override_stencil_face(StateGuard *guard, GLenum face, StencilFace state)
{
    StencilFace previous = read_stencil_face(guard->driver, face);
    if (is_bitwise_equal(&previous, &state, sizeof state))
        return;
    memcpy(push_saved_state(guard, restore_stencil_face, face, 0)->integers, &previous,
           sizeof previous);
    set_stencil_face(&guard->driver->gl, face, state);
}

static void select_face(const GladGLContext *gl, const SavedState *saved)
{
    gl->ActiveStencilFaceEXT(saved->index);
}

/* EXT_stencil_two_side has a third set of face state, which can replace either of the others. */
void override_face_selection(StateGuard *guard)
{
    const Driver *driver = guard->driver;
    if (!driver->gl.EXT_stencil_two_side)
        return;
    override_enable(guard, GL_STENCIL_TEST_TWO_SIDE_EXT, false);
    if (driver_get_integer(driver, GL_ACTIVE_STENCIL_FACE_EXT) != GL_FRONT) {
        push_saved_state(guard, select_face, 0, GL_BACK);
        driver->gl.ActiveStencilFaceEXT(GL_FRONT);
    }
}

void override_stencil_test(StateGuard *guard, StencilTest test, GLuint write_mask, GLenum front,
                           GLenum back)
{
    StencilFace face = make_stencil_face(test, write_mask, front);
    override_face_selection(guard);
    override_enable(guard, GL_STENCIL_TEST, true);
    override_stencil_face(guard, GL_FRONT, face);
    face.pass = back;
    override_stencil_face(guard, GL_BACK, face);
}

/* Blending */

static void restore_blend(const GladGLContext *gl, const SavedState *saved)
{
    Blend blend;
    memcpy(&blend, saved->integers, sizeof blend);
    set_blend(gl, blend, true);
}

static void set_first_buffer_blending(const GladGLContext *gl, const SavedState *saved)
{
    (saved->index ? gl->Enablei : gl->Disablei)(GL_BLEND, 0);
}

static void override_blend_enable(StateGuard *guard, bool enabled)
{
    const GladGLContext *gl = &guard->driver->gl;
    if (!gl->Enablei) {
        override_enable(guard, GL_BLEND, enabled);
    } else if (driver_blends(guard->driver) != enabled) {
        push_saved_state(guard, set_first_buffer_blending, 0, !enabled);
        (enabled ? gl->Enablei : gl->Disablei)(GL_BLEND, 0);
    }
}

void override_blend(StateGuard *guard, Blend blend)
{
    const GladGLContext *gl = &guard->driver->gl;
    override_blend_enable(guard, true);
    Blend previous = read_blend(guard->driver);
    if (memcmp(&previous, &blend, sizeof blend) != 0) {
        memcpy(push_saved_state(guard, restore_blend, 0, 0)->integers, &previous, sizeof previous);
        set_blend(gl, blend, true);
    }
}

/* Other fragment operations */

static void set_depth_func(const GladGLContext *gl, const SavedState *saved)
{
    gl->DepthFunc(saved->index);
}

void override_depth_func(StateGuard *guard, GLenum func)
{
    save_integer(guard, set_depth_func, 0, GL_DEPTH_FUNC);
    guard->driver->gl.DepthFunc(func);
}

static void set_polygon_offset(const GladGLContext *gl, const SavedState *saved)
{
    gl->PolygonOffset(saved->floats[0], saved->floats[1]);
}

void override_polygon_offset(StateGuard *guard, float factor, float units)
{
    const GladGLContext *gl = &guard->driver->gl;
    SavedState *saved = push_saved_state(guard, set_polygon_offset, 0, 0);
    gl->GetFloatv(GL_POLYGON_OFFSET_FACTOR, &saved->floats[0]);
    gl->GetFloatv(GL_POLYGON_OFFSET_UNITS, &saved->floats[1]);
    gl->PolygonOffset(factor, units);
    override_enable(guard, GL_POLYGON_OFFSET_FILL, true);
}

static void set_sample_mask(const GladGLContext *gl, const SavedState *saved)
{
    gl->SampleMaski(0, saved->index);
}

void override_sample_mask(StateGuard *guard, GLbitfield mask)
{
    push_saved_state(guard, set_sample_mask, 0,
                     (GLuint)driver_get_indexed_integer(guard->driver, GL_SAMPLE_MASK_VALUE, 0));
    guard->driver->gl.SampleMaski(0, mask);
    override_enable(guard, GL_SAMPLE_MASK, true);
}

static void set_color_mask(const GladGLContext *gl, const SavedState *saved)
{
    const GLint *mask = saved->integers;
    if (gl->ColorMaski)
        gl->ColorMaski(saved->index, mask[0] != 0, mask[1] != 0, mask[2] != 0, mask[3] != 0);
    else
        gl->ColorMask(mask[0] != 0, mask[1] != 0, mask[2] != 0, mask[3] != 0);
}

static void set_depth_mask(const GladGLContext *gl, const SavedState *saved)
{
    gl->DepthMask(saved->index != 0);
}

void override_color_masks(StateGuard *guard, GLuint channels)
{
    const GladGLContext *gl = &guard->driver->gl;
    if (!gl->ColorMaski)
        gl->GetIntegerv(GL_COLOR_WRITEMASK,
                        push_saved_state(guard, set_color_mask, 0, 0)->integers);
    else
        for (GLuint i = 0; i < (GLuint)guard->driver->max_draw_buffers; i++)
            gl->GetIntegeri_v(GL_COLOR_WRITEMASK, i,
                              push_saved_state(guard, set_color_mask, 0, i)->integers);
    gl->ColorMask(channels & 1, channels >> 1 & 1, channels >> 2 & 1, channels >> 3 & 1);
}

void override_depth_mask(StateGuard *guard, bool writes)
{
    save_integer(guard, set_depth_mask, 0, GL_DEPTH_WRITEMASK);
    guard->driver->gl.DepthMask(writes);
}

/* Rasterisation */

static void set_polygon_mode(const GladGLContext *gl, const SavedState *saved)
{
    const GLint *modes = saved->integers;
    gl->PolygonMode(GL_FRONT_AND_BACK, (GLenum)modes[0]);
    if (modes[1] && modes[1] != modes[0]) /* a core context has, and may report, only one */
        gl->PolygonMode(GL_BACK, (GLenum)modes[1]);
}

void override_default_polygon_state(StateGuard *guard)
{
    const Driver *driver = guard->driver;
    for (int i = 0; i < driver->max_clip_planes; i++)
        override_enable(guard, GL_CLIP_DISTANCE0 + (GLenum)i, false);
    if (driver->is_es)
        return;

    override_enable(guard, GL_POLYGON_SMOOTH, false);
    GLint modes[2] = {0};
    driver->gl.GetIntegerv(GL_POLYGON_MODE, modes);
    if (modes[0] != GL_FILL || (modes[1] && modes[1] != GL_FILL)) {
        memcpy(push_saved_state(guard, set_polygon_mode, 0, 0)->integers, modes, sizeof modes);
        driver->gl.PolygonMode(GL_FRONT_AND_BACK, GL_FILL);
    }
}

static void set_shade_model(const GladGLContext *gl, const SavedState *saved)
{
    gl->ShadeModel(saved->index);
}

static void set_color_clamp(const GladGLContext *gl, const SavedState *saved)
{
    gl->ClampColor(saved->target, saved->index);
}

void override_smooth_colors(StateGuard *guard)
{
    save_integer(guard, set_shade_model, 0, GL_SHADE_MODEL);
    save_integer(guard, set_color_clamp, GL_CLAMP_VERTEX_COLOR, GL_CLAMP_VERTEX_COLOR);
    guard->driver->gl.ShadeModel(GL_SMOOTH);
    guard->driver->gl.ClampColor(GL_CLAMP_VERTEX_COLOR, GL_FALSE);
}

/* Uploads */

static void set_pixel_store(const GladGLContext *gl, const SavedState *saved)
{
    gl->PixelStorei(saved->target, (GLint)saved->index);
}

void override_unpacking(StateGuard *guard)
{
    /* Internal rows are large powers of two, so any alignment works. ES lacks the last name. */
    static const GLenum names[] = {GL_UNPACK_ROW_LENGTH, GL_UNPACK_SKIP_ROWS, GL_UNPACK_SKIP_PIXELS,
                                   GL_UNPACK_SWAP_BYTES};
    const Driver *driver = guard->driver;
    for (size_t i = 0; i < COUNT_OF(names) - driver->is_es; i++) {
        if (driver_get_integer(driver, names[i])) {
            save_integer(guard, set_pixel_store, names[i], names[i]);
            driver->gl.PixelStorei(names[i], 0);
        }
    }
    if (driver_get_integer(driver, GL_PIXEL_UNPACK_BUFFER_BINDING)) {
        save_buffer_binding(guard, GL_PIXEL_UNPACK_BUFFER, GL_PIXEL_UNPACK_BUFFER_BINDING);
        driver->gl.BindBuffer(GL_PIXEL_UNPACK_BUFFER, 0);
    }
}
