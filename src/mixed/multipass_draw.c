#include "mixed/multipass_draw.h"

#include "gl/viewport.h"

/* Planning */

static bool tests_depth(const MultipassDraw *multipass)
{
    const SampleSlices *slices = multipass->raster.slices;
    return slices && slices->depth.image && slices->resources->device.gl->IsEnabled(GL_DEPTH_TEST);
}

static bool needs_slices(const MultipassDraw *multipass, const Driver *driver)
{
    const SampleSlices *slices = multipass->raster.slices;
    return slices && (multipass->kind == DRAW_STENCIL_PIXELS ||
                      (slices->depth.image && driver_reads_depth(driver)) ||
                      (slices->stencil.image && driver->gl.IsEnabled(GL_STENCIL_TEST)));
}

static bool is_shifted(const MultipassDraw *multipass)
{
    return multipass->raster.is_multisampled && get_slice_count(&multipass->raster.samples) > 1 &&
           multipass->kind != DRAW_PIXELS && multipass->kind != DRAW_STENCIL_PIXELS;
}

/* Returns whether one draw to `color_framebuffer` produces the correct result or error. */
static bool can_draw_directly(const MultipassDraw *multipass, const Driver *driver)
{
    const Raster *raster = &multipass->raster;
    const Modulation *modulation = &raster->modulation;
    if ((raster->framebuffer && !framebuffer_is_usable(raster->framebuffer)) ||
        pixel_box_is_empty(multipass->box) ||
        (driver->has_fixed_function && driver_get_integer(driver, GL_RENDER_MODE) != GL_RENDER))
        return true;
    return !multipass->uses_slices && !is_shifted(multipass) && multipass->sample_mask == ~0u &&
           (modulation->factors[get_slice_count(&raster->samples)] == 1 ||
            !(modulation->scales_rgb || modulation->scales_alpha));
}

static PixelBox compute_drawable_area(const MultipassDraw *multipass, const Driver *driver)
{
    const Framebuffer *framebuffer = multipass->raster.framebuffer;
    PixelBox area = driver->gl.IsEnabled(GL_RASTERIZER_DISCARD)
                        ? (PixelBox){0}
                        : read_scissored_box(driver, read_viewport(driver).box);
    if (!framebuffer_is_usable(framebuffer))
        return area;

    PixelBox framebuffer_box = slices_get_box(&framebuffer->slices);
    bool ignores_viewport =
        multipass->kind == DRAW_PIXELS || multipass->kind == DRAW_STENCIL_PIXELS;
    return ignores_viewport ? read_scissored_box(driver, framebuffer_box)
                            : pixel_box_intersect(area, framebuffer_box);
}

static void add_pass(MultipassDraw *multipass, SlicePassKind kind, int slice)
{
    multipass->passes[multipass->pass_count++] = (SlicePass){kind, slice};
}

/* The central slice is last, so that its colours and stores are the final values. */
static void add_pass_for_each_slice(MultipassDraw *multipass, SlicePassKind kind)
{
    int central_slice = find_central_slice(&multipass->raster.samples);
    for (int slice = 0; slice < get_slice_count(&multipass->raster.samples); slice++)
        if (slice != central_slice)
            add_pass(multipass, kind, slice);
    add_pass(multipass, kind, central_slice);
}

static void record_limitations(const MultipassDraw *multipass, const Driver *driver)
{
    const SampleSlices *slices = multipass->raster.slices;
    if (is_shifted(multipass) && multipass->kind != DRAW_PATH_COVER &&
        !driver_has_float_viewports(driver))
        record_limitation(multipass->resources, LIMITATION_INTEGER_VIEWPORTS);
    if (is_shifted(multipass) && driver->gl.IsEnabled(GL_SAMPLE_ALPHA_TO_COVERAGE))
        record_limitation(multipass->resources, LIMITATION_ALPHA_TO_COVERAGE);
    if (multipass->kind != DRAW_PATH_COVER && slices &&
        (slices->depth.is_layered || slices->stencil.is_layered))
        record_limitation(multipass->resources, LIMITATION_LAYERED_DRAW);
}

void multipass_begin(MultipassDraw *multipass, const Raster *raster, DrawKind kind,
                     const PixelBox *bounds)
{
    const Device *device = &multipass->resources->device;
    const Driver *driver = device->driver;
    multipass->raster = *raster;
    multipass->kind = kind;
    multipass->pass_count = multipass->passes_begun = 0;
    multipass->writes_color = multipass->failed = false;
    multipass->draw_guard.driver = multipass->store_guard.driver = multipass->pass_guard.driver =
        driver;

    PixelBox area = compute_drawable_area(multipass, driver);
    multipass->box = bounds ? pixel_box_intersect(area, *bounds) : area;
    multipass->uses_slices = needs_slices(multipass, driver);
    multipass->sample_mask = raster_get_sample_mask(raster, driver);
    if (can_draw_directly(multipass, driver)) {
        override_with_color_framebuffer(&multipass->draw_guard, GL_DRAW_FRAMEBUFFER,
                                        raster->framebuffer);
        add_pass(multipass, PASS_DIRECT, 0);
        return;
    }
    record_limitations(multipass, driver);

    /* Without slices, queries and stores need the scratch textures as a render target. */
    bool writes_color = reduction_read_buffers(&multipass->reduction, multipass->resources) ||
                        !multipass->uses_slices;
    override_query_paused(&multipass->pass_guard, &multipass->queries,
                          QUERY_KIND_SAMPLES); /* the query may count clears */
    multipass->failed = (multipass->uses_slices && !slices_prepare(raster->slices)) ||
                        (writes_color && !reduction_prepare(&multipass->reduction, device, raster,
                                                            area, multipass->box));
    guard_end(&multipass->pass_guard);
    if (multipass->failed)
        return;
    StoreResult stores = override_stores(&multipass->store_guard, device);
    multipass->failed = stores == STORES_OUT_OF_MEMORY;
    if (multipass->failed) {
        guard_end(&multipass->store_guard);
        return;
    }

    multipass->writes_color = writes_color;
    override_with_new_framebuffer(&multipass->draw_guard, GL_DRAW_FRAMEBUFFER);
    if (writes_color)
        add_pass_for_each_slice(multipass, PASS_COVERAGE);
    add_pass_for_each_slice(multipass, PASS_WRITE);
    if (writes_color && is_shifted(multipass) && stores == STORES_NONE)
        add_pass(multipass, PASS_SHADE_CENTERS, find_central_slice(&raster->samples));
}

/* The passes */

static void select_slice(MultipassDraw *multipass, int slice)
{
    StateGuard *guard = &multipass->pass_guard;
    const Driver *driver = guard->driver;
    int samples = multipass->raster.samples.color_count;
    GLbitfield mask = multipass->sample_mask >> slice * samples & ((1u << samples) - 1);
    if (!mask) {
        override_enable(guard, GL_RASTERIZER_DISCARD, true);
    } else if (samples > 1 && multipass->sample_mask != ~0u) {
        override_enable(guard, GL_SAMPLE_COVERAGE, false);
        override_sample_mask(guard, mask);
    }

    if (!is_shifted(multipass))
        return;
    multipass->shift = point_scale(raster_get_slice_offset(&multipass->raster, slice), -1);
    if (multipass->kind != DRAW_PATH_COVER && driver_has_float_viewports(driver)) {
        GLfloat viewport[4];
        driver->gl.GetFloatv(GL_VIEWPORT, viewport);
        viewport[0] += (float)multipass->shift.x;
        viewport[1] += (float)multipass->shift.y;
        override_viewport(guard, viewport);
    }
}

static void set_up_coverage_pass(MultipassDraw *multipass, int slice)
{
    StateGuard *guard = &multipass->pass_guard;
    reduction_attach_coverage(&multipass->reduction, guard->driver, slice);
    override_for_scratch(guard, 1u << slice % SLICES_PER_TEXTURE);
    override_blend(guard, make_additive_blend(GL_ZERO, GL_ZERO, GL_ZERO, GL_ZERO));
    override_depth_mask(guard, false);
    override_stencil_masks(guard, 0);
}

static void set_up_color_outputs(MultipassDraw *multipass)
{
    reduction_attach_colors(&multipass->reduction, multipass->pass_guard.driver);
    override_for_scratch(&multipass->pass_guard, ALL_CHANNELS);
    override_blending_off(&multipass->pass_guard);
}

/*
 * The coverage passes have determined which samples pass. Here the depth test only prevents a
 * draw's hidden primitives from colouring its visible ones, whose depths are within half a pixel's
 * slope of the slice's.
 */
static void set_up_center_pass(MultipassDraw *multipass)
{
    StateGuard *guard = &multipass->pass_guard;
    const Driver *driver = guard->driver;
    override_enable(guard, GL_STENCIL_TEST, false);
    override_depth_mask(guard, false);
    if (multipass->kind == DRAW_PATH_COVER || !tests_depth(multipass)) {
        override_enable(guard, GL_DEPTH_TEST, false);
        return;
    }

    GLint func = driver_get_integer(driver, GL_DEPTH_FUNC);
    bool is_less_func = func == GL_LESS || func == GL_LEQUAL;
    if (!is_less_func && func != GL_GREATER && func != GL_GEQUAL)
        return;
    GLfloat factor = 0, units = 0, offset_sign = is_less_func ? -1 : 1;
    if (driver->gl.IsEnabled(GL_POLYGON_OFFSET_FILL)) {
        driver->gl.GetFloatv(GL_POLYGON_OFFSET_FACTOR, &factor);
        driver->gl.GetFloatv(GL_POLYGON_OFFSET_UNITS, &units);
    }
    override_depth_func(guard, is_less_func ? GL_LEQUAL : GL_GEQUAL);
    override_polygon_offset(guard, factor + offset_sign / 2, units + offset_sign);
}

static void begin_pass(MultipassDraw *multipass, SlicePass pass, bool is_first, bool is_last)
{
    StateGuard *guard = &multipass->pass_guard;
    if (!is_first) { /* only the first pass writes transform feedback and logs errors */
        guard_begin(guard, guard->driver);
        override_query_paused(guard, &multipass->queries, QUERY_KIND_PRIMITIVES);
    }
    if (pass.kind != PASS_WRITE)
        override_query_paused(guard, &multipass->queries, QUERY_KIND_SAMPLES);
    if (is_last)
        guard_end(&multipass->store_guard);
    else if (multipass->kind == DRAW_LIST || multipass->kind == DRAW_PIXELS)
        save_current_attributes(guard);

    if (multipass->uses_slices)
        slices_attach(multipass->raster.slices, GL_DRAW_FRAMEBUFFER, pass.slice);
    if (pass.kind == PASS_COVERAGE)
        set_up_coverage_pass(multipass, pass.slice);
    else if (multipass->writes_color)
        set_up_color_outputs(multipass);

    if (pass.kind == PASS_SHADE_CENTERS)
        set_up_center_pass(multipass);
    else
        select_slice(multipass, pass.slice);
}

static bool reduce_into_target(MultipassDraw *multipass)
{
    StateGuard *guard = &multipass->pass_guard;
    guard_begin(guard, guard->driver);
    override_query_paused(guard, &multipass->queries, QUERY_KIND_SAMPLES);
    override_query_paused(guard, &multipass->queries, QUERY_KIND_PRIMITIVES);
    override_with_color_framebuffer(guard, GL_DRAW_FRAMEBUFFER, multipass->raster.framebuffer);
    bool ok = reduction_draw(&multipass->reduction, &multipass->resources->device,
                             &multipass->raster, multipass->box);
    guard_end(guard);
    return ok;
}

bool multipass_next(MultipassDraw *multipass)
{
    guard_end(&multipass->pass_guard);
    multipass->shift = (Point){0, 0};
    if (multipass->passes_begun < multipass->pass_count) {
        SlicePass pass = multipass->passes[multipass->passes_begun++];
        if (pass.kind != PASS_DIRECT)
            begin_pass(multipass, pass, multipass->passes_begun == 1,
                       multipass->passes_begun == multipass->pass_count);
        return true;
    }
    guard_end(&multipass->draw_guard);
    multipass->failed |= multipass->writes_color && !reduce_into_target(multipass);
    return false;
}
