/* The path data of SVG 1.1. As in browsers, the flags of an arc need no separator after them. */
#pragma once

#include "path/path.h"
#include "path/scanner.h"

/* Appends the commands of all the text to a path that is being built. */
ParseResult parse_svg(Scanner *scanner, Path *path);
