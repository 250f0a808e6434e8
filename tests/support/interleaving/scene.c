#include "tests/support/interleaving/scene.h"

static void attach_shader(const Scene *scene, GLuint program, GLenum stage, const char *body)
{
    const char *version = scene->profile == PROFILE_ES ? "#version 320 es\nprecision highp float;\n"
                                                       : "#version 430\n";
    const char *declarations = stage == GL_VERTEX_SHADER
                                   ? "layout(location = 1) uniform vec4 placement;"
                                     "layout(location = 0) in vec2 position; out vec2 point;"
                                   : "layout(location = 0) uniform vec4 tint; out vec4 color;";
    GLuint shader = glCreateShader(stage);
    bool needs_block = stage == GL_VERTEX_SHADER && scene->profile != PROFILE_ES; /* if separable */
    const char *block = needs_block ? "out gl_PerVertex { vec4 gl_Position; };" : "";
    glShaderSource(shader, 4, (const char *[]){version, block, declarations, body}, NULL);
    glCompileShader(shader);
    glAttachShader(program, shader);
    glDeleteShader(shader);
}

void initialize_scene_program(const Scene *scene, ProgramKind kind)
{
    GLuint program = scene->programs[kind];
    GLint is_linked = GL_FALSE;
    glLinkProgram(program);
    glGetProgramiv(program, GL_LINK_STATUS, &is_linked);
    char log[512];
    glGetProgramInfoLog(program, sizeof log, NULL, log);
    if (!is_linked)
        fail_msg("program %d does not link: %s", kind, log);
    glProgramUniform4f(program, TINT_LOCATION, 0.8f, 0.1f * (float)kind, 0.4f, 0.8f);
    glProgramUniform4f(program, PLACEMENT_LOCATION, -1, -1, 0, 2.0f / SCENE_SIZE);
    if (kind == PROGRAM_INPUT)
        glProgramPathFragmentInputGenNV(
            program, glGetProgramResourceLocation(program, GL_FRAGMENT_INPUT_NV, "point"),
            GL_OBJECT_LINEAR, 2, (float[]){0.01f, 0, 0.1f, 0, 0.01f, 0.2f});
}

void create_scene_program(Scene *scene, ProgramKind kind)
{
    static const char *const bodies[] = {
        [PROGRAM_SOLID] = "void main() { color = tint; }",
        [PROGRAM_GRADIENT] = "void main() { color = tint * vec4(gl_FragCoord.xy / 64.0, 1, 1); }",
        [PROGRAM_TEXTURED] = "layout(location = 2) uniform sampler2D image; void main() {"
                             "color = tint * texture(image, floor(gl_FragCoord.xy) / 37.0); }",
        [PROGRAM_BLOCK] = "layout(std140) uniform Block { vec4 factor; };"
                          "void main() { color = tint * factor; }",
        [PROGRAM_INPUT] = "in vec2 point; void main() { color = tint * vec4(point, 1, 1); }",
        [PROGRAM_DISCARDING] =
            "void main() { if ((int(gl_FragCoord.x) & 4) == 0) discard; color = tint; }",
        [PROGRAM_SEPARABLE] = "void main() { color = tint.bgra; }"};
    GLuint program = scene->programs[kind] = glCreateProgram();
    glProgramParameteri(program, GL_PROGRAM_SEPARABLE, kind == PROGRAM_SEPARABLE);
    attach_shader(scene, program, GL_VERTEX_SHADER,
                  "void main() { point = position / 64.0;"
                  "gl_Position = vec4(position * placement.w + placement.xy, placement.z, 1); }");
    attach_shader(scene, program, GL_FRAGMENT_SHADER, bodies[kind]);
    initialize_scene_program(scene, kind);
}

void create_scene_texture(Scene *scene, unsigned index)
{
    const GLuint texels[] = {0xFF4080C0, 0xC0A06020 + index * 0x70, 0xE020E080, 0xFFFFFFFF};
    glGenTextures(1, &scene->textures[index]);
    glBindTexture(GL_TEXTURE_2D, scene->textures[index]);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, 2, 2, 0, GL_RGBA, GL_UNSIGNED_BYTE, texels);
}

void create_scene_sampler(Scene *scene, unsigned index)
{
    glGenSamplers(1, &scene->samplers[index]);
    glSamplerParameteri(scene->samplers[index], GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glSamplerParameteri(scene->samplers[index], GL_TEXTURE_WRAP_T, GL_MIRRORED_REPEAT);
}

void create_scene_uniform_buffer(Scene *scene, unsigned index)
{
    float values[UNIFORM_BUFFER_SIZE / sizeof(float)];
    for (unsigned i = 0; i < sizeof values / sizeof *values; i++)
        values[i] = 1 - 0.1f * (float)((i + 3 * index) % 7);
    glGenBuffers(1, &scene->uniform_buffers[index]);
    glBindBufferBase(GL_UNIFORM_BUFFER, 0, scene->uniform_buffers[index]);
    glBufferData(GL_UNIFORM_BUFFER, sizeof values, values, GL_DYNAMIC_DRAW);
}

void create_scene_vertex_array(Scene *scene, unsigned index)
{
    static const float positions[VERTEX_COUNT][2] = {{8, 8}, {40, 8}, {40, 41}, {8, 41}};
    glGenVertexArrays(1, &scene->vertex_arrays[index]);
    glGenBuffers(1, &scene->vertex_buffers[index]);
    glBindVertexArray(scene->vertex_arrays[index]);
    glBindBuffer(GL_ARRAY_BUFFER, scene->vertex_buffers[index]);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, scene->index_buffer);
    glBufferData(GL_ARRAY_BUFFER, sizeof positions, positions, GL_DYNAMIC_DRAW);
    glVertexAttribPointer(0, 2, GL_FLOAT, GL_FALSE, 0, NULL);
    glEnableVertexAttribArray(0);
}

static GLuint create_image(const Scene *scene, GLenum format, bool is_last)
{
    GLuint name;
    if (is_last && !scene->samples) {
        glGenTextures(1, &name);
        glBindTexture(GL_TEXTURE_2D, name);
        glTexStorage2D(GL_TEXTURE_2D, 1, format, SCENE_SIZE, SCENE_SIZE);
    } else {
        glGenRenderbuffers(1, &name);
        glBindRenderbuffer(GL_RENDERBUFFER, name);
        glRenderbufferStorageMultisample(GL_RENDERBUFFER, scene->samples, format, SCENE_SIZE,
                                         SCENE_SIZE);
    }
    return name;
}

static void attach_image(const Scene *scene, GLenum target, GLenum attachment, GLuint name,
                         bool is_last)
{
    if (is_last && !scene->samples)
        glFramebufferTexture2D(target, attachment, GL_TEXTURE_2D, name, 0);
    else
        glFramebufferRenderbuffer(target, attachment, GL_RENDERBUFFER, name);
}

void attach_stencil_image(const Scene *scene, GLenum target, unsigned index)
{
    attach_image(scene, target, GL_DEPTH_STENCIL_ATTACHMENT,
                 index < OBJECT_COUNT ? scene->stencil_images[index] : 0,
                 index == OBJECT_COUNT - 1);
}

void create_scene_framebuffer(Scene *scene, unsigned index)
{
    bool is_last = index == FRAMEBUFFER_COUNT - 1;
    glGenFramebuffers(1, &scene->framebuffers[index]);
    glBindFramebuffer(GL_FRAMEBUFFER, scene->framebuffers[index]);
    attach_image(scene, GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, scene->color_images[index], is_last);
    attach_stencil_image(scene, GL_FRAMEBUFFER, is_last);
}

static void create_framebuffers(Scene *scene)
{
    for (unsigned i = 0; i < OBJECT_COUNT; i++)
        scene->stencil_images[i] = create_image(scene, GL_DEPTH24_STENCIL8, i == OBJECT_COUNT - 1);
    for (unsigned i = FRAMEBUFFER_COUNT; i-- > 0;) {
        scene->color_images[i] = create_image(scene, GL_RGBA8, i == FRAMEBUFFER_COUNT - 1);
        create_scene_framebuffer(scene, i);
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
    }
}

static void create_queries(Scene *scene)
{
    glGenQueries(1, &scene->query);
    glGenQueries(2, scene->conditions);
    for (int i = 0; i < 2; i++) {
        glBeginQuery(GL_ANY_SAMPLES_PASSED, scene->conditions[i]);
        glDrawArrays(GL_TRIANGLES, 0, 3 * i);
        glEndQuery(GL_ANY_SAMPLES_PASSED);
    }
}

void reset_fragment_state(const Scene *scene)
{
    static const GLenum common[] = {
        GL_SCISSOR_TEST,       GL_DEPTH_TEST,          GL_CULL_FACE,      GL_SAMPLE_MASK,
        GL_RASTERIZER_DISCARD, GL_POLYGON_OFFSET_FILL, GL_SAMPLE_COVERAGE};
    static const GLenum legacy[] = {GL_ALPHA_TEST, GL_COLOR_LOGIC_OP, GL_CLIP_PLANE0, GL_FOG,
                                    GL_POLYGON_STIPPLE};
    for (size_t i = 0; i < sizeof common / sizeof *common; i++)
        glDisable(common[i]);
    for (size_t i = 0;
         scene->profile == PROFILE_COMPATIBILITY && i < sizeof legacy / sizeof *legacy; i++)
        glDisable(legacy[i]);
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    glDepthMask(GL_TRUE);
    glPathStencilFuncNV(GL_ALWAYS, 0, 0xFF);
    use_usual_cover();
}

void end_scene_queries(Scene *scene)
{
    if (scene->is_conditional)
        glEndConditionalRender();
    if (scene->is_query_active)
        glEndQuery(get_query_target(scene));
    scene->is_conditional = scene->is_query_active = false;
}

/* Mesa 22 does not restore state that was changed within a nested level that did not save it. */
static bool does_driver_pop_nested_levels(void)
{
    glPushAttrib(GL_LINE_BIT);
    glPushAttrib(GL_POINT_BIT);
    glEnable(GL_LINE_STIPPLE);
    glPopAttrib();
    glPopAttrib();
    return !glIsEnabled(GL_LINE_STIPPLE);
}

Scene *open_scene(Profile profile, Setting setting)
{
    static const GLushort indices[] = {0, 1, 2, 0, 2, 3, 1, 2, 0, 3};
    EGLContext context = open_context(profile, setting.debug);
    if (!(profile == PROFILE_ES ? GLAD_GL_ES_VERSION_3_2 : GLAD_GL_VERSION_4_3))
        skip();
    Scene *scene = calloc(1, sizeof *scene);
    assert_non_null(scene);
    scene->profile = profile;
    scene->samples = setting.samples;
    scene->context = context;
    scene->has_direct_state_access = profile != PROFILE_ES && GLAD_GL_VERSION_4_5;
    scene->pops_nested_levels = profile == PROFILE_COMPATIBILITY && does_driver_pop_nested_levels();
    scene->resolved = open_target(SCENE_SIZE, SCENE_SIZE, 0);
    glScissor(8, 8, 40, 40);

    glGenBuffers(1, &scene->index_buffer);
    for (unsigned i = 0; i < OBJECT_COUNT; i++) {
        create_scene_sampler(scene, i);
        create_scene_uniform_buffer(scene, i);
        create_scene_vertex_array(scene, i);
    }
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, sizeof indices, indices, GL_STATIC_DRAW);
    for (ProgramKind kind = 0; kind < PROGRAM_COUNT; kind++)
        create_scene_program(scene, kind);
    glGenProgramPipelines(1, &scene->pipeline);
    glUseProgramStages(scene->pipeline, GL_ALL_SHADER_BITS, scene->programs[PROGRAM_SEPARABLE]);
    glBindProgramPipeline(profile == PROFILE_COMPATIBILITY ? 0 : scene->pipeline);
    glUseProgram(scene->programs[PROGRAM_SOLID]);
    create_queries(scene);
    if (profile == PROFILE_COMPATIBILITY)
        glUseProgram(0);

    create_framebuffers(scene);
    for (unsigned i = 0; i < OBJECT_COUNT; i++)
        create_scene_texture(scene, i);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    use_usual_cover();
    assert_gl_error(GL_NO_ERROR);
    return scene;
}

void free_scene(Scene *scene)
{
    for (size_t i = 0; i < scene->observation_count; i++)
        free(scene->observations[i].values);
    free(scene);
}
