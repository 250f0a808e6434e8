#include "util/options.h"

#include "util/array.h"

#include <stdio.h>
#include <string.h>

static const struct {
    const char *name;
    DebugFlag bit;
    const char *help;
} debug_flags[] = {
    {"stats", DEBUG_STATS, "print counters when a context ends"},
    {"perf", DEBUG_PERF, "print why batches ended or were bypassed, when a context ends"},
    {"nocull", DEBUG_NOCULL, "also draw the tiles that opaque ones hide"},
    {"nobatch", DEBUG_NOBATCH, "draw every step at once, through the stencil buffer"},
    {"cpu", DEBUG_CPU, "tile on the CPU"},
    {"gpu", DEBUG_GPU, "tile with compute shaders, where the driver has them"},
    {"triangles", DEBUG_TRIANGLES, "draw batches of any size as triangles, where that is exact"},
    {"tiles", DEBUG_TILES, "tint solid tiles green and masked tiles red"},
    {"help", DEBUG_HELP, "print this list"},
};

static unsigned parse_debug_flag(const char *word, size_t length)
{
    for (size_t i = 0; i < COUNT_OF(debug_flags); i++)
        if (strlen(debug_flags[i].name) == length && !strncmp(debug_flags[i].name, word, length))
            return debug_flags[i].bit;
    fprintf(stderr, "nvpr-emu: NVPR_EMU_DEBUG has no flag '%.*s'\n", (int)length, word);
    return DEBUG_HELP;
}

static unsigned parse_debug_flags(const char *list)
{
    static const char separators[] = ", ";
    unsigned bits = 0;
    while (*(list += strspn(list, separators))) {
        size_t length = strcspn(list, separators);
        bits |= parse_debug_flag(list, length);
        list += length;
    }
    return bits;
}

int round_up_sample_count(long requested)
{
    int samples = 1;
    while (samples < requested && samples < 16)
        samples *= 2;
    return samples;
}

static int parse_samples(const char *text)
{
    char *end;
    long requested = strtol(text, &end, 10);
    if (*end || requested < 0)
        fprintf(stderr, "nvpr-emu: NVPR_EMU_SAMPLES is '%s', but must be a count such as 8\n",
                text);
    return round_up_sample_count(requested);
}

Options options_read_environment(void)
{
    const char *force = secure_getenv("NVPR_EMU_FORCE");
    const char *debug = secure_getenv("NVPR_EMU_DEBUG");
    const char *samples = secure_getenv("NVPR_EMU_SAMPLES");
    Options options = {
        .samples = samples ? parse_samples(samples) : 1,
        .force = force && *force && strcmp(force, "0") != 0,
        .debug = debug ? parse_debug_flags(debug) : 0,
    };
    if (options.debug & DEBUG_HELP) {
        fputs("nvpr-emu: NVPR_EMU_DEBUG takes these, separated by commas:\n", stderr);
        for (size_t i = 0; i < COUNT_OF(debug_flags); i++)
            fprintf(stderr, "  %-10s %s\n", debug_flags[i].name, debug_flags[i].help);
    }
    return options;
}
