/* uthash, configured not to exit on allocation failure. */
#pragma once

#define HASH_NONFATAL_OOM 1
#include <uthash.h>

/* After HASH_ADD: false if `item` was not added because an allocation failed. */
#define hash_was_added(item) ((item)->hh.tbl != NULL)

/* Adds `item`, which is from malloc. On allocation failure, frees it and sets it to NULL. */
#define hash_add_or_free(table, key, key_size, item)                                               \
    do {                                                                                           \
        HASH_ADD_KEYPTR(hh, table, key, (unsigned)(key_size), item);                               \
        if (!hash_was_added(item)) {                                                               \
            free(item);                                                                            \
            (item) = NULL;                                                                         \
        }                                                                                          \
    } while (0)

/* Empties the table, and passes each item to `dispose`. */
#define hash_dispose(table, dispose)                                                               \
    do {                                                                                           \
        __typeof__(table) item_ = (table), next_;                                                  \
        HASH_CLEAR(hh, table);                                                                     \
        for (; item_; item_ = next_) {                                                             \
            next_ = item_->hh.next;                                                                \
            dispose(item_);                                                                        \
        }                                                                                          \
    } while (0)
