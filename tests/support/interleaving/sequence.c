#include "tests/support/interleaving/sequence.h"

enum { MAX_TOTAL_WEIGHT = 512 };

/* The following commands are compiled, up to one that ends the list or must be outside lists. */
static void begin_list(Scene *scene, const unsigned *bits)
{
    (void)scene;
    glNewList(1 + bits[0] % OBJECT_COUNT, PICK(bits[1], GL_COMPILE, GL_COMPILE_AND_EXECUTE));
}

/* A second run would draw in the same planes again, where the depth test depends on rounding. */
static void call_list(Scene *scene, const unsigned *bits)
{
    if (scene->varies_depth) {
        glDepthMask(GL_TRUE);
        glDisable(GL_SCISSOR_TEST);
        glClear(GL_DEPTH_BUFFER_BIT);
    }
    if (bits[1] % 4)
        glCallList(1 + bits[0] % OBJECT_COUNT);
    else
        glCallLists(2, GL_UNSIGNED_BYTE, (GLubyte[]){2, 1});
}

static const CommandType list_commands[] = {
    COMMAND(begin_list, 4, NEEDS_COMPATIBILITY | OUTSIDE_LISTS),
    COMMAND(call_list, 5, NEEDS_COMPATIBILITY | OUTSIDE_LISTS),
    {0},
};

Sequence generate_sequence(Profile profile, unsigned seed)
{
    static const CommandType *const tables[] = {draw_commands, state_commands, object_commands,
                                                framebuffer_commands, list_commands};
    Random random = random_from(seed);
    Sequence sequence = {.seed = seed};
    const CommandType *choices[MAX_TOTAL_WEIGHT];
    int choice_count = 0, percentage = 20 + random_below(&random, 45);
    bool uses_lists = random_below(&random, 3) == 0;
    for (size_t i = 0; i < sizeof tables / sizeof(const CommandType *); i++) {
        for (const CommandType *type = tables[i]; type->run; type++) {
            bool is_used = tables[i] == list_commands ? uses_lists
                                                      : type->flags & IN_EVERY_SEED ||
                                                            random_below(&random, 100) < percentage;
            if (!is_used || (type->flags & NEEDS_COMPATIBILITY && profile != PROFILE_COMPATIBILITY))
                continue;
            sequence.varies_depth |= type->flags & TESTS_DEPTH;
            assert_true(choice_count + type->weight <= MAX_TOTAL_WEIGHT);
            for (int k = 0; k < type->weight; k++)
                choices[choice_count++] = type;
        }
    }
    for (int i = 0; i < SEQUENCE_LENGTH; i++) {
        sequence.commands[i].type = choices[random_below(&random, choice_count)];
        for (int k = 0; k < COMMAND_WORDS; k++)
            sequence.commands[i].bits[k] = (unsigned)random_below(&random, 1 << 30);
    }
    return sequence;
}

void run_sequence(Scene *scene, const Sequence *sequence)
{
    bool is_compiling = false;
    scene->seed = sequence->seed;
    scene->varies_depth = sequence->varies_depth;
    for (GLuint i = 0; i < PATH_COUNT; i++)
        define_scene_path(FIRST_PATH + i, sequence->seed * PATH_COUNT + i);
    for (scene->command_index = 0; scene->command_index < SEQUENCE_LENGTH; scene->command_index++) {
        const Command *command = &sequence->commands[scene->command_index];
        if (!command->type)
            continue;
        if (is_compiling && command->type->flags & OUTSIDE_LISTS) {
            glEndList();
            is_compiling = false;
        }
        command->type->run(scene, command->bits);
        is_compiling |= command->type->run == begin_list;
        observe_value(scene, "the GL error", glGetError());
        while (glGetError() != GL_NO_ERROR) {
        }
    }
    if (is_compiling)
        glEndList();
}
