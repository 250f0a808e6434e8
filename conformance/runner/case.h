/* What a case is, and the list of all of them. */
#pragma once

#include "conformance/runner/sections.h"

#include <stdbool.h>
#include <stddef.h>

#define COUNT_OF(array) (sizeof(array) / sizeof *(array))

typedef enum {
    DRAWS_NOTHING,
    DRAWS,               /* runs at each sample count */
    DRAWS_SINGLE_SAMPLE, /* gets one target, without multisampling */
} Drawing;

typedef struct Case {
    Section section;
    const char *name;
    const char *file;
    int line;
    void (*run)(void);
    Drawing drawing;
    bool is_compatibility_only;
    const char *follows_driver; /* what the specification says, if the case expects otherwise */
    struct Case *next;
} Case;

/* Starts the definition of a case. Any further arguments set fields of Case. */
#define CASE(section_, name_, ...)                                                                 \
    static void name_(void);                                                                       \
    __attribute__((constructor)) static void register_##name_(void)                                \
    {                                                                                              \
        static Case entry = {.section = section_,                                                  \
                             .name = #name_,                                                       \
                             .file = __FILE__,                                                     \
                             .line = __LINE__,                                                     \
                             .run = name_,                                                         \
                             __VA_ARGS__};                                                         \
        case_register(&entry);                                                                     \
    }                                                                                              \
    static void name_(void)

void case_register(Case *entry);

/* The head of a list in the order of the specifications. */
const Case *case_first(void);
