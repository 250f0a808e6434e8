/* Framebuffers with more depth and stencil samples than colour samples, as objects. */
#include "tests/support/mixed.h"

static const Rgba white = {255, 255, 255, 255};

static GLuint wedge(void)
{
    return path_of(STEPS(COMMANDS(GL_MOVE_TO_NV, GL_LINE_TO_NV, GL_LINE_TO_NV),
                         COORDS(3.3f, 2.1f, 45.2f, 9.7f, 17.9f, 44.4f)));
}

static void stencil_wedge(void)
{
    glStencilFillPathNV(wedge(), GL_INVERT, 1);
}

static Pixels wedge_picture(const Target *target)
{
    clear_all();
    fill(wedge());
    return pixels_of(target);
}

static void assert_holds_wedge(const Target *target, const Pixels *expected)
{
    Pixels found = stencil_picture(target, 1);
    assert_pixels_not_blank(expected);
    assert_same_pixels(&found, expected, 1);
}

static GLint renderbuffer_integer(GLenum name)
{
    GLint value = -1;
    glGetRenderbufferParameteriv(GL_RENDERBUFFER, name, &value);
    return value;
}

static void queries_report_the_samples(void **state)
{
    Layout layout = *(Layout *)*state;
    for (Profile profile = 0; profile < PROFILE_COUNT; profile++) {
        EGLContext context = open_context(profile, NULL);
        if (layout.color && profile == PROFILE_ES && !GLAD_GL_ES_VERSION_3_1)
            skip();
        open_mixed_target(layout);
        GLint samples = renderbuffer_integer(GL_RENDERBUFFER_SAMPLES);
        assert_in_range(samples, layout.raster, layout.raster < 4 ? 4 : layout.raster);
        assert_int_equal(renderbuffer_integer(GL_RENDERBUFFER_WIDTH), MIXED_SIZE);
        assert_int_equal(state_integer(GL_SAMPLES), samples);
        assert_int_equal(state_integer(GL_SAMPLE_BUFFERS), 1);
        assert_int_equal(state_integer(GL_DEPTH_SAMPLES_NV), samples);
        assert_int_equal(state_integer(GL_STENCIL_SAMPLES_NV), samples);
        assert_int_equal(state_integer(GL_COLOR_SAMPLES_NV), layout.color);
        glStencilFunc(GL_EQUAL, 77, 0xFF);
        assert_int_equal(state_integer(GL_STENCIL_REF), 77);
        assert_gl_error(GL_NO_ERROR);
        close_context(context);
    }
}

static void only_depth_and_stencil_exceed_the_driver(void **state)
{
    (void)state;
    EGLContext context = open_context(PROFILE_COMPATIBILITY, NULL);
    open_mixed_target((Layout){0, 16});
    GLint most = state_integer(GL_MAX_SAMPLES);
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, most + 1, GL_RGBA8, 8, 8);
    assert_int_not_equal(glGetError(), GL_NO_ERROR);
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, most + 17, GL_DEPTH24_STENCIL8, 8, 8);
    assert_int_not_equal(glGetError(), GL_NO_ERROR);
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, 8, GL_DEPTH24_STENCIL8, -1, 8);
    assert_gl_error(GL_INVALID_VALUE);
    assert_int_equal(state_integer(GL_SAMPLES), 16); /* as before the calls that failed */
    close_context(context);
}

static void unlike_depth_and_stencil_are_incomplete(void **state)
{
    (void)state;
    EGLContext context = open_context(PROFILE_COMPATIBILITY, NULL);
    open_mixed_target((Layout){0, 8});
    GLuint depth;
    glGenRenderbuffers(1, &depth);
    glBindRenderbuffer(GL_RENDERBUFFER, depth);
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, 16, GL_DEPTH24_STENCIL8, 8, 8);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_RENDERBUFFER, depth);
    assert_int_equal(glCheckFramebufferStatus(GL_FRAMEBUFFER),
                     GL_FRAMEBUFFER_INCOMPLETE_MULTISAMPLE);
    clear_all();
    assert_gl_error(GL_INVALID_FRAMEBUFFER_OPERATION);
    glRecti(0, 0, 9, 9);
    assert_gl_error(GL_INVALID_FRAMEBUFFER_OPERATION);
    fill(wedge());
    assert_gl_error(GL_INVALID_FRAMEBUFFER_OPERATION);

    glDeleteRenderbuffers(1, &depth);
    assert_complete();
    assert_int_equal(state_integer(GL_DEPTH_SAMPLES_NV), 0);
    close_context(context);
}

static void solid_scenes_never_need_the_planes(void **state)
{
    EGLContext context = open_context(PROFILE_COMPATIBILITY, "");
    Target target = open_mixed_target(*(Layout *)*state);
    for (int frame = 0; frame < 3; frame++)
        assert_int_equal(wedge_picture(&target).at[20][20].a, 255);
    assert_int_equal(nvprEmuCounter(NVPR_EMU_PLANE_USES), 0);

    stencil_wedge();
    assert_int_equal(nvprEmuCounter(NVPR_EMU_PLANE_USES), 0);
    assert_int_equal(stencil_at(&target, 20, 20), 1);
    uint64_t uses = nvprEmuCounter(NVPR_EMU_PLANE_USES);
    assert_true(uses > 0);
    wedge_picture(&target);
    assert_int_equal(nvprEmuCounter(NVPR_EMU_PLANE_USES), uses);
    close_context(context);
}

static void clears_obey_masks_and_the_scissor(void **state)
{
    EGLContext context = open_context(PROFILE_COMPATIBILITY, NULL);
    Target target = open_mixed_target(*(Layout *)*state);
    Pixels expected = wedge_picture(&target);
    glClearBufferiv(GL_STENCIL, 0, &(GLint){0x30});
    glStencilMask(0x1F);
    glClearBufferfi(GL_DEPTH_STENCIL, 0, 1, 0x46);
    stencil_picture(&target, 0x26);
    assert_all_pixels(&target, white, 0);

    stencil_wedge();
    glStencilMask(0xFE);
    glClear(GL_STENCIL_BUFFER_BIT);
    assert_holds_wedge(&target, &expected);

    glEnable(GL_SCISSOR_TEST);
    glScissor(0, 0, MIXED_SIZE, 20);
    glClearBufferiv(GL_STENCIL, 0, &(GLint){2});
    glDisable(GL_SCISSOR_TEST);
    memset(&expected, 0, sizeof *expected.at * 20);
    assert_holds_wedge(&target, &expected);
    close_context(context);
}

static void blit_stencil(const Target *from, const Target *to, int size)
{
    glBindFramebuffer(GL_READ_FRAMEBUFFER, from->framebuffer);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, to->framebuffer);
    glBlitFramebuffer(0, 0, MIXED_SIZE, MIXED_SIZE, 0, 0, size, size, GL_STENCIL_BUFFER_BIT,
                      GL_NEAREST);
}

static void blits_copy_resolve_and_replicate(void **state)
{
    EGLContext context = open_context(PROFILE_COMPATIBILITY, NULL);
    Target single = open_target(MIXED_SIZE, MIXED_SIZE, 0);
    Target other = open_mixed_target((Layout){0, 4});
    Target copy = open_mixed_target(*(Layout *)*state);
    Target source = open_mixed_target(*(Layout *)*state);
    Pixels expected = wedge_picture(&source);
    stencil_wedge();
    blit_stencil(&source, &copy, MIXED_SIZE);
    assert_holds_wedge(&copy, &expected);

    blit_stencil(&source, &single, MIXED_SIZE);
    assert_int_equal(stencil_at(&single, 20, 20), 1);
    assert_int_equal(stencil_at(&single, 44, 44), 0);
    expected = stencil_picture(&single, 1);
    blit_stencil(&single, &copy, MIXED_SIZE);
    assert_holds_wedge(&copy, &expected);

    blit_stencil(&source, &other, MIXED_SIZE);
    assert_gl_error(GL_INVALID_OPERATION);
    blit_stencil(&source, &single, MIXED_SIZE / 2);
    assert_gl_error(GL_INVALID_OPERATION);
    close_context(context);
}

static void storage_can_be_resized_and_made_ordinary(void **state)
{
    (void)state;
    EGLContext context = open_context(PROFILE_COMPATIBILITY, NULL);
    Target target = open_mixed_target((Layout){0, 16});
    Pixels expected = wedge_picture(&target);
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, 8, GL_DEPTH24_STENCIL8, 5, 5);
    stencil_wedge();
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, 16, GL_DEPTH24_STENCIL8, 99, 99);
    clear_all();
    stencil_wedge();
    assert_holds_wedge(&target, &expected);

    glRenderbufferStorage(GL_RENDERBUFFER, GL_DEPTH24_STENCIL8, MIXED_SIZE, MIXED_SIZE);
    assert_int_equal(state_integer(GL_SAMPLES), 0);
    clear_all();
    stencil_wedge();
    assert_int_equal(stencil_at(&target, 20, 20), 1);
    close_context(context);
}

static void assert_images_outlive_their_names(bool are_deleted_elsewhere)
{
    EGLContext context = open_context(PROFILE_COMPATIBILITY, NULL);
    Target target = open_mixed_target((Layout){0, 16});
    Pixels expected = wedge_picture(&target);
    stencil_wedge();
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    if (are_deleted_elsewhere) {
        EGLContext other = open_shared_context(PROFILE_COMPATIBILITY, NULL, context);
        glDeleteRenderbuffers(2, target.renderbuffers);
        close_context(other);
        assert_true(headless_make_current(context));
    } else {
        glDeleteRenderbuffers(2, target.renderbuffers);
    }

    /* Some drivers hand the names out again at once; the older call lets any be taken. */
    PFNGLBINDRENDERBUFFERPROC bind_renderbuffer_ext =
        (PFNGLBINDRENDERBUFFERPROC)eglGetProcAddress("glBindRenderbufferEXT");
    for (int i = 0; i < 2; i++) {
        bind_renderbuffer_ext(GL_RENDERBUFFER, target.renderbuffers[i]);
        glRenderbufferStorageMultisample(GL_RENDERBUFFER, 8 * i, i ? GL_DEPTH24_STENCIL8 : GL_RGBA8,
                                         MIXED_SIZE, MIXED_SIZE);
    }
    glBindFramebuffer(GL_FRAMEBUFFER, target.framebuffer);
    assert_holds_wedge(&target, &expected);
    assert_int_equal(state_integer(GL_STENCIL_SAMPLES_NV), 16);

    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER,
                              target.renderbuffers[0]);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_DEPTH_STENCIL_ATTACHMENT, GL_RENDERBUFFER,
                              target.renderbuffers[1]);
    assert_int_equal(state_integer(GL_STENCIL_SAMPLES_NV), 8);
    close_context(context);
}

static void an_image_outlives_its_name_in_an_unbound_framebuffer(void **state)
{
    (void)state;
    assert_images_outlive_their_names(false);
}

static void an_image_outlives_its_deletion_by_another_context(void **state)
{
    (void)state;
    assert_images_outlive_their_names(true);
}

static void a_deleted_image_stays_until_it_is_replaced(void **state)
{
    (void)state;
    EGLContext context = open_context(PROFILE_COMPATIBILITY, NULL);
    Target target = open_mixed_target((Layout){0, 16});
    Pixels expected = wedge_picture(&target);
    stencil_wedge();
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    glDeleteRenderbuffers(1, &target.renderbuffers[1]);
    glBindFramebuffer(GL_FRAMEBUFFER, target.framebuffer);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER,
                              target.renderbuffers[0]);
    GLuint unused_name = target.renderbuffers[1] + 1000;
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_DEPTH_STENCIL_ATTACHMENT, GL_RENDERBUFFER,
                              unused_name);
    assert_gl_error(GL_INVALID_OPERATION);
    assert_holds_wedge(&target, &expected);
    close_context(context);
}

static void contexts_share_the_samples(void **state)
{
    (void)state;
    EGLContext first = open_context(PROFILE_COMPATIBILITY, NULL);
    Target target = open_mixed_target((Layout){0, 16});
    Pixels expected = wedge_picture(&target);
    stencil_wedge();
    glFinish();
    EGLContext second = open_shared_context(PROFILE_COMPATIBILITY, NULL, first);
    close_context(first);
    Target other = open_mixed_target((Layout){0, 8});
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_DEPTH_STENCIL_ATTACHMENT, GL_RENDERBUFFER,
                              target.renderbuffers[1]);
    assert_holds_wedge(&other, &expected);
    close_context(second);
}

static void each_layer_of_an_array_has_its_own_samples(void **state)
{
    (void)state;
    EGLContext context = open_context(PROFILE_COMPATIBILITY, NULL);
    if (!GLAD_GL_ARB_direct_state_access)
        skip();
    Target target = open_mixed_target((Layout){0, 16});
    Pixels expected = wedge_picture(&target);
    GLuint array, framebuffer = target.framebuffer;
    glCreateTextures(GL_TEXTURE_2D_MULTISAMPLE_ARRAY, 1, &array);
    glTextureStorage3DMultisample(array, 16, GL_DEPTH24_STENCIL8, MIXED_SIZE, MIXED_SIZE, 2, true);
    GLfloat samples = 0, height = 0;
    glGetTextureLevelParameterfv(array, 0, GL_TEXTURE_SAMPLES, &samples);
    glGetTextureLevelParameterfv(array, 0, GL_TEXTURE_HEIGHT, &height);
    assert_true(samples == 16 && height == MIXED_SIZE);

    for (int layer = 0; layer < 2; layer++) {
        glBindFramebuffer(GL_FRAMEBUFFER, 0);
        glNamedFramebufferTextureLayer(framebuffer, GL_DEPTH_STENCIL_ATTACHMENT, array, 0, layer);
        assert_int_equal(glCheckNamedFramebufferStatus(framebuffer, GL_FRAMEBUFFER),
                         GL_FRAMEBUFFER_COMPLETE);
        glClearNamedFramebufferiv(framebuffer, GL_STENCIL, 0, &layer);
    }
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    stencil_picture(&target, 1);
    assert_all_pixels(&target, white, 0);
    glFramebufferTextureLayer(GL_FRAMEBUFFER, GL_DEPTH_STENCIL_ATTACHMENT, array, 0, 0);
    stencil_wedge();
    assert_holds_wedge(&target, &expected);
    close_context(context);
}

static void a_layer_is_attached_until_it_is_replaced(void **state)
{
    (void)state;
    EGLContext context = open_context(PROFILE_COMPATIBILITY, NULL);
    Target target = open_mixed_target((Layout){0, 16});
    Pixels expected = wedge_picture(&target);
    GLuint texture;
    glGenTextures(1, &texture);
    glBindTexture(GL_TEXTURE_2D_MULTISAMPLE_ARRAY, texture);
    glTexImage3DMultisample(GL_TEXTURE_2D_MULTISAMPLE_ARRAY, 16, GL_DEPTH24_STENCIL8, MIXED_SIZE,
                            MIXED_SIZE, 2, true);
    for (int layer = 0; layer < 2; layer++) {
        glFramebufferTextureLayer(GL_FRAMEBUFFER, GL_DEPTH_STENCIL_ATTACHMENT, texture, 0, layer);
        glClearBufferiv(GL_STENCIL, 0, &(GLint){0});
    }
    stencil_wedge();
    glFramebufferTextureLayer(GL_FRAMEBUFFER, GL_DEPTH_STENCIL_ATTACHMENT, texture + 1000, 0, 0);
    assert_int_not_equal(glGetError(), GL_NO_ERROR); /* which one depends on the GL version */
    assert_holds_wedge(&target, &expected);

    glDeleteTextures(1, &texture);
    glBindTexture(GL_TEXTURE_2D_MULTISAMPLE, texture);
    glTexImage2DMultisample(GL_TEXTURE_2D_MULTISAMPLE, 16, GL_DEPTH24_STENCIL8, MIXED_SIZE,
                            MIXED_SIZE, true);
    glFramebufferTexture(GL_FRAMEBUFFER, GL_DEPTH_STENCIL_ATTACHMENT, texture, 0);
    assert_int_equal(glCheckFramebufferStatus(GL_FRAMEBUFFER), GL_FRAMEBUFFER_COMPLETE);
    close_context(context);
}

static void a_refused_layer_is_ignored_before_samples_are_mixed(void **state)
{
    (void)state;
    EGLContext context = open_context(PROFILE_COMPATIBILITY, NULL);
    GLuint framebuffer, texture, stencil;
    glGenFramebuffers(1, &framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glGenTextures(1, &texture);
    glBindTexture(GL_TEXTURE_2D_ARRAY, texture);
    glTexImage3D(GL_TEXTURE_2D_ARRAY, 0, GL_RGBA8, 1, 1, 2, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 (Rgba[2]){0});
    glFramebufferTextureLayer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, texture, 0, 0);
    glFramebufferTextureLayer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, texture + 1000, 0, 1);
    assert_int_not_equal(glGetError(), GL_NO_ERROR);

    glGenRenderbuffers(1, &stencil);
    glBindRenderbuffer(GL_RENDERBUFFER, stencil);
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, 16, GL_STENCIL_INDEX8, 1, 1);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_STENCIL_ATTACHMENT, GL_RENDERBUFFER, stencil);
    glClearBufferfv(GL_COLOR, 0, (float[]){1, 0, 1, 1});
    Rgba layers[2];
    glGetTexImage(GL_TEXTURE_2D_ARRAY, 0, GL_RGBA, GL_UNSIGNED_BYTE, layers);
    assert_int_equal(packed(layers[0]), 0xFF00FFFF);
    assert_int_equal(packed(layers[1]), 0);
    close_context(context);
}

static void a_colour_texture_is_drawn_to_and_read_directly(void **state)
{
    (void)state;
    for (Profile profile = 0; profile < PROFILE_COUNT; profile++) {
        EGLContext context = open_context(profile, NULL);
        open_mixed_target((Layout){0, 8});
        GLuint texture;
        glGenTextures(1, &texture);
        glBindTexture(GL_TEXTURE_2D, texture);
        glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture, 0);
        assert_int_equal(glCheckFramebufferStatus(GL_FRAMEBUFFER),
                         GL_FRAMEBUFFER_INCOMPLETE_ATTACHMENT);
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, 9, 9, 0, GL_RGBA, GL_UNSIGNED_BYTE, NULL);
        glClearBufferfv(GL_COLOR, 0, (float[]){1, 0, 1, 1});
        Rgba color = {0};
        glReadPixels(8, 8, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, &color);
        assert_int_equal(packed(color), 0xFF00FFFF);
        assert_gl_error(GL_NO_ERROR);
        close_context(context);
    }
}

static void a_framebuffer_without_colour_fills_the_stencil_of_another(void **state)
{
    EGLContext context = open_context(PROFILE_COMPATIBILITY, NULL);
    Target target = open_mixed_target(*(Layout *)*state);
    Pixels expected = wedge_picture(&target);
    GLuint bare;
    glGenFramebuffers(1, &bare);
    glBindFramebuffer(GL_FRAMEBUFFER, bare);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_STENCIL_ATTACHMENT, GL_RENDERBUFFER,
                              target.renderbuffers[1]);
    stencil_wedge();
    glBindFramebuffer(GL_FRAMEBUFFER, target.framebuffer);
    assert_holds_wedge(&target, &expected);
    close_context(context);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        test_with_each_layout(queries_report_the_samples),
        cmocka_unit_test(only_depth_and_stencil_exceed_the_driver),
        cmocka_unit_test(unlike_depth_and_stencil_are_incomplete),
        test_with(solid_scenes_never_need_the_planes, 0, 8),
        test_with(solid_scenes_never_need_the_planes, 4, 16),
        test_with(clears_obey_masks_and_the_scissor, 0, 4),
        test_with(clears_obey_masks_and_the_scissor, 0, 16),
        test_with(blits_copy_resolve_and_replicate, 0, 8),
        test_with(blits_copy_resolve_and_replicate, 4, 16),
        cmocka_unit_test(storage_can_be_resized_and_made_ordinary),
        cmocka_unit_test(an_image_outlives_its_name_in_an_unbound_framebuffer),
        cmocka_unit_test(an_image_outlives_its_deletion_by_another_context),
        cmocka_unit_test(a_deleted_image_stays_until_it_is_replaced),
        cmocka_unit_test(contexts_share_the_samples),
        cmocka_unit_test(each_layer_of_an_array_has_its_own_samples),
        cmocka_unit_test(a_layer_is_attached_until_it_is_replaced),
        cmocka_unit_test(a_refused_layer_is_ignored_before_samples_are_mixed),
        cmocka_unit_test(a_colour_texture_is_drawn_to_and_read_directly),
        test_with(a_framebuffer_without_colour_fills_the_stencil_of_another, 0, 4),
        test_with(a_framebuffer_without_colour_fills_the_stencil_of_another, 4, 16),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
