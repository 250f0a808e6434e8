/* Covers are deferred across changes of texture, program and state, and match unbatched ones. */
#include "tests/support/shaders.h"

enum { SIZE = 128, PATHS = 60, SEEDS = 2, TEXTURES = 3 };

typedef void Change(Random *random);

/* Small, so that some paths overlap and some can share a round. */
static void draw_paths(unsigned seed, Change *set_up, Change *change)
{
    Random random = random_from(seed);
    glEnable(GL_BLEND);
    glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
    set_up(&random);
    glClear(GL_STENCIL_BUFFER_BIT); /* a stencil texture is not trusted after any upload */
    for (int i = 0; i < PATHS; i++) {
        change(&random);
        float x = random_float(&random, 0, SIZE), y = random_float(&random, 0, SIZE);
        glLoadIdentity();
        glTranslatef(x, y, random_float(&random, -0.9, 0.9));
        glScalef(i % 2 ? 1 : -1, 1, 1);
        GLuint path = random_curved_path(&random, 24);
        if (random_below(&random, 3))
            fill(path);
        else
            glStencilThenCoverStrokePathNV(path, 1, 0xFF, GL_CONVEX_HULL_NV);
    }
    change(&random); /* which no cover may see */
}

static void assert_same_one_by_one(void **state, Change *set_up, Change *change,
                                   NvprEmuCounter batches, uint64_t fewest, uint64_t most)
{
    Setting setting = *(Setting *)*state;
    for (unsigned seed = 0; seed < SEEDS; seed++) {
        Picture pictures[2];
        GLint left[2][2];
        for (int alone = 0; alone < 2; alone++) {
            start_picture(alone ? (Setting){"nobatch", setting.samples} : setting, SIZE, SIZE);
            draw_paths(seed, set_up, change);
            if (!alone)
                assert_in_range(counted(batches), fewest, most);
            left[alone][0] = state_integer(GL_ACTIVE_TEXTURE);
            left[alone][1] = state_integer(GL_TEXTURE_BINDING_2D);
            glUseProgram(0);
            pictures[alone] = finish_picture();
        }
        assert_memory_equal(left[0], left[1], sizeof left[0]);
        assert_same_pictures(pictures[0], pictures[1], 2);
    }
}

/* The same names in each context, so that the bindings left can be compared. */
static GLuint texture_name(int index)
{
    return 5000 + (GLuint)index;
}

static void make_textures(Random *random)
{
    for (int i = 0; i < TEXTURES; i++) {
        float texels[2 * 2 * 4];
        for (size_t j = 0; j < sizeof texels / sizeof *texels; j++)
            texels[j] = random_float(random, 0.3, 1);
        glBindTexture(GL_TEXTURE_2D, texture_name(i));
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, 2, 2, 0, GL_RGBA, GL_FLOAT, texels);
    }
}

static void change_texture_and_color(Random *random)
{
    glActiveTexture(GL_TEXTURE0 + (GLenum)random_below(random, 2));
    glBindTexture(GL_TEXTURE_2D, texture_name(random_below(random, TEXTURES)));
    use_random_color(random, random_below(random, 2));
}

static void use_fixed_textures(Random *random)
{
    make_textures(random);
    for (GLenum unit = GL_TEXTURE0; unit <= GL_TEXTURE1; unit++) {
        glActiveTexture(unit);
        glEnable(GL_TEXTURE_2D);
        glPathTexGenNV(unit, GL_PATH_OBJECT_BOUNDING_BOX_NV, 2, (float[]){1, 0, 0, 0, 1, 0});
    }
}

static void fixed_function_has_the_textures_and_color_of_its_time(void **state)
{
    assert_same_one_by_one(state, use_fixed_textures, change_texture_and_color,
                           NVPR_EMU_EXACT_BATCHES, 1, 1);
}

static void load_assembly_program(Random *random)
{
    static const char text[] =
        "!!ARBfp1.0\nTEX result.color, fragment.texcoord[0], texture[0], 2D;\nEND";
    make_textures(random);
    glPathTexGenNV(GL_TEXTURE0, GL_PATH_OBJECT_BOUNDING_BOX_NV, 2, (float[]){1, 0, 0, 0, 1, 0});
    glBindProgramARB(GL_FRAGMENT_PROGRAM_ARB, 1);
    glProgramStringARB(GL_FRAGMENT_PROGRAM_ARB, GL_PROGRAM_FORMAT_ASCII_ARB, sizeof text - 1, text);
}

static void change_texture_and_assembly(Random *random)
{
    bool uses_assembly = !random_below(random, 4);
    glBindTexture(GL_TEXTURE_2D, texture_name(random_below(random, TEXTURES)));
    (uses_assembly ? glEnable : glDisable)(GL_FRAGMENT_PROGRAM_ARB);
    (uses_assembly ? glDisable : glEnable)(GL_TEXTURE_2D);
}

/* The covers between those of the assembly program stay batched, each run in a batch of its own. */
static void an_assembly_program_has_the_current_texture(void **state)
{
    if (!GLAD_GL_ARB_fragment_program)
        skip();
    assert_same_one_by_one(state, load_assembly_program, change_texture_and_assembly,
                           NVPR_EMU_BATCHED_COVERS, PATHS / 2, PATHS - 1);
}

static void use_textured_shader(Random *random)
{
    make_textures(random);
    use_program(NULL, "uniform sampler2D a, b; out vec4 color; void main() {"
                      "color = texture(a, gl_FragCoord.xy / 9) * texture(b, vec2(0.3)); }");
    glUniform1i(uniform("b"), 1);
}

static void a_shaded_batch_has_the_textures_of_each_cover(void **state)
{
    assert_same_one_by_one(state, use_textured_shader, change_texture_and_color, NVPR_EMU_BATCHES,
                           1, 1);
}

static void bind_a_texture_wrongly(Random *random)
{
    change_texture_and_color(random);
    glBindTexture(GL_TEXTURE_3D, texture_name(0));
    assert_gl_error(GL_INVALID_OPERATION);
}

static void a_binding_that_failed_is_not_made_again(void **state)
{
    assert_same_one_by_one(state, use_textured_shader, bind_a_texture_wrongly, NVPR_EMU_BATCHES, 1,
                           1);
}

static void use_discarding_shader(Random *random)
{
    (void)random;
    use_program(NULL, "uniform vec4 tint; out vec4 color; void main() {"
                      "if (fract(gl_FragCoord.x / 8) > tint.a) discard; color = tint; }");
}

static void change_tint_and_stencil_state(Random *random)
{
    glUniform4f(uniform("tint"), random_float(random, 0, 1), 0.5f, 1, random_float(random, 0.3, 1));
    glStencilFunc(GL_NOTEQUAL, 0, random_below(random, 2) ? 0xFF : 1);
    glStencilOpSeparate(GL_BACK, GL_KEEP, GL_KEEP, random_below(random, 4) ? GL_ZERO : GL_KEEP);
    (random_below(random, 3) ? glEnable : glDisable)(GL_BLEND);
    glBlendFunc(random_below(random, 2) ? GL_SRC_ALPHA : GL_DST_COLOR, GL_ONE_MINUS_SRC_ALPHA);
    (random_below(random, 12) ? glEnable : glDisable)(GL_STENCIL_TEST);
}

static void what_a_shader_discards_stays_for_later_covers(void **state)
{
    /* A step whose cover has no stencil test stays in the tiles. Each store ends a batch. */
    assert_same_one_by_one(state, use_discarding_shader, change_tint_and_stencil_state,
                           NVPR_EMU_EXACT_BATCHES, 1, 3);
}

static void test_depth(Random *random)
{
    (void)random;
    glEnable(GL_DEPTH_TEST);
}

static void change_depth_state(Random *random)
{
    use_random_color(random, true);
    glPathStencilDepthOffsetNV(0, random_float(random, -3e6, -1));
    glPathCoverDepthFuncNV(random_below(random, 3) ? GL_ALWAYS : GL_LESS);
}

static void steps_meet_the_depths_of_the_covers_before_them(void **state)
{
    assert_same_one_by_one(state, test_depth, change_depth_state, NVPR_EMU_EXACT_BATCHES, 1, 1);
}

static void use_shader_of_the_matrix(Random *random)
{
    (void)random;
    use_program(NULL, "#version 120\n"
                      "void main() { gl_FragColor = vec4(gl_ModelViewMatrix[3].xy / 128, 0, 1); }");
}

static void a_shader_that_reads_a_matrix_is_drawn_at_once(void **state)
{
    assert_same_one_by_one(state, use_shader_of_the_matrix, change_texture_and_color,
                           NVPR_EMU_EXACT_BATCHES, PATHS / 2, PATHS);
}

static GLuint programs[3];

static void link_three_programs(Random *random)
{
    programs[0] = use_program(NULL, TINTED);
    programs[1] =
        use_program(NULL, "uniform vec4 tint; out vec4 color; void main() {"
                          "color = tint.bgra * vec4(fract(gl_FragCoord.xy / 9), 1, 1); }");
    use_discarding_shader(random);
    programs[2] = (GLuint)state_integer(GL_CURRENT_PROGRAM);
}

static void change_among(Random *random, int count)
{
    int choice = random_below(random, count + 1);
    glUseProgram(choice < count ? programs[choice] : 0);
    use_random_color(random, random_below(random, 2));
    if (choice < count && random_below(random, 2))
        glUniform4f(uniform("tint"), random_float(random, 0, 1), 0.5f, 1, 0.7f);
}

static void change_among_two_programs_and_none(Random *random)
{
    change_among(random, 2);
}

static void change_among_all_programs(Random *random)
{
    change_among(random, 3);
}

static void programs_and_solid_colors_share_a_batch(void **state)
{
    assert_same_one_by_one(state, link_three_programs, change_among_two_programs_and_none,
                           NVPR_EMU_BATCHES, 1, 2);
}

static void each_exact_cover_has_its_own_program(void **state)
{
    assert_same_one_by_one(state, link_three_programs, change_among_all_programs,
                           NVPR_EMU_EXACT_BATCHES, 1, 1);
}

static void link_another_program(Random *random)
{
    use_program(NULL, "uniform vec4 tint; out vec4 color; void main() {"
                      "color = tint * vec4(gl_FragCoord.xy / 128, 1, 1); }");
    glLinkProgram((GLuint)state_integer(GL_CURRENT_PROGRAM)); /* a relink revises the registry */
    glUniform4f(uniform("tint"), random_float(random, 0, 1), 0.5f, 1, 0.7f);
}

static void sometimes_link_another_program(Random *random)
{
    if (random_below(random, 20) == 0)
        link_another_program(random);
}

static void a_program_linked_while_covers_are_pending_is_drawn(void **state)
{
    assert_same_one_by_one(state, link_another_program, sometimes_link_another_program,
                           NVPR_EMU_BATCHES, 1, 1);
}

static void use_shader_of_depth(Random *random)
{
    test_depth(random);
    use_program(NULL, "uniform vec4 tint; out vec4 color; void main() {"
                      "gl_FragDepth = fract(gl_FragCoord.x / 8); color = tint; }");
}

static void change_tint(Random *random)
{
    glUniform4f(uniform("tint"), random_float(random, 0, 1), 0.5f, 1, 1);
}

static void a_shader_that_sets_depth_goes_through_the_stencil_buffer(void **state)
{
    assert_same_one_by_one(state, use_shader_of_depth, change_tint, NVPR_EMU_EXACT_BATCHES, 1, 1);
}

static void an_error_of_the_driver_comes_with_its_cover(void **state)
{
    start_picture(*(Setting *)*state, SIZE, SIZE);
    skip_on_nvidia(); /* which lets samplers of two types share a unit */
    use_program(NULL, "uniform sampler2D a; uniform samplerCube b; out vec4 color;"
                      "void main() { color = texture(a, vec2(0)) + texture(b, vec3(1)); }");
    glUniform1i(uniform("b"), 1);
    fill(box_path(0, 0, 9, 9));
    assert_gl_error(GL_NO_ERROR);
    glUniform1i(uniform("b"), 0);
    fill(box_path(0, 0, 9, 9));
    assert_gl_error(GL_INVALID_OPERATION);
    glUseProgram(0);
    Picture picture = finish_picture();
    assert_int_not_equal(picture.stencil[0], 0);
    picture_free(&picture);
}

static void a_step_is_drawn_whatever_the_later_blend_and_face(void **state)
{
    start_picture(*(Setting *)*state, SIZE, SIZE);
    glDrawBuffers(2, (GLenum[]){GL_COLOR_ATTACHMENT0, GL_COLOR_ATTACHMENT1});
    glEnable(GL_BLEND);
    if (GLAD_GL_EXT_stencil_two_side)
        glActiveStencilFaceEXT(GL_BACK);
    glStencilFillPathNV(box_path(0, 0, 9, 9), GL_INVERT, 0x0F);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC1_COLOR);
    glDrawBuffer(GL_COLOR_ATTACHMENT0);
    if (GLAD_GL_EXT_stencil_two_side)
        glActiveStencilFaceEXT(GL_FRONT);
    assert_int_equal(state_integer(GL_STENCIL_FUNC), GL_NOTEQUAL);
    Picture picture = finish_picture();
    assert_int_equal(picture.stencil[0], 0x0F);
    picture_free(&picture);
}

static void a_cover_does_not_see_the_step_that_follows_it(void **state)
{
    start_picture(*(Setting *)*state, SIZE, SIZE);
    glEnable(GL_FOG); /* so that the cover uses the real stencil buffer */
    fill(path_of_svg("M0 0H60L0 60Z"));
    glStencilFillPathNV(box_path(40, 40, 9, 9), GL_INVERT, 0x80);
    GLubyte value[4] = {0};
    glReadPixels(44, 44, 1, 1, GL_STENCIL_INDEX, GL_UNSIGNED_BYTE, value);
    assert_int_equal(value[0], 0x80);
    Picture picture = finish_picture();
    assert_int_not_equal(packed(picture.colors[4 * SIZE + 4]), 0);
    assert_int_equal(packed(picture.colors[44 * SIZE + 44]), 0);
    picture_free(&picture);
}

/* The cover of a stroke with butt caps extends beyond its ends by half of its width. */
static void a_cover_finds_values_beyond_the_bounds_of_its_step(void **state)
{
    Picture pictures[2];
    for (int is_batched = 0; is_batched < 2; is_batched++) {
        start_picture(is_batched ? *(Setting *)*state : (Setting){"nobatch", 0}, SIZE, SIZE);
        glStencilFillPathNV(box_path(24, 48, 4, 4), GL_INVERT, 0xFF);
        GLuint line = path_of_svg("M40 50H90");
        glPathParameterfNV(line, GL_PATH_STROKE_WIDTH_NV, 40);
        glStencilThenCoverStrokePathNV(line, 1, 0xFF, GL_BOUNDING_BOX_NV);
        pictures[is_batched] = finish_picture();
    }
    assert_int_not_equal(packed(pictures[0].colors[50 * SIZE + 26]), 0);
    assert_same_pictures(pictures[0], pictures[1], 0);
}

static void the_stencil_reference_outlasts_a_target_without_stencil(void **state)
{
    start_picture(*(Setting *)*state, SIZE, SIZE);
    GLint with_stencil = state_integer(GL_DRAW_FRAMEBUFFER_BINDING);
    Target bare = open_target(SIZE, SIZE, 0);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_DEPTH_STENCIL_ATTACHMENT, GL_RENDERBUFFER, 0);
    glCoverFillPathNV(box_path(0, 0, 9, 9), GL_BOUNDING_BOX_NV);
    glStencilFunc(GL_EQUAL, 5, 0xFF);
    glBindFramebuffer(GL_FRAMEBUFFER, (GLuint)with_stencil);
    assert_int_equal(state_integer(GL_STENCIL_REF), 5);
    target_destroy(&bare);
    Picture picture = finish_picture();
    picture_free(&picture);
}

/* The other context need never have been current. */
static void covers_do_not_wait_for_objects_that_are_shared(void **state)
{
    (void)state;
    open_stage(PROFILE_COMPATIBILITY, "cpu", EGL_NO_CONTEXT);
    EGLContext other = headless_context(PROFILE_COMPATIBILITY, stage.context);
    use_program(NULL, "out vec4 color; void main() { color = gl_FragCoord / 16; }");
    fill(stage.square);
    glUseProgram(0);
    fill(stage.square);
    assert_int_equal(nvprEmuCounter(NVPR_EMU_BATCHES), 2);
    close_context(other);
    close_context(stage.context);
}

/* Every tile has edges, and there are more tiles than the atlas has room for. */
static void a_step_too_large_for_the_atlas_is_drawn_in_parts(void **state)
{
    enum { WIDTH = 4096, HEIGHT = 2080, PITCH = 16 };
    if (state_integer(GL_MAX_RENDERBUFFER_SIZE) < WIDTH)
        skip();
    start_picture(*(Setting *)*state, WIDTH, HEIGHT);
    GLuint bar = box_path(3, -1, 5, HEIGHT + 2);
    for (int x = 0; x < WIDTH; x += PITCH) {
        glStencilFillPathNV(bar, GL_INVERT, 0x21);
        glTranslatef(PITCH, 0, 0);
    }
    Picture picture = finish_picture();
    assert_true(counted(NVPR_EMU_EXACT_BATCHES) > 0);
    for (size_t i = 0; i < picture.count; i++)
        if (picture.stencil[i] != (i % PITCH - 3 < 5 ? 0x21 : 0))
            fail_msg("pixel %zu has %d", i, picture.stencil[i]);
    picture_free(&picture);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        test_with_each_executor(fixed_function_has_the_textures_and_color_of_its_time),
        test_with_each_executor(a_shaded_batch_has_the_textures_of_each_cover),
        test_in(an_assembly_program_has_the_current_texture, "cpu", 0),
        test_in(a_binding_that_failed_is_not_made_again, "cpu", 0),
        test_with_each_executor(what_a_shader_discards_stays_for_later_covers),
        test_with_each_executor(steps_meet_the_depths_of_the_covers_before_them),
        test_with_each_executor(programs_and_solid_colors_share_a_batch),
        test_in(each_exact_cover_has_its_own_program, "cpu", 0),
        test_in(a_program_linked_while_covers_are_pending_is_drawn, "cpu", 0),
        test_in(a_shader_that_reads_a_matrix_is_drawn_at_once, "cpu", 0),
        test_in(a_shader_that_sets_depth_goes_through_the_stencil_buffer, "cpu", 0),
        test_in(an_error_of_the_driver_comes_with_its_cover, "cpu", 0),
        test_in(a_step_is_drawn_whatever_the_later_blend_and_face, "cpu", 0),
        test_in(a_cover_does_not_see_the_step_that_follows_it, "cpu", 0),
        test_in(a_cover_finds_values_beyond_the_bounds_of_its_step, "cpu", 0),
        test_in(the_stencil_reference_outlasts_a_target_without_stencil, "cpu", 0),
        test_in(a_step_too_large_for_the_atlas_is_drawn_in_parts, "cpu", 0),
        cmocka_unit_test(covers_do_not_wait_for_objects_that_are_shared),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
