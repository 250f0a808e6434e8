/* Paths and ordinary geometry, with more raster samples than colour samples. */
#include "tests/support/figures.h"
#include "tests/support/mixed.h"

/* No sample lies within 1/256 of a side, where a rasteriser would be free to differ. */
static const float triangle[3][2] = {{4.01f, 4.02f}, {44.01f, 14.02f}, {14.01f, 44.02f}};

static void draw_triangle(void)
{
    glBegin(GL_TRIANGLES);
    for (int i = 0; i < 3; i++)
        glVertex2fv(triangle[i]);
    glEnd();
}

static GLuint triangle_path(void)
{
    GLuint path = glGenPathsNV(1);
    glPathCommandsNV(path, 3, (GLubyte[]){GL_MOVE_TO_NV, GL_LINE_TO_NV, GL_LINE_TO_NV}, 6, GL_FLOAT,
                     triangle);
    return path;
}

/* White by the share of the reported sample positions that are inside. Adds those to `total`. */
static Pixels triangle_by_brute_force(GLuint *total)
{
    Figure figure = {0};
    Spot corners[3];
    for (int i = 0; i < 3; i++)
        corners[i] = (Spot){triangle[i][0], triangle[i][1]};
    figure_add_ring(&figure, corners, 3);

    GLuint samples = (GLuint)state_integer(GL_EFFECTIVE_RASTER_SAMPLES_EXT);
    GLfloat positions[16][2];
    for (GLuint i = 0; i < samples; i++)
        glGetMultisamplefv(GL_SAMPLE_POSITION, i, positions[i]);
    Pixels pixels;
    for (int y = 0; y < MIXED_SIZE; y++) {
        for (int x = 0; x < MIXED_SIZE; x++) {
            GLuint hits = 0;
            for (GLuint i = 0; i < samples; i++)
                hits += !!figure_winding(
                    &figure, (Spot){(double)x + positions[i][0], (double)y + positions[i][1]});
            memset(&pixels.at[y][x], (int)lround(255.0 * hits / samples), sizeof(Rgba));
            *total += hits;
        }
    }
    return pixels;
}

static void assert_shows_triangle(const Target *target)
{
    Pixels found = pixels_of(target), expected = triangle_by_brute_force(&(GLuint){0});
    assert_same_pixels(&found, &expected, 1);
}

/* Without GL_ARB_viewport_array, ordinary geometry is rasterised at the colour samples. */
static void skip_without_viewport_array(void)
{
    if (!GLAD_GL_ARB_viewport_array)
        skip();
}

static void paths_and_geometry_hit_the_reported_samples(void **state)
{
    EGLContext context = open_context(PROFILE_COMPATIBILITY, NULL);
    skip_without_viewport_array();
    Target target = open_mixed_target(*(Layout *)*state);
    fill(triangle_path());
    assert_shows_triangle(&target);

    glStencilFillPathNV(triangle_path(), GL_INVERT, 1);
    stencil_picture(&target, 1);
    assert_shows_triangle(&target);

    clear_all();
    glStencilFunc(GL_ALWAYS, 7, 0xFF);
    glStencilOp(GL_KEEP, GL_KEEP, GL_REPLACE);
    draw_triangle();
    assert_shows_triangle(&target);

    glClear(GL_COLOR_BUFFER_BIT);
    use_usual_cover();
    glCoverFillPathNV(box_path(0, 0, MIXED_SIZE, MIXED_SIZE), GL_BOUNDING_BOX_NV);
    assert_shows_triangle(&target);
    stencil_picture(&target, 0);
    assert_all_pixels(&target, (Rgba){255, 255, 255, 255}, 0);
    close_context(context);
}

static void explicit_raster_samples_need_no_stencil_buffer(void **state)
{
    Layout layout = *(Layout *)*state;
    EGLContext context = open_context(PROFILE_COMPATIBILITY, NULL);
    skip_without_viewport_array();
    Target target = open_mixed_target((Layout){layout.color, layout.color});
    glRasterSamplesEXT((GLuint)layout.raster, GL_TRUE);
    glPushAttrib(GL_ENABLE_BIT);
    glEnable(GL_RASTER_MULTISAMPLE_EXT);
    draw_triangle();
    assert_gl_error(GL_INVALID_OPERATION);
    glDisable(GL_STENCIL_TEST);
    draw_triangle();
    assert_int_equal(state_integer(GL_EFFECTIVE_RASTER_SAMPLES_EXT), layout.raster);
    assert_shows_triangle(&target);
    glPopAttrib();
    assert_false(glIsEnabled(GL_RASTER_MULTISAMPLE_EXT));
    close_context(context);
}

/* A shader paints in every profile but the first. */
static void assert_batched_and_exact_alike(Layout layout, Profile profile, bool is_batched)
{
    static const GLenum modes[] = {GL_NONE, GL_RGB, GL_ALPHA, GL_RGBA};
    Pixels pictures[2][8];
    for (int is_exact = 0; is_exact < 2; is_exact++) {
        EGLContext context = open_context(profile, is_exact ? "nobatch" : NULL);
        Target target = open_mixed_target(layout);
        GLint paint = profile == PROFILE_COMPATIBILITY ? -1 : use_color_program(profile);
        GLfloat table[16];
        for (int i = 0; i < 16; i++)
            table[i] = sqrtf((float)i / 16);
        glCoverageModulationTableNV(16, table);
        glClearColor(0.2f, 0.4f, 0.6f, 1);
        for (unsigned i = 0; i < 8; i++) {
            Random random = random_from(i);
            clear_all();
            glCoverageModulationNV(modes[i % 4]);
            (i / 4 ? glEnable : glDisable)(GL_COVERAGE_MODULATION_TABLE_NV);
            if (paint < 0)
                use_random_color(&random, false);
            else /* past 1, which is clamped before it is modulated */
                glUniform4f(paint, 1.5f, random_float(&random, 0, 0.7), 0.2f, 0.7f);
            fill(random_curved_path(&random, MIXED_SIZE));
            pictures[is_exact][i] = pixels_of(&target);
        }
        assert_int_equal(nvprEmuCounter(NVPR_EMU_BATCHED_COVERS) > 0, is_batched && !is_exact);
        close_context(context);
    }
    for (int i = 0; i < 8; i++) {
        assert_pixels_not_blank(&pictures[1][i]);
        assert_same_pixels(&pictures[0][i], &pictures[1][i], 2);
    }
}

static void batched_and_exact_covers_modulate_alike(void **state)
{
    assert_batched_and_exact_alike(*(Layout *)*state, PROFILE_COMPATIBILITY, true);
}

static void shaded_covers_are_batched_into_one_color_sample(void **state)
{
    Layout layout = *(Layout *)*state;
    assert_batched_and_exact_alike(layout, PROFILE_CORE, !layout.color);
    if (!layout.color) /* all that OpenGL ES 3.0 can have */
        assert_batched_and_exact_alike(layout, PROFILE_ES, true);
}

/* Its depth is 0.5 where x is 20.25. */
static void draw_slope(void)
{
    glBegin(GL_TRIANGLE_STRIP);
    for (int corner = 0; corner < 4; corner++)
        glVertex3f(corner & 1 ? 70.25f : -29.75f, corner & 2 ? 99 : -9, corner & 1 ? 0.9f : -0.9f);
    glEnd();
}

static void depth_is_kept_for_each_sample(void **state)
{
    EGLContext context = open_context(PROFILE_COMPATIBILITY, NULL);
    skip_without_viewport_array();
    Target target = open_mixed_target(*(Layout *)*state);
    glEnable(GL_DEPTH_TEST);
    glDisable(GL_STENCIL_TEST);
    draw_slope();
    for (int is_path = 0; is_path < 2; is_path++) {
        glClear(GL_COLOR_BUFFER_BIT);
        glDepthMask(GL_FALSE);
        (is_path ? glEnable : glDisable)(GL_STENCIL_TEST);
        glPathCoverDepthFuncNV(GL_ALWAYS);
        if (is_path)
            fill(box_path(0, 0, MIXED_SIZE, MIXED_SIZE));
        else
            glRecti(0, 0, MIXED_SIZE, MIXED_SIZE);
        Pixels pixels = pixels_of(&target);
        assert_int_equal(pixels.at[9][19].a, 255);
        assert_in_range(pixels.at[9][20].a, 63, 64);
        assert_int_equal(pixels.at[9][21].a, 0);
    }
    close_context(context);
}

/* The first corner takes the colour from before the primitive, and the last colour stays. */
static Pixels shaded_quad(Layout layout)
{
    Target target = open_mixed_target(layout);
    glDisable(GL_STENCIL_TEST);
    glEnable(GL_DEPTH_TEST);
    glColor3f(1, 0, 0);
    glBegin(GL_TRIANGLE_STRIP);
    for (int corner = 0; corner < 4; corner++) {
        if (corner)
            glColor3f(corner & 1 ? 0.5f : 0, corner & 2 ? 1.f : 0, 0);
        glVertex2i(corner & 1 ? 12 : 4, corner & 2 ? 12 : 4);
    }
    glEnd();
    glRecti(20, 20, 30, 30);
    return pixels_of(&target);
}

static void whole_pixels_are_shaded_as_without_mixed_samples(void **state)
{
    EGLContext context = open_context(PROFILE_COMPATIBILITY, NULL);
    Layout layout = *(Layout *)*state;
    Pixels mixed = shaded_quad(layout), plain = shaded_quad((Layout){layout.color, layout.color});
    assert_pixels_not_blank(&plain);
    assert_same_pixels(&mixed, &plain, 1);
    close_context(context);
}

static void a_bitmap_moves_the_raster_position_once(void **state)
{
    EGLContext context = open_context(PROFILE_COMPATIBILITY, NULL);
    Target target = open_mixed_target(*(Layout *)*state);
    glStencilFillPathNV(box_path(0, 0, 10.25f, 40), GL_INVERT, 1);
    glWindowPos2i(9, 9);
    for (int i = 0; i < 3; i++)
        glBitmap(1, 1, 0, 0, 1, 0, (GLubyte[4]){0x80});
    Pixels pixels = pixels_of(&target);
    assert_int_equal(pixels.at[9][9].a, 255);
    assert_in_range(pixels.at[9][10].a, 63, 64);
    GLint position[4];
    glGetIntegerv(GL_CURRENT_RASTER_POSITION, position);
    assert_int_equal(position[0], 12);
    close_context(context);
}

/* The samples that pass, and the primitives. */
static void count_three_triangles(Layout layout, GLuint results[2])
{
    static const GLenum kinds[] = {GL_SAMPLES_PASSED, GL_PRIMITIVES_GENERATED};
    open_mixed_target(layout);
    glDisable(GL_STENCIL_TEST);
    GLuint queries[2];
    glGenQueries(2, queries);
    for (int i = 0; i < 2; i++)
        glBeginQuery(kinds[i], queries[i]);
    for (int i = 0; i < 3; i++)
        draw_triangle();
    for (int i = 0; i < 2; i++) {
        glEndQuery(kinds[i]);
        glGetQueryObjectuiv(queries[i], GL_QUERY_RESULT, &results[i]);
    }
    assert_gl_error(GL_NO_ERROR);
}

static void queries_count_each_draw_once(void **state)
{
    EGLContext context = open_context(PROFILE_COMPATIBILITY, NULL);
    skip_without_viewport_array();
    GLuint plain[2], mixed[2], hits = 0;
    count_three_triangles((Layout){0, 0}, plain);
    count_three_triangles(*(Layout *)*state, mixed);
    triangle_by_brute_force(&hits);
    assert_int_equal(mixed[0], 3 * hits);
    assert_int_equal(mixed[1], plain[1]); /* 3, but softpipe counts none */
    close_context(context);
}

/* With the triangle in attribute 0, and gl_Position ready to be fed back. */
static void use_shader(const char *version, const char *fragment)
{
    const char *texts[] = {"layout(location = 0) in vec2 p;"
                           "void main() { gl_Position = vec4(p / 24.0 - 1.0, 0, 1); }",
                           fragment};
    GLuint program = glCreateProgram(), array, buffer;
    for (int i = 0; i < 2; i++) {
        GLuint shader = glCreateShader(i ? GL_FRAGMENT_SHADER : GL_VERTEX_SHADER);
        glShaderSource(shader, 3, (const char *[]){version, "\nprecision highp float;", texts[i]},
                       NULL);
        glCompileShader(shader);
        glAttachShader(program, shader);
    }
    glTransformFeedbackVaryings(program, 1, (const char *[]){"gl_Position"}, GL_SEPARATE_ATTRIBS);
    glLinkProgram(program);
    glUseProgram(program);
    glGenVertexArrays(1, &array);
    glBindVertexArray(array);
    glGenBuffers(1, &buffer);
    glBindBuffer(GL_ARRAY_BUFFER, buffer);
    glBufferData(GL_ARRAY_BUFFER, sizeof triangle, triangle, GL_STATIC_DRAW);
    glVertexAttribPointer(0, 2, GL_FLOAT, GL_FALSE, 0, NULL);
    glEnableVertexAttribArray(0);
    assert_gl_error(GL_NO_ERROR);
}

static void bind_zeroed_buffer(GLenum target)
{
    static const GLuint zeros[1024];
    GLuint buffer;
    glGenBuffers(1, &buffer);
    glBindBufferBase(target, 0, buffer);
    glBufferData(target, sizeof zeros, zeros, GL_DYNAMIC_READ);
}

static GLuint word_of_buffer(GLenum target, GLintptr index)
{
    GLuint word = 0;
    glGetBufferSubData(target, index * 4, sizeof word, &word);
    return word;
}

static void feedback_and_stores_happen_once(void **state)
{
    EGLContext context = open_context(PROFILE_CORE, NULL);
    if (!GLAD_GL_VERSION_4_3)
        skip();
    Target target = open_mixed_target(*(Layout *)*state);
    glStencilFunc(GL_ALWAYS, 0, 0);
    use_shader("#version 430", "layout(binding = 0) buffer Counts { uint count; };"
                               "layout(binding = 0) uniform atomic_uint counter;"
                               "out vec4 color; void main() { color = vec4(1);"
                               "if (ivec2(gl_FragCoord.xy) == ivec2(20, 16))"
                               "{ atomicAdd(count, 1u); atomicCounterIncrement(counter); } }");
    bind_zeroed_buffer(GL_SHADER_STORAGE_BUFFER);
    bind_zeroed_buffer(GL_ATOMIC_COUNTER_BUFFER);
    bind_zeroed_buffer(GL_TRANSFORM_FEEDBACK_BUFFER);
    glBeginTransformFeedback(GL_TRIANGLES);
    glDrawArrays(GL_TRIANGLES, 0, 3);
    glEndTransformFeedback();
    glMemoryBarrier(GL_ALL_BARRIER_BITS);

    assert_shows_triangle(&target);
    assert_int_equal(word_of_buffer(GL_SHADER_STORAGE_BUFFER, 0), 1);
    assert_int_equal(word_of_buffer(GL_ATOMIC_COUNTER_BUFFER, 0), 1);
    assert_int_not_equal(word_of_buffer(GL_TRANSFORM_FEEDBACK_BUFFER, 11), 0); /* the third w */
    assert_int_equal(word_of_buffer(GL_TRANSFORM_FEEDBACK_BUFFER, 15), 0);
    close_context(context);
}

static void each_draw_buffer_is_reduced(void **state)
{
    for (Profile profile = PROFILE_CORE; profile < PROFILE_COUNT; profile++) {
        EGLContext context = open_context(profile, NULL);
        Target second = open_mixed_target(*(Layout *)*state);
        Target first = open_mixed_target(*(Layout *)*state);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT1, GL_RENDERBUFFER,
                                  second.renderbuffers[0]);
        glDrawBuffers(2, (GLenum[]){GL_COLOR_ATTACHMENT0, GL_COLOR_ATTACHMENT1});
        use_shader(profile == PROFILE_ES ? "#version 300 es" : "#version 330",
                   "layout(location = 0) out vec4 colors[2];"
                   "void main() { colors[0] = vec4(0, 1, 0, 1); colors[1] = vec4(1); }");
        fill(triangle_path());
        assert_int_equal(packed(color_at(&first, 20, 16)), 0x00FF00FF);
        assert_shows_triangle(&second);

        if (profile == PROFILE_ES ? GLAD_GL_OES_viewport_array : GLAD_GL_ARB_viewport_array) {
            clear_all();
            glDisable(GL_STENCIL_TEST);
            glDrawArrays(GL_TRIANGLES, 0, 3);
            assert_shows_triangle(&second);
        }
        close_context(context);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        test_with_each_layout(paths_and_geometry_hit_the_reported_samples),
        test_with_each_layout(explicit_raster_samples_need_no_stencil_buffer),
        test_with_each_layout(batched_and_exact_covers_modulate_alike),
        test_with(shaded_covers_are_batched_into_one_color_sample, 0, 8),
        test_with(shaded_covers_are_batched_into_one_color_sample, 0, 16),
        test_with(shaded_covers_are_batched_into_one_color_sample, 4, 8),
        test_with(depth_is_kept_for_each_sample, 0, 8),
        test_with(depth_is_kept_for_each_sample, 4, 16),
        test_with(whole_pixels_are_shaded_as_without_mixed_samples, 0, 4),
        test_with(whole_pixels_are_shaded_as_without_mixed_samples, 4, 8),
        test_with(a_bitmap_moves_the_raster_position_once, 0, 8),
        test_with(queries_count_each_draw_once, 0, 16),
        test_with(queries_count_each_draw_once, 4, 8),
        test_with(feedback_and_stores_happen_once, 0, 8),
        test_with(each_draw_buffer_is_reduced, 0, 8),
        test_with(each_draw_buffer_is_reduced, 4, 8),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
