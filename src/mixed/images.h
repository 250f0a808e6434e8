/*
 * The application's multisampled depth and stencil images.
 *
 * In a mixed framebuffer, the samples of an image are stored in internal slices. If the sample
 * count of the image exceeds the driver's limit, the driver stores only a one-pixel placeholder.
 */
#pragma once

#include "gl/objects.h"
#include "gl/render_target.h"
#include "util/hash.h"

enum { MAX_RASTER_SAMPLES = 16 };

typedef struct {
    GLenum format;
    int samples, width, height, layers;
    bool is_placeholder;
} ImageShape;

/* One layer of an image. */
typedef struct {
    int color_count;                   /* samples per slice; 0 until first use */
    GLuint slices[MAX_RASTER_SAMPLES]; /* renderbuffers, created on demand */

    /* The buffers whose samples all equal `depth` or `stencil`, regardless of the slices. */
    GLbitfield uniform_buffers;
    GLfloat depth;
    GLint stencil;
} Surface;

typedef struct {
    ImageName key;
    unsigned references; /* one for the name, and one per framebuffer attachment */
    ImageShape shape;
    UT_hash_handle hh;
    Surface surfaces[];
} Image;

/* One per share group, protected by its lock. Empty when zero-initialised. */
typedef struct {
    Image *table;

    /* These fields may be accessed without the lock. */
    _Atomic bool was_ever_populated;
    _Atomic unsigned epoch; /* incremented whenever a framebuffer may have changed */
} Images;

/* Returns GL_DEPTH_BUFFER_BIT, GL_STENCIL_BUFFER_BIT or both, or 0 for any other `format`. */
GLbitfield get_format_buffer_mask(GLenum format);

/* Returns NULL unless `key` names a multisampled depth or stencil image. */
Image *images_find(const Images *images, ImageName key);

/* `key` must not be in `images`. Returns false on allocation failure. */
bool images_add(Images *images, ImageName key, ImageShape shape);

/* None of these calls GL: released slices are passed to object_abandon. */
void images_remove(Images *images, Objects *objects, ImageName key);
void images_free(Images *images, Objects *objects);
void image_release(Image *image, Objects *objects);
void surface_release_slices(Surface *surface, Objects *objects);
