/*
 * Detects the application's framebuffers that have more depth or stencil samples than colour
 * samples.
 *
 * A mixed framebuffer is never modified, so the driver handles all of its queries and edits. A
 * command that uses it runs on its `color_framebuffer` instead, which has the same colour
 * attachments and no others.
 */
#pragma once

#include "mixed/attachments.h"
#include "mixed/sample_slices.h"

typedef struct {
    GLuint name;
    unsigned epoch; /* Images.epoch at the last validation */
    Attachments attachments;
    Attachments specified_layers;  /* only the `layer` fields are set */
    AttachmentMask deleted_images; /* the driver may have reused their names */
    bool is_mixed;                 /* the fields below are valid only if this is true */

    GLenum status;
    GLuint color_framebuffer; /* empty unless complete, so that the driver raises the errors */
    bool has_color;
    SamplePattern samples;
    SampleSlices slices;
    UT_hash_handle hh;
} Framebuffer;

/* One per context, modified only under the share group's lock. Empty when zero-initialised. */
typedef struct {
    Framebuffer *table;
} Framebuffers;

/* Returns NULL if framebuffer `name` needs framebuffers_validate first. Needs no lock. */
Framebuffer *framebuffers_find_cached(const Framebuffers *framebuffers, const Images *images,
                                      GLuint name);

/* Framebuffer `name` must exist. May set a driver error. Returns NULL on allocation failure. */
Framebuffer *framebuffers_validate(Framebuffers *framebuffers, MixedResources *resources,
                                   GLuint name);

/* None of these calls GL. framebuffers_track_attachment returns false on allocation failure. */
bool framebuffers_track_attachment(Framebuffers *framebuffers, GLuint name, GLenum point,
                                   GLint layer);
void framebuffers_track_image_deletion(Framebuffers *framebuffers, ImageName image);
void framebuffers_remove(Framebuffers *framebuffers, Objects *objects, GLuint name);
void framebuffers_free(Framebuffers *framebuffers, Objects *objects);

/*
 * Binds the `color_framebuffer` of `framebuffer` to `target`, where `framebuffer` must currently be
 * bound. Does nothing if `framebuffer` is NULL.
 */
void override_with_color_framebuffer(StateGuard *guard, GLenum target,
                                     const Framebuffer *framebuffer);

static inline bool framebuffer_is_usable(const Framebuffer *framebuffer)
{
    return framebuffer && framebuffer->is_mixed && framebuffer->status == GL_FRAMEBUFFER_COMPLETE;
}

/*
 * Returns a pattern with `slices` samples around each sample of `color`. `slices` is 1, 2, 4, 8 or
 * 16.
 */
SamplePattern make_mixed_sample_pattern(const SamplePattern *color, int slices);
