/* Compiles commands into the open display list. context/list_table.h describes the storage. */
#pragma once

#include "context/context.h"

/* An array of `size` bytes, whose pointer is at `offset` in the arguments. */
typedef struct {
    size_t offset, size;
} ListArray;

/* An action, with arguments that are copied if it is compiled. */
typedef struct {
    ListAction *action;
    const void *arguments;
    size_t size;
    ListArray arrays[2]; /* terminated by an offset of 0 */
    ListAction *forward; /* as in ListItem */
} ListCommand;

/* Enables splitting, after which the share group's lists may contain emulated commands. */
static inline void lists_start_splitting(Context *context)
{
    if (!context->group->lists.is_splitting)
        context->group->lists.is_splitting = true;
}

/* Returns whether GL commands are executed, rather than only compiled. */
static inline bool list_executes(const Context *context)
{
    return context->open_list.mode != GL_COMPILE;
}

/* Returns whether a list is open and can take an item without ending a driver list. */
static inline bool list_accepts_state_item(const Context *context)
{
    const OpenList *list = &context->open_list;
    return __builtin_expect(list->name, false) && context->group->lists.is_splitting &&
           !(list->driver_list_class.effects & EFFECT_COMPILED) && !list->in_primitive &&
           !context->inside_begin_end;
}

/* Compiles `command` between two driver lists, and executes it in GL_COMPILE_AND_EXECUTE mode. */
void list_compile(Context *context, const ListCommand *command);

/*
 * Runs `command`, or compiles it as an item. If the open list is not split, instead forwards
 * `command`, whose class is `class`, to the driver and returns false.
 */
bool list_run_or_compile(Context *context, const ListCommand *command, CommandClass class);

/*
 * For hooks that synchronise internal state with a command that the driver compiles. If a list is
 * open, adds `action` to run before the current driver list and after all earlier items.
 */
void list_add_tracking_action(Context *context, ListAction *action, const void *arguments,
                              size_t size);

/*
 * Ends the current driver list, so that the next item runs after it. Returns false if the list
 * cannot be split here.
 */
bool list_split(Context *context);

/* Between these two calls no list is open, so internal GL calls execute immediately. */
OpenList list_suspend(Context *context);
void list_resume(Context *context, OpenList list);

/* Tracks glBegin and glEnd, which may be executed, compiled or both. */
void list_track_primitive(Context *context, bool begins);

/* Calls the driver list of `item`, and applies the effects of its commands to the context. */
void list_run_driver_list(Context *context, const ListItem *item);

/* Raises an error and returns false in a core or ES context. */
bool require_lists(Context *context, const char *call);
