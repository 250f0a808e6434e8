#include "tests/safety/allocations.h"

#include "tests/testing.h"

#include <err.h>
#include <link.h>
#include <pthread.h>
#include <search.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

static Refusal *refusal;
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER; /* worker threads allocate too */
static void *blocks;
static size_t block_count;

void allocations_refuse_when(Refusal *new_refusal)
{
    refusal = new_refusal;
}

size_t allocations_live(void)
{
    return block_count;
}

static int compare_addresses(const void *a, const void *b)
{
    return ((uintptr_t)a > (uintptr_t)b) - ((uintptr_t)a < (uintptr_t)b);
}

static void *remember(void *block)
{
    pthread_mutex_lock(&lock);
    block_count += block && tsearch(block, &blocks, compare_addresses);
    pthread_mutex_unlock(&lock);
    return block;
}

static void *forget(void *block)
{
    pthread_mutex_lock(&lock);
    block_count -= tdelete(block, &blocks, compare_addresses) != NULL;
    pthread_mutex_unlock(&lock);
    return block;
}

#define UNLESS_REFUSED(call) (refusal && refusal() ? NULL : (call))

static void *watched_malloc(size_t size)
{
    return UNLESS_REFUSED(remember(malloc(size)));
}

static void *watched_calloc(size_t count, size_t size)
{
    return UNLESS_REFUSED(remember(calloc(count, size)));
}

static void *watched_reallocarray(void *block, size_t count, size_t size)
{
    return UNLESS_REFUSED(remember(reallocarray(forget(block), count, size)));
}

static char *watched_strdup(const char *text)
{
    return UNLESS_REFUSED(remember(strdup(text)));
}

static char *watched_strndup(const char *text, size_t length)
{
    return UNLESS_REFUSED(remember(strndup(text, length)));
}

static FILE *watched_open_memstream(char **text, size_t *size)
{
    return UNLESS_REFUSED(open_memstream(text, size));
}

static int watched_vasprintf(char **text, const char *format, va_list arguments)
{
    if (refusal && refusal())
        return -1;
    int length = vasprintf(text, format, arguments);
    if (length >= 0)
        remember(*text);
    return length;
}

static int watched_asprintf(char **text, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    int length = watched_vasprintf(text, format, arguments);
    va_end(arguments);
    return length;
}

/* The library only asks it for keys that are new, so each call allocates. */
static void *watched_tsearch(const void *key, void **root, comparison_fn_t compare)
{
    return UNLESS_REFUSED(tsearch(key, root, compare));
}

static void watched_free(void *block)
{
    free(forget(block));
}

/* NOLINTBEGIN(performance-no-int-to-ptr): ELF holds addresses as integers */

static void redirect(const char *name, void **slot)
{
#define ROW(function)                                                                              \
    {                                                                                              \
#function, watched_##function                                                              \
    }
    static const struct {
        const char *name;
        void *function;
    } functions[] = {ROW(malloc),    ROW(calloc),         ROW(reallocarray), ROW(strdup),
                     ROW(strndup),   ROW(open_memstream), ROW(free),         ROW(asprintf),
                     ROW(vasprintf), ROW(tsearch)};
    for (size_t i = 0; i < sizeof functions / sizeof *functions; i++) {
        if (strcmp(name, functions[i].name) != 0)
            continue;
        void *page = (void *)((uintptr_t)slot & -(uintptr_t)getpagesize());
        assert_int_equal(mprotect(page, 1, PROT_READ | PROT_WRITE), 0);
        *slot = functions[i].function;
    }
}

void allocations_watch(void)
{
    const struct link_map *library = _r_debug.r_map;
    while (library && !strstr(library->l_name, "libGLX_nvpr"))
        library = library->l_next;
    if (!library)
        errx(EXIT_FAILURE, "cannot intercept allocations: libGLX_nvpr is not loaded");
    uintptr_t tags[DT_NUM] = {0};
    for (const ElfW(Dyn) *entry = library->l_ld; entry->d_tag; entry++)
        if (entry->d_tag < DT_NUM)
            tags[entry->d_tag] = entry->d_un.d_ptr;
    if (sizeof(void *) != sizeof(Elf64_Addr) || tags[DT_PLTREL] != DT_RELA)
        exit(77); /* skipped */

    /* A function whose address is also taken is imported in the second table. */
    static const int tables[][2] = {{DT_JMPREL, DT_PLTRELSZ}, {DT_RELA, DT_RELASZ}};
    const Elf64_Sym *symbols = (const Elf64_Sym *)tags[DT_SYMTAB];
    for (size_t t = 0; t < 2; t++) {
        const Elf64_Rela *imports = (const Elf64_Rela *)tags[tables[t][0]];
        for (size_t i = 0; i < tags[tables[t][1]] / sizeof *imports; i++)
            redirect((const char *)tags[DT_STRTAB] +
                         symbols[ELF64_R_SYM(imports[i].r_info)].st_name,
                     (void **)(library->l_addr + imports[i].r_offset));
    }
}

/* NOLINTEND(performance-no-int-to-ptr) */
