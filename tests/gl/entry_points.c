/*
 * Every command that the Khronos registry lists for the extension is served. libglvnd gives a
 * function for any name at all, so a command proves itself by what it does.
 */
#include "tests/support/path_objects.h"

#define X(name, arguments)                                                                         \
    static void call_##name(void)                                                                  \
    {                                                                                              \
        name arguments;                                                                            \
    }
#include "path_calls.h"
#undef X

static const struct {
    const char *name;
    void (*call_with_zeros)(void);
} commands[] = {
#define X(name, arguments) {#name, call_##name},
#include "path_calls.h"
};

enum { COMMAND_COUNT = sizeof commands / sizeof *commands };

static void all_83_refuse_to_run_inside_a_primitive(void **state)
{
    (void)state;
    assert_int_equal(COMMAND_COUNT, 83);
    open_target(1, 1, 0);
    for (size_t i = 0; i < COMMAND_COUNT; i++) {
        glBegin(GL_POINTS);
        commands[i].call_with_zeros();
        glEnd();
        if (glGetError() != GL_INVALID_OPERATION)
            fail_msg("%s is not served", commands[i].name);
    }
}

/* Other tests show what these do. */
static bool accepts_zeros(const char *name)
{
    static const char *const names[] = {"glDeletePathsNV",
                                        "glGenPathsNV",
                                        "glGetPathMetricRangeNV",
                                        "glIsPathNV",
                                        "glPathStencilDepthOffsetNV",
                                        "glStencilStrokePathNV"};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++)
        if (!strcmp(name, names[i]))
            return true;
    return false;
}

static void each_examines_its_arguments_in_every_profile(void **state)
{
    (void)state;
    for (Profile profile = 0; profile < PROFILE_COUNT; profile++) {
        EGLContext context = open_context(profile, NULL);
        open_target(1, 1, 0);
        for (size_t i = 0; i < COMMAND_COUNT; i++) {
            commands[i].call_with_zeros();
            GLenum error = glGetError();
            if ((error == GL_NO_ERROR) != accepts_zeros(commands[i].name))
                fail_msg("%s gives error 0x%X in profile %d", commands[i].name, error, profile);
        }
        close_context(context);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        context_test(all_83_refuse_to_run_inside_a_primitive),
        cmocka_unit_test(each_examines_its_arguments_in_every_profile),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
