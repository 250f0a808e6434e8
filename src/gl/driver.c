#include "gl/driver.h"

#include "tile/dialect.h"

#include <string.h>

static bool is_software(const char *renderer)
{
    return strstr(renderer, "llvmpipe") || strstr(renderer, "softpipe") ||
           strstr(renderer, "SwiftShader");
}

static bool shades_samples(const Driver *driver, const char *renderer)
{
    /* Lavapipe 22.3 keeps shading per pixel if an earlier draw of the render pass did. */
    bool is_lavapipe = driver->is_software && strstr(renderer, "zink");
    return !is_lavapipe &&
           (driver->gl.VERSION_4_0 || driver->gl.ES_VERSION_3_2 || driver->gl.ARB_sample_shading);
}

static int read_max_texture_buffer_size(const Driver *driver)
{
    return !driver->is_es || driver->gl.ES_VERSION_3_2
               ? driver_get_integer(driver, GL_MAX_TEXTURE_BUFFER_SIZE)
               : 0;
}

/* Some drivers create exactly the requested version, and expose later features as extensions. */
static bool has_compute_extensions(const GladGLContext *gl)
{
    return gl->ARB_compute_shader && gl->ARB_shader_storage_buffer_object &&
           gl->ARB_shader_image_load_store && gl->ARB_gpu_shader5 &&
           gl->ARB_shading_language_420pack && gl->ARB_draw_indirect;
}

/* Compositing needs 256 invocations and eight buffers, which OpenGL ES does not guarantee. */
static bool has_compute(const Driver *driver)
{
    return (driver->gl.VERSION_4_3 || driver->gl.ES_VERSION_3_2 ||
            has_compute_extensions(&driver->gl)) &&
           driver->has_buffer_textures &&
           driver_get_integer(driver, GL_MAX_COMPUTE_WORK_GROUP_INVOCATIONS) >= 256 &&
           driver_get_integer(driver, GL_MAX_SHADER_STORAGE_BUFFER_BINDINGS) >= 8 &&
           driver_get_integer(driver, GL_MAX_COMBINED_SHADER_OUTPUT_RESOURCES) >= 8 &&
           driver_get_integer(driver, GL_MAX_COMPUTE_SHADER_STORAGE_BLOCKS) >= 8;
}

static void read_limits(Driver *driver)
{
    GLint viewport[2] = {0};
    driver->gl.GetIntegerv(GL_MAX_VIEWPORT_DIMS, viewport);
    driver->max_target_size = viewport[viewport[1] > viewport[0]];
    driver->max_texture_size = driver_get_integer(driver, GL_MAX_TEXTURE_SIZE);
    driver->max_texture_units = driver_get_integer(driver, GL_MAX_COMBINED_TEXTURE_IMAGE_UNITS);
    driver->uniform_buffer_alignment =
        max(driver_get_integer(driver, GL_UNIFORM_BUFFER_OFFSET_ALIGNMENT), 1);
    driver->subpixel_bits = driver_get_integer(driver, GL_SUBPIXEL_BITS);
    driver->max_draw_buffers = driver_get_integer(driver, GL_MAX_DRAW_BUFFERS);
    if (!driver->is_es || driver->gl.EXT_clip_cull_distance)
        driver->max_clip_planes = driver_get_integer(driver, GL_MAX_CLIP_DISTANCES);
    if (driver->has_fixed_function) {
        driver->fixed_texture_units = driver_get_integer(driver, GL_MAX_TEXTURE_UNITS);
        driver->max_list_nesting = driver_get_integer(driver, GL_MAX_LIST_NESTING);
        driver->max_attribute_depth = driver_get_integer(driver, GL_MAX_ATTRIB_STACK_DEPTH);
    }
    if (driver->has_compute)
        driver->gl.GetInteger64v(GL_MAX_SHADER_STORAGE_BLOCK_SIZE, &driver->max_storage_size);
}

bool driver_load(Driver *driver, ProcLoader loader, void *user)
{
    GladGLContext *gl = &driver->gl;
    PFNGLGETSTRINGPROC get_string = (PFNGLGETSTRINGPROC)loader(user, "glGetString");
    const char *version = get_string ? (const char *)get_string(GL_VERSION) : NULL;
    if (!version)
        return false;

    driver->is_es = strstr(version, "OpenGL ES") == version;
    if (driver->is_es ? !gladLoadGLES2ContextUserPtr(gl, loader, user) || !gl->ES_VERSION_3_0
                      : !gladLoadGLContextUserPtr(gl, loader, user) || !gl->VERSION_3_3)
        return false;

    driver->is_mesa = strstr(version, "Mesa");
    driver->has_fixed_function =
        !driver->is_es &&
        !(driver_get_integer(driver, GL_CONTEXT_PROFILE_MASK) & GL_CONTEXT_CORE_PROFILE_BIT);
    const char *renderer = (const char *)gl->GetString(GL_RENDERER);
    driver->is_software = is_software(renderer);
    driver->has_debug_output = driver->is_es ? gl->ES_VERSION_3_2 : gl->KHR_debug;
    driver->max_texture_buffer_size = read_max_texture_buffer_size(driver);
    driver->has_buffer_textures = driver->max_texture_buffer_size >= 1 << 24;
    driver->has_compute = has_compute(driver);
    driver->shades_samples = shades_samples(driver, renderer);
    read_limits(driver);
    return true;
}

GLuint driver_get_stage_program(const Driver *driver, GLenum stage)
{
    GLint program = driver_get_integer(driver, GL_CURRENT_PROGRAM);
    GLint pipeline = program || !driver->gl.BindProgramPipeline
                         ? 0
                         : driver_get_integer(driver, GL_PROGRAM_PIPELINE_BINDING);
    if (pipeline)
        driver->gl.GetProgramPipelineiv((GLuint)pipeline, stage, &program);
    return (GLuint)program;
}
