/* The tokens of PostScript user paths, in text and in binary. */
#pragma once

#include "path/scanner.h"
#include "util/array.h"

typedef ARRAY(uint8_t) ByteArray;
typedef ARRAY(float) NumberArray;

/* Skips white space and comments. True if there were any. */
bool ps_skip_space(Scanner *scanner);

bool ps_starts_number(int character);

/* A binary number, or a decimal or radix number with the space that must follow it. */
bool ps_read_number(Scanner *scanner, float *value);

bool ps_starts_number_array(int character);

/* Numbers in braces, or a homogeneous number array that may be in ASCII85. */
ParseResult ps_read_number_array(Scanner *scanner, NumberArray *numbers);

/* A hexadecimal, ASCII85 or binary string. */
ParseResult ps_read_string(Scanner *scanner, ByteArray *bytes);
