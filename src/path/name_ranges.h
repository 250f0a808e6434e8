/* A set of path names, kept as disjoint ranges so that its cost does not depend on their size. */
#pragma once

#include "path/path.h"

typedef struct {
    GLuint first, last;
} NameRange;

/* If there is a source, the path of each name is its item number name + offset. */
typedef struct {
    PathSource *source;
    uint32_t offset;
} NameSource;

typedef struct {
    NameRange range;
    NameSource from;
} NameBlock;

/* A zeroed set is empty. It holds a reference to the source of each block. */
typedef struct {
    void *tree;
    /* Kept out of the tree, since the next call mostly lengthens it or deletes it. */
    NameBlock newest;
    bool has_newest;
} NameRanges;

/* `count` names, at least one, or as many as there are from `first` on. */
static inline NameRange name_range(GLuint first, uint32_t count)
{
    return (NameRange){first, count - 1 > ~first ? ~0u : first + (count - 1)};
}

/* Any one of the set's blocks that overlaps `range`, or NULL. */
const NameBlock *name_ranges_find(const NameRanges *set, NameRange range);

/* Adds the parts of the range that are not in the set. False if memory has run out. */
bool name_ranges_add(NameRanges *set, NameRange range, NameSource from);

/* False, with the set unchanged, if a block must be split and memory has run out. */
bool name_ranges_remove(NameRanges *set, NameRange range);

void name_ranges_free(NameRanges *set);
