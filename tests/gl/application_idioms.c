/* The call patterns of real applications stay in one batch, and draw what they do unbatched. */
#include "tests/support/pictures.h"

enum { SIZE = 96, PATH_COUNT = 12, FRAME_COUNT = 4, COLOR_TOLERANCE = 2 };

/* Draws `path` with one cover. */
typedef void Idiom(GLuint path);

typedef struct {
    Idiom *draw;
    bool is_in_list;
} IdiomCase;

static GLuint clip_path;

static void change_state_between_paths(GLuint path)
{
    glLineWidth(2);
    glDepthMask(path % 2);
    glTexEnvi(GL_TEXTURE_ENV, GL_TEXTURE_ENV_MODE, path % 2 ? GL_REPLACE : GL_MODULATE);
    glEnable(GL_SCISSOR_TEST);
    glScissor(3, 5, SIZE - 20, SIZE - 9);
    glViewport(0, 0, SIZE, SIZE);
    glBindTexture(GL_TEXTURE_2D, 0);
    glUseProgram(0);
    use_usual_cover();
    fill(path);
    glDisable(GL_SCISSOR_TEST);
}

static void disable_masks_around_step(GLuint path)
{
    glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
    glDepthMask(GL_FALSE);
    glStencilFillPathNV(path, GL_COUNT_UP_NV, 0xFF);
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    glDepthMask(GL_TRUE);
    glCoverFillPathNV(path, GL_BOUNDING_BOX_NV);
}

static void stroke_with_equal_test(GLuint path)
{
    glStencilStrokePathNV(path, 1, 0xFF);
    glStencilFunc(GL_EQUAL, 1, 0xFF);
    glCoverStrokePathNV(path, GL_CONVEX_HULL_NV);
}

static void fill_within_clip(GLuint path)
{
    glPathStencilFuncNV(GL_ALWAYS, 0, 0xFF);
    glStencilFillPathNV(clip_path, GL_INVERT, 0x80);
    glPathStencilFuncNV(GL_EQUAL, 0x80, 0x80);
    glStencilFunc(GL_NOTEQUAL, 0, 0x7F);
    glStencilMask(0x7F);
    glStencilThenCoverFillPathNV(path, GL_COUNT_UP_NV, 0x7F, GL_BOUNDING_BOX_NV);
    glStencilMask(0xFF);
}

static void erase_clip_with_rectangle(GLuint path)
{
    fill_within_clip(path);
    glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
    glStencilFunc(GL_ALWAYS, 0, 0xFF);
    glRecti(0, 0, SIZE, SIZE);
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
}

static void erase_clip_with_scissored_clear(GLuint path)
{
    fill_within_clip(path);
    glEnable(GL_SCISSOR_TEST);
    glScissor(4, 4, SIZE - 8, SIZE - 8);
    glClear(GL_STENCIL_BUFFER_BIT);
    glDisable(GL_SCISSOR_TEST);
}

static void push_and_pop_attributes(GLuint path)
{
    glPushAttrib(path % 2 ? GL_ALL_ATTRIB_BITS : GL_STENCIL_BUFFER_BIT | GL_COLOR_BUFFER_BIT);
    glStencilFunc(GL_NOTEQUAL, 0, 0x01);
    glDisable(GL_BLEND);
    glStencilThenCoverFillPathNV(path, GL_INVERT, 0x01, GL_BOUNDING_BOX_NV);
    glPopAttrib();
}

static void push_and_pop_debug_group(GLuint path)
{
    if (!GLAD_GL_KHR_debug)
        skip();
    glPushDebugGroup(GL_DEBUG_SOURCE_APPLICATION, path, -1, "path");
    fill(path);
    glPopDebugGroup();
}

static void write_unrelated_objects(GLuint path)
{
    GLuint texture, buffer;
    glGenTextures(1, &texture);
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, 1, 1, 0, GL_RGBA, GL_UNSIGNED_BYTE, &path);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glGenBuffers(1, &buffer);
    glBindBuffer(GL_ARRAY_BUFFER, buffer);
    glBufferData(GL_ARRAY_BUFFER, sizeof path, &path, GL_STREAM_DRAW);
    fill(path);
    glDeleteTextures(1, &texture);
    glDeleteBuffers(1, &buffer);
}

/* Each path has its own plane. Odd ones are in front of the even ones that follow them. */
static void test_depth_in_perspective(GLuint path)
{
    float depth = path % 2 ? 0.4f + 0.01f * (float)(path % 32) : -0.01f * (float)(path % 32);
    glEnable(GL_DEPTH_TEST);
    glLoadMatrixf(
        (float[16]){1, [3] = 0.004f, [5] = 1, [7] = 0.002f, [10] = 1, [14] = depth, [15] = 1});
    fill(path);
}

/* The paths have the same names in every context. */
static void draw_paths(Idiom *draw)
{
    Random random = random_from(1);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    for (GLuint path = 1; path <= PATH_COUNT; path++) {
        use_random_color(&random, path % 3);
        draw(path);
    }
}

static void start_scene(Setting setting)
{
    start_picture(setting, SIZE, SIZE);
    Random random = random_from(2);
    for (GLuint path = 1; path <= PATH_COUNT; path++) {
        float coords[8];
        for (int i = 0; i < 8; i++)
            coords[i] = random_float(&random, 0, SIZE);
        glPathCommandsNV(path, 3, (const GLubyte *)"MCZ", 8, GL_FLOAT, coords);
        glPathParameterfNV(path, GL_PATH_STROKE_WIDTH_NV, 5);
    }
    clip_path = path_of_svg("M9 9L85 20L40 88Z");
}

static void idiom_stays_in_one_batch(void **state)
{
    static const char *const modes[] = {"nobatch", "cpu", "gpu"};
    const IdiomCase *idiom = *state;
    for (int backend = 1; backend <= 2; backend++) {
        Picture pictures[2];
        for (int is_batched = 0; is_batched < 2; is_batched++) {
            start_scene((Setting){modes[is_batched * backend], 0});
            if (idiom->is_in_list)
                glNewList(1, GL_COMPILE);
            draw_paths(idiom->draw);
            if (idiom->is_in_list) {
                glEndList();
                glCallList(1);
            }
            if (is_batched) {
                assert_int_equal(counted(NVPR_EMU_BATCHES), 1);
                assert_int_equal(counted(NVPR_EMU_BATCHED_COVERS), PATH_COUNT);
                assert_int_equal(counted(NVPR_EMU_EXACT_BATCHES), 0);
            }
            pictures[is_batched] = finish_picture();
        }
        assert_same_pictures(pictures[0], pictures[1], COLOR_TOLERANCE);
    }
}

static void draw_frames(Idiom *draw)
{
    GLuint framebuffer = (GLuint)state_integer(GL_DRAW_FRAMEBUFFER_BINDING);
    Target other_target = target_create(SIZE, SIZE, 0);
    for (int frame = 0; frame < FRAME_COUNT; frame++) {
        glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
        glClear(GL_COLOR_BUFFER_BIT);
        draw_paths(draw);
        glBindFramebuffer(GL_DRAW_FRAMEBUFFER, other_target.framebuffer);
        glBlitFramebuffer(0, 0, SIZE, SIZE, 0, 0, SIZE, SIZE, GL_COLOR_BUFFER_BIT, GL_NEAREST);
        glFlush();
    }
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    target_destroy(&other_target);
}

static void stencil_is_cleared_only_once(void **state)
{
    Idiom *const idioms[] = {disable_masks_around_step, erase_clip_with_rectangle,
                             erase_clip_with_scissored_clear};
    Setting setting = *(Setting *)*state;
    for (size_t i = 0; i < sizeof idioms / sizeof *idioms; i++) {
        start_scene((Setting){"nobatch", setting.samples});
        draw_frames(idioms[i]);
        Picture expected = finish_picture();
        start_scene(setting);
        draw_frames(idioms[i]);
        assert_int_equal(counted(NVPR_EMU_BATCHES), FRAME_COUNT);
        assert_int_equal(counted(NVPR_EMU_BATCHED_COVERS), FRAME_COUNT * PATH_COUNT);
        assert_int_equal(counted(NVPR_EMU_EXACT_BATCHES), 0);
        assert_same_pictures(finish_picture(), expected, COLOR_TOLERANCE);
    }
}

static void uniform_color_shader_is_culled_and_antialiased(void **state)
{
    Profile profile = *(Profile *)*state;
    setenv("NVPR_EMU_SAMPLES", "16", true);
    EGLContext context = open_context(profile, "");
    unsetenv("NVPR_EMU_SAMPLES");
    Target target = open_target(SIZE, SIZE, 0);
    use_usual_cover();
    GLint paint = use_color_program(profile);
    glUniform4f(paint, 0, 1, 0, 1);
    fill(box_path(20, 20, 30, 30));
    glUniform4f(paint, 1, 0, 0, 1);
    fill(box_path(-1, -1, 81.5f, SIZE + 2));

    assert_int_equal(nvprEmuCounter(NVPR_EMU_BATCHES), 1);
    assert_true(nvprEmuCounter(NVPR_EMU_CULLED_TILES) > 0);
    assert_int_equal(packed(color_at(&target, 30, 30)), 0xFF0000FF);
    assert_in_range(color_at(&target, 80, 30).r, 111,
                    144); /* half of its 16 samples, or one more or less */
    assert_gl_error(GL_NO_ERROR);
    close_context(context);
}

// clang-format off
#define test_directly(draw) {#draw, idiom_stays_in_one_batch, .initial_state = &(IdiomCase){draw, false}}
#define test_idiom(draw)                                                                           \
    test_directly(draw),                                                                           \
    {#draw " in a list", idiom_stays_in_one_batch, .initial_state = &(IdiomCase){draw, true}}
#define test_profile(function, PROFILE)                                                            \
    {#function " (" #PROFILE ")", function, .initial_state = &(Profile){PROFILE_##PROFILE}}
// clang-format on

int main(void)
{
    const struct CMUnitTest tests[] = {
        test_idiom(change_state_between_paths),
        test_idiom(disable_masks_around_step),
        test_idiom(stroke_with_equal_test),
        test_directly(erase_clip_with_rectangle), /* the driver draws the primitives of a list */
        test_idiom(erase_clip_with_scissored_clear),
        test_idiom(push_and_pop_attributes),
        test_idiom(push_and_pop_debug_group),
        test_idiom(test_depth_in_perspective),
        test_directly(write_unrelated_objects),
        test_in(stencil_is_cleared_only_once, "cpu", 0),
        test_in(stencil_is_cleared_only_once, "gpu", 0),
        test_profile(uniform_color_shader_is_culled_and_antialiased, CORE),
        test_profile(uniform_color_shader_is_culled_and_antialiased, ES),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
