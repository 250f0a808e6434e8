#include "gl/framebuffer_guard.h"

#include "gl/saved_state.h"

#include <stdlib.h>

/* Bindings */

static void bind_framebuffer(const GladGLContext *gl, const SavedState *saved)
{
    gl->BindFramebuffer(saved->target, saved->index);
}

void override_framebuffer(StateGuard *guard, GLenum target, GLuint name)
{
    push_saved_state(guard, bind_framebuffer, target, get_bound_framebuffer(guard->driver, target));
    guard->driver->gl.BindFramebuffer(target, name);
}

static void bind_renderbuffer(const GladGLContext *gl, const SavedState *saved)
{
    gl->BindRenderbuffer(GL_RENDERBUFFER, saved->index);
}

void override_renderbuffer(StateGuard *guard, GLuint name)
{
    save_integer(guard, bind_renderbuffer, 0, GL_RENDERBUFFER_BINDING);
    guard->driver->gl.BindRenderbuffer(GL_RENDERBUFFER, name);
}

static void bind_texture(const GladGLContext *gl, const SavedState *saved)
{
    gl->ActiveTexture((GLenum)saved->integers[0]);
    gl->BindTexture(saved->target, saved->index);
}

void override_texture(StateGuard *guard, GLenum target, GLuint name)
{
    const Driver *driver = guard->driver;
    GLenum binding = target == GL_TEXTURE_2D ? GL_TEXTURE_BINDING_2D
                     : target == GL_TEXTURE_2D_MULTISAMPLE
                         ? GL_TEXTURE_BINDING_2D_MULTISAMPLE
                         : GL_TEXTURE_BINDING_2D_MULTISAMPLE_ARRAY;
    push_saved_state(guard, bind_texture, target, (GLuint)driver_get_integer(driver, binding))
        ->integers[0] = driver_get_integer(driver, GL_ACTIVE_TEXTURE);
    driver->gl.BindTexture(target, name);
}

void select_no_color_buffers(const Driver *driver)
{
    StateGuard guard = {.driver = driver};
    override_framebuffer(&guard, GL_READ_FRAMEBUFFER,
                         get_bound_framebuffer(driver, GL_DRAW_FRAMEBUFFER));
    driver->gl.DrawBuffers(1, &(GLenum){GL_NONE});
    driver->gl.ReadBuffer(GL_NONE);
    guard_end(&guard);
}

static void delete_object(const GladGLContext *gl, const SavedState *saved)
{
    (saved->target == GL_FRAMEBUFFER ? gl->DeleteFramebuffers
                                     : gl->DeleteRenderbuffers)(1, &saved->index);
}

void override_with_new_framebuffer(StateGuard *guard, GLenum target)
{
    const Driver *driver = guard->driver;
    GLuint name = 0;
    driver->gl.GenFramebuffers(1, &name);
    push_saved_state(guard, delete_object, GL_FRAMEBUFFER, name);

    StateGuard setup_guard = {.driver = driver};
    override_framebuffer(&setup_guard, GL_DRAW_FRAMEBUFFER, name);
    select_no_color_buffers(driver);
    guard_end(&setup_guard);
    override_framebuffer(guard, target, name);
}

GLuint override_with_new_renderbuffer(StateGuard *guard)
{
    GLuint name = 0;
    guard->driver->gl.GenRenderbuffers(1, &name);
    push_saved_state(guard, delete_object, GL_RENDERBUFFER, name);
    override_renderbuffer(guard, name);
    return name;
}

/* Viewport, scissor and other draw restrictions. Only viewport 0 and scissor box 0 change. */

static void set_integer_viewport(const GladGLContext *gl, const SavedState *saved)
{
    const GLfloat *viewport = saved->floats;
    gl->Viewport((GLint)viewport[0], (GLint)viewport[1], (GLsizei)viewport[2],
                 (GLsizei)viewport[3]);
}

static void set_float_viewport(const GladGLContext *gl, const SavedState *saved)
{
    (gl->ViewportIndexedfv ? gl->ViewportIndexedfv : gl->ViewportIndexedfvOES)(0, saved->floats);
}

void override_viewport(StateGuard *guard, const GLfloat viewport[4])
{
    const Driver *driver = guard->driver;
    RestoreFunction *set =
        driver_has_float_viewports(driver) ? set_float_viewport : set_integer_viewport;
    driver->gl.GetFloatv(GL_VIEWPORT, push_saved_state(guard, set, 0, 0)->floats);
    set(&driver->gl, &(SavedState){.floats = {viewport[0], viewport[1], viewport[2], viewport[3]}});
}

static void set_indexed_enable(const GladGLContext *gl, const SavedState *saved)
{
    (saved->integers[0] ? gl->Enablei : gl->Disablei)(saved->target, saved->index);
}

static void override_indexed_enable(StateGuard *guard, GLenum capability, GLuint index,
                                    bool enabled)
{
    const GladGLContext *gl = &guard->driver->gl;
    if (gl->IsEnabledi(capability, index) == enabled)
        return;
    push_saved_state(guard, set_indexed_enable, capability, index)->integers[0] = !enabled;
    (enabled ? gl->Enablei : gl->Disablei)(capability, index);
}

static void override_scissor_test(StateGuard *guard, bool enabled)
{
    if (guard->driver->gl.ScissorIndexedv)
        override_indexed_enable(guard, GL_SCISSOR_TEST, 0, enabled);
    else
        override_enable(guard, GL_SCISSOR_TEST, enabled);
}

static void set_scissor(const GladGLContext *gl, const SavedState *saved)
{
    const GLint *box = saved->integers;
    if (gl->ScissorIndexedv)
        gl->ScissorIndexedv(0, box);
    else
        gl->Scissor(box[0], box[1], box[2], box[3]);
}

void override_scissor(StateGuard *guard, GLint x, GLint y, GLsizei width, GLsizei height)
{
    const GladGLContext *gl = &guard->driver->gl;
    gl->GetIntegerv(GL_SCISSOR_BOX, push_saved_state(guard, set_scissor, 0, 0)->integers);
    set_scissor(gl, &(SavedState){.integers = {x, y, width, height}});
    override_scissor_test(guard, true);
}

static void set_window_rectangles(const GladGLContext *gl, const SavedState *saved)
{
    gl->WindowRectanglesEXT(saved->target, (GLsizei)saved->index, saved->allocation);
    free(saved->allocation);
}

static void override_window_rectangles_off(StateGuard *guard)
{
    const Driver *driver = guard->driver;
    GLenum mode = (GLenum)driver_get_integer(driver, GL_WINDOW_RECTANGLE_MODE_EXT);
    GLuint count = (GLuint)driver_get_integer(driver, GL_NUM_WINDOW_RECTANGLES_EXT);
    GLint(*boxes)[4] = count || mode == GL_INCLUSIVE_EXT ? calloc(count + 1, sizeof *boxes) : NULL;
    if (!boxes)
        return;
    for (GLuint i = 0; i < count; i++)
        driver->gl.GetIntegeri_v(GL_WINDOW_RECTANGLE_EXT, i, boxes[i]);
    push_saved_state(guard, set_window_rectangles, mode, count)->allocation = boxes;
    driver->gl.WindowRectanglesEXT(GL_EXCLUSIVE_EXT, 0, NULL);
}

static void begin_condition(const GladGLContext *gl, const SavedState *saved)
{
    gl->BeginConditionalRender(saved->index, saved->target);
}

void override_draw_restrictions_off(StateGuard *guard, Condition condition)
{
    const GladGLContext *gl = &guard->driver->gl;
    override_scissor_test(guard, false);
    override_enable(guard, GL_RASTERIZER_DISCARD, false);
    if (gl->EXT_window_rectangles)
        override_window_rectangles_off(guard);
    if (condition.query && gl->EndConditionalRender) {
        gl->EndConditionalRender();
        push_saved_state(guard, begin_condition, condition.mode, condition.query);
    }
}

/* Write masks, blending and current attributes */

static void set_stencil_mask(const GladGLContext *gl, const SavedState *saved)
{
    gl->StencilMaskSeparate(saved->target, saved->index);
}

void override_stencil_masks(StateGuard *guard, GLuint mask)
{
    save_integer(guard, set_stencil_mask, GL_FRONT, GL_STENCIL_WRITEMASK);
    save_integer(guard, set_stencil_mask, GL_BACK, GL_STENCIL_BACK_WRITEMASK);
    guard->driver->gl.StencilMaskSeparate(GL_FRONT_AND_BACK, mask);
}

void override_blending_off(StateGuard *guard)
{
    const Driver *driver = guard->driver;
    if (!driver->gl.Enablei)
        override_enable(guard, GL_BLEND, false);
    for (int i = 0; driver->gl.Enablei && i < driver->max_draw_buffers; i++)
        override_indexed_enable(guard, GL_BLEND, (GLuint)i, false);
}

static void pop_attributes(const GladGLContext *gl, const SavedState *saved)
{
    (void)saved;
    gl->PopAttrib();
}

void save_current_attributes(StateGuard *guard)
{
    const Driver *driver = guard->driver;
    if (driver_get_integer(driver, GL_ATTRIB_STACK_DEPTH) <
        driver_get_integer(driver, GL_MAX_ATTRIB_STACK_DEPTH)) {
        driver->gl.PushAttrib(GL_CURRENT_BIT | GL_LIGHTING_BIT);
        push_saved_state(guard, pop_attributes, 0, 0);
    }
}
