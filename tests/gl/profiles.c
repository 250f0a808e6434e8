/* Every profile draws alike, and shows no trace of it in state, errors, messages or names. */
#include "tests/support/pictures.h"

enum { SIZE = 64, NAMES = 20 };

typedef struct {
    Profile profile;
    Setting setting;
} Variant;

static const char *const ring = "M9 9C90 -20 70 90 20 55Q-20 30 9 9M20 20L25 40L45 25";

static void draw_every_way(void)
{
    GLuint path = path_of_svg(ring);
    fill(path);
    glStencilThenCoverStrokePathNV(path, 1, 0xFF, GL_CONVEX_HULL_NV);
    glStencilFillPathNV(path, GL_COUNT_DOWN_NV, 0x0F);
    glStencilStrokePathNV(path, 0x10, 0x10);
    glCoverFillPathNV(path_of_svg("M0 0H30V30Z"), GL_BOUNDING_BOX_NV);
    glFinish();
}

static Target prepare(const Variant *variant)
{
    Target target = open_target(SIZE, SIZE, variant->setting.samples);
    use_usual_cover();
    if (variant->profile != PROFILE_COMPATIBILITY)
        glUniform4f(use_color_program(variant->profile), 1, 1, 1, 1);
    return target;
}

static Picture draw_picture(const Variant *variant)
{
    Target target = prepare(variant);
    draw_every_way();
    Picture picture = {SIZE,
                       SIZE,
                       1,
                       (size_t)SIZE * SIZE,
                       .colors = target_read_color(&target),
                       .stencil = target_read_stencil(&target)};
    assert_gl_error(GL_NO_ERROR);
    assert_int_equal(picture.colors[45 * SIZE + 30].r, 255);
    assert_int_equal(picture.stencil[45 * SIZE + 30], 1);
    return picture;
}

static void pictures_are_those_of_a_compatibility_context(void **state)
{
    Variant variant = *(const Variant *)*state;
    EGLContext context = open_context(variant.profile, variant.setting.debug);
    if (variant.profile == PROFILE_ES && !GLAD_GL_ES_VERSION_3_1)
        variant.setting.samples = 0; /* ES 3.0 does not tell where its samples are */
    Picture picture = draw_picture(&variant);
    close_context(context);
    context = open_context(PROFILE_COMPATIBILITY, "nobatch");
    assert_same_pictures(draw_picture(&(Variant){PROFILE_COMPATIBILITY, variant.setting}), picture,
                         0);
    close_context(context);
}

/* A hash of all that glGet gives for each name, at each of the first few indices and units. */
enum { STATE_NAMES = 0x9500, INDICES = 8 };
typedef uint64_t StateHashes[STATE_NAMES];

static bool changes_by_itself(GLenum name)
{
    return name == GL_TIMESTAMP ||
           (name >= GL_VBO_FREE_MEMORY_ATI && name <= GL_RENDERBUFFER_FREE_MEMORY_ATI) ||
           (name >= GL_GPU_MEMORY_INFO_DEDICATED_VIDMEM_NVX &&
            name <= GL_GPU_MEMORY_INFO_EVICTED_MEMORY_NVX);
}

static void hash_value(uint64_t *hash, GLenum name, GLint index)
{
    GLint64 values[512];
    memset(values, 0, 16 * sizeof *values);
    if (index < 0)
        glGetInteger64v(name, values);
    else
        glGetInteger64i_v(name, (GLuint)index, values);
    for (int i = glGetError() ? 16 : 0; i < 16; i++)
        *hash = *hash * 1000003 + (uint64_t)values[i] + 1;
}

static void hash_state(StateHashes hashes)
{
    memset(hashes, 0, sizeof(StateHashes));
    for (GLenum name = 0; name < STATE_NAMES; name++) {
        if (changes_by_itself(name))
            continue;
        hash_value(&hashes[name], name, -1);
        /* The strict vendor lowers GL_MAX_DRAW_BUFFERS, but Mesa still accepts higher indices. */
        GLint index_count =
            name == GL_COLOR_WRITEMASK ? state_integer(GL_MAX_DRAW_BUFFERS) : INDICES;
        for (GLint i = 0; hashes[name] && i < index_count; i++)
            hash_value(&hashes[name], name, i);
    }
    GLenum active = (GLenum)state_integer(GL_ACTIVE_TEXTURE);
    for (GLint i = 0; i < INDICES; i++) {
        glActiveTexture(GL_TEXTURE0 + (GLenum)i);
        hash_value(&hashes[GL_TEXTURE_BINDING_2D], GL_TEXTURE_BINDING_2D, -1);
        hash_value(&hashes[GL_SAMPLER_BINDING], GL_SAMPLER_BINDING, -1);
        hash_value(&hashes[GL_IMAGE_BINDING_NAME], GL_IMAGE_BINDING_NAME, i);
    }
    glActiveTexture(active);
}

static void bind_objects_everywhere(void)
{
    static const GLenum targets[] = {GL_ARRAY_BUFFER, GL_PIXEL_UNPACK_BUFFER, GL_COPY_READ_BUFFER,
                                     GL_COPY_WRITE_BUFFER, GL_DRAW_INDIRECT_BUFFER};
    GLuint buffer, vertex_array, texture, sampler;
    glGenVertexArrays(1, &vertex_array);
    glBindVertexArray(vertex_array);
    glGenTextures(1, &texture);
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexStorage2D(GL_TEXTURE_2D, 1, GL_RGBA8, 1, 1);
    glGenSamplers(1, &sampler);
    glGenBuffers(1, &buffer);
    bool has_compute = state_integer(GL_MAX_COMPUTE_WORK_GROUP_INVOCATIONS) > 0;
    glGetError();
    for (size_t i = 0; i < sizeof targets / sizeof *targets - !has_compute; i++)
        glBindBuffer(targets[i], buffer);
    glBufferData(GL_ARRAY_BUFFER, 1024, NULL, GL_STATIC_DRAW);
    for (GLuint i = 0; i < 4; i++) {
        glActiveTexture(GL_TEXTURE0 + i);
        glBindTexture(GL_TEXTURE_2D, texture);
        glBindSampler(i, sampler);
        if (has_compute) {
            glBindBufferRange(GL_SHADER_STORAGE_BUFFER, i, buffer, 256, 64);
            glBindImageTexture(i, texture, 0, GL_FALSE, 0, GL_READ_ONLY, GL_RGBA8);
        }
    }
}

static void set_unusual_state(Profile profile)
{
    bind_objects_everywhere();
    glPixelStorei(GL_UNPACK_ROW_LENGTH, 7);
    glPixelStorei(GL_UNPACK_SKIP_ROWS, 3);
    glEnable(GL_BLEND);
    glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
    glColorMask(GL_TRUE, GL_FALSE, GL_TRUE, GL_TRUE);
    glDepthFunc(GL_GEQUAL);
    glPolygonOffset(2, 3);
    glEnable(GL_CULL_FACE);
    if (profile != PROFILE_ES)
        glPolygonMode(GL_FRONT_AND_BACK, GL_LINE);
    if (profile == PROFILE_COMPATIBILITY) {
        glShadeModel(GL_FLAT);
        glColor4f(1, 0.5f, 0, 0.5f);
    }
}

static void state_is_left_as_it_was(void **state)
{
    static StateHashes before, after;
    const Variant *variant = *state;
    EGLContext context = open_context(variant->profile, variant->setting.debug);
    prepare(variant);
    set_unusual_state(variant->profile);
    for (int pass = 0; pass < 2; pass++) {
        assert_gl_error(GL_NO_ERROR);
        hash_state(before);
        draw_every_way();
        assert_gl_error(GL_NO_ERROR);
        hash_state(after);
        for (GLenum name = 0; name < STATE_NAMES; name++)
            if (before[name] != after[name])
                fail_msg("state 0x%04X has changed", name);
        glEnable(GL_DEPTH_TEST);
        glEnable(GL_SAMPLE_COVERAGE);
        glStencilFuncSeparate(GL_BACK, GL_LESS, 0x1234, 0x37);
    }
    close_context(context);
}

static void the_error_flag_and_the_debug_log_are_the_programs(void **state)
{
    const Variant *variant = *state;
    EGLContext context = open_context(variant->profile, variant->setting.debug);
    prepare(variant);
    bool has_log = variant->profile == PROFILE_ES ? GLAD_GL_ES_VERSION_3_2 : GLAD_GL_KHR_debug;
    if (has_log) {
        glEnable(GL_DEBUG_OUTPUT);
        glDebugMessageControl(GL_DONT_CARE, GL_DONT_CARE, GL_DONT_CARE, 0, NULL, GL_TRUE);
        glDebugMessageControl(GL_DEBUG_SOURCE_THIRD_PARTY, GL_DEBUG_TYPE_PERFORMANCE,
                              GL_DEBUG_SEVERITY_NOTIFICATION, 0, NULL, GL_FALSE);
    }
    glViewport(0, 0, -1, -1);
    draw_every_way();
    assert_gl_error(GL_INVALID_VALUE);
    assert_gl_error(GL_NO_ERROR);
    assert_true(!has_log || state_integer(GL_DEBUG_LOGGED_MESSAGES) == 1);
    close_context(context);
}

static void claim_names(void)
{
    for (GLuint name = 1; name <= NAMES; name++) {
        assert_false(glIsTexture(name));
        assert_false(glIsBuffer(name));
        assert_false(glIsProgram(name));
        glBindTexture(GL_TEXTURE_2D, name);
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, 1, 1, 0, GL_RGBA, GL_UNSIGNED_BYTE, &name);
        glBindBuffer(GL_ARRAY_BUFFER, name);
        glBufferData(GL_ARRAY_BUFFER, sizeof name, &name, GL_STATIC_DRAW);
    }
}

static void assert_names_hold_what_was_put_there(void)
{
    for (GLuint name = 1; name <= NAMES; name++) {
        GLuint texel = 0, word = 0;
        GLint width = 0;
        glBindTexture(GL_TEXTURE_2D, name);
        glGetTexLevelParameteriv(GL_TEXTURE_2D, 0, GL_TEXTURE_WIDTH, &width);
        assert_int_equal(width, 1);
        glGetTexImage(GL_TEXTURE_2D, 0, GL_RGBA, GL_UNSIGNED_BYTE, &texel);
        glBindBuffer(GL_ARRAY_BUFFER, name);
        glGetBufferSubData(GL_ARRAY_BUFFER, 0, sizeof word, &word);
        assert_true(texel == name && word == name);
    }
}

static void names_that_were_never_generated_are_the_programs(void **state)
{
    for (int claims_first = 0; claims_first < 2; claims_first++) {
        EGLContext context = open_context(PROFILE_COMPATIBILITY, ((Setting *)*state)->debug);
        Picture pictures[2];
        for (int i = 0; i < 2; i++) {
            if (i != claims_first)
                claim_names();
            pictures[i] = draw_picture(&(Variant){PROFILE_COMPATIBILITY, *(Setting *)*state});
        }
        assert_same_pictures(pictures[0], pictures[1], 0);
        assert_names_hold_what_was_put_there();
        assert_gl_error(GL_NO_ERROR);
        close_context(context);
    }
}

#define test_variant(function, profile, debug, samples)                                            \
    {                                                                                              \
#function " (" #profile ", " debug ")", function, .initial_state = &(Variant)              \
        {                                                                                          \
            PROFILE_##profile,                                                                     \
            {                                                                                      \
                debug, samples                                                                     \
            }                                                                                      \
        }                                                                                          \
    }
#define test_profile(function, profile)                                                            \
    test_variant(function, profile, "cpu", 0), test_variant(function, profile, "gpu", 4)
#define test_each_profile(function)                                                                \
    test_profile(function, COMPATIBILITY), test_profile(function, CORE), test_profile(function, ES)

int main(void)
{
    const struct CMUnitTest tests[] = {
        test_each_profile(pictures_are_those_of_a_compatibility_context),
        test_each_profile(state_is_left_as_it_was),
        test_each_profile(the_error_flag_and_the_debug_log_are_the_programs),
        test_in(names_that_were_never_generated_are_the_programs, "cpu", 0),
        test_in(names_that_were_never_generated_are_the_programs, "gpu", 4),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
