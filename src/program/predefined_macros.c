#include "program/predefined_macros.h"

#include "util/array.h"

typedef ARRAY(char) Text;

static bool append_text(Text *text, const char *more)
{
    size_t length = strlen(more);
    if (!array_reserve(text, text->count + length + 1))
        return false;
    memcpy(text->items + text->count, more, length + 1);
    text->count += length;
    return true;
}

char *list_predefined_macros(const Driver *driver)
{
    Text text = {0};
    bool ok = append_text(&text, driver->is_es ? "#define __VERSION__ 100\n#define GL_ES 1\n"
                                                 "#define GL_FRAGMENT_PRECISION_HIGH 1\n"
                                               : "#define __VERSION__ 110\n");
    GLint count = driver_get_integer(driver, GL_NUM_EXTENSIONS);
    for (GLuint i = 0; ok && i < (GLuint)count; i++)
        ok = append_text(&text, "#define ") &&
             append_text(&text, (const char *)driver->gl.GetStringi(GL_EXTENSIONS, i)) &&
             append_text(&text, " 1\n");
    if (!ok)
        array_free(&text);
    return text.items;
}
