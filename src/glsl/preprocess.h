/* The GLSL preprocessor, for sources that the driver has accepted: it reports no mistakes. */
#pragma once

#include "glsl/tokens.h"

/* The shaders of one stage. A zeroed one is empty. */
typedef struct {
    Tokens tokens;       /* of all the shaders, one after another */
    Tokens extensions;   /* the names that #extension turns on */
    int version;         /* the highest that a shader declares, or 0 */
    Token profile;       /* what follows that version */
    bool is_approximate; /* the driver may see other tokens, as after #include or #if __LINE__ */
    bool exceeds_limits; /* preprocessing failed on a limit of macro expansion, not on allocation */
    ARRAY(char *) texts;
} Preprocessed;

/*
 * Adds one shader. `predefined` has #define lines for all the driver's macros but those that follow
 * from #version. False if memory has run out, or macros expand without end.
 */
bool preprocess(Preprocessed *result, const char *predefined, const char *source);

/* Adds each of the null-terminated shaders in the `size` bytes of `sources`. */
bool preprocess_stage(Preprocessed *result, const char *predefined, const char *sources,
                      size_t size);

void preprocessed_free(Preprocessed *result);
