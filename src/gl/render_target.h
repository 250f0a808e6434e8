/* The draw framebuffer. */
#pragma once

#include "gl/driver.h"
#include "tile/samples.h"

/* An image that a framebuffer can have attached. */
typedef struct {
    GLenum type; /* GL_RENDERBUFFER, GL_TEXTURE, GL_FRAMEBUFFER_DEFAULT, or GL_NONE for no image */
    GLuint name;
} ImageName;

/* In `pattern`, a name of 0 stands for every image of the type, and GL_DONT_CARE for every type. */
static inline bool is_image_matched(ImageName pattern, ImageName image)
{
    return pattern.type == GL_DONT_CARE ||
           (pattern.type == image.type && (!pattern.name || pattern.name == image.name));
}

/* What is the same for all draws of a draw list: the framebuffer, and what counts its draws. */
typedef struct {
    GLuint framebuffer;
    bool is_complete;
    ImageName color_image, depth_image, stencil_image; /* colour is that of the first draw buffer */
    GLuint stencil_bits;                               /* a mask */
    bool has_depth;
    bool has_more_draw_buffers; /* than the first */

    bool has_one_unorm_buffer; /* fragments go only to one buffer, which clamps them to [0, 1] */
    bool has_linear_bytes;     /* that has at most 8 bits a channel, and no sRGB conversion */
    bool has_alpha;            /* set only with has_linear_bytes */

    bool counts_samples;      /* an occlusion query is active */
    bool observes_primitives; /* transform feedback, a primitive query or a render mode does */
    bool restricts_clears;    /* window rectangles, or a render mode */

    bool supports_sample_masks; /* a fragment shader can write gl_SampleMask */
    bool has_mixed_samples;     /* so the driver cannot draw to it unaided */
    bool supports_clip_mask;    /* see mixed/clip_mask.h */

    SamplePattern samples;      /* of the stencil buffer, or one if multisampling is disabled */
    SamplePattern tile_samples; /* the same, unless render_target_antialias has added some */
    Modulation modulation;
} RenderTarget;

void render_target_read(RenderTarget *target, const Driver *driver);

/* If the target has one sample, gives composited covers `sample_count`: 2, 4, 8 or 16. */
void render_target_antialias(RenderTarget *target, int sample_count);

/* Whether an image that matches the pattern `image` may be attached to the target. */
bool render_target_draws_to(const RenderTarget *target, ImageName image);

/* Whether new storage for such an image may change the target. Mixed ones are all examined again.
 */
static inline bool render_target_may_use(const RenderTarget *target, ImageName image)
{
    return target->has_mixed_samples || render_target_draws_to(target, image);
}

/* These query the draw framebuffer. `buffer` is GL_DEPTH or GL_STENCIL. */
ImageName read_attached_image(const Driver *driver, GLenum attachment);
GLint get_attachment_parameter(const Driver *driver, GLenum attachment, GLenum name);
int read_buffer_bits(const Driver *driver, GLenum buffer);
SamplePattern read_sample_pattern(const Driver *driver);

/* Whether window rectangles or the render mode keep a clear from some pixels. */
bool read_clear_restrictions(const Driver *driver);
