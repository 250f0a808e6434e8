#include "api/display_list/compiler.h"

#include "api/arguments.h"
#include "api/intercept/command.h"
#include "api/intercept/get.h"
#include "hooks.h"

#include <stdalign.h>
#include <string.h>

bool require_lists(Context *context, const char *call)
{
    context->call = call;
    return require(context, context->driver.has_fixed_function, GL_INVALID_OPERATION,
                   "requires a compatibility context");
}

/* Driver lists */

static void open_driver_list(Context *context)
{
    OpenList *list = &context->open_list;
    if (!list->driver_list) {
        list->driver_list = list_table_acquire_driver_list(&context_lock(context)->lists);
        context_unlock(context);
    }
    context->driver.gl.NewList(list->driver_list, list->mode);
    list->driver_list_class = (CommandClass){0};
}

/* An empty driver list is omitted, and its name is reused for the next one. */
static void close_driver_list(Context *context)
{
    OpenList *list = &context->open_list;
    context->driver.gl.EndList();
    ListItem item = {.driver_list = list->driver_list, .class = list->driver_list_class};
    if (item.class.effects & EFFECT_COMPILED
            ? require_memory(context, array_push(&list->items, item))
            : list->driver_list < FIRST_DRIVER_LIST_NAME)
        list->driver_list = 0;
}

bool list_split(Context *context)
{
    if (!context->group->lists.is_splitting || context->inside_begin_end)
        return false;
    if (context->open_list.driver_list_class.effects & EFFECT_COMPILED) {
        close_driver_list(context);
        open_driver_list(context);
    }
    return true;
}

OpenList list_suspend(Context *context)
{
    if (context->open_list.name) {
        lists_start_splitting(context);
        close_driver_list(context);
    }
    OpenList list = context->open_list;
    context->open_list = (OpenList){0};
    return list;
}

void list_resume(Context *context, OpenList list)
{
    if (!list.name)
        return;
    context_flush_stencil(context);
    context->open_list = list;
    open_driver_list(context);
}

/* Commands */

static size_t align_size(size_t size)
{
    return (size + alignof(double) - 1) / alignof(double) * alignof(double);
}

static void *copy_arguments(const ListCommand *command)
{
    const ListArray *arrays = command->arrays;
    size_t end = align_size(command->size);
    char *block = malloc(end + align_size(arrays[0].size) + align_size(arrays[1].size));
    if (!block)
        return NULL;
    memcpy(block, command->arguments, command->size);
    for (size_t i = 0; i < COUNT_OF(command->arrays) && arrays[i].offset; i++) {
        const void **pointer = (const void **)(block + arrays[i].offset);
        if (*pointer)
            *pointer = memcpy(block + end, *pointer, arrays[i].size);
        end += align_size(arrays[i].size);
    }
    return block;
}

static void append_command(Context *context, const ListCommand *command)
{
    ListItem item = {.action = command->action,
                     .forward = command->forward,
                     .arguments = copy_arguments(command)};
    if (!require_memory(context, item.arguments && array_push(&context->open_list.items, item)))
        free(item.arguments);
}

void list_compile(Context *context, const ListCommand *command)
{
    if (!list_executes(context)) {
        list_split(context);
        append_command(context, command);
    } else if (context->inside_begin_end) { /* here the command only raises its error */
        command->action(context, command->arguments);
        append_command(context, command);
    } else {
        close_driver_list(context);
        append_command(context, command);
        /* Hide the open list, so that the action executes instead of being compiled. */
        OpenList list = context->open_list;
        context->open_list = (OpenList){0};
        command->action(context, command->arguments);
        context_flush_stencil(context);
        context->open_list = list;
        /* A nested list left a primitive open, in which glNewList is invalid. */
        if (context->inside_begin_end) {
            context->driver.gl.End();
            context->inside_begin_end = false;
        }
        open_driver_list(context);
    }
}

bool list_run_or_compile(Context *context, const ListCommand *command, CommandClass class)
{
    if (!context->open_list.name) {
        command->action(context, command->arguments);
    } else if (context->group->lists.is_splitting) {
        list_compile(context, command);
    } else {
        begin_command(context, add_effects(class, EFFECT_COMPILED | EFFECT_UNREPEATABLE));
        command->forward(context, command->arguments);
        return false;
    }
    return true;
}

void list_add_tracking_action(Context *context, ListAction *action, const void *arguments,
                              size_t size)
{
    if (context->open_list.name)
        append_command(context, &(ListCommand){action, arguments, .size = size});
}

void list_track_primitive(Context *context, bool begins)
{
    OpenList *list = &context->open_list;
    if (list_executes(context))
        context->inside_begin_end = begins;
    if (!list->name)
        return;
    if (!begins && !list->in_primitive)
        lists_start_splitting(context);
    list->in_primitive = begins;
    list->driver_list_class.effects &= ~(unsigned)(EFFECT_BEGIN | EFFECT_END);
    list->driver_list_class.effects |= begins ? EFFECT_BEGIN : EFFECT_END;
}

/* Opening and closing a list. Invalid calls are forwarded, so that the driver raises the error. */

void exec_glNewList(Context *context, GLuint list, GLenum mode)
{
    if (!require_lists(context, "glNewList"))
        return;
    if (!list || (mode != GL_COMPILE && mode != GL_COMPILE_AND_EXECUTE) ||
        context->open_list.name || context->inside_begin_end) {
        context->driver.gl.NewList(list, mode);
        return;
    }
    if (list >= FIRST_DRIVER_LIST_NAME)
        lists_start_splitting(context);
    context_flush_stencil(context);
    context->open_list = (OpenList){.name = list,
                                    .mode = mode,
                                    .was_defined = exec_glIsList(context, list),
                                    .driver_list = context->group->lists.is_splitting ? 0 : list};
    open_driver_list(context);
}

/*
 * The driver calls lists directly from unsplit lists, and between glBegin and glEnd. The
 * application's list name is therefore defined in the driver, with every item that the driver can
 * execute.
 */
static void define_in_driver(Context *context, OpenList *list)
{
    const GladGLContext *gl = &context->driver.gl;
    const ListItem *items = list->items.items;
    for (size_t i = 0; i < list->items.count; i++)
        if (items[i].driver_list == list->name)
            return;
    gl->NewList(list->name, GL_COMPILE);
    list->driver_list_class.effects |= EFFECT_COMPILED; /* so that forwarding adds no item */
    for (size_t i = 0; i < list->items.count; i++)
        if (!items[i].action)
            driver_call_list(&context->driver, items[i].driver_list);
        else if (items[i].forward)
            items[i].forward(context, items[i].arguments);
    gl->EndList();
}

void exec_glEndList(Context *context)
{
    const GladGLContext *gl = &context->driver.gl;
    OpenList *list = &context->open_list;
    if (!require_lists(context, "glEndList"))
        return;
    if (!list->name || context->inside_begin_end) {
        gl->EndList();
        return;
    }
    if (list->in_primitive)
        lists_start_splitting(context);
    close_driver_list(context);

    context_lock(context);
    if (list->name < FIRST_DRIVER_LIST_NAME)
        define_in_driver(context, list);
    list_table_release_driver_list(&context->group->lists, gl, list->driver_list);
    bool ok = list_table_put(&context->group->lists, gl, list->name, list->items);
    context_unlock(context);
    *list = (OpenList){0};
    if (!ok)
        raise_out_of_memory(context);
}

bool query_open_list(Context *context, GLenum name, QueryResult *result)
{
    return name == GL_LIST_INDEX && context->open_list.name &&
           query_result_set_number(result, context->open_list.name);
}
