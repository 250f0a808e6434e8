/* Reads back the images and the GL state of a scene. */
#include "tests/support/interleaving/scene.h"

#define NAMED(name)                                                                                \
    {                                                                                              \
#name, name                                                                                \
    }

typedef struct {
    const char *text;
    GLenum name;
} StateName;

static uint32_t *add_observation(Scene *scene, const char *name, ValueKind kind, size_t count)
{
    assert_true(scene->observation_count < MAX_OBSERVATIONS);
    uint32_t *values = calloc(count, sizeof *values);
    assert_non_null(values);
    scene->observations[scene->observation_count++] =
        (Observation){.name = name,
                      .kind = kind,
                      .command_index = scene->command_index,
                      .count = count,
                      .values = values};
    return values;
}

void observe_value(Scene *scene, const char *name, uint32_t value)
{
    *add_observation(scene, name, VALUES_EXACT, 1) = value;
}

void observe_pixels(Scene *scene, GLuint framebuffer, ValueKind kind)
{
    bool is_color = kind == VALUES_COLOR;
    uint32_t *pixels =
        add_observation(scene, is_color ? "colour" : "depth and stencil", kind, SCENE_PIXELS);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer);
    if (scene->samples) {
        GLuint bound = (GLuint)state_integer(GL_DRAW_FRAMEBUFFER_BINDING);
        glBindFramebuffer(GL_DRAW_FRAMEBUFFER, scene->resolved.framebuffer);
        glBlitFramebuffer(0, 0, SCENE_SIZE, SCENE_SIZE, 0, 0, SCENE_SIZE, SCENE_SIZE,
                          is_color ? GL_COLOR_BUFFER_BIT
                                   : GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT,
                          GL_NEAREST);
        glBindFramebuffer(GL_DRAW_FRAMEBUFFER, bound);
        glBindFramebuffer(GL_READ_FRAMEBUFFER, scene->resolved.framebuffer);
    }
    glReadPixels(0, 0, SCENE_SIZE, SCENE_SIZE, is_color ? GL_RGBA : GL_DEPTH_STENCIL,
                 is_color ? GL_UNSIGNED_BYTE : GL_UNSIGNED_INT_24_8, pixels);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer);
}

/* The library's own objects take names too, so the index of the object stands for its name. */
static void observe_binding(Scene *scene, const char *text, GLint name, const GLuint *objects,
                            uint32_t count)
{
    uint32_t index = 0;
    while (index < count && objects[index] != (GLuint)name)
        index++;
    observe_value(scene, text, name ? 1 + index : 0);
}

#define OBSERVE_BINDING(name, objects)                                                             \
    observe_binding(scene, #name, state_integer(name), objects, sizeof(objects) / sizeof(GLuint))

static void observe_bindings(Scene *scene)
{
    OBSERVE_BINDING(GL_DRAW_FRAMEBUFFER_BINDING, scene->framebuffers);
    OBSERVE_BINDING(GL_READ_FRAMEBUFFER_BINDING, scene->framebuffers);
    OBSERVE_BINDING(GL_CURRENT_PROGRAM, scene->programs);
    OBSERVE_BINDING(GL_VERTEX_ARRAY_BINDING, scene->vertex_arrays);
    OBSERVE_BINDING(GL_ARRAY_BUFFER_BINDING, scene->vertex_buffers);
    OBSERVE_BINDING(GL_UNIFORM_BUFFER_BINDING, scene->uniform_buffers);
    observe_binding(scene, "the pipeline", state_integer(GL_PROGRAM_PIPELINE_BINDING),
                    &scene->pipeline, 1);
    GLint buffer = 0;
    glGetIntegeri_v(GL_UNIFORM_BUFFER_BINDING, 0, &buffer);
    observe_binding(scene, "uniform buffer 0", buffer, scene->uniform_buffers, OBJECT_COUNT);

    GLenum active_unit = (GLenum)state_integer(GL_ACTIVE_TEXTURE);
    for (GLenum unit = GL_TEXTURE0; unit <= GL_TEXTURE1; unit++) {
        glActiveTexture(unit);
        OBSERVE_BINDING(GL_TEXTURE_BINDING_2D, scene->textures);
        OBSERVE_BINDING(GL_SAMPLER_BINDING, scene->samplers);
    }
    glActiveTexture(active_unit);
}

/* A name that the profile lacks leaves zeros. */
void observe_state(Scene *scene)
{
    static const StateName names[] = {
        NAMED(GL_ACTIVE_TEXTURE),
        NAMED(GL_ALPHA_TEST),
        NAMED(GL_ALPHA_TEST_FUNC),
        NAMED(GL_ATTRIB_STACK_DEPTH),
        NAMED(GL_BLEND),
        NAMED(GL_BLEND_COLOR),
        NAMED(GL_BLEND_DST_ALPHA),
        NAMED(GL_BLEND_DST_RGB),
        NAMED(GL_BLEND_SRC_ALPHA),
        NAMED(GL_BLEND_SRC_RGB),
        NAMED(GL_BLEND_EQUATION_RGB),
        NAMED(GL_BLEND_EQUATION_ALPHA),
        NAMED(GL_CLIP_PLANE0),
        NAMED(GL_COLOR_CLEAR_VALUE),
        NAMED(GL_COLOR_LOGIC_OP),
        NAMED(GL_COLOR_WRITEMASK),
        NAMED(GL_CULL_FACE),
        NAMED(GL_CULL_FACE_MODE),
        NAMED(GL_CURRENT_COLOR),
        NAMED(GL_DEBUG_OUTPUT),
        NAMED(GL_DEPTH_CLAMP),
        NAMED(GL_DEPTH_FUNC),
        NAMED(GL_DEPTH_RANGE),
        NAMED(GL_DEPTH_TEST),
        NAMED(GL_DEPTH_WRITEMASK),
        NAMED(GL_DITHER),
        NAMED(GL_FOG),
        NAMED(GL_FRONT_FACE),
        NAMED(GL_MATRIX_MODE),
        NAMED(GL_MULTISAMPLE),
        NAMED(GL_PATH_COVER_DEPTH_FUNC_NV),
        NAMED(GL_PATH_MODELVIEW_MATRIX_NV),
        NAMED(GL_PATH_MODELVIEW_STACK_DEPTH_NV),
        NAMED(GL_PATH_PROJECTION_MATRIX_NV),
        NAMED(GL_PATH_STENCIL_FUNC_NV),
        NAMED(GL_POLYGON_OFFSET_FACTOR),
        NAMED(GL_POLYGON_OFFSET_FILL),
        NAMED(GL_POLYGON_OFFSET_UNITS),
        NAMED(GL_POLYGON_STIPPLE),
        NAMED(GL_RASTERIZER_DISCARD),
        NAMED(GL_SAMPLE_COVERAGE),
        NAMED(GL_SAMPLE_MASK),
        NAMED(GL_SCISSOR_BOX),
        NAMED(GL_SCISSOR_TEST),
        NAMED(GL_STENCIL_FAIL),
        NAMED(GL_STENCIL_FUNC),
        NAMED(GL_STENCIL_PASS_DEPTH_FAIL),
        NAMED(GL_STENCIL_PASS_DEPTH_PASS),
        NAMED(GL_STENCIL_REF),
        NAMED(GL_STENCIL_VALUE_MASK),
        NAMED(GL_STENCIL_WRITEMASK),
        NAMED(GL_STENCIL_BACK_FAIL),
        NAMED(GL_STENCIL_BACK_FUNC),
        NAMED(GL_STENCIL_BACK_PASS_DEPTH_FAIL),
        NAMED(GL_STENCIL_BACK_PASS_DEPTH_PASS),
        NAMED(GL_STENCIL_BACK_REF),
        NAMED(GL_STENCIL_BACK_VALUE_MASK),
        NAMED(GL_STENCIL_BACK_WRITEMASK),
        NAMED(GL_STENCIL_CLEAR_VALUE),
        NAMED(GL_STENCIL_TEST),
        NAMED(GL_TEXTURE_2D),
        NAMED(GL_UNPACK_ALIGNMENT),
        NAMED(GL_VIEWPORT),
    };
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        GLfloat values[16] = {0};
        glGetFloatv(names[i].name, values);
        glGetError();
        values[0] = fminf(values[0], 0x1p31f); /* a mask that was restored from a clamped query */
        memcpy(add_observation(scene, names[i].text, VALUES_EXACT, 16), values, sizeof values);
    }
    observe_bindings(scene);
}

/* A blit reads one sample of each pixel. Here every sample's stencil bits reach the colour buffer.
 */
static void observe_stencil_samples(Scene *scene)
{
    static const float positions[VERTEX_COUNT][2] = {{-1, -1}, {3, -1}, {-1, 3}};
    create_scene_vertex_array(scene, 0);
    glBufferSubData(GL_ARRAY_BUFFER, 0, sizeof positions, positions);
    glUseProgram(scene->programs[PROGRAM_SOLID]);
    glUniform4f(TINT_LOCATION, 1, 1, 1, 1);
    glUniform4f(PLACEMENT_LOCATION, 0, 0, 0, 1);
    glViewport(0, 0, SCENE_SIZE, SCENE_SIZE);
    glDisable(GL_BLEND);
    glStencilOp(GL_KEEP, GL_KEEP, GL_KEEP);
    for (int bit = 0; bit < 8; bit++) {
        glClearBufferfv(GL_COLOR, 0, (float[4]){0});
        glStencilFunc(GL_NOTEQUAL, 0, 1u << bit);
        glDrawArrays(GL_TRIANGLES, 0, VERTEX_COUNT);
        observe_pixels(scene, scene->framebuffers[0], VALUES_COLOR);
    }
}

void finish_scene(Scene *scene)
{
    observe_state(scene);
    end_scene_queries(scene);
    reset_fragment_state(scene);
    for (int i = 0; i < FRAMEBUFFER_COUNT; i++)
        observe_pixels(scene, scene->framebuffers[i], VALUES_COLOR);
    glBindFramebuffer(GL_FRAMEBUFFER, scene->framebuffers[0]);
    for (unsigned i = 0; i < OBJECT_COUNT; i++) {
        attach_stencil_image(scene, GL_DRAW_FRAMEBUFFER, i);
        observe_pixels(scene, scene->framebuffers[0], VALUES_DEPTH_STENCIL);
        if (scene->samples)
            observe_stencil_samples(scene);
    }
    assert_gl_error(GL_NO_ERROR);
}
