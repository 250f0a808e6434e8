#include "path/scanner.h"

#include "util/array.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

/* Another digit could overflow a significand of this size. */
#define FULL_SIGNIFICAND UINT64_C(1000000000000000000)

/* Greater than any string is long, so that no run of zeros brings it back into range. */
#define VAST_EXPONENT INT64_C(10000000000)

/* significand * 10^exponent, and a little more if digits were dropped. */
typedef struct {
    uint64_t significand;
    int64_t exponent;
    bool is_inexact;
} Decimal;

static inline bool read_digits(Scanner *scanner, Decimal *decimal, bool is_fraction)
{
    const uint8_t *first = scanner->at;
    for (; is_digit(scanner_peek(scanner)); scanner->at++) {
        unsigned digit = (unsigned)(*scanner->at - '0');
        if (decimal->significand < FULL_SIGNIFICAND) {
            decimal->significand = decimal->significand * 10 + digit;
        } else {
            decimal->exponent++;
            decimal->is_inexact |= digit != 0;
        }
    }
    if (is_fraction)
        decimal->exponent -= scanner->at - first;
    return scanner->at > first;
}

static inline bool read_minus_sign(Scanner *scanner)
{
    int sign = scanner_peek(scanner);
    scanner->at += sign == '-' || sign == '+';
    return sign == '-';
}

/* An "e" that no digits follow is not part of the number. */
static inline int64_t read_exponent(Scanner *scanner)
{
    Scanner ahead = *scanner;
    if (!scanner_take(&ahead, 'e') && !scanner_take(&ahead, 'E'))
        return 0;
    bool is_negative = read_minus_sign(&ahead);
    int64_t exponent = 0;
    for (; is_digit(scanner_peek(&ahead)); scanner->at = ++ahead.at)
        if (exponent < VAST_EXPONENT)
            exponent = exponent * 10 + (*ahead.at - '0');
    return is_negative ? -exponent : exponent;
}

/* Text without a decimal point means the same in every locale. */
__attribute__((cold)) static float round_by_libc(Decimal decimal)
{
    char text[48];
    snprintf(text, sizeof text, "%" PRIu64 "%de%" PRId64, decimal.significand, decimal.is_inexact,
             decimal.exponent - 1);
    return strtof(text, NULL);
}

static bool lies_midway_between_floats(double value)
{
    uint64_t bits;
    memcpy(&bits, &value, sizeof bits);
    return (bits & 0x1FFFFFFF) == 0x10000000;
}

/* Clinger's fast path: one operation on two exact doubles is correctly rounded. */
static inline float round_to_float(Decimal decimal)
{
    static const double powers[] = {1e0,  1e1,  1e2,  1e3,  1e4,  1e5,  1e6,  1e7,
                                    1e8,  1e9,  1e10, 1e11, 1e12, 1e13, 1e14, 1e15,
                                    1e16, 1e17, 1e18, 1e19, 1e20, 1e21, 1e22};
    size_t power = (size_t)imaxabs(decimal.exponent);
    if (decimal.significand >> 53 || power >= COUNT_OF(powers))
        return round_by_libc(decimal);
    double significand = (double)(int64_t)decimal.significand;
    double value = decimal.exponent > 0 ? significand * powers[power] : significand / powers[power];
    return lies_midway_between_floats(value) ? round_by_libc(decimal) : (float)value;
}

bool scanner_number(Scanner *scanner, float *value)
{
    Scanner text = *scanner; /* a copy stays in registers */
    Decimal decimal = {0};
    bool is_negative = read_minus_sign(&text);
    bool has_digits = read_digits(&text, &decimal, false);
    if (scanner_take(&text, '.'))
        has_digits |= read_digits(&text, &decimal, true);
    if (has_digits) {
        decimal.exponent += read_exponent(&text);
        *value = (is_negative ? -1.0f : 1.0f) * round_to_float(decimal);
    }
    scanner->at = text.at;
    return has_digits;
}
