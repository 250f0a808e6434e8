/*
 * Display lists with mixed samples. A draw runs once per pass, but the commands around it must run
 * only once. After a share group first uses mixed samples, each draw is therefore compiled into its
 * own driver list. An earlier driver list is treated as a single draw if it is repeatable.
 */
#include "api/mixed/mixed.h"

static void begin_isolated_driver_list(Context *context)
{
    if (!context->group->lists.isolates_draws || context->open_list.in_primitive ||
        context->inside_begin_end)
        return;
    OpenList list = list_suspend(context);
    list.mode_after_draw = list.mode;
    list.mode = GL_COMPILE;
    list_resume(context, list);
}

/*
 * The stencil tracker analyses the draws of a driver list under the stencil state at the start of
 * that list.
 */
void prepare_driver_list_for_draw(Context *context, unsigned effects)
{
    begin_isolated_driver_list(context);
    OpenList *list = &context->open_list;
    if (list->driver_list_class.state & STATE_STENCIL &&
        (list->in_primitive || !list_split(context)))
        effects |= EFFECT_OVERWRITES_BOUND;
    list->driver_list_class.effects |= effects;
}

void end_isolated_driver_list(Context *context)
{
    if (context->open_list.in_primitive)
        return;
    OpenList list = list_suspend(context);
    list.mode = list.mode_after_draw;
    list.mode_after_draw = 0;
    if (list.mode == GL_COMPILE_AND_EXECUTE && list.items.count && !array_last(&list.items).action)
        list_run_driver_list(context, &array_last(&list.items));
    list_resume(context, list);
}

static DrawKind get_list_draw_kind(unsigned effects)
{
    return effects & get_draw_effect(DRAW_ARRAYS)           ? DRAW_LIST
           : effects & get_draw_effect(DRAW_STENCIL_PIXELS) ? DRAW_STENCIL_PIXELS
                                                            : DRAW_PIXELS;
}

static void call_once_in_color_framebuffer(Context *context, GLuint driver_list, unsigned effects)
{
    const Framebuffer *framebuffer = find_bound_mixed_framebuffer(context, GL_DRAW_FRAMEBUFFER);
    StateGuard guard = {.driver = &context->driver};
    override_with_color_framebuffer(&guard, GL_DRAW_FRAMEBUFFER, framebuffer);
    driver_call_list(&context->driver, driver_list);
    guard_end(&guard);
    if (framebuffer && effects & ~(get_draw_effect(DRAW_PIXELS) | EFFECT_UNREPEATABLE)) {
        context->call = "glCallList";
        record_limitation(&context_get_mixed(context)->resources, LIMITATION_UNSPLIT_LIST);
        report_limitations(context);
    }
}

void execute_driver_list(Context *context, GLuint driver_list, unsigned effects)
{
    bool draws = effects >= EFFECT_FIRST_DRAW;
    if (!may_mix_samples(context) || !(draws || effects & EFFECT_READ) || effects & EFFECT_BEGIN) {
        driver_call_list(&context->driver, driver_list);
        return;
    }
    FramebufferRead read;
    begin_framebuffer_read(context, &read, false);
    if (!draws)
        driver_call_list(&context->driver, driver_list);
    else if (effects & EFFECT_UNREPEATABLE)
        call_once_in_color_framebuffer(context, driver_list, effects);
    else
        FOR_EACH_PASS (context, "glCallList", get_list_draw_kind(effects))
            driver_call_list(&context->driver, driver_list);
    end_framebuffer_read(context, &read);
}
