#include "path/svg.h"

#include "path/edit.h"

static void skip_space(Scanner *scanner)
{
    for (int c; (c = scanner_peek(scanner)) == ' ' || c == '\n' || c == '\r' || c == '\t';)
        scanner->at++;
}

/* True if there was a comma, after which a number must come. */
static bool skip_separator(Scanner *scanner)
{
    skip_space(scanner);
    if (!scanner_take(scanner, ','))
        return false;
    skip_space(scanner);
    return true;
}

static bool read_arc_argument(Scanner *scanner, int index, float *value)
{
    if (index == ARC_FLAGS_OFFSET || index == ARC_FLAGS_OFFSET + 1) {
        *value = (float)(scanner_peek(scanner) == '1');
        return scanner_take(scanner, '0') || scanner_take(scanner, '1');
    }
    bool is_radius = index < 2;
    int first = scanner_peek(scanner);
    return !(is_radius && (first == '-' || first == '+')) && scanner_number(scanner, value);
}

static bool read_arguments(Scanner *scanner, const Command *command, float *coords)
{
    for (int i = 0; i < command->coord_count; i++) {
        if (i > 0)
            skip_separator(scanner);
        if (command->form == FORM_FLAGGED_ARC ? !read_arc_argument(scanner, i, &coords[i])
                                              : !scanner_number(scanner, &coords[i]))
            return false;
    }
    return true;
}

/* Reads every set of arguments that follows one letter. */
static ParseResult read_repeats(Scanner *scanner, const Command *command, Path *path)
{
    do {
        float coords[COMMAND_MAX_COORDS] = {0};
        if (!read_arguments(scanner, command, coords))
            return PARSE_MALFORMED;
        if (!path_append(path, command->stored, coords))
            return PARSE_OUT_OF_MEMORY;
        if (command->form == FORM_MOVE)
            command = &command_table[command_like(command, GL_LINE_TO_NV)];
    } while (command->coord_count &&
             (skip_separator(scanner) || starts_number(scanner_peek(scanner))));
    return PARSE_OK;
}

/* SVG's letters are the aliases, less that of the conic. */
static bool is_svg_letter(uint8_t byte)
{
    const Command *command = &command_table[byte];
    return command->form != FORM_INVALID && command->stored != byte && command->form != FORM_CONIC;
}

ParseResult parse_svg(Scanner *scanner, Path *path)
{
    ParseResult result = PARSE_OK;
    skip_space(scanner);
    while (result == PARSE_OK && scanner->at < scanner->end) {
        const Command *command = &command_table[*scanner->at];
        if (!is_svg_letter(*scanner->at) || (!path->commands.count && command->form != FORM_MOVE))
            return PARSE_MALFORMED;
        scanner->at++;
        skip_space(scanner);
        result = read_repeats(scanner, command, path);
    }
    return result;
}
