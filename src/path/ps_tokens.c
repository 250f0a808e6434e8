#include "path/ps_tokens.h"

#include <math.h>
#include <string.h>

typedef enum {
    TOKEN_INT32_BIG = 0x84,
    TOKEN_INT32_LITTLE,
    TOKEN_INT16_BIG,
    TOKEN_INT16_LITTLE,
    TOKEN_INT8,
    TOKEN_FIXED,
    TOKEN_FLOAT_BIG,
    TOKEN_FLOAT_LITTLE,
    TOKEN_FLOAT_NATIVE,
    TOKEN_SHORT_STRING = 0x8E,
    TOKEN_LONG_STRING_BIG,
    TOKEN_LONG_STRING_LITTLE,
    TOKEN_NUMBER_ARRAY = 0x95,
} BinaryToken;

/* A representation is one of the first four, plus the fraction bits if fixed, plus a byte order. */
enum { FIXED_32 = 0, FIXED_16 = 0x20, IEEE_FLOAT = 0x30, NATIVE_FLOAT = 0x31, LOW_FIRST = 0x80 };

enum { MAX_RADIX = 36, ASCII85_GROUP = 5 };

static bool is_space(int c)
{
    return c == ' ' || c == '\n' || c == '\r' || c == '\t' || c == '\f' || c == '\0';
}

static void skip_blanks(Scanner *scanner)
{
    while (is_space(scanner_peek(scanner)))
        scanner->at++;
}

/* A comment counts only with the end of its line. */
static bool take_comment(Scanner *scanner)
{
    if (scanner_peek(scanner) != '%')
        return false;
    for (const uint8_t *at = scanner->at; at < scanner->end; at++) {
        if (*at == '\n' || *at == '\r') {
            scanner->at = at;
            return true;
        }
    }
    return false;
}

bool ps_skip_space(Scanner *scanner)
{
    const uint8_t *start = scanner->at;
    do
        skip_blanks(scanner);
    while (take_comment(scanner));
    return scanner->at > start;
}

bool ps_starts_number(int character)
{
    return starts_number(character) ||
           (character >= TOKEN_INT32_BIG && character <= TOKEN_FLOAT_NATIVE);
}

static bool read_unsigned(Scanner *scanner, int size, bool low_first, uint32_t *value)
{
    if (scanner->end - scanner->at < size)
        return false;
    *value = 0;
    for (int i = 0; i < size; i++)
        *value = *value << 8 | scanner->at[low_first ? size - 1 - i : i];
    scanner->at += size;
    return true;
}

static bool is_low_first(uint32_t representation)
{
    return representation % LOW_FIRST == NATIVE_FLOAT ? __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__
                                                      : representation >= LOW_FIRST;
}

static bool read_represented(Scanner *scanner, uint32_t representation, float *value)
{
    int kind = (int)(representation % LOW_FIRST);
    bool is_short = kind >= FIXED_16 && kind < IEEE_FLOAT;
    uint32_t bits = 0;
    if (!read_unsigned(scanner, is_short ? 2 : 4, is_low_first(representation), &bits))
        return false;
    if (kind >= IEEE_FLOAT)
        memcpy(value, &bits, sizeof *value);
    else if (is_short)
        *value = ldexpf((int16_t)bits, FIXED_16 - kind);
    else
        *value = ldexpf((float)(int32_t)bits, FIXED_32 - kind);
    return true;
}

static bool read_binary_number(Scanner *scanner, float *value)
{
    uint32_t byte = 0;
    switch (*scanner->at++) {
    case TOKEN_INT32_BIG: return read_represented(scanner, FIXED_32, value);
    case TOKEN_INT32_LITTLE: return read_represented(scanner, FIXED_32 | LOW_FIRST, value);
    case TOKEN_INT16_BIG: return read_represented(scanner, FIXED_16, value);
    case TOKEN_INT16_LITTLE: return read_represented(scanner, FIXED_16 | LOW_FIRST, value);
    case TOKEN_FLOAT_BIG: return read_represented(scanner, IEEE_FLOAT, value);
    case TOKEN_FLOAT_LITTLE: return read_represented(scanner, IEEE_FLOAT | LOW_FIRST, value);
    case TOKEN_FLOAT_NATIVE: return read_represented(scanner, NATIVE_FLOAT, value);
    case TOKEN_FIXED:
        return read_unsigned(scanner, 1, false, &byte) && byte % LOW_FIRST < IEEE_FLOAT &&
               read_represented(scanner, byte, value);
    default:
        if (!read_unsigned(scanner, 1, false, &byte))
            return false;
        *value = (int8_t)byte;
        return true;
    }
}

/* MAX_RADIX if it is no digit in any radix. */
static int digit_value(int character)
{
    int lower = character | ('a' - 'A');
    if (lower >= 'a' && lower <= 'z')
        return lower - 'a' + 10;
    return is_digit(character) ? character - '0' : MAX_RADIX;
}

static bool read_digits(Scanner *scanner, double radix, double *value)
{
    const uint8_t *start = scanner->at;
    *value = 0;
    for (int digit; (digit = digit_value(scanner_peek(scanner))) < radix; scanner->at++)
        *value = *value * radix + digit;
    return scanner->at > start;
}

static bool read_text_number(Scanner *scanner, float *value)
{
    Scanner ahead = *scanner;
    double radix = 0, whole = 0;
    if (!read_digits(&ahead, 10, &radix) || !scanner_take(&ahead, '#'))
        return scanner_number(scanner, value);
    if (radix < 2 || radix > MAX_RADIX)
        return false;
    *scanner = ahead;
    bool has_digits = read_digits(scanner, radix, &whole);
    *value = (float)whole;
    return has_digits;
}

bool ps_read_number(Scanner *scanner, float *value)
{
    int first = scanner_peek(scanner);
    if (starts_number(first))
        return read_text_number(scanner, value) && ps_skip_space(scanner);
    return ps_starts_number(first) && read_binary_number(scanner, value);
}

/* After "<". A last digit on its own is the high half of a byte. */
static ParseResult read_hexadecimal(Scanner *scanner, ByteArray *bytes)
{
    for (bool is_high = true; skip_blanks(scanner), !scanner_take(scanner, '>'); is_high ^= true) {
        int digit = digit_value(scanner_peek(scanner));
        if (digit >= 16)
            return PARSE_MALFORMED;
        if (!is_high)
            array_last(bytes) |= (uint8_t)digit;
        else if (!array_push(bytes, (uint8_t)(digit << 4)))
            return PARSE_OUT_OF_MEMORY;
        scanner->at++;
    }
    return bytes->count ? PARSE_OK : PARSE_MALFORMED;
}

/* Gives the number of digits that the group had. A short one is padded with the greatest digit. */
static int read_ascii85_group(Scanner *scanner, uint64_t *value)
{
    *value = 0;
    skip_blanks(scanner);
    if (scanner_take(scanner, 'z'))
        return ASCII85_GROUP;
    int count = 0;
    for (int i = 0; i < ASCII85_GROUP; i++) {
        int character = scanner_peek(scanner);
        bool is_present = character >= '!' && character <= 'u';
        *value = *value * 85 + (uint64_t)((is_present ? character : 'u') - '!');
        count += is_present;
        scanner->at += is_present;
        skip_blanks(scanner);
    }
    return count;
}

/* After "<~". */
static ParseResult read_ascii85(Scanner *scanner, ByteArray *bytes)
{
    for (int count = ASCII85_GROUP; count == ASCII85_GROUP;) {
        uint64_t value = 0;
        count = read_ascii85_group(scanner, &value);
        if (count == 1 || (count && value > UINT32_MAX))
            return PARSE_MALFORMED;
        for (int i = 1; i < count; i++)
            if (!array_push(bytes, (uint8_t)(value >> (32 - 8 * i))))
                return PARSE_OUT_OF_MEMORY;
    }
    return scanner_take(scanner, '~') && scanner_take(scanner, '>') ? PARSE_OK : PARSE_MALFORMED;
}

ParseResult ps_read_string(Scanner *scanner, ByteArray *bytes)
{
    if (scanner_take(scanner, '<'))
        return scanner_take(scanner, '~') ? read_ascii85(scanner, bytes)
                                          : read_hexadecimal(scanner, bytes);
    int token = scanner_peek(scanner);
    if (token < TOKEN_SHORT_STRING || token > TOKEN_LONG_STRING_LITTLE)
        return PARSE_MALFORMED;
    scanner->at++;
    uint32_t length = 0;
    if (!read_unsigned(scanner, token == TOKEN_SHORT_STRING ? 1 : 2,
                       token == TOKEN_LONG_STRING_LITTLE, &length) ||
        length > (size_t)(scanner->end - scanner->at))
        return PARSE_MALFORMED;
    while (length--)
        if (!array_push(bytes, *scanner->at++))
            return PARSE_OUT_OF_MEMORY;
    return PARSE_OK;
}

/* After "{". */
static ParseResult read_braced_numbers(Scanner *scanner, NumberArray *numbers)
{
    ps_skip_space(scanner);
    while (!scanner_take(scanner, '}')) {
        float value = 0;
        if (!ps_read_number(scanner, &value))
            return PARSE_MALFORMED;
        if (!array_push(numbers, value))
            return PARSE_OUT_OF_MEMORY;
    }
    return PARSE_OK;
}

static ParseResult read_homogeneous_numbers(Scanner *scanner, NumberArray *numbers)
{
    uint32_t representation = 0, count = 0;
    if (!scanner_take(scanner, TOKEN_NUMBER_ARRAY) ||
        !read_unsigned(scanner, 1, false, &representation) ||
        representation % LOW_FIRST > NATIVE_FLOAT)
        return PARSE_MALFORMED;
    if (!read_unsigned(scanner, 2, is_low_first(representation), &count))
        return PARSE_MALFORMED;
    if (!array_reserve(numbers, count))
        return PARSE_OUT_OF_MEMORY;
    while (numbers->count < count)
        if (!read_represented(scanner, representation, &numbers->items[numbers->count++]))
            return PARSE_MALFORMED;
    return PARSE_OK;
}

/* After "<~". */
static ParseResult read_ascii85_numbers(Scanner *scanner, NumberArray *numbers)
{
    ByteArray bytes = {0};
    ParseResult result = read_ascii85(scanner, &bytes);
    if (result == PARSE_OK) {
        const uint8_t *first = bytes.count ? bytes.items : scanner->at; /* never null */
        Scanner decoded = {first, first + bytes.count};
        result = read_homogeneous_numbers(&decoded, numbers);
        if (result == PARSE_OK && decoded.at != decoded.end)
            result = PARSE_MALFORMED;
    }
    array_free(&bytes);
    return result;
}

bool ps_starts_number_array(int character)
{
    return character == '{' || character == '<' || character == TOKEN_NUMBER_ARRAY;
}

ParseResult ps_read_number_array(Scanner *scanner, NumberArray *numbers)
{
    if (scanner_take(scanner, '{'))
        return read_braced_numbers(scanner, numbers);
    if (scanner_take(scanner, '<'))
        return scanner_take(scanner, '~') ? read_ascii85_numbers(scanner, numbers)
                                          : PARSE_MALFORMED;
    return read_homogeneous_numbers(scanner, numbers);
}
