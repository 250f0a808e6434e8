/* Once its paths have been seen at their scale, a frame asks neither malloc nor GL for memory. */
#include "tests/safety/allocations.h"
#include "tests/support/shaders.h"

#include <dlfcn.h>

enum { SIZE = 96, PATHS = 50, VIEWS = 4 };

static _Atomic int allocations; /* worker threads allocate too */
static GLuint paths[PATHS], program, textures[2];

static bool count_and_allow(void)
{
    allocations++;
    return false;
}

static void draw_paths(void)
{
    for (int i = 0; i < PATHS; i++) {
        glColor4f(0.5f, 0, 0, i % 2 ? 1 : 0.5f);
        glBindTexture(GL_TEXTURE_2D, textures[i % 2]);
        fill(paths[i]);
        glStencilThenCoverStrokePathNV(paths[i], 1, 0xFF, GL_CONVEX_HULL_NV);
    }
}

static void draw_frame(int view)
{
    glClear(GL_COLOR_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
    glLoadIdentity();
    glRotatef(3 * (float)view, 0, 0, 1);
    draw_paths();
    glStencilThenCoverFillPathInstancedNV(PATHS, GL_UNSIGNED_INT, paths, 0, GL_COUNT_UP_NV, 0xFF,
                                          GL_BOUNDING_BOX_OF_BOUNDING_BOXES_NV, GL_NONE, NULL);
    glUseProgram(program);
    draw_paths();
    glUseProgram(0);
    glEnable(GL_FOG);
    draw_paths();
    glDisable(GL_FOG);
    glFinish();
}

static int allocations_of_each_view(void)
{
    void (*refuse_in_driver)(Refusal *) =
        dlsym(dlopen(".libs/libEGL_strict.so", RTLD_NOW), "strict_vendor_refuse_when");
    allocations = 0;
    allocations_refuse_when(count_and_allow);
    refuse_in_driver(count_and_allow);
    for (int view = 0; view < VIEWS; view++)
        draw_frame(view);
    allocations_refuse_when(NULL);
    refuse_in_driver(NULL);
    return allocations;
}

static void a_steady_frame_allocates_nothing(void **state)
{
    start_picture(*(Setting *)*state, SIZE, SIZE);
    Random random = random_from(1);
    for (int i = 0; i < PATHS; i++)
        paths[i] = random_curved_path(&random, SIZE / 2.0);
    program = use_program(NULL, TINTED);
    glUseProgram(0);
    glGenTextures(2, textures);

    assert_true(allocations_of_each_view() > PATHS);
    assert_int_equal(allocations_of_each_view(), 0);
    assert_true(counted(NVPR_EMU_BATCHED_COVERS) > 0 && counted(NVPR_EMU_EXACT_COVERS) > 0);
    Picture picture = finish_picture();
    picture_free(&picture);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        test_in(a_steady_frame_allocates_nothing, "cpu", 0),
        test_in(a_steady_frame_allocates_nothing, "gpu", 0),
    };
    setenv("__EGL_VENDOR_LIBRARY_FILENAMES", "generated/strict_vendor.json", true);
    allocations_watch();
    return cmocka_run_group_tests(tests, NULL, NULL);
}
