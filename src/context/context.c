#include "context/context.h"

#include "context/errors.h"
#include "context/statistics.h"
#include "path/table.h"

#include <utlist.h>

static bool should_emulate(Context *context, ProcLoader loader, void *user,
                           const char **error_message)
{
    if (!driver_load(&context->driver, loader, user)) {
        *error_message = "the context is older than OpenGL 3.3 and OpenGL ES 3.0";
        return false;
    }
    *error_message = NULL;
    return context->options.force || !context->driver.gl.NV_path_rendering;
}

Context *context_create(ShareGroup *group, ProcLoader loader, void *user,
                        const char **error_message)
{
    Context *context = malloc(sizeof *context);
    if (!context) {
        *error_message = "out of memory";
        return NULL;
    }
    *context = (Context){.options = options_read_environment(), .error_position = -1};
    if (!should_emulate(context, loader, user, error_message)) {
        free(context);
        return NULL;
    }
    context->group = group;
    renderer_init(&context->renderer, &context->driver, &group->rendering, context->options.debug);
    context->renderer.defers = !(context->options.debug & DEBUG_NOBATCH);
    context->driver.has_indexed_state = !context->renderer.defers;
    context_lock(context);
    LL_PREPEND(group->contexts, context);
    context_unlock(context);
    return context;
}

void context_destroy(Context *context)
{
    context_print_statistics(context);
    context_lock(context);
    LL_DELETE(context->group->contexts, context);
    renderer_free(&context->renderer);
    context_unlock(context);
    array_free(&context->attributes);
    array_free(&context->instances);
    list_items_free(&context->open_list.items);
    array_free(&context->extensions.names);
    free(context->extensions.string);
    free(context);
}

bool context_enter(Context *context, const char *call)
{
    context->call = call;
    context->uses_paths = true;
    context->tracks_state = context->renderer.defers;
    if (context->inside_begin_end) {
        raise_error(context, GL_INVALID_OPERATION, "not allowed between glBegin and glEnd");
        return false;
    }
    context_lock(context);
    return true;
}

void context_end_command(Context *context)
{
    ShareGroup *group = context->group;
    if (path_table_take_failure(group->paths) || group->fonts.has_lost_metrics) {
        group->fonts.has_lost_metrics = false;
        raise_out_of_memory(context);
    }
    path_table_trim(group->paths, GEOMETRY_BUDGET);
    context_unlock(context);
}

void context_yield_name(Context *context, GLenum kind, GLuint name)
{
    if (context->inside_begin_end)
        return;
    context_lock(context);
    object_delete(&context->renderer.device, kind, name);
    context_unlock(context);
}
