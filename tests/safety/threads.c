/* Threads draw and edit the same paths, while others fork, exit, or have no context. */
#include "tests/support/next_draw.h"

#include <glob.h>
#include <pthread.h>
#include <sched.h>
#include <spawn.h>
#include <stdatomic.h>
#include <sys/wait.h>
#include <unistd.h>

enum { SIZE = 16, SQUARE = 1000, GLYPHS = 2000, THREADS = 3, ROUNDS = 40, EXIT_STATUS = 42 };

typedef struct {
    EGLContext context;
    Target target;
    int rounds;
    atomic_int right_rounds;
    pthread_t thread;
} Worker;

static Worker workers[THREADS];

/* Every version of the square holds the middle of the picture, and none holds its corner. */
static void define_square(int round)
{
    float side = (float)(10 + round % 3);
    glPathCommandsNV(SQUARE, 1, (GLubyte[]){GL_RECT_NV}, 4, GL_FLOAT, (float[]){2, 2, side, side});
}

static bool draws_shared_paths(const Target *target, int round)
{
    glClear(GL_COLOR_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
    fill(SQUARE);
    define_square(round); /* with that draw pending, and those of the other threads */
    glPathParameterfNV(SQUARE, GL_PATH_STROKE_WIDTH_NV, (float)(1 + round % 2));
    glStencilThenCoverStrokePathNV(SQUARE, 1, 0xFF, GL_BOUNDING_BOX_NV);
    glPathGlyphRangeNV(GLYPHS, GL_STANDARD_FONT_NAME_NV, "Sans", 0, 'A', 8, GL_USE_MISSING_GLYPH_NV,
                       ~0u, 8);
    glStencilFillPathNV(GLYPHS + (GLuint)round % 8, GL_COUNT_UP_NV, 0xFF);
    glDeletePathsNV(GLYPHS, round % 8);

    Rgba pixels[SIZE * SIZE];
    glReadPixels(0, 0, target->width, target->height, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
    return packed(pixels[0]) == 0 && packed(pixels[8 * SIZE + 8]) == 0xFFFFFFFF &&
           glIsPointInFillPathNV(SQUARE, 1, 8, 8) && glGetError() == GL_NO_ERROR;
}

static void *work(void *argument)
{
    Worker *worker = argument;
    for (int round = 0; round < worker->rounds; round++) {
        worker->right_rounds +=
            headless_make_current(worker->context) && draws_shared_paths(&worker->target, round);
        if (round % 4 == 0)
            eglReleaseThread();
    }
    eglReleaseThread();
    return NULL;
}

static void start_workers(int rounds)
{
    for (int i = 0; i < THREADS; i++) {
        workers[i].context = open_shared_context(PROFILE_COMPATIBILITY, i ? "cpu" : "gpu",
                                                 i ? workers[0].context : EGL_NO_CONTEXT);
        workers[i].target = open_target(SIZE, SIZE, 0);
        workers[i].rounds = rounds;
        workers[i].right_rounds = 0;
        use_usual_cover();
        define_square(0);
    }
    assert_true(headless_make_current(EGL_NO_CONTEXT));
    for (int i = 0; i < THREADS; i++)
        assert_int_equal(pthread_create(&workers[i].thread, NULL, work, &workers[i]), 0);
}

static void finish_workers(void)
{
    for (int i = 0; i < THREADS; i++) {
        assert_int_equal(pthread_join(workers[i].thread, NULL), 0);
        assert_int_equal(workers[i].right_rounds, ROUNDS);
        close_context(workers[i].context);
    }
}

static int status_of(pid_t child)
{
    int status = -1;
    assert_int_equal(waitpid(child, &status, 0), child);
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

static void threads_share_paths_while_another_forks(void **state)
{
    (void)state;
    start_workers(ROUNDS);
    for (int i = 0; i < 5; i++) {
        assert_int_equal(glGenPathsNV(1), 0); /* this thread has no context */
        pid_t child = fork();
        if (!child)
            _exit(nvprEmuIsEmulated() || glIsPathNV(SQUARE) ? 1 : EXIT_STATUS);
        assert_int_equal(status_of(child), EXIT_STATUS);
    }
    finish_workers();
}

static void contexts_join_and_leave_a_busy_group(void **state)
{
    (void)state;
    start_workers(ROUNDS);
    for (int i = 0; i < 4; i++) {
        EGLContext context = headless_context(PROFILE_COMPATIBILITY, workers[0].context);
        assert_true(headless_make_current(context));
        Target target = open_target(SIZE, SIZE, 0);
        use_usual_cover();
        assert_true(draws_shared_paths(&target, i));
        fill(SQUARE);
        close_context(context);
    }
    finish_workers();
}

static size_t count_threads(void)
{
    glob_t tasks;
    assert_int_equal(glob("/proc/self/task/*", 0, NULL, &tasks), 0);
    size_t count = tasks.gl_pathc;
    globfree(&tasks);
    return count;
}

/* The target's lower half, whose upper side is very many edges. */
static GLuint path_of_many_edges(int width)
{
    enum { EDGES = 100000 };
    static GLubyte commands[EDGES];
    static float coords[EDGES];
    memset(commands, GL_HORIZONTAL_LINE_TO_NV, EDGES);
    for (int i = 0; i < EDGES; i++)
        coords[i] = (float)(width * i) / (EDGES - 2);
    commands[0] = commands[EDGES - 1] = GL_VERTICAL_LINE_TO_NV;
    coords[0] = 0.5f * SIZE;
    coords[EDGES - 1] = 0;
    return path_of((Steps){commands, EDGES, coords, EDGES});
}

static void a_large_draw_is_shared_with_threads_of_the_context(void **state)
{
    (void)state;
    enum { WIDTH = 8 * SIZE };
    cpu_set_t processors;
    if (sched_getaffinity(0, sizeof processors, &processors) || CPU_COUNT(&processors) < 2)
        skip();
    EGLContext context = open_context(PROFILE_COMPATIBILITY, "cpu");
    Target target = open_target(WIDTH, SIZE, 0);
    use_usual_cover();
    assert_true(next_draw_is_right(&target));
    size_t threads = count_threads();

    GLuint path = path_of_many_edges(WIDTH);
    for (int x = 0; x < WIDTH; x += SIZE) {
        glClear(GL_COLOR_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
        fill(path);
        assert_int_equal(packed(color_at(&target, x, SIZE / 2 - 1)), 0xFFFFFFFF);
        assert_int_equal(packed(color_at(&target, x, SIZE / 2)), 0);
    }
    assert_true(count_threads() > threads);
    close_context(context);
}

/* The workers make only calls that we serve, since exit takes the driver apart beneath them. */
static void *edit_for_ever(void *argument)
{
    Worker *worker = argument;
    if (!headless_make_current(worker->context) || !nvprEmuIsEmulated())
        _exit(EXIT_FAILURE); /* without a context, the calls below would be no-ops */
    for (;; worker->right_rounds++) {
        define_square(worker->right_rounds);
        glIsPointInStrokePathNV(SQUARE, 2, 8);
    }
    return NULL;
}

static void exit_while_threads_work(void)
{
    start_workers(0);
    for (int i = 0; i < THREADS; i++) {
        pthread_join(workers[i].thread, NULL);
        pthread_create(&workers[i].thread, NULL, edit_for_ever, &workers[i]);
        while (workers[i].right_rounds < ROUNDS)
            sched_yield();
    }
    exit(EXIT_STATUS);
}

static void a_thread_may_exit_while_others_work(void **state)
{
    (void)state;
    pid_t child;
    char *arguments[] = {"threads", "exit", NULL};
    assert_int_equal(posix_spawn(&child, "/proc/self/exe", NULL, NULL, arguments, environ), 0);
    assert_int_equal(status_of(child), EXIT_STATUS);
}

int main(int count, char **arguments)
{
    setenv("NVPR_EMU_FORCE", "1", true);
    if (count > 1 && !strcmp(arguments[1], "exit"))
        exit_while_threads_work();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(threads_share_paths_while_another_forks),
        cmocka_unit_test(contexts_join_and_leave_a_busy_group),
        cmocka_unit_test(a_large_draw_is_shared_with_threads_of_the_context),
        cmocka_unit_test(a_thread_may_exit_while_others_work),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
