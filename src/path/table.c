#include "path/table.h"

#include "util/inline.h"

enum { INITIAL_BUCKETS = 64 };

typedef struct Entry {
    GLuint name;
    bool was_used;  /* since the table was last trimmed */
    bool is_hollow; /* its commands are gone, and its source must make them again */
    struct Entry *next;
    Path path;
    uint64_t made_revision; /* the path's when its source made it, or 0 */
} Entry;

struct PathTable {
    Entry **buckets;
    size_t bucket_count; /* a power of two */
    size_t entry_count;

    NameRanges used;     /* by glGenPathsNV, or by specifying a path */
    NameRanges promised; /* where there is an entry too, the entry counts */
    GLuint next_name;    /* where the search for unused names goes on */

    size_t derived_when_trimmed; /* see path_count_derived */
    bool has_broken_promise;
};

PathTable *path_table_create(void)
{
    PathTable *table = malloc(sizeof *table);
    Entry **buckets = calloc(INITIAL_BUCKETS, sizeof(Entry *));
    if (!table || !buckets) {
        free(table);
        free(buckets);
        return NULL;
    }
    *table = (PathTable){.buckets = buckets, .bucket_count = INITIAL_BUCKETS, .next_name = 1};
    return table;
}

/* Consecutive names, which most are, get consecutive buckets. Each lap of them starts anywhere. */
static Entry **bucket_of(const PathTable *table, GLuint name)
{
    uint64_t lap = (uint64_t)name >> __builtin_ctzl(table->bucket_count);
    uint64_t scatter = lap * UINT64_C(0x9E3779B97F4A7C15) >> 32;
    return &table->buckets[(name + scatter) & (table->bucket_count - 1)];
}

static Entry *entry_of(const PathTable *table, GLuint name)
{
    Entry *entry = *bucket_of(table, name);
    while (entry && entry->name != name)
        entry = entry->next;
    return entry;
}

static void link_entry(PathTable *table, Entry *entry)
{
    Entry **bucket = bucket_of(table, entry->name);
    entry->next = *bucket;
    *bucket = entry;
}

/* If memory has run out, the chains just get longer. */
static void double_buckets(PathTable *table)
{
    Entry **old = table->buckets;
    size_t old_count = table->bucket_count;
    Entry **doubled = calloc(2 * old_count, sizeof(Entry *));
    if (!doubled)
        return;
    table->buckets = doubled;
    table->bucket_count *= 2;
    for (size_t i = 0; i < old_count; i++) {
        for (Entry *entry = old[i], *next; entry; entry = next) {
            next = entry->next;
            link_entry(table, entry);
        }
    }
    free(old);
}

static PathOrigin promised_origin(const PathTable *table, GLuint name)
{
    const NameBlock *block = name_ranges_find(&table->promised, name_range(name, 1));
    return block ? (PathOrigin){block->from.source, name + block->from.offset} : (PathOrigin){0};
}

static Entry *add_entry(PathTable *table, GLuint name, Path *path)
{
    Entry *entry = malloc(sizeof *entry);
    if (!entry || !name_ranges_add(&table->used, name_range(name, 1), (NameSource){0})) {
        free(entry);
        path_free(path);
        return NULL;
    }
    if (++table->entry_count > table->bucket_count / 2)
        double_buckets(table);
    *entry = (Entry){.name = name, .was_used = true, .path = *path};
    link_entry(table, entry);
    return entry;
}

static size_t commands_size(const Path *path)
{
    return path->commands.capacity + path->coords.capacity * sizeof(float);
}

/* The path is the caller's to free only if this succeeds. */
static bool make_path(PathOrigin origin, Path *path)
{
    *path = path_empty();
    path_set_origin(path, origin);
    bool ok = origin.source->make(origin.source, origin.item, path);
    path_count_derived(commands_size(path));
    if (!ok)
        path_free(path);
    return ok;
}

__attribute__((noinline)) static Path *keep_promise(PathTable *table, GLuint name)
{
    PathOrigin origin = promised_origin(table, name);
    if (!origin.source)
        return NULL;
    Path path;
    Entry *entry = make_path(origin, &path) ? add_entry(table, name, &path) : NULL;
    table->has_broken_promise |= !entry;
    if (!entry)
        return NULL;
    entry->made_revision = path_revision(&entry->path);
    return &entry->path;
}

/* A fill mode or a mask may have been set without a new revision, so the parameters stay. */
__attribute__((noinline)) static Path *refill(PathTable *table, Entry *entry)
{
    Path made;
    entry->is_hollow = !make_path(entry->path.origin, &made);
    table->has_broken_promise |= entry->is_hollow;
    if (entry->is_hollow)
        return NULL;
    entry->path.commands = made.commands;
    entry->path.coords = made.coords;
    path_set_origin(&made, (PathOrigin){0});
    return &entry->path;
}

Path *path_table_find(PathTable *table, GLuint name)
{
    Entry *entry = entry_of(table, name);
    if (!entry)
        return keep_promise(table, name);
    entry->was_used = true;
    return entry->is_hollow ? refill(table, entry) : &entry->path;
}

Path *path_table_peek(const PathTable *table, GLuint name)
{
    Entry *entry = entry_of(table, name);
    return entry && !entry->is_hollow ? &entry->path : NULL;
}

bool path_table_take_failure(PathTable *table)
{
    bool has_failed = table->has_broken_promise;
    table->has_broken_promise = false;
    return has_failed;
}

static bool can_be_made_again(const Entry *entry)
{
    return entry->path.origin.source && entry->made_revision &&
           entry->path.revision == entry->made_revision;
}

static size_t spare_size(const Entry *entry)
{
    return path_derived_size(&entry->path) +
           (can_be_made_again(entry) ? commands_size(&entry->path) : 0);
}

static void free_spare(Entry *entry)
{
    path_forget_derived(&entry->path);
    if (can_be_made_again(entry)) {
        array_free(&entry->path.commands);
        array_free(&entry->path.coords);
        entry->is_hollow = true;
    }
}

void path_table_trim(PathTable *table, size_t budget)
{
    size_t derived = path_count_derived(0);
    if (derived - table->derived_when_trimmed < budget / 4)
        return;
    table->derived_when_trimmed = derived;

    size_t idle = 0;
    for (size_t i = 0; i < table->bucket_count; i++) {
        for (Entry *entry = table->buckets[i]; entry; entry = entry->next) {
            size_t size = entry->was_used ? 0 : spare_size(entry);
            if (size > budget - idle)
                free_spare(entry);
            else
                idle += size;
            entry->was_used = false;
        }
    }
}

/* Prefetching NULL would be harmless, but walks the page tables every time. */
ALWAYS_INLINE void prefetch(const void *object, size_t size)
{
    enum { CACHE_LINE = 64 };
    if (!object)
        return;
    for (size_t offset = 0; offset < size; offset += CACHE_LINE)
        __builtin_prefetch((const char *)object + offset);
    __builtin_prefetch((const char *)object + size - 1);
}

void path_table_prefetch_after(const PathTable *table, GLuint name)
{
    /* A path, then its polylines, each arrive a few draws before they are read. */
    prefetch(*bucket_of(table, name + 12), offsetof(Entry, path.parameters.cover_modes));
    const Entry *soon = *bucket_of(table, name + 8), *next = *bucket_of(table, name + 4);
    for (int shape = PATH_FILL; shape <= PATH_STROKE; shape++) {
        if (soon)
            prefetch(soon->path.flattened[shape], sizeof(Polyline));
        if (next && next->path.flattened[shape])
            prefetch(next->path.flattened[shape]->next, sizeof(Polyline));
    }
}

bool path_table_has(const PathTable *table, GLuint name)
{
    return entry_of(table, name) || promised_origin(table, name).source;
}

PathOrigin path_table_origin(const PathTable *table, GLuint name)
{
    const Entry *entry = entry_of(table, name);
    return entry ? entry->path.origin : promised_origin(table, name);
}

bool path_table_put(PathTable *table, GLuint name, Path *path)
{
    Entry *entry = entry_of(table, name);
    if (!entry)
        return add_entry(table, name, path);
    path_replace(&entry->path, path);
    entry->is_hollow = false;
    return true;
}

bool path_table_promise(PathTable *table, NameRange range, NameSource from)
{
    return name_ranges_add(&table->promised, range, from);
}

static GLuint first_unused(const PathTable *table, uint64_t first, uint32_t count)
{
    while (first + count - 1 <= UINT32_MAX) {
        NameRange wanted = name_range((GLuint)first, count);
        const NameBlock *taken = name_ranges_find(&table->used, wanted);
        if (!taken)
            taken = name_ranges_find(&table->promised, wanted);
        if (!taken)
            return wanted.first;
        first = (uint64_t)taken->range.last + 1;
    }
    return 0;
}

GLuint path_table_reserve(PathTable *table, uint32_t count)
{
    /* Going on from the last range, not from 1, passes each used name once per lap. */
    GLuint first = first_unused(table, table->next_name, count);
    if (!first)
        first = first_unused(table, 1, count);
    if (!first || !name_ranges_add(&table->used, name_range(first, count), (NameSource){0}))
        return 0;
    table->next_name = first + count;
    return first;
}

static void delete_from_chain(PathTable *table, Entry **link, NameRange range)
{
    while (*link) {
        Entry *entry = *link;
        if (entry->name < range.first || entry->name > range.last) {
            link = &entry->next;
            continue;
        }
        *link = entry->next;
        path_free(&entry->path);
        free(entry);
        table->entry_count--;
    }
}

static void delete_entries(PathTable *table, NameRange range)
{
    if (range.last - range.first < table->bucket_count)
        for (uint64_t name = range.first; name <= range.last; name++)
            delete_from_chain(table, bucket_of(table, (GLuint)name), range);
    else
        for (size_t i = 0; i < table->bucket_count; i++)
            delete_from_chain(table, &table->buckets[i], range);
}

bool path_table_delete(PathTable *table, NameRange range)
{
    if (!name_ranges_remove(&table->promised, range))
        return false;
    delete_entries(table, range);
    /* Should this fail, the names are merely not handed out again. */
    name_ranges_remove(&table->used, range);
    return true;
}

void path_table_destroy(PathTable *table)
{
    if (!table)
        return;
    delete_entries(table, (NameRange){.first = 0, .last = UINT32_MAX});
    name_ranges_free(&table->used);
    name_ranges_free(&table->promised);
    free(table->buckets);
    free(table);
}
