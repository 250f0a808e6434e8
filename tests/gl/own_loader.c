/*
 * The loader of <GL/nvpr_emu.h>. This is built twice: with the libglvnd part of the layer, as
 * programs link it, and without, so that eglGetProcAddress gives the driver's own functions.
 */
#include "tests/support/pictures.h"

#define AROUND(name) ((__typeof__(name))eglGetProcAddress(#name))

static const uint32_t RED = 0xFF0000FF, GREEN = 0x00FF00FF, BLUE = 0x0000FFFF;

typedef struct {
    EGLContext egl;
    NvprEmuContext *emu;
    Target target;
} Session;

static void enter(const Session *session)
{
    nvprEmuFlush();
    assert_true(headless_make_current(session->egl));
    nvprEmuMakeCurrent(session->emu);
}

static Session start(const Session *shared, unsigned flags)
{
    Session session = {
        headless_context(PROFILE_COMPATIBILITY, shared ? shared->egl : NULL),
        .emu = nvprEmuCreateContext(eglGetProcAddress, shared ? shared->emu : NULL, flags)};
    assert_true(session.egl && session.emu);
    enter(&session);
    assert_true(nvprEmuIsEmulated());
    assert_true(gladLoadGL(nvprEmuGetProcAddress) && GLAD_GL_NV_path_rendering);
    session.target = open_target(32, 32, 0);
    use_usual_cover();
    return session;
}

static void finish(const Session *session)
{
    enter(session);
    assert_gl_error(GL_NO_ERROR);
    nvprEmuDestroyContext(session->emu);
    close_context(session->egl);
    assert_false(nvprEmuIsEmulated());
}

static uint32_t read_around(int x, int y)
{
    Rgba color;
    AROUND(glReadPixels)(x, y, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, &color);
    return packed(color);
}

static void other_code_may_call_gl_around_it(void **state)
{
    (void)state;
    Session session = start(NULL, 0);
    GLuint path = box_path(0, 0, 16, 16);
    glColor3f(1, 0, 0);
    fill(path);
    assert_int_equal(read_around(8, 8), RED);

    AROUND(glColor3f)(0, 1, 0);
    AROUND(glTranslatef)(16, 0, 0);
    fill(path);
    assert_int_equal(read_around(24, 8), GREEN);
    assert_int_equal(read_around(24, 24), 0);

    /* Stencil values that it never saw written cancel the path's own. */
    glClear(GL_COLOR_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
    AROUND(glClearStencil)(0xFF);
    AROUND(glClear)(GL_STENCIL_BUFFER_BIT);
    glStencilThenCoverFillPathNV(path, GL_INVERT, 0xFF, GL_BOUNDING_BOX_NV);
    assert_int_equal(read_around(24, 8), 0);
    finish(&session);
}

static void link_around(GLuint program, GLuint shader, const char *source)
{
    AROUND(glShaderSource)(shader, 1, &source, NULL);
    AROUND(glCompileShader)(shader);
    AROUND(glLinkProgram)(program);
    AROUND(glUseProgram)(program);
}

static void programs_may_be_linked_around_it(void **state)
{
    (void)state;
    Session session = start(NULL, 0);
    GLuint path = box_path(0, 0, 16, 16), program = AROUND(glCreateProgram)();
    GLuint shader = AROUND(glCreateShader)(GL_FRAGMENT_SHADER);
    AROUND(glAttachShader)(program, shader);
    link_around(program, shader, "uniform vec4 color; void main() { gl_FragColor = color; }");
    for (int i = 0; i < 2; i++) {
        AROUND(glUniform4f)(glGetUniformLocation(program, "color"), (float)!i, (float)i, 0, 1);
        fill(path);
        assert_int_equal(read_around(8, 8), i ? GREEN : RED);
    }

    link_around(program, shader, "varying vec4 color; void main() { gl_FragColor = color; }");
    /* glad does not load this function on OpenGL 3.3. */
    PFNGLGETPROGRAMRESOURCELOCATIONPROC get_location =
        (PFNGLGETPROGRAMRESOURCELOCATIONPROC)nvprEmuGetProcAddress("glGetProgramResourceLocation");
    GLint input = get_location(program, GL_FRAGMENT_INPUT_NV, "color");
    glProgramPathFragmentInputGenNV(program, input, GL_CONSTANT, 4, (GLfloat[]){0, 0, 1, 1});
    fill(path);
    assert_int_equal(read_around(8, 8), BLUE);
    finish(&session);
}

static void it_batches_when_it_sees_every_call(void **state)
{
    (void)state;
    Session session = start(NULL, NVPR_EMU_SEES_EVERY_CALL);
    GLuint path = box_path(0, 0, 16, 16);
    glClear(GL_STENCIL_BUFFER_BIT);
    glColor3f(0, 0, 1);
    fill(path);
    fill(path);
    nvprEmuFlush();
    assert_int_equal(read_around(8, 8), BLUE);
    assert_int_equal(nvprEmuCounter(NVPR_EMU_BATCHED_COVERS), 2);
    assert_int_equal(nvprEmuCounter(NVPR_EMU_BATCHES), 1);
    finish(&session);
}

static void only_shared_contexts_share_paths(void **state)
{
    (void)state;
    Session first = start(NULL, 0);
    GLuint path = box_path(0, 0, 16, 16);
    Session apart = start(NULL, 0);
    assert_false(glIsPathNV(path));
    finish(&apart);
    Session sharing = start(&first, 0);
    finish(&first);
    enter(&sharing);
    glColor3f(0, 1, 0);
    fill(path);
    assert_int_equal(read_around(8, 8), GREEN);
    finish(&sharing);
}

static void bad_arguments_give_null(void **state)
{
    (void)state;
    assert_null(nvprEmuCreateContext(NULL, NULL, 0));
    assert_null(nvprEmuCreateContext(eglGetProcAddress, NULL, 1u << 9));
    nvprEmuDestroyContext(NULL);
    nvprEmuMakeCurrent(NULL);
    assert_null(nvprEmuGetProcAddress("glClear"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(other_code_may_call_gl_around_it),
        cmocka_unit_test(programs_may_be_linked_around_it),
        cmocka_unit_test(it_batches_when_it_sees_every_call),
        cmocka_unit_test(only_shared_contexts_share_paths),
        cmocka_unit_test(bad_arguments_give_null),
    };
    setenv("NVPR_EMU_FORCE", "1", true);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
