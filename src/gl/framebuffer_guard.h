/* StateGuard functions for passes that draw to a framebuffer other than the application's. */
#pragma once

#include "gl/state_guard.h"

/* The arguments of glBeginConditionalRender; zero outside conditional rendering. */
typedef struct {
    GLuint query;
    GLenum mode;
} Condition;

static inline GLuint get_bound_framebuffer(const Driver *driver, GLenum target)
{
    return (GLuint)driver_get_integer(driver, target == GL_READ_FRAMEBUFFER
                                                  ? GL_READ_FRAMEBUFFER_BINDING
                                                  : GL_DRAW_FRAMEBUFFER_BINDING);
}

/* `target` is GL_DRAW_FRAMEBUFFER or GL_READ_FRAMEBUFFER. */
void override_framebuffer(StateGuard *guard, GLenum target, GLuint name);
void override_renderbuffer(StateGuard *guard, GLuint name);

/* Binds texture `name` on the active unit. Restoring the binding reactivates that unit. */
void override_texture(StateGuard *guard, GLenum target, GLuint name);

/* Each binds a new object that guard_end deletes. The framebuffer selects no colour buffer. */
void override_with_new_framebuffer(StateGuard *guard, GLenum target);
GLuint override_with_new_renderbuffer(StateGuard *guard);

/*
 * For an internal draw framebuffer, which in OpenGL 3.3 is incomplete if its draw or read buffer
 * has no attachment.
 */
void select_no_color_buffers(const Driver *driver);

/* `viewport` is x, y, width and height, and may be fractional if the driver has float viewports. */
void override_viewport(StateGuard *guard, const GLfloat viewport[4]);
void override_scissor(StateGuard *guard, GLint x, GLint y, GLsizei width, GLsizei height);

/* Disables the scissor test, window rectangles, conditional rendering and rasteriser discard. */
void override_draw_restrictions_off(StateGuard *guard, Condition condition);

void override_stencil_masks(StateGuard *guard, GLuint mask);

/* For every draw buffer. */
void override_blending_off(StateGuard *guard);

/* Saves the current vertex attributes, material and raster position of a compatibility context. */
void save_current_attributes(StateGuard *guard);
