/* The elements of an SVG file, as a tree of text. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <uthash.h>

typedef struct Attribute {
    struct Attribute *next; /* of two with one name, the first counts */
    const char *value;
    char name[];
} Attribute;

typedef struct Element {
    struct Element *parent, *children, *prev, *next;
    Attribute *attributes, *declarations; /* the latter from the style attribute */
    unsigned long line;
    size_t weight; /* about its size in the file, without its children */

    bool is_open;    /* it is being drawn, so a reference to it is a cycle */
    unsigned object; /* the GL object that has been made of it, or 0 */
    UT_hash_handle hh;
    char name[]; /* empty if it belongs to another namespace */
} Element;

typedef struct {
    const char *file;
    Element *root, *by_id;
    size_t weight;
    struct Rule *rules;
    size_t style_bytes; /* of all rules so far, so also the order of the next */
    struct Remark *remarks;
    bool has_failed;
} Document;

/* If this fails it has said why, and the document must still be freed. */
bool document_read(Document *document, const char *file);
void document_free(Document *document);

/* What "#id" or "url(#id)" names, or NULL. The reference may be NULL. */
Element *document_find(const Document *document, const char *reference);

/* NULL if the element has none. */
const char *attribute_in(const Attribute *list, const char *name);
const char *attribute(const Element *element, const char *name);

static inline bool is_text(const char *text, const char *wanted)
{
    return text && !strcmp(text, wanted);
}

/* Puts one at the head of the list, without the white space around its name and value. */
void attribute_add(Attribute **list, const char *name, size_t name_length, const char *value,
                   size_t value_length);
void attributes_free(Attribute *list);

/* Says that a feature is left out, unless that has been said. */
__attribute__((format(printf, 3, 4))) void skip(Document *document, const Element *element,
                                                const char *format, ...);

/* Says why the file cannot be drawn, unless it has failed already. */
void fail(Document *document, unsigned long line, const char *reason);

/* Zeroed memory. Exits if there is none. */
void *allocate(size_t size);
