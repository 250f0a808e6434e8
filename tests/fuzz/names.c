/* Lists of names. A UTF-8 list must decode as the C library decodes it. */
#include "path/name_list.h"
#include "tests/fuzz/input.h"

#include <locale.h>
#include <stddef.h>
#include <wchar.h>

enum { LONGEST_NAME = 4, UNICODE_END = 0x110000 };

static void compare_with_libc(const char *text, size_t size, bool is_well_formed, GLuint name)
{
    static bool has_locale;
    if (!has_locale)
        must(has_locale = setlocale(LC_CTYPE, "C.UTF-8"));
    wchar_t code = 0;
    bool libc_accepts = mbrtowc(&code, text, size, &(mbstate_t){0}) <= size && code < UNICODE_END;
    must(is_well_formed == libc_accepts && (!is_well_formed || name == (GLuint)code));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Input input = {data, data + size};
    NameList list = {take_one_of(&input, GL_UTF8_NV, GL_UTF16_NV, GL_BYTE, GL_UNSIGNED_BYTE,
                                 GL_SHORT, GL_UNSIGNED_SHORT, GL_INT, GL_UNSIGNED_INT, GL_FLOAT,
                                 GL_2_BYTES, GL_3_BYTES, GL_4_BYTES),
                     NULL, 0};
    for (; input.end - input.at >= LONGEST_NAME; input.at = list.next) {
        GLuint name;
        list.next = input.at;
        bool is_well_formed = name_list_next(&list, &name);
        ptrdiff_t taken = (const uint8_t *)list.next - input.at;
        must(taken > 0 && taken <= LONGEST_NAME);
        if (list.type == GL_UTF8_NV)
            compare_with_libc((const char *)input.at, LONGEST_NAME, is_well_formed, name);
        else if (list.type == GL_UTF16_NV && is_well_formed)
            must(name < UNICODE_END && (name < 0xD800 || name >= 0xE000));
    }
    return 0;
}
