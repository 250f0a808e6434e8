/* Covers that a fragment shader paints are batched, and come out as they do one by one. */
#include "tests/support/shaders.h"

enum { SIZE = 100, PATHS = 40, SEEDS = 4 };

typedef void Step(Random *random);

static void draw_paths(unsigned seed, Step *set_up, Step *change)
{
    Random random = random_from(seed);
    glEnable(GL_BLEND);
    glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
    set_up(&random);
    for (int i = 0; i < PATHS; i++) {
        if (random_below(&random, 2))
            change(&random);
        glPushMatrix();
        glTranslatef(SIZE / 2.0f, SIZE / 2.0f, random_float(&random, -1, 1));
        glRotatef(random_float(&random, 0, 360), 0, 0, 1);
        glScalef(random_below(&random, 2) ? 0.5f : -0.5f, 0.6f, 1);
        fill(random_curved_path(&random, SIZE));
        glPopMatrix();
    }
}

static void assert_batched_as_exact(void **state, Step *set_up, Step *change, uint64_t most_batches)
{
    Setting setting = *(Setting *)*state;
    for (unsigned seed = 0; seed < SEEDS; seed++) {
        start_picture(setting, SIZE, SIZE);
        draw_paths(seed, set_up, change);
        assert_int_equal(counted(NVPR_EMU_BATCHED_COVERS), PATHS);
        assert_in_range(counted(NVPR_EMU_BATCHES), 1, most_batches);
        glUseProgram(0);
        Picture batched = finish_picture();

        start_picture((Setting){"nobatch", setting.samples}, SIZE, SIZE);
        draw_paths(seed, set_up, change);
        glUseProgram(0);
        assert_same_pictures(batched, finish_picture(), 2);
    }
}

static void change_tint(Random *random)
{
    glUniform4f(uniform("tint"), random_float(random, 0, 1), random_float(random, 0, 1), 1,
                random_float(random, 0.5, 1));
}

static void use_ramp(Random *random)
{
    GLuint program =
        use_program(NULL, "in vec2 uv; uniform vec4 tint; out vec4 color; void main() {"
                          "color = tint * vec4(uv, gl_FrontFacing, 1); }");
    glProgramPathFragmentInputGenNV(
        program, glGetProgramResourceLocation(program, GL_FRAGMENT_INPUT_NV, "uv"),
        GL_PATH_OBJECT_BOUNDING_BOX_NV, 2, (float[]){1, 0, 0, 0, 1, 0});
    change_tint(random);
}

static void uniforms_inputs_and_facing_change_within_one_batch(void **state)
{
    assert_batched_as_exact(state, use_ramp, change_tint, 1);
}

static void change_blend(Random *random)
{
    (random_below(random, 4) ? glEnable : glDisable)(GL_BLEND);
    glBlendEquation(random_below(random, 4) ? GL_FUNC_ADD : GL_MAX);
    glBlendFunc(random_below(random, 2) ? GL_SRC_ALPHA : GL_DST_COLOR, GL_ONE_MINUS_SRC_ALPHA);
}

static void each_cover_has_the_blend_of_its_time(void **state)
{
    assert_batched_as_exact(state, use_ramp, change_blend, 1);
}

static void change_color(Random *random)
{
    use_random_color(random, random_below(random, 2));
}

static void change_gradient(Random *random)
{
    change_color(random);
    float slope = random_float(random, 0, 1);
    glPathColorGenNV(GL_PRIMARY_COLOR, GL_PATH_OBJECT_BOUNDING_BOX_NV, GL_RGB,
                     (float[]){slope, 0, 0, 0, 2 * slope, -0.2f, 0, 0, 0.5f});
}

static void use_gradient(Random *random)
{
    if (state_integer(GL_SAMPLES))
        skip_on_nvidia(); /* which takes fixed-function colours at the centroid, as GL allows */
    change_gradient(random);
}

static void fixed_function_gradients_share_a_batch(void **state)
{
    assert_batched_as_exact(state, use_gradient, change_gradient, 1);
}

static void test_depth(Random *random)
{
    change_color(random);
    glEnable(GL_DEPTH_TEST);
}

static void covers_at_different_depths_share_a_batch(void **state)
{
    assert_batched_as_exact(state, test_depth, change_color, 1);
}

static void use_textures_of_two_types(Random *random)
{
    use_program(NULL, "uniform sampler2D flat_map; uniform samplerCube cube_map; uniform vec4 tint;"
                      "out vec4 color; void main() {"
                      "color = tint + texture(flat_map, tint.xy) - texture(cube_map, tint.xyz); }");
    glUniform1i(uniform("cube_map"), 1);
    change_tint(random);
}

static void samplers_of_different_types_never_share_a_unit(void **state)
{
    assert_batched_as_exact(state, use_textures_of_two_types, change_tint, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        test_with_each_executor(uniforms_inputs_and_facing_change_within_one_batch),
        test_with_each_executor(each_cover_has_the_blend_of_its_time),
        test_with_each_executor(fixed_function_gradients_share_a_batch),
        test_with_each_executor(covers_at_different_depths_share_a_batch),
        test_with_each_executor(samplers_of_different_types_never_share_a_unit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
