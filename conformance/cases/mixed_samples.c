/* EXT_raster_multisample, NV_framebuffer_mixed_samples and NV_path_rendering_shared_edge. */
#include "conformance/runner/subject.h"
#include "conformance/support/calls.h"

#include <math.h>

enum { MOST_ENTRIES = 256 }; /* of a modulation table */

/* Gives the target other storage, and no depth buffer. Returns its status. */
static GLenum attach_samples(int color, int stencil)
{
    if (color > integer_state(GL_MAX_SAMPLES))
        skip("the driver has too few colour samples");
    const GLuint *buffers = current_target.renderbuffers;
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_DEPTH_STENCIL_ATTACHMENT, GL_RENDERBUFFER, 0);
    glBindRenderbuffer(GL_RENDERBUFFER, buffers[0]);
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, color, GL_RGBA8, SIDE, SIDE);
    glBindRenderbuffer(GL_RENDERBUFFER, buffers[1]);
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, stencil, GL_STENCIL_INDEX8, SIDE, SIDE);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_STENCIL_ATTACHMENT, GL_RENDERBUFFER, buffers[1]);
    return glCheckFramebufferStatus(GL_FRAMEBUFFER);
}

static void start_mixed(int color, int stencil, GLenum modulation)
{
    if (!subject_advertises("NV_framebuffer_mixed_samples"))
        skip("NV_framebuffer_mixed_samples is not advertised");
    about("%d colour and %d stencil samples", color, stencil);
    expect_equal(attach_samples(color, stencil), GL_FRAMEBUFFER_COMPLETE);
    glCoverageModulationNV(modulation);
    start_picture(0);
}

CASE(RASTER, raster_state, .drawing = DRAWS_SINGLE_SAMPLE)
{
    GLint most = integer_state(GL_MAX_RASTER_SAMPLES_EXT);
    expect_between(most, 2, 1024);
    expect_equal(glIsEnabled(GL_RASTER_MULTISAMPLE_EXT), GL_FALSE);
    expect_equal(integer_state(GL_RASTER_SAMPLES_EXT), 0);
    expect_equal(integer_state(GL_RASTER_FIXED_SAMPLE_LOCATIONS_EXT), GL_FALSE);
    expect_equal(integer_state(GL_MULTISAMPLE_RASTERIZATION_ALLOWED_EXT), GL_FALSE);

    glRasterSamplesEXT((GLuint)most, GL_TRUE);
    expect_error(GL_INVALID_VALUE, glRasterSamplesEXT((GLuint)most + 1, GL_FALSE));
    glEnable(GL_RASTER_MULTISAMPLE_EXT);
    expect_equal(glIsEnabled(GL_RASTER_MULTISAMPLE_EXT), GL_TRUE);
    expect_equal(integer_state(GL_RASTER_SAMPLES_EXT), most);
    expect_equal(integer_state(GL_EFFECTIVE_RASTER_SAMPLES_EXT), most);
    expect_equal(integer_state(GL_RASTER_FIXED_SAMPLE_LOCATIONS_EXT), GL_TRUE);
    expect_equal(integer_state(GL_MULTISAMPLE_RASTERIZATION_ALLOWED_EXT), GL_TRUE);
}

CASE(RASTER, draws_need_a_fitting_sample_count, .drawing = DRAWS_SINGLE_SAMPLE,
     .is_compatibility_only = true)
{
    glEnable(GL_RASTER_MULTISAMPLE_EXT);
    expect_error(GL_INVALID_OPERATION, glDrawArrays(GL_TRIANGLES, 0, 3));
    glRasterSamplesEXT(4, GL_TRUE);
    expect_error(GL_NO_ERROR, glDrawArrays(GL_TRIANGLES, 0, 3));
    glEnable(GL_DEPTH_TEST);
    expect_error(GL_INVALID_OPERATION, glDrawArrays(GL_TRIANGLES, 0, 3));
}

/* Any sample covers the pixel, so an edge reaches pixels whose centre is outside. */
CASE(RASTER, any_sample_covers_the_pixel, .drawing = DRAWS_SINGLE_SAMPLE,
     .is_compatibility_only = true)
{
    start_picture(0);
    glRasterSamplesEXT(4, GL_TRUE);
    glEnable(GL_RASTER_MULTISAMPLE_EXT);
    glRectf(8, 8, 32.45f, 56);
    reference_paint_box(8, 8, 25, 48, WHITE);
    expect_colors();
}

CASE(MIXED, sample_counts, .drawing = DRAWS_SINGLE_SAMPLE)
{
    expect_between(integer_state(GL_MIXED_DEPTH_SAMPLES_SUPPORTED_NV), GL_FALSE, GL_TRUE);
    if (!integer_state(GL_MIXED_STENCIL_SAMPLES_SUPPORTED_NV))
        skip("stencil samples cannot be mixed");
    expect_equal(attach_samples(4, 8), GL_FRAMEBUFFER_COMPLETE);
    expect_equal(integer_state(GL_COLOR_SAMPLES_NV), 4);
    expect_equal(integer_state(GL_STENCIL_SAMPLES_NV), 8);
    expect_equal(integer_state(GL_DEPTH_SAMPLES_NV), 0);
    expect_equal(integer_state(GL_SAMPLES), 8);
    expect_equal(integer_state(GL_EFFECTIVE_RASTER_SAMPLES_EXT), 8);
    expect_equal(attach_samples(4, 0), GL_FRAMEBUFFER_INCOMPLETE_MULTISAMPLE);
}

CASE(MIXED, sample_buffers_with_only_stencil_samples, .drawing = DRAWS_SINGLE_SAMPLE)
{
    start_mixed(0, 8, GL_NONE);
    expect_equal(integer_state(GL_SAMPLE_BUFFERS), 1);
}

CASE(MODULATION, modulation_state)
{
    GLfloat table[MOST_ENTRIES + 1] = {0};
    int size = integer_state(GL_COVERAGE_MODULATION_TABLE_SIZE_NV);
    if (!expect_between(size, 2, MOST_ENTRIES))
        return;
    expect_equal(integer_state(GL_COVERAGE_MODULATION_NV), GL_NONE);
    expect_equal(glIsEnabled(GL_COVERAGE_MODULATION_TABLE_NV), GL_FALSE);
    glGetCoverageModulationTableNV(sizeof table, table);
    for (int i = 0; i <= size; i++)
        expect_near(table[i], i < size ? (i + 1.0) / size : 0, 1e-3);

    glCoverageModulationNV(GL_ALPHA);
    expect_error(GL_INVALID_ENUM, glCoverageModulationNV(BAD_ENUM));
    expect_equal(integer_state(GL_COVERAGE_MODULATION_NV), GL_ALPHA);
    table[0] = 0.5f;
    glCoverageModulationTableNV(size, table);
    expect_error(GL_INVALID_VALUE, glCoverageModulationTableNV(size - 1, table));
    table[0] = table[1] = -1;
    glGetCoverageModulationTableNV(sizeof *table, table);
    expect_floats(table, 1e-3, 0.5f, -1);
}

/* Covers the left half of pixel (32, 32). Sample patterns have half of their samples there. */
static Rgba half_covered(void)
{
    glClear(GL_COLOR_BUFFER_BIT);
    specify_box(PATH, 4, 4, 28.47f, 56);
    use_color(WHITE);
    fill(PATH);
    return pixel_at(32, 32);
}

CASE(MODULATION, components, .drawing = DRAWS_SINGLE_SAMPLE)
{
    const GLenum modes[] = {GL_NONE, GL_RGB, GL_ALPHA, GL_RGBA};
    for (size_t i = 0; i < COUNT_OF(modes); i++) {
        start_mixed(0, 8, modes[i]);
        about("components 0x%X", modes[i]);
        Rgba pixel = half_covered();
        expect_near(pixel.g, modes[i] == GL_RGB || modes[i] == GL_RGBA ? 128 : 255, 2);
        expect_near(pixel.a, modes[i] == GL_ALPHA || modes[i] == GL_RGBA ? 128 : 255, 2);
    }
}

CASE(MODULATION, table_lookup, .drawing = DRAWS_SINGLE_SAMPLE)
{
    GLfloat table[MOST_ENTRIES] = {0};
    int size = integer_state(GL_COVERAGE_MODULATION_TABLE_SIZE_NV);
    if (!expect_between(size, 2, MOST_ENTRIES))
        return;
    table[size / 2 - 1] = 0.25f;
    table[size - 1] = 0.75f;
    start_mixed(0, 8, GL_RGBA);
    glCoverageModulationTableNV(size, table);
    glEnable(GL_COVERAGE_MODULATION_TABLE_NV);
    expect_near(half_covered().a, 64, 2);
    expect_near(pixel_at(16, 32).a, 191, 2);
}

/* A slope crosses every sample of some pixel, so N samples give N + 1 levels. */
static void check_levels(int color, int stencil)
{
    start_mixed(color, stencil, GL_RGBA);
    specify_svg(PATH, "M0 0 H64 V33 L0 32 Z");
    use_color(WHITE);
    fill(PATH);
    int levels = 1;
    for (int x = 0, last = 0; x < SIDE; x++) {
        int level = (int)lround(pixel_at(x, 32).a * stencil / 255.0);
        levels += level > last;
        last = level;
    }
    expect_equal(levels, stencil + 1);
}

CASE(MODULATION, levels_of_coverage, .drawing = DRAWS_SINGLE_SAMPLE)
{
    check_levels(0, 4);
    check_levels(0, 8);
    check_levels(4, 8);
}

CASE(SHARED_EDGE, marked_commands_read_back)
{
    const GLubyte marked = GL_LINE_TO_NV ^ GL_SHARED_EDGE_NV;
    specify(PATH, COMMANDS(GL_MOVE_TO_NV, marked), COORDS(0, 0, 3, 4));
    expect_error(GL_INVALID_ENUM, specify(PATH, COMMANDS('L' ^ GL_SHARED_EDGE_NV), COORDS(1, 2)));
    expect_path(PATH, COMMANDS(GL_MOVE_TO_NV, marked), COORDS(0, 0, 3, 4));
    expect_near(float_parameter(PATH, GL_PATH_COMPUTED_LENGTH_NV), 5, 1e-3);
}

static void check_seam(int color, int stencil)
{
    const GLubyte marked = GL_QUADRATIC_CURVE_TO_NV ^ GL_SHARED_EDGE_NV;
    start_mixed(color, stencil, GL_RGBA);
    specify(PATH, COMMANDS('M', marked, 'H', 'V', 'Z'), COORDS(20, -8, 60, 30, 12, 72, -8, -8));
    specify(OTHER, COMMANDS('M', marked, 'H', 'V', 'Z'), COORDS(12, 72, 60, 30, 20, -8, 72, 72));
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    use_color(ORANGE);
    fill(PATH);
    fill(OTHER);
    reference_paint_box(0, 0, SIDE, SIDE, ORANGE);
    expect_colors();
}

CASE(SHARED_EDGE, no_background_shows_through, .drawing = DRAWS_SINGLE_SAMPLE)
{
    check_seam(0, 8);
    check_seam(4, 8);
}
