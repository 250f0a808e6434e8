/* Managing the names of a share group's paths. What returns false has run out of memory. */
#pragma once

#include "path/name_ranges.h"

/* Marks `count` unused names as used, and gives the first. 0 if there is no room. */
GLuint path_table_reserve(PathTable *table, uint32_t count);

/* Gives the name to `path`, in place of any path that had it. Takes the path even on failure. */
bool path_table_put(PathTable *table, GLuint name, Path *path);

/*
 * Each name in the range that is no path yet becomes one. Its source makes it when it is first
 * found, so that it costs nothing until then.
 */
bool path_table_promise(PathTable *table, NameRange range, NameSource from);

/* Deletes the paths and makes their names unused. */
bool path_table_delete(PathTable *table, NameRange range);

/* Whether, since the last call, path_table_find gave NULL for want of memory. */
bool path_table_take_failure(PathTable *table);

/*
 * Does nothing until a quarter of the budget has been derived since it last acted. Then the paths
 * that were not found in that time keep no more derived bytes than the budget between them. The
 * commands of a promised path count as derived until it is edited.
 */
void path_table_trim(PathTable *table, size_t budget);

/* As path_table_find, but makes no promised path, and does not count as a use. */
Path *path_table_peek(const PathTable *table, GLuint name);

/* These two look at a promised path without having it made. */
bool path_table_has(const PathTable *table, GLuint name);
PathOrigin path_table_origin(const PathTable *table, GLuint name);

/* Programs draw paths in the order of their names, and a draw mostly waits for memory. */
void path_table_prefetch_after(const PathTable *table, GLuint name);
