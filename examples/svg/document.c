#include "examples/svg/document.h"

#include "examples/svg/css.h"

#include <ctype.h>
#include <err.h>
#include <errno.h>
#include <expat.h>
#include <stdarg.h>
#include <stdio.h>
#include <utlist.h>
#include <zlib.h>

enum { MOST_DEPTH = 256, MOST_BYTES = 1 << 28, ELEMENT_WEIGHT = 64 };

#define SVG_NAMESPACE "http://www.w3.org/2000/svg "
#define XLINK_HREF "http://www.w3.org/1999/xlink href"

typedef struct Remark {
    UT_hash_handle hh;
    char text[];
} Remark;

typedef struct {
    Document *document;
    XML_Parser parser;
    Element *open;
    int depth;
    FILE *sheet; /* collects the text of a style element */
    char *sheet_text;
    size_t sheet_size;
} Reader;

static void *checked(void *memory)
{
    if (!memory)
        errx(EXIT_FAILURE, "out of memory");
    return memory;
}

void *allocate(size_t size)
{
    return checked(calloc(1, size));
}

void skip(Document *document, const Element *element, const char *format, ...)
{
    char text[160];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    Remark *remark;
    HASH_FIND_STR(document->remarks, text, remark);
    if (remark)
        return;
    remark = allocate(sizeof *remark + strlen(text) + 1);
    memcpy(remark->text, text, strlen(text));
    HASH_ADD_STR(document->remarks, text, remark);
    fprintf(stderr, "%s:%lu: skipping %s\n", document->file, element->line, text);
}

void fail(Document *document, unsigned long line, const char *reason)
{
    if (!document->has_failed)
        fprintf(stderr, "%s:%lu: error: %s\n", document->file, line, reason);
    document->has_failed = true;
}

/* Gives what follows the copy's null. */
static char *copy_trimmed(char *copy, const char *text, size_t length)
{
    while (length && isspace((unsigned char)*text))
        text++, length--;
    while (length && isspace((unsigned char)text[length - 1]))
        length--;
    return (char *)mempcpy(copy, text, length) + 1;
}

void attribute_add(Attribute **list, const char *name, size_t name_length, const char *value,
                   size_t value_length)
{
    Attribute *added = allocate(sizeof *added + name_length + value_length + 2);
    char *value_copy = copy_trimmed(added->name, name, name_length);
    copy_trimmed(value_copy, value, value_length);
    added->value = value_copy;
    LL_PREPEND(*list, added);
}

void attributes_free(Attribute *list)
{
    for (Attribute *next; list; list = next) {
        next = list->next;
        free(list);
    }
}

const char *attribute_in(const Attribute *list, const char *name)
{
    while (list && strcmp(list->name, name) != 0)
        list = list->next;
    return list ? list->value : NULL;
}

const char *attribute(const Element *element, const char *name)
{
    return attribute_in(element->attributes, name);
}

static Element *find_id(const Document *document, const char *id, size_t length)
{
    Element *element;
    HASH_FIND(hh, document->by_id, id, length, element);
    return element;
}

Element *document_find(const Document *document, const char *reference)
{
    if (!reference)
        return NULL;
    bool is_url = !strncmp(reference, "url(", 4);
    if (is_url)
        reference += 4 + strspn(reference + 4, " '\"");
    if (*reference++ != '#')
        return NULL;
    return find_id(document, reference, strcspn(reference, is_url ? "'\")" : ""));
}

/* Files that are written by hand often have no namespace at all. */
static const char *name_in_svg(const char *name)
{
    if (!strncmp(name, SVG_NAMESPACE, strlen(SVG_NAMESPACE)))
        return name + strlen(SVG_NAMESPACE);
    return strchr(name, ' ') ? "" : name;
}

static Element *create_element(const char *name, const char **attributes)
{
    Element *element = allocate(sizeof *element + strlen(name) + 1);
    memcpy(element->name, name, strlen(name));
    element->weight = ELEMENT_WEIGHT;
    for (; *attributes; attributes += 2) {
        const char *key = is_text(*attributes, XLINK_HREF) ? "href" : *attributes;
        size_t length = strlen(attributes[1]);
        element->weight += strlen(key) + length;
        if (is_text(key, "style"))
            css_read_declarations(&element->declarations, attributes[1], length);
        else
            attribute_add(&element->attributes, key, strlen(key), attributes[1], length);
    }
    return element;
}

static void refuse(Reader *reader, const char *reason)
{
    fail(reader->document, XML_GetCurrentLineNumber(reader->parser), reason);
    XML_StopParser(reader->parser, false);
}

static void on_start(void *user, const char *name, const char **attributes)
{
    Reader *reader = user;
    Document *document = reader->document;
    Element *element = create_element(name_in_svg(name), attributes);
    element->line = XML_GetCurrentLineNumber(reader->parser);
    element->parent = reader->open;
    if (reader->open)
        DL_APPEND(reader->open->children, element);
    else
        document->root = element;
    reader->open = element;
    document->weight += element->weight;

    const char *id = attribute(element, "id");
    if (id && !find_id(document, id, strlen(id)))
        HASH_ADD_KEYPTR(hh, document->by_id, id, strlen(id), element);
    if (is_text(element->name, "style") && !reader->sheet)
        reader->sheet = checked(open_memstream(&reader->sheet_text, &reader->sheet_size));
    if (!is_text(document->root->name, "svg"))
        refuse(reader, "the outermost element is not <svg>");
    if (++reader->depth > MOST_DEPTH)
        refuse(reader, "elements are nested too deeply");
}

static void on_text(void *user, const char *text, int length)
{
    Reader *reader = user;
    if (reader->sheet)
        fwrite(text, 1, (size_t)length, reader->sheet);
}

static void finish_sheet(Reader *reader)
{
    if (!reader->sheet)
        return;
    fclose(reader->sheet);
    reader->sheet = NULL;
    css_read_sheet(reader->document, reader->open, checked(reader->sheet_text));
    free(reader->sheet_text);
}

static void on_end(void *user, const char *name)
{
    (void)name;
    Reader *reader = user;
    finish_sheet(reader);
    reader->open = reader->open->parent;
    reader->depth--;
}

static void parse(Reader *reader, gzFile input)
{
    char buffer[1 << 16];
    for (int size = 1, code; size && !reader->document->has_failed;) {
        size = gzread(input, buffer, sizeof buffer);
        if (size < 0) {
            gzerror(input, &code);
            refuse(reader, code == Z_ERRNO ? strerror(errno) : "the compressed data is damaged");
        } else if (gztell(input) > MOST_BYTES) {
            refuse(reader, "the file is larger than 256 MiB");
        } else if (!XML_Parse(reader->parser, buffer, size, !size)) {
            refuse(reader, XML_ErrorString(XML_GetErrorCode(reader->parser)));
        }
    }
    finish_sheet(reader);
}

bool document_read(Document *document, const char *file)
{
    *document = (Document){.file = file};
    gzFile input = gzopen(file, "rb");
    if (!input) {
        warn("%s", file);
        return false;
    }
    Reader reader = {document, .parser = checked(XML_ParserCreateNS(NULL, ' '))};
    XML_SetUserData(reader.parser, &reader);
    XML_SetElementHandler(reader.parser, on_start, on_end);
    XML_SetCharacterDataHandler(reader.parser, on_text);
    parse(&reader, input);
    XML_ParserFree(reader.parser);
    gzclose(input);
    return !document->has_failed;
}

static void free_elements(Element *element)
{
    for (Element *next; element; element = next) {
        next = element->next;
        free_elements(element->children);
        attributes_free(element->attributes);
        attributes_free(element->declarations);
        free(element);
    }
}

void document_free(Document *document)
{
    HASH_CLEAR(hh, document->by_id);
    free_elements(document->root);
    css_free_rules(document);
    Remark *remark = document->remarks;
    HASH_CLEAR(hh, document->remarks);
    for (Remark *next; remark; remark = next) {
        next = remark->hh.next;
        free(remark);
    }
}
