#include "mixed/images.h"

GLbitfield get_format_buffer_mask(GLenum format)
{
    switch (format) {
    case GL_DEPTH_COMPONENT:
    case GL_DEPTH_COMPONENT16:
    case GL_DEPTH_COMPONENT24:
    case GL_DEPTH_COMPONENT32:
    case GL_DEPTH_COMPONENT32F: return GL_DEPTH_BUFFER_BIT;
    case GL_STENCIL_INDEX:
    case GL_STENCIL_INDEX1:
    case GL_STENCIL_INDEX4:
    case GL_STENCIL_INDEX8:
    case GL_STENCIL_INDEX16: return GL_STENCIL_BUFFER_BIT;
    case GL_DEPTH_STENCIL:
    case GL_DEPTH24_STENCIL8:
    case GL_DEPTH32F_STENCIL8: return GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT;
    default: return 0;
    }
}

Image *images_find(const Images *images, ImageName key)
{
    Image *image;
    HASH_FIND(hh, images->table, &key, sizeof key, image);
    return image;
}

bool images_add(Images *images, ImageName key, ImageShape shape)
{
    Image *image = malloc(sizeof *image + (size_t)shape.layers * sizeof(Surface));
    if (!image)
        return false;
    *image = (Image){.key = key, .references = 1, .shape = shape};
    for (int layer = 0; layer < shape.layers; layer++)
        image->surfaces[layer] =
            (Surface){.uniform_buffers = get_format_buffer_mask(shape.format), .depth = 1};

    hash_add_or_free(images->table, &image->key, sizeof key, image);
    if (!image)
        return false;
    images->epoch++;
    images->was_ever_populated = true;
    return true;
}

void surface_release_slices(Surface *surface, Objects *objects)
{
    for (int slice = 0; slice < MAX_RASTER_SAMPLES; slice++)
        object_abandon(objects, &surface->slices[slice]);
}

void image_release(Image *image, Objects *objects)
{
    if (!image || --image->references)
        return;
    for (int layer = 0; layer < image->shape.layers; layer++)
        surface_release_slices(&image->surfaces[layer], objects);
    free(image);
}

void images_remove(Images *images, Objects *objects, ImageName key)
{
    Image *image = images_find(images, key);
    if (image) {
        HASH_DEL(images->table, image);
        image_release(image, objects);
    }
}

void images_free(Images *images, Objects *objects)
{
    while (images->table)
        images_remove(images, objects, images->table->key);
}
