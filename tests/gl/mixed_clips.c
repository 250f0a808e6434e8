/* Covers that are clipped by stencil bits with more samples than the colour buffer. */
#include "tests/support/mixed.h"

enum { CLIP_BITS = 0xC0, WINDING_BITS = 0x3F, CLIPS = 4, COVERS_IN_A_CLIP = 3, SEEDS = 6 };

typedef struct {
    Profile profile;
    void (*set_state)(void); /* or NULL */
} Variant;

/* Some stencil bits change between the groups of covers, and the last group has no clip. */
static void draw_clipped(unsigned seed, GLint paint)
{
    static const GLenum tests[] = {GL_EQUAL, GL_NOTEQUAL, GL_LESS, GL_GEQUAL};
    Random random = random_from(seed);
    glStencilFunc(GL_NOTEQUAL, 0, WINDING_BITS);
    glStencilMask(WINDING_BITS);
    for (int clip = 0; clip <= CLIPS; clip++) {
        glPathStencilFuncNV(GL_ALWAYS, 0, 0xFF);
        if (clip < CLIPS && random_below(&random, 4))
            glStencilFillPathNV(random_curved_path(&random, MIXED_SIZE), GL_INVERT,
                                0x40u << random_below(&random, 2));
        if (clip < CLIPS)
            glPathStencilFuncNV(tests[random_below(&random, 4)],
                                (GLint)random_below(&random, 3) << 6, CLIP_BITS);
        for (int i = 0; i < COVERS_IN_A_CLIP; i++) {
            if (paint < 0)
                use_random_color(&random, false);
            else /* in fifths, since the exact way rounds a colour to 8 bits before it modulates */
                glUniform4f(paint, 0.2f * (float)random_below(&random, 5), 0.2f * (float)i, 0.4f,
                            0.8f);
            GLuint path = random_curved_path(&random, MIXED_SIZE);
            if (i == 1)
                glStencilThenCoverStrokePathNV(path, 1, WINDING_BITS, GL_CONVEX_HULL_NV);
            else
                glStencilThenCoverFillPathNV(path, GL_COUNT_UP_NV, WINDING_BITS,
                                             GL_BOUNDING_BOX_NV);
        }
    }
    glStencilMask(0xFF);
}

static void look_beside_the_target(void)
{
    glViewport(2 * MIXED_SIZE, 0, MIXED_SIZE, MIXED_SIZE);
}

/* Gives how many of the covers were exact when they could be batched. */
static uint64_t compare_with_exact(Layout layout, Variant variant)
{
    Pixels pictures[2][SEEDS];
    uint64_t exact_covers = 0;
    for (int batches = 0; batches < 2; batches++) {
        EGLContext context = open_context(variant.profile, batches ? NULL : "nobatch");
        Target target = open_mixed_target(layout);
        GLint paint =
            variant.profile == PROFILE_COMPATIBILITY ? -1 : use_color_program(variant.profile);
        for (unsigned seed = 0; seed < SEEDS; seed++) {
            glDisable(GL_SCISSOR_TEST);
            clear_all();
            if (variant.set_state)
                variant.set_state();
            draw_clipped(seed, paint);
            pictures[batches][seed] = pixels_of(&target);
        }
        exact_covers = nvprEmuCounter(NVPR_EMU_EXACT_COVERS);
        close_context(context);
    }
    for (int seed = 0; seed < SEEDS; seed++) {
        if (variant.set_state != look_beside_the_target)
            assert_pixels_not_blank(&pictures[0][seed]);
        assert_same_pixels(&pictures[0][seed], &pictures[1][seed], 3);
    }
    return exact_covers;
}

static void clipped_covers_are_batched(void **state)
{
    Layout layout = *(Layout *)*state;
    assert_int_equal(compare_with_exact(layout, (Variant){PROFILE_COMPATIBILITY, NULL}), 0);
}

static void so_are_those_that_a_shader_paints(void **state)
{
    assert_int_equal(compare_with_exact(*(Layout *)*state, (Variant){PROFILE_CORE, NULL}), 0);
    assert_int_equal(compare_with_exact(*(Layout *)*state, (Variant){PROFILE_ES, NULL}), 0);
}

static void narrow_the_writes(void)
{
    glEnable(GL_SCISSOR_TEST);
    glScissor(5, 19, 30, 20);
    glColorMask(GL_FALSE, GL_TRUE, GL_TRUE, GL_FALSE);
    glBlendEquation(GL_MAX);
}

static void look_past_the_target(void)
{
    glViewport(-10, 7, 3 * MIXED_SIZE, 2 * MIXED_SIZE);
}

static void use_logic_op(void)
{
    glEnable(GL_COLOR_LOGIC_OP);
    glLogicOp(GL_COPY_INVERTED);
}

static void stop_multisampling(void)
{
    glEnable(GL_MULTISAMPLE); /* so that the samples of some pixels differ */
    glStencilFillPathNV(path_of_svg("M0 3L48 20L9 48Z"), GL_INVERT, CLIP_BITS);
    glDisable(GL_MULTISAMPLE);
}

static void the_clip_is_read_whatever_the_state(void **state)
{
    void (*const settings[])(void) = {narrow_the_writes, look_past_the_target,
                                      look_beside_the_target, use_logic_op, stop_multisampling};
    for (size_t i = 0; i < sizeof settings / sizeof *settings; i++)
        compare_with_exact(*(Layout *)*state, (Variant){PROFILE_CORE, settings[i]});
}

static void the_last_texture_units_keep_their_bindings(void **state)
{
    EGLContext context = open_context(PROFILE_COMPATIBILITY, NULL);
    Target target = open_mixed_target(*(Layout *)*state);
    draw_clipped(0, -1);
    Pixels expected = pixels_of(&target);
    assert_pixels_not_blank(&expected);

    enum { UNITS = 4 };
    GLuint textures[UNITS], sampler;
    GLuint first = (GLuint)state_integer(GL_MAX_COMBINED_TEXTURE_IMAGE_UNITS) - UNITS;
    glGenTextures(UNITS, textures);
    glGenSamplers(1, &sampler); /* which wants mipmaps */
    for (GLuint i = 0; i < UNITS; i++) {
        glActiveTexture(GL_TEXTURE0 + first + i);
        glBindTexture(GL_TEXTURE_2D, textures[i]);
        glBindSampler(first + i, sampler);
    }
    clear_all();
    draw_clipped(0, -1);
    Pixels found = pixels_of(&target);
    assert_same_pixels(&found, &expected, 0);

    assert_int_equal(state_integer(GL_ACTIVE_TEXTURE), GL_TEXTURE0 + first + UNITS - 1);
    for (GLuint i = 0; i < UNITS; i++) {
        glActiveTexture(GL_TEXTURE0 + first + i);
        assert_int_equal(state_integer(GL_TEXTURE_BINDING_2D), textures[i]);
        assert_int_equal(state_integer(GL_SAMPLER_BINDING), sampler);
    }
    close_context(context);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        test_with_each_layout(clipped_covers_are_batched),
        test_with(so_are_those_that_a_shader_paints, 0, 8),
        test_with(the_clip_is_read_whatever_the_state, 0, 8),
        test_with(the_last_texture_units_keep_their_bindings, 0, 8),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
