#include "path/name_ranges.h"

#include <search.h>

/*
 * Overlapping ranges count as equal, which is a total order among disjoint ones. A block passes for
 * its range, which is its first member.
 */
static int compare(const void *first, const void *second)
{
    const NameRange *a = first, *b = second;
    return (a->first > b->last) - (a->last < b->first);
}

static NameBlock *any_overlap(const NameRanges *set, NameRange range)
{
    if (set->has_newest && compare(&range, &set->newest) == 0)
        return (NameBlock *)&set->newest;
    NameBlock **node = tfind(&range, &set->tree, compare);
    return node ? *node : NULL;
}

static bool move_newest_to_tree(NameRanges *set)
{
    NameBlock *kept = malloc(sizeof *kept);
    if (!kept)
        return false;
    *kept = set->newest;
    if (!tsearch(kept, &set->tree, compare)) {
        free(kept);
        return false;
    }
    return true;
}

static bool continues(const NameBlock *block, NameRange range, NameSource from)
{
    return range.first == (uint64_t)block->range.last + 1 && from.source == block->from.source &&
           from.offset == block->from.offset;
}

static bool insert(NameRanges *set, NameRange range, NameSource from)
{
    if (set->has_newest && continues(&set->newest, range, from)) {
        set->newest.range.last = range.last;
        return true;
    }
    if (set->has_newest && !move_newest_to_tree(set))
        return false;
    set->newest = (NameBlock){range, from};
    set->has_newest = true;
    if (from.source)
        from.source->references++;
    return true;
}

static void destroy(void *block)
{
    path_source_release(((NameBlock *)block)->from.source);
    free(block);
}

static void drop(NameRanges *set, NameBlock *block)
{
    if (block == &set->newest) {
        set->has_newest = false;
        path_source_release(block->from.source);
    } else {
        tdelete(block, &set->tree, compare);
        destroy(block);
    }
}

const NameBlock *name_ranges_find(const NameRanges *set, NameRange range)
{
    return any_overlap(set, range);
}

bool name_ranges_add(NameRanges *set, NameRange range, NameSource from)
{
    const NameBlock *block;
    while ((block = any_overlap(set, range))) {
        /* The search stops at the topmost overlap, so this goes little deeper than the tree. */
        NameRange taken = block->range, before = {range.first, taken.first - 1};
        if (range.first < taken.first && !name_ranges_add(set, before, from))
            return false;
        if (taken.last >= range.last)
            return true;
        range.first = taken.last + 1;
    }
    return insert(set, range, from);
}

static bool split(NameRanges *set, NameBlock *whole, NameRange hole)
{
    NameRange after = {hole.last + 1, whole->range.last};
    whole->range.last = hole.first - 1;
    if (insert(set, after, whole->from))
        return true;
    whole->range.last = after.last;
    return false;
}

bool name_ranges_remove(NameRanges *set, NameRange range)
{
    NameBlock *block;
    while ((block = any_overlap(set, range))) {
        NameRange *taken = &block->range;
        if (taken->first < range.first && taken->last > range.last)
            return split(set, block, range);
        if (taken->first < range.first)
            taken->last = range.first - 1;
        else if (taken->last > range.last)
            taken->first = range.last + 1;
        else
            drop(set, block);
    }
    return true;
}

void name_ranges_free(NameRanges *set)
{
    if (set->has_newest)
        drop(set, &set->newest);
    tdestroy(set->tree, destroy);
    set->tree = NULL;
}
