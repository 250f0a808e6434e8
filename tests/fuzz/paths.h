/* For the targets that work on a path without GL. */
#pragma once

#include "path/edit.h"
#include "path/scanner.h"
#include "tests/fuzz/input.h"

/* Passes over bytes that are no command. */
static inline void take_commands(Input *input, Path *path, int count)
{
    for (; count > 0 && has_more(input); count--) {
        GLubyte byte = take_byte(input);
        if (command_table[byte].form == FORM_INVALID)
            continue;
        float coords[COMMAND_MAX_COORDS] = {0};
        take_floats(input, coords, command_table[byte].coord_count);
        must(path_append(path, byte, coords));
    }
}

static inline void check_commands(const Path *path)
{
    for (size_t i = 0; i < path->commands.count; i++) {
        const Command *command = &command_table[path->commands.items[i]];
        must(command->form != FORM_INVALID && command->stored == path->commands.items[i]);
    }
    must(commands_coord_count(path->commands.items, path->commands.count) == path->coords.count);
}

static inline int check_parser(ParseResult (*parse)(Scanner *, Path *), const uint8_t *text,
                               size_t size)
{
    Scanner scanner = {text, text + size};
    Path path = path_empty();
    ParseResult result = parse(&scanner, &path);
    must(scanner.at >= text && scanner.at <= text + size);
    if (result == PARSE_OK) {
        check_commands(&path);
        path_bounds(&path, PATH_FILL);
    }
    path_free(&path);
    return 0;
}
