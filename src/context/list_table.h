/*
 * Display lists. The driver's lists cannot call back into the library, so a list is stored as a
 * sequence of items: emulated commands, calls of other lists, and between them *driver lists*,
 * which are private display lists in the driver that contain all other commands.
 *
 * Until the share group needs splitting, each list is one driver list under the application's name,
 * and the driver calls it directly.
 */
#pragma once

#include "context/command_class.h"

typedef struct Context Context;

/*
 * Names from this value up are reserved for driver lists. An application list with such a name
 * exists only in the table.
 */
#define FIRST_DRIVER_LIST_NAME 0xF0000000u

typedef void ListAction(Context *context, const void *arguments);

typedef struct {
    ListAction *action;  /* NULL for a driver list */
    ListAction *forward; /* forwards the command to the driver; NULL if it has no equivalent */
    void *arguments;     /* one allocation, including the arrays that the arguments point to */

    GLuint driver_list;
    CommandClass class; /* of the commands in `driver_list` */
} ListItem;

typedef ARRAY(ListItem) ListItems;

/* One per share group, protected by its lock. Empty when zero-initialised. */
typedef struct {
    struct ListEntry *entries;
    ARRAY(GLuint) free_driver_lists;
    GLuint driver_list_count;
    _Atomic bool isolates_draws; /* each draw has its own driver list; needs no lock */
    _Atomic bool is_splitting;   /* lists are split and replayed; needs no lock */
} ListTable;

/* The list that a context is compiling. */
typedef struct {
    GLuint name; /* 0 if there is none */
    GLenum mode;
    bool was_defined;
    bool in_primitive;      /* the last glBegin has no matching glEnd */
    GLenum mode_after_draw; /* 0 unless `driver_list` isolates one draw in GL_COMPILE mode */
    ListItems items;
    GLuint driver_list; /* the list that is open in the driver */
    CommandClass driver_list_class;
} OpenList;

/* Returns NULL if the application has not defined list `name`. */
const ListItems *list_table_find(const ListTable *table, GLuint name);

/* Replaces list `name`, and takes ownership of `items`. Returns false on allocation failure. */
bool list_table_put(ListTable *table, const GladGLContext *gl, GLuint name, ListItems items);

/* Also deletes the lists' driver lists, except those under the application's names. */
void list_table_delete(ListTable *table, const GladGLContext *gl, GLuint first, GLuint count);

GLuint list_table_acquire_driver_list(ListTable *table);
void list_table_release_driver_list(ListTable *table, const GladGLContext *gl, GLuint driver_list);

/* These two make no GL calls. */
void list_items_free(ListItems *items);
void list_table_free(ListTable *table);
