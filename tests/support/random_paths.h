/* Seeded paths that between them use every command. */
#pragma once

#include "path/edit.h"
#include "tests/testing.h"

static inline Path random_path(Random *random, int command_count)
{
    Path path = path_empty();
    while (path.commands.count < (size_t)command_count) {
        GLubyte byte = (GLubyte)random_below(random, 256);
        const Command *command = &command_table[byte];
        float coords[COMMAND_MAX_COORDS];
        for (int i = 0; i < COMMAND_MAX_COORDS; i++)
            coords[i] = (float)random_between(random, -100, 100);
        for (int i = 3; i <= 4 && command->form == FORM_CIRCULAR_ARC; i++)
            coords[i] *= 4;
        for (int i = 3; i <= 4 && command->form == FORM_FLAGGED_ARC; i++)
            coords[i] = (float)(coords[i] > 0);
        if (command->form == FORM_CONIC)
            coords[4] /= 30;
        if (command->form != FORM_INVALID)
            assert_true(path_append(&path, byte, coords));
    }
    return path;
}
