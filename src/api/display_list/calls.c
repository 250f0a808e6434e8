/* Calling, testing and deleting display lists. */
#include "api/display_list/arrays.h"
#include "api/display_list/compiler.h"
#include "api/intercept/command.h"
#include "api/mixed/mixed.h"
#include "hooks.h"
#include "path/name_list.h"

/* The arguments of glCallLists. */
typedef struct {
    GLsizei count;
    GLenum type;
    const void *names;
} CallListsArguments;

/* Prepares for a call of a list whose contents are unknown. */
static void begin_untracked_call(Context *context)
{
    begin_command(context, UNSEEN_COMMANDS);
}

static void forward_call(Context *context, const void *name)
{
    if (*(const GLuint *)name < FIRST_DRIVER_LIST_NAME)
        driver_call_list(&context->driver, *(const GLuint *)name);
}

static void forward_calls(Context *context, const void *arguments)
{
    const CallListsArguments *calls = arguments;
    context->driver.gl.CallLists(calls->count, calls->type, calls->names);
}

void list_run_driver_list(Context *context, const ListItem *item)
{
    context->call = "glCallList";
    context->is_in_driver_list = true;
    begin_command(context, item->class);
    context->is_in_driver_list = false;
    execute_driver_list(context, item->driver_list, item->class.effects);
    if (item->class.effects & (EFFECT_BEGIN | EFFECT_END))
        context->inside_begin_end = item->class.effects & EFFECT_BEGIN;
    if (context->primitive_list && !context->inside_begin_end)
        draw_recorded_primitive(context);
}

static void run_call(Context *context, const void *name)
{
    if (context->list_depth >= context->driver.max_list_nesting)
        return;
    const ListItems *list = list_table_find(&context_lock(context)->lists, *(const GLuint *)name);
    context->list_depth++;
    for (size_t i = 0; list && i < list->count; i++)
        if (list->items[i].action)
            list->items[i].action(context, list->items[i].arguments);
        else
            list_run_driver_list(context, &list->items[i]);
    context->list_depth--;
    context_unlock(context);

    /* The window system can define lists too. */
    if (!list && (context->inside_begin_end || exec_glIsList(context, *(const GLuint *)name))) {
        begin_untracked_call(context);
        if (*(const GLuint *)name < FIRST_DRIVER_LIST_NAME)
            execute_driver_list(context, *(const GLuint *)name,
                                EFFECT_UNREPEATABLE | get_draw_effect(DRAW_PIXELS));
    }
}

static void run_calls(Context *context, const void *arguments)
{
    const CallListsArguments *calls = arguments;
    if (context->inside_begin_end) { /* GL_LIST_BASE cannot be queried here */
        begin_untracked_call(context);
        forward_calls(context, calls);
        return;
    }
    NameList names = {calls->type, calls->names,
                      (GLuint)driver_get_integer(&context->driver, GL_LIST_BASE)};
    GLuint name;
    for (GLsizei i = 0; i < calls->count && name_list_next(&names, &name); i++)
        run_call(context, &name);
}

/* A list called inside a primitive cannot contain emulated commands, so it needs no split. */
static bool compiles_primitive(const Context *context)
{
    return context->open_list.in_primitive ||
           (context->open_list.name && context->inside_begin_end);
}

static void dispatch_list_call(Context *context, const ListCommand *command)
{
    if (!context->group->lists.is_splitting || compiles_primitive(context)) {
        begin_untracked_call(context);
        command->forward(context, command->arguments);
    } else if (context->open_list.name) {
        list_compile(context, command);
    } else {
        command->action(context, command->arguments);
    }
}

/* Returns EFFECT_BEGIN or EFFECT_END, whichever occurs last in list `name`, or 0. */
static unsigned find_last_primitive_boundary(Context *context, GLuint name)
{
    unsigned boundary = 0;
    const ListItems *list = list_table_find(&context_lock(context)->lists, name);
    for (size_t i = list ? list->count : 0; i > 0 && !boundary; i--)
        boundary = list->items[i - 1].class.effects & (EFFECT_BEGIN | EFFECT_END);
    context_unlock(context);
    return boundary;
}

static bool is_defined(Context *context, GLuint name)
{
    bool is_found = list_table_find(&context_lock(context)->lists, name);
    context_unlock(context);
    return is_found;
}

void exec_glCallList(Context *context, GLuint list)
{
    if (!require_lists(context, "glCallList"))
        return;
    if (!list) { /* some drivers raise an error for list 0 */
        begin_command(context, (CommandClass){.effects = EFFECT_COMPILED});
        context->driver.gl.CallList(list);
        return;
    }
    if (context->open_list.name) {
        /* A list that is not yet defined may contain the application's first path command. */
        if (list != context->open_list.name && !is_defined(context, list))
            lists_start_splitting(context);
        unsigned boundary = find_last_primitive_boundary(context, list);
        if (compiles_primitive(context) ? boundary == EFFECT_END
                                        : boundary == EFFECT_BEGIN && list_executes(context)) {
            begin_untracked_call(context);
            forward_call(context, &list);
            list_track_primitive(context, boundary == EFFECT_BEGIN);
            return;
        }
    }
    dispatch_list_call(context, &(ListCommand){.action = run_call,
                                               .arguments = &list,
                                               .size = sizeof list,
                                               .forward = forward_call});
}

void exec_glCallLists(Context *context, GLsizei n, GLenum type, const void *lists)
{
    CallListsArguments calls = {n, type, lists};
    if (!require_lists(context, "glCallLists"))
        return;
    if (n <= 0 || type < GL_BYTE || type > GL_4_BYTES || !lists) {
        begin_command(context, (CommandClass){.effects = EFFECT_COMPILED});
        forward_calls(context, &calls);
        return;
    }
    size_t size = context->open_list.name ? get_names_size(n, type, lists) : 0;
    dispatch_list_call(context,
                       &(ListCommand){.action = run_calls,
                                      .arguments = &calls,
                                      .size = sizeof calls,
                                      .arrays = {{offsetof(CallListsArguments, names), size}},
                                      .forward = forward_calls});
}

GLboolean exec_glIsList(Context *context, GLuint list)
{
    if (!require_lists(context, "glIsList"))
        return GL_FALSE;
    if (context->inside_begin_end)
        return context->driver.gl.IsList(list);
    if (list >= FIRST_DRIVER_LIST_NAME)
        return is_defined(context, list);
    /* The first driver list of the open list may already use this name. */
    if (list == context->open_list.name && !context->open_list.was_defined)
        return GL_FALSE;
    return context->driver.gl.IsList(list);
}

void exec_glDeleteLists(Context *context, GLuint list, GLsizei range)
{
    const GladGLContext *gl = &context->driver.gl;
    if (!require_lists(context, "glDeleteLists"))
        return;
    if (range < 0 || context->inside_begin_end) {
        gl->DeleteLists(list, range);
        return;
    }
    list_table_delete(&context_lock(context)->lists, gl, list, (GLuint)range);
    context_unlock(context);
    if (list < FIRST_DRIVER_LIST_NAME) {
        GLuint max_range = FIRST_DRIVER_LIST_NAME - list;
        gl->DeleteLists(list, (GLuint)range < max_range ? range : (GLsizei)max_range);
    }
}
