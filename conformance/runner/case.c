#include "conformance/runner/case.h"

#include <string.h>

static Case *cases;

static bool comes_before(const Case *a, const Case *b)
{
    if (a->section != b->section)
        return a->section < b->section;
    int order = strcmp(a->file, b->file);
    return order ? order < 0 : a->line < b->line;
}

void case_register(Case *entry)
{
    Case **link = &cases;
    while (*link && comes_before(*link, entry))
        link = &(*link)->next;
    entry->next = *link;
    *link = entry;
}

const Case *case_first(void)
{
    return cases;
}
