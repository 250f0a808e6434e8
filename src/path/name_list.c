#include "path/name_list.h"

#include <math.h>
#include <stdint.h>
#include <string.h>

enum {
    HIGH_SURROGATES = 0xD800,
    LOW_SURROGATES = 0xDC00,
    SURROGATES_END = 0xE000,
    BASIC_PLANE_END = 0x10000,
    UNICODE_END = 0x110000,
};

bool name_type_is_valid(GLenum type)
{
    return (type >= GL_BYTE && type <= GL_4_BYTES) || type == GL_UTF8_NV || type == GL_UTF16_NV;
}

static void read_bytes(NameList *list, void *value, size_t size)
{
    memcpy(value, list->next, size);
    list->next = (const char *)list->next + size;
}

#define READER(function, Type)                                                                     \
    static Type function(NameList *list)                                                           \
    {                                                                                              \
        Type value;                                                                                \
        read_bytes(list, &value, sizeof value);                                                    \
        return value;                                                                              \
    }

READER(read_8, uint8_t)
READER(read_16, uint16_t)
READER(read_32, uint32_t)
READER(read_float, float)

static uint32_t read_big_endian(NameList *list, unsigned size)
{
    uint32_t value = 0;
    while (size--)
        value = value << 8 | read_8(list);
    return value;
}

/* Reads nothing past the first byte that is out of place, since that may end the array. */
static bool read_utf8(NameList *list, uint32_t *code)
{
    static const uint32_t least[] = {0, 0x80, 0x800, BASIC_PLANE_END};
    *code = read_8(list);
    if (*code < 0x80)
        return true;
    if (*code < 0xC0 || *code >= 0xF8)
        return false;

    int continuations = 1 + (*code >= 0xE0) + (*code >= 0xF0);
    *code &= 0x3Fu >> continuations;
    for (int i = 0; i < continuations; i++) {
        uint32_t byte = read_8(list);
        if ((byte & 0xC0) != 0x80)
            return false;
        *code = *code << 6 | (byte & 0x3F);
    }
    return *code >= least[continuations] && *code < UNICODE_END &&
           (*code < HIGH_SURROGATES || *code >= SURROGATES_END);
}

static bool read_utf16(NameList *list, uint32_t *code)
{
    *code = read_16(list);
    if (*code < HIGH_SURROGATES || *code >= SURROGATES_END)
        return true;
    if (*code >= LOW_SURROGATES)
        return false;
    uint32_t low = read_16(list);
    *code = BASIC_PLANE_END + ((*code - HIGH_SURROGATES) << 10) + (low - LOW_SURROGATES);
    return low >= LOW_SURROGATES && low < SURROGATES_END;
}

static uint32_t offset_of_float(float value)
{
    return fabsf(value) < 0x1p62f ? (uint32_t)(int64_t)floorf(value) : 0;
}

bool name_list_next(NameList *list, GLuint *name)
{
    uint32_t offset = 0;
    bool is_well_formed = true;
    switch (list->type) {
    case GL_BYTE: offset = (uint32_t)(int8_t)read_8(list); break;
    case GL_UNSIGNED_BYTE: offset = read_8(list); break;
    case GL_SHORT: offset = (uint32_t)(int16_t)read_16(list); break;
    case GL_UNSIGNED_SHORT: offset = read_16(list); break;
    case GL_INT:
    case GL_UNSIGNED_INT: offset = read_32(list); break;
    case GL_FLOAT: offset = offset_of_float(read_float(list)); break;
    case GL_UTF8_NV: is_well_formed = read_utf8(list, &offset); break;
    case GL_UTF16_NV: is_well_formed = read_utf16(list, &offset); break;
    default: offset = read_big_endian(list, 2 + list->type - GL_2_BYTES);
    }
    *name = list->base + offset;
    return is_well_formed;
}
