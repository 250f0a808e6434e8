#include "examples/support/target.h"

#include <png.h>
#include <stdio.h>
#include <stdlib.h>

static GLuint bound(GLenum binding)
{
    GLint name = 0;
    glGetIntegerv(binding, &name);
    return (GLuint)name;
}

static Target allocate(int width, int height, int samples)
{
    static const GLenum formats[] = {GL_RGBA8, GL_DEPTH24_STENCIL8};
    static const GLenum attachments[] = {GL_COLOR_ATTACHMENT0, GL_DEPTH_STENCIL_ATTACHMENT};
    Target target = {.width = width, .height = height};
    GLuint renderbuffer = bound(GL_RENDERBUFFER_BINDING);
    glGenFramebuffers(1, &target.framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, target.framebuffer);
    glGenRenderbuffers(2, target.renderbuffers);
    for (int i = 0; i < 2; i++) {
        glBindRenderbuffer(GL_RENDERBUFFER, target.renderbuffers[i]);
        glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, formats[i], width, height);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachments[i], GL_RENDERBUFFER,
                                  target.renderbuffers[i]);
    }
    glBindRenderbuffer(GL_RENDERBUFFER, renderbuffer);
    return target;
}

Target target_create(int width, int height, int samples)
{
    Target target = allocate(width, height, samples);
    glViewport(0, 0, width, height);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
    return target;
}

void target_destroy(Target *target)
{
    glDeleteFramebuffers(1, &target->framebuffer);
    glDeleteRenderbuffers(2, target->renderbuffers);
    *target = (Target){0};
}

static void *read_buffer(const Target *target, GLbitfield buffer, GLenum format, size_t pixel_size)
{
    int width = target->width, height = target->height;
    void *pixels = calloc((size_t)width * (size_t)height, pixel_size);
    if (!pixels)
        return NULL;
    GLuint draw = bound(GL_DRAW_FRAMEBUFFER_BINDING), read = bound(GL_READ_FRAMEBUFFER_BINDING);
    GLint alignment = (GLint)bound(GL_PACK_ALIGNMENT);
    bool is_scissored = glIsEnabled(GL_SCISSOR_TEST);
    glDisable(GL_SCISSOR_TEST);
    glPixelStorei(GL_PACK_ALIGNMENT, 1);

    Target resolved = allocate(width, height, 0);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, target->framebuffer);
    glBlitFramebuffer(0, 0, width, height, 0, 0, width, height, buffer, GL_NEAREST);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, resolved.framebuffer);
    glReadPixels(0, 0, width, height, format, GL_UNSIGNED_BYTE, pixels);

    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, draw);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, read);
    target_destroy(&resolved);
    glPixelStorei(GL_PACK_ALIGNMENT, alignment);
    if (is_scissored)
        glEnable(GL_SCISSOR_TEST);
    return pixels;
}

Rgba *target_read_color(const Target *target)
{
    return read_buffer(target, GL_COLOR_BUFFER_BIT, GL_RGBA, sizeof(Rgba));
}

uint8_t *target_read_stencil(const Target *target)
{
    return read_buffer(target, GL_STENCIL_BUFFER_BIT, GL_STENCIL_INDEX, 1);
}

bool target_write_png(const Target *target, const char *file)
{
    png_image image = {.version = PNG_IMAGE_VERSION,
                       .width = (png_uint_32)target->width,
                       .height = (png_uint_32)target->height,
                       .format = PNG_FORMAT_RGBA};
    Rgba *pixels = target_read_color(target);
    png_int_32 upward_stride = -4 * target->width;
    bool is_written =
        pixels && png_image_write_to_file(&image, file, 0, pixels, upward_stride, NULL);
    if (!is_written)
        fprintf(stderr, "cannot write %s: %s\n", file, pixels ? image.message : "out of memory");
    free(pixels);
    return is_written;
}
