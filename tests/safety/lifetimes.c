/* Contexts come and go, and leave neither memory nor GL objects behind. */
#include "tests/safety/allocations.h"
#include "tests/support/next_draw.h"
#include "tests/support/thorough.h"

#include <malloc.h>
#include <pthread.h>

enum { SIZE = 16, LONG_RUN = 10000, SETTLING_CYCLES = 200 };

/* For each cycle. The least block of malloc's, leaked each time, would be more. */
enum { MOST_BYTES_OF_DRIFT = 16 };

/* Mesa and most other drivers hand out the lowest names, or the next ones. */
static int count_objects(void)
{
    GLuint newest[4] = {glCreateProgram()};
    glGenTextures(1, &newest[1]);
    glGenBuffers(1, &newest[2]);
    glGenRenderbuffers(1, &newest[3]);
    int count = 0;
    for (GLuint name = 1; name < newest[0] + newest[1] + newest[2] + newest[3] + 1000; name++)
        count += glIsProgram(name) + glIsShader(name) + glIsTexture(name) + glIsBuffer(name) +
                 glIsRenderbuffer(name);
    glDeleteProgram(newest[0]);
    glDeleteTextures(1, &newest[1]);
    glDeleteBuffers(1, &newest[2]);
    glDeleteRenderbuffers(1, &newest[3]);
    return count;
}

static Target draw_and_leave_a_draw_pending(EGLContext shared, const char *debug)
{
    EGLContext context = open_shared_context(PROFILE_COMPATIBILITY, debug, shared);
    Target target = open_target(SIZE, SIZE, 0);
    use_usual_cover();
    assert_true(next_draw_is_right(&target));
    GLuint path = box_path(1, 1, 9, 9);
    fill(path);
    glDeletePathsNV(path, 1);
    assert_true(eglDestroyContext(headless_display(), context));
    assert_true(headless_make_current(EGL_NO_CONTEXT));
    return target;
}

/* The driver's too, so this shows the GL objects that have no name. */
static size_t heap_in_use(void)
{
    struct mallinfo2 heap = mallinfo2();
    return heap.uordblks + heap.hblkhd;
}

static void contexts_leave_nothing_behind(void **state)
{
    (void)state;
    close_context(open_context(PROFILE_COMPATIBILITY, NULL));
    size_t layers_own = allocations_live();
    EGLContext keeper = open_context(PROFILE_COMPATIBILITY, NULL);
    Target target = open_target(SIZE, SIZE, 0);
    use_usual_cover();
    size_t blocks = 0, heap = 0;
    int objects = 0, cycles = is_thorough() ? LONG_RUN : 8;
    for (int i = 0; i < cycles; i++) {
        bool shares = i % 2 == 0;
        Target left = draw_and_leave_a_draw_pending(shares ? keeper : EGL_NO_CONTEXT,
                                                    i % 100 == 2 ? "gpu" : "cpu");
        assert_true(headless_make_current(keeper));
        if (shares)
            glDeleteRenderbuffers(2, left.renderbuffers);
        if (shares && left.framebuffer != target.framebuffer) /* Mesa shares these too */
            glDeleteFramebuffers(1, &left.framebuffer);
        assert_true(next_draw_is_right(&target));
        if (i == SETTLING_CYCLES - 1)
            heap = heap_in_use();
        if (i == 1) { /* the keeper has now made all that it keeps */
            objects = count_objects();
            blocks = allocations_live();
        }
    }
    if (heap) {
        print_message("the heap went from %zu to %zu bytes\n", heap, heap_in_use());
        assert_in_range(heap_in_use(), 0, heap + (size_t)cycles * MOST_BYTES_OF_DRIFT);
    }
    assert_int_equal(allocations_live(), blocks);
    assert_int_equal(count_objects(), objects);
    close_context(keeper);
    assert_true(layers_own < blocks);
    assert_int_equal(allocations_live(), layers_own);
}

static void *end_without_releasing(void *context)
{
    bool has_path = headless_make_current(context) && glGenPathsNV(1);
    return has_path ? context : NULL;
}

static void a_thread_that_ends_lets_go_of_its_context(void **state)
{
    (void)state;
    size_t blocks = allocations_live();
    EGLContext context = open_context(PROFILE_COMPATIBILITY, NULL);
    assert_true(headless_make_current(EGL_NO_CONTEXT));
    pthread_t thread;
    void *result = NULL;
    assert_int_equal(pthread_create(&thread, NULL, end_without_releasing, context), 0);
    assert_int_equal(pthread_join(thread, &result), 0);
    assert_ptr_equal(result, context);
    close_context(context);
    assert_int_equal(allocations_live(), blocks);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(contexts_leave_nothing_behind),
        cmocka_unit_test(a_thread_that_ends_lets_go_of_its_context),
    };
    allocations_watch();
    return cmocka_run_group_tests(tests, NULL, NULL);
}
