/* The commands and the state of NV_framebuffer_mixed_samples and EXT_raster_multisample. */
#include "api/arguments.h"
#include "api/intercept/get.h"
#include "api/mixed/mixed.h"
#include "hooks.h"

#include <string.h>

/* Flushes the pending draws under the old state, and returns the state to modify. */
static CoverageState *begin_coverage_change(Context *context)
{
    invalidate_state(context, STATE_TARGET);
    lists_start_isolating(context);
    return &context_get_mixed(context)->state;
}

void exec_glRasterSamplesEXT(Context *context, GLuint samples, GLboolean fixedsamplelocations)
{
    if (!require(context, samples <= MAX_RASTER_SAMPLES, GL_INVALID_VALUE,
                 "samples is %u, but must be at most %d", samples, MAX_RASTER_SAMPLES))
        return;
    ExplicitRaster *raster = &begin_coverage_change(context)->raster;
    raster->samples = samples ? round_up_sample_count(max((int)samples, 2)) : 0;
    raster->has_fixed_locations = fixedsamplelocations;
}

void exec_glCoverageModulationNV(Context *context, GLenum components)
{
    if (require_enum(context,
                     components == GL_NONE || components == GL_RGB || components == GL_RGBA ||
                         components == GL_ALPHA,
                     components, "GL_NONE, GL_RGB, GL_RGBA or GL_ALPHA") &&
        components != context_get_mixed(context)->state.modulated)
        begin_coverage_change(context)->modulated = components;
}

void exec_glCoverageModulationTableNV(Context *context, GLsizei n, const GLfloat *v)
{
    if (require(context, n == MODULATION_TABLE_SIZE, GL_INVALID_VALUE, "n is %d, but must be %d", n,
                MODULATION_TABLE_SIZE) &&
        require_array(context, v, n))
        memcpy(begin_coverage_change(context)->table, v, MODULATION_TABLE_SIZE * sizeof *v);
}

void exec_glGetCoverageModulationTableNV(Context *context, GLsizei bufSize, GLfloat *v)
{
    int count = min(bufSize / (GLsizei)sizeof *v, MODULATION_TABLE_SIZE);
    if (require_not_negative(context, bufSize) && require_array(context, v, count) && count)
        memcpy(v, context_get_mixed(context)->state.table, (size_t)count * sizeof *v);
}

/*
 * Returns the flag of an emulated `capability`. Returns NULL for other capabilities, and between
 * glBegin and glEnd, where the driver raises the error.
 */
static bool *find_emulated_capability(Context *context, GLenum capability)
{
    CoverageState *state = &context_get_mixed(context)->state;
    return context->inside_begin_end                       ? NULL
           : capability == GL_RASTER_MULTISAMPLE_EXT       ? &state->raster.is_enabled
           : capability == GL_COVERAGE_MODULATION_TABLE_NV ? &state->uses_table
                                                           : NULL;
}

typedef struct {
    GLenum capability;
    bool is_enabled;
} EnableCall;

static void set_emulated_capability(Context *context, const void *arguments)
{
    const EnableCall *call = arguments;
    bool *flag = find_emulated_capability(context, call->capability);
    invalidate_state(context, STATE_TARGET);
    if (flag)
        *flag = call->is_enabled;
}

static void set_capability(Context *context, GLenum capability, bool is_enabled)
{
    if (!find_emulated_capability(context, capability)) {
        (is_enabled ? context->driver.gl.Enable : context->driver.gl.Disable)(capability);
        return;
    }
    if (is_enabled)
        lists_start_isolating(context);
    EnableCall call = {capability, is_enabled};
    lists_start_splitting(context);
    if (context->open_list.name)
        list_compile(context, &(ListCommand){.action = set_emulated_capability,
                                             .arguments = &call,
                                             .size = sizeof call});
    else
        set_emulated_capability(context, &call);
}

void exec_glEnable(Context *context, GLenum cap)
{
    set_capability(context, cap, true);
}

void exec_glDisable(Context *context, GLenum cap)
{
    set_capability(context, cap, false);
}

GLboolean exec_glIsEnabled(Context *context, GLenum cap)
{
    const bool *flag = find_emulated_capability(context, cap);
    return flag ? *flag : context->driver.gl.IsEnabled(cap);
}

bool query_coverage_state(Context *context, GLenum name, QueryResult *result)
{
    const CoverageState *state = &context_get_mixed(context)->state;
    switch (name) {
    case GL_RASTER_MULTISAMPLE_EXT:
    case GL_COVERAGE_MODULATION_TABLE_NV:
        return query_result_set_number(result, *find_emulated_capability(context, name));
    case GL_RASTER_SAMPLES_EXT: return query_result_set_number(result, state->raster.samples);
    case GL_RASTER_FIXED_SAMPLE_LOCATIONS_EXT:
        return query_result_set_number(result, state->raster.has_fixed_locations);
    case GL_COVERAGE_MODULATION_NV: return query_result_set_number(result, state->modulated);
    case GL_MAX_RASTER_SAMPLES_EXT: return query_result_set_number(result, MAX_RASTER_SAMPLES);
    case GL_COVERAGE_MODULATION_TABLE_SIZE_NV:
        return query_result_set_number(result, MODULATION_TABLE_SIZE);
    case GL_MIXED_DEPTH_SAMPLES_SUPPORTED_NV:
    case GL_MIXED_STENCIL_SAMPLES_SUPPORTED_NV: return query_result_set_number(result, GL_TRUE);
    default: return false;
    }
}

/* A single-sample buffer reports 0 samples, which is also a mismatch. */
static bool require_matching_samples(Context *context, bool is_tested, GLenum buffer, int samples)
{
    int expected = context_get_mixed(context)->state.raster.samples;
    return require(
        context, !is_tested || samples == expected || !read_buffer_bits(&context->driver, buffer),
        GL_INVALID_OPERATION,
        "the raster sample count is %d, but the %s test is enabled and its buffer has %d samples",
        expected, buffer == GL_DEPTH ? "depth" : "stencil", samples);
}

bool require_raster_samples(Context *context)
{
    const ExplicitRaster *raster = &context_get_mixed(context)->state.raster;
    if (!raster->is_enabled)
        return true;
    const Driver *driver = &context->driver;
    SampleCounts counts = get_draw_sample_counts(context);
    return require(
               context, raster->samples >= max(counts.color, 1), GL_INVALID_OPERATION,
               "the raster sample count is %d, but must be at least the colour sample count, %d",
               raster->samples, max(counts.color, 1)) &&
           require_matching_samples(context, driver_reads_depth(driver), GL_DEPTH, counts.depth) &&
           require_matching_samples(context, driver->gl.IsEnabled(GL_STENCIL_TEST), GL_STENCIL,
                                    counts.stencil);
}
