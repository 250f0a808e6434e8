#include "path/ps.h"

#include "path/edit.h"
#include "path/ps_tokens.h"

enum {
    MAX_OPERANDS = 6,
    NO_COMMAND = -1,
    TOKEN_SYSTEM_NAME = 0x92,
    REPEAT_BASE = 32, /* a greater opcode repeats the next one */
};

typedef struct {
    const char *name;
    uint8_t system_name_index;
    uint8_t operand_count;
    int16_t command;
} Operator;

/* By opcode. */
static const Operator operators[] = {
    {"setbbox", 0x8F, 4, NO_COMMAND},
    {"moveto", 0x6B, 2, GL_MOVE_TO_NV},
    {"rmoveto", 0x86, 2, GL_RELATIVE_MOVE_TO_NV},
    {"lineto", 0x63, 2, GL_LINE_TO_NV},
    {"rlineto", 0x85, 2, GL_RELATIVE_LINE_TO_NV},
    {"curveto", 0x2B, 6, GL_CUBIC_CURVE_TO_NV},
    {"rcurveto", 0x7A, 6, GL_RELATIVE_CUBIC_CURVE_TO_NV},
    {"arc", 0x05, 5, GL_CIRCULAR_CCW_ARC_TO_NV},
    {"arcn", 0x06, 5, GL_CIRCULAR_CW_ARC_TO_NV},
    {"arct", 0x07, 5, GL_CIRCULAR_TANGENT_ARC_TO_NV},
    {"closepath", 0x16, 0, GL_CLOSE_PATH_NV},
    {"ucache", 0xB1, 0, NO_COMMAND},
};

static bool apply(const Operator *op, const float *operands, Path *path)
{
    return op->command == NO_COMMAND || path_append(path, (GLubyte)op->command, operands);
}

/* With the space that must follow, unless the text ends. */
static bool take_operator(Scanner *scanner, const Operator *op)
{
    Scanner ahead = *scanner;
    bool matches = true;
    if (scanner_take(&ahead, TOKEN_SYSTEM_NAME)) {
        matches = scanner_take(&ahead, op->system_name_index);
    } else {
        for (const char *letter = op->name; *letter && matches; letter++)
            matches = scanner_take(&ahead, *letter);
    }
    if (!matches || !(ps_skip_space(&ahead) || ahead.at == ahead.end))
        return false;
    *scanner = ahead;
    return true;
}

/* NULL unless an operator comes next that takes this many operands. */
static const Operator *read_operator(Scanner *scanner, int operand_count)
{
    for (size_t i = 0; i < COUNT_OF(operators); i++)
        if (operators[i].operand_count == operand_count && take_operator(scanner, &operators[i]))
            return &operators[i];
    return NULL;
}

static ParseResult read_operations(Scanner *scanner, Path *path)
{
    while (scanner->at < scanner->end) {
        float operands[MAX_OPERANDS] = {0};
        int count = 0;
        while (ps_starts_number(scanner_peek(scanner)))
            if (count == MAX_OPERANDS || !ps_read_number(scanner, &operands[count++]))
                return PARSE_MALFORMED;
        const Operator *op = read_operator(scanner, count);
        if (!op)
            return PARSE_MALFORMED;
        if (!apply(op, operands, path))
            return PARSE_OUT_OF_MEMORY;
    }
    return PARSE_OK;
}

/* Numbers that are left over are dropped. */
static ParseResult run_opcodes(const ByteArray *opcodes, const NumberArray *numbers, Path *path)
{
    size_t used = 0;
    for (size_t i = 0; i < opcodes->count; i++) {
        int repeats = opcodes->items[i] > REPEAT_BASE ? opcodes->items[i++] - REPEAT_BASE : 1;
        if (i == opcodes->count || opcodes->items[i] >= COUNT_OF(operators))
            return PARSE_MALFORMED;
        const Operator *op = &operators[opcodes->items[i]];
        for (; repeats > 0; repeats--, used += op->operand_count) {
            if (op->operand_count > numbers->count - used)
                return PARSE_MALFORMED;
            if (!apply(op, op->operand_count ? &numbers->items[used] : NULL, path))
                return PARSE_OUT_OF_MEMORY;
        }
    }
    return PARSE_OK;
}

static ParseResult read_opcodes(Scanner *scanner, const NumberArray *numbers, Path *path)
{
    ps_skip_space(scanner);
    const uint8_t *start = scanner->at;
    ByteArray opcodes = {0};
    ParseResult result = ps_read_string(scanner, &opcodes);
    if (result == PARSE_OK) {
        result = run_opcodes(&opcodes, numbers, path);
        if (result != PARSE_OK)
            scanner->at = start;
    }
    array_free(&opcodes);
    return result;
}

static ParseResult read_encoded_path(Scanner *scanner, Path *path)
{
    NumberArray numbers = {0};
    ParseResult result = ps_read_number_array(scanner, &numbers);
    if (result == PARSE_OK)
        result = read_opcodes(scanner, &numbers, path);
    array_free(&numbers);
    if (result != PARSE_OK)
        return result;
    ps_skip_space(scanner);
    return scanner->at == scanner->end ? PARSE_OK : PARSE_MALFORMED;
}

ParseResult parse_ps(Scanner *scanner, Path *path)
{
    ps_skip_space(scanner);
    return ps_starts_number_array(scanner_peek(scanner)) ? read_encoded_path(scanner, path)
                                                         : read_operations(scanner, path);
}
