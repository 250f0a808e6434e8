/* The internal shader programs of a context. Each variant is compiled on first use. */
#pragma once

#include "gl/objects.h"
#include "util/status.h"

enum { MAX_PROGRAM_UNIFORMS = 8, MAX_PROGRAM_FEATURES = 6, INFO_LOG_SIZE = 768 };

/* Must have static storage, because its address is part of the cache key. */
typedef struct {
    const char *name;                           /* for error messages */
    const char *compute, *vertex, *fragment;    /* the text after the version line, or NULL */
    const char *extension;                      /* one that the text requires, or NULL */
    const char *features[MAX_PROGRAM_FEATURES]; /* the macros that select a variant */
    const char *uniforms[MAX_PROGRAM_UNIFORMS];
} ProgramSource;

/* The values of a source's feature macros, in their order. */
typedef struct {
    int values[MAX_PROGRAM_FEATURES];
} ProgramFeatures;

typedef struct Program {
    const ProgramSource *source;
    ProgramFeatures features;
    GLuint name;
    bool has_failed;                      /* so it is not compiled again */
    GLint uniforms[MAX_PROGRAM_UNIFORMS]; /* the locations, in the order of the source's names */
    char uniform_values[48]; /* for its user to remember what it has set; initially zero */
    struct Program *next;
} Program;

/* Zeroed, it is empty. */
struct ProgramCache {
    Program *programs;
    const char *unreported_failure; /* the name of a source that did not compile, or NULL */
    char info_log[INFO_LOG_SIZE];   /* of that failure */
};

Status program_cache_get(const Device *device, const ProgramSource *source,
                         ProgramFeatures features, Program **result);

/* Makes the program current and returns it, or returns NULL on failure. */
const Program *program_cache_use(const Device *device, const ProgramSource *source,
                                 ProgramFeatures features);

/* Calls no GL. The programs must have been abandoned; see objects_abandon. */
void program_cache_free(ProgramCache *cache);

/* Returns the newest version that the driver has and the library uses, such as "300 es". */
const char *get_newest_glsl_version(const Driver *driver);

/* Returns the #extension lines that an internal shader of `stage` needs in that version. */
const char *get_glsl_extensions(const Driver *driver, GLenum stage);

/* Compiles the texts as one shader, and attaches it. */
void program_attach(const Device *device, GLuint program, GLenum stage, GLsizei count,
                    const char *const *texts);

/* On failure, deletes the program, writes the info logs to `log` unless NULL, and returns false. */
bool program_link(const Device *device, GLuint program, char log[INFO_LOG_SIZE]);
