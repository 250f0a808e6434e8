/* Short sequences of GL calls with random arguments, which may follow each other in any order. */
#pragma once

#include "tests/support/interleaving/scene.h"

/* A command takes its choices from the array `bits`, so removing it changes no other command. */
enum { COMMAND_WORDS = 16 };
typedef void CommandFunction(Scene *scene, const unsigned *bits);

typedef enum {

    NEEDS_COMPATIBILITY = 1,
    OUTSIDE_LISTS = 2, /* must not be compiled into a display list */
    IN_EVERY_SEED = 4,
    TESTS_DEPTH = 8
} CommandFlag;

typedef struct {
    const char *name;
    CommandFunction *run;
    int weight; /* its relative frequency */
    unsigned flags;
} CommandType;

// clang-format off
#define COMMAND(function, weight, flags) {#function, function, weight, flags}
// clang-format on

/* Each table ends with a zeroed entry. */
extern const CommandType draw_commands[], state_commands[], object_commands[],
    framebuffer_commands[];

#define PICK(word, ...) pick_value(word, LIST(GLenum, __VA_ARGS__))

static inline GLenum pick_value(unsigned word, const GLenum *values, unsigned count)
{
    return values[word % count];
}

static inline float pick_float(unsigned word, float low, float high)
{
    return low + (high - low) * (float)(word % 10007) / 10007;
}

static inline GLenum pick_comparison(unsigned word)
{
    return GL_NEVER + word % 8;
}

static inline GLuint pick_stencil_mask(unsigned word)
{
    return PICK(word, 0xFF, 0xFF, ~0u, 0x7F, 0x80, 0x01, 0x0F, 0, word >> 8 & 0xFF);
}

static inline GLint pick_stencil_value(unsigned word)
{
    return (GLint)PICK(word, 0, 0, 0, 1, 0x80, 0xFF, 0x101, ~0u, word >> 8 & 0xFF);
}

static inline void set_capability(GLenum capability, bool is_enabled)
{
    (is_enabled ? glEnable : glDisable)(capability);
}

void define_scene_path(GLuint path, unsigned seed);
CommandFunction set_paint, fill_path;
