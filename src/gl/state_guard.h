/*
 * Saves and restores GL state around a pass. Each override saves the application's value, and
 * guard_end restores all of them, so a pass must not change state in any other way.
 */
#pragma once

#include "gl/bindings.h"
#include "gl/fragment_state.h"

typedef struct SavedState SavedState;
struct SavedState {
    void (*restore)(const GladGLContext *gl, const SavedState *saved);
    GLenum target;
    GLuint index;
    union {
        GLint integers[8];
        BufferRange range;
        GLfloat floats[4];
        void *allocation;
    };
};

enum { MAX_SAVED_STATES = 96 };

typedef struct {
    const Driver *driver;
    int count;
    SavedState saved_states[MAX_SAVED_STATES];
} StateGuard;

/* Initialises `guard`, disables debug output for internal calls, and pauses transform feedback. */
void guard_begin(StateGuard *guard, const Driver *driver);

/* Only initialises `guard`. For use inside a pass that has already called guard_begin. */
static inline void guard_begin_nested(StateGuard *guard, const Driver *driver)
{
    guard->driver = driver;
    guard->count = 0;
}

/* Restores the saved state, and keeps it for another call. `guard` must own no allocation. */
void guard_restore(const StateGuard *guard);

/* Restores the saved state, and leaves the guard empty. */
void guard_end(StateGuard *guard);

void override_feedback_paused(StateGuard *guard);
void override_enable(StateGuard *guard, GLenum capability, bool enabled);
/* Makes the stencil commands apply to both faces as in core OpenGL; see EXT_stencil_two_side. */
void override_face_selection(StateGuard *guard);
/* Enables the stencil test, with GL_KEEP for samples that fail the stencil or depth test. */
void override_stencil_test(StateGuard *guard, StencilTest test, GLuint write_mask, GLenum front,
                           GLenum back);
void override_depth_func(StateGuard *guard, GLenum func);
void override_polygon_offset(StateGuard *guard, float factor, float units);
void override_sample_mask(StateGuard *guard, GLbitfield mask);

/* For the first draw buffer. */
void override_blend(StateGuard *guard, Blend blend); /* also enables it */

/* For every draw buffer, with red in bit 0. */
void override_color_masks(StateGuard *guard, GLuint channels);
void override_depth_mask(StateGuard *guard, bool writes);

/* Selects filled polygons without smoothing, and disables all clip planes. */
void override_default_polygon_state(StateGuard *guard);

/* Selects smooth shading and unclamped vertex colours for fixed function. */
void override_smooth_colors(StateGuard *guard);

/* Uploads read tightly packed client memory. */
void override_unpacking(StateGuard *guard);

/* Each of these saves a binding, which the pass may then change. */
void save_program_binding(StateGuard *guard);
void save_vertex_array_binding(StateGuard *guard);
/* Saves the program and vertex array bindings, and calls override_default_polygon_state. */
void override_for_polygons(StateGuard *guard);
void save_buffer_binding(StateGuard *guard, GLenum target, GLenum binding_query);
void save_indexed_buffer_binding(StateGuard *guard, GLenum target, GLuint index);
void save_image_binding(StateGuard *guard, GLuint unit);

/*
 * Saves the active unit and the 2D or buffer texture of `count` units from `first`, and unbinds
 * their samplers.
 */
void save_texture_bindings(StateGuard *guard, GLenum target, GLuint first, GLuint count);
