#include "path/commands.h"

#define ROW(byte, form, token, coords, relative, mark)                                             \
    [byte] = {FORM_##form, token, coords, relative, (mark) != 0, ((token) + (relative)) ^ (mark)}

#define TOKEN(form, token, coords, relative)                                                       \
    ROW((token) + (relative), form, token, coords, relative, 0),                                   \
        ROW(((token) + (relative)) ^ GL_SHARED_EDGE_NV, form, token, coords, relative,             \
            GL_SHARED_EDGE_NV)

/* A relative token is one more than its absolute one, and its alias is in lower case. */
#define SINGLE(form, token, coords) TOKEN(form, token, coords, false)
#define PAIRED(form, token, coords) SINGLE(form, token, coords), TOKEN(form, token, coords, true)
#define ALIASED(form, token, coords, letter)                                                       \
    PAIRED(form, token, coords), ROW(letter, form, token, coords, false, 0),                       \
        ROW((letter) - 'A' + 'a', form, token, coords, true, 0)

const Command command_table[256] = {
    SINGLE(CLOSE, GL_CLOSE_PATH_NV, 0),
    ROW('Z', CLOSE, GL_CLOSE_PATH_NV, 0, false, 0),
    ROW('z', CLOSE, GL_CLOSE_PATH_NV, 0, false, 0),
    SINGLE(RESTART, GL_RESTART_PATH_NV, 0),
    ALIASED(MOVE, GL_MOVE_TO_NV, 2, 'M'),

    ALIASED(LINE, GL_LINE_TO_NV, 2, 'L'),
    ALIASED(HORIZONTAL, GL_HORIZONTAL_LINE_TO_NV, 1, 'H'),
    ALIASED(VERTICAL, GL_VERTICAL_LINE_TO_NV, 1, 'V'),

    ALIASED(QUADRATIC, GL_QUADRATIC_CURVE_TO_NV, 4, 'Q'),
    ALIASED(SMOOTH_QUADRATIC, GL_SMOOTH_QUADRATIC_CURVE_TO_NV, 2, 'T'),
    ALIASED(CONIC, GL_CONIC_CURVE_TO_NV, 5, 'W'),
    ALIASED(CUBIC, GL_CUBIC_CURVE_TO_NV, 6, 'C'),
    ALIASED(SMOOTH_CUBIC, GL_SMOOTH_CUBIC_CURVE_TO_NV, 4, 'S'),
    SINGLE(DUP_FIRST_CUBIC, GL_DUP_FIRST_CUBIC_CURVE_TO_NV, 4),
    SINGLE(DUP_LAST_CUBIC, GL_DUP_LAST_CUBIC_CURVE_TO_NV, 4),

    PAIRED(RECT, GL_RECT_NV, 4),
    PAIRED(RECT, GL_ROUNDED_RECT_NV, 5),
    PAIRED(RECT, GL_ROUNDED_RECT2_NV, 6),
    PAIRED(RECT, GL_ROUNDED_RECT4_NV, 8),
    PAIRED(RECT, GL_ROUNDED_RECT8_NV, 12),

    PAIRED(NAMED_ARC, GL_SMALL_CCW_ARC_TO_NV, 5),
    PAIRED(NAMED_ARC, GL_SMALL_CW_ARC_TO_NV, 5),
    PAIRED(NAMED_ARC, GL_LARGE_CCW_ARC_TO_NV, 5),
    PAIRED(NAMED_ARC, GL_LARGE_CW_ARC_TO_NV, 5),
    ALIASED(FLAGGED_ARC, GL_ARC_TO_NV, 7, 'A'),
    SINGLE(CIRCULAR_ARC, GL_CIRCULAR_CCW_ARC_TO_NV, 5),
    SINGLE(CIRCULAR_ARC, GL_CIRCULAR_CW_ARC_TO_NV, 5),
    SINGLE(TANGENT_ARC, GL_CIRCULAR_TANGENT_ARC_TO_NV, 5),
};

size_t commands_coord_count(const GLubyte *commands, size_t count)
{
    size_t total = 0;
    for (size_t i = 0; i < count; i++)
        total += command_table[commands[i]].coord_count;
    return total;
}
