#include "gl/render_target.h"

#include "util/array.h"

GLint get_attachment_parameter(const Driver *driver, GLenum attachment, GLenum name)
{
    GLint value = 0;
    driver->gl.GetFramebufferAttachmentParameteriv(GL_DRAW_FRAMEBUFFER, attachment, name, &value);
    return value;
}

static GLenum get_attachment_type(const Driver *driver, GLenum attachment)
{
    return (GLenum)get_attachment_parameter(driver, attachment,
                                            GL_FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE);
}

ImageName read_attached_image(const Driver *driver, GLenum attachment)
{
    ImageName image = {get_attachment_type(driver, attachment), 0};
    if (image.type != GL_NONE)
        image.name = (GLuint)get_attachment_parameter(driver, attachment,
                                                      GL_FRAMEBUFFER_ATTACHMENT_OBJECT_NAME);
    return image;
}

int read_buffer_bits(const Driver *driver, GLenum buffer)
{
    bool is_depth = buffer == GL_DEPTH;
    if (driver_get_integer(driver, GL_DRAW_FRAMEBUFFER_BINDING))
        buffer = is_depth ? GL_DEPTH_ATTACHMENT : GL_STENCIL_ATTACHMENT;
    return get_attachment_type(driver, buffer) == GL_NONE
               ? 0
               : get_attachment_parameter(driver, buffer,
                                          is_depth ? GL_FRAMEBUFFER_ATTACHMENT_DEPTH_SIZE
                                                   : GL_FRAMEBUFFER_ATTACHMENT_STENCIL_SIZE);
}

SamplePattern read_sample_pattern(const Driver *driver)
{
    int count = min(driver_get_integer(driver, GL_SAMPLES), MAX_SAMPLES);
    if (count < 2 || !driver->gl.GetMultisamplefv)
        return get_standard_samples(1);
    SamplePattern samples = {.count = count, .color_count = count};
    for (int i = 0; i < count; i++) {
        GLfloat position[2];
        driver->gl.GetMultisamplefv(GL_SAMPLE_POSITION, (GLuint)i, position);
        for (int axis = 0; axis < 2; axis++)
            samples.positions[i][axis] = min((int)(position[axis] * PIXEL_UNITS), PIXEL_UNITS - 1);
    }
    return samples;
}

static bool is_query_active(const Driver *driver, GLenum target)
{
    GLint query = 0;
    driver->gl.GetQueryiv(target, GL_CURRENT_QUERY, &query);
    return query;
}

static bool has_render_mode(const Driver *driver)
{
    return driver->has_fixed_function && driver_get_integer(driver, GL_RENDER_MODE) != GL_RENDER;
}

bool read_clear_restrictions(const Driver *driver)
{
    return has_render_mode(driver) ||
           (driver->gl.EXT_window_rectangles &&
            (driver_get_integer(driver, GL_NUM_WINDOW_RECTANGLES_EXT) ||
             driver_get_integer(driver, GL_WINDOW_RECTANGLE_MODE_EXT) == GL_INCLUSIVE_EXT));
}

static void read_observers(RenderTarget *target, const Driver *driver)
{
    const GladGLContext *gl = &driver->gl;
    target->counts_samples = (!driver->is_es && is_query_active(driver, GL_SAMPLES_PASSED)) ||
                             is_query_active(driver, GL_ANY_SAMPLES_PASSED) ||
                             ((gl->VERSION_4_3 || driver->is_es) &&
                              is_query_active(driver, GL_ANY_SAMPLES_PASSED_CONSERVATIVE));

    /* Without ARB_transform_feedback2, only a bound buffer shows that feedback may be active. */
    bool may_feed_back =
        gl->PauseTransformFeedback
            ? driver_get_integer(driver, GL_TRANSFORM_FEEDBACK_ACTIVE)
            : driver_get_indexed_integer(driver, GL_TRANSFORM_FEEDBACK_BUFFER_BINDING, 0);
    target->observes_primitives = may_feed_back || has_render_mode(driver) ||
                                  ((!driver->is_es || gl->ES_VERSION_3_2) &&
                                   is_query_active(driver, GL_PRIMITIVES_GENERATED));
    target->restricts_clears = read_clear_restrictions(driver);
}

static bool has_more_draw_buffers(const Driver *driver)
{
    for (int i = 1; i < driver->max_draw_buffers; i++)
        if (driver_get_integer(driver, GL_DRAW_BUFFER0 + (GLenum)i) != GL_NONE)
            return true;
    return false;
}

/* Returns the attachment that a draw buffer of the default framebuffer stands for. */
static GLenum get_window_attachment(const Driver *driver, GLenum buffer)
{
    if (driver->is_es)
        return GL_BACK;
    bool is_back = buffer == GL_BACK || buffer == GL_BACK_LEFT || buffer == GL_BACK_RIGHT;
    return is_back && get_attachment_type(driver, GL_BACK_LEFT) != GL_NONE ? GL_BACK_LEFT
                                                                           : GL_FRONT_LEFT;
}

/* Quads hold 8 bits a channel, in the buffer's own encoding. */
static void read_color_format(RenderTarget *target, const Driver *driver, GLenum attachment)
{
    GLint bits = get_attachment_parameter(driver, attachment, GL_FRAMEBUFFER_ATTACHMENT_RED_SIZE);
    bool is_srgb = get_attachment_parameter(driver, attachment,
                                            GL_FRAMEBUFFER_ATTACHMENT_COLOR_ENCODING) == GL_SRGB;
    /* Some drivers convert in a window that they report as linear. */
    bool converts = driver->is_es ? is_srgb
                                  : (is_srgb || !target->framebuffer) &&
                                        driver->gl.IsEnabled(GL_FRAMEBUFFER_SRGB);
    target->has_linear_bytes = bits > 0 && bits <= 8 && !converts;
    target->has_alpha =
        get_attachment_parameter(driver, attachment, GL_FRAMEBUFFER_ATTACHMENT_ALPHA_SIZE);
}

static void read_color_buffers(RenderTarget *target, const Driver *driver)
{
    GLenum attachment = (GLenum)driver_get_integer(driver, GL_DRAW_BUFFER0);
    target->has_more_draw_buffers = has_more_draw_buffers(driver);
    if (attachment == GL_NONE)
        return;
    if (target->framebuffer)
        target->color_image = read_attached_image(driver, attachment);
    else
        attachment = get_window_attachment(driver, attachment);
    target->has_one_unorm_buffer =
        !target->has_more_draw_buffers && get_attachment_type(driver, attachment) != GL_NONE &&
        get_attachment_parameter(driver, attachment, GL_FRAMEBUFFER_ATTACHMENT_COMPONENT_TYPE) ==
            GL_UNSIGNED_NORMALIZED;
    if (target->has_one_unorm_buffer)
        read_color_format(target, driver, attachment);
}

void render_target_read(RenderTarget *target, const Driver *driver)
{
    const GladGLContext *gl = &driver->gl;
    *target = (RenderTarget){
        .framebuffer = (GLuint)driver_get_integer(driver, GL_DRAW_FRAMEBUFFER_BINDING),
        .is_complete = gl->CheckFramebufferStatus(GL_DRAW_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE,
        .stencil_image = {GL_FRAMEBUFFER_DEFAULT, 0},
        .supports_sample_masks = driver->shades_samples,
        .modulation = get_linear_modulation(1)};
    if (!target->is_complete)
        return;
    if (target->framebuffer) {
        target->depth_image = read_attached_image(driver, GL_DEPTH_ATTACHMENT);
        target->stencil_image = read_attached_image(driver, GL_STENCIL_ATTACHMENT);
    }
    target->stencil_bits = (1u << read_buffer_bits(driver, GL_STENCIL)) - 1;
    target->has_depth = read_buffer_bits(driver, GL_DEPTH);
    read_color_buffers(target, driver);
    read_observers(target, driver);
    target->tile_samples = target->samples = driver->is_es || gl->IsEnabled(GL_MULTISAMPLE)
                                                 ? read_sample_pattern(driver)
                                                 : get_standard_samples(1);
}

void render_target_antialias(RenderTarget *target, int sample_count)
{
    if (target->samples.count > 1)
        return;
    target->tile_samples = get_standard_samples(sample_count);
    target->modulation = get_linear_modulation(sample_count);
    target->modulation.scales_blend = true;
}

bool render_target_draws_to(const RenderTarget *target, ImageName image)
{
    return !target->is_complete || target->has_more_draw_buffers ||
           is_image_matched(image, target->color_image) ||
           is_image_matched(image, target->depth_image) ||
           is_image_matched(image, target->stencil_image);
}
