/* A seeded sequence of interleaved commands. */
#pragma once

#include "tests/support/interleaving/commands.h"

enum { SEQUENCE_LENGTH = 100 };

typedef struct {
    const CommandType *type; /* NULL if the command has been removed */
    unsigned bits[COMMAND_WORDS];
} Command;

typedef struct {
    unsigned seed;
    bool varies_depth;
    Command commands[SEQUENCE_LENGTH];
} Sequence;

/* Each seed uses a subset of the command types, so that rare combinations occur often in some. */
Sequence generate_sequence(Profile profile, unsigned seed);

/* Observes the GL error after each command. */
void run_sequence(Scene *scene, const Sequence *sequence);
