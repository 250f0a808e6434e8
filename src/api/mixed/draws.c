/* Non-path draws and reads when there are more raster samples than colour samples. */
#include "api/arguments.h"
#include "api/mixed/mixed.h"
#include "hooks.h"

Raster get_current_raster(Context *context)
{
    return raster_create(&context_get_mixed(context)->state,
                         find_bound_mixed_framebuffer(context, GL_DRAW_FRAMEBUFFER),
                         &context->driver);
}

static bool needs_passes(Context *context)
{
    return !context->inside_begin_end && !context->open_list.name &&
           (context_get_mixed(context)->state.raster.is_enabled ||
            find_bound_mixed_framebuffer(context, GL_DRAW_FRAMEBUFFER));
}

bool begin_passes(Context *context, const char *call, DrawKind kind)
{
    if (!needs_passes(context))
        return true;
    context->call = call;
    if (!require_raster_samples(context))
        return false;
    Raster raster = get_current_raster(context);
    if (raster_is_ordinary(&raster))
        return true;

    context_lock(context);
    context->is_replaying = true;
    multipass_begin(&context_get_mixed(context)->multipass, &raster, kind, NULL);
    return begin_next_pass(context);
}

bool begin_next_pass(Context *context)
{
    MultipassDraw *multipass = &context_get_mixed(context)->multipass;
    if (multipass_next(multipass))
        return true;
    context->is_replaying = false;
    context_unlock(context);
    if (multipass->failed)
        raise_out_of_memory(context);
    report_limitations(context);
    return false;
}

/*
 * In a display list, Mesa applies attributes that only later vertices set to the first vertices of
 * a primitive. Compiling the current values first prevents that.
 */
static void compile_current_attributes(const Driver *driver)
{
    const GladGLContext *gl = &driver->gl;
    GLfloat value[4];
    gl->GetFloatv(GL_CURRENT_COLOR, value);
    gl->Color4fv(value);
    gl->GetFloatv(GL_CURRENT_SECONDARY_COLOR, value);
    gl->SecondaryColor3fv(value);
    gl->GetFloatv(GL_CURRENT_NORMAL, value);
    gl->Normal3fv(value);
    gl->GetFloatv(GL_CURRENT_FOG_COORD, value);
    gl->FogCoordfv(value);
    GLint unit = driver_get_integer(driver, GL_ACTIVE_TEXTURE);
    if (unit < GL_TEXTURE0 + GENERATED_TEXTURE_SETS) {
        gl->GetFloatv(GL_CURRENT_TEXTURE_COORDS, value);
        gl->MultiTexCoord4fv((GLenum)unit, value);
    }
}

/* Compiles the commands between glBegin and glEnd into a display list, which each pass calls. */
void before_glBegin(Context *context, GLenum mode)
{
    const GladGLContext *gl = &context->driver.gl;
    if (!may_mix_samples(context) || !context->driver.has_fixed_function || mode > GL_PATCHES ||
        !needs_passes(context))
        return;
    context->call = "glBegin";
    context->primitive_list = gl->GenLists(1);
    if (!require_memory(context, context->primitive_list))
        return;
    gl->NewList(context->primitive_list, GL_COMPILE);
    compile_current_attributes(&context->driver);
}

void draw_recorded_primitive(Context *context)
{
    const GladGLContext *gl = &context->driver.gl;
    GLuint list = context->primitive_list;
    context->primitive_list = 0;
    gl->EndList();
    FOR_EACH_PASS (context, "glEnd", DRAW_LIST)
        driver_call_list(&context->driver, list);
    gl->DeleteLists(list, 1);
}

void begin_framebuffer_read(Context *context, FramebufferRead *read, bool is_never_compiled)
{
    read->guard.driver = &context->driver;
    read->guard.count = 0;
    read->list = (OpenList){0};
    if (context->open_list.name && !is_never_compiled)
        return;
    const Framebuffer *framebuffer = find_bound_mixed_framebuffer(context, GL_READ_FRAMEBUFFER);
    if (framebuffer) {
        read->list = list_suspend(context);
        override_with_color_framebuffer(&read->guard, GL_READ_FRAMEBUFFER, framebuffer);
    }
}

void end_framebuffer_read(Context *context, FramebufferRead *read)
{
    guard_end(&read->guard);
    list_resume(context, read->list);
}

void before_glEndQuery(Context *context, GLenum target)
{
    MixedSampleContext *mixed = context_get_mixed(context);
    if (!has_saved_query_counts(&mixed->multipass.queries) || context->inside_begin_end ||
        context->open_list.name)
        return;
    context->call = "glEndQuery";
    context_lock(context);
    if (!restore_query_count(&mixed->multipass.queries, &mixed->resources, target))
        raise_out_of_memory(context);
    context_unlock(context);
}

void before_glEndQueryIndexed(Context *context, GLenum target, GLuint index)
{
    if (!index)
        before_glEndQuery(context, target);
}
