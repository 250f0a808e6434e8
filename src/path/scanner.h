/* What the two string grammars share: a cursor that is bounded by length, and decimal numbers. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    const uint8_t *at, *end;
} Scanner;

/* After PARSE_MALFORMED, the scanner is at the first character that does not fit. */
typedef enum { PARSE_OK, PARSE_MALFORMED, PARSE_OUT_OF_MEMORY } ParseResult;

enum { END_OF_TEXT = -1 };

static inline int scanner_peek(const Scanner *scanner)
{
    return scanner->at < scanner->end ? *scanner->at : END_OF_TEXT;
}

/* Steps over the next character if it is this one. */
static inline bool scanner_take(Scanner *scanner, int character)
{
    bool matches = scanner_peek(scanner) == character;
    scanner->at += matches;
    return matches;
}

static inline bool is_digit(int character)
{
    return character >= '0' && character <= '9';
}

static inline bool starts_number(int character)
{
    return is_digit(character) || character == '-' || character == '.' || character == '+';
}

/* Reads the longest decimal number there is, in any locale, and rounds it to the nearest float. */
bool scanner_number(Scanner *scanner, float *value);
