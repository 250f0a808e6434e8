/* The layer follows contexts through their lives. */
#include "tests/support/gl_test.h"

#include <EGL/eglext.h>
#include <pthread.h>
#include <sys/wait.h>
#include <unistd.h>

enum { PATH = 7, SIZE = 32 };

/* eglTerminate unloads the driver, whose leaks LeakSanitizer can then not tell from ours. */
__attribute__((visibility("default"))) int __lsan_is_turned_off(void);
int __lsan_is_turned_off(void)
{
    return true;
}

static void define_square(void)
{
    static const char square[] = "M0 0H32V32H0Z";
    glPathStringNV(PATH, GL_PATH_FORMAT_SVG_NV, sizeof square - 1, square);
}

/* Leaves the draw pending, as the last thing that the program did. */
static Target start_white_square(void)
{
    Target target = open_target(SIZE, SIZE, 0);
    define_square();
    glEnable(GL_STENCIL_TEST);
    glStencilFunc(GL_NOTEQUAL, 0, 0xFF);
    glStencilOp(GL_KEEP, GL_KEEP, GL_ZERO);
    glStencilThenCoverFillPathNV(PATH, GL_COUNT_UP_NV, 0xFF, GL_BOUNDING_BOX_NV);
    return target;
}

static void every_profile_is_emulated_and_draws_as_before(void **state)
{
    (void)state;
    for (Profile profile = 0; profile < PROFILE_COUNT; profile++) {
        EGLContext context = open_context(profile, NULL);
        glClearColor(1, 0, 1, 1);
        glClearStencil(5);
        Target target = target_create(9, 9, 0);
        assert_int_equal(packed(color_at(&target, 8, 8)), 0xFF00FFFF);
        assert_int_equal(stencil_at(&target, 8, 8), 5);
        assert_gl_error(GL_NO_ERROR);
        close_context(context);
        assert_false(nvprEmuIsEmulated());
    }
}

static void paths_belong_to_the_share_group(void **state)
{
    (void)state;
    EGLContext first = open_context(PROFILE_COMPATIBILITY, NULL);
    define_square();
    EGLContext stranger = open_context(PROFILE_COMPATIBILITY, NULL);
    assert_false(glIsPathNV(PATH));
    EGLContext second = open_shared_context(PROFILE_COMPATIBILITY, NULL, first);
    close_context(first);
    EGLContext third = open_shared_context(PROFILE_COMPATIBILITY, NULL, second);
    close_context(second);
    assert_true(glIsPathNV(PATH));
    close_context(third);
    close_context(stranger);
}

static void a_destroyed_context_lives_until_it_is_released(void **state)
{
    (void)state;
    EGLContext context = open_context(PROFILE_COMPATIBILITY, NULL);
    Target target = start_white_square();
    assert_true(eglDestroyContext(headless_display(), context));
    assert_true(glIsPathNV(PATH));
    assert_int_equal(packed(color_at(&target, 1, 1)), 0xFFFFFFFF);
    assert_true(eglReleaseThread());
    assert_false(nvprEmuIsEmulated());
}

static void terminating_the_display_ends_its_paths(void **state)
{
    (void)state;
    for (int round = 0; round < 3; round++) {
        open_context(PROFILE_COMPATIBILITY, NULL);
        assert_false(glIsPathNV(PATH));
        start_white_square();
        assert_true(eglTerminate(headless_display()));
        assert_true(eglReleaseThread());
    }
}

static void a_failed_switch_keeps_the_current_context(void **state)
{
    (void)state;
    EGLContext context = open_context(PROFILE_CORE, NULL);
    define_square();
    assert_false(headless_make_current(&context));
    assert_int_equal(eglGetError(), EGL_BAD_CONTEXT);
    assert_true(glIsPathNV(PATH));
    close_context(context);
}

static void switching_contexts_draws_what_is_pending(void **state)
{
    (void)state;
    EGLContext drawer = open_context(PROFILE_COMPATIBILITY, NULL);
    Target target = start_white_square();
    EGLContext reader = open_shared_context(PROFILE_COMPATIBILITY, NULL, drawer);
    glGenFramebuffers(1, &target.framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, target.framebuffer);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER,
                              target.renderbuffers[0]);
    assert_int_equal(packed(color_at(&target, 1, 1)), 0xFFFFFFFF);
    close_context(reader);
    close_context(drawer);
}

static void *find_the_square(void *context)
{
    bool is_found = !nvprEmuIsEmulated() && headless_make_current(context) && glIsPathNV(PATH);
    return eglReleaseThread() && is_found ? context : NULL;
}

static void a_context_moves_between_threads(void **state)
{
    (void)state;
    EGLContext moving = open_context(PROFILE_CORE, NULL);
    define_square();
    EGLContext staying = open_context(PROFILE_CORE, NULL);
    pthread_t thread;
    void *found = NULL;
    assert_int_equal(pthread_create(&thread, NULL, find_the_square, moving), 0);
    assert_int_equal(pthread_join(thread, &found), 0);
    assert_non_null(found);
    assert_true(nvprEmuIsEmulated());
    assert_false(glIsPathNV(PATH));
    close_context(moving);
    close_context(staying);
}

static void path_commands_do_nothing_where_there_is_no_emulation(void **state)
{
    (void)state;
    close_context(open_context(PROFILE_CORE, NULL));
    assert_int_equal(glGenPathsNV(1), 0);
    assert_int_equal(nvprEmuCounter(NVPR_EMU_BATCHES), 0);
    nvprEmuShowTiles(true);

    assert_true(eglBindAPI(EGL_OPENGL_ES_API));
    EGLContext old = eglCreateContext(headless_display(), EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, NULL);
    if (!old) /* the driver has no OpenGL ES 1 */
        skip();
    assert_true(headless_make_current(old));
    assert_false(nvprEmuIsEmulated());
    define_square();
    glStencilFillPathNV(PATH, GL_COUNT_UP_NV, 0xFF);
    close_context(old);
}

static void a_forked_child_leaves_pending_draws_to_its_parent(void **state)
{
    (void)state;
    EGLContext context = open_context(PROFILE_COMPATIBILITY, NULL);
    Target target = start_white_square();
    pid_t child = fork();
    if (!child)
        _exit(nvprEmuIsEmulated());
    int status = -1;
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_int_equal(status, 0);
    assert_int_equal(packed(color_at(&target, 1, 1)), 0xFFFFFFFF);
    close_context(context);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_profile_is_emulated_and_draws_as_before),
        cmocka_unit_test(paths_belong_to_the_share_group),
        cmocka_unit_test(a_destroyed_context_lives_until_it_is_released),
        cmocka_unit_test(terminating_the_display_ends_its_paths),
        cmocka_unit_test(a_failed_switch_keeps_the_current_context),
        cmocka_unit_test(switching_contexts_draws_what_is_pending),
        cmocka_unit_test(a_context_moves_between_threads),
        cmocka_unit_test(path_commands_do_nothing_where_there_is_no_emulation),
        cmocka_unit_test(a_forked_child_leaves_pending_draws_to_its_parent),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
