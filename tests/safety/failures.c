/*
 * Fails the Nth allocation of a script, for every N, each time in a new context. The script raises
 * an error or draws what it always does; then it works, older paths are intact, and nothing leaks.
 */
#include "tests/safety/allocations.h"
#include "tests/support/mixed.h"
#include "tests/support/shaders.h"
#include "tests/support/thorough.h"

#include <dlfcn.h>

enum { OLD = 500, PATH = 600, GLYPHS = 700, LIST = 1 };

typedef struct {
    void (*prepare)(void); /* nothing fails during this */
    void (*run)(void);
    const char *debug;
    bool fails_in_driver;
} Script;

static int allocations_left;

static bool is_the_one(void)
{
    return allocations_left-- == 0;
}

static void define(GLuint path, GLenum format, const char *text)
{
    glPathStringNV(path, format, (GLsizei)strlen(text), text);
}

static void nothing(void)
{
}

static void edit_and_query(void)
{
    float numbers[8];
    glDeletePathsNV(glGenPathsNV(9) + 3, 2);
    define(PATH, GL_PATH_FORMAT_SVG_NV, "M1 1L9 2A5 4 9 0 1 2 9Q0 5 1 1ZM9 9h4v4z");
    define(PATH + 1, GL_PATH_FORMAT_PS_NV, "0 0 20 20 setbbox 8 8 5 0 270 arc closepath");
    glPathSubCommandsNV(PATH, 1, 0, 1, (const GLubyte *)"C", 6, GL_BYTE, "\1\2\3\4\5\6");
    glPathDashArrayNV(PATH, 2, (float[]){3, 1});
    glCopyPathNV(PATH + 2, PATH);
    glTransformPathNV(PATH + 3, PATH + 1, GL_AFFINE_2D_NV, (float[]){1, 0.2f, 0, 1, 0, 0});
    glInterpolatePathsNV(PATH + 4, OLD, OLD, 0.5f);
    glPointAlongPathNV(PATH, 0, 3, 4, numbers, NULL, NULL, NULL);
    glGetPathParameterfvNV(PATH + 1, GL_PATH_STROKE_BOUNDING_BOX_NV, numbers);
    if (glIsPointInStrokePathNV(PATH + 2, 3, 3) || glIsPointInFillPathNV(PATH + 3, 1, 6, 11))
        fill(PATH + 3);
}

static void draw_in_every_way(void)
{
    define(PATH, GL_PATH_FORMAT_SVG_NV, "M1 1L14 2Q20 20 2 14Z");
    glPathDashArrayNV(PATH, 2, (float[]){3, 1});
    glColor3f(1, 0, 0);
    fill(PATH);
    glColor3f(0, 1, 0);
    glStencilFillPathNV(OLD, GL_COUNT_UP_NV, 0xFF);
    glFlush();
    glCoverFillPathNV(OLD, GL_BOUNDING_BOX_NV);
    glPushMatrix();
    glMatrixMult3x3fNV(GL_PATH_MODELVIEW_NV, (float[]){1, 0, 0.02f, 0, 1, 0, 0, 0, 1});
    glStencilThenCoverStrokePathNV(PATH, 1, 0xFF, GL_BOUNDING_BOX_NV);
    glPopMatrix();
}

static void edit_all_and_redraw(void)
{
    for (int frame = 0; frame < 2; frame++) {
        for (GLuint i = 0; i < 3; i++)
            glTransformPathNV(PATH + i, OLD, GL_TRANSLATE_X_NV,
                              (float[]){(float)(frame + 2 * (int)i)});
        for (GLuint i = 0; i < 3; i++)
            glStencilThenCoverStrokePathNV(PATH + i, 1, 0xFF, GL_BOUNDING_BOX_NV);
    }
}

static void draw_glyphs_from_a_list(void)
{
    glPathGlyphRangeNV(GLYPHS, GL_STANDARD_FONT_NAME_NV, "Sans", 0, 0, 128, GL_USE_MISSING_GLYPH_NV,
                       OLD, 16);
    float advance = 0;
    glGetPathMetricRangeNV(GL_GLYPH_HORIZONTAL_BEARING_ADVANCE_BIT_NV, GLYPHS + 'A', 1, 0,
                           &advance);
    glNewList(LIST, GL_COMPILE);
    glColor3f(0, 0, 1);
    glStencilThenCoverFillPathInstancedNV(2, GL_UTF8_NV, "AB", GLYPHS, GL_COUNT_UP_NV, 0xFF,
                                          GL_BOUNDING_BOX_OF_BOUNDING_BOXES_NV, GL_TRANSLATE_X_NV,
                                          (float[]){0, advance});
    glEndList();
    glCallList(LIST);
}

static void link_a_program(void)
{
    use_program(NULL, "#version 330\n#define V vec ## 4\nconst int N = 2;"
                      "in V tint; uniform V more; out V color;"
                      "void main() { color = tint + more; }");
}

static void draw_with_the_program(void)
{
    GLuint program = (GLuint)state_integer(GL_CURRENT_PROGRAM);
    glProgramPathFragmentInputGenNV(program, input_location(program, "tint"), GL_CONSTANT, 4,
                                    (float[]){1, 0, 1, 1});
    fill(OLD);
    glCoverFillPathNV(OLD, GL_BOUNDING_BOX_NV);
}

static void link_and_draw(void)
{
    link_a_program();
    draw_with_the_program();
    GLuint program = (GLuint)state_integer(GL_CURRENT_PROGRAM);
    glUseProgram(0);
    glDeleteProgram(program);
}

static void switch_textures_and_programs(void)
{
    GLuint program = (GLuint)state_integer(GL_CURRENT_PROGRAM);
    for (GLuint i = 0; i < 4; i++) {
        glBindTexture(GL_TEXTURE_2D, 900 + i);
        glUseProgram(i % 2 ? program : 0);
        glColor3f(0, (float)i / 4, 1);
        fill(OLD);
    }
    glCoverFillPathNV(OLD, GL_BOUNDING_BOX_NV);
    glBindTexture(GL_TEXTURE_2D, 0);
    glCoverFillPathNV(OLD, GL_BOUNDING_BOX_NV);
    glUseProgram(0);
    fill(OLD);
    glUseProgram(program);
}

static void mix_samples(void)
{
    stage.target = open_mixed_target((Layout){0, 4});
}

static void draw_with_mixed_samples(void)
{
    fill(OLD);
    glStencilFillPathNV(OLD, GL_COUNT_UP_NV, 0xFF);
    glRecti(0, 0, SIDE, SIDE);
}

static void clip_with_mixed_samples(void)
{
    glStencilFillPathNV(OLD, GL_INVERT, 0x80);
    glPathStencilFuncNV(GL_EQUAL, 0x80, 0x80);
    glStencilFunc(GL_NOTEQUAL, 0, 0x7F);
    glStencilMask(0x7F);
    glStencilThenCoverStrokePathNV(OLD, 1, 0x7F, GL_BOUNDING_BOX_NV);
    glPathStencilFuncNV(GL_ALWAYS, 0, 0xFF);
    use_usual_cover();
}

static void prepare_to_count_fragments(void)
{
    if (!GLAD_GL_VERSION_4_3)
        skip();
    mix_samples();
    use_program("#version 430 compatibility\nvoid main() { gl_Position = ftransform(); }",
                "#version 430\nlayout(binding = 0) buffer Counts { uint count; }; out vec4 color;"
                "void main() { atomicAdd(count, 1u); color = vec4(count > 0u); }");
    GLuint buffer;
    glGenBuffers(1, &buffer);
    glBindBufferBase(GL_SHADER_STORAGE_BUFFER, 0, buffer);
    glBufferData(GL_SHADER_STORAGE_BUFFER, sizeof(GLuint), &(GLuint){0}, GL_DYNAMIC_COPY);
    glStencilFunc(GL_ALWAYS, 0, 0);
}

static void store_with_mixed_samples(void)
{
    glRecti(0, 0, SIDE, SIDE);
}

typedef struct {
    GLenum error; /* the first */
    uint32_t checksum;
} Outcome;

static Outcome run_script(const Script *script, int failing)
{
    void (*refuse_when)(Refusal *) = allocations_refuse_when;
    if (script->fails_in_driver)
        refuse_when =
            dlsym(dlopen(".libs/libEGL_strict.so", RTLD_NOW), "strict_vendor_refuse_when");
    clear_all();
    allocations_left = failing;
    refuse_when(is_the_one);
    script->run();
    glFlush();
    refuse_when(NULL);

    Outcome outcome = {glGetError(), 0};
    while (glGetError())
        continue;
    Rgba *pixels = target_read_color(&stage.target);
    assert_non_null(pixels);
    for (int i = 0; i < stage.target.width * stage.target.height; i++)
        outcome.checksum = outcome.checksum * 31 + packed(pixels[i]);
    free(pixels);
    return outcome;
}

static void start_script(const Script *script)
{
    open_stage(PROFILE_COMPATIBILITY, script->debug, EGL_NO_CONTEXT);
    define(OLD, GL_PATH_FORMAT_SVG_NV, "M3 3L12 5L5 12Z");
    script->prepare();
}

static void fail_each_allocation(void **state)
{
    const Script *script = *state;
    start_script(script);
    Outcome usual = run_script(script, -1);
    int total = -1 - allocations_left;
    close_context(stage.context);
    assert_true(usual.error == GL_NO_ERROR && usual.checksum && total > 0);

    size_t blocks = allocations_live();
    int step = is_thorough() ? 1 : total / 6 + 1, failed = 0;
    for (int n = step / 2; n < total; n += step) {
        start_script(script);
        Outcome outcome = run_script(script, n);
        failed += allocations_left < 0; /* otherwise this run made at most n allocations */
        if (outcome.error ? outcome.error != GL_OUT_OF_MEMORY : outcome.checksum != usual.checksum)
            fail_msg("failure %d gives error 0x%X, or a wrong picture", n, outcome.error);

        outcome = run_script(script, -1);
        if (outcome.error || outcome.checksum != usual.checksum)
            fail_msg("after failure %d comes error 0x%X, or a wrong picture", n, outcome.error);
        assert_coords(OLD, COORDS(3, 3, 12, 5, 5, 12));
        close_context(stage.context);
        if (allocations_live() != blocks)
            fail_msg("failure %d leaks", n);
    }
    assert_true(failed > 0);
    print_message("failed %d of %d allocations\n", failed, total);
}

/* The context then runs without the emulation, as the driver made it. */
static void fail_while_a_context_starts(void **state)
{
    (void)state;
    close_context(open_context(PROFILE_CORE, NULL));
    size_t blocks = allocations_live();
    int n = 0;
    do {
        allocations_left = n++;
        allocations_refuse_when(is_the_one);
        EGLContext context = headless_context(PROFILE_CORE, EGL_NO_CONTEXT);
        assert_true(headless_make_current(context));
        allocations_refuse_when(NULL);
        assert_int_equal(glGenPathsNV(1) != 0, nvprEmuIsEmulated());
        assert_gl_error(GL_NO_ERROR);
        close_context(context);
        assert_int_equal(allocations_live(), blocks);
    } while (allocations_left < 0);
    assert_true(n > 1);
    print_message("failed %d allocations\n", n - 1);
}

#define FAIL(prepare, run, debug, in_driver)                                                       \
    {                                                                                              \
#run " (" debug ", in the driver: " #in_driver ")", fail_each_allocation,                  \
            .initial_state = &(Script)                                                             \
        {                                                                                          \
            prepare, run, debug, in_driver                                                         \
        }                                                                                          \
    }

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(fail_while_a_context_starts),
        FAIL(nothing, edit_and_query, "cpu", false),
        FAIL(nothing, draw_in_every_way, "cpu", false),
        FAIL(nothing, draw_in_every_way, "gpu", false),
        FAIL(nothing, draw_in_every_way, "cpu", true),
        FAIL(nothing, draw_in_every_way, "gpu", true),
        FAIL(nothing, edit_all_and_redraw, "cpu", false),
        FAIL(nothing, draw_glyphs_from_a_list, "cpu", false),
        FAIL(nothing, link_and_draw, "cpu", false),
        FAIL(link_a_program, draw_with_the_program, "cpu", true),
        FAIL(link_a_program, switch_textures_and_programs, "cpu", false),
        FAIL(mix_samples, draw_with_mixed_samples, "cpu", false),
        FAIL(mix_samples, draw_with_mixed_samples, "cpu", true),
        FAIL(mix_samples, clip_with_mixed_samples, "cpu", false),
        FAIL(mix_samples, clip_with_mixed_samples, "cpu", true),
        FAIL(prepare_to_count_fragments, store_with_mixed_samples, "cpu", true),
    };
    setenv("__EGL_VENDOR_LIBRARY_FILENAMES", "generated/strict_vendor.json", true);
    allocations_watch();
    return cmocka_run_group_tests(tests, NULL, NULL);
}
