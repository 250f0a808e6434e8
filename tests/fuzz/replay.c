/* Without libFuzzer, a target runs its corpus, and each file of it again cut short and mutated. */
#include "tests/fuzz/input.h"
#include "tests/testing.h"

#include <glob.h>

enum { MOST_BYTES = 4096, MUTATIONS = 20 };

/* From a block of just the right size, so that a sanitizer sees any read beyond it. */
static void run_input(const uint8_t *bytes, size_t size)
{
    uint8_t *copy = malloc(size + !size);
    must(copy);
    LLVMFuzzerTestOneInput(memcpy(copy, bytes, size), size);
    free(copy);
}

static void run_file(const char *name)
{
    uint8_t bytes[MOST_BYTES];
    FILE *file = fopen(name, "rb");
    must(file);
    size_t size = fread(bytes, 1, sizeof bytes, file);
    must(fgetc(file) == EOF && !ferror(file)); /* a truncated input would not reproduce its bug */
    fclose(file);
    fprintf(stderr, "%s\n", name);
    run_input(bytes, size);

    Random random = random_from((unsigned)size);
    for (int i = 0; size && i < MUTATIONS; i++) {
        size_t place = (size_t)random_below(&random, (int)size);
        if (i % 2)
            run_input(bytes, place);
        else
            bytes[place] = (uint8_t)random_below(&random, 256);
        run_input(bytes, size);
    }
}

/* Gives way to libFuzzer's main. */
__attribute__((weak)) int main(int argc, char **argv)
{
    (void)argc;
    const char *sources = getenv("srcdir");
    char pattern[4096];
    snprintf(pattern, sizeof pattern, "%s/tests/fuzz/corpus/%s/*", sources ? sources : ".",
             basename(argv[0]));
    glob_t files;
    must(glob(pattern, 0, NULL, &files) == 0);
    for (size_t i = 0; i < files.gl_pathc; i++)
        run_file(files.gl_pathv[i]);
    globfree(&files);
    return 0;
}
