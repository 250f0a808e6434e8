/* A snapshot of the attachments of the draw framebuffer. */
#pragma once

#include "gl/render_target.h"

enum { MAX_COLOR_BUFFERS = 8 };

/* Has no padding, so that two attachments can be compared bytewise. */
typedef struct {
    ImageName image;
    GLint level, face, layer, is_layered;
} Attachment;

typedef struct {
    Attachment depth, stencil, colors[MAX_COLOR_BUFFERS];
} Attachments;

/*
 * Queries the draw framebuffer. Mesa reports layer 0 for most array texture targets, so
 * `specified_layers` supplies the layers that the application passed.
 */
Attachments read_attachments(const Driver *driver, const Attachments *specified_layers);

typedef unsigned AttachmentMask; /* a bit for each attachment point */

/* `point` is as in glFramebufferTextureLayer. */
AttachmentMask get_attachment_mask(GLenum point);
void attachments_set(Attachments *attachments, GLenum point, Attachment attachment);

bool attachments_have_color(const Attachments *attachments);
AttachmentMask find_image_attachments(const Attachments *attachments, ImageName image);

/* Attaches the colour images of `attachments` to the draw framebuffer. May set a driver error. */
void attach_colors(const Attachments *attachments, const Driver *driver);
