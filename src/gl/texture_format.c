#include "gl/texture_format.h"

#include "tile/dialect.h"

static GLint get_parameter(const GladGLContext *gl, GLenum target, GLenum name)
{
    GLint value = 0;
    gl->GetTexParameteriv(target, name, &value);
    return value;
}

static GLint get_level_parameter(const GladGLContext *gl, GLenum target, GLint level, GLenum name)
{
    GLint value = 0;
    gl->GetTexLevelParameteriv(target, level, name, &value);
    return value;
}

/* The base level must be 0. */
static bool is_complete(const GladGLContext *gl, GLenum target)
{
    GLint width = get_level_parameter(gl, target, 0, GL_TEXTURE_WIDTH);
    GLint height = get_level_parameter(gl, target, 0, GL_TEXTURE_HEIGHT);
    GLint filter = get_parameter(gl, target, GL_TEXTURE_MIN_FILTER);
    if (!width || !height || filter == GL_NEAREST || filter == GL_LINEAR)
        return width && height;

    GLint format = get_level_parameter(gl, target, 0, GL_TEXTURE_INTERNAL_FORMAT);
    GLint max_level = get_parameter(gl, target, GL_TEXTURE_MAX_LEVEL);
    for (GLint level = 1; level <= max_level && max(width, height) >> level; level++)
        if (get_level_parameter(gl, target, level, GL_TEXTURE_WIDTH) != max(width >> level, 1) ||
            get_level_parameter(gl, target, level, GL_TEXTURE_HEIGHT) != max(height >> level, 1) ||
            get_level_parameter(gl, target, level, GL_TEXTURE_INTERNAL_FORMAT) != format)
            return false;
    return true;
}

TextureFormat read_texture_format(const GladGLContext *gl, GLenum target)
{
    static const struct {
        GLenum query;
        TextureFormat channels;
    } components[] = {{GL_TEXTURE_RED_TYPE, TEXTURE_HAS_COLOR},
                      {GL_TEXTURE_LUMINANCE_TYPE, TEXTURE_HAS_COLOR},
                      {GL_TEXTURE_INTENSITY_TYPE, TEXTURE_HAS_COLOR | TEXTURE_HAS_ALPHA},
                      {GL_TEXTURE_ALPHA_TYPE, TEXTURE_HAS_ALPHA}};
    TextureFormat format = TEXTURE_IS_EXAMINED;
    if (get_parameter(gl, target, GL_TEXTURE_BASE_LEVEL) || !is_complete(gl, target))
        return format;
    for (size_t i = 0; i < sizeof components / sizeof *components; i++) {
        GLint type = get_level_parameter(gl, target, 0, components[i].query);
        if (type == GL_INT || type == GL_UNSIGNED_INT)
            return TEXTURE_IS_EXAMINED;
        if (type != GL_NONE)
            format |= components[i].channels;
    }
    return format;
}
