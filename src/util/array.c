#include "util/array.h"

#include <string.h>

bool array_grow(void *items_pointer, size_t *capacity, size_t total, size_t item_size)
{
    size_t new_capacity = *capacity + *capacity / 2 + 4;
    if (new_capacity < total)
        new_capacity = total;

    void *items;
    memcpy(&items, items_pointer, sizeof items);
    items = reallocarray(items, new_capacity, item_size);
    if (!items)
        return false;
    memcpy(items_pointer, &items, sizeof items);
    *capacity = new_capacity;
    return true;
}
