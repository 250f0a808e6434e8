#include "mixed/coverage.h"

CoverageState make_default_coverage_state(void)
{
    CoverageState state = {.modulated = GL_NONE};
    for (int i = 0; i < MODULATION_TABLE_SIZE; i++)
        state.table[i] = (float)(i + 1) / MODULATION_TABLE_SIZE;
    return state;
}

static Modulation compute_modulation(const CoverageState *state, int slices)
{
    Modulation modulation = get_linear_modulation(slices);
    if (slices == 1)
        return modulation;
    modulation.scales_rgb = state->modulated == GL_RGB || state->modulated == GL_RGBA;
    modulation.scales_alpha = state->modulated == GL_ALPHA || state->modulated == GL_RGBA;
    for (int covered = 1; state->uses_table && covered <= slices; covered++) {
        float entry = state->table[covered * MODULATION_TABLE_SIZE / slices - 1];
        modulation.factors[covered] = (float)lesser(greater(entry, 0), 1);
    }
    return modulation;
}

Raster raster_create(const CoverageState *state, const Framebuffer *framebuffer,
                     const Driver *driver)
{
    Raster raster = {.framebuffer = framebuffer, .samples = get_standard_samples(1)};
    if (framebuffer_is_usable(framebuffer)) {
        raster.samples = framebuffer->samples;
        raster.slices = &framebuffer->slices;
    }

    if (state->raster.is_enabled &&
        !(raster.slices && state->raster.samples == raster.samples.count)) {
        StateGuard guard = {.driver = driver};
        override_with_color_framebuffer(&guard, GL_DRAW_FRAMEBUFFER, framebuffer);
        raster.slices = NULL;
        if (driver->gl.CheckFramebufferStatus(GL_DRAW_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE) {
            SamplePattern color = read_sample_pattern(driver);
            int slices = state->raster.samples / color.count;
            raster.samples =
                make_mixed_sample_pattern(&color, slices & (slices - 1) ? 1 : max(slices, 1));
        }
        guard_end(&guard);
    }
    raster.modulation = compute_modulation(state, get_slice_count(&raster.samples));
    raster.is_multisampled = driver->is_es || driver->gl.IsEnabled(GL_MULTISAMPLE);
    return raster;
}

Point raster_get_slice_offset(const Raster *raster, int slice)
{
    if (!raster->is_multisampled)
        return (Point){0, 0};
    int slices = get_slice_count(&raster->samples), colors = raster->samples.color_count;
    int x = get_slice_offset(slices, slice, colors, 0),
        y = get_slice_offset(slices, slice, colors, 1);
    return (Point){(double)x / PIXEL_UNITS, (double)y / PIXEL_UNITS};
}

GLbitfield raster_get_sample_mask(const Raster *raster, const Driver *driver)
{
    const GladGLContext *gl = &driver->gl;
    GLbitfield mask = ~0u;
    if (!raster->is_multisampled)
        return mask;
    if (gl->IsEnabled(GL_SAMPLE_COVERAGE)) {
        GLfloat coverage_value = 0;
        gl->GetFloatv(GL_SAMPLE_COVERAGE_VALUE, &coverage_value);
        mask = (1u << lroundf(coverage_value * (float)raster->samples.count)) - 1;
        if (driver_get_integer(driver, GL_SAMPLE_COVERAGE_INVERT))
            mask = ~mask;
    }
    if (gl->SampleMaski && gl->IsEnabled(GL_SAMPLE_MASK))
        mask &= (GLbitfield)driver_get_indexed_integer(driver, GL_SAMPLE_MASK_VALUE, 0);
    return mask;
}

void raster_read_target(const Raster *raster, RenderTarget *target, const Driver *driver)
{
    if (raster_is_ordinary(raster)) {
        render_target_read(target, driver);
        return;
    }
    const Framebuffer *framebuffer = raster->framebuffer;
    const SampleSlices *slices = raster->slices;
    StateGuard guard = {.driver = driver};
    override_with_color_framebuffer(&guard, GL_DRAW_FRAMEBUFFER, framebuffer);
    render_target_read(target, driver);
    guard_end(&guard);
    if (framebuffer) {
        target->framebuffer = framebuffer->name;
        target->depth_image = framebuffer->attachments.depth.image;
        target->stencil_image = framebuffer->attachments.stencil.image;
    }
    target->has_mixed_samples = true;
    target->supports_clip_mask = slices && raster->is_multisampled &&
                                 raster->samples.color_count == 1 && raster->samples.count > 1;
    target->stencil_bits = slices ? (1u << slices->stencil.bits) - 1 : 0;
    target->has_depth = slices && slices->depth.image;

    target->modulation = raster->modulation;
    if (raster->is_multisampled)
        target->samples = target->tile_samples = raster->samples;
    else /* the single sample represents all raster samples */
        target->modulation.factors[1] =
            raster->modulation.factors[get_slice_count(&raster->samples)];
}
