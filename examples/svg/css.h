/* Style attributes, and style sheets whose selectors are each one name, class or id. */
#pragma once

#include "examples/svg/document.h"

void css_read_declarations(Attribute **list, const char *text, size_t length);

/* Changes the text. */
void css_read_sheet(Document *document, const Element *sheet, char *text);
void css_free_rules(Document *document);

/* The value that wins the cascade at this element. NULL if there is none, or it is "inherit". */
const char *property(const Document *document, const Element *element, const char *name);
