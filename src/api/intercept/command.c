#include "api/intercept/command.h"

#include "api/mixed/mixed.h"

static const ImageName any_image = {.type = GL_DONT_CARE}, any_texture = {.type = GL_TEXTURE};

/* Adds what follows from `class` in the present state. */
static CommandClass complete_class(Context *context, CommandClass class)
{
    Renderer *renderer = &context->renderer;
    SharedRendering *shared = &context->group->rendering;
    if (class.effects & EFFECT_WRITES_TEXTURE &&
        (shared->has_aliased_textures || render_target_may_use(&renderer->target, any_texture)))
        class.state |= STATE_TARGET;
    if (class.effects & EFFECT_PUBLISHES && renderer_shares_objects(renderer)) {
        class.effects |= EFFECT_OBSERVES_STENCIL;
        program_registry_invalidate_uniforms(&shared->programs);
    }
    if (class.state & STATE_FRAMEBUFFER ||
        (class.effects & EFFECT_INDEXES_STATE && !context->driver.has_indexed_state))
        class.effects |= EFFECT_OBSERVES_COLOR;

    /* Passes may set only the first draw buffer's blend, and that of another can make a draw fail.
     */
    if (class.state & STATE_BLEND && renderer->target.has_more_draw_buffers)
        class.effects |= EFFECT_OBSERVES_STENCIL;

    /* A shader can read a stencil texture in any later draw or dispatch. */
    if (class.effects & (EFFECT_OBSERVES_COLOR | EFFECT_PUBLISHES) &&
        renderer->target.stencil_image.type == GL_TEXTURE)
        class.effects |= EFFECT_OBSERVES_STENCIL;
    return class;
}

static void flush_for_class(Context *context, CommandClass class)
{
    const Renderer *renderer = &context->renderer;
    bool has_depth_step = renderer->step.instances.count && renderer->step.tests.enables;
    unsigned dependencies =
        renderer->list.dependencies | (has_depth_step ? STATE_SAMPLE_OPERATIONS : 0);
    if (class.state & STATE_TARGET ||
        class.effects & (EFFECT_OBSERVES_STENCIL | EFFECT_OVERWRITES_BOUND | EFFECT_OVERWRITES_ANY))
        context_flush_stencil(context);
    else if (class.state & dependencies ||
             class.effects & (EFFECT_OBSERVES_COLOR | EFFECT_PUBLISHES))
        context_flush(context);
}

void prepare_command(Context *context, CommandClass class)
{
    if (context->capture.is_active)
        abort_primitive_capture(context);
    if (context->open_list.name) {
        context->open_list.driver_list_class.state |= class.state;
        context->open_list.driver_list_class.effects |= class.effects;
    }

    class = complete_class(context, class);
    flush_for_class(context, class);
    if (class.effects & EFFECT_GEOMETRY)
        prepare_geometry(context);
    if (class.effects & EFFECT_OVERWRITES_BOUND)
        invalidate_bound_stencil_image(context);
    if (class.effects & (EFFECT_OVERWRITES_ANY | EFFECT_WRITES_TEXTURE))
        invalidate_stencil_image(context,
                                 class.effects & EFFECT_OVERWRITES_ANY ? any_image : any_texture,
                                 class.effects & EFFECT_REDEFINES_IMAGE);
    if (class.effects & EFFECT_ALIASES_TEXTURES)
        context->group->rendering.has_aliased_textures = true;
    if (class.effects & EFFECT_INDEXES_STATE)
        context->driver.has_indexed_state = true;
    context->renderer.state.invalid |= class.state;
}

void select_bound_target(Context *context)
{
    if (is_target_bound(context))
        return;
    context_flush_stencil(context);
    Raster raster = get_current_raster(context);
    renderer_set_target(&context->renderer, &raster, context->options.samples);
}

void suspend_context(Context *context)
{
    begin_command(context, (CommandClass){.effects = EFFECT_PUBLISHES | EFFECT_OBSERVES_STENCIL});
}

void resume_context(Context *context, bool may_have_other_window)
{
    /* A context's first drawable sets its viewport and its scissor box. */
    context->renderer.state.invalid |= renderer_shares_objects(&context->renderer)
                                           ? STATE_UNKNOWN
                                           : STATE_TARGET | STATE_VIEWPORT | STATE_SCISSOR;
    if (may_have_other_window)
        invalidate_stencil_image(context, (ImageName){.type = GL_FRAMEBUFFER_DEFAULT}, false);
}
