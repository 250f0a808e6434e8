#include "conformance/runner/documents.h"

#include <string.h>

void write_escaped(FILE *file, const char *before, const char *text, const char *after)
{
    fputs(before, file);
    for (const unsigned char *c = (const unsigned char *)text; *c; c++) {
        if (*c < ' ' && *c != '\n') /* XML has no way to write these */
            fputc('?', file);
        else if (*c > '~' || strchr("<>&\"'", *c))
            fprintf(file, "&#%d;", *c);
        else
            fputc(*c, file);
    }
    fputs(after, file);
}
