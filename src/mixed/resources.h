/* The per-context resources that all mixed-sample modules share. */
#pragma once

#include "gl/framebuffer_guard.h"
#include "mixed/images.h"

/*
 * Features that core GL cannot emulate. Each is reported once, when the application first uses it.
 */
typedef enum {
    LIMITATION_PLACEHOLDER_TEXTURE,
    LIMITATION_COLOR_COUNT_CHANGE,
    LIMITATION_MISMATCHED_BLIT,
    LIMITATION_INTEGER_VIEWPORTS,
    LIMITATION_DUAL_SOURCE_BLEND,
    LIMITATION_ALPHA_TO_COVERAGE,
    LIMITATION_LAYERED_DRAW,
    LIMITATION_UNSPLIT_LIST,
    LIMITATION_COUNT
} Limitation;

typedef struct {
    Device device;
    Images *images;
    uint64_t *slice_use_count; /* points to a statistics counter */
    Condition condition;
    GLuint dummy_framebuffer;         /* see override_with_dummy_framebuffer */
    unsigned limitations_encountered; /* a bit for each Limitation */
} MixedResources;

static inline void record_limitation(MixedResources *resources, Limitation limitation)
{
    resources->limitations_encountered |= 1u << limitation;
}

enum { DUMMY_FRAMEBUFFER_SIZE = 128 };

/*
 * Binds a small framebuffer with 8 stencil bits and undefined contents. GL clamps the reported
 * stencil reference to the draw framebuffer's bits, so the reference is queried with this
 * framebuffer bound. Returns false on allocation failure.
 */
bool override_with_dummy_framebuffer(StateGuard *guard, MixedResources *resources);

/* Attaches a square renderbuffer and deletes its name, so that `framebuffer` owns it. */
void attach_unnamed_renderbuffer(const Driver *driver, GLuint framebuffer, GLenum attachment,
                                 GLenum format, int samples, int size);
