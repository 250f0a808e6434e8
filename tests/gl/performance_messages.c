/* What NVPR_EMU_DEBUG=perf and stats print, and what KHR_debug receives. */
#include "tests/support/debug_messages.h"
#include "tests/support/pictures.h"

#include <unistd.h>

enum { SIZE = 32, DRAW_COUNT = 3, OUTPUT_SIZE = 1024 };

static EGLContext open_scene(const char *debug)
{
    EGLContext context = open_context(PROFILE_COMPATIBILITY, debug);
    open_target(SIZE, SIZE, 0);
    use_usual_cover();
    return context;
}

/* Points are never recorded in the draw list. */
static void draw_with_flushes(void)
{
    GLuint path = box_path(4, 4, 20, 20);
    for (int i = 0; i < DRAW_COUNT; i++) {
        fill(path);
        glDrawArrays(GL_POINTS, 0, 1);
    }
    fill(path);
    glFinish();
}

/* Stores in `output` what the library prints when the context is destroyed. */
static void close_and_capture_stderr(EGLContext context, char output[OUTPUT_SIZE])
{
    assert_gl_error(GL_NO_ERROR);
    FILE *file = tmpfile();
    int original = dup(STDERR_FILENO);
    assert_true(file && original >= 0);
    assert_int_equal(dup2(fileno(file), STDERR_FILENO), STDERR_FILENO);
    close_context(context);
    dup2(original, STDERR_FILENO);
    close(original);
    rewind(file);
    output[fread(output, 1, OUTPUT_SIZE - 1, file)] = '\0';
    fclose(file);
}

static void perf_prints_each_reason_once_with_its_count(void **state)
{
    (void)state;
    char output[OUTPUT_SIZE];
    EGLContext context = open_scene("perf");
    draw_with_flushes();
    close_and_capture_stderr(context, output);
    assert_string_equal(output, "nvpr-emu: perf:        3 x flushed by glDrawArrays\n"
                                "nvpr-emu: perf:        1 x flushed by glFinish\n");
}

static void debug_output_receives_each_reason_once(void **state)
{
    (void)state;
    static DebugMessages messages;
    char output[OUTPUT_SIZE];
    EGLContext context = open_scene("");
    collect_debug_messages(&messages);
    draw_with_flushes();
    close_and_capture_stderr(context, output);
    assert_string_equal(output, "");
    assert_int_equal(messages.count, 2);
    assert_string_equal(messages.items[0].text, "flushed by glDrawArrays");
    assert_string_equal(messages.items[1].text, "flushed by glFinish");
    for (int i = 0; i < messages.count; i++) {
        assert_int_equal(messages.items[i].type, GL_DEBUG_TYPE_PERFORMANCE);
        assert_int_equal(messages.items[i].severity, GL_DEBUG_SEVERITY_NOTIFICATION);
    }
}

static void stats_prints_only_for_a_context_that_drew_paths(void **state)
{
    (void)state;
    char output[OUTPUT_SIZE];
    EGLContext context = open_scene("stats");
    box_path(4, 4, 20, 20);
    glRecti(0, 0, 8, 8);
    glFinish();
    close_and_capture_stderr(context, output);
    assert_string_equal(output, "");

    context = open_scene("stats");
    draw_with_flushes();
    close_and_capture_stderr(context, output);
    assert_non_null(strstr(output, " batches=4 batched_covers=4 exact_covers=0 "));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(perf_prints_each_reason_once_with_its_count),
        cmocka_unit_test(debug_output_receives_each_reason_once),
        cmocka_unit_test(stats_prints_only_for_a_context_that_drew_paths),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
