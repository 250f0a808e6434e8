#include "examples/svg/css.h"

#include <stdio.h>

#define SPACE " \t\r\n"

enum { KEY_SIZE = 256, MOST_STYLE_BYTES = 1 << 26 };

/* One declaration for one selector. */
typedef struct Rule {
    Attribute *declaration; /* named by both, as in ".warm fill" */
    size_t order;
    UT_hash_handle hh;
} Rule;

/* The length up to the first of `stops` that is outside brackets and quotes. */
static size_t span_until(const char *text, size_t length, const char *stops)
{
    size_t i = 0;
    char quote = 0;
    for (int depth = 0; i < length && (quote || depth > 0 || !strchr(stops, text[i])); i++)
        if (quote ? text[i] == quote : text[i] == '"' || text[i] == '\'')
            quote = (char)(quote ? 0 : text[i]);
        else if (!quote)
            depth += (text[i] == '(' || text[i] == '{') - (text[i] == ')' || text[i] == '}');
    return i;
}

static void blank_comments(char *text)
{
    while ((text = strstr(text, "/*"))) {
        const char *end = strstr(text + 2, "*/");
        memset(text, ' ', end ? (size_t)(end + 2 - text) : strlen(text));
    }
}

void css_read_declarations(Attribute **list, const char *text, size_t length)
{
    char *copy = memcpy(allocate(length + 1), text, length);
    blank_comments(copy);
    for (size_t start = 0, size; start < length; start += size + 1) {
        size = span_until(copy + start, length - start, ";");
        size_t name = span_until(copy + start, size, ":");
        const char *value = copy + start + name + 1;
        if (name < size)
            attribute_add(list, copy + start, name, value, span_until(value, size - name - 1, "!"));
    }
    free(copy);
}

static Rule *find_rule(const Document *document, const char *key)
{
    Rule *rule;
    HASH_FIND_STR(document->rules, key, rule);
    return rule;
}

static void add_rule(Document *document, const char *key, const char *value, size_t order)
{
    Rule *rule = find_rule(document, key);
    if (rule && rule->order == order) /* a block's declarations come last first */
        return;
    if (rule) {
        HASH_DELETE(hh, document->rules, rule);
        attributes_free(rule->declaration);
        free(rule);
    }
    rule = allocate(sizeof *rule);
    rule->order = order;
    attribute_add(&rule->declaration, key, strlen(key), value, strlen(value));
    HASH_ADD_KEYPTR(hh, document->rules, rule->declaration->name, strlen(rule->declaration->name),
                    rule);
}

static void add_rules(Document *document, const Element *sheet, char *selectors,
                      const Attribute *block)
{
    size_t order = ++document->style_bytes;
    for (char *list, *rest; (list = strsep(&selectors, ","));) {
        const char *selector = strtok_r(list, SPACE, &rest);
        if (!selector || strtok_r(NULL, SPACE, &rest) || strpbrk(selector + 1, ".#") ||
            strpbrk(selector, ":[>+~@")) {
            skip(document, sheet, "CSS rules other than those for one name, class or id");
            continue;
        }
        for (const Attribute *each = block; each && !document->has_failed; each = each->next) {
            char key[KEY_SIZE];
            snprintf(key, sizeof key, "%s %s", selector, each->name);
            add_rule(document, key, each->value, order);
            document->style_bytes += sizeof(Rule) + strlen(each->value);
            if (document->style_bytes > MOST_STYLE_BYTES)
                fail(document, sheet->line, "the style sheets are too large");
        }
    }
}

void css_read_sheet(Document *document, const Element *sheet, char *text)
{
    blank_comments(text);
    const char *end = text + strlen(text);
    while (text < end) {
        char *open = text + span_until(text, (size_t)(end - text), "{;");
        Attribute *block = NULL;
        size_t size = 0;
        if (*open == '{') {
            size = span_until(open + 1, (size_t)(end - open - 1), "}") + 1;
            css_read_declarations(&block, open + 1, size - 1);
        }
        *open = '\0';
        if (size)
            add_rules(document, sheet, text, block);
        attributes_free(block);
        text = open + size + (open + size < end);
    }
}

void css_free_rules(Document *document)
{
    Rule *rule = document->rules;
    HASH_CLEAR(hh, document->rules);
    for (Rule *next; rule; rule = next) {
        next = rule->hh.next;
        attributes_free(rule->declaration);
        free(rule);
    }
}

/* The last rule for any of the words, each taken with the prefix as a selector. */
static const char *from_rules(const Document *document, const char *prefix, const char *words,
                              const char *name)
{
    const Rule *last = NULL;
    while (words && *(words += strspn(words, SPACE))) {
        size_t length = strcspn(words, SPACE);
        char key[KEY_SIZE];
        snprintf(key, sizeof key, "%s%.*s %s", prefix, (int)length, words, name);
        const Rule *rule = find_rule(document, key);
        if (rule && (!last || rule->order > last->order))
            last = rule;
        words += length;
    }
    return last ? last->declaration->value : NULL;
}

const char *property(const Document *document, const Element *element, const char *name)
{
    const char *value = attribute_in(element->declarations, name);
    if (document->rules) {
        const char *const selectors[][2] = {{"#", attribute(element, "id")},
                                            {".", attribute(element, "class")},
                                            {"", element->name},
                                            {"", "*"}};
        for (size_t i = 0; !value && i < sizeof selectors / sizeof *selectors; i++)
            value = from_rules(document, selectors[i][0], selectors[i][1], name);
    }
    if (!value)
        value = attribute(element, name);
    return is_text(value, "inherit") ? NULL : value;
}
