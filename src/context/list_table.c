#include "context/list_table.h"

#include "util/hash.h"

typedef struct ListEntry {
    GLuint name;
    ListItems items;
    UT_hash_handle hh;
} ListEntry;

static ListEntry *find_entry(const ListTable *table, GLuint name)
{
    ListEntry *entry;
    HASH_FIND(hh, table->entries, &name, sizeof name, entry);
    return entry;
}

const ListItems *list_table_find(const ListTable *table, GLuint name)
{
    const ListEntry *entry = find_entry(table, name);
    return entry ? &entry->items : NULL;
}

/*
 * Allocates downwards from the maximum name, so that a driver that generates names above its
 * highest one finds none free in the reserved range.
 */
GLuint list_table_acquire_driver_list(ListTable *table)
{
    if (table->free_driver_lists.count)
        return table->free_driver_lists.items[--table->free_driver_lists.count];
    return ~++table->driver_list_count;
}

void list_table_release_driver_list(ListTable *table, const GladGLContext *gl, GLuint driver_list)
{
    if (driver_list < FIRST_DRIVER_LIST_NAME)
        return;
    gl->DeleteLists(driver_list, 1);
    /* On allocation failure the name is not reused. */
    (void)array_push(&table->free_driver_lists, driver_list);
}

void list_items_free(ListItems *items)
{
    for (size_t i = 0; i < items->count; i++)
        free(items->items[i].arguments);
    array_free(items);
}

static void discard_items(ListTable *table, const GladGLContext *gl, ListItems *items)
{
    for (size_t i = 0; i < items->count; i++)
        list_table_release_driver_list(table, gl, items->items[i].driver_list);
    list_items_free(items);
}

static ListEntry *add_entry(ListTable *table, GLuint name)
{
    ListEntry *entry = calloc(1, sizeof *entry);
    if (!entry)
        return NULL;
    entry->name = name;
    hash_add_or_free(table->entries, &entry->name, sizeof name, entry);
    return entry;
}

bool list_table_put(ListTable *table, const GladGLContext *gl, GLuint name, ListItems items)
{
    ListEntry *entry = find_entry(table, name);
    if (!entry)
        entry = add_entry(table, name);
    discard_items(table, gl, entry ? &entry->items : &items);
    if (entry)
        entry->items = items;
    return entry;
}

static void delete_entry(ListTable *table, const GladGLContext *gl, ListEntry *entry)
{
    discard_items(table, gl, &entry->items);
    /* NOLINTNEXTLINE(clang-analyzer-*): only the head has no predecessor */
    HASH_DEL(table->entries, entry);
    free(entry);
}

void list_table_delete(ListTable *table, const GladGLContext *gl, GLuint first, GLuint count)
{
    ListEntry *entry, *next;
    if (count <= HASH_COUNT(table->entries)) {
        for (GLuint i = 0; i < count && i <= ~first; i++)
            if ((entry = find_entry(table, first + i)))
                delete_entry(table, gl, entry);
        return;
    }
    HASH_ITER(hh, table->entries, entry, next)
    if (entry->name >= first && entry->name - first < count)
        delete_entry(table, gl, entry);
}

static void free_entry(ListEntry *entry)
{
    list_items_free(&entry->items);
    free(entry);
}

void list_table_free(ListTable *table)
{
    hash_dispose(table->entries, free_entry);
    array_free(&table->free_driver_lists);
}
