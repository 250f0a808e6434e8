/*
 * An internal compute shader that does not compile is reported once, and the CPU back end takes
 * over. This links the library without its libglvnd part, and corrupts sources through the loader.
 */
#include "tests/support/debug_messages.h"
#include "tests/support/pictures.h"

enum { SIZE = 48, FRAME_COUNT = 3 };

static struct {
    int failing_index; /* among the compute shaders, in order of compilation */
    int source_count;
} injection;

static void GLAD_API_PTR set_shader_source(GLuint shader, GLsizei count,
                                           const GLchar *const *strings, const GLint *lengths)
{
    static const GLchar *const invalid_source = "#version 430\n#error injected_failure\n";
    PFNGLSHADERSOURCEPROC set_source = (PFNGLSHADERSOURCEPROC)eglGetProcAddress("glShaderSource");
    GLint type = GL_NONE;
    ((PFNGLGETSHADERIVPROC)eglGetProcAddress("glGetShaderiv"))(shader, GL_SHADER_TYPE, &type);
    if (type == GL_COMPUTE_SHADER && injection.source_count++ == injection.failing_index)
        set_source(shader, 1, &invalid_source, NULL);
    else
        set_source(shader, count, strings, lengths);
}

static NvprEmuProc load_function(const char *name)
{
    return strcmp(name, "glShaderSource") == 0 ? (NvprEmuProc)set_shader_source
                                               : eglGetProcAddress(name);
}

typedef struct {
    Rgba *pixels;
    uint64_t cpu_tile_count;
    DebugMessages messages;
} Result;

/* A `failing_index` of -1 injects no failure. */
static void draw_frames(int failing_index, Result *result)
{
    injection.failing_index = failing_index;
    injection.source_count = 0;
    EGLContext context = headless_context(PROFILE_COMPATIBILITY, NULL);
    NvprEmuContext *emulation = nvprEmuCreateContext(load_function, NULL, NVPR_EMU_SEES_EVERY_CALL);
    assert_true(context && emulation && headless_make_current(context));
    nvprEmuMakeCurrent(emulation);
    assert_true(gladLoadGL(nvprEmuGetProcAddress));
    if (!GLAD_GL_VERSION_4_3)
        skip();
    Target target = open_target(SIZE, SIZE, 0);
    collect_debug_messages(&result->messages);
    glDebugMessageControl(GL_DONT_CARE, GL_DEBUG_TYPE_PERFORMANCE, GL_DONT_CARE, 0, NULL, GL_FALSE);
    use_usual_cover();
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);

    Random random = random_from(1);
    for (int frame = 0; frame < FRAME_COUNT; frame++) {
        use_random_color(&random, false);
        fill(random_curved_path(&random, SIZE));
        glFlush();
    }
    result->pixels = target_read_color(&target);
    result->cpu_tile_count = nvprEmuCounter(NVPR_EMU_CPU_TILES);
    assert_non_null(result->pixels);
    assert_int_equal(nvprEmuCounter(NVPR_EMU_BATCHED_COVERS), FRAME_COUNT);
    assert_gl_error(GL_NO_ERROR);
    nvprEmuDestroyContext(emulation);
    close_context(context);
}

static void each_compute_shader_failure_falls_back_to_the_cpu(void **state)
{
    (void)state;
    static Result expected, actual;
    draw_frames(-1, &expected);
    int shader_count = injection.source_count;
    assert_true(shader_count > 0);
    assert_int_equal(expected.cpu_tile_count, 0);
    assert_int_equal(expected.messages.count, 0);
    assert_memory_not_equal(expected.pixels, expected.pixels + 1, (SIZE * SIZE - 1) * sizeof(Rgba));

    for (int index = 0; index < shader_count; index++) {
        draw_frames(index, &actual);
        assert_int_equal(injection.source_count, index + 1); /* none is compiled afterwards */
        assert_int_equal(actual.messages.count, 1);
        assert_int_equal(actual.messages.items[0].severity, GL_DEBUG_SEVERITY_HIGH);
        assert_non_null(strstr(actual.messages.items[0].text, "injected_failure"));
        assert_true(actual.cpu_tile_count > 0);
        assert_memory_equal(actual.pixels, expected.pixels, SIZE * SIZE * sizeof(Rgba));
        free(actual.pixels);
    }
    free(expected.pixels);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_compute_shader_failure_falls_back_to_the_cpu),
    };
    setenv("NVPR_EMU_FORCE", "1", true);
    setenv("NVPR_EMU_DEBUG", "gpu", true);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
