#include "mixed/attachments.h"

#include "util/array.h"

static Attachment read_attachment(const Driver *driver, GLenum point, const Attachment *specified)
{
    Attachment attachment = {.image = read_attached_image(driver, point)};
    if (attachment.image.type != GL_TEXTURE)
        return attachment;
    attachment.level =
        get_attachment_parameter(driver, point, GL_FRAMEBUFFER_ATTACHMENT_TEXTURE_LEVEL);
    attachment.layer =
        get_attachment_parameter(driver, point, GL_FRAMEBUFFER_ATTACHMENT_TEXTURE_LAYER);
    attachment.face =
        get_attachment_parameter(driver, point, GL_FRAMEBUFFER_ATTACHMENT_TEXTURE_CUBE_MAP_FACE);
    attachment.is_layered =
        driver->gl.FramebufferTexture &&
        get_attachment_parameter(driver, point, GL_FRAMEBUFFER_ATTACHMENT_LAYERED);
    if (!attachment.layer && !attachment.is_layered)
        attachment.layer = specified->layer;
    return attachment;
}

Attachments read_attachments(const Driver *driver, const Attachments *specified_layers)
{
    Attachments attachments = {
        .depth = read_attachment(driver, GL_DEPTH_ATTACHMENT, &specified_layers->depth),
        .stencil = read_attachment(driver, GL_STENCIL_ATTACHMENT, &specified_layers->stencil),
    };
    int count = min(driver_get_integer(driver, GL_MAX_COLOR_ATTACHMENTS), MAX_COLOR_BUFFERS);
    for (int i = 0; i < count; i++)
        attachments.colors[i] =
            read_attachment(driver, GL_COLOR_ATTACHMENT0 + (GLenum)i, &specified_layers->colors[i]);
    return attachments;
}

enum { DEPTH_POINT = 1 << MAX_COLOR_BUFFERS, STENCIL_POINT = DEPTH_POINT << 1 };

AttachmentMask get_attachment_mask(GLenum point)
{
    GLenum color = point - GL_COLOR_ATTACHMENT0;
    switch (point) {
    case GL_DEPTH_ATTACHMENT: return DEPTH_POINT;
    case GL_STENCIL_ATTACHMENT: return STENCIL_POINT;
    case GL_DEPTH_STENCIL_ATTACHMENT: return DEPTH_POINT | STENCIL_POINT;
    default: return color < MAX_COLOR_BUFFERS ? 1u << color : 0;
    }
}

void attachments_set(Attachments *attachments, GLenum point, Attachment attachment)
{
    AttachmentMask points = get_attachment_mask(point);
    if (points & DEPTH_POINT)
        attachments->depth = attachment;
    if (points & STENCIL_POINT)
        attachments->stencil = attachment;
    for (int i = 0; i < MAX_COLOR_BUFFERS; i++)
        if (points >> i & 1)
            attachments->colors[i] = attachment;
}

bool attachments_have_color(const Attachments *attachments)
{
    for (int i = 0; i < MAX_COLOR_BUFFERS; i++)
        if (attachments->colors[i].image.type != GL_NONE)
            return true;
    return false;
}

static bool has_image(const Attachment *attachment, ImageName image)
{
    return is_bitwise_equal(&attachment->image, &image, sizeof image);
}

AttachmentMask find_image_attachments(const Attachments *attachments, ImageName image)
{
    AttachmentMask points = (has_image(&attachments->depth, image) ? DEPTH_POINT : 0u) |
                            (has_image(&attachments->stencil, image) ? STENCIL_POINT : 0u);
    for (int i = 0; i < MAX_COLOR_BUFFERS; i++)
        points |= (AttachmentMask)has_image(&attachments->colors[i], image) << i;
    return points;
}

static bool is_attached(const Attachment *expected, GLenum point, const Driver *driver)
{
    Attachment actual = read_attachment(driver, point, expected);
    return actual.image.name == expected->image.name && actual.is_layered == expected->is_layered;
}

/* GL does not report a texture's target, so this tries each command that could have attached it. */
static void attach_texture(const Attachment *attachment, GLenum point, const Driver *driver)
{
    const GladGLContext *gl = &driver->gl;
    const GLenum target = GL_DRAW_FRAMEBUFFER;
    GLuint name = attachment->image.name;
    GLint level = attachment->level;
    if (attachment->face && !attachment->is_layered) {
        gl->FramebufferTexture2D(target, point, (GLenum)attachment->face, name, level);
    } else if (gl->FramebufferTexture) {
        gl->FramebufferTexture(target, point, name, level);
    } else {
        gl->FramebufferTexture2D(target, point, GL_TEXTURE_2D, name, level);
        if (!is_attached(attachment, point, driver))
            gl->FramebufferTexture2D(target, point, GL_TEXTURE_2D_MULTISAMPLE, name, level);
    }
    if (!is_attached(attachment, point, driver))
        gl->FramebufferTextureLayer(target, point, name, level, attachment->layer);
}

void attach_colors(const Attachments *attachments, const Driver *driver)
{
    for (int i = 0; i < MAX_COLOR_BUFFERS; i++) {
        const Attachment *color = &attachments->colors[i];
        GLenum point = GL_COLOR_ATTACHMENT0 + (GLenum)i;
        if (color->image.type == GL_TEXTURE)
            attach_texture(color, point, driver);
        else if (color->image.type == GL_RENDERBUFFER)
            driver->gl.FramebufferRenderbuffer(GL_DRAW_FRAMEBUFFER, point, GL_RENDERBUFFER,
                                               color->image.name);
    }
}
