/* Growable arrays whose growth may fail. A zeroed array is empty. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdlib.h>
#include <string.h>

#define COUNT_OF(fixed_array) (sizeof(fixed_array) / sizeof *(fixed_array))

#define ARRAY(Type)                                                                                \
    struct {                                                                                       \
        Type *items;                                                                               \
        size_t count, capacity;                                                                    \
    }

/* Reserves `total` items. Returns false, with `array` unchanged, on allocation failure. */
/* NOLINTBEGIN(bugprone-sizeof-expression): the items may be pointers */
#define array_reserve(array, total)                                                                \
    ((total) <= (array)->capacity ||                                                               \
     array_grow(&(array)->items, &(array)->capacity, (total), sizeof *(array)->items))
/* NOLINTEND(bugprone-sizeof-expression) */

#define array_push(array, ...)                                                                     \
    (array_reserve(array, (array)->count + 1) &&                                                   \
     ((array)->items[(array)->count++] = (__VA_ARGS__), true))

#define array_last(array) ((array)->items[(array)->count - 1])

#define array_free(array)                                                                          \
    (free((array)->items), (array)->items = NULL, (array)->count = (array)->capacity = 0)

bool array_grow(void *items_pointer, size_t *capacity, size_t total, size_t item_size);

/* For change detection. Equal floats may still differ bitwise, as 0 and -0 do. */
static inline bool is_bitwise_equal(const void *a, const void *b, size_t size)
{
    return memcmp(a, b, size) == 0;
}
