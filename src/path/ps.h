/* PostScript user paths, both as operators after their operands and in the encoded form. */
#pragma once

#include "path/path.h"
#include "path/scanner.h"

/* Appends the commands of all the text to a path that is being built. */
ParseResult parse_ps(Scanner *scanner, Path *path);
