/* The driver's current colour stays correct although batched covers issue no draw between changes.
 */
#include "tests/support/pictures.h"

static GLuint prepare_covers(void)
{
    open_target(16, 16, 0);
    use_usual_cover();
    GLuint path = box_path(0, 0, 8, 8);
    fill(path);
    return path;
}

static void assert_current_values(GLenum name, const float *expected, size_t count)
{
    float values[4] = {NAN};
    glGetFloatv(name, values);
    assert_floats(values, expected, count);
}

static void pop_restores_the_color(void **state)
{
    (void)state;
    GLuint path = prepare_covers();
    glPushAttrib(GL_CURRENT_BIT);
    glColor4f(0.5f, 0, 0, 0.5f);
    fill(path);
    glPopAttrib();
    glFinish();
    assert_current_values(GL_CURRENT_COLOR, COORDS(1, 1, 1, 1));
}

static void pop_restores_the_texture_coordinates(void **state)
{
    (void)state;
    GLuint path = prepare_covers();
    glPushAttrib(GL_CURRENT_BIT);
    glTexCoord2f(0.25f, 0.75f);
    fill(path);
    glPopAttrib();
    glFinish();
    assert_current_values(GL_CURRENT_TEXTURE_COORDS, COORDS(0, 0, 0, 1));
}

static void three_components_reset_alpha(void **state)
{
    (void)state;
    GLuint path = prepare_covers();
    for (int i = 0; i < 2; i++) {
        glColor4f(0.5f, 0, 0, 0.5f);
        fill(path);
        glColor3f(0, 1, 0);
        fill(path);
    }
    assert_current_values(GL_CURRENT_COLOR, COORDS(0, 1, 0, 1));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        context_test(pop_restores_the_color),
        context_test(pop_restores_the_texture_coordinates),
        context_test(three_components_reset_alpha),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
